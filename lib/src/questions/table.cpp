// The one table of invariants, which the parser, the apps, the manual and the bindings all read.
#include "questions/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace pursuit {

std::span<const Invariant> invariants() {
    static const std::vector<Invariant> table = [] {
        std::vector<Invariant> rows{detail::cop_number_row(), detail::capture_time_row(),
                                    detail::throttling_row(), detail::drunk_row()};
        for (const auto group : {detail::arena_rows, detail::plain_rows})
            std::ranges::move(group(), std::back_inserter(rows));
        for (Invariant& row : rows) row.least = row.kind == Number::Kind::real ? Number(0.0) : Number(0);
        return rows;
    }();
    return table;
}

std::string signature(const Invariant& invariant) {
    std::string list;
    for (const auto& [name, fallback] : invariant.parameters)
        list += ", " + name + (fallback.empty() ? "" : "=" + fallback);
    if (invariant.takes_rules) list += ", RULES";
    return list.empty() ? invariant.name : fmt::format("{}({})", invariant.name, list.substr(2));
}

}  // namespace pursuit
