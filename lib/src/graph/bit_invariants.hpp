// The plain invariants that filters use most, on the bit rows of a small graph, so that they cost no
// allocation. They agree with those of graph_invariants.hpp. The graph has one vertex at least.
#pragma once

#include "graph/bit_graph.hpp"

#include <pursuit/invariants_number.hpp>

namespace pursuit::detail::bit_invariants {

using small::BitGraph;
using small::Members;

template <class Set> std::pair<int, int> least_and_most_degree(const BitGraph<Set>& graph) {
    int least = std::numeric_limits<int>::max();
    int most = 0;
    for (Vertex vertex = 0; vertex < graph.order; ++vertex) {
        const int degree = std::popcount(graph.closed[vertex]) - 1;
        least = std::min(least, degree);
        most = std::max(most, degree);
    }
    return {least, most};
}

template <class Set> std::size_t count_components(const BitGraph<Set>& graph) {
    std::size_t count = 0;
    for (Set rest = graph.vertices(); rest != 0; rest ^= first_component(graph, rest)) ++count;
    return count;
}

/// One step of a breadth-first search, from the vertices at one distance to those at the next.
template <class Set> struct Layer {
    Set next = 0;
    bool has_edge = false;    ///< Between two of its vertices, which closes an odd cycle.
    bool paths_meet = false;  ///< In a vertex of `next`, which closes an even one.

    Layer(const BitGraph<Set>& graph, Set layer, Set seen) {
        for (const Vertex vertex : Members{layer}) {
            const auto fresh = static_cast<Set>(graph.closed[vertex] & ~seen);
            has_edge |= small::several(graph.closed[vertex] & layer);
            paths_meet |= (fresh & next) != 0;
            next |= fresh;
        }
    }
};

template <class Set> Number girth(const BitGraph<Set>& graph) {
    std::size_t shortest = graph.order + 1;
    for (Vertex root = 0; root < graph.order; ++root) {
        Set seen = small::only<Set>(root);
        Set present = seen;
        for (std::size_t distance = 0; present != 0 && 2 * distance + 1 < shortest; ++distance) {
            const Layer<Set> layer(graph, present, seen);
            if (layer.has_edge || layer.paths_meet) shortest = 2 * distance + (layer.has_edge ? 1 : 2);
            seen |= present = layer.next;
        }
        if (shortest == 3) break;
    }
    return shortest > graph.order ? Number::never() : shortest;
}

template <class Set> bool is_bipartite(const BitGraph<Set>& graph) {
    for (Set seen = 0; seen != graph.vertices();)
        for (Set present = small::only<Set>(small::lowest(graph.vertices() & ~seen)); present != 0;) {
            const Layer<Set> layer(graph, present, seen |= present);
            if (layer.has_edge) return false;
            present = layer.next;
        }
    return true;
}

template <class Set> std::pair<Number, Number> radius_and_diameter(const BitGraph<Set>& graph) {
    std::size_t least = graph.order;
    std::size_t most = 0;
    for (Vertex root = 0; root < graph.order; ++root) {
        std::size_t farthest = 0;
        for (Set seen = small::only<Set>(root), present = seen; seen != graph.vertices(); ++farthest) {
            seen |= present = Layer<Set>(graph, present, seen).next;
            if (present == 0) return {Number::never(), Number::never()};
        }
        least = std::min(least, farthest);
        most = std::max(most, farthest);
    }
    return {least, most};
}

}  // namespace pursuit::detail::bit_invariants
