// Calls that have a specification in quotes: `has_induced("path:5")`, where it is a pattern, and
// `cop_number("line(G)")` or `max(girth("delete-edge(G)"))`, where it gives the graphs to ask about.
//
// Each becomes the call of a row that is made for it, so the evaluator sees an invariant like any other. The
// work needs storage that lasts from graph to graph, which is why each evaluator has an Answerer for that
// row.
#pragma once

#include "families/term.hpp"
#include "language/program.hpp"

namespace pursuit::detail::expressions {

/// Stands in for the `function` and the `explain` of a row.
class Answerer {
public:
    Answerer() = default;
    Answerer(const Answerer&) = delete;
    Answerer& operator=(const Answerer&) = delete;
    virtual ~Answerer() = default;

    virtual Finding answer(Inquiry& inquiry) = 0;
    virtual Explanation explain(Inquiry& inquiry) = 0;

    /// Frees all that it holds for the present graph.
    virtual void release() {}
};

/// Makes `call`, of a row that takes a pattern, look for the members of `pattern`.
void seek_pattern(Program& program, Call& call, const families::Specification& pattern,
                  std::string_view text);

/// A call as it was typed. Where a parameter was left to another invariant, that is a call of its own, since
/// it must be asked of the same graph.
struct CallTree {
    Call call{};
    std::vector<std::pair<std::size_t, CallTree>> fallbacks{};  ///< After the place of the parameter.
    bool has_outer_rules = true;                                ///< Those of the call that falls back on it.
};

enum class Extreme { none, min, max };

/// The graphs that a call is to be asked of.
struct Operand {
    families::Specification members;
    std::string_view text;
    Extreme extreme;  ///< If none, there is one member at most.
};

/// The call that asks `tree` of the members. Arguments that were typed are still of the graph at hand.
Call call_on_members(Program& program, const CallTree& tree, const Operand& operand);

}  // namespace pursuit::detail::expressions
