#include "engine/sweep/robber_step.hpp"

#include "base/dispatch.hpp"

#include <pursuit/version.hpp>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/sweep/robber_step.cpp"
#include <hwy/foreach_target.h>

#include "engine/sweep/transposes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pursuit::detail::HWY_NAMESPACE {
namespace {

using Buffer = RobberScratch::Buffer;

HWY_INLINE Vector unite(const Word* slices, Relation::List vertices) {
    Vector cell = splat(0);
    for (const std::size_t vertex : vertices) cell = hn::Or(cell, load(slices + vertex * cell_lanes));
    return cell;
}

HWY_INLINE bool any_in_tile(const Word* words) {
    for (std::size_t at = 0; at < tile_teams; at += vector_lanes)
        if (any_bit(load(words + at))) return true;
    return false;
}

class TileStep {
public:
    TileStep(const Layout& layout, SweepTables& tables, const BitTable& room, std::size_t tile,
             RobberScratch& scratch, const Budget& budget)
        : layout_(layout), steps_(layout.variant->robber_steps), tables_(tables), room_(room), tile_(tile),
          scratch_(scratch), budget_(budget) {}

    void run() {
        std::ranges::fill(scratch_.sliced, 0);
        const bool fast = layout_.rules().robber_speed > 1;
        bool first_plane = true;
        for (std::size_t plane = 0; plane < layout_.planes; ++plane) {
            const auto changed = [&](std::size_t feed) { return tables_.alive_changes.marked(feed, tile_); };
            if (std::ranges::none_of(layout_.feeds[plane], changed) ||
                !any_in_tile(tables_.safe.tile(plane, tile_)))
                continue;
            for (const std::size_t feed : layout_.feeds[plane])
                if (std::exchange(scratch_.sliced[feed], 1) == 0)
                    slice(room_.tile(feed, tile_), scratch_.buffer(Buffer::slices, feed));
            Word* const outcome = scratch_.buffer(Buffer::outcome, fast ? plane : 0);
            if (!fast) take_one_step(plane, outcome, first_plane);
            else if (first_plane) run_far();
            first_plane = false;
            keep_only(plane, outcome);
        }
    }

private:
    HWY_INLINE void take_one_step(std::size_t plane, Word* outcome, bool first_plane) const {
        const auto& [cliques, moves] = layout_.robber_quads;
        Word* const slices = scratch_.buffer(Buffer::slices);
        if (first_plane)
            combine<Either>(cliques, 0, cliques.heads.size(), slices, slices + layout_.order * cell_lanes);
        combine<Either>(moves, plane * word_bits, std::min((plane + 1) * word_bits, layout_.order), slices,
                        outcome);
    }

    /// Fills all planes of the outcome, for a robber with speed.
    void run_far() {
        scratch_.spare.slide_to(tile_);
        layout_.fill_free(scratch_.spare, tile_);
        for (std::size_t plane = 0; plane < layout_.planes; ++plane)
            slice(scratch_.spare.tile(plane, tile_), scratch_.buffer(Buffer::open, plane));
        Word* const outcome = scratch_.buffer(Buffer::outcome);
        const auto all = [](Vertex /*vertex*/) { return true; };
        if (!layout_.rules().robber_must_move) return select(outcome, spread_from(all), all);

        // He must end on another vertex, which differs from his own in some bit of its number.
        select(outcome, scratch_.buffer(Buffer::slices),
               [&](Vertex vertex) { return steps_.contains(vertex, vertex); });
        for (std::size_t bit = 1; bit < layout_.order; bit *= 2)
            for (const std::size_t side : {std::size_t{0}, bit}) {
                const Word* const reached =
                    spread_from([&](Vertex vertex) { return (vertex & bit) == side; });
                for (std::size_t at = 0; at < layout_.order * cell_lanes; at += vector_lanes)
                    if ((at / cell_lanes & bit) != side)
                        store(hn::Or(load(outcome + at), load(reached + at)), outcome + at);
            }
    }

    /// Copies the slices of the chosen vertices, and empties the others.
    template <class Chosen> void select(Word* to, const Word* from, Chosen chosen) const {
        for (std::size_t at = 0; at < layout_.order * cell_lanes; at += vector_lanes)
            store(chosen(at / cell_lanes) ? load(from + at) : splat(0), to + at);
    }

    /// From where the robber can run, through open vertices, to one of the chosen on which he is alive.
    template <class Chosen> const Word* spread_from(Chosen chosen) const {
        const std::size_t order = layout_.order;
        const std::size_t speed = layout_.rules().robber_speed;
        const Word* const open = scratch_.buffer(Buffer::open);
        Word* reached = scratch_.buffer(Buffer::reached);
        // Where the length of a run does not matter, it may spread in place, and from both ends in turn.
        Word* wider = speed >= order ? reached : scratch_.buffer(Buffer::wider);
        select(reached, scratch_.buffer(Buffer::slices), chosen);
        for (std::size_t edges = 0; edges < speed; ++edges) {
            budget_.spend(steps_.size());
            Vector gained = splat(0);
            for (std::size_t turn = 0; turn < order; ++turn) {
                const Vertex vertex = edges % 2 == 0 ? turn : order - 1 - turn;
                for (std::size_t lane = 0, at = vertex * cell_lanes; lane < cell_lanes;
                     lane += vector_lanes) {
                    const Vector before = load(reached + at + lane);
                    const Vector gain = hn::AndNot(
                        before, hn::And(load(open + at + lane), unite(reached + lane, steps_[vertex])));
                    store(hn::Or(before, gain), wider + at + lane);
                    gained = hn::Or(gained, gain);
                }
            }
            std::swap(reached, wider);
            if (!any_bit(gained)) break;
        }
        return reached;
    }

