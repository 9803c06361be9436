// Values and best moves, read off a table. They depend on the values and the rules alone, so every
// engine, thread count and table file gives the same moves.
#include "game/solved.hpp"
#include "game/summary.hpp"
#include "game/variant.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/solution.hpp>

#include <set>
#include <tuple>
#include <utility>

namespace pursuit {

using detail::Budget;
using detail::never;
using detail::Plies;
using detail::sorted_team;
using detail::Team;

Plies detail::Solved::robber_to_move(const Team& cops, Vertex robber, std::span<const Plies> row) const {
    if (game.captured(cops, robber)) return 0;
    const Variant& variant = game.variant();
    Plies longest = 0;
    if (variant.rules.robber_speed == 1 && !variant.robber_removes_cops()) {
        // Whole tables and batches are read this way, so it allocates nothing.
        for (const Vertex end : variant.robber_steps[robber]) {
            const Plies plies = row.empty() ? values->at(cops, end) : row[end];
            if (plies > longest && game.may_place(cops, end)) longest = plies;
            if (longest == never) break;
        }
    } else {
        for (const auto& [left, end] : game.robber_moves(cops, robber))
            longest = std::max(longest, values->at(left, end));
    }
    return longest == never ? never : longest + 1;
}

Plies detail::Solved::plies(const Position& position) const {
    const Team team = sorted_team(position.cops);
    return position.to_move == Side::cops ? values->at(team, position.robber)
                                          : robber_to_move(team, position.robber);
}

namespace {

/// The legal moves from a position in which the game is not over, of at most `most_movers` cops.
std::vector<Position> legal_moves(const detail::Game& game, const Position& position, const Budget& budget,
                                  std::size_t most_movers = SIZE_MAX) {
    const Team cops(position.cops.begin(), position.cops.end());
    std::vector<Position> moves;
    if (position.to_move == Side::robber) {
        for (const auto& [team, end] : game.robber_moves(cops, position.robber))
            moves.push_back({{team.begin(), team.end()}, end, Side::cops});
        return moves;
    }
    const std::vector<Team> teams = game.cop_moves_in_place(cops, position.robber, budget, most_movers);
    const std::size_t bytes_a_move = sizeof(Team) + sizeof(Position) + 2 * cops.size() * sizeof(Vertex);
    budget.require(static_cast<double>(teams.size() * bytes_a_move), "the list of the team's moves");
    moves.reserve(teams.size());
    for (const Team& team : teams) {
        budget.spend(team.size());
        moves.push_back({{team.begin(), team.end()}, position.robber, Side::robber});
    }
    return moves;
}

bool has_very_many_moves(const detail::Game& game, const Position& position) {
    if (position.to_move == Side::robber) return false;
    double moves = 1;
    for (const Vertex cop : position.cops) moves *= static_cast<double>(game.variant().cop_steps[cop].size());
    constexpr double very_many = 50'000;
    return std::min(moves, detail::count_teams(game.board().order(), position.cops.size())) > very_many;
}

/// A move that brings the capture exactly one move nearer.
Position move_towards_capture(const detail::Solved& solved, const Position& position, Plies plies,
                              const Budget& budget) {
    const auto keeps_value = [&](const Position& next) {
        budget.spend(next.to_move == Side::cops ? 1 : solved.game.variant().robber_steps[next.robber].size());
        return solved.plies(next) == plies - 1;
    };
    if (position.to_move == Side::robber &&
        solved.game.robber_may_stay(sorted_team(position.cops), position.robber)) {
        // Tried apart, since he may wait for many rounds on a vertex with very many neighbours.
        Position stay{position.cops, position.robber, Side::cops};
        if (keeps_value(stay)) return stay;
    }
    // A team with very many moves seldom needs all its cops, so it tries the moves of few first.
    const std::size_t cops = position.cops.size();
    for (std::size_t movers = has_very_many_moves(solved.game, position) ? 1 : cops; movers <= cops;
         ++movers) {
        const std::vector<Position> moves = legal_moves(solved.game, position, budget, movers);
        if (const auto best = std::ranges::find_if(moves, keeps_value); best != moves.end()) return *best;
    }
    throw InvalidInput("the table contradicts the rules: no move keeps a position's value");
}

/// With no capture in sight the cops leave the robber the least territory, and he takes the safe move that is
/// farthest from them, so that the line shows why he escapes.
Position move_in_escape(const detail::Solved& solved, const Position& position, const Budget& budget) {
    if (position.to_move == Side::cops) {
        const Team cops(position.cops.begin(), position.cops.end());
        const Team moved = solved.game.closing_move(cops, position.robber, budget);
        return {{moved.begin(), moved.end()}, position.robber, Side::robber};
    }
    const detail::Variant& variant = solved.game.variant();
    budget.spend(variant.cop_steps.size());
    const auto distance = detail::distances(variant.cop_steps, position.cops);
    const auto appeal = [&](const Position& next) {
        return solved.plies(next) == never ? std::int64_t{distance[next.robber]} : -1;
    };
    const std::vector<Position> moves = legal_moves(solved.game, position, budget);
    return *std::ranges::max_element(moves, {}, appeal);
}

}  // namespace

Solution::Solution(std::shared_ptr<const detail::Solved> solved) : solved_(std::move(solved)) {}

Solution Solution::with_limits(const Options& options) const {
    Solution limited(solved_);
    limited.limits_ = std::make_shared<const Options>(options);
    return limited;
}

Budget Solution::budget() const {
    return limits_ ? Budget(*limits_) : Budget::unlimited();
}

const Board& Solution::board() const {
    return solved_->game.board();
}

const Rules& Solution::rules() const {
    return solved_->game.rules();
}

std::size_t Solution::cops() const {
    return solved_->game.cops();
}

std::optional<std::size_t> Solution::half_moves(const Position& position) const {
    solved_->game.check(position);
    const Plies plies = solved_->plies(position);
    if (plies == never) return std::nullopt;
    return plies;
}

Rounds Solution::value(const Position& position) const {
    solved_->game.check(position);
    return detail::to_rounds(solved_->plies(position));
}

std::vector<Position> Solution::moves(const Position& position) const {
    solved_->game.check(position);
    if (solved_->game.captured(sorted_team(position.cops), position.robber)) return {};
    return legal_moves(solved_->game, position, budget());
}

std::optional<Position> Solution::best_move(const Position& position) const {
    solved_->game.check(position);
    if (solved_->game.captured(sorted_team(position.cops), position.robber)) return std::nullopt;
    const Plies plies = solved_->plies(position);
    return plies == never ? move_in_escape(*solved_, position, budget())
                          : move_towards_capture(*solved_, position, plies, budget());
}

Play Solution::best_play(const Position& start) const {
    solved_->game.check(start);
    const Budget limits = budget();
    Plies plies = solved_->plies(start);
    Play play{detail::to_rounds(plies)};
    const auto latest = [&]() -> const Position& { return play.moves.empty() ? start : play.moves.back(); };
    if (plies != never) {
        for (; plies > 0; --plies)
            play.moves.push_back(move_towards_capture(*solved_, latest(), plies, limits));
        return play;
    }
    std::set<std::tuple<Vertex, Side, Team>> seen;
    while (seen.emplace(latest().robber, latest().to_move, sorted_team(latest().cops)).second)
        play.moves.push_back(move_in_escape(*solved_, latest(), limits));
    return play;
}

std::vector<Vertex> Solution::starts(const std::vector<Vertex>& placement) const {
    if (board().order() == 0 && placement.empty()) return {};
    solved_->game.check({placement, 0});
    const Team team = sorted_team(placement);
    std::vector<Vertex> legal;
    for (Vertex robber = 0; robber < board().order(); ++robber)
        if (solved_->game.may_place(team, robber)) legal.push_back(robber);
    return legal;
}

std::optional<Vertex> Solution::best_start(const std::vector<Vertex>& placement) const {
    const std::vector<Vertex> legal = starts(placement);
    if (legal.empty()) return std::nullopt;
    std::vector<Plies> row(board().order());
    solved_->values->read_row(sorted_team(placement), row);
    return *std::ranges::max_element(legal, {}, [&](Vertex robber) { return row[robber]; });
}

}  // namespace pursuit
