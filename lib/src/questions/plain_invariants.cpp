// The invariants that involve no game.
#include "questions/plain_invariants.hpp"

#include "graph/bit_invariants.hpp"
#include "graph/bit_planarity.hpp"
#include "graph/bit_searches.hpp"
#include "graph/graph_invariants.hpp"
#include "questions/scores/scores.hpp"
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
    if (arcs == Arcs::ambiguous) refuse_directions(inquiry);
    subject.note_that_arcs_matter();
    return subject.board();
}

/// The function of a row, from one that takes a board and a budget.
template <class OnBoard> auto on_board(Arcs arcs, OnBoard function) {
    return [=](Inquiry& inquiry) -> Finding { return function(board_for(inquiry, arcs), inquiry.budget()); };
}

/// The same with another way for small graphs.
template <class OnBoard, class OnBits>
auto on_board_or_bits(Arcs arcs, OnBoard function, OnBits for_small_graph) {
    return [general = on_board(arcs, function), for_small_graph](Inquiry& inquiry) -> Finding {
        if (!works_on_bits(inquiry)) return general(inquiry);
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
        if (inquiry.first() && works_on_bits(inquiry))
            if (const auto value = for_small_graph(inquiry.subject().wide_bit_graph())) return *value;
        return general(inquiry);
    };
}

/// For a number with greedy bounds and an exact test of one value. To meet an upper bound is mostly the
/// easier, so without a threshold the tests go downwards.
template <class Bracket, class Test> auto by_tests(Arcs arcs, Bracket bracket, Test is_at_most) {
    return [=](Inquiry& inquiry) -> Finding {
        const Board& board = board_for(inquiry, arcs);
        const Bounds& known = inquiry.known();
        if (inquiry.first() || known.upper.is_never()) return bracket(board, inquiry.budget()).bounds();
        const auto most = inquiry.threshold().value_or(static_cast<std::size_t>(known.upper.whole()) - 1);
        return is_at_most(board, most, inquiry.budget()) ? Bounds(known.lower, most)
                                                         : Bounds(most + 1, known.upper);
    };
}

/// The language puts the search in place of its function, once it has the pattern.
Invariant pattern_row(std::string name, std::string help, Invariant::Pattern copy) {
    return {.name = std::move(name),
            .help = std::move(help),
            .parameters = {{"pattern"}},
            .kind = Number::Kind::truth,
            .cost = Invariant::Cost::polynomial,
            .function = [](Inquiry& inquiry) -> Finding {
                throw InvalidInput(fmt::format("{} needs a pattern", inquiry.invariant().name));
            },
            .pattern = copy};
}

Finding traps_row(Inquiry& inquiry) {
    return count_traps(board_for(inquiry, Arcs::followed), inquiry.argument("cops"), inquiry.budget());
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

void refuse_directions(const Inquiry& inquiry) {
    inquiry.subject().note_that_arcs_matter();
    throw InvalidInput(
        fmt::format("{} has several meanings on a directed graph; to drop the directions, give `undirected`",
                    inquiry.invariant().name));
}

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
        plain_row("chromatic_number", "the least number of colours with which no two neighbours are alike",
                  search, by_tests(dropped, bracket_chromatic_number, is_colourable)),
        plain_row("treewidth", "the least width of a tree decomposition", search,
                  by_tests(dropped, bracket_treewidth, has_treewidth_at_most)),
        yes_or_no(plain_row("vertex_transitive", "whether automorphisms take any vertex to any other",
                            polynomial, on_board(followed, is_vertex_transitive))),
        yes_or_no(plain_row(
            "strongly_connected", "whether a path leads from any vertex to any other", linear,
            on_board_or_bits(followed, is_strongly_connected,
                             [](const auto& graph) { return bits::count_components(graph) == 1; }))),
        pattern_row("has_induced", "whether some member of the pattern is an induced subgraph",
                    Invariant::Pattern::induced),
        pattern_row("has_subgraph", "whether some member of the pattern is a subgraph",
                    Invariant::Pattern::subgraph),
        {.name = "traps",
         .help = "the positions of the standard game, with the robber to move, whose value is 1",
         .parameters = {{"cops", "cop_number"}},
         .cost = game,
         .function = traps_row},
    };
}

}  // namespace pursuit::detail
