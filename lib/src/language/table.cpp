// The one table of invariants, which the parser, the apps, the manual and the bindings all read.
#include "language/binding.hpp"
#include "language/parser.hpp"
#include "questions/rows.hpp"
#include "language/tokens.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

namespace pursuit {

std::span<const Invariant> invariants() {
    static const std::vector<Invariant> table = [] {
        std::vector<Invariant> rows;
        for (const auto part : {detail::cop_rows, detail::game_rows, detail::graph_rows})
            std::ranges::move(part(), std::back_inserter(rows));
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

bool detail::is_built_in(const Invariant& invariant) {
    return std::ranges::any_of(invariants(), [&](const Invariant& row) { return &row == &invariant; });
}

void detail::check_new_row(const Invariant& row, std::span<const Invariant* const> earlier) {
    using namespace expressions;
    const auto require = [&](bool holds, std::string_view problem) {
        if (!holds) throw InvalidInput(fmt::format("the invariant '{}': {}", row.name, problem));
    };
    const auto exists = [&](const std::string& name) {
        return std::ranges::count(earlier, name, &Invariant::name) > 0;
    };
    require(is_name(row.name), "a name has only letters, digits and '_', and begins with no digit");
    require(!exists(row.name) && !is_reserved_name(row.name), "that name is taken; choose another");
    require(row.function != nullptr, "it has no function");
    require(row.kind != Number::Kind::never, "its kind must be truth, whole or real");
    for (const auto& [name, fallback] : row.parameters) {
        require(is_name(name) && std::ranges::count(rule_words(), name) == 0 &&
                    std::ranges::count(row.parameters, name, &Invariant::Parameter::name) == 1,
                fmt::format("'{}' is no name for a parameter, or is taken", name));
        const bool number =
            fallback.size() < 19 && fallback.find_first_not_of("0123456789") == std::string::npos;
        require(
            number || exists(fallback),
            fmt::format("the fallback '{}' is neither a whole number nor an earlier invariant", fallback));
    }
}

}  // namespace pursuit
