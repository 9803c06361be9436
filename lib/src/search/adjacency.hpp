// The graph that a search changes: an adjacency matrix of bits, with its diagonal set. On up to 64 vertices a
// row is one word, as the evaluator takes it. Assigning one of the same order allocates nothing.
#pragma once

#include <pursuit/board.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace pursuit::detail::searching {

class Adjacency {
public:
    /// Without edges, on at most `max_search_order` vertices.
    explicit Adjacency(std::size_t order = 0);
    explicit Adjacency(const Board& board);

    std::size_t order() const { return order_; }
    std::span<const std::uint64_t> words() const { return words_; }
    Board board() const;

    /// A vertex counts as joined to itself.
    bool joins(Vertex one, Vertex other) const {
        return ((words_[one * width_ + other / 64] >> (other % 64)) & 1) != 0;
    }

    /// Adds or deletes the edge between two different vertices.
    void flip(Vertex one, Vertex other) {
        words_[one * width_ + other / 64] ^= std::uint64_t{1} << (other % 64);
        words_[other * width_ + one / 64] ^= std::uint64_t{1} << (one % 64);
    }

    void clear();
    std::size_t degree(Vertex vertex) const;

    /// Requires `place < degree(vertex)`.
    Vertex neighbour(Vertex vertex, std::size_t place) const;

    /// The first vertex from `first` on, going round, to which no path leads from `root`. Or else the order.
    Vertex unreached(Vertex root, Vertex first) const;

    bool connected() const { return unreached(0, 0) == order_; }

    bool operator==(const Adjacency&) const = default;

private:
    std::size_t order_;
    std::size_t width_;  ///< The words in a row.
    std::vector<std::uint64_t> words_;
};

}  // namespace pursuit::detail::searching
