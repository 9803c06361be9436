// Independent, complete and dominating sets on the bit rows of a small graph, by branch and bound and without
// allocation. Each search gives up after a millisecond or so. Those of graph_invariants.hpp then take over,
// which reduce the graph first and answer to the Budget.
#pragma once

#include "graph/bit_graph.hpp"

#include <optional>

namespace pursuit::detail::bit_invariants {

using WideGraph = small::BitGraph<std::uint64_t>;

inline WideGraph complement(WideGraph graph) {
    for (Vertex vertex = 0; vertex < graph.order; ++vertex)
        graph.closed[vertex] =
            (graph.vertices() & ~graph.closed[vertex]) | small::only<std::uint64_t>(vertex);
    return graph;
}

class BoundedSearch {
public:
    explicit BoundedSearch(const WideGraph& graph) : graph_(graph) {}

    std::optional<std::size_t> most_independent() {
        best_ = 0;
        add_independent(graph_.vertices(), 0);
        return result();
    }

    std::optional<std::size_t> fewest_dominating() {
        best_ = graph_.order;
        add_dominating(graph_.vertices(), graph_.vertices(), 0);
        return result();
    }

private:
    std::optional<std::size_t> result() const { return work_left_ > 0 ? std::optional(best_) : std::nullopt; }

    /// A clique gives one vertex at most, so a larger set needs a vertex that the first few cliques miss.
    void add_independent(std::uint64_t candidates, std::size_t taken) {
        best_ = std::max(best_, taken);
        std::uint64_t missed = candidates;
        for (std::size_t cliques = taken; cliques < best_ && missed != 0; ++cliques)
            for (std::uint64_t joinable = missed; joinable != 0; --work_left_) {
                const Vertex vertex = small::lowest(joinable);
                missed &= ~small::only<std::uint64_t>(vertex);
                joinable &= graph_.closed[vertex] & missed;
            }
        for (const Vertex vertex : small::Members{missed}) {
            if (--work_left_ <= 0) return;
            add_independent(candidates & ~graph_.closed[vertex], taken + 1);
            candidates &= ~small::only<std::uint64_t>(vertex);
        }
    }

    /// Vertices that share no dominator need one each. It branches on the one of them that has the fewest.
    void add_dominating(std::uint64_t open, std::uint64_t allowed, std::size_t taken) {
        if (open == 0) best_ = std::min(best_, taken);
        std::size_t needed = taken;
        std::uint64_t claimed = 0;
        std::uint64_t fewest = allowed;
        for (const Vertex vertex : small::Members{open}) {
            --work_left_;
            const std::uint64_t dominators = graph_.closed[vertex] & allowed;
            if ((dominators & claimed) != 0) continue;
            ++needed;
            claimed |= dominators;
            if (std::popcount(dominators) < std::popcount(fewest)) fewest = dominators;
        }
        for (const Vertex vertex : small::Members{fewest}) {
            if (needed >= best_ || work_left_ <= 0) return;
            allowed &= ~small::only<std::uint64_t>(vertex);
            add_dominating(open & ~graph_.closed[vertex], allowed, taken + 1);
        }
    }

    const WideGraph& graph_;
    std::size_t best_ = 0;
    std::ptrdiff_t work_left_ = 300'000;
};

inline std::optional<std::size_t> independence_number(const WideGraph& graph) {
    return BoundedSearch(graph).most_independent();
}

inline std::optional<std::size_t> clique_number(const WideGraph& graph) {
    return independence_number(complement(graph));
}

inline std::optional<std::size_t> domination_number(const WideGraph& graph) {
    return BoundedSearch(graph).fewest_dominating();
}

}  // namespace pursuit::detail::bit_invariants
