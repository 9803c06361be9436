// The result of a census as one JSON object, which docs/census.md describes. A cut-off file is no JSON,
// and the total is stored beside the counts, so a file that was damaged is not taken for a finished one.
//
// A column may have any name that is not reserved, so what only merging needs is kept outside the classes.
#pragma once

#include <nlohmann/json.hpp>

#include <cstdint>
#include <string_view>

namespace pursuit::io::census_file {

using Json = nlohmann::ordered_json;

inline constexpr std::string_view format_tag = "pursuit-census";
inline constexpr std::uint64_t latest_version = 2;

}  // namespace pursuit::io::census_file
