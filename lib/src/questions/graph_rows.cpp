// The invariants that involve no game. All but `n` and `m` are of the graph without its directions.
#include "graph/graph_invariants.hpp"
#include "graph/bit_invariants.hpp"
#include "language/call_state.hpp"
#include "questions/rows.hpp"

namespace pursuit::detail {
namespace {

namespace bits = bit_invariants;

/// The function of a row, from one that takes an undirected board and a budget.
template <class OnBoard> auto on_board(OnBoard function) {
    return [function](Inquiry& inquiry) -> Bounds {
        return function(CallState::of(inquiry).subject().undirected(), inquiry.budget());
    };
}

/// The same with another way for small graphs. Like the small-graph solver, it is left out if an engine was
/// chosen.
template <class OnBoard, class OnBits> auto on_board_or_bits(OnBoard function, OnBits for_small_graph) {
    return [general = on_board(function), for_small_graph](Inquiry& inquiry) -> Bounds {
        const CallState& call = CallState::of(inquiry);
        if (!call.subject().is_small() || !call.context->plays_small_graphs()) return general(inquiry);
        return call.subject().with_bit_graph(for_small_graph);
    };
}

/// For a search on a number of vertices: its first answer costs nothing, and may be enough.
template <class OnBoard> auto by_search(OnBoard function) {
    return [search = on_board(function)](Inquiry& inquiry) {
        return inquiry.first() ? Bounds(0, CallState::of(inquiry).subject().order()) : search(inquiry);
    };
}

Bounds order_row(Inquiry& inquiry) {
    const std::size_t order = CallState::of(inquiry).subject().order();
    return {order, order};
}

Bounds size_row(Inquiry& inquiry) {
    const std::size_t size = CallState::of(inquiry).subject().size();
    return {size, size};
}

Bounds domination_number_row(Inquiry& inquiry) {
    const Board& board = CallState::of(inquiry).subject().undirected();
    if (!inquiry.first()) return domination_number(board, inquiry.budget());
    const Bracket bracket = bracket_domination_number(board, inquiry.budget());
    return {bracket.lower, bracket.upper};
}

/// A clique is its vertex of least degree, and an independent set of the complement on that vertex's later
/// neighbours. Those are at most sqrt(2m), so the complement stays small.
std::size_t clique_number(const Board& board, const Budget& budget) {
    const auto rank = [&](Vertex vertex) { return std::pair(board.neighbours(vertex).size(), vertex); };
    std::size_t largest = 0;
    try {
        for (Vertex first = 0; first < board.order(); ++first) {
            std::vector<Vertex> later;
            for (const Vertex next : board.neighbours(first))
                if (rank(next) > rank(first)) later.push_back(next);
            budget.spend(1 + board.neighbours(first).size());
            if (later.size() < largest) continue;
            const Charge held = budget.charge(32.0 * static_cast<double>(later.size() * later.size()),
                                              "the search for a clique");
            std::vector<Edge> gaps;
            for (Vertex one = 0; one < later.size(); budget.spend(++one))
                for (Vertex other = 0; other < one; ++other)
                    if (!board.adjacent(later[one], later[other])) gaps.emplace_back(other, one);
            largest = std::max(largest, 1 + independence_number(Board(later.size(), gaps), budget));
        }
    } catch (const LimitExceeded& limit) {
        throw PartlyDecided(limit, largest, max_degree(board) + 1);
    }
    return largest;
}

Invariant plain_row(std::string name, std::string help, Invariant::Cost cost,
                    std::function<Bounds(Inquiry&)> function) {
    return {.name = std::move(name), .help = std::move(help), .cost = cost, .function = std::move(function)};
}

Invariant yes_or_no(Invariant row) {
    row.kind = Number::Kind::truth;
    return row;
}

}  // namespace

std::vector<Invariant> graph_rows() {
    using enum Invariant::Cost;
    return {
        plain_row("n", "the number of vertices", trivial, order_row),
        plain_row("m", "the number of edges, or of arcs", trivial, size_row),
        plain_row("components", "the number of components", linear,
                  on_board_or_bits(count_components,
                                   [](const auto& graph) { return bits::count_components(graph); })),
        plain_row(
            "min_degree", "the least number of neighbours of a vertex", linear,
            on_board_or_bits([](const Board& board, const Budget&) { return min_degree(board); },
                             [](const auto& graph) { return bits::least_and_most_degree(graph).first; })),
        plain_row(
            "max_degree", "the largest number of neighbours of a vertex", linear,
            on_board_or_bits([](const Board& board, const Budget&) { return max_degree(board); },
                             [](const auto& graph) { return bits::least_and_most_degree(graph).second; })),
        plain_row("girth", "the length of a shortest cycle; never in a forest", polynomial,
                  on_board_or_bits(girth, [](const auto& graph) { return bits::girth(graph); })),
        plain_row("diameter", "the largest distance between two vertices; never if disconnected", polynomial,
                  on_board_or_bits(
                      diameter, [](const auto& graph) { return bits::radius_and_diameter(graph).second; })),
        plain_row("radius", "the least distance within which one vertex has all; never if disconnected",
                  polynomial,
                  on_board_or_bits(radius,
                                   [](const auto& graph) { return bits::radius_and_diameter(graph).first; })),
        yes_or_no(plain_row(
            "connected", "whether there is exactly one component", linear,
            on_board_or_bits(
                [](const Board& board, const Budget& budget) { return count_components(board, budget) == 1; },
                [](const auto& graph) { return bits::count_components(graph) == 1; }))),
        yes_or_no(plain_row(
            "bipartite", "whether there is no odd cycle", linear,
            on_board_or_bits(is_bipartite, [](const auto& graph) { return bits::is_bipartite(graph); }))),
        yes_or_no(plain_row("planar", "whether it can be drawn without crossings", polynomial,
                            on_board(is_planar))),
        yes_or_no(plain_row("outerplanar", "whether it can be drawn so with every vertex on the outside",
                            polynomial, on_board(is_outerplanar))),
        plain_row("domination_number", "the least number of vertices such that every other is beside one",
                  search, domination_number_row),
        plain_row("independence_number", "the most vertices of which no two are neighbours", search,
                  by_search(independence_number)),
        plain_row("clique_number", "the most vertices of which all are neighbours", search,
                  by_search(clique_number)),
        plain_row("metric_dimension", "the least number of vertices whose distances tell all vertices apart",
                  search, by_search(metric_dimension)),
    };
}

}  // namespace pursuit::detail
