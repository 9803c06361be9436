// The throttling number: the least k + (capture time with k cops). Each further cop leaves fewer rounds
// in which to improve on the best sum so far, and its game is solved for no more rounds than that.
#include "graph/breadth_first.hpp"
#include "questions/cop_number.hpp"
#include "questions/questions.hpp"

#include <pursuit/analysis.hpp>

#include <fmt/core.h>

#include <utility>

namespace pursuit {
namespace {

using detail::BreadthFirst;

/// In the standard game the robber can stand still, so the cops must have every vertex within reach.
bool too_few_to_reach_everywhere(const Board& board, std::size_t cops, std::size_t rounds,
                                 const detail::Budget& budget) {
    BreadthFirst search(board, budget);
    for (Vertex centre = 0; centre < board.order(); ++centre) {
        search.search(centre, [&](Vertex from, Vertex /*to*/) {
            return search.distance(from) < rounds ? BreadthFirst::Step::follow : BreadthFirst::Step::stop;
        });
        if (cops * search.reached().size() >= board.order()) return false;
    }
    return true;
}

}  // namespace

Throttling detail::throttling_of(const Board& board, const Budget& budget) {
    const Options& options = budget.options();
    std::size_t cops = 0;
    Throttling result{.number = board.order()};  // a cop on every vertex
    try {
        cops = decide_cop_number(board, budget);
        result.best = capture_time_of(board, cops, budget);
        result.number = cops + result.best.rounds.value();

        const bool prune = budget.allows(&Shortcuts::bounds) && is_standard(board, options.rules);
        while (++cops < result.number) {
            const std::size_t last_round = result.number - cops - 1;
            budget.check();
            if (prune && too_few_to_reach_everywhere(board, cops, last_round, budget)) continue;
            if (options.max_cops && cops > *options.max_cops)
                throw LimitExceeded(
                    Limit::cops,
                    fmt::format("a team above the limit of {} cops may do better", *options.max_cops));
            CaptureTime time = capture_time_of(board, cops, budget, last_round);
            if (time.rounds && *time.rounds <= last_round) result = {cops + *time.rounds, std::move(time)};
        }
    } catch (const PartlyDecided& cop_number) {
        throw PartlyDecided(cop_number, cop_number.lower, result.number);
    } catch (const LimitExceeded& limit) {
        throw PartlyDecided(limit, cops, result.number);
    }
    return result;
}

Throttling throttling(const Board& board, const Options& options) {
    return throttling_of(board, detail::Budget(options));
}

}  // namespace pursuit
