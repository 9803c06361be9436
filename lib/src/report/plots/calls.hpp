// What a caption and a legend need to know of a column's expression: which game it is about.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pursuit::report::detail {

/// If the expression is one call of an invariant that takes rules, the rules that it names, in one spelling.
std::optional<std::string> game_of(std::string_view expression);

}  // namespace pursuit::report::detail
