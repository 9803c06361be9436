// The one place where a report looks into a proof. A proof lists the cops' moves, but for those in which one
// cop captures at once; those are made up here.
#include "game/stepwise_move.hpp"
#include "proof/contents.hpp"
#include "report/strategy_tables.hpp"

#include <pursuit/errors.hpp>

#include <algorithm>
#include <map>

namespace pursuit::report::detail {
namespace {

using pursuit::detail::CopStep;
using pursuit::detail::Game;
using pursuit::detail::StepLists;
using pursuit::detail::Team;

/// Finds a legal move of the whole team in which one cop captures, and the others stay where they may.
class CaptureAtOnce {
public:
    CaptureAtOnce(const Game& game, const Team& cops, Vertex robber)
        : game_(game), cops_(cops), robber_(robber), lists_(stepwise_move(game.variant(), cops, robber)),
          fruitless_(lists_.size()) {}

    Team find() && {
        if (!extend(lists_.size() - 1, false))
            throw InvalidInput("the proof has no move for a position that the robber can reach");
        return std::move(move_);
    }

private:
    bool extend(std::size_t list, bool captured) {
        if (list == 0) return captured;
        if (!captured && fruitless_[list]) return false;
        std::vector<CopStep> steps = lists_[list];
        std::ranges::stable_partition(steps, [&](CopStep step) { return step.to == cops_[move_.size()]; });
        for (const auto& [to, next] : steps) {
            move_.push_back(to);
            if (extend(next, captured || game_.captured({to}, robber_))) return true;
            move_.pop_back();
        }
        fruitless_[list] = true;
        return false;
    }

    const Game& game_;
    const Team& cops_;
    Vertex robber_;
    StepLists lists_;
    std::vector<bool> fruitless_;  ///< The lists from which no capture follows.
    Team move_;
};

}  // namespace

Strategy proved_strategy(const Evidence& evidence, const Game& game, const Budget& budget) {
    if (evidence.claim().kind != Claim::Kind::win || evidence.claim().game != Claim{}.game)
        throw InvalidInput("a page needs the proof that one team wins Cops and Robber, as of a capture time");
    const pursuit::detail::proof::CopStrategy& strategy = evidence.detail().strategy;
    std::map<std::pair<Team, Vertex>, Team> listed;
    for (const auto& move : strategy.moves) {
        budget.spend(16 + move.cops.size());
        std::multimap<Vertex, Vertex> steps;
        for (std::size_t cop = 0; cop < move.cops.size(); ++cop)
            steps.emplace(move.cops[cop], move.to.at(cop));
        Team& to = listed[{pursuit::detail::sorted_team(move.cops), move.robber}];
        to.clear();
        for (const auto& step : steps) to.push_back(step.second);
    }
    return {{strategy.placement.begin(), strategy.placement.end()},
            [&game, moves = std::move(listed)](const Team& cops, Vertex robber) {
                const auto move = moves.find({cops, robber});
                return move != moves.end() ? move->second : CaptureAtOnce(game, cops, robber).find();
            }};
}

}  // namespace pursuit::report::detail
