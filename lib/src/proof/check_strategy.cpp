// The check of a strategy. Say that a position, with the cops to move, is settled within t rounds if the
// robber is captured there, or t >= 1 and one cop captures at once, or it is listed with a count of t or
// less.
//
// Each listed move must be legal, and each answer of the robber settled within one round less than its count.
// By induction on the count, the cops then capture in time. A strategy that loops has no counts that fall.
//
// An answer may be turned by automorphisms first. No rule names a vertex, so the cops win as quickly from a
// position as from its image.
#include "game/variant.hpp"
#include "proof/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace pursuit::detail::proof {
namespace {

bool may_step(const Variant& variant, Vertex from, Vertex to, Vertex robber) {
    return variant.cop_steps.contains(from, to) &&
           (!variant.cops_follow_robber() || variant.cop_may_step(from, to, robber));
}

class StrategyCheck {
public:
    using Turns = std::span<const CopStrategy::Turn>;  ///< In the order of their vertices.

    StrategyCheck(const Game& game, std::span<const std::vector<Vertex>> symmetries, const Budget& budget)
        : game_(game), symmetries_(symmetries), budget_(budget) {}

    void list(const CopStrategy::Move& move) {
        budget_.spend(move.cops.size() + 16);
        demand_at(move, move.rounds >= 1, "the strategy gives this position no round");
        demand_at(move, rounds_.emplace(std::pair(move.robber, sorted_team(move.cops)), move.rounds).second,
                  "the strategy lists this position twice");
    }

    void check_placement(const Team& cops, Turns turns, std::size_t rounds) const {
        for (Vertex robber = 0; robber < game_.board().order(); ++robber)
            if (game_.may_place(cops, robber)) check_answer(cops, robber, turns, rounds);
    }

    void check_move(const CopStrategy::Move& move) const {
        demand_at(move, is_legal(move), "the strategy's move is against the rules");
        const Team moved = sorted_team(move.to);
        if (game_.captured(moved, move.robber)) return;
        budget_.spend(game_.rules().robber_speed > 1 ? game_.board().order() + game_.board().size() : 1);
        for (const auto& [cops, robber] : game_.robber_moves(moved, move.robber))
            check_answer(cops, robber, move.turns, move.rounds - 1);
    }

private:
    static void demand_at(const CopStrategy::Move& move, bool holds, std::string_view flaw) {
        if (!holds) throw Refuted(flaw_at(move.cops, move.robber, std::string(flaw)));
    }

    bool is_legal(const CopStrategy::Move& move) const {
        if (move.to.size() != move.cops.size()) return false;
        std::size_t movers = 0;
        for (std::size_t cop = 0; cop < move.cops.size(); ++cop) {
            if (!may_step(game_.variant(), move.cops[cop], move.to[cop], move.robber)) return false;
            if (move.to[cop] != move.cops[cop]) ++movers;
        }
        return movers <= game_.rules().movers.value_or(movers) &&
               (movers > 0 || game_.variant().team_may_rest(move.cops));
    }

    void check_answer(const Team& cops, Vertex robber, Turns turns, std::size_t rounds) const {
        const auto turn = std::ranges::lower_bound(turns, robber, {}, &CopStrategy::Turn::robber);
        if (turn == turns.end() || turn->robber != robber) return check_settled(cops, robber, rounds);
        Standing image{cops, robber};
        for (const std::size_t symmetry : turn->symmetries) {
            budget_.spend(cops.size());
            demand(symmetry < symmetries_.size(), "the strategy names a symmetry that it does not have");
            for (Vertex& cop : image.cops) cop = symmetries_[symmetry][cop];
            image.robber = symmetries_[symmetry][image.robber];
        }
        check_settled(sorted_team(image.cops), image.robber, rounds);
    }

    void check_settled(const Team& cops, Vertex robber, std::size_t rounds) const {
        budget_.spend(cops.size() + 16);
        if (game_.captured(cops, robber)) return;
        const auto listed = rounds_.find({robber, cops});
        if (listed != rounds_.end() && listed->second <= rounds) return;
        const bool at_once = captures_at_once(game_, cops, robber, budget_);
        if (at_once && rounds >= 1) return;
        throw Refuted(flaw_at(
            cops, robber,
            listed == rounds_.end() && !at_once
                ? "the robber can reach this position, and the strategy has no move for it"
                : fmt::format("the robber can reach this position with a count of {} left, and it needs {}",
                              rounds, at_once ? 1 : listed->second)));
    }

    const Game& game_;
    std::span<const std::vector<Vertex>> symmetries_;
    const Budget& budget_;
    std::map<std::pair<Vertex, Team>, std::size_t> rounds_;
};

}  // namespace

// Under all the rules, a robber whom one cop would capture alone is captured beside any others.
bool captures_at_once(const Game& game, const Team& cops, Vertex robber, const Budget& budget) {
    const auto captures_on = [&](Vertex cop, Vertex to) {
        budget.spend();
        return may_step(game.variant(), cop, to, robber) && game.captured({to}, robber);
    };
    // The robber's own vertex is tried first, as the likeliest.
    return std::ranges::any_of(cops, [&](Vertex cop) { return captures_on(cop, robber); }) ||
           std::ranges::any_of(cops, [&](Vertex cop) {
               return std::ranges::any_of(game.variant().cop_steps[cop],
                                          [&](Vertex to) { return captures_on(cop, to); });
           });
}

std::uint64_t check_strategy(const Core& core, const Rules& rules, const CopStrategy& strategy,
                             std::size_t cops, std::size_t rounds, const Budget& budget) {
    if (core.order() == 0) return 0;
    demand(cops >= 1, "a team needs at least one cop");
    demand(strategy.placement.size() == cops,
           fmt::format("the strategy places a team of {}, not of {}", strategy.placement.size(), cops));
    const Team placement = sorted_team(core.inner(strategy.placement));
    const Charge memory =
        budget.charge(static_cast<double>(strategy.moves.size() *
                                          (2 * sizeof(CopStrategy::Move) + 3 * cops * sizeof(Vertex))),
                      "the check of the strategy");
    const auto symmetries = checked_automorphisms(core, rules, strategy.symmetries, "symmetry", budget);
    const auto inner_turns = [&](std::vector<CopStrategy::Turn> turns) {
        budget.spend(4 * turns.size());
        for (CopStrategy::Turn& turn : turns) turn.robber = core.inner(turn.robber);
        std::ranges::stable_sort(turns, {}, &CopStrategy::Turn::robber);
        return turns;
    };
    const std::vector<CopStrategy::Turn> first_turns = inner_turns(strategy.turns);
    std::vector<CopStrategy::Move> moves;
    moves.reserve(strategy.moves.size());
    for (const CopStrategy::Move& move : strategy.moves) {
        budget.spend(1 + move.cops.size());
        moves.push_back({core.inner(move.cops), core.inner(move.robber), core.inner(move.to), move.rounds,
                         inner_turns(move.turns)});
    }

    const Game game(core.board(), rules, cops, budget);
    core.check_inside([&] {
        StrategyCheck check(game, symmetries, budget);
        for (const CopStrategy::Move& move : moves) check.list(move);
        check.check_placement(placement, first_turns, rounds);
        for (const CopStrategy::Move& move : moves) check.check_move(move);
    });
    return moves.size();
}

}  // namespace pursuit::detail::proof
