// The invariants that involve no game.
#include "graph/bit_invariants.hpp"
#include "graph/bit_planarity.hpp"
#include "graph/bit_searches.hpp"
#include "graph/graph_invariants.hpp"
#include "questions/scores/scores.hpp"
#include "questions/subject.hpp"
#include "questions/table.hpp"

#include <fmt/format.h>

namespace pursuit::detail {
namespace {

namespace bits = bit_invariants;

/// What an invariant makes of a digraph.
enum class Arcs {
    dropped,    ///< It has one meaning there, which is that of the graph without its directions.
    followed,   ///< As a cop does.
    ambiguous,  ///< It has several meanings there, and is refused.
};

const Board& board_for(const Inquiry& inquiry, Arcs arcs) {
    Subject& subject = inquiry.subject();
    if (arcs == Arcs::dropped || !subject.directed()) return subject.undirected();
    subject.note_that_arcs_matter();
    if (arcs == Arcs::ambiguous)
        throw InvalidInput(fmt::format("{} has several meanings on a directed graph; to drop the directions, "
                                       "give `undirected`",
                                       inquiry.invariant().name));
    return subject.board();
}

/// The function of a row, from one that takes a board and a budget.
template <class OnBoard> auto on_board(Arcs arcs, OnBoard function) {
    return [=](Inquiry& inquiry) -> Finding { return function(board_for(inquiry, arcs), inquiry.budget()); };
}

/// The same with another way for small graphs. Like the small-graph solver, it is left out if an engine was
/// chosen.
template <class OnBoard, class OnBits>
auto on_board_or_bits(Arcs arcs, OnBoard function, OnBits for_small_graph) {
    return [general = on_board(arcs, function), for_small_graph](Inquiry& inquiry) -> Finding {
        if (!inquiry.subject().is_small() || !inquiry.context().plays_small_graphs()) return general(inquiry);
        return inquiry.subject().with_bit_graph(for_small_graph);
    };
}

/// For a search on a number of vertices: its first answer costs nothing, and may be enough.
template <class OnBoard> auto by_search(Arcs arcs, OnBoard function) {
    return [=](Inquiry& inquiry) -> Finding {
        if (!inquiry.first()) return function(board_for(inquiry, arcs), inquiry.budget());
        if (inquiry.subject().directed()) board_for(inquiry, arcs);  // a refusal must come first
        return {0, inquiry.subject().order()};
    };
}

/// Tries a way for small graphs first, which allocates nothing but may give up.
template <class OnBits, class General> auto bits_first(OnBits for_small_graph, General general) {
    return [=](Inquiry& inquiry) -> Finding {
        if (inquiry.first() && inquiry.subject().is_small() && inquiry.context().plays_small_graphs())
            if (const auto value = for_small_graph(inquiry.subject().wide_bit_graph())) return *value;
        return general(inquiry);
    };
}

Finding order_row(Inquiry& inquiry) {
    const std::size_t order = inquiry.subject().order();
    return {order, order};
}

Finding size_row(Inquiry& inquiry) {
    const std::size_t size = inquiry.subject().size();
    return {size, size};
}

Finding domination_number_row(Inquiry& inquiry) {
    const Board& board = board_for(inquiry, Arcs::followed);
    if (inquiry.first()) return bracket_domination_number(board, inquiry.budget()).bounds();
    return domination_number(board, inquiry.budget());
}

Invariant plain_row(std::string name, std::string help, Invariant::Cost cost,
                    std::function<Finding(Inquiry&)> function, decltype(Invariant::score) score = {}) {
    return {.name = std::move(name),
            .help = std::move(help),
            .cost = cost,
            .function = std::move(function),
            .score = std::move(score)};
}

Invariant yes_or_no(Invariant row) {
    row.kind = Number::Kind::truth;
    return row;
}

}  // namespace

std::vector<Invariant> plain_rows() {
    using enum Invariant::Cost;
    using enum Arcs;
    return {
        plain_row("n", "the number of vertices", by_order, order_row),
        plain_row("m", "the number of edges, or of arcs", trivial, size_row),
        plain_row("components", "the number of components", linear,
                  on_board_or_bits(dropped, count_components,
                                   [](const auto& graph) { return bits::count_components(graph); })),
        plain_row("min_degree", "the least number of neighbours of a vertex", linear,
                  on_board_or_bits(
                      ambiguous, [](const Board& board, const Budget&) { return min_degree(board); },
                      [](const auto& graph) { return bits::least_and_most_degree(graph).first; }),
                  scores::min_degree),
        plain_row("max_degree", "the largest number of neighbours of a vertex", linear,
                  on_board_or_bits(
                      ambiguous, [](const Board& board, const Budget&) { return max_degree(board); },
                      [](const auto& graph) { return bits::least_and_most_degree(graph).second; }),
                  scores::max_degree),
        plain_row("girth", "the length of a shortest cycle; never in a forest", polynomial,
                  on_board_or_bits(ambiguous, girth, [](const auto& graph) { return bits::girth(graph); }),
                  scores::girth),
        plain_row("diameter", "the largest distance between two vertices; never if disconnected", polynomial,
                  on_board_or_bits(followed, diameter,
                                   [](const auto& graph) { return bits::radius_and_diameter(graph).second; }),
                  scores::diameter),
        plain_row("radius", "the least distance within which one vertex has all; never if disconnected",
                  polynomial,
                  on_board_or_bits(followed, radius,
                                   [](const auto& graph) { return bits::radius_and_diameter(graph).first; })),
        yes_or_no(plain_row(
            "connected", "whether there is exactly one component", linear,
            on_board_or_bits(
                dropped,
                [](const Board& board, const Budget& budget) { return count_components(board, budget) == 1; },
                [](const auto& graph) { return bits::count_components(graph) == 1; }))),
        yes_or_no(plain_row("bipartite", "whether there is no odd cycle", linear,
                            on_board_or_bits(dropped, is_bipartite,
                                             [](const auto& graph) { return bits::is_bipartite(graph); }))),
        yes_or_no(plain_row(
            "planar", "whether it can be drawn without crossings", polynomial,
            on_board_or_bits(dropped, is_planar, [](const auto& graph) { return bits::is_planar(graph); }))),
        yes_or_no(plain_row("outerplanar", "whether it can be drawn so with every vertex on the outside",
                            polynomial, bits_first(bits::is_outerplanar, on_board(dropped, is_outerplanar)))),
        plain_row("domination_number", "the least number of vertices such that every other is beside one",
                  search, bits_first(bits::domination_number, domination_number_row),
                  scores::domination_number),
        plain_row("independence_number", "the most vertices of which no two are neighbours", search,
                  bits_first(bits::independence_number, by_search(dropped, independence_number)),
                  scores::independence_number),
        plain_row("clique_number", "the most vertices of which all are neighbours", search,
                  bits_first(bits::clique_number, by_search(dropped, clique_number)), scores::clique_number),
        plain_row("metric_dimension", "the least number of vertices whose distances tell all vertices apart",
                  search, by_search(ambiguous, metric_dimension)),
    };
}

}  // namespace pursuit::detail
