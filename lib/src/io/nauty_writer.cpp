// Writes graph6, sparse6 and digraph6, byte for byte as nauty does.
#include <pursuit/errors.hpp>
#include <pursuit/io.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdint>

namespace pursuit::io {
namespace {

class BitWriter {
public:
    /// Starts a word with its mark and its vertex count.
    BitWriter(std::string_view mark, std::size_t order) : word_(mark) {
        const unsigned tildes = order < 63 ? 0 : order < 258048 ? 1 : 2;
        word_.append(tildes, '~');
        put(order, tildes == 0 ? 6 : 18 * tildes);
    }

    /// Appends the low `count` bits of `value`, at most 36, the highest first.
    void put(std::uint64_t value, unsigned count) {
        bits_ = bits_ << count | value;
        for (held_ += count; held_ >= 6; held_ -= 6)
            word_ += static_cast<char>(63 + (bits_ >> (held_ - 6) & 63));
    }

    /// How many bits the last byte lacks.
    unsigned missing() const { return (6 - held_) % 6; }

    std::string finish() && { return std::move(word_); }

private:
    std::string word_;
    std::uint64_t bits_ = 0;
    unsigned held_ = 0;
};

void require_no_arcs(const Board& board, std::string_view format) {
    if (board.directed())
        throw InvalidInput(fmt::format("{} cannot hold one-way arcs; write digraph6 instead", format));
}

void require_line_fits(std::uint64_t bytes, const Board& board, std::string_view format) {
    if (bytes > max_line_bytes)
        throw LimitExceeded(fmt::format(
            "{} vertices in {} need a line longer than the limit of {} MiB; write "
            "{} instead",
            board.order(), format, max_line_bytes >> 20, format == "graph6" ? "sparse6" : "an edge list"));
}

/// A word of `bits` bits, in which each edge sets the one that `bit_of` gives.
std::string matrix_word(const Board& board, bool arcs, std::uint64_t bits, auto bit_of) {
    std::string word = BitWriter(arcs ? "&" : "", board.order()).finish();
    const std::size_t start = word.size();
    require_line_fits(start + (bits + 5) / 6, board, arcs ? "digraph6" : "graph6");
    word.append((bits + 5) / 6, '?');
    for (Vertex from = 0; from < board.order(); ++from)
        for (const Vertex to : board.neighbours(from))
            if (arcs || to < from) {
                const std::uint64_t bit = bit_of(from, to);
                word[start + bit / 6] = static_cast<char>(word[start + bit / 6] + (32 >> bit % 6));
            }
    return word;
}

}  // namespace

std::string to_graph6(const Board& board) {
    require_no_arcs(board, "graph6");
    const auto triangle = [](std::uint64_t side) { return (side * side - side) / 2; };
    return matrix_word(board, false, triangle(board.order()),
                       [&](Vertex from, Vertex to) { return triangle(from) + to; });
}

std::string to_digraph6(const Board& board) {
    const std::uint64_t order = board.order();
    return matrix_word(board, true, order * order, [&](Vertex from, Vertex to) { return from * order + to; });
}

std::string to_sparse6(const Board& board) {
    require_no_arcs(board, "sparse6");
    const std::size_t order = board.order();
    const auto width = static_cast<unsigned>(std::bit_width(std::max<std::size_t>(order, 1) - 1));
    BitWriter bits(":", order);
    Vertex current = 0;
    for (Vertex larger = 0; larger < order; ++larger)
        for (const Vertex smaller : board.neighbours(larger)) {
            if (smaller > larger) break;
            bits.put(larger > current ? 1 : 0, 1);
            if (larger > current + 1) bits.put(larger << 1, width + 1);
            bits.put(smaller, width);
            current = larger;
        }

    // Padding is all ones, unless that would read as a loop at the last vertex.
    const unsigned padding = bits.missing();
    const bool reads_as_loop = padding > width && order == std::size_t{1} << width && current + 2 == order;
    bits.put((1U << (padding - (reads_as_loop ? 1 : 0))) - 1, padding);
    std::string word = std::move(bits).finish();
    require_line_fits(word.size(), board, "sparse6");
    return word;
}

}  // namespace pursuit::io
