// How well a policy of the cops does against the robber's best play. With the cops' moves fixed, the game is
// one of the arena in which only the robber has a choice.
#pragma once

#include <pursuit/arena.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/results.hpp>
#include <pursuit/solution.hpp>

#include <algorithm>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace pursuit {

/// Gives the vertices to which the cops go from a position, in any order. It next sees them in that order.
using Policy = std::function<std::vector<Vertex>(const Position&)>;

/// A policy has given a team that the cops cannot reach in one move.
struct IllegalMove : InvalidInput {
    IllegalMove(Position at, std::vector<Vertex> team)
        : InvalidInput("with the robber on " + std::to_string(at.robber) +
                       ", the policy moves the cops from" + listed(at.cops) + " to" + listed(team) +
                       ", which the rules do not allow"),
          position(std::move(at)), cops(std::move(team)) {}

    Position position;
    std::vector<Vertex> cops;

private:
    static std::string listed(const std::vector<Vertex>& team) {
        std::string text;
        for (const Vertex cop : team) text += ' ' + std::to_string(cop);
        return text;
    }
};

namespace detail::arena {

class PolicyGame {
public:
    using State = std::tuple<std::vector<Vertex>, Vertex, Side>;
    static constexpr Vertex unplaced = ~Vertex{0};

    /// `policy` must outlive this.
    PolicyGame(Solution solution, const Policy& policy, Position start)
        : solution_(std::move(solution)), policy_(&policy), start_(std::move(start)) {}

    static Position position(const State& state) { return {get<0>(state), get<1>(state), get<2>(state)}; }
    bool captured(const State& state) const {
        return get<1>(state) == unplaced ? solution_.starts(get<0>(state)).empty()
                                         : solution_.half_moves(position(state)) == 0U;
    }

    void starts(auto visit) const { visit(State{start_.cops, start_.robber, start_.to_move}); }
    bool pursuer_moves(const State& state) const { return get<2>(state) == Side::cops; }
    std::size_t bytes(const State& state) const { return (2 + get<0>(state).size()) * sizeof(Vertex); }

    /// If the robber opens each round and runs into the cops, they still have to pass, so that it counts.
    bool won(const State& state) const {
        const bool he_opens = start_.to_move == Side::robber && start_.robber != unplaced;
        return captured(state) && !(he_opens && pursuer_moves(state));
    }

    void moves(const State& state, auto visit) const {
        const Position now = position(state);
        if (now.robber == unplaced) {
            for (const Vertex start : solution_.starts(now.cops)) visit(State{now.cops, start, Side::cops});
        } else if (now.to_move == Side::robber) {
            for (const Position& next : solution_.moves(now))
                visit(State{next.cops, next.robber, Side::cops});
        } else {
            visit(State{now.cops.empty() || captured(state) ? now.cops : ask(now), now.robber, Side::robber});
        }
    }

private:
    std::vector<Vertex> ask(const Position& now) const {
        std::vector<Vertex> team = (*policy_)(now);
        const auto is_team = [&](const Position& next) {
            return std::ranges::is_permutation(next.cops, team);
        };
        if (std::ranges::none_of(solution_.moves(now), is_team)) throw IllegalMove(now, std::move(team));
        return team;
    }

    Solution solution_;
    const Policy* policy_;
    Position start_;
};

/// It reads the line from the graph, since the game would ask the policy again.
inline Play longest_line(const Solution& solution, const Policy& policy, const Position& start,
                         const Options& options) {
    const PolicyGame game(solution.with_limits(options), policy, start);
    const Arena<PolicyGame> arena = explore(game, options);
    const auto length = [&](Id id) { return arena.rounds(arena.state(id)).value_or(no_id); };
    Play play{arena.rounds()};
    std::set<Id> seen;
    for (Id now = 0; !game.captured(arena.state(now)) && seen.insert(now).second;) {
        const auto [first, last] = adjacent_vertices(now, arena.graph());
        now = *std::max_element(first, last, [&](Id one, Id other) { return length(one) < length(other); });
        play.moves.push_back(PolicyGame::position(arena.state(now)));
    }
    return play;
}

}  // namespace detail::arena

/// The robber's best line against `policy` from `start`, in the game of `solution`. Its `rounds` count as
/// `Solution::value` does, and are empty if he escapes. The policy is asked once for each position that he
/// can bring about. Of `options`, the limits and the stop apply. Throws IllegalMove, and as `explore` does.
inline Play worst_play(const Solution& solution, const Policy& policy, const Position& start,
                       const Options& options = {}) {
    solution.value(start);  // refuses a position of another game
    return detail::arena::longest_line(solution, policy, start, options);
}

/// The same where the robber picks his start against `placement`, which is the first of the line's moves. The
/// cops then open, so the `rounds` are the policy's capture time.
inline Play worst_play_against(const Solution& solution, const Policy& policy,
                               const std::vector<Vertex>& placement, const Options& options = {}) {
    return detail::arena::longest_line(solution, policy, {placement, detail::arena::PolicyGame::unplaced},
                                       options);
}

}  // namespace pursuit
