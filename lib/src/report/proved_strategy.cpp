// The one place where a report looks into a proof. A proof lists the cops' moves, but for those in which one
// cop captures at once; those are made up here. A proof may also list only one position of each orbit, and
// then each move is carried back through the automorphisms that led there.
#include "game/stepwise_move.hpp"
#include "proof/contents.hpp"
#include "report/strategy_tables.hpp"

#include <pursuit/errors.hpp>

#include <algorithm>
#include <map>
#include <memory>
#include <ranges>
#include <utility>
#include <vector>

namespace pursuit::report::detail {
namespace {

using pursuit::detail::CopStep;
using pursuit::detail::CopStrategy;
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

/// Must be asked in the order of play: a position after one that leads to it.
class Unfolding {
public:
    Unfolding(const CopStrategy& strategy, const Game& game, const Budget& budget)
        : strategy_(strategy), game_(game), budget_(budget) {
        for (const CopStrategy::Move& move : strategy.moves) {
            budget.spend(16 + move.cops.size());
            listed_[{pursuit::detail::sorted_team(move.cops), move.robber}] = &move;
        }
        for (const std::vector<Vertex>& images : strategy.symmetries) {
            if (images.size() != game.board().order())
                throw InvalidInput("a symmetry of the proof is no permutation");
            inverses_.push_back(pursuit::detail::inverse(images));
        }
        const Team placement = pursuit::detail::sorted_team(strategy.placement);
        for (Vertex robber = 0; robber < game.board().order(); ++robber)
            reach({placement, robber}, {}, strategy.turns);
    }

    Team move(const Team& cops, Vertex robber) {
        const auto known = words_.find({cops, robber});
        const Word word = known == words_.end() ? Word() : known->second;
        Team images = cops;
        for (Vertex& cop : images) cop = image(word, cop);
        const auto listed = listed_.find({pursuit::detail::sorted_team(images), image(word, robber)});
        if (listed == listed_.end()) return CaptureAtOnce(game_, cops, robber).find();

        const CopStrategy::Move& move = *listed->second;
        std::multimap<Vertex, Vertex> steps;
        for (std::size_t cop = 0; cop < move.cops.size(); ++cop)
            steps.emplace(origin(word, move.cops[cop]), origin(word, move.to.at(cop)));
        Team to;
        for (const auto& step : steps) to.push_back(step.second);
        if (!strategy_.symmetries.empty())
            for (const Standing& answer : game_.robber_moves(pursuit::detail::sorted_team(to), robber))
                reach(answer, word, move.turns);
        return to;
    }

private:
    using Standing = pursuit::detail::Standing;
    using Word = std::vector<std::size_t>;  ///< Symmetries, to be applied one after the other.

    Vertex image(const Word& word, Vertex vertex) const {
        for (const std::size_t symmetry : word) vertex = strategy_.symmetries.at(symmetry)[vertex];
        return vertex;
    }

    Vertex origin(const Word& word, Vertex vertex) const {
        for (const std::size_t symmetry : std::views::reverse(word)) vertex = inverses_.at(symmetry)[vertex];
        return vertex;
    }

    void reach(const Standing& position, Word word, const std::vector<CopStrategy::Turn>& turns) {
        budget_.spend(16 + word.size() + turns.size());
        const auto turn = std::ranges::find(turns, image(word, position.robber), &CopStrategy::Turn::robber);
        if (turn != turns.end()) word.insert(word.end(), turn->symmetries.begin(), turn->symmetries.end());
        if (!word.empty()) words_.try_emplace({position.cops, position.robber}, std::move(word));
    }

    const CopStrategy& strategy_;
    const Game& game_;
    const Budget& budget_;
    std::vector<std::vector<Vertex>> inverses_;
    std::map<std::pair<Team, Vertex>, const CopStrategy::Move*> listed_;
    std::map<std::pair<Team, Vertex>, Word> words_;  ///< What takes a position to the one that is listed.
};

}  // namespace

Strategy proved_strategy(const Evidence& evidence, const Game& game, const Budget& budget) {
    if (evidence.claim().kind != Claim::Kind::win || evidence.claim().game != Claim{}.game)
        throw InvalidInput("a page needs the proof that one team wins Cops and Robber, as of a capture time");
    const CopStrategy& strategy = evidence.detail().strategy;
    return {{strategy.placement.begin(), strategy.placement.end()},
            [moves = std::make_shared<Unfolding>(strategy, game, budget)](const Team& cops, Vertex robber) {
                return moves->move(cops, robber);
            }};
}

}  // namespace pursuit::report::detail
