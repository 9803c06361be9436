// The vector operations of the two kernels. Highway includes this file once for each instruction set.
#if defined(PURSUIT_VECTORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef PURSUIT_VECTORS_INL
#undef PURSUIT_VECTORS_INL
#else
#define PURSUIT_VECTORS_INL
#endif

#include "engine/sweep/bit_table.hpp"
#include "engine/sweep/quads.hpp"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pursuit::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Word, cell_lanes>;
using Vector = hn::Vec<Tag>;
inline constexpr std::size_t vector_lanes = hn::MaxLanes(Tag{});

/// For plain runs of words, where two cells can go together.
using WideTag = hn::CappedTag<Word, 2 * cell_lanes>;
using WideVector = hn::Vec<WideTag>;
inline constexpr std::size_t wide_lanes = hn::MaxLanes(WideTag{});

HWY_INLINE Vector load(const Word* words) {
    return hn::LoadU(Tag{}, words);
}
HWY_INLINE void store(Vector vector, Word* words) {
    hn::StoreU(vector, Tag{}, words);
}
HWY_INLINE WideVector load_wide(const Word* words) {
    return hn::LoadU(WideTag{}, words);
}
HWY_INLINE void store_wide(WideVector vector, Word* words) {
    hn::StoreU(vector, WideTag{}, words);
}
HWY_INLINE Vector splat(Word word) {
    return hn::Set(Tag{}, word);
}
template <class Words> HWY_INLINE bool any_bit(Words vector) {
    const hn::DFromV<Words> lanes;
    return !hn::AllTrue(lanes, hn::Eq(vector, hn::Zero(lanes)));
}

/// A hint, which may point past the end of a table.
HWY_INLINE void prefetch_line(const Word* words, std::size_t offset) {
    const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(words) + offset * sizeof(Word);
    __builtin_prefetch(reinterpret_cast<const void*>(address), 0, 2);  // NOLINT(performance-no-int-to-ptr)
}
HWY_INLINE void prefetch(const Word* words, std::size_t count, std::size_t offset = 0) {
    for (std::size_t at = 0; at < count; at += 64 / sizeof(Word)) prefetch_line(words, offset + at);
}

/// Counts the bits of many vectors. Carry-save adders leave one population count for every four.
class BitCounter {
public:
    HWY_INLINE BitCounter()
        : ones_(hn::Zero(WideTag{})), twos_(hn::Zero(WideTag{})), fours_(hn::Zero(WideTag{})) {}

    HWY_INLINE void add(const WideVector (&four)[4]) {
        const WideVector first = carry(ones_, four[0], four[1]);
        const WideVector second = carry(ones_, four[2], four[3]);
        fours_ = hn::Add(fours_, hn::PopulationCount(carry(twos_, first, second)));
    }

    HWY_INLINE Word total() const {
        const WideVector pairs = hn::Add(hn::ShiftLeft<1>(fours_), hn::PopulationCount(twos_));
        return hn::GetLane(
            hn::SumOfLanes(WideTag{}, hn::Add(hn::ShiftLeft<1>(pairs), hn::PopulationCount(ones_))));
    }

private:
    HWY_INLINE static WideVector carry(WideVector& sum, WideVector one, WideVector other) {
        const WideVector odd = hn::Xor(one, other);
        const WideVector carried = hn::Or(hn::And(one, other), hn::And(odd, sum));
        sum = hn::Xor(sum, odd);
        return carried;
    }

    WideVector ones_;
    WideVector twos_;
    WideVector fours_;
};

struct Both {
    HWY_INLINE static Vector of(Vector one, Vector other) { return hn::And(one, other); }
};
struct Either {
    HWY_INLINE static Vector of(Vector one, Vector other) { return hn::Or(one, other); }
};

template <class Join> HWY_INLINE Vector joined(const Quad& quad, const Word* cells) {
    return Join::of(Join::of(load(cells + quad[0]), load(cells + quad[1])),
                    Join::of(load(cells + quad[2]), load(cells + quad[3])));
}

template <class Join, std::size_t extra>
HWY_INLINE void combine_heads(const QuadLists& lists, std::size_t first, std::size_t end, const Word* cells,
                              Word* result) {
    const std::uint32_t* extras = lists.extras.data() + first * extra;
    for (const Quad& head : std::span(lists.heads).subspan(first, end - first)) {
        for (std::size_t lane = 0; lane < cell_lanes; lane += vector_lanes, result += vector_lanes) {
            Vector all = joined<Join>(head, cells + lane);
            for (const std::size_t offset : std::span(extras, extra))
                all = Join::of(all, load(cells + lane + offset));
            store(all, result);
        }
        extras += extra;
    }
}

/// Writes, for each list in [first, end), the intersection or the union of its cells.
template <class Join>
void combine(const QuadLists& lists, std::size_t first, std::size_t end, const Word* cells, Word* results) {
    if (first == end) return;
    if (lists.head_extra == 0) combine_heads<Join, 0>(lists, first, end, cells, results);
    else if (lists.head_extra == 1) combine_heads<Join, 1>(lists, first, end, cells, results);
    else combine_heads<Join, 4>(lists, first, end, cells, results);

    const QuadLists::Mark mark = lists.marks[first];
    const Quad* quads = lists.tail_quads.data() + mark.quad;
    for (const auto [list, count] :
         std::span(lists.tails).subspan(mark.tail, lists.marks[end].tail - mark.tail)) {
        Word* const result = results + (list - first) * cell_lanes;
        for (std::size_t lane = 0; lane < cell_lanes; lane += vector_lanes) {
            Vector all = Join::of(load(result + lane), joined<Join>(*quads, cells + lane));
            for (std::size_t next = 1; next < count; ++next)
                all = Join::of(all, joined<Join>(quads[next], cells + lane));
            store(all, result + lane);
        }
        quads += count;
    }
}

}  // namespace pursuit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
