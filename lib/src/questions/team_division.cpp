// The capture time, by components where that is right. docs/bounds.md has the proofs.
//
// The robber picks a component, and only the cops there matter. So the time of a team is the largest of its
// components' times, and each further cop should go where that is reached. The first placement that keeps the
// overall time gives each component as few cops as keep it, and all the others to the component of vertex 0.
#include "questions/team_division.hpp"

#include "game/summary.hpp"
#include "graph/workspace.hpp"
#include "prover/extract.hpp"
#include "questions/forest.hpp"

#include <algorithm>
#include <limits>
#include <queue>
#include <utility>

namespace pursuit::detail {
namespace {

constexpr std::size_t no_capture = std::numeric_limits<std::size_t>::max();

/// The time on the whole board, from a game that also leaves what a proof needs. Empty if that does not fit.
std::optional<CaptureTime> time_with_witness(Knowledge& known, std::size_t cops) {
    Outcome outcome;
    if (!unless_too_large([&] { outcome = known.play(known.board, {.cops = cops, .until_won = true}); }))
        return {};
    // The time is known now, and a limit can only cost its proof.
    attempt([&] {
        if (outcome.cops_win)
            known.team(cops).strategy = prover::extract_small_strategy(outcome, prover::Pace::quickest,
                                                                       known.symmetry(), known.budget);
        else known.team(cops).safe_set = prover::extract_safe_set(*outcome.solved, known.budget);
    });
    return outcome.capture_time;
}

CaptureTime time_by_game(Knowledge& known, const Board& board, std::size_t cops, Rounds last_round) {
    if (is_one_cop_on_a_forest(board, known.rules, cops, known.budget))
        return ForestTable(board, known.budget).capture_time();
    if (&board == &known.board && known.team(cops).keeps_witness && !known.team(cops).strategy)
        if (auto time = time_with_witness(known, cops)) return std::move(*time);
    return known.play(board, {.cops = cops, .goal = Goal::capture_time, .last_round = last_round})
        .capture_time;
}

/// `board` is the part of that number.
CaptureTime time_of_part(Knowledge& known, std::size_t part, const Board& board, std::size_t cops,
                         Rounds last_round) {
    CaptureTime time = time_by_game(known, board, cops, last_round);
    if (time.rounds || !last_round) known.cop_number.learn(part, cops, time.rounds.has_value());
    return time;
}

/// The lexicographically least placement that needs at most `rounds`. There must be one.
std::vector<Vertex> first_placement_within(Knowledge& known, const Board& board, std::size_t cops,
                                           std::size_t rounds) {
    const Budget& budget = known.budget;
    if (is_one_cop_on_a_forest(board, known.rules, cops, budget))
        return {ForestTable(board, budget).first_placement_within(rounds)};
    const auto solved = known.play(board, {cops, Goal::table}).solved;
    std::vector<Plies> row(board.order());
    for (Team team(cops, 0);;) {
        budget.spend(board.order() + cops);
        solved->values->read_row(team, row);
        for (Vertex robber = 0; robber < board.order(); ++robber)
            if (!solved->game.may_place(team, robber)) row[robber] = 0;
        if (to_rounds(std::ranges::max(row)).value_or(no_capture) <= rounds)
            return {team.begin(), team.end()};
        const auto raised = std::ranges::find(team, board.order() - 1) - 1;
        std::fill(raised, team.end(), *raised + 1);
    }
}

/// A component, and its capture times with 1, 2, ... cops as far as they have been needed.
class Component {
public:
    Component(Knowledge& known, std::size_t part) : known_(&known), part_(part) {}

    /// Returns the time with one more cop.
    std::size_t add_cop(Rounds last_round) {
        const std::size_t cops = times_.size() + 1;
        known_->budget.spend(16);
        if (vertices().size() == 1) times_.push_back({cops, 0, std::vector<Vertex>(cops)});
        else times_.push_back(time_of_part(*known_, part_, subgraph().board(), cops, last_round));
        return times_.back().rounds.value_or(no_capture);
    }

    std::size_t fewest_cops_within(std::size_t rounds) const {
        return std::ranges::find_if(
                   times_,
                   [&](const CaptureTime& time) { return time.rounds.value_or(no_capture) <= rounds; })
            ->cops;
    }

    /// Adds to `team` the first placement within `rounds` of the fewest cops that have one, and `spare` more.
    void place(std::vector<Vertex>& team, std::size_t spare, std::size_t rounds) const {
        const std::size_t fewest = fewest_cops_within(rounds);
        std::vector<Vertex> own;
        // Once all stand on the first vertex, so do all of a larger team.
        for (std::size_t cops = fewest; cops <= fewest + spare && (own.empty() || own.back() > 0); ++cops) {
            const bool known = cops <= times_.size() &&
                               (times_[cops - 1].rounds == rounds || times_[cops - 1].placement.back() == 0);
            own = known ? times_[cops - 1].placement
                        : first_placement_within(*known_, subgraph().board(), cops, rounds);
        }
        own.resize(fewest + spare, 0);
        for (const Vertex cop : own) team.push_back(vertices()[cop]);
    }

private:
    const std::vector<Vertex>& vertices() const { return known_->parts()[part_]; }
    Subgraph subgraph() const { return {known_->board, vertices(), known_->budget}; }

    Knowledge* known_;
    std::size_t part_;
    std::vector<CaptureTime> times_;
};

CaptureTime time_by_components(Knowledge& known, std::size_t cops, Rounds last_round) {
    if (cops < known.parts().size()) return {cops};
    Charge memory;
    recharge_workspace(known.budget, memory,
                       static_cast<double>(8 * known.board.order() + 200 * known.parts().size()),
                       "the list of components");
    std::vector<Component> parts;
    while (parts.size() < known.parts().size()) parts.emplace_back(known, parts.size());
    std::priority_queue<std::pair<std::size_t, Component*>> slowest;
    for (Component& part : parts) slowest.emplace(part.add_cop(last_round), &part);
    std::size_t rounds = slowest.top().first;
    // In the standard game, only a cop on every vertex needs no round.
    const std::size_t quickest = known.rules == Rules{} && cops < known.board.order() ? 1 : 0;
    for (std::size_t spare = cops - parts.size(); rounds > quickest; rounds = slowest.top().first) {
        std::vector<Component*> tied;
        for (; !slowest.empty() && slowest.top().first == rounds; slowest.pop())
            tied.push_back(slowest.top().second);
        if (tied.size() > spare) break;
        spare -= tied.size();
        for (Component* part : tied) slowest.emplace(part->add_cop(last_round), part);
    }
    if (rounds == no_capture || rounds > last_round.value_or(rounds)) return {cops};

    std::size_t spare = cops;
    for (const Component& part : parts) spare -= part.fewest_cops_within(rounds);
    CaptureTime result{cops, rounds};
    for (const Component& part : parts) part.place(result.placement, std::exchange(spare, 0), rounds);
    std::ranges::sort(result.placement);
    return result;
}

}  // namespace

CaptureTime play_for_time(Knowledge& known, std::size_t cops, Rounds last_round) {
    if (cops > known.board.order()) check_team(cops);
    if (known.parts().size() > 1) return time_by_components(known, cops, last_round);
    return time_of_part(known, 0, known.board, cops, last_round);
}

}  // namespace pursuit::detail
