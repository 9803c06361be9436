// Operations that change one thing, which a Choice names. On a digraph, an edge is an arc. An expression may
// go through the members for millions of small graphs, so each operation also has a form on bit rows.
#include "families/generators.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace pursuit::detail::families {
namespace {

std::size_t chosen(Choice& choice, std::size_t things) {
    if (!choice.is_among(things)) throw NoSuchChoice();
    return choice.index;
}

template <class Item> void erase_at(std::vector<Item>& items, std::size_t place) {
    if (!items.empty()) items.erase(items.begin() + static_cast<std::ptrdiff_t>(place));
}

/// The board with these edges, which are arcs if `like` is directed.
Board rebuilt(const Board& like, std::size_t order, std::span<const Edge> edges, const Budget& budget) {
    return like.directed() ? Board::from_arcs(order, edges) : Board(order, edges, budget);
}

/// The pair at this place among those that are no edge, in ascending order.
Edge absent_pair(const Board& board, std::size_t place, const Budget& budget) {
    for (Vertex from = 0;; ++from) {
        budget.spend();
        const auto heads = board.neighbours(from);
        const Vertex first = board.directed() ? 0 : from + 1;
        const auto present = static_cast<std::size_t>(heads.end() - std::ranges::lower_bound(heads, first));
        const std::size_t absent = board.order() - (board.directed() ? 1 : first) - present;
        if (place >= absent) {
            place -= absent;
            continue;
        }
        for (Vertex to = first;; ++to)
            if (to != from && !board.adjacent(from, to) && place-- == 0) return {from, to};
    }
}

}  // namespace

Plan delete_edge(const Plan& operand, Choice& edge) {
    const auto build = [operand, &edge](const Budget& budget) {
        auto [board, picture] = operand.build(budget);
        std::vector<Edge> edges = board.edges();
        erase_at(edges, chosen(edge, edges.size()));
        return Figure{rebuilt(board, board.order(), edges, budget), std::move(picture)};
    };
    return {operand.order, std::max(0.0, operand.size - 1), build};
}

Plan delete_vertex(const Plan& operand, Choice& vertex) {
    const auto build = [operand, &vertex](const Budget& budget) {
        auto [board, picture] = operand.build(budget);
        vertex.lost = chosen(vertex, board.order());
        std::vector<Vertex> kept(board.order());
        std::iota(kept.begin(), kept.end(), Vertex{0});
        erase_at(kept, vertex.index);
        erase_at(picture, vertex.index);
        return Figure{board.induced(kept, budget), std::move(picture)};
    };
    return {std::max(0.0, operand.order - 1), operand.size, build};
}

Plan add_edge(const Plan& operand, Choice& pair) {
    const auto build = [operand, &pair](const Budget& budget) {
        const Board board = operand.build(budget).board;  // the new edge might hide behind the old
        const std::size_t all = board.order() * (board.order() - 1) / (board.directed() ? 1 : 2);
        std::vector<Edge> edges = board.edges();
        edges.push_back(absent_pair(board, chosen(pair, all - board.size()), budget));
        return Figure{rebuilt(board, board.order(), edges, budget)};
    };
    return {operand.order, operand.size + 1, build};
}

Plan add_leaf(const Plan& operand, Choice& vertex) {
    const auto build = [operand, &vertex](const Budget& budget) {
        const Board board = operand.build(budget).board;
        std::vector<Edge> edges = board.edges();
        edges.emplace_back(chosen(vertex, board.order()), board.order());
        if (board.directed()) edges.emplace_back(board.order(), vertex.index);
        return Figure{rebuilt(board, board.order() + 1, edges, budget)};
    };
    return {operand.order + 1, operand.size + 1, build};
}

Plan contract_edge(const Plan& operand, Choice& edge) {
    const auto build = [operand, &edge](const Budget& budget) {
        auto [board, picture] = operand.build(budget);
        std::vector<Edge> edges = board.edges();
        const Edge ends = edges[chosen(edge, edges.size())];
        const Vertex kept = std::min(ends.first, ends.second);
        const Vertex lost = std::max(ends.first, ends.second);
        const auto moved = [&](Vertex end) { return end == lost ? kept : end - (end > lost ? 1 : 0); };
        for (Edge& other : edges) other = {moved(other.first), moved(other.second)};
        edge.lost = lost;
        erase_at(picture, lost);
        return Figure{rebuilt(board, board.order() - 1, edges, budget), std::move(picture)};
    };
    return {std::max(0.0, operand.order - 1), std::max(0.0, operand.size - 1), build};
}

namespace on_bits {
namespace {

using Row = std::uint64_t;

/// The chosen one of the edges or, if `absent`, of the pairs that are none.
std::optional<Edge> chosen_pair(const SmallGraph& graph, bool absent, Choice& choice) {
    std::optional<Edge> found;
    std::size_t before = 0;
    for (Vertex low = 0; low < graph.order; ++low) {
        Row highs = (absent ? ~graph.closed[low] : graph.closed[low]) & graph.vertices() &
                    ~small::first_vertices<Row>(low + 1);
        const auto count = static_cast<std::size_t>(std::popcount(highs));
        if (!found && choice.index < before + count) {
            for (std::size_t place = before; place < choice.index; ++place) highs &= highs - 1;
            found = {low, small::lowest(highs)};
        }
        before += count;
    }
    choice.available = before;
    return found;
}

bool flip(SmallGraph& graph, std::optional<Edge> pair) {
    if (!pair) return false;
    graph.closed[pair->first] ^= small::only<Row>(pair->second);
    graph.closed[pair->second] ^= small::only<Row>(pair->first);
    return true;
}

void remove(SmallGraph& graph, Vertex lost) {
    const Row below = small::first_vertices<Row>(lost);
    --graph.order;
    for (Vertex vertex = 0; vertex < graph.order; ++vertex) {
        const Row row = graph.closed[vertex + (vertex < lost ? 0 : 1)];
        graph.closed[vertex] = (row & below) | (row >> 1 & ~below);
    }
    graph.closed[graph.order] = 0;
}

}  // namespace

bool delete_edge(SmallGraph& graph, Choice& edge) {
    return flip(graph, chosen_pair(graph, false, edge));
}

bool add_edge(SmallGraph& graph, Choice& pair) {
    return flip(graph, chosen_pair(graph, true, pair));
}

bool delete_vertex(SmallGraph& graph, Choice& vertex) {
    if (!vertex.is_among(graph.order)) return false;
    remove(graph, vertex.index);
    return true;
}

bool add_leaf(SmallGraph& graph, Choice& vertex) {
    if (!vertex.is_among(graph.order)) return false;
    const Vertex leaf = graph.order++;
    graph.closed[leaf] = small::only<Row>(leaf);
    return flip(graph, Edge{vertex.index, leaf});
}

bool contract_edge(SmallGraph& graph, Choice& edge) {
    const auto ends = chosen_pair(graph, false, edge);
    if (!ends) return false;
    const auto [kept, lost] = *ends;
    graph.closed[kept] |= graph.closed[lost];
    for (const Vertex near : small::Members{graph.closed[lost]}) graph.closed[near] |= small::only<Row>(kept);
    remove(graph, lost);
    return true;
}

bool complement(SmallGraph& graph, Choice& /*unused*/) {
    for (Vertex vertex = 0; vertex < graph.order; ++vertex)
        graph.closed[vertex] ^= graph.vertices() ^ small::only<Row>(vertex);
    return true;
}

}  // namespace on_bits
}  // namespace pursuit::detail::families
