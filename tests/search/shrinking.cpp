// What `shrink` returns is checked against every single step from it.
#include "search/graphs.hpp"

#include <pursuit/families.hpp>
#include <pursuit/search_graph.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/test/unit_test.hpp>

namespace pursuit::testing {
namespace {

/// Without the vertex `gone`, whose edges pass to `heir` if there is one.
Board without_vertex(const Board& board, Vertex gone, std::optional<Vertex> heir = {}) {
    const auto number = [&](Vertex vertex) {
        if (vertex == gone) vertex = heir.value();
        return vertex > gone ? vertex - 1 : vertex;
    };
    std::vector<Edge> edges;
    for (const auto& [one, other] : board.edges())
        if (heir || (one != gone && other != gone)) edges.emplace_back(number(one), number(other));
    return {board.order() - 1, edges};
}

std::vector<Board> single_steps(const Board& board, bool induced) {
    std::vector<Board> smaller;
    smaller.reserve(board.order());
    for (Vertex vertex = 0; vertex < board.order(); ++vertex)
        smaller.push_back(without_vertex(board, vertex));
    for (const Edge& edge : induced ? std::vector<Edge>() : board.edges()) {
        std::vector<Edge> rest = board.edges();
        std::erase(rest, edge);
        smaller.emplace_back(board.order(), rest);
        smaller.push_back(without_vertex(board, edge.first, edge.second));
    }
    return smaller;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(shrinking)

BOOST_AUTO_TEST_CASE(the_result_meets_the_condition_and_no_single_step_from_it_does) {
    detail::searching::Dice dice(5);
    for (const std::string condition :
         {"cop_number >= 2", "not planar", "diameter >= 3", "m % 3 == 2 and girth > 3",
          "capture_time(cops=1) >= 2", "independence_number > clique_number"}) {
        int shrunk = 0;
        for (int trial = 0; trial < 24; ++trial) {
            const bool induced = trial % 2 == 0;
            const Board board = random_connected(7 + dice.below(6), dice);
            const auto found = shrink(board, {.where = condition, .induced = induced});
            BOOST_TEST((Number(found.has_value()) == generic_value(board, condition)));
            if (!found) continue;
            shrunk += found->graph.order() < board.order() ? 1 : 0;
            const std::string kept = "connected and " + condition;
            BOOST_TEST((generic_value(found->graph, kept) == true && found->stopped_by.empty()));
            BOOST_TEST((!induced || board.induced(found->vertices) == found->graph));
            for (const Board& smaller : single_steps(found->graph, induced))
                BOOST_TEST((generic_value(smaller, kept) == false), condition);
        }
        BOOST_TEST(shrunk > 0, condition);
    }
}

BOOST_AUTO_TEST_CASE(large_cuts_come_first) {
    std::size_t asked = 0;
    const Invariant counted{.name = "asked", .function = [&](Inquiry&) { return ++asked; }};
    const auto found = shrink(family_member("grid:40").board,
                              {.where = "girth + 0 * asked < 1000", .invariants = {counted}});
    BOOST_TEST((found.value().graph.order() == 3U && asked > 0U && asked < 800U));
}

BOOST_AUTO_TEST_CASE(two_steps_cross_a_graph_that_fails) {
    const ShrinkOptions what{.where = "n == 10 or (n == 8 and m == 9 and min_degree == 1)", .induced = true};
    BOOST_TEST(shrink(family_member("petersen").board, what).value().graph.order() == 8U);
}

BOOST_AUTO_TEST_CASE(only_a_connected_graph_must_stay_so) {
    const ShrinkOptions what{.where = "independence_number >= 3"};
    BOOST_TEST(shrink(family_member("cycle:9").board, what).value().graph.size() >= 3U);
    BOOST_TEST((shrink(Board(6, {{0, 1}, {2, 3}}), what).value().graph == Board(3, {})));
}

BOOST_AUTO_TEST_CASE(arcs_keep_their_directions) {
    const std::vector<Edge> arcs{{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 0}};
    const Board ring = Board::from_arcs(5, arcs);
    const Board triangle = shrink(ring, {.where = "diameter < never and n >= 3"}).value().graph;
    BOOST_TEST((triangle.directed() && triangle.order() == 3U && triangle.size() == 3U));
}

BOOST_AUTO_TEST_CASE(a_boost_graph_gets_its_own_vertices_back) {
    boost::adjacency_list<boost::listS, boost::listS, boost::undirectedS, int> graph;
    std::vector<decltype(graph)::vertex_descriptor> all;
    for (const int name : {0, 1, 2, 3, 4, 5}) all.push_back(add_vertex(name, graph));
    for (const auto& [one, other] : std::vector<Edge>{{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {5, 2}})
        add_edge(all[one], all[other], graph);
    const auto found = shrink(graph, {.where = "cop_number >= 2", .induced = true});
    BOOST_TEST((found.value().vertices == std::vector(all.begin() + 2, all.end())));
}

BOOST_AUTO_TEST_CASE(an_undecided_step_is_not_taken) {
    const Invariant hard{.name = "hard", .function = [](Inquiry& inquiry) {
                             if (inquiry.board().order() < 4) throw LimitExceeded(Limit::memory, "too hard");
                             return 1;
                         }};
    const ShrinkOptions what{.where = "hard", .invariants = {hard}};
    const ShrunkGraph found = shrink(family_member("cycle:9").board, what).value();
    BOOST_TEST((found.graph.order() == 4U && found.stopped_by == "too hard"));
    BOOST_CHECK_THROW(shrink(family_member("cycle:3").board, what), LimitExceeded);
    BOOST_CHECK_THROW(shrink(Board(), {}), InvalidInput);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
