#include "search/adjacency.hpp"

#include "graph/bit_graph.hpp"

#include <pursuit/search.hpp>

#include <utility>

namespace pursuit::detail::searching {

Adjacency::Adjacency(std::size_t order) : order_(order), width_((order + 63) / 64), words_(order * width_) {
    clear();
}

Adjacency::Adjacency(const Board& board) : Adjacency(board.order()) {
    for (const auto& [one, other] : board.edges()) flip(one, other);
}

Board Adjacency::board() const {
    std::vector<Edge> edges;
    for (Vertex high = 0; high < order_; ++high)
        for (std::size_t word = 0; word <= high / 64; ++word)
            for (const Vertex bit : small::Members{words_[high * width_ + word]})
                if (64 * word + bit < high) edges.emplace_back(64 * word + bit, high);
    return {order_, edges};
}

void Adjacency::clear() {
    std::ranges::fill(words_, 0);
    for (Vertex vertex = 0; vertex < order_; ++vertex)
        words_[vertex * width_ + vertex / 64] = small::only<std::uint64_t>(vertex % 64);
}

std::size_t Adjacency::degree(Vertex vertex) const {
    int members = 0;
    for (const std::uint64_t word : words().subspan(vertex * width_, width_)) members += std::popcount(word);
    return static_cast<std::size_t>(members - 1);
}

Vertex Adjacency::neighbour(Vertex vertex, std::size_t place) const {
    for (std::size_t word = 0;; ++word)
        for (const Vertex bit : small::Members{words_[vertex * width_ + word]})
            if (64 * word + bit != vertex && place-- == 0) return 64 * word + bit;
}

Vertex Adjacency::unreached(Vertex root, Vertex first) const {
    std::array<std::uint64_t, max_search_order / 64> reached{};
    std::array<std::uint64_t, max_search_order / 64> visited{};
    reached[root / 64] = small::only<std::uint64_t>(root % 64);
    std::size_t count = 0;
    for (std::size_t before = 1; std::exchange(before, count) != count;)
        for (std::size_t word = 0; word < width_; ++word)
            for (const Vertex bit :
                 small::Members{reached[word] & ~std::exchange(visited[word], reached[word])}) {
                ++count;
                for (std::size_t to = 0; to < width_; ++to)
                    reached[to] |= words_[(64 * word + bit) * width_ + to];
            }
    if (count == order_) return order_;
    while (((reached[first / 64] >> (first % 64)) & 1) != 0) first = (first + 1) % order_;
    return first;
}

}  // namespace pursuit::detail::searching
