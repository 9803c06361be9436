// The check of a strategy in the games where the cops know only a set of suspects: the vertices on which the
// robber may be. This file states the rules of those games for itself, and shares none with their solvers.
//
// A step says what the cops do from a state. The check works out each state in which the next round can
// start, and demands a link to a step with a lower count whose suspects include that state's, once an
// automorphism has turned the board. With fewer suspects the same moves win no later, so the count is a
// bound.
#include "graph/relation.hpp"
#include "proof/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace pursuit::detail::proof {
namespace {

using Vertices = std::vector<Vertex>;
using Step = SuspectStrategy::Step;

Vertices as_set(Vertices vertices) {
    std::ranges::sort(vertices);
    vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
    return vertices;
}

bool among(const Vertices& vertices, Vertex vertex) {
    return std::ranges::find(vertices, vertex) != vertices.end();
}

Vertices without(Vertices vertices, const Vertices& taken) {
    std::erase_if(vertices, [&](Vertex vertex) { return among(taken, vertex); });
    return vertices;
}

/// The rules. Each function returns the sets of suspects with which the game goes on; an empty one is a win.
class SuspectGame {
public:
    /// In the order of `suspect_games`.
    enum class Kind { localization, hunter, inspection, visibility, seeing, cheating_robot };

    SuspectGame(const Board& board, Kind kind, std::size_t sight, const Budget& budget)
        : kind_(kind), sight_(sight), budget_(budget),
          steps_(within(board, 1, kind == Kind::hunter, budget)) {}

    bool has_pieces() const { return kind_ >= Kind::visibility; }
    bool is_step(Vertex from, Vertex to) const { return steps_.contains(from, to); }

    std::vector<Vertices> start(const Vertices& placement) const {
        Vertices all(steps_.order());
        std::iota(all.begin(), all.end(), Vertex{0});
        if (has_pieces()) return look(all, placement);
        if (kind_ == Kind::localization && all.size() == 1) return {};
        return {all};
    }

    std::vector<Vertices> play(const Step& step) const {
        const Vertices suspects = as_set(step.suspects);
        budget_.spend((1 + suspects.size()) * (1 + step.move.size()));
        switch (kind_) {
        case Kind::localization: return probe(suspects, step.move);
        case Kind::hunter:
        case Kind::inspection: return {spread(without(suspects, step.move))};
        case Kind::cheating_robot: return cheat(suspects, step);
        default: break;
        }
        std::vector<Vertices> outcomes;
        for (const Vertices& alike : look(suspects, step.move))
            for (Vertices& next : look(spread(alike), step.move)) outcomes.push_back(std::move(next));
        return outcomes;
    }

private:
    std::vector<std::uint32_t> distances_from(std::span<const Vertex> sources) const {
        budget_.spend(steps_.size());
        return distances(steps_, sources);
    }

    /// Where the robber can be after his step.
    Vertices spread(const Vertices& suspects) const {
        std::vector<bool> reached(steps_.order());
        Vertices ends;
        for (const Vertex from : suspects) {
            budget_.spend(steps_[from].size());
            for (const Vertex to : steps_[from])
                if (!reached[to]) {
                    reached[to] = true;
                    ends.push_back(to);
                }
        }
        return as_set(ends);
    }

    std::vector<Vertices> probe(const Vertices& suspects, const Vertices& probes) const {
        std::vector<Vertices> classes{suspects};
        for (const Vertex probed : probes) {
            const auto distance = distances_from({&probed, 1});
            std::map<std::pair<std::size_t, std::uint32_t>, Vertices> finer;
            for (std::size_t index = 0; index < classes.size(); ++index)
                for (const Vertex suspect : classes[index])
                    finer[{index, distance[suspect]}].push_back(suspect);
            classes.clear();
            for (auto& [answers, alike] : finer) classes.push_back(std::move(alike));
        }
        for (Vertices& alike : classes) alike = alike.size() > 1 ? spread(alike) : Vertices{};
        return classes;
    }

    /// A robber on a cop is captured, and each one in sight is told from all others. The robot is always
    /// seen.
    std::vector<Vertices> look(const Vertices& suspects, const Vertices& cops) const {
        const auto distance = distances_from(as_set(cops));
        std::vector<Vertices> outcomes(1);
        for (const Vertex suspect : suspects) {
            const bool seen = kind_ == Kind::cheating_robot ||
                              (distance[suspect] != unreachable && distance[suspect] <= sight_);
            if (!seen) outcomes.front().push_back(suspect);
            else if (distance[suspect] > 0 && kind_ != Kind::seeing) outcomes.push_back({suspect});
        }
        std::erase(outcomes, Vertices{});
        return outcomes;
    }

