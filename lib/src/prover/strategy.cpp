// Reads a small strategy off a table, by a depth-first search over the robber's answers.
//
// Each position is given the rounds that are left of the capture time, which are often more than it needs.
// The cops use that slack: if they can move to where an earlier line has already been, and that line ends in
// time, they do, and nothing new is listed. Otherwise they take a best move that leaves the robber few exits.
#include "engine/forward/listing.hpp"
#include "game/variant.hpp"
#include "proof/checks.hpp"
#include "prover/extract.hpp"
#include "prover/likely_moves.hpp"

#include <bit>
#include <cassert>
#include <cstdint>
#include <stdexcept>
#include <unordered_map>

namespace pursuit::detail::prover {
namespace {

using proof::CopStrategy;

class StrategySearch {
public:
    StrategySearch(const Solved& solved, Symmetry* symmetry, const Budget& budget)
        : solved_(solved), game_(solved.game), symmetry_(symmetry), budget_(budget),
          teams_(game_.board().order(), game_.cops()), likely_moves_(game_, budget) {
        for (std::size_t size = game_.fewest_cops(); size < game_.cops(); ++size)
            first_ranks_.push_back(first_ranks_.back() + teams_.count(size, teams_.order()));
    }

    CopStrategy run(const Team& placement, std::size_t rounds) {
        std::vector<Standing> starts;
        for (Vertex robber = 0; robber < teams_.order(); ++robber)
            if (game_.may_place(placement, robber)) starts.push_back({placement, robber});
        for (const Standing& start : reduced(std::move(starts))) settle(start, rounds);
        // Some of the moves that were chosen have since been bypassed.
        const auto book = [&](const Standing& position) -> std::optional<ChosenMove> {
            const auto listed = choices_.find(key_of(position.cops, position.robber));
            return listed == choices_.end() ? std::nullopt : std::optional(listed->second);
        };
        return list_strategy(game_, placement, book, symmetry_, budget_);
    }

private:
    using Key = std::uint64_t;
    struct Task {
        Standing position;
        std::size_t rounds_left = 0;
        Team to{};  ///< Empty until the move is chosen.
    };

    Key key_of(const Team& cops, Vertex robber) const {
        return (first_ranks_[cops.size() - game_.fewest_cops()] + teams_.rank(cops)) * teams_.order() +
               robber;
    }

    /// The rounds that the strategy so far takes from here; empty if it has no move here.
    Rounds rounds_from(const Standing& position) const {
        const auto& [cops, robber] = position;
        budget_.spend(cops.size());
        if (game_.captured(cops, robber)) return 0;
        if (const auto listed = choices_.find(key_of(cops, robber)); listed != choices_.end())
            return listed->second.rounds;
        return proof::captures_at_once(game_, cops, robber, budget_) ? Rounds(1) : std::nullopt;
    }

    /// A position in which one cop captures at once is not listed, and so needs no representative.
    std::vector<Standing> reduced(std::vector<Standing> positions) const {
        if (symmetry_ == nullptr) return positions;
        for (Standing& position : positions)
            if (std::ranges::none_of(position.cops, [&](Vertex cop) {
                    return captures_alone(game_.variant(), cop, position.robber);
                }))
                to_representative(position, *symmetry_, budget_);
        return positions;
    }

    std::vector<Standing> answers(const Team& to, Vertex robber) const {
        const Team moved = sorted_team(to);
        if (game_.captured(moved, robber)) return {};
        budget_.spend(game_.rules().robber_speed > 1 ? game_.variant().robber_steps.size() : 1);
        return reduced(game_.robber_moves(moved, robber));
    }

    void settle(const Standing& start, std::size_t rounds) {
        std::vector<Task> tasks{{start, rounds}};
        while (!tasks.empty()) {
            Task task = std::move(tasks.back());
            tasks.pop_back();
            if (!task.to.empty()) {
                record(task);
            } else if (const Rounds known = rounds_from(task.position); !known || *known > task.rounds_left) {
                task.to = choose(task.position, task.rounds_left);
                tasks.push_back(task);
                for (Standing& answer : answers(task.to, task.position.robber))
                    tasks.push_back({std::move(answer), task.rounds_left - 1});
            }
        }
    }

