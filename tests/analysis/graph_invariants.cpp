// The plain invariants, against their definitions, published counts and known values on large graphs.
#include "graph/graph_invariants.hpp"
#include "graph/relation.hpp"

#include "analysis/graphs.hpp"

#include <boost/test/unit_test.hpp>

#include <bit>
#include <set>

using namespace pursuit;
using namespace pursuit::detail;
using namespace analysis_test;
using solver_test::board;
using solver_test::describe;

namespace {

/// Whether some set of `size` vertices, which extends `set` by larger ones, passes the test.
template <class Test>
bool some_set(std::size_t order, std::size_t size, Test test, std::vector<Vertex>& set) {
    if (set.size() == size) return test(set);
    for (Vertex next = set.empty() ? 0 : set.back() + 1; next < order; ++next) {
        set.push_back(next);
        if (some_set(order, size, test, set)) return true;
        set.pop_back();
    }
    return false;
}

template <class Test> std::size_t smallest_set(std::size_t order, Test test) {
    for (std::size_t size = 0;; ++size)
        if (std::vector<Vertex> set; some_set(order, size, test, set)) return size;
}

std::size_t largest_independent(const Board& graph, std::uint64_t candidates) {
    if (candidates == 0) return 0;
    const auto vertex = static_cast<Vertex>(std::countr_zero(candidates));
    const std::uint64_t others = candidates & (candidates - 1);
    std::uint64_t compatible = others;
    for (const Vertex neighbour : graph.neighbours(vertex)) compatible &= ~(std::uint64_t{1} << neighbour);
    const std::size_t with = 1 + largest_independent(graph, compatible);
    return compatible == others ? with : std::max(with, largest_independent(graph, others));
}

std::vector<std::vector<std::size_t>> all_distances(const Board& graph) {
    std::vector<std::vector<std::size_t>> rows;
    rows.reserve(graph.order());
    for (Vertex root = 0; root < graph.order(); ++root) rows.push_back(distances_from(graph, root));
    return rows;
}

}  // namespace

