#include "questions/one_position.hpp"

#include "engine/forward/forward.hpp"
#include "engine/forward/lookahead.hpp"
#include "engine/known_rules.hpp"
#include "engine/rounds.hpp"
#include "questions/forest.hpp"
#include "questions/positions.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <limits>
#include <utility>

namespace pursuit::detail {
namespace {

class PositionSearch {
public:
    PositionSearch(Knowledge& known, const Position& start) : known_(known), start_(start) {
        if (start.cops.empty()) throw InvalidInput("a team needs at least one cop");
        check_vertices(known.board, start);
    }

    /// The steps that a table would take; empty if it does not fit. It is 0 where looking ahead is of no use.
    std::optional<double> cost_of_table() {
        const std::size_t cops = start_.cops.size();
        const double positions = known_.positions(cops);
        constexpr double worth_a_search = 1e6;
        if (!may_search_forwards(known_.budget) || !fast_engines_know(known_.rules) || cops > largest_team ||
            (positions < worth_a_search && known_.budget.fits(8 * positions)))
            return 0;
        std::optional<double> steps;
        unless_too_large([&] {
            steps = least_effort(known_.board,
                                 {.cops = cops, .rules = known_.rules, .symmetry = &known_.symmetry()},
                                 known_.budget);
        });
        return steps;
    }

    /// Returns whether the value is known.
    bool look_ahead(double steps) {
        bool found = false;
        unless_too_large([&] {
            if (!lookahead_)
                lookahead_ = std::make_shared<Lookahead>(
                    Game(known_.board, known_.rules, start_.cops.size(), known_.budget), known_.budget);
            found = lookahead_->deepen(start_, steps);
        });
        if (lookahead_) least_plies_ = lookahead_->at_least();
        return found;
    }

    /// With all the effort that is allowed. Part of it goes to an upper bound, in case that is all there will
    /// be.
    bool look_far_ahead() {
        if (look_ahead(default_search_effort / 8)) return true;
        unless_too_large([&] { bound_by_strategy(default_search_effort / 8); });
        return look_ahead(known_.budget.has_time_limit() ? std::numeric_limits<double>::max()
                                                         : default_search_effort);
    }

    /// Frees the memory.
    void give_up() { lookahead_.reset(); }

    /// These two are for a value that is known.
    Play line() {
        const Solution near = solution();
        Play play{rounds()};
        for (Plies plies = least_plies_; plies > 0; --plies) {
            const Position now = play.moves.empty() ? start_ : play.moves.back();
            // Only the values that a best move may lead to are needed.
            lookahead_->limit(plies - (now.to_move == Side::cops && plies > 1 ? 2 : 1), known_.budget);
            play.moves.push_back(near.best_move(now).value());
        }
        return play;
    }

    Outlook outlook() {
        lookahead_->limit(least_plies_, Budget({.memory = known_.budget.remaining().memory}));
        return {solution(), least_plies_};
    }

    [[noreturn]] void throw_bounds(const LimitExceeded& limit) {
        if (lookahead_) least_plies_ = lookahead_->at_least();
        const bool could_go_on =
            !known_.budget.has_time_limit() && limit.limit == Limit::memory && least_plies_ > 0;
        throw PartlyDecided(
            {limit.limit,
             fmt::format("{}{}", limit.what(),
                         could_go_on
                             ? "; with a `time_limit`, the search from this position goes on for that long"
                             : "")},
            rounds(), most_rounds_.value_or(SIZE_MAX));
    }

private:
    std::size_t rounds() const { return (least_plies_ + 1) / 2; }
    Solution solution() const {
        return Solution(std::make_shared<const Solved>(Solved{lookahead_->game(), lookahead_}));
    }

    void bound_by_strategy(double steps) {
        const std::size_t cops = start_.cops.size();
        if (cops > ForwardSearch::most_cops || Terrain::cost(known_.board, known_.rules) > 4 * steps) return;
        Terrain terrain(known_.board, known_.rules, known_.budget);
        const Standing position{sorted_team(start_.cops), start_.robber};
        const bool robber_first = start_.to_move == Side::robber;
        ForwardSearch search(terrain, cops,
                             robber_first ? terrain.game().robber_moves(position.cops, position.robber)
                                          : std::vector{position},
                             known_.budget);
        // If he moves first, a move that he is forced to make belongs to the next round.
        const bool forced = robber_can_be_forced(known_.rules);
        if (search.advance(steps)) most_rounds_ = search.rounds() + (robber_first && forced ? 1 : 0);
    }

    Knowledge& known_;
    const Position& start_;
    std::shared_ptr<Lookahead> lookahead_;
    Plies least_plies_ = 0;
    Rounds most_rounds_;
};

}  // namespace

Play play_from(Knowledge& known, const Position& start) {
    constexpr double share = 0.05;
    PositionSearch search(known, start);
    Play play;
    const auto limit = attempt([&] {
        const bool by_distances =
            is_one_cop_on_a_forest(known.board, known.rules, start.cops.size(), known.budget);
        const std::optional<double> table = by_distances ? 0 : search.cost_of_table();
        if (table ? *table > 0 && search.look_ahead(share * *table) : search.look_far_ahead()) {
            known.note({ForwardSearch::name, start.cops.size()});
            if (unless_too_large([&] { play = search.line(); })) return;
        }
        search.give_up();
        play =
            solution_to_play(known, start.cops, start).with_limits(known.budget.remaining()).best_play(start);
    });
    if (limit) search.throw_bounds(*limit);
    return play;
}

Outlook outlook_from(Knowledge& known, const Position& start) {
    PositionSearch search(known, start);
    std::optional<Outlook> outlook;
    const auto limit = attempt([&] {
        if (!search.cost_of_table() && search.look_far_ahead()) {
            outlook = search.outlook();
            return;
        }
        search.give_up();
        outlook = {Solution(known.play(known.board, {start.cops.size(), Goal::table}).solved)};
    });
    if (limit) search.throw_bounds(*limit);
    return std::move(*outlook);
}

}  // namespace pursuit::detail