    /// safe &= the sliced outcome, which is left holding the bits lost.
    HWY_INLINE void keep_only(std::size_t plane, Word* outcome) {
        Word* const safe = tables_.safe.tile(plane, tile_);
        const Word* const alive = tables_.alive.tile(plane, tile_);
        BitCounter counter;
        unslice(outcome, [&](WideVector(&rows)[4], std::size_t at) HWY_ATTR {
            // The next tile is fetched a few lines at a time: a burst would wait for its own misses.
            prefetch(safe, 4 * wide_lanes, tile_teams + 4 * at);
            prefetch(alive, 4 * wide_lanes, tile_teams + 4 * at);
            for (const std::size_t row : {0, 1, 2, 3}) {
                const WideVector before = load_wide(safe + row * octet_words + at);
                store_wide(hn::And(before, rows[row]), safe + row * octet_words + at);
                rows[row] = hn::AndNot(rows[row], before);
                store_wide(rows[row], outcome + row * octet_words + at);
            }
            counter.add(rows);
        });
        const Word count = counter.total();
        if (count == 0) return;
        scratch_.lost += count;
        tables_.safe_changes.mark(plane, tile_);
        if (scratch_.changes.size() > tables_.safe_changes.capacity()) return;
        for (std::size_t first = 0; first < tile_teams; first += vector_lanes) {
            if (!any_bit(load(outcome + first))) continue;
            for (std::size_t at = first; at < first + vector_lanes; ++at)
                if (outcome[at] != 0)
                    scratch_.changes.push_back(
                        {tile_ * tile_teams + at, static_cast<std::uint32_t>(plane), outcome[at]});
        }
    }

    const Layout& layout_;
    const Relation& steps_;
    SweepTables& tables_;
    const BitTable& room_;
    std::size_t tile_;
    RobberScratch& scratch_;
    const Budget& budget_;
};

void move_robber_kernel(const Layout& layout, SweepTables& tables, const BitTable& room, std::size_t tile,
                        RobberScratch& scratch, const Budget& budget) {
    TileStep(layout, tables, room, tile, scratch, budget).run();
}

bool has_empty_row_kernel(const Layout& layout, const BitTable& table, std::size_t tile) {
    const std::size_t teams = layout.teams_in(tile);
    std::size_t plane = 0;  // one that served the last teams is likely to serve the next
    for (std::size_t at = 0; at < teams; at += vector_lanes) {
        Vector row = hn::IfThenZeroElse(hn::FirstN(Tag{}, std::min(vector_lanes, teams - at)), splat(1));
        for (std::size_t untried = layout.planes;; plane = plane + 1 < layout.planes ? plane + 1 : 0) {
            row = hn::Or(row, load(table.tile(plane, tile) + at));
            if (hn::AllFalse(Tag{}, hn::Eq(row, splat(0)))) break;
            if (--untried == 0) return true;
        }
    }
    return false;
}

std::uint64_t count_bits_kernel(const Layout& layout, const BitTable& table, std::size_t tile) {
    std::uint64_t count = 0;
    for (std::size_t plane = 0; plane < layout.planes; ++plane) {
        Vector counts = splat(0);
        for (std::size_t at = 0; at < tile_teams; at += vector_lanes)
            counts = hn::Add(counts, hn::PopulationCount(load(table.tile(plane, tile) + at)));
        count += hn::GetLane(hn::SumOfLanes(Tag{}, counts));
    }
    return count;
}

const char* instruction_set_kernel() {
    return hwy::TargetName(HWY_TARGET);
}

}  // namespace
}  // namespace pursuit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pursuit::detail {

static std::size_t buffer_bytes(const Layout& layout) {
    return (RobberScratch::buffers * layout.planes * word_bits + layout.robber_quads.cliques.heads.size()) *
           sizeof(Cell);
}

RobberScratch::RobberScratch(const Layout& layout)
    : planes(layout.planes), memory(buffer_bytes(layout)), spare(planes, 1), sliced(planes) {}

double RobberScratch::bytes(const Layout& layout) {
    return static_cast<double>(buffer_bytes(layout) + layout.planes * word_bits * sizeof(Cell));
}

bool has_empty_row(const Layout& layout, const BitTable& table, std::size_t tile) {
    return PURSUIT_DISPATCH(has_empty_row_kernel)(layout, table, tile);
}

std::uint64_t count_bits(const Layout& layout, const BitTable& table, std::size_t tile) {
    return PURSUIT_DISPATCH(count_bits_kernel)(layout, table, tile);
}

void move_robber(const Layout& layout, SweepTables& tables, const BitTable& room, std::size_t tile,
                 RobberScratch& scratch, const Budget& budget) {
    PURSUIT_DISPATCH(move_robber_kernel)(layout, tables, room, tile, scratch, budget);
}

}  // namespace pursuit::detail

std::string_view pursuit::instruction_set() {
    using namespace detail;
    return PURSUIT_DISPATCH(instruction_set_kernel)();
}
#endif
