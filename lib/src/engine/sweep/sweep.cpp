// An attacking robber can leave a team of any smaller size, so his game has a sweep for each. They go
// through the rounds together, and his step in each reads the next. Every other game has one sweep.
#include "engine/sweep/sweep.hpp"

#include "engine/sweep/team_sweep.hpp"

#include <deque>

namespace pursuit::detail {
namespace {

/// What is asked of a smaller team: every round in two tables, and the values if the full team's are kept.
Request for_smaller_team(const Request& request, std::size_t cops) {
    return {.cops = cops,
            .goal = request.goal == Goal::table ? Goal::table : Goal::capture_time,
            .until_won = request.until_won,
            .rules = request.rules};
}

class Sweep final : public RoundSolver {
public:
    Sweep(const Board& board, const Request& request, const Budget& budget, SweepPaths* paths) {
        if (paths == nullptr) paths = &unread_paths_;
        const Renumbered game(board, request.rules, request.cops, budget);
        // The full team comes last, so that it fits its threads into what the others have left.
        for (std::size_t cops = 1; cops < request.cops && game.variant->robber_removes_cops(); ++cops) {
            budget.check();
            sizes_.emplace_front(game, for_smaller_team(request, cops), budget, *paths);
        }
        sizes_.emplace_front(game, request, budget, *paths);
    }

    Captures start(Side first) override {
        std::uint64_t captured = 0;
        for (std::size_t lost = sizes_.size(); lost-- > 0;) captured = sizes_[lost].start(first);
        return {captured, captured};
    }

    Captures play_round(Plies plies) override {
        Captures captures;
        for (std::size_t lost = sizes_.size(); lost-- > 0;)
            captures.cops_first = sizes_[lost].move_cops(plies);
        for (std::size_t lost = 0; lost < sizes_.size(); ++lost) {
            const std::uint64_t won =
                sizes_[lost].move_robber(lost + 1 < sizes_.size() ? &sizes_[lost + 1] : nullptr);
            if (lost == 0) captures.robber_first = won;
            else if (won > 0) captures.smaller_teams = true;
        }
        return captures;
    }

    bool has_winner() const override { return sizes_.front().has_winner(); }

    Team first_winner() override { return sizes_.front().first_winner(); }

    std::shared_ptr<const ValueTable> table() const override {
        std::vector<SweepTable::Part> parts;
        parts.reserve(sizes_.size());
        for (const TeamSweep& sweep : sizes_) parts.push_back(sweep.table());
        return std::make_shared<SweepTable>(sizes_.front().layout(), std::move(parts));
    }

private:
    SweepPaths unread_paths_;
    std::deque<TeamSweep> sizes_;  ///< By the number of cops lost.
};

}  // namespace

std::unique_ptr<RoundSolver> make_sweep(const Board& board, const Request& request, const Budget& budget,
                                        SweepPaths* paths) {
    assert(board.order() > 0 && request.cops > 0);
    double bytes = sweep_table_bytes(board.order(), request, may_sweep_in_place(request, budget));
    for (std::size_t cops = 1; cops < request.cops && request.rules.attacking; ++cops)
        bytes += sweep_table_bytes(board.order(), for_smaller_team(request, cops), false);
    budget.require(bytes, request.cops, board.order());
    return std::make_unique<Sweep>(board, request, budget, paths);
}

}  // namespace pursuit::detail
