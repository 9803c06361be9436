#include "engine/sweep/cop_step.hpp"

#include "base/dispatch.hpp"

#include <array>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/sweep/cop_step.cpp"
#include <hwy/foreach_target.h>

#include "engine/sweep/merge-inl.hpp"
#include "engine/sweep/slab_fold-inl.hpp"
#include "engine/sweep/transposes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pursuit::detail::HWY_NAMESPACE {
namespace {

/// The descent for one group of blocks. It meets the teams of the lower cops in the order of their
/// ranks, so its results are one stream, of which each block takes as much as it has teams.
class Descent {
public:
    Descent(const CopStep& step, std::span<Block> blocks, CopScratch& scratch)
        : step_(step), layout_(step.layout), teams_(layout_.teams), steps_(layout_.steps), blocks_(blocks),
          scratch_(scratch), barring_(step.barred.any()) {
        assert(layout_.cops > 1 && !blocks.empty() && blocks.size() <= cell_lanes);
    }

    void run() {
        const Vertex top = std::ranges::max(blocks_, {}, &Block::top).top;
        for (Block& block : blocks_) block.finished = true;
        if (barring_) gather_barred();
        for (std::size_t layer = 0; layer < layout_.layers[1].size(); ++layer) move_highest_cop(layer, top);
        move_next_cop(1, top);
        flush();
    }

private:
    Word* slab(std::size_t moved, std::size_t layer) const {
        const CopScratch::Level& level = scratch_.levels[moved];
        return level.slabs.as<Cell>()[layer * level.slab_cells].lanes;
    }

    /// A slab is read only where the later cops can be, and they start on `cop` or below it.
    Vertex end_of(const MoveLayer& layer, Vertex cop) const {
        return (layer.later_cops_stay ? cop : layout_.reach[cop]) + 1;
    }

    void gather_barred() {
        for (std::size_t lane = 0; lane < blocks_.size(); ++lane) {
            const std::size_t plane = blocks_[lane].plane;
            if (std::exchange(scratch_.barred_planes[lane], plane) == plane) continue;
            for (Cell* cell = scratch_.barred.data(); const Word word : step_.barred.plane(plane))
                cell++->lanes[lane] = word;
        }
    }

    /// Reads the planes a chunk at a time, and turns the chunks of all blocks into cells.
    void move_highest_cop(std::size_t layer, Vertex top) {
        const MoveLayer& moves = layout_.layers[1][layer];
        const std::size_t others = layout_.cops - 1;
        const std::size_t stride = scratch_.staging_words;
        Word* const staging = scratch_.staging.as<Word>();
        for_each_chunk(teams_, others, end_of(moves, top), CopScratch::chunk_words,
                       [&](Vertex low, Vertex high) HWY_ATTR {
                           const Rank first = teams_.count(others, low);
                           const Rank count = teams_.count(others, high) - first;
                           for (std::size_t lane = 0; lane < blocks_.size(); ++lane) {
                               const Block& block = blocks_[lane];
                               const Vertex end = std::clamp(end_of(moves, block.top), low, high);
                               step_.budget.spend(count * steps_.direct[block.top].size() / 64 + 1);
                               if (barring_)
                                   fold_plane<true>(moves, block, low, end, staging + lane * stride);
                               else fold_plane<false>(moves, block, low, end, staging + lane * stride);
                           }
                           interleave(staging, stride, slab(1, layer) + first * cell_lanes, count);
                       });
    }

    template <bool barring>
    void fold_plane(const MoveLayer& moves, const Block& block, Vertex low, Vertex high, Word* words) {
        const std::size_t others = layout_.cops - 1;
        SlabFold<1, barring> fold(teams_, scratch_);
        for (std::size_t step = steps_below(steps_.direct, block.top);
             const Vertex to : steps_.direct[block.top]) {
            if (moves.source(block.top, to))
                fold.add_step(step_.tables.safe.words(block.plane, 0), to,
                              barring ? &step_.barred.plane(block.plane)[step] : nullptr);
            ++step;
        }
        for (const std::size_t clique : steps_.cliques_of[block.top])
            fold.add_clique(step_.clique_slabs + clique * teams_.count(others, layout_.order));
        fold.write(others, low, high, words);
    }

