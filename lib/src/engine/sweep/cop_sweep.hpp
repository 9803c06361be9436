// The cops' step over a whole table: finds the blocks that can still change, and hands them to the threads.
#pragma once

#include "engine/sweep/cop_step.hpp"

#include <span>
#include <vector>

namespace pursuit::detail {

class CopSweep {
public:
    /// The first three arguments must outlive this. If the tables hold the robber on some vertices only,
    /// `robbers` gives the one for each bit of a team's row.
    CopSweep(const Layout& layout, SweepTables& tables, const Budget& budget, std::size_t threads,
             std::span<const Vertex> robbers = {});

    /// Forgets which blocks are finished, as it must when bits of `alive` have been set again.
    void reopen();

    /// Steps the teams whose highest cop lies in [low, high). There is a tally for each thread, or none.
    void run(Vertex low, Vertex high, std::span<LossCount> tallies = {});

private:
    std::vector<Block> open_blocks(Vertex low, Vertex high) const;
    CopStep step(std::size_t thread) const;
    void share_cliques(std::size_t plane);
    void move_blocks(std::span<Block> blocks, Vertex low, Vertex high);

    const Layout& layout_;
    SweepTables& tables_;
    const Budget& budget_;
    std::size_t planes_;
    std::size_t threads_;
    bool has_cliques_;
    BarredSteps barred_;
    Pages clique_slabs_;
    std::vector<CopScratch> scratch_;  ///< By thread.
    std::vector<bool> finished_;       ///< By block.
    std::span<LossCount> tallies_;
};

}  // namespace pursuit::detail
