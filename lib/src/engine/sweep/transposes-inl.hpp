// Transposes of words and of bits. Highway includes this file once for each instruction set.
#if defined(PURSUIT_TRANSPOSES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef PURSUIT_TRANSPOSES_INL
#undef PURSUIT_TRANSPOSES_INL
#else
#define PURSUIT_TRANSPOSES_INL
#endif

#include "engine/sweep/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pursuit::detail::HWY_NAMESPACE {

inline constexpr std::size_t strip_rows = std::max<std::size_t>(vector_lanes, 4);

/// Exchanges the high `shift` bits of each group of `2 * shift` in `low` with the low ones in `high`.
template <int shift, class Words> HWY_INLINE void exchange_bits(Words& low, Words& high) {
    const Words lower = hn::Set(hn::DFromV<Words>{}, ~Word{0} / ((Word{1} << shift) + 1));
    const Words raised = hn::ShiftLeft<shift>(high);
    high = hn::Or(hn::And(lower, hn::ShiftRight<shift>(low)), hn::AndNot(lower, high));
    low = hn::Or(hn::And(lower, low), hn::AndNot(lower, raised));
}

#if HWY_TARGET == HWY_SCALAR

HWY_INLINE void transpose_strip(const Word* from, std::size_t from_stride, Word* to, std::size_t to_stride) {
    for (std::size_t row = 0; row < 4; ++row)
        for (std::size_t column = 0; column < 4; ++column)
            to[column * to_stride + row] = from[row * from_stride + column];
}

HWY_INLINE void part_bytes(WideVector (&rows)[4]) {
    exchange_bits<16>(rows[0], rows[2]);
    exchange_bits<16>(rows[1], rows[3]);
    exchange_bits<8>(rows[0], rows[1]);
    exchange_bits<8>(rows[2], rows[3]);
}

HWY_INLINE void join_bytes(WideVector (&rows)[4]) {
    part_bytes(rows);
}

#else

/// Interleaves units of rows 0 and 1, and of 2 and 3, and then units twice as long of the results.
template <class Unit, class Words> HWY_INLINE void zip_twice(Words (&rows)[4]) {
    using Lanes = hn::DFromV<Words>;
    const auto zip = [](auto units, Words& low, Words& high) HWY_ATTR {
        const auto one = hn::BitCast(units, low);
        const auto other = hn::BitCast(units, high);
        low = hn::BitCast(Lanes{}, hn::InterleaveLower(units, one, other));
        high = hn::BitCast(Lanes{}, hn::InterleaveUpper(units, one, other));
    };
    const hn::Repartition<Unit, Lanes> narrow;
    const hn::Repartition<hwy::MakeWide<Unit>, Lanes> wide;
    zip(narrow, rows[0], rows[1]);
    zip(narrow, rows[2], rows[3]);
    zip(wide, rows[0], rows[2]);
    zip(wide, rows[1], rows[3]);
    std::swap(rows[1], rows[2]);
}

/// Four words from each of the places that are `stride` apart, for as many as fill a vector.
template <class Lanes>
HWY_INLINE hn::Vec<Lanes> load_fours(Lanes lanes, const Word* words, std::size_t stride) {
    if constexpr (hn::MaxLanes(Lanes{}) == 4) {
        return hn::LoadU(lanes, words);
    } else {
        const hn::Half<Lanes> half;
        return hn::Combine(lanes, load_fours(half, words + hn::MaxLanes(half) / 4 * stride, stride),
                           load_fours(half, words, stride));
    }
}

/// Copies `strip_rows` rows of 4 words, `from_stride` apart, to their transpose, with rows `to_stride` apart.
HWY_INLINE void transpose_strip(const Word* from, std::size_t from_stride, Word* to, std::size_t to_stride) {
    Vector rows[4];
    for (const std::size_t row : {0, 1, 2, 3})
        rows[row] = load_fours(Tag{}, from + row * from_stride, 4 * from_stride);
    zip_twice<Word>(rows);
    for (const std::size_t row : {0, 1, 2, 3}) store(rows[row], to + row * to_stride);
}

/// Leaves in row b byte b of all the words, in an order that is the same for each b.
HWY_INLINE void part_bytes(WideVector (&rows)[4]) {
    const hn::Repartition<std::uint8_t, WideTag> bytes;
    alignas(16) static constexpr std::uint8_t by_place[]{0, 4, 8,  12, 1, 5, 9,  13,
                                                         2, 6, 10, 14, 3, 7, 11, 15};
    for (WideVector& row : rows)
        row = hn::BitCast(WideTag{},
                          hn::TableLookupBytes(hn::BitCast(bytes, row), hn::LoadDup128(bytes, by_place)));
    zip_twice<Word>(rows);
}

HWY_INLINE void join_bytes(WideVector (&rows)[4]) {
    zip_twice<std::uint8_t>(rows);
}

#endif

inline constexpr std::size_t octet_words = 8 * cell_lanes;

/// In each octet of a tile's cells, and in each byte, bit b of cell c goes to bit c of cell b.
HWY_INLINE void transpose_octets(Word* tile) {
    for (Word* octet = tile; octet < tile + tile_teams; octet += octet_words)
        for (std::size_t lane = 0; lane < cell_lanes; lane += vector_lanes) {
            Vector rows[8];
            for (std::size_t row = 0; row < 8; ++row) rows[row] = load(octet + row * cell_lanes + lane);
            for (const std::size_t row : {0, 1, 2, 3}) exchange_bits<4>(rows[row], rows[row + 4]);
            for (const std::size_t row : {0, 1, 4, 5}) exchange_bits<2>(rows[row], rows[row + 2]);
            for (const std::size_t row : {0, 2, 4, 6}) exchange_bits<1>(rows[row], rows[row + 1]);
            for (std::size_t row = 0; row < 8; ++row) store(rows[row], octet + row * cell_lanes + lane);
        }
}

/// Leaves in cell b bit b of all the words of a tile, in an order that is the same for each b.
HWY_INLINE void slice(const Word* tile, Word* slices) {
    for (std::size_t at = 0; at < octet_words; at += wide_lanes) {
        WideVector rows[4];
        for (const std::size_t row : {0, 1, 2, 3}) rows[row] = load_wide(tile + row * octet_words + at);
        part_bytes(rows);
        for (const std::size_t row : {0, 1, 2, 3}) store_wide(rows[row], slices + row * octet_words + at);
    }
    transpose_octets(slices);
}

/// The inverse, which uses up the slices. `visit(rows, at)` gets the words at `at + row * octet_words`.
template <class Visit> HWY_INLINE void unslice(Word* slices, Visit visit) {
    transpose_octets(slices);
    for (std::size_t at = 0; at < octet_words; at += wide_lanes) {
        WideVector rows[4];
        for (const std::size_t row : {0, 1, 2, 3}) rows[row] = load_wide(slices + row * octet_words + at);
        join_bytes(rows);
        visit(rows, at);
    }
}

}  // namespace pursuit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