    static void interleave(const Word* rows, std::size_t stride, Word* cells, std::size_t count) {
        for (std::size_t at = 0; at < count; at += 4)
            for (std::size_t lane = 0; lane < cell_lanes; lane += strip_rows)
                transpose_strip(rows + lane * stride + at, stride, cells + at * cell_lanes + lane,
                                cell_lanes);
    }

    /// Moves the next cop from every vertex up to `top`, where the one before it started.
    void move_next_cop(std::size_t moved, Vertex top) {
        if (moved + 1 == layout_.cops) return move_last_cop(top);
        fold_cliques(moved, top);
        for (Vertex cop = 0; cop <= top; ++cop) {
            for (std::size_t layer = 0; layer < layout_.layers[moved + 1].size(); ++layer)
                if (barring_) fold_slabs<true>(moved, layer, cop);
                else fold_slabs<false>(moved, layer, cop);
            move_next_cop(moved + 1, cop);
        }
    }

    Word* clique_slab(std::size_t moved, std::size_t clique) const {
        const CopScratch::Level& level = scratch_.levels[moved];
        return level.clique_slabs.as<Cell>()[clique * level.clique_cells].lanes;
    }

    void fold_cliques(std::size_t moved, Vertex top) {
        for (std::size_t clique = 0; clique < steps_.cliques.order(); ++clique) {
            if (steps_.cliques[clique].front() > top) continue;
            SlabFold<cell_lanes, false> fold(teams_, scratch_);
            for (const Vertex member : steps_.cliques[clique]) fold.add_step(slab(moved, 0), member);
            write_slab(fold, moved, layout_.reach[top] + 1, steps_.cliques[clique].size(),
                       clique_slab(moved, clique));
        }
    }

    template <bool barring> void fold_slabs(std::size_t moved, std::size_t layer, Vertex cop) {
        const MoveLayer& moves = layout_.layers[moved + 1][layer];
        SlabFold<cell_lanes, barring> fold(teams_, scratch_);
        for (std::size_t step = steps_below(steps_.direct, cop); const Vertex to : steps_.direct[cop]) {
            if (const auto source = moves.source(cop, to))
                fold.add_step(slab(moved, *source), to, barring ? scratch_.barred[step].lanes : nullptr);
            ++step;
        }
        for (const std::size_t clique : steps_.cliques_of[cop]) fold.add_clique(clique_slab(moved, clique));
        write_slab(fold, moved, end_of(moves, cop), steps_.direct[cop].size(), slab(moved + 1, layer));
    }

    /// A slab can take a second, so a large one is written in parts.
    template <class Fold>
    HWY_INLINE void write_slab(const Fold& fold, std::size_t moved, Vertex end, std::size_t steps,
                               Word* cells) {
        constexpr std::size_t part_cells = 1 << 20;
        const std::size_t others = layout_.cops - moved - 1;
        for_each_chunk(teams_, others, end, part_cells, [&](Vertex low, Vertex high) HWY_ATTR {
            const Rank first = teams_.count(others, low);
            if (others > 1) step_.budget.spend((teams_.count(others, high) - first) * steps / 8 + 1);
            fold.write(others, low, high, cells + first * cell_lanes);
        });
    }

    void move_last_cop(Vertex top) {
        for (const Block& block : blocks_) {
            const Rank first = layout_.first_team(block.top) + merged_ + waiting_;
            if (first + top < layout_.first_team(block.top + 1))
                prefetch(step_.tables.alive.words(block.plane, first), top + 1);
        }
        Word* const cells = slab(layout_.cops - 1, 0);
        Word* const results = scratch_.results.as<Cell>()[waiting_].lanes;
        if (barring_) {
            combine_unbarred(top, cells, results);
        } else {
            const auto& [cliques, moves] = layout_.last_cop_quads;
            combine<Both>(cliques, 0, cliques.heads.size(), cells, cells + layout_.order * cell_lanes);
            combine<Both>(moves, 0, top + 1, cells, results);
        }
        waiting_ += top + 1;
        if (waiting_ >= CopScratch::batch_cells) flush();
    }