namespace {

std::size_t exact(Finding (*invariant)(const Board&, const Budget&), const Board& graph) {
    const Finding found = invariant(graph, no_limit());
    BOOST_REQUIRE(found.bounds.decided() && !found.stopped_by);
    return found.bounds.lower.is_never() ? no_path : static_cast<std::size_t>(found.bounds.lower.whole());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(graph_invariants)

BOOST_AUTO_TEST_CASE(distances_and_cycles_follow_their_definitions) {
    Dice dice(1);
    for (int round = 0; round < 400; ++round) {
        const std::size_t order = dice.between(1, 30);
        const Board graph = dice.one_in(3) ? dice.graph(order, dice.between(0, 2 * order))
                                           : dice.connected(order, dice.between(0, 6));
        BOOST_TEST_INFO_SCOPE(describe({graph}));
        std::vector<std::size_t> eccentricities;
        std::set<Vertex> first_vertices;
        bool odd_cycle = false;
        for (const auto& row : all_distances(graph)) {
            eccentricities.push_back(std::ranges::max(row));
            first_vertices.insert(static_cast<Vertex>(
                std::ranges::find_if(row, [](std::size_t far) { return far < no_path; }) - row.begin()));
            for (const auto& [one, other] : graph.edges())
                odd_cycle |= row[one] == row[other] && row[one] < no_path;
        }
        std::size_t shortest = no_path;
        for (const Edge& edge : graph.edges()) {
            std::vector<Edge> others = graph.edges();
            std::erase(others, edge);
            shortest = std::min(shortest, 1 + distances_from({order, others}, edge.first)[edge.second]);
        }
        BOOST_TEST(exact(diameter, graph) == std::ranges::max(eccentricities));
        BOOST_TEST(exact(radius, graph) == std::ranges::min(eccentricities));
        BOOST_TEST(exact(girth, graph) == shortest);
        const std::size_t length = dice.between(3, 9);
        BOOST_TEST(has_girth_at_least(graph, length, no_limit()) == (shortest >= length));
        BOOST_TEST(is_bipartite(graph, no_limit()) == !odd_cycle);
        BOOST_TEST(count_components(graph, no_limit()) == first_vertices.size());
    }
}

// Graphs of up to 16 vertices have a way of their own, so both sides of that are tried.
BOOST_AUTO_TEST_CASE(the_exact_searches_agree_with_trying_every_set) {
    Dice dice(2);
    for (int round = 0; round < 150; ++round) {
        const std::size_t order = dice.one_in(3) ? dice.between(1, 16) : dice.between(17, 19);
        const Board graph = dice.one_in(2) ? dice.graph(order, dice.between(order, 8 * order))
                                           : dice.connected(order, dice.between(0, order));
        BOOST_TEST_INFO_SCOPE(describe({graph}));
        const auto distance = all_distances(graph);
        const auto dominates = [&](const std::vector<Vertex>& set) {
            return std::ranges::all_of(distance, [&](const auto& row) {
                return std::ranges::any_of(set, [&](Vertex member) { return row[member] <= 1; });
            });
        };
        const auto resolves = [&](const std::vector<Vertex>& set) {
            for (Vertex one = 0; one < order; ++one)
                for (Vertex other = 0; other < one; ++other)
                    if (std::ranges::all_of(
                            set, [&](Vertex at) { return distance[at][one] == distance[at][other]; }))
                        return false;
            return true;
        };
        const std::size_t domination = smallest_set(order, dominates);
        BOOST_TEST(exact(domination_number, graph) == domination);
        BOOST_TEST(bracket_domination_number(graph, no_limit()).lower <= domination);
        BOOST_TEST(bracket_domination_number(graph, no_limit()).upper >= domination);
        const std::size_t dimension = smallest_set(order, resolves);
        BOOST_TEST(exact(metric_dimension, graph) == dimension);
        // Past 256 vertices, pairs are listed only as they are met. A path beside the graph needs one
        // landmark.
        BOOST_TEST(exact(metric_dimension, disjoint_union(graph, board("path:260"))) == dimension + 1);
    }
}

BOOST_AUTO_TEST_CASE(on_a_digraph_distances_and_domination_follow_the_arcs) {
    Dice dice(5);
    for (int round = 0; round < 200; ++round) {
        const std::size_t order = dice.one_in(8) ? dice.between(17, 19) : dice.between(2, 9);
        const Board graph = dice.graph(order, dice.between(order, 6 * order), true);
        BOOST_TEST_INFO_SCOPE(describe({graph}));
        std::vector<std::size_t> eccentricities;
        for (Vertex from = 0; from < order; ++from) {
            const std::size_t far = std::ranges::max(distances(within(graph, 1), {&from, 1}));
            eccentricities.push_back(far == unreachable ? no_path : far);
        }
        BOOST_TEST(exact(diameter, graph) == std::ranges::max(eccentricities));
        BOOST_TEST(exact(radius, graph) == std::ranges::min(eccentricities));
        BOOST_TEST(exact(domination_number, graph) ==
                   smallest_set(order, [&](const std::vector<Vertex>& set) {
                       return std::ranges::max(distances(within(graph, 1), set)) <= 1;
                   }));
    }
}

BOOST_AUTO_TEST_CASE(the_independence_number_agrees_with_trying_every_set) {
    Dice dice(3);
    for (int round = 0; round < 300; ++round) {
        const std::size_t order = dice.between(1, 30);
        std::vector<Edge> edges = dice.graph(order, dice.between(order, 5 * order)).edges();
        if (dice.one_in(3))
            std::erase_if(edges, [](Edge edge) { return (edge.first + edge.second) % 2 == 0; });
        const Board graph(order, edges);
        BOOST_TEST_INFO_SCOPE(describe({graph}));
        BOOST_TEST(exact(independence_number, graph) ==
                   largest_independent(graph, (std::uint64_t{1} << order) - 1));
    }
}

// Of the 1 + 2 + 4 + 11 + 34 + 156 graphs of up to six vertices.
BOOST_AUTO_TEST_CASE(the_small_planar_and_outerplanar_graphs_are_counted_rightly) {
    const std::vector<Board> graphs = solver_test::all_graphs_up_to(6);
    const auto count = [&](auto test) {
        return std::ranges::count_if(graphs, [&](const Board& graph) { return test(graph, no_limit()); });
    };
    BOOST_TEST(count(is_planar) == 1 + 2 + 4 + 11 + 33 + 142);
    BOOST_TEST(count(is_outerplanar) == 1 + 2 + 4 + 10 + 25 + 80);
}

BOOST_AUTO_TEST_CASE(searches_from_a_centre_settle_the_diameter_of_a_tree) {
    const Budget plain({.engine = Engine::generic});
    std::size_t most_without = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const Board tree = board("random-tree:500", seed);
        BOOST_TEST((diameter(tree, no_limit()).bounds == diameter(tree, plain).bounds));
        BOOST_TEST((radius(tree, no_limit()).bounds == radius(tree, plain).bounds));
        BOOST_TEST(searches_for_diameter(tree, no_limit()) <= 8U);
        most_without = std::max(most_without, searches_for_diameter(tree, plain));
    }
    BOOST_TEST(most_without > 8U);
}

BOOST_AUTO_TEST_CASE(legs_bound_the_metric_dimension_and_on_a_tree_they_give_it) {
    const Budget plain({.engine = Engine::generic});
    Dice dice(11);
    for (int draw = 0; draw < 60; ++draw) {
        const Board graph = dice.connected(dice.between(17, 30), draw % 3);
        const Bounds right = metric_dimension(graph, plain).bounds;
        BOOST_TEST((metric_dimension(graph, no_limit()).bounds == right));
        const Number legs = leaves_of_spare_legs(graph, no_limit()).size();
        BOOST_TEST((draw % 3 == 0 ? legs == right.lower : legs <= right.lower));
    }
    const Board tree = board("random-tree:1000");
    BOOST_TEST(
        (metric_dimension(tree, no_limit()).bounds == Bounds(leaves_of_spare_legs(tree, no_limit()).size())));
}

BOOST_AUTO_TEST_CASE(large_graphs_have_their_known_values) {
    BOOST_TEST(exact(domination_number, board("path:20000")) == 6667U);
    BOOST_TEST(exact(domination_number, board("cycle:20000")) == 6667U);
    BOOST_TEST(exact(domination_number, board("grid:7,7")) == 12U);
    BOOST_TEST(exact(domination_number, board("queen:8")) == 5U);
    BOOST_TEST(exact(independence_number, board("cycle:20001")) == 10000U);
    BOOST_TEST(exact(independence_number, Dice(4).shuffled(board("grid:41,41"))) == 841U);
    BOOST_TEST(exact(independence_number, board("queen:9")) == 9U);
    BOOST_TEST(exact(metric_dimension, board("path:5000")) == 1U);
    BOOST_TEST(exact(metric_dimension, board("cycle:5000")) == 2U);
    BOOST_TEST(exact(metric_dimension, board("grid:20,30")) == 2U);
    BOOST_TEST(exact(metric_dimension, board("complete:80")) == 79U);
    BOOST_TEST(exact(metric_dimension, board("hypercube:5")) == 4U);
    BOOST_CHECK(exact(girth, board("cycle:50000")) == 50000U);
    BOOST_CHECK(exact(diameter, board("grid:100,200")) == 298U);
    BOOST_CHECK(exact(radius, board("grid:100,200")) == 150U);
    BOOST_TEST(is_planar(board("wheel:100000"), no_limit()));
    BOOST_TEST(!is_planar(board("torus:100"), no_limit()));
    BOOST_TEST(!is_outerplanar(board("grid:3,10000"), no_limit()));
    BOOST_TEST(is_outerplanar(board("grid:2,10000"), no_limit()));
}

BOOST_AUTO_TEST_CASE(without_vertices_every_number_but_the_girth_is_zero) {
    for (const auto number : {diameter, radius, domination_number, independence_number, metric_dimension})
        BOOST_TEST(exact(number, {}) == 0U);
    BOOST_TEST((count_components({}, no_limit()) == 0U && exact(girth, {}) == no_path));
    BOOST_TEST(min_degree({}) + max_degree({}) == 0U);
    BOOST_TEST((is_planar({}, no_limit()) && is_outerplanar({}, no_limit()) && is_bipartite({}, no_limit())));
}

BOOST_AUTO_TEST_SUITE_END()
