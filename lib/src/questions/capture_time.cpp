// The capture time, by components where that is right. docs/bounds.md has the proofs.
//
// The robber picks a component, and only the cops there matter. So the time of a team is the largest of its
// components' times, and each further cop should go where that is reached. The first placement that keeps the
// overall time gives each component as few cops as keep it, and all the others to the component of vertex 0.
#include "questions/forest.hpp"
#include "graph/graph_invariants.hpp"
#include "questions/questions.hpp"
#include "graph/workspace.hpp"
#include "engine/engine.hpp"
#include "game/summary.hpp"

#include <algorithm>
#include <limits>
#include <queue>
#include <utility>

namespace pursuit::detail {
namespace {

constexpr std::size_t no_capture = std::numeric_limits<std::size_t>::max();

CaptureTime time_of_whole(const Board& board, std::size_t cops, const Budget& budget, Rounds last_round) {
    if (is_one_cop_on_a_forest(board, cops, budget)) return ForestTable(board, budget).capture_time();
    return run(board, {.cops = cops, .goal = Goal::capture_time, .last_round = last_round}, budget)
        .capture_time;
}

/// The lexicographically least placement that needs at most `rounds`. There must be one.
std::vector<Vertex> first_placement_within(const Board& board, std::size_t cops, std::size_t rounds,
                                           const Budget& budget) {
    if (is_one_cop_on_a_forest(board, cops, budget))
        return {ForestTable(board, budget).first_placement_within(rounds)};
    const auto solved = run(board, {cops, Goal::table}, budget).solved;
    std::vector<Plies> row(board.order());
    for (Team team(cops, 0);;) {
        budget.spend(board.order() + cops);
        solved->values->read_row(team, row);
        if (to_rounds(std::ranges::max(row)).value_or(no_capture) <= rounds)
            return {team.begin(), team.end()};
        const auto raised = std::ranges::find(team, board.order() - 1) - 1;
        std::fill(raised, team.end(), *raised + 1);
    }
}

/// A component, and its capture times with 1, 2, ... cops as far as they have been needed.
class Component {
public:
    explicit Component(std::vector<Vertex> vertices) : vertices_(std::move(vertices)) {}

    /// Returns the time with one more cop.
    std::size_t add_cop(const Board& board, const Budget& budget, Rounds last_round) {
        const std::size_t cops = times_.size() + 1;
        budget.spend(16);
        if (vertices_.size() == 1) times_.push_back({cops, 0, std::vector<Vertex>(cops)});
        else
            times_.push_back(
                time_of_whole(Subgraph(board, vertices_, budget).board(), cops, budget, last_round));
        return times_.back().rounds.value_or(no_capture);
    }

    std::size_t fewest_cops_within(std::size_t rounds) const {
        return std::ranges::find_if(
                   times_,
                   [&](const CaptureTime& time) { return time.rounds.value_or(no_capture) <= rounds; })
            ->cops;
    }

    /// Adds to `team` the first placement within `rounds` of the fewest cops that have one, and `spare` more.
    void place(std::vector<Vertex>& team, std::size_t spare, std::size_t rounds, const Board& board,
               const Budget& budget) const {
        const std::size_t fewest = fewest_cops_within(rounds);
        std::vector<Vertex> own;
        // Once all stand on the first vertex, so do all of a larger team.
        for (std::size_t cops = fewest; cops <= fewest + spare && (own.empty() || own.back() > 0); ++cops) {
            const bool known = cops <= times_.size() &&
                               (times_[cops - 1].rounds == rounds || times_[cops - 1].placement.back() == 0);
            own = known ? times_[cops - 1].placement
                        : first_placement_within(Subgraph(board, vertices_, budget).board(), cops, rounds,
                                                 budget);
        }
        own.resize(fewest + spare, 0);
        for (const Vertex cop : own) team.push_back(vertices_[cop]);
    }

private:
    std::vector<Vertex> vertices_;
    std::vector<CaptureTime> times_;
};

CaptureTime time_by_components(const Board& board, std::vector<Component> parts, std::size_t cops,
                               const Budget& budget, Rounds last_round) {
    if (cops < parts.size()) return {cops};
    std::priority_queue<std::pair<std::size_t, Component*>> slowest;
    for (Component& part : parts) slowest.emplace(part.add_cop(board, budget, last_round), &part);
    std::size_t rounds = slowest.top().first;
    // In the standard game, only a cop on every vertex needs no round.
    const std::size_t quickest = budget.options().rules == Rules{} && cops < board.order() ? 1 : 0;
    for (std::size_t spare = cops - parts.size(); rounds > quickest; rounds = slowest.top().first) {
        std::vector<Component*> tied;
        for (; !slowest.empty() && slowest.top().first == rounds; slowest.pop())
            tied.push_back(slowest.top().second);
        if (tied.size() > spare) break;
        spare -= tied.size();
        for (Component* part : tied) slowest.emplace(part->add_cop(board, budget, last_round), part);
    }
    if (rounds == no_capture || rounds > last_round.value_or(rounds)) return {cops};

    std::size_t spare = cops;
    for (const Component& part : parts) spare -= part.fewest_cops_within(rounds);
    CaptureTime result{cops, rounds};
    for (const Component& part : parts)
        part.place(result.placement, std::exchange(spare, 0), rounds, board, budget);
    std::ranges::sort(result.placement);
    return result;
}

/// In the active game a cop elsewhere can make the move that the rules demand. A robber can be surrounded
/// with no cop in his component, and a graph of his own can lead him out of it.
bool components_are_independent(const Rules& rules) {
    return !rules.active && !rules.surround && !rules.robber_graph;
}

}  // namespace

CaptureTime capture_time_of(const Board& board, std::size_t cops, const Budget& budget, Rounds last_round) {
    if (!budget.allows(&Shortcuts::components) || !components_are_independent(budget.options().rules) ||
        board.directed() || cops > std::max(board.order(), largest_team) ||
        count_components(board, budget) < 2)
        return time_of_whole(board, cops, budget, last_round);

    std::vector<std::vector<Vertex>> lists = components(board, budget);
    Charge memory;
    recharge_workspace(budget, memory, static_cast<double>(16 * board.order() + 256 * lists.size()),
                       "the list of components");
    return time_by_components(board, {std::move_iterator(lists.begin()), std::move_iterator(lists.end())},
                              cops, budget, last_round);
}

}  // namespace pursuit::detail
