// The functions of <pursuit/search.hpp>, on any Boost graph. The graph is copied once.
#pragma once

#include <pursuit/boost_graph.hpp>
#include <pursuit/search.hpp>

namespace pursuit {

/// The vertices of the result are those of `to_board(start)`.
template <BoostGraph G>
SearchResult search(const G& start, const SearchOptions& what, const Options& options = {}) {
    return search(to_board(start), what, options);
}

template <BoostGraph G>
std::optional<BasicShrunkGraph<VertexOf<G>>> shrink(const G& graph, const ShrinkOptions& what,
                                                    const Options& options = {}) {
    const detail::VertexMap<VertexOf<G>> map(graph);
    auto found = shrink(map.copy(graph), what, options);
    if (!found) return {};
    return {{std::move(found->graph), map.back(found->vertices), std::move(found->stopped_by)}};
}

}  // namespace pursuit
