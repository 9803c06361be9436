// The questions about one team size: each picks the cheapest way that answers it.
#include "questions/questions.hpp"

#include "questions/cop_number.hpp"
#include "questions/forest.hpp"
#include "engine/engine.hpp"
#include "game/summary.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/analysis_play.hpp>
#include <pursuit/errors.hpp>

#include <utility>

namespace pursuit {
namespace {

using detail::Budget;
using detail::Goal;

Solution table_or_distances(const Board& board, const detail::Request& request, const Budget& budget) {
    if (!is_one_cop_on_a_forest(board, request.cops, budget))
        return Solution(run(board, request, budget).solved);
    return Solution(std::make_shared<const detail::Solved>(detail::Solved{
        detail::Game(board, {}, 1, budget), std::make_shared<detail::ForestTable>(board, budget)}));
}

}  // namespace

Solution detail::solve_for(const Board& board, const Position& start, const Budget& budget) {
    check_options(board, budget.options());
    if (start.cops.empty()) throw InvalidInput("a team needs at least one cop");
    check_vertices(board, start);
    return table_or_distances(board, {start.cops.size(), Goal::table, start}, budget);
}

Solution detail::solve_for_play(const Board& board, const Options& options) {
    const Budget budget(options);
    return table_or_distances(board, {team_size(board, budget), Goal::table}, budget);
}

Solution solve(const Board& board, const Options& options) {
    const Budget budget(options);
    return Solution(run(board, {team_size(board, budget), Goal::table}, budget).solved);
}

Play chase(const Board& board, const Position& start, const Options& options) {
    const Budget budget(options);
    const Solution solution = solve_for(board, start, budget);
    return solution.with_limits(budget.remaining()).best_play(start);
}

CaptureTime capture_time(const Board& board, const Options& options) {
    const Budget budget(options);
    return capture_time_of(board, team_size(board, budget), budget);
}

Statistics statistics(const Board& board, const Options& options) {
    const Budget budget(options);
    const std::size_t cops = team_size(board, budget);
    detail::Outcome outcome = run(board, {cops, Goal::histogram}, budget);
    const std::uint64_t positions = detail::Teams(board.order(), cops).count() * board.order();
    return detail::summarise(std::move(outcome.capture_time), options.first, positions,
                             std::move(outcome.histogram));
}

}  // namespace pursuit
