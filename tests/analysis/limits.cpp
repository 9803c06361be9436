// Every algorithm on the graph itself heeds a stop, and asks for its memory first.
#include "analysis/graphs.hpp"
#include "graph/corners.hpp"
#include "graph/domination.hpp"
#include "graph/elimination.hpp"
#include "graph/graph_invariants.hpp"
#include "graph/guarded_paths.hpp"
#include "questions/forest.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/errors.hpp>

#include <boost/test/unit_test.hpp>

#include <functional>
#include <map>

using namespace pursuit;
using namespace pursuit::detail;
using namespace analysis_test;
using solver_test::board;

BOOST_AUTO_TEST_SUITE(workspace_limits)

BOOST_AUTO_TEST_CASE(every_algorithm_heeds_a_stop_and_the_memory_limit) {
    const auto throwing = [](auto invariant) {
        return [=](const Board& graph, const Budget& budget) {
            if (const auto limit = invariant(graph, budget).stopped_by) throw LimitExceeded(*limit);
        };
    };
    const std::map<std::string, std::function<void(const Board&, const Budget&)>> algorithms{
        {"components", components},
        {"bipartite", is_bipartite},
        {"planar", is_planar},
        {"outerplanar", is_outerplanar},
        {"girth", throwing(girth)},
        {"diameter", throwing(diameter)},
        {"domination", throwing(domination_number)},
        {"independence", throwing(independence_number)},
        {"metric dimension", throwing(metric_dimension)},
        {"corners", delete_corners},
        {"greedy domination", greedy_dominating_set},
        {"greedy paths", guard_paths_greedily},
        {"width", width_of_descending_order},
        {"tree paths", [](auto& graph, auto& budget) { guard_paths_of_a_tree(graph, 3, budget); }},
        {"elimination", [](auto& graph, auto& budget) { eliminate_least_degrees(graph, 3, budget); }},
        {"forest", [](auto& graph, auto& budget) { ForestTable(graph, budget).capture_time(); }},
    };
    const Board path = board("path:50000");
    std::stop_source source;
    source.request_stop();
    const Options stopped{.stop = source.get_token()};
    const Options cramped{.memory = 100'000};
    for (const auto& [name, algorithm] : algorithms) {
        BOOST_TEST_INFO_SCOPE(name);
        BOOST_CHECK_THROW(algorithm(path, Budget(stopped)), Cancelled);
        BOOST_CHECK_EXCEPTION(algorithm(path, Budget(cramped)), LimitExceeded,
                              [](const LimitExceeded& error) { return error.limit == Limit::memory; });
    }
}

// None of these searches could end in a lifetime, so the test does not depend on the speed of the machine.
BOOST_AUTO_TEST_CASE(a_time_limit_leaves_an_exact_search_with_bounds) {
    const Board graph = board("random-regular:1000,5");
    const Options options{.time_limit = std::chrono::milliseconds(30)};
    for (const auto number : {domination_number, independence_number, metric_dimension}) {
        const auto [known, limit] = number(graph, Budget(options));
        BOOST_TEST((limit.value().limit == Limit::time && 1 <= known.lower && known.lower < known.upper &&
                    known.upper <= 1000));
    }
}

BOOST_AUTO_TEST_CASE(a_bound_that_does_not_fit_is_passed_over) {
    const Board cycle = board("cycle:50000");
    const CopNumberBounds bounds = cop_number_bounds(cycle, {.memory = 8'000'000});
    BOOST_TEST(bounds.decided());
    BOOST_CHECK(bounds.parts.at(0).upper_proof == Proof::guarded_paths);
}

BOOST_AUTO_TEST_CASE(corners_of_a_dense_graph_are_found_by_rows_of_bits) {
    Dice dice(51);
    for (int round = 0; round < 20; ++round) {
        const Board graph = dice.graph(70, dice.between(5000, 12000));
        std::vector<bool> deleted(graph.order());
        const auto dominates = [&](Vertex cover, Vertex corner) {
            return !deleted[cover] && !deleted[corner] && graph.adjacent(cover, corner) &&
                   std::ranges::all_of(graph.neighbours(corner), [&](Vertex other) {
                       return deleted[other] || other == cover || graph.adjacent(cover, other);
                   });
        };
        for (const auto& [corner, cover] : delete_corners(graph, no_limit())) {
            BOOST_REQUIRE(dominates(cover, corner));
            deleted[corner] = true;
        }
        BOOST_TEST(std::ranges::none_of(graph.edges(), [&](Edge edge) {
            return dominates(edge.first, edge.second) || dominates(edge.second, edge.first);
        }));
    }
}

BOOST_AUTO_TEST_SUITE_END()
