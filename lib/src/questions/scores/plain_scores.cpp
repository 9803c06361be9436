// The scores of the invariants that involve no game. Each serves the side on which the value is decided by
// the worst of many places, since there the value itself is flat.
#include "graph/bit_searches.hpp"
#include "questions/scores/covers.hpp"
#include "questions/scores/scores.hpp"
#include "questions/subject.hpp"

#include <cmath>
#include <utility>

namespace pursuit::detail::scores {
namespace {

using bit_invariants::WideGraph;
using small::Members;

/// What `count(graph, threshold)` gives, if the graph is small and the aim is on this side.
template <class Count> Score on_side(bool above, const Inquiry& inquiry, const Aim& aim, Count count) {
    if (aim.above != above || aim.threshold > 64 || !inquiry.subject().is_small()) return {};
    return count(inquiry.subject().wide_bit_graph(), static_cast<int>(aim.threshold));
}

int degree_of(const WideGraph& graph, Vertex vertex) {
    return std::popcount(graph.closed[vertex]) - 1;
}

/// The edges that close a cycle of at most `longest` edges, in a breadth-first search from `root`.
int count_closing_edges(const WideGraph& graph, Vertex root, int longest) {
    int ends = 0;
    std::uint64_t seen = small::only<std::uint64_t>(root);
    std::uint64_t layer = seen;
    for (int length = 1; length <= longest && layer != 0; length += 2) {
        std::uint64_t next = 0;
        for (const Vertex vertex : Members{layer}) {
            const std::uint64_t row = graph.closed[vertex];
            if (small::several(row & layer)) ends += std::popcount(row & layer) - 1;
            if (length < longest && (row & next) != 0) ends += 2 * std::popcount(row & next);
            next |= row & ~seen;
        }
        seen |= layer = next;
    }
    return ends / 2;
}

/// Counts the independent sets of one size, until there are too many or it has taken too long.
struct IndependentSets {
    const WideGraph& graph;
    double enough;
    double count = 0;
    int work_left = 20'000;

    void add(std::uint64_t candidates, int size) {
        for (int left = std::popcount(candidates); left >= size && count <= enough && --work_left > 0;
             --left) {
            const std::uint64_t others = candidates & ~graph.closed[small::lowest(candidates)];
            if (size == 1) ++count;
            else if (size == 2) count += std::popcount(others);
            else add(others, size - 1);
            candidates &= candidates - 1;
        }
    }
};

Score count_independent_sets(const WideGraph& graph, int size, double limit) {
    IndependentSets sets{graph, limit};
    sets.add(graph.vertices(), size);
    if (sets.work_left > 0) return sets.count;
    if (sets.count == 0) return {};
    // More than any count that ends in time, and less with each further edge.
    constexpr double too_many = 2e6;
    return too_many - static_cast<double>(count_edges(graph));
}

}  // namespace

Score min_degree(Inquiry& inquiry, const Aim& aim) {
    return on_side(true, inquiry, aim, [](const WideGraph& graph, int too_few) {
        int missing = 0;
        for (Vertex vertex = 0; vertex < graph.order; ++vertex)
            missing += std::max(0, too_few + 1 - degree_of(graph, vertex));
        return missing;
    });
}

Score max_degree(Inquiry& inquiry, const Aim& aim) {
    return on_side(false, inquiry, aim, [](const WideGraph& graph, int most) {
        int excess = 0;
        for (Vertex vertex = 0; vertex < graph.order; ++vertex)
            excess += std::max(0, degree_of(graph, vertex) - most);
        return excess;
    });
}

Score girth(Inquiry& inquiry, const Aim& aim) {
    return on_side(true, inquiry, aim, [](const WideGraph& graph, int too_short) {
        double closing = 0;
        for (Vertex root = 0; root < graph.order; ++root)
            closing += count_closing_edges(graph, root, too_short);
        return closing / std::max(too_short, 1);  // a cycle is met from each of its vertices
    });
}

Score diameter(Inquiry& inquiry, const Aim& aim) {
    return on_side(false, inquiry, aim, [](const WideGraph& graph, int most) {
        double far_ends = 0;
        for (Vertex root = 0; root < graph.order; ++root) {
            std::uint64_t ball = small::only<std::uint64_t>(root);
            std::uint64_t inner = 0;
            for (int radius = 0; radius < most && ball != inner; ++radius)
                for (const Vertex vertex : Members{ball & ~std::exchange(inner, ball)})
                    ball |= graph.closed[vertex];
            far_ends += std::popcount(graph.vertices() & ~ball);
        }
        return far_ends / 2;
    });
}

Score domination_number(Inquiry& inquiry, const Aim& aim) {
    return on_side(true, inquiry, aim, [](const WideGraph& graph, int too_few) -> Score {
        const auto size = static_cast<std::size_t>(too_few);
        if (size > most_counted_cops) return {};
        const std::size_t breadth = 2 + 2 * count_edges(graph) / graph.order;
        const auto sets = count_covers(graph, graph.vertices(), graph.vertices(), size, breadth);
        // Sets that are too many to count are taken to be all.
        if (!sets && bit_invariants::domination_number(graph).value_or(size + 1) > size) return {};
        return std::log2(1 + static_cast<double>(sets.value_or(teams_on(graph.order, size) + breadth)));
    });
}

Score independence_number(Inquiry& inquiry, const Aim& aim) {
    return on_side(false, inquiry, aim, [&](const WideGraph& graph, int most) {
        return count_independent_sets(graph, most + 1, aim.limit);
    });
}

Score clique_number(Inquiry& inquiry, const Aim& aim) {
    return on_side(false, inquiry, aim, [&](const WideGraph& graph, int most) {
        return count_independent_sets(bit_invariants::complement(graph), most + 1, aim.limit);
    });
}

}  // namespace pursuit::detail::scores
