// The throttling number: the least k + (capture time with k cops). Each further cop leaves fewer rounds
// in which to improve on the best sum so far, and its game is solved for no more rounds than that.
#include "graph/breadth_first.hpp"
#include "questions/capture_time.hpp"
#include "questions/subject.hpp"
#include "questions/table.hpp"

#include <pursuit/analysis.hpp>

#include <fmt/format.h>

namespace pursuit {
namespace detail {
namespace {

/// In the standard game the robber can stand still, so the cops must have every vertex within reach.
bool too_few_to_reach_everywhere(const Board& board, std::size_t cops, std::size_t rounds,
                                 const Budget& budget) {
    BreadthFirst search(board, budget);
    for (Vertex centre = 0; centre < board.order(); ++centre) {
        search.search(centre, [&](Vertex from, Vertex /*to*/) {
            return search.distance(from) < rounds ? BreadthFirst::Step::follow : BreadthFirst::Step::stop;
        });
        if (cops * search.reached().size() >= board.order()) return false;
    }
    return true;
}

/// The capture time of a team beyond the cop number, as far as it is at most `last_round`.
Finding time_of_larger_team(Knowledge& known, std::size_t cops, std::size_t last_round) {
    const Budget& budget = known.budget;
    budget.check();
    if (budget.allows(&Shortcuts::bounds) && known.standard &&
        too_few_to_reach_everywhere(known.board, cops, last_round, budget))
        known.learn_rounds(cops, {last_round + 1, Number::never()});
    else if (const auto most = budget.max_cops(); cops > most.value_or(cops))
        throw LimitExceeded(Limit::cops,
                            fmt::format("a team above the limit of {} cops may do better", *most));
    return settle_capture_time(known, cops, last_round);
}

Finding settle_throttling(Knowledge& known) {
    std::size_t best = known.board.order();  // a cop on every vertex
    std::optional<LimitExceeded> limit = known.cop_number.settle().stopped_by;
    std::size_t cops = known.cop_number.lower();
    for (const std::size_t fewest = cops; !limit && cops < best;) {
        Finding time = Bounds();
        limit = attempt([&] {
            time = cops == fewest ? settle_capture_time(known, cops)
                                  : time_of_larger_team(known, cops, best - cops - 1);
        });
        if (time.bounds.upper < best - cops)
            best = cops + static_cast<std::size_t>(time.bounds.upper.whole());
        if (time.stopped_by) limit = time.stopped_by;
        if (!limit) ++cops;
    }
    return {{std::min(cops, best), best}, limit};
}

/// The smallest team that reaches the throttling number.
CaptureTime best_team(Knowledge& known, std::size_t number) {
    std::size_t cops = known.cop_number.lower();
    for (; cops < number; ++cops) {
        if (known.rounds(cops).lower > number - cops) continue;
        const Finding time = settle_capture_time(known, cops, number - cops);
        if (time.bounds.upper <= number - cops) break;
        if (time.stopped_by) require_decided(time);
    }
    return placed_capture_time(known, cops);
}

template <class Solver, class Graph>
std::optional<std::size_t> small_throttling_number(Solver& solver, const Graph& graph) {
    const auto fewest = solver.cop_number(graph, no_threshold);
    if (!fewest) return {};
    std::size_t best = graph.order;
    for (std::size_t cops = *fewest; cops < best; ++cops) {
        const auto rounds = solver.capture_time(graph, cops, best - cops - 1);
        if (!rounds) return {};
        if (*rounds) best = std::min(best, cops + **rounds);
    }
    return best;
}

Finding narrow_throttling(Inquiry& inquiry) {
    if (inquiry.first() && !inquiry.subject().clock().max_cops())
        if (const auto found =
                play_small<std::optional<std::size_t>>(inquiry, [](auto& solver, const auto& graph) {
                    return small_throttling_number(solver, graph);
                }))
            return *found;
    Knowledge& known = inquiry.knowledge();
    return inquiry.first() ? Finding(known.cop_number.lower(), known.board.order())
                           : settle_throttling(known);
}

Explanation explain_throttling(Inquiry& inquiry) {
    if (!inquiry.known().decided()) return {};
    const auto number = static_cast<std::size_t>(inquiry.known().lower.whole());
    const CaptureTime best = best_team(inquiry.knowledge(), number);
    Explanation why = explain_placement(inquiry, best.placement);
    why.facts.insert(why.facts.end(), {{"cops", Number(best.cops)}, {"capture_time", Number(best.rounds)}});
    return why;
}

}  // namespace

Invariant throttling_row() {
    return {.name = "throttling_number",
            .help = "the least sum of a team's size and its capture time",
            .takes_rules = true,
            .cost = Invariant::Cost::long_game,
            .function = narrow_throttling,
            .explain = explain_throttling};
}

}  // namespace detail

Throttling throttling(const Board& board, const Options& options) {
    const detail::Budget budget(options);
    detail::Knowledge known(board, options.rules, budget);
    const std::size_t number = detail::decided_count(detail::settle_throttling(known));
    return {number, detail::best_team(known, number)};
}

}  // namespace pursuit
