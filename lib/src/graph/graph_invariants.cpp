// The invariants that one pass over the graph decides.
#include "graph/graph_invariants.hpp"

#include "graph/breadth_first.hpp"

#include <algorithm>

namespace pursuit::detail {
namespace {

/// Searches each component from its first vertex, and then calls `visit(search)`.
template <class Visit> void for_each_component(const Board& board, const Budget& budget, Visit visit) {
    BreadthFirst search(board, budget);
    std::vector<bool> seen(board.order());
    for (Vertex root = 0; root < board.order(); ++root) {
        if (seen[root]) continue;
        search.search(root);
        for (const Vertex vertex : search.reached()) seen[vertex] = true;
        visit(search);
    }
}

}  // namespace

Board without_directions(const Board& board, const Budget& budget) {
    const Charge memory = charge_workspace(budget, board, {16, 32}, "the graph without its directions");
    return {board.order(), board.edges(), budget};
}

std::vector<std::vector<Vertex>> components(const Board& board, const Budget& budget) {
    if (board.directed()) return components(without_directions(board, budget), budget);
    Charge memory = charge_workspace(budget, board, {12}, "the list of components");
    std::vector<std::uint32_t> component_of(board.order());
    std::vector<std::uint32_t> sizes;
    for_each_component(board, budget, [&](const BreadthFirst& search) {
        for (const Vertex vertex : search.reached())
            component_of[vertex] = static_cast<std::uint32_t>(sizes.size());
        sizes.push_back(static_cast<std::uint32_t>(search.reached().size()));
    });
    recharge_workspace(budget, memory, static_cast<double>(12 * board.order() + 56 * sizes.size()),
                       "the list of components");
    std::vector<std::vector<Vertex>> all(sizes.size());
    for (Vertex vertex = 0; vertex < board.order(); ++vertex) {
        budget.spend();
        std::vector<Vertex>& component = all[component_of[vertex]];
        component.reserve(sizes[component_of[vertex]]);
        component.push_back(vertex);
    }
    return all;
}

std::size_t count_components(const Board& board, const Budget& budget) {
    std::size_t count = 0;
    for_each_component(board, budget, [&](const BreadthFirst& /*search*/) { ++count; });
    return count;
}

bool is_strongly_connected(const Board& board, const Budget& budget) {
    const auto first_reaches_all = [&](const Board& graph) {
        BreadthFirst search(graph, budget);
        search.search(0);
        return search.reached().size() == graph.order();
    };
    if (board.order() == 0 || !first_reaches_all(board)) return false;
    if (!board.directed()) return true;
    const Charge memory = charge_workspace(budget, board, {16, 24}, "the graph with its arcs turned round");
    std::vector<Edge> arcs = board.edges();
    for (Edge& arc : arcs) std::swap(arc.first, arc.second);
    return first_reaches_all(Board::from_arcs(board.order(), arcs));
}

std::size_t min_degree(const Board& board) {
    std::size_t least = board.order();
    for (Vertex vertex = 0; vertex < board.order(); ++vertex)
        least = std::min(least, board.neighbours(vertex).size());
    return least;
}

std::size_t max_degree(const Board& board) {
    std::size_t most = 0;
    for (Vertex vertex = 0; vertex < board.order(); ++vertex)
        most = std::max(most, board.neighbours(vertex).size());
    return most;
}

bool is_bipartite(const Board& board, const Budget& budget) {
    bool odd_cycle = false;  // there is one exactly if an edge joins two vertices of one level
    for_each_component(board, budget, [&](const BreadthFirst& search) {
        odd_cycle = odd_cycle || std::ranges::any_of(search.reached(), [&](Vertex from) {
                        budget.spend(board.neighbours(from).size());
                        return std::ranges::any_of(board.neighbours(from), [&](Vertex to) {
                            return search.distance(to) == search.distance(from);
                        });
                    });
    });
    return !odd_cycle;
}

}  // namespace pursuit::detail
