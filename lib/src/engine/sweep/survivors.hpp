// The cops' step for the last rounds of a game that they win, when few positions are left. Each word of
// `alive` that has a bit tries the moves of its team. Little is still safe, so the first few mostly clear it.
#pragma once

#include "engine/sweep/tables.hpp"
#include "engine/sweep/team_moves.hpp"

namespace pursuit::detail {

/// One thread's part of the step. Threads may step different tiles at once.
class alignas(64) SurvivorStep {
public:
    /// A word that stays alive costs every move of its team, so this gives up after trying `most_steps`.
    SurvivorStep(const Layout& layout, SweepTables& tables, LossCount& tally, std::uint64_t most_steps,
                 const Budget& budget);

    void run(std::size_t tile);

    /// Whether tiles were left unfinished. The bits that were cleared are right in any case.
    bool gave_up() const { return moves_.steps_tried() >= most_steps_; }

private:
    void try_moves(Rank team, std::uint32_t plane, Word& alive);

    SweepTables& tables_;
    LossCount& tally_;
    TeamMoves moves_;
    std::uint64_t most_steps_;
};

}  // namespace pursuit::detail
