// Rows of bits, one for each vertex of the robber, that only ever gain: where the cops have won, and which of
// those bits are fresh, that is, not yet passed on.
#pragma once

#include "graph/automorphisms.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace pursuit::detail {

using BitRow = std::span<std::uint64_t>;
using ConstBitRow = std::span<const std::uint64_t>;

constexpr std::size_t row_words(std::size_t order) {
    return (order + 63) / 64;
}

inline void set_bit(BitRow row, Vertex robber) {
    row[robber / 64] |= std::uint64_t{1} << robber % 64;
}

inline bool has_bit(ConstBitRow row, Vertex robber) {
    return (row[robber / 64] >> robber % 64 & 1) != 0;
}

inline bool is_empty(ConstBitRow row) {
    return std::ranges::all_of(row, [](std::uint64_t word) { return word == 0; });
}

inline std::size_t bits_in(ConstBitRow row) {
    std::size_t count = 0;
    for (const std::uint64_t word : row)
        if (word != 0) count += static_cast<std::size_t>(std::popcount(word));
    return count;
}

template <class Visit> void for_each_bit(ConstBitRow row, Visit visit) {
    for (std::size_t word = 0; word < row.size(); ++word)
        for (std::uint64_t bits = row[word]; bits != 0; bits &= bits - 1)
            visit(word * 64 + static_cast<Vertex>(std::countr_zero(bits)));
}

/// Room for one row, on the stack.
class ScratchRow {
public:
    explicit ScratchRow(std::size_t order) : width_(row_words(order)) { clear(); }

    BitRow bits() { return {words_.data(), width_}; }
    void clear() { std::ranges::fill(bits(), 0); }

private:
    std::size_t width_;
    std::array<std::uint64_t, row_words(most_symmetric_vertices)> words_;
};

class WonRows {
public:
    WonRows(std::size_t rows, std::size_t order) : width_(row_words(order)), words_(2 * rows * width_) {}

    static std::size_t bytes_a_row(std::size_t order) { return 2 * row_words(order) * sizeof(std::uint64_t); }

    ConstBitRow won(std::size_t row) const { return {&words_[2 * row * width_], width_}; }
    BitRow fresh(std::size_t row) { return {&words_[(2 * row + 1) * width_], width_}; }

    /// Makes a bit won and fresh, unless it was won before.
    void add(std::size_t row, Vertex robber) {
        if (has_bit(won(row), robber)) return;
        set_bit(writable(row), robber);
        set_bit(fresh(row), robber);
    }

    /// The same for a row of bits.
    void add(std::size_t row, ConstBitRow bits) {
        for (std::size_t word = 0; word < width_; ++word) {
            fresh(row)[word] |= bits[word] & ~won(row)[word];
            writable(row)[word] |= bits[word];
        }
    }

    void passed_on(std::size_t row) { std::ranges::fill(fresh(row), 0); }
    void clear() { std::ranges::fill(words_, 0); }

private:
    BitRow writable(std::size_t row) { return {&words_[2 * row * width_], width_}; }

    std::size_t width_;
    std::vector<std::uint64_t> words_;
};

}  // namespace pursuit::detail
