// The questions about the positions of one team size: each picks the cheapest way that answers it.
#include "questions/positions.hpp"

#include "game/summary.hpp"
#include "questions/forest.hpp"
#include "questions/one_position.hpp"

#include <pursuit/analysis.hpp>

#include <utility>

namespace pursuit {

using detail::Goal;
using detail::Knowledge;

Solution detail::solution_to_play(Knowledge& known, const std::vector<Vertex>& cops,
                                  std::optional<Position> until) {
    if (cops.empty()) throw InvalidInput("a team needs at least one cop");
    detail::check_vertices(known.board, until.value_or(Position{cops, cops.front()}));
    if (!is_one_cop_on_a_forest(known.board, known.rules, cops.size(), known.budget))
        return Solution(known.play(known.board, {cops.size(), Goal::table, std::move(until)}).solved);
    return Solution(std::make_shared<const detail::Solved>(
        detail::Solved{detail::Game(known.board, {}, 1, known.budget),
                       std::make_shared<detail::ForestTable>(known.board, known.budget)}));
}

Solution solve(const Board& board, const Options& options) {
    const detail::Budget budget(options);
    Knowledge known(board, options.rules, budget);
    return Solution(known.play(board, {team_size(known, options), Goal::table}).solved);
}

Play chase(const Board& board, const Position& start, const Options& options) {
    const detail::Budget budget(options);
    Knowledge known(board, options.rules, budget);
    return play_from(known, start);
}

Outlook solve_from(const Board& board, const Position& start, const Options& options) {
    const detail::Budget budget(options);
    Knowledge known(board, options.rules, budget);
    return outlook_from(known, start);
}

Play chase_placed(const Board& board, const std::vector<Vertex>& cops, Side first, const Options& options) {
    const detail::Budget budget(options);
    Knowledge known(board, options.rules, budget);
    const Solution solution = solution_to_play(known, cops, {});
    const Position start{cops, solution.with_limits(budget.remaining()).best_start(cops).value_or(0), first};
    Play play = solution.with_limits(budget.remaining()).best_play(start);
    play.moves.insert(play.moves.begin(), start);
    return play;
}

Statistics statistics(const Board& board, const Options& options) {
    const detail::Budget budget(options);
    Knowledge known(board, options.rules, budget);
    const std::size_t cops = team_size(known, options);
    detail::Outcome outcome =
        known.play(board, {.cops = cops, .goal = Goal::histogram, .first = options.first});
    const std::uint64_t positions = detail::Teams(board.order(), cops).count() * board.order();
    return detail::summarise(std::move(outcome.capture_time), options.first, positions,
                             std::move(outcome.histogram));
}

}  // namespace pursuit
