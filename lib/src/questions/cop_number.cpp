// The cop number as a question: the small-graph solver if it can answer, and otherwise the search.
#include "prover/prove.hpp"
#include "questions/cop_number_reasons.hpp"
#include "questions/scores/scores.hpp"
#include "questions/subject.hpp"
#include "questions/table.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/prover.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pursuit {
namespace detail {
namespace {

Finding search_cop_number(Inquiry& inquiry) {
    inquiry.knowledge().keeps_witnesses = inquiry.subject().wanted().proof;
    CopNumberSearch& search = inquiry.knowledge().cop_number;
    if (const auto cops = inquiry.threshold())
        return search.at_most(*cops).has_value() ? Finding(search.lower(), search.upper()) : search.finding();
    const Bounds& known = inquiry.known();
    while (search.lower() <= known.lower && search.upper() >= known.upper)
        if (!search.narrow()) return search.finding();
    return {search.lower(), search.upper()};
}

Finding narrow_cop_number(Inquiry& inquiry) {
    const std::size_t most = std::min(inquiry.threshold().value_or(no_threshold),
                                      inquiry.subject().clock().max_cops().value_or(no_threshold));
    const auto found = play_small<std::size_t>(
        inquiry, [&](auto& solver, const auto& graph) { return solver.cop_number(graph, most).value_or(0); });
    if (found > 0 && (found <= most || found > inquiry.known().lower))
        return {found, found <= most ? found : inquiry.subject().order()};
    return search_cop_number(inquiry);
}

Explanation explain_cop_number(Inquiry& inquiry) {
    const CopNumberBounds bounds = inquiry.knowledge().cop_number.witnessed();
    const NameOf name = [&](Vertex vertex) { return inquiry.name(vertex); };
    Explanation why{.text = fmt::to_string(fmt::join(explain_bounds(bounds, name), "\n"))};
    if (inquiry.subject().wanted().strategies)
        why.strategies = fmt::to_string(fmt::join(tell_strategies(inquiry.knowledge(), bounds, name), "\n"));
    return why;
}

Evidence prove_bounds(const Knowledge& known, CopNumberBounds bounds) {
    return prover::prove_by_parts(known.board, known.rules, {.lower = bounds.lower, .upper = bounds.upper},
                                  std::move(bounds.parts), known.budget, known.cop_number.witnesses());
}

}  // namespace

Invariant cop_number_row() {
    return {.name = "cop_number",
            .help = "the least number of cops that capture the robber",
            .takes_rules = true,
            .cost = Invariant::Cost::game,
            .function = narrow_cop_number,
            .explain = explain_cop_number,
            .prove =
                [](Inquiry& inquiry) {
                    return prove_bounds(inquiry.knowledge(), inquiry.knowledge().cop_number.witnessed());
                },
            .recall = [](Inquiry& inquiry) { return inquiry.knowledge().cop_number.finding().bounds; },
            .score = scores::cop_number};
}

}  // namespace detail

CopNumberBounds cop_number_bounds(const Board& board, const Options& options) {
    const detail::Budget budget(options);
    detail::Knowledge known(board, options.rules, budget);
    known.cop_number.settle();
    return known.cop_number.witnessed();
}

std::size_t cop_number(const Board& board, const Options& options) {
    const detail::Budget budget(options);
    return detail::decided_count(detail::Knowledge(board, options.rules, budget).cop_number.settle());
}

Evidence prove_cop_number(const Board& board, const CopNumberBounds& bounds, const Options& options) {
    const detail::Budget budget(options);
    return detail::prove_bounds(detail::Knowledge(board, options.rules, budget), bounds);
}

}  // namespace pursuit
