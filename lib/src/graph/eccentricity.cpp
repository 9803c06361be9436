// The diameter and the radius. A search from a vertex of eccentricity e tells of a vertex at distance d that
// its own is at least max(d, e - d), and at most e + d. The searches start by turns from the vertex that may
// be most central and the one that may be most remote. One of these turns takes only vertices that could
// still change the answer. The other takes any, since it is a centre that bounds the remote vertices, and the
// reverse. On a digraph, a search tells of its own vertex alone.
#include "graph/breadth_first.hpp"
#include "graph/graph_invariants.hpp"

#include <algorithm>

namespace pursuit::detail {
namespace {

/// `extreme` is std::ranges::max_element for the diameter, and min_element for the radius. Until the end, the
/// order of the graph stands for never.
template <class Extreme>
Finding extreme_eccentricity(const Board& board, const Budget& budget, Extreme extreme, bool is_central,
                             std::size_t& searches) {
    const std::size_t order = board.order();
    if (order == 0) return 0;
    const Charge memory =
        charge_workspace(budget, board, {sizeof(WholeBounds)}, "finding the eccentricities");
    std::vector<WholeBounds> known(order, {0, order});
    std::vector<bool> searched(order);
    BreadthFirst search(board, budget);
    WholeBounds answer{0, order};
    Vertex next = 0;
    const auto learn_from_next = [&](bool central) {
        search.search(next);
        const std::size_t far = search.reached().size() < order ? order : search.distance(search.farthest());
        for (Vertex vertex = 0; vertex < order && !board.directed(); ++vertex) {
            const std::size_t distance = far == order ? 0 : search.distance(vertex);
            known[vertex] = {std::max({known[vertex].lower, distance, far - distance}),
                             std::min({known[vertex].upper, far + distance, std::max(far, order - 1)})};
        }
        known[next] = {far, far};
        searched[next] = true;
        ++searches;
        budget.spend(order);
        answer = {extreme(known, {}, &WholeBounds::lower)->lower,
                  extreme(known, {}, &WholeBounds::upper)->upper};
        const bool takes_any = central != is_central && budget.allows(&Shortcuts::bounds);
        const auto most_telling = std::ranges::min_element(known, {}, [&](const WholeBounds& own) {
            const bool is_outside = own.upper <= answer.lower || own.lower >= answer.upper;
            const bool of_no_use = searched[static_cast<Vertex>(&own - known.data())] ||
                                   (!takes_any && (is_outside || own.lower == own.upper));
            return std::pair(of_no_use, central ? own.lower : order - own.upper);
        });
        next = static_cast<Vertex>(most_telling - known.begin());
    };
    auto limit = attempt([&] {
        for (bool central = false; answer.lower < answer.upper; central = !central) learn_from_next(central);
    });
    const auto or_never = [&](std::size_t far) { return far == order ? Number::never() : far; };
    return {{or_never(answer.lower), or_never(answer.upper)}, limit};
}

}  // namespace

Finding diameter(const Board& board, const Budget& budget) {
    std::size_t searches = 0;
    return extreme_eccentricity(board, budget, std::ranges::max_element, false, searches);
}

std::size_t searches_for_diameter(const Board& board, const Budget& budget) {
    std::size_t searches = 0;
    extreme_eccentricity(board, budget, std::ranges::max_element, false, searches);
    return searches;
}

Finding radius(const Board& board, const Budget& budget) {
    std::size_t searches = 0;
    return extreme_eccentricity(board, budget, std::ranges::min_element, true, searches);
}

}  // namespace pursuit::detail