    /// He answers the cops' move, and may neither end on a cop nor pass one on an edge.
    std::vector<Vertices> cheat(const Vertices& suspects, const Step& step) const {
        std::vector<Vertices> outcomes;
        for (const Vertex from : suspects)
            for (const Vertex to : steps_[from]) {
                budget_.spend(1 + step.cops.size());
                bool captured = among(step.move, to);
                for (std::size_t cop = 0; cop < step.cops.size(); ++cop)
                    captured = captured || (step.cops[cop] == to && step.move[cop] == from);
                if (!captured) outcomes.push_back({to});
            }
        return outcomes;
    }

    Kind kind_;
    std::size_t sight_;
    const Budget& budget_;
    Relation steps_;  ///< The rabbit must step, and everyone else may stay.
};

class SuspectCheck {
public:
    SuspectCheck(const SuspectGame& game, const SuspectStrategy& strategy, const Budget& budget)
        : game_(game), strategy_(strategy), budget_(budget) {}

    void check_start(const Claim& claim) const {
        // Any further cop can keep beside another, which changes nothing.
        demand(strategy_.placement.size() <= (game_.has_pieces() ? claim.cops : 0),
               "the strategy places more cops than the game has");
        check_outcomes(strategy_.placement, game_.start(strategy_.placement), strategy_.first, claim.rounds,
                       "at the start");
    }

    void check_step(std::size_t index, std::size_t cops) const {
        const Step& step = strategy_.steps[index];
        if (step.rounds == 0 || !is_legal(step, cops))
            throw Refuted(
                {.flaw = fmt::format("step {} has no round, or this move is against the rules", index),
                 .vertices = step.move});
        check_outcomes(game_.has_pieces() ? step.move : Vertices{}, game_.play(step), step.next,
                       step.rounds - 1, fmt::format("after step {}", index));
    }

private:
    bool is_legal(const Step& step, std::size_t cops) const {
        if (!game_.has_pieces()) return step.cops.empty() && step.move.size() <= cops;
        return std::ranges::equal(step.cops, step.move,
                                  [&](Vertex from, Vertex to) { return game_.is_step(from, to); });
    }

    void check_outcomes(const Vertices& cops, const std::vector<Vertices>& outcomes,
                        const std::vector<SuspectStrategy::Link>& links, std::size_t rounds,
                        std::string_view when) const {
        for (const Vertices& suspects : outcomes) {
            const auto goes_on = [&](const SuspectStrategy::Link& link) {
                const Step& next = strategy_.steps.at(link.step);
                const auto turned = [&](Vertex vertex) {
                    return strategy_.symmetries.at(link.symmetry)[vertex];
                };
                const auto suspected = [&](Vertex suspect) {
                    budget_.spend();
                    return std::ranges::binary_search(next.suspects, turned(suspect));
                };
                budget_.spend();
                if (next.rounds > rounds || !std::ranges::all_of(suspects, suspected)) return false;
                Vertices turned_cops(cops.size());
                std::ranges::transform(cops, turned_cops.begin(), turned);
                return sorted_team(turned_cops) == sorted_team(next.cops);
            };
            if (!suspects.empty() && std::ranges::none_of(links, goes_on))
                throw Refuted(
                    {.flaw = fmt::format("{} these can be the suspects, and no step with a count of {} or "
                                         "less goes on from there",
                                         when, rounds),
                     .vertices = suspects});
        }
    }

    const SuspectGame& game_;
    const SuspectStrategy& strategy_;
    const Budget& budget_;
};

}  // namespace

std::uint64_t check_suspect_strategy(const Board& board, const Claim& claim, const SuspectStrategy& strategy,
                                     const Budget& budget) {
    using Kind = SuspectGame::Kind;
    const auto* const name = std::ranges::find(suspect_games, claim.game);
    demand(name != suspect_games.end(), "the game is unknown");
    const auto kind = static_cast<Kind>(name - suspect_games.begin());
    demand(claim.sight.has_value() == (kind == Kind::visibility || kind == Kind::seeing),
           "the games of visibility and seeing take a sight, and no other does");
    if (board.order() == 0) return 0;

    const Core whole(board, budget);
    for (std::size_t index = 0; index < strategy.symmetries.size(); ++index) {
        const std::string what = fmt::format("symmetry {}", index);
        check_automorphism(board, whole.permutation(strategy.symmetries[index], what), what, budget);
    }
    for (std::size_t index = 0; index < strategy.steps.size(); ++index)
        if (!std::ranges::is_sorted(strategy.steps[index].suspects))
            demand(false, fmt::format("the suspects of step {} are not in ascending order", index));

    const SuspectGame game(board, kind, claim.sight.value_or(0), budget);
    const SuspectCheck check(game, strategy, budget);
    check.check_start(claim);
    for (std::size_t index = 0; index < strategy.steps.size(); ++index) check.check_step(index, claim.cops);
    return strategy.steps.size();
}

}  // namespace pursuit::detail::proof