    /// A count is only ever replaced by a lower one, so the counts that rest on it stay true.
    void record(const Task& task) {
        const auto& [cops, robber] = task.position;
        std::size_t rounds = 1;
        for (const Standing& answer : answers(task.to, robber))
            rounds = std::max(rounds, 1 + rounds_from(answer).value());
        assert(rounds <= task.rounds_left);
        if (const Rounds known = rounds_from(task.position); known && *known <= rounds) return;
        choices_[key_of(cops, robber)] = {task.to, rounds};
        std::size_t& after_move =
            rounds_by_move_.try_emplace(key_of(sorted_team(task.to), robber), rounds).first->second;
        after_move = std::min(after_move, rounds);
        // The two maps, and the list that is made of them in the end.
        const std::size_t bytes_each = 3 * (sizeof(CopStrategy::Move) + cops.size() * sizeof(Vertex));
        if (choices_.size() % 1024 == 0)
            budget_.recharge(memory_, static_cast<double>(choices_.size() * bytes_each), "the strategy");
    }

    /// Whether the robber, who is to move, is captured in fewer than `plies` moves.
    bool is_best(const LikelyMoves::Move& move, Vertex robber, Plies plies) const {
        const Team moved = sorted_team(move.to);
        if (game_.captured(moved, robber)) return true;
        // Nearly every move fails at an exit, which is found without listing his moves.
        for (std::uint64_t exits = move.exits; exits != 0; exits &= exits - 1) {
            const Vertex exit = game_.variant().robber_steps[robber][std::countr_zero(exits)];
            budget_.spend(32);
            if (!holds(moved, exit) && solved_.values->at(moved, exit) >= plies - 1) return false;
        }
        budget_.spend(teams_.order());
        return solved_.robber_to_move(moved, robber) < plies;
    }

    Team choose(const Standing& position, std::size_t rounds_left) {
        const Vertex robber = position.robber;
        const Plies plies = solved_.values->at(position.cops, robber);
        const auto is_known = [&](const LikelyMoves::Move& move) {
            const auto known = rounds_by_move_.find(key_of(sorted_team(move.to), robber));
            return known != rounds_by_move_.end() && known->second <= rounds_left;
        };
        Team choice;
        const bool found =
            likely_moves_.search(position.cops, robber, [&](std::span<const LikelyMoves::Move> moves) {
                auto move = std::ranges::find_if(moves, is_known);
                if (move == moves.end())
                    move = std::ranges::find_if(
                        moves, [&](const auto& other) { return is_best(other, robber, plies); });
                if (move != moves.end()) choice = move->to;
                return move != moves.end();
            });
        if (!found || plies == never || rounds_left == 0)
            throw std::logic_error("a table contradicts the rules");
        return choice;
    }

    const Solved& solved_;
    const Game& game_;
    Symmetry* symmetry_;
    const Budget& budget_;
    Teams teams_;
    std::vector<Rank> first_ranks_{
        0};  ///< By the size of the team, so that each team has a number of its own.
    LikelyMoves likely_moves_;
    std::unordered_map<Key, ChosenMove> choices_;          ///< By the position before the cops' move,
    std::unordered_map<Key, std::size_t> rounds_by_move_;  ///< and by the one after it.
    Charge memory_;
};

}  // namespace

CopStrategy extract_strategy(const Outcome& outcome, const Budget& budget) {
    const CaptureTime& time = outcome.capture_time;
    return StrategySearch(*outcome.solved, nullptr, budget)
        .run(sorted_team(time.placement), time.rounds.value());
}

CopStrategy extract_small_strategy(const Outcome& outcome, Pace pace, std::shared_ptr<Symmetry> symmetry,
                                   const Budget& budget) {
    // The strategy of a smaller game is short, and plainer without symmetry.
    constexpr double large_game = 1e7;
    const Game& game = outcome.solved->game;
    const std::size_t order = game.board().order();
    const double positions = count_teams(order, game.cops()) * static_cast<double>(order);
    if (positions < large_game || !has_representatives(game.cops()) || !budget.allows(&Shortcuts::symmetry))
        return extract_strategy(outcome, budget);
    if (!symmetry)
        symmetry =
            std::make_shared<Symmetry>(game.board(), game.rules().robber_graph, budget, positions / 100);
    const CaptureTime& time = outcome.capture_time;
    return StrategySearch(*outcome.solved, symmetry->group_order() > 1 ? symmetry.get() : nullptr, budget)
        .run(sorted_team(time.placement), pace == Pace::quickest ? time.rounds.value() : SIZE_MAX);
}

}  // namespace pursuit::detail::prover