    void combine_unbarred(Vertex top, const Word* cells, Word* results) const {
        assert(layout_.layers[layout_.cops - 1].size() == 1);
        for (std::size_t lane = 0; lane < cell_lanes; lane += vector_lanes) {
            const Cell* barred = scratch_.barred.data();
            for (Vertex cop = 0; cop <= top; ++cop) {
                Vector all = splat(~Word{0});
                for (const Vertex to : steps_.direct[cop])
                    all = hn::And(all,
                                  hn::Or(load(cells + to * cell_lanes + lane), load(barred++->lanes + lane)));
                store(all, results + cop * cell_lanes + lane);
            }
        }
    }

    /// Turns the waiting cells back into runs of words, and merges each into its block.
    void flush() {
        step_.budget.check();
        const std::size_t stride = scratch_.staging_words;
        Word* const staging = scratch_.staging.as<Word>();
        const Word* const results = scratch_.results.as<Word>();
        for (std::size_t at = 0; at < waiting_; at += strip_rows)
            for (std::size_t lane = 0; lane < cell_lanes; lane += 4)
                transpose_strip(results + at * cell_lanes + lane, cell_lanes, staging + lane * stride + at,
                                stride);
        for (std::size_t lane = 0; lane < blocks_.size(); ++lane) {
            Block& block = blocks_[lane];
            const Rank first = layout_.first_team(block.top) + merged_;
            const Rank end = std::min(first + waiting_, layout_.first_team(block.top + 1));
            if (first < end &&
                merge(step_.tables, step_.tally, block.plane, first, staging + lane * stride, end - first))
                block.finished = false;
        }
        merged_ += std::exchange(waiting_, 0);
    }

    const CopStep& step_;
    const Layout& layout_;
    const Teams& teams_;
    const FactoredSteps& steps_;
    std::span<Block> blocks_;
    CopScratch& scratch_;
    bool barring_;
    std::size_t waiting_ = 0;  ///< Results that are not yet merged.
    Rank merged_ = 0;
};

void move_cops_kernel(const CopStep& step, std::span<Block> blocks, CopScratch& scratch) {
    Descent(step, blocks, scratch).run();
}

// A fold overruns its range, which may be another thread's, so it writes to the scratch first.
void fill_clique_slabs_kernel(const CopStep& step, std::size_t plane, Vertex low, Vertex high,
                              CopScratch& scratch) {
    const Layout& layout = step.layout;
    const std::size_t others = layout.cops - 1;
    const Rank first = layout.teams.count(others, low);
    const Rank count = layout.teams.count(others, high) - first;
    assert(count + overrun_words <= scratch.staging_words);
    for (std::size_t clique = 0; clique < layout.steps.cliques.order(); ++clique) {
        step.budget.spend(count * layout.steps.cliques[clique].size() / 64 + 1);
        SlabFold<1, false> fold(layout.teams, scratch);
        for (const Vertex member : layout.steps.cliques[clique])
            fold.add_step(step.tables.safe.words(plane, 0), member);
        fold.write(others, low, high, scratch.staging.as<Word>());
        std::copy_n(scratch.staging.as<Word>(), count,
                    step.clique_slabs + clique * layout.teams.count(others, layout.order) + first);
    }
}

void keep_alive_kernel(SweepTables& tables, LossCount* tally, std::size_t plane, Rank first,
                       std::span<const Word> results) {
    merge(tables, tally, plane, first, results.data(), results.size());
}

}  // namespace
}  // namespace pursuit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pursuit::detail {

void move_cops(const CopStep& step, std::span<Block> blocks, CopScratch& scratch) {
    PURSUIT_DISPATCH(move_cops_kernel)(step, blocks, scratch);
}

void fill_clique_slabs(const CopStep& step, std::size_t plane, Vertex low, Vertex high, CopScratch& scratch) {
    PURSUIT_DISPATCH(fill_clique_slabs_kernel)(step, plane, low, high, scratch);
}

void keep_alive(SweepTables& tables, LossCount* tally, std::size_t plane, Rank first,
                std::span<const Word> results) {
    PURSUIT_DISPATCH(keep_alive_kernel)(tables, tally, plane, first, results);
}

}  // namespace pursuit::detail
#endif
