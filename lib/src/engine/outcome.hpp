// The answer to a request, for engines that fill a table whatever the goal.
#pragma once

#include "engine/engine.hpp"

#include <pursuit/solution.hpp>

#include <utility>

namespace pursuit::detail {

inline Outcome read_outcome(std::shared_ptr<const Solved> solved, const Request& request,
                            const Budget& budget) {
    Outcome outcome{.solved = std::move(solved)};
    const Solution solution = Solution(outcome.solved).with_limits(budget.remaining());
    if (request.goal == Goal::histogram) {
        Statistics statistics = solution.statistics(request.first);
        outcome.capture_time = std::move(statistics.capture_time);
        outcome.histogram = std::move(statistics.histogram);
    } else if (request.goal != Goal::table || request.until_won) {
        outcome.capture_time = solution.capture_time();
    }
    outcome.cops_win = outcome.capture_time.rounds.has_value();
    return outcome;
}

}  // namespace pursuit::detail
