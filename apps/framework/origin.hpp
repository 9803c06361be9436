// What a JSON row records of where it came from, so that `report` can tell which rows belong together:
//
//     "@origin":{"app":"compute","columns":{"t":"capture_time"},"cops":"2","family":"grid","fingerprint":"..."}
//
// No name of a column and no expression begins with '@'.
#pragma once

#include "framework/arguments.hpp"
#include "framework/record.hpp"

#include <pursuit/census.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pursuit::cli {

inline constexpr std::string_view origin_key = "@origin";

class Origin {
public:
    /// Of `columns`, those with a name of their own are recorded.
    Origin(const Arguments& arguments, const Options& options, std::span<const NamedExpression> columns = {});

    /// The field for one graph's row. Any thread may call this.
    Field field(std::string_view label, bool has_parameters, std::uint64_t fingerprint) const;

private:
    std::string question_;  ///< An object that is still open.
    std::string
        shard_;  ///< Tells apart the equal graphs of one stream, as a member's label does in a family.
    std::vector<std::string> families_;
};

std::string fingerprint_text(std::uint64_t fingerprint);

}  // namespace pursuit::cli
