// Reads a small strategy off a table, by a depth-first search over the robber's answers.
//
// Each position is given the rounds that are left of the capture time, which are often more than it needs.
// The cops use that slack: if they can move to where an earlier line has already been, and that line ends in
// time, they do, and nothing new is listed. Otherwise they take a best move that leaves the robber few exits.
#include "engine/forward/listing.hpp"
#include "engine/forward/position_table.hpp"
#include "game/variant.hpp"
#include "proof/checks.hpp"
#include "prover/extract.hpp"
#include "prover/likely_moves.hpp"

#include <bit>
#include <cassert>
#include <cstdint>
#include <stdexcept>

namespace pursuit::detail::prover {
namespace {

using proof::CopStrategy;

class StrategySearch {
public:
    StrategySearch(const Solved& solved, Symmetry* symmetry, const Budget& budget)
        : solved_(solved), game_(solved.game), symmetry_(symmetry), budget_(budget),
          likely_moves_(game_, budget), choices_(game_.cops(), 1 + game_.cops()),
          rounds_by_move_(game_.cops(), 1) {}

    CopStrategy run(const Team& placement, std::size_t rounds) {
        std::vector<Standing> starts;
        for (Vertex robber = 0; robber < game_.board().order(); ++robber)
            if (game_.may_place(placement, robber)) starts.push_back({placement, robber});
        for (const Standing& start : reduced(std::move(starts))) settle(start, rounds);
        // Some of the moves that were chosen have since been bypassed.
        const auto book = [&](const Standing& position) -> std::optional<ChosenMove> {
            const std::uint32_t* const choice = choices_.find(position.cops, position.robber);
            if (choice == nullptr) return {};
            return ChosenMove{Team(choice + 1, choice + 1 + position.cops.size()), *choice};
        };
        return list_strategy(game_, placement, book, symmetry_, budget_);
    }

private:
    struct Task {
        Standing position;
        std::size_t rounds_left = 0;
        Team to{};  ///< Empty until the move is chosen.
        std::vector<Standing> answers{};
    };

    /// The rounds that the strategy so far takes from here; empty if it has no move here.
    Rounds rounds_from(const Standing& position) const {
        const auto& [cops, robber] = position;
        budget_.spend(cops.size());
        if (game_.captured(cops, robber)) return 0;
        if (const std::uint32_t* const choice = choices_.find(cops, robber)) return *choice;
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
                task.answers = answers(task.to, task.position.robber);
                tasks.push_back(task);
                for (Standing& answer : task.answers)
                    tasks.push_back({std::move(answer), task.rounds_left - 1});
            }
        }
    }

    /// A count is only ever replaced by a lower one, so the counts that rest on it stay true.
    void record(const Task& task) {
        const auto& [cops, robber] = task.position;
        std::size_t rounds = 1;
        for (const Standing& answer : task.answers)
            rounds = std::max(rounds, 1 + rounds_from(answer).value());
        assert(rounds <= task.rounds_left);
        if (const Rounds known = rounds_from(task.position); known && *known <= rounds) return;
        if (choices_.size() % 1024 == 1023)
            budget_.recharge(memory_, 2 * choices_.bytes_for(choices_.size() + 1024), "the strategy");
        std::uint32_t* const choice = choices_.at(cops, robber);
        *choice = static_cast<std::uint32_t>(rounds);
        std::ranges::transform(task.to, choice + 1, [](Vertex to) { return static_cast<std::uint32_t>(to); });
        std::uint32_t& after_move = *rounds_by_move_.at(sorted_team(task.to), robber);
        if (after_move == 0 || *choice < after_move) after_move = *choice;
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
        budget_.spend(game_.board().order());
        return solved_.robber_to_move(moved, robber) < plies;
    }

    Team choose(const Standing& position, std::size_t rounds_left) {
        const Vertex robber = position.robber;
        const Plies plies = solved_.values->at(position.cops, robber);
        const auto is_known = [&](const LikelyMoves::Move& move) {
            const std::uint32_t* const rounds = rounds_by_move_.find(sorted_team(move.to), robber);
            return rounds != nullptr && *rounds <= rounds_left;
        };
        Team choice;
        const bool found =
            likely_moves_.search(position.cops, robber, [&](std::span<const LikelyMoves::Move> moves) {
                auto move = std::ranges::find_if(moves, is_known);
                if (move == moves.end())
                    move = std::ranges::find_if(
                        moves, [&](const auto& other) { return is_best(other, robber, plies); });
                if (move != moves.end()) choice.assign(move->to.begin(), move->to.end());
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
    LikelyMoves likely_moves_;
    PositionTable<std::uint32_t>
        choices_;  ///< By the position before the cops' move, its rounds and the move,
    PositionTable<std::uint32_t> rounds_by_move_;  ///< and by the one after it, the least such rounds.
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
