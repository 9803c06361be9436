// The diameter and the radius. A search from a vertex of eccentricity e tells of a vertex at distance d that
// its own is at least max(d, e - d), and at most e + d. Only vertices that could still change the answer are
// searched from, by turns the one that may be most central and the one that may be most remote.
#include "graph/breadth_first.hpp"
#include "graph/graph_invariants.hpp"

#include <pursuit/errors.hpp>

#include <algorithm>

namespace pursuit::detail {
namespace {

/// `extreme` is std::ranges::max_element for the diameter, and min_element for the radius.
template <class Extreme>
std::optional<std::size_t> extreme_eccentricity(const Board& board, const Budget& budget, Extreme extreme) {
    if (board.order() == 0) return 0;
    const Charge memory = charge_workspace(budget, board, {sizeof(Bracket)}, "finding the eccentricities");
    std::vector<Bracket> known(board.order(), {0, board.order() - 1});
    BreadthFirst search(board, budget);
    search.search(0);
    if (search.reached().size() < board.order()) return std::nullopt;

    for (bool central = false;; central = !central) {
        const std::size_t eccentricity = search.distance(search.farthest());
        for (Vertex vertex = 0; vertex < board.order(); ++vertex) {
            const std::size_t distance = search.distance(vertex);
            known[vertex] = {std::max({known[vertex].lower, distance, eccentricity - distance}),
                             std::min(known[vertex].upper, eccentricity + distance)};
        }
        const Bracket answer{extreme(known, {}, &Bracket::lower)->lower,
                             extreme(known, {}, &Bracket::upper)->upper};
        if (answer.lower == answer.upper) return answer.lower;

        const auto next = std::ranges::min_element(known, {}, [&](const Bracket& own) {
            const bool of_no_use =
                own.lower == own.upper || own.upper <= answer.lower || own.lower >= answer.upper;
            return std::pair(of_no_use, central ? own.lower : board.order() - own.upper);
        });
        try {
            search.search(static_cast<Vertex>(next - known.begin()));
        } catch (const LimitExceeded& limit) {
            throw PartlyDecided(limit, answer.lower, answer.upper);
        }
    }
}

}  // namespace

std::optional<std::size_t> diameter(const Board& board, const Budget& budget) {
    return extreme_eccentricity(board, budget, std::ranges::max_element);
}

std::optional<std::size_t> radius(const Board& board, const Budget& budget) {
    return extreme_eccentricity(board, budget, std::ranges::min_element);
}

}  // namespace pursuit::detail
