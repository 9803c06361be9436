// The sweep for teams of one size. For each step it chooses the kernel, the list of changes or, for the cops,
// the survivors, and hands the work to the threads. Steps only clear bits, so no result depends on that.
#pragma once

#include "engine/rounds.hpp"
#include "engine/sweep/cop_sweep.hpp"
#include "engine/sweep/plan.hpp"
#include "engine/sweep/robber_step.hpp"
#include "engine/sweep/sweep.hpp"
#include "engine/sweep/sweep_table.hpp"

#include <memory>
#include <vector>

namespace pursuit::detail {

class TeamSweep {
public:
    /// Adds the ways that it takes to `paths`, which must outlive it as the budget must.
    TeamSweep(Renumbered game, const Request& request, const Budget& budget, SweepPaths& paths);

    const Layout& layout() const { return layout_; }
    SweepTable::Part table() const { return {values_, values_ ? BitTable() : tables_.alive, counts_}; }

    /// Goes back to round 0, and returns the number of positions that are captured as they stand.
    std::uint64_t start(Side first);

    /// The first half of a round. Returns the positions won, which are counted only if the request needs it.
    std::uint64_t move_cops(Plies plies);

    /// The second half. An attacking robber needs the sweep of a cop `fewer`, if there is one, between its
    /// own two halves. Returns the positions won.
    std::uint64_t move_robber(const TeamSweep* fewer);

    bool has_winner() const { return has_winner_; }
    Team first_winner();

private:
    template <class Work> void for_tiles(std::size_t first, std::size_t end, Work work);
    void begin_tallies(Plies plies);
    void tally_captured(std::size_t tile, std::size_t thread);
    std::uint64_t tallied() const;
    void seek_winner(const BitTable& room, std::size_t tile);
    void note_winners();
    void count_round();
    void capture_at_once();
    bool survivors_are_cheapest() const;
    bool step_survivors();
    std::uint64_t play_waves(const TeamSweep* fewer);
    bool robber_step_is_sparse() const;
    std::uint64_t push_robber();
    std::uint64_t sweep_robber(std::size_t first, std::size_t end, const TeamSweep* fewer);

    const Budget& budget_;
    SweepPaths& paths_;
    const Layout layout_;
    const SweepPlan plan_;
    SweepTables tables_;
    CopSweep cops_;
    Charge values_charge_;
    std::shared_ptr<ValueStore> values_;  ///< If the goal is a table, it is in one of these two.
    std::shared_ptr<RoundCounts> counts_;
    bool tally_wanted_ = false;
    std::vector<LossCount> tallies_;  ///< By thread, as is the scratch.
    std::vector<RobberScratch> robber_scratch_;
    std::vector<std::uint8_t> winning_tiles_;
    std::uint64_t safe_left_ = 0;      ///< The bits of `safe`.
    std::uint64_t few_survivors_ = 0;  ///< Below this many, `step_survivors` is worth a try.
    bool has_winner_ = false;
    bool opening_ = false;  ///< Whether the next round is one for `capture_at_once`.
};

}  // namespace pursuit::detail
