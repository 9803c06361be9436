// The first question, in the plain types that it is posed in.
#include "graph/graph_invariants.hpp"
#include "questions/positions.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/errors.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace pursuit {

int guaranteed_capture_time(int n, const std::vector<std::vector<int>>& edges, int tom, int jerry) {
    if (n < 1) throw InvalidInput(fmt::format("n is {}; a chase needs at least one vertex", n));
    // Only the vertices that are named are kept, so that a large n costs nothing.
    std::vector<Vertex> named;
    const auto name = [&](int vertex, const auto& place) {
        if (vertex < 0 || vertex >= n)
            throw InvalidInput(fmt::format("{}: vertex {} is outside 0..{}", place(), vertex, n - 1));
        named.push_back(static_cast<Vertex>(vertex));
    };
    name(tom, [] { return "tom"; });
    name(jerry, [] { return "jerry"; });
    for (const std::vector<int>& edge : edges) {
        const auto place = [&] { return fmt::format("edges[{}]", &edge - edges.data()); };
        if (edge.size() != 2)
            throw InvalidInput(fmt::format("{} has {} vertices; an edge is a pair", place(), edge.size()));
        for (const int end : edge) name(end, place);
    }
    std::ranges::sort(named);
    named.erase(std::unique(named.begin(), named.end()), named.end());
    const auto index_in = [](const std::vector<Vertex>& sorted, auto vertex) {
        return static_cast<Vertex>(std::ranges::lower_bound(sorted, static_cast<Vertex>(vertex)) -
                                   sorted.begin());
    };
    std::vector<Edge> pairs;
    pairs.reserve(edges.size());
    for (const std::vector<int>& edge : edges)
        pairs.emplace_back(index_in(named, edge[0]), index_in(named, edge[1]));
    const Board board(named.size(), pairs);

    const detail::Budget budget(Options{});
    const Vertex cop = index_in(named, tom);
    const Vertex robber = index_in(named, jerry);
    for (const std::vector<Vertex>& component : detail::components(board, budget)) {
        if (!std::ranges::binary_search(component, cop) || !std::ranges::binary_search(component, robber))
            continue;
        const Position start{{index_in(component, cop)}, index_in(component, robber), Side::robber};
        const Board part = board.induced(component);
        detail::Knowledge known(part, {}, budget);
        if (const Rounds rounds = solution_to_play(known, start.cops, start).value(start))
            return static_cast<int>(*rounds);
    }
    return -1;
}

}  // namespace pursuit
