// The cops' step over whole blocks of teams: alive[T] &= safe[T'] for every move from T to T'.
//
// The cops move one at a time, highest first (Petr, Portier and Versteegen, arXiv:2112.07449). Moving the
// highest from v leaves a slab: for each team M of the others, the intersection of safe[M + u] over the
// steps u from v. The slab is a table for one cop fewer, and is treated in the same way. Planes never
// mix, so eight blocks, of any tops and planes, share the lanes of a cell and one descent through the slabs.
#pragma once

#include "engine/sweep/barred_steps.hpp"
#include "engine/sweep/tables.hpp"

#include <pursuit/detail/budget.hpp>

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace pursuit::detail {

/// One plane of all teams whose highest cop is on `top`.
struct Block {
    Vertex top = 0;
    std::size_t plane = 0;
    bool finished = false;  ///< Set by the step if no bit is left in it.
};

/// One of the things whose intersection makes a slab: a table with a cop on a vertex, or a clique's slab.
struct SlabSource {
    const Word* table = nullptr;
    const Word* barred = nullptr;  ///< The bits to set in each entry that is read, where steps can be barred.
    std::ptrdiff_t vertex = 0;     ///< Far below zero for a clique.
};

/// One thread's working memory.
struct CopScratch {
    explicit CopScratch(const Layout& layout);
    static double bytes(const Layout& layout);

    /// What is kept after some number of cops have moved.
    struct Level {
        std::size_t slab_cells = 0;
        std::size_t clique_cells = 0;  ///< Of the slab that a clique leaves when the next cop moves.
        Pages slabs{};                 ///< One for each layer.
        Pages clique_slabs{};
    };
    std::vector<Level> levels;  ///< By the number of cops moved.
    std::size_t staging_words;  ///< For each lane.
    Pages staging;              ///< A run of words for each lane, on its way into cells or out of them.
    Pages results;
    std::vector<SlabSource> sources;
    std::vector<std::ptrdiff_t> starts;  ///< For each cop and source, where a fold is reading.
    std::vector<Cell> barred;            ///< By step. Each lane has the word of its block's plane.
    std::array<std::optional<std::size_t>, cell_lanes> barred_planes{};

    static constexpr std::size_t chunk_words = 2048;
    static constexpr std::size_t batch_cells = 512;
};

struct CopStep {
    const Layout& layout;
    const BarredSteps& barred;
    SweepTables& tables;
    const Budget& budget;
    Word* clique_slabs;  ///< For the highest cop, of the one plane that the blocks are then in.
    LossCount* tally;    ///< Or none.
};

/// Steps up to `cell_lanes` blocks. Threads may step different blocks at once. Needs two cops or more.
void move_cops(const CopStep& step, std::span<Block> blocks, CopScratch& scratch);

/// Fills `step.clique_slabs` for the teams whose highest cop lies in [low, high). All cliques read the same
/// entries for these, so a narrow range stays in the cache.
void fill_clique_slabs(const CopStep& step, std::size_t plane, Vertex low, Vertex high, CopScratch& scratch);

/// alive &= results, for the teams of one plane from `first` on, with the marks and the tally that go with
/// it.
void keep_alive(SweepTables& tables, LossCount* tally, std::size_t plane, Rank first,
                std::span<const Word> results);

}  // namespace pursuit::detail
