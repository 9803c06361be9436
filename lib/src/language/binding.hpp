// Matches the arguments typed after an invariant's name to its parameters and to the rules, and fills in what
// was left out.
#pragma once

#include "language/quoted.hpp"

namespace pursuit::detail::expressions {

/// `lazy`, or `cops=2`. The views are parts of the text.
struct TypedArgument {
    std::string_view name;
    std::optional<NodeId> value;
    std::string_view whole;
};

struct TypedCall {
    std::vector<std::string_view> quoted{};  ///< The specifications that come first, with their quotes.
    std::vector<TypedArgument> arguments{};
    Extreme extreme = Extreme::none;  ///< Of a call that is the one argument of `min` or `max`.
    std::string_view place{};
};

/// The node of a call that is typed in `text`. Throws BadExpression.
NodeId bind_call(Program& program, const Invariant& invariant, const TypedCall& typed, std::string_view text);

// These two take the value of an argument, and throw InvalidInput if it does not suit.
std::size_t argument_value(std::string_view parameter, Number value);
void apply_rule(Rules& rules, const RuleOption& rule, Number value);

/// The names that stand for rules between parentheses.
std::span<const std::string> rule_words();

}  // namespace pursuit::detail::expressions
