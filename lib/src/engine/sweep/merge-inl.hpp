// The end of the cops' step: its results go into `alive`, and what that loses is marked and tallied.
// Highway includes this file once for each instruction set.
#if defined(PURSUIT_MERGE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef PURSUIT_MERGE_INL
#undef PURSUIT_MERGE_INL
#else
#define PURSUIT_MERGE_INL
#endif

#include "engine/sweep/tables.hpp"
#include "engine/sweep/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pursuit::detail::HWY_NAMESPACE {

/// Tallies the bits of `alive` that are not in `results`. Without values to record, they are only counted.
inline void tally_losses(LossCount& tally, std::size_t plane, Rank first, const Word* alive,
                         const Word* results, std::size_t count) {
    const auto add_each = [&](std::size_t low, std::size_t high) {
        for (std::size_t at = low; at < high; ++at)
            tally.add({first + at, static_cast<std::uint32_t>(plane), alive[at] & ~results[at]});
    };
    WideVector counts = hn::Zero(WideTag{});
    std::size_t at = 0;
    for (; at + wide_lanes <= count; at += wide_lanes) {
        const WideVector lost = hn::AndNot(load_wide(results + at), load_wide(alive + at));
        if (tally.values == nullptr) counts = hn::Add(counts, hn::PopulationCount(lost));
        else if (any_bit(lost)) add_each(at, at + wide_lanes);
    }
    tally.count += hn::GetLane(hn::SumOfLanes(WideTag{}, counts));
    add_each(at, count);
}

/// Whether a bit was lost, and whether one is left.
struct Merged {
    bool changed;
    bool left;
};

HWY_INLINE Merged merge_words(Word* alive, const Word* results, std::size_t count) {
    if (count < wide_lanes) {
        Word lost = 0;
        Word left = 0;
        for (std::size_t at = 0; at < count; ++at) {
            lost |= alive[at] & ~results[at];
            left |= alive[at] &= results[at];
        }
        return {lost != 0, left != 0};
    }
    WideVector lost = hn::Zero(WideTag{});
    WideVector left = hn::Zero(WideTag{});
    const auto merged = [&](std::size_t at) HWY_ATTR {
        const auto before = load_wide(alive + at);
        const auto after = hn::And(before, load_wide(results + at));
        lost = hn::Or(lost, hn::Xor(before, after));
        left = hn::Or(left, after);
        return after;
    };
    // The last vector may overlap the one before it, and a load from a pending store would stall.
    const std::size_t last = count - wide_lanes;
    const auto ending = merged(last);
    for (std::size_t at = 0; at < last; at += wide_lanes) store_wide(merged(at), alive + at);
    store_wide(ending, alive + last);
    return {any_bit(lost), any_bit(left)};
}

/// alive &= results, from the team `first` on. Returns whether a bit is left there.
inline bool merge(SweepTables& tables, LossCount* tally, std::size_t plane, Rank first, const Word* results,
                  std::size_t count) {
    Word* const alive = tables.alive.words(plane, first);
    if (tally != nullptr) tally_losses(*tally, plane, first, alive, results, count);
    bool left = false;
    for (std::size_t done = 0, part = 0; done < count; done += part) {
        part = std::min(count - done, tile_teams - (first + done) % tile_teams);
        const Merged merged = merge_words(alive + done, results + done, part);
        if (merged.changed) tables.alive_changes.mark(plane, (first + done) / tile_teams);
        left = left || merged.left;
    }
    return left;
}

}  // namespace pursuit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
