// An undirected graph whose vertex sets are single machine words, and what can be said of it without
// playing. `Set` is an unsigned type of 16, 32 or 64 bits. Nothing here allocates.
#pragma once

#include <pursuit/board.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace pursuit::detail::small {

template <class Set> inline constexpr std::size_t capacity = std::numeric_limits<Set>::digits;

template <class Set> constexpr Set only(Vertex vertex) {
    return static_cast<Set>(std::uint64_t{1} << vertex);
}

/// The vertices 0..count-1.
template <class Set> constexpr Set first_vertices(std::size_t count) {
    return count == 0 ? Set{0} : static_cast<Set>(~std::uint64_t{0} >> (64 - count));
}

constexpr Vertex lowest(std::uint64_t set) {
    return static_cast<Vertex>(std::countr_zero(set));
}

/// Whether a set has two vertices or more. A portable build has no instruction that counts them.
constexpr bool several(std::uint64_t set) {
    return (set & (set - 1)) != 0;
}

/// The vertices of a set in ascending order, as a range.
struct Members {
    std::uint64_t rest;

    Members begin() const { return *this; }
    static Members end() { return {0}; }
    Vertex operator*() const { return lowest(rest); }
    void operator++() { rest &= rest - 1; }
    bool operator==(const Members&) const = default;
};

template <class Set> struct BitGraph {
    std::array<Set, capacity<Set>> closed{};  ///< A vertex and its neighbours; empty from `order` on.
    std::size_t order = 0;

    Set vertices() const { return first_vertices<Set>(order); }
};

/// Calls `use` with an empty graph of the narrowest type that holds `order` vertices, at most 64.
template <class Use> auto with_bit_graph(std::size_t order, Use use) {
    if (order <= 16) return use(BitGraph<std::uint16_t>{.order = order});
    if (order <= 32) return use(BitGraph<std::uint32_t>{.order = order});
    return use(BitGraph<std::uint64_t>{.order = order});
}

/// Fills a graph of the board's order with the board's edges.
template <class Set> void copy_edges(const Board& board, BitGraph<Set>& graph) {
    for (Vertex from = 0; from < graph.order; ++from) {
        graph.closed[from] = only<Set>(from);
        for (const Vertex to : board.neighbours(from)) graph.closed[from] |= only<Set>(to);
    }
}

template <class Set> std::size_t count_edges(const BitGraph<Set>& graph) {
    std::size_t ends = 0;
    for (Vertex vertex = 0; vertex < graph.order; ++vertex) ends += std::popcount(graph.closed[vertex]) - 1;
    return ends / 2;
}

/// The subgraph on `kept`, renumbered in order.
template <class Set> BitGraph<Set> induced(const BitGraph<Set>& graph, Set kept) {
    if (kept == graph.vertices()) return graph;
    BitGraph<Set> part;
    for (const Vertex vertex : Members{kept}) part.closed[part.order++] = graph.closed[vertex] & kept;
    // Closing the highest gap first leaves the lower ones where they were.
    for (Set gaps = graph.vertices() & ~kept; gaps != 0;) {
        const auto below = first_vertices<Set>(std::bit_width(gaps) - 1);
        for (Set& row : part.closed) row = (row & below) | ((row >> 1) & ~below);
        gaps &= below;
    }
    return part;
}

/// The component of the lowest vertex of `among`, in the subgraph on `among`.
template <class Set> Set first_component(const BitGraph<Set>& graph, Set among) {
    Set reached = only<Set>(lowest(among));
    for (Set waiting = reached; waiting != 0 && reached != among;) {
        const Set found = graph.closed[lowest(waiting)] & among & ~reached;
        waiting = (waiting & (waiting - 1)) | found;
        reached |= found;
    }
    return reached;
}

/// What remains after deleting corners until there are none.
template <class Set> Set core(const BitGraph<Set>& graph) {
    Set alive = graph.vertices();
    for (Set suspects = alive; suspects != 0;) {
        const Vertex vertex = lowest(suspects);
        suspects &= suspects - 1;
        const Set around = graph.closed[vertex] & alive & ~only<Set>(vertex);
        Set dominators = around;
        for (const Vertex neighbour : Members{around}) dominators &= graph.closed[neighbour];
        if (dominators == 0) continue;
        alive &= ~only<Set>(vertex);
        suspects |= around;  // no other neighbourhood has shrunk
    }
    return alive;
}

/// Whether two vertices of `among`, or one, dominate it.
template <class Set> bool has_dominating_pair(const BitGraph<Set>& graph, Set among) {
    // One of the two is beside the lowest vertex.
    for (const Vertex one : Members{static_cast<Set>(graph.closed[lowest(among)] & among)}) {
        Set partners = among;
        for (const Vertex missed : Members{static_cast<Set>(among & ~graph.closed[one])})
            partners &= graph.closed[missed];
        if (partners != 0) return true;
    }
    return false;
}

/// A lower bound on the cop number: the least degree if the girth is 5 or more, else 0.
template <class Set> std::size_t girth_bound(const BitGraph<Set>& graph) {
    std::size_t least_degree = graph.order;
    for (Vertex root = 0; root < graph.order; ++root) {
        Set reached = graph.closed[root];
        std::size_t degree = 0;
        for (const Vertex child : Members{static_cast<Set>(graph.closed[root] & ~only<Set>(root))}) {
            const Set grandchildren = graph.closed[child] & ~only<Set>(child) & ~only<Set>(root);
            if ((grandchildren & reached) != 0) return 0;
            reached |= grandchildren;
            ++degree;
        }
        least_degree = std::min(least_degree, degree);
    }
    return least_degree;
}

/// The greatest least degree of a subgraph.
template <class Set> std::size_t degeneracy(const BitGraph<Set>& graph) {
    std::size_t degree = 0;
    for (Set alive = graph.vertices(); alive != 0;) {
        const Set before = alive;
        for (const Vertex vertex : Members{before})
            if (static_cast<std::size_t>(std::popcount(static_cast<Set>(graph.closed[vertex] & alive))) <=
                degree + 1)
                alive &= ~only<Set>(vertex);
        if (alive == before) ++degree;
    }
    return degree;
}

// A graph of up to 16 vertices fits a vector register, and lanes.cpp has faster ways for it.
std::uint16_t core(const BitGraph<std::uint16_t>& graph);
bool has_dominating_pair(const BitGraph<std::uint16_t>& graph, std::uint16_t among);

}  // namespace pursuit::detail::small
