// The scores and the ways on bit rows, against the general algorithms and plain counting.
#include "graph/bit_planarity.hpp"
#include "graph/bit_searches.hpp"
#include "graph/graph_invariants.hpp"
#include "language/distances.hpp"
#include "questions/scores/covers.hpp"
#include "search/graphs.hpp"

#include <pursuit/families.hpp>

#include <boost/test/unit_test.hpp>

#include <cmath>

namespace pursuit::testing {
namespace {

using detail::searching::Dice;
namespace bits = detail::bit_invariants;

bits::WideGraph rows_of(const Board& board) {
    bits::WideGraph graph{.order = board.order()};
    copy_edges(board, graph);
    return graph;
}

double distance_of(const Board& board, const std::string& condition, unsigned style = 0, bool scores = true) {
    const Options options{.threads = 1};
    detail::expressions::Program program(options, {});
    const auto node = program.truth_of(parse_expression(program, condition));
    detail::expressions::Evaluator evaluator(program, options);
    detail::Distances distances(program, evaluator, scores);
    distances.set_style(style);
    evaluator.start(board);
    return distances.to_truth(node, true, std::numeric_limits<double>::infinity());
}

double distance_of(std::string_view family, const std::string& condition) {
    return distance_of(family_member(family).board, condition);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(scores)

BOOST_AUTO_TEST_CASE(planarity_on_bit_rows_agrees_at_the_edge_of_planarity) {
    Dice dice(1);
    const detail::Budget& budget = detail::Budget::unlimited();
    std::array<std::size_t, 2> answers{};
    for (int trial = 0; trial < 60; ++trial) {
        const std::size_t order = 1 + dice.below(trial % 3 == 0 ? 64 : 12);
        const bool outer = trial % 4 == 0 && order < 64;
        std::vector<Edge> edges;
        for (std::size_t tries = 0; tries < 6 * order; ++tries) {
            const Vertex from = dice.below(order);
            edges.emplace_back(from, dice.one_in(2) ? dice.below(order) : (from + dice.below(4)) % order);
            const Board board(order, edges);
            const bool truth = (outer ? detail::is_outerplanar : detail::is_planar)(board, budget);
            const auto graph = rows_of(board);
            BOOST_REQUIRE((outer ? bits::is_outerplanar(graph).value() : bits::is_planar(graph)) == truth);
            ++answers.at(truth ? 1 : 0);
            if (!truth) edges.pop_back();
        }
    }
    BOOST_TEST((answers[0] > 500 && answers[1] > 500));
}

BOOST_AUTO_TEST_CASE(searches_on_bit_rows_agree_or_give_up) {
    Dice dice(2);
    for (int trial = 0; trial < 200; ++trial) {
        const Board board = random_connected(1 + dice.below(24), dice);
        const auto graph = rows_of(board);
        BOOST_TEST((Number(bits::independence_number(graph)) == generic_value(board, "independence_number")));
        BOOST_TEST((Number(bits::clique_number(graph)) == generic_value(board, "clique_number")));
        BOOST_TEST((Number(bits::domination_number(graph)) == generic_value(board, "domination_number")));
    }
    const Board grid = family_member("grid:8").board;
    BOOST_TEST(!bits::domination_number(rows_of(grid)));
    BOOST_TEST((evaluate(grid, "domination_number") == 16));
}

BOOST_AUTO_TEST_CASE(both_ways_to_count_covers_agree_with_a_list_of_the_teams) {
    Dice dice(3);
    for (int trial = 0; trial < 100; ++trial) {
        const auto graph = rows_of(random_connected(2 + dice.below(10), dice));
        const std::uint64_t targets = graph.closed[0];
        std::uint64_t teams = 0;
        for (Vertex one = 1; one < graph.order; ++one)
            for (Vertex two = one; two < graph.order; ++two)
                for (Vertex three = two; three < graph.order; ++three)
                    if ((targets & ~(graph.closed[one] | graph.closed[two] | graph.closed[three])) == 0)
                        ++teams;
        for (const std::size_t breadth : {1, 400})  // the one makes branching look cheap, and the other dear
            BOOST_TEST(
                detail::scores::count_covers(graph, targets, graph.vertices() - 1, 3, breadth).value() ==
                teams);
    }
}

BOOST_AUTO_TEST_CASE(a_distance_is_zero_exactly_where_the_condition_holds) {
    Dice dice(4);
    for (const std::string condition : {"cop_number >= 2",
                                        "cop_number == 2",
                                        "cop_number != 2",
                                        "not cop_number > 1",
                                        "cop_number(lazy) > 1",
                                        "cop_number(zombies) > cop_number or girth > 4",
                                        "cop_number(surround) - cop_number >= 2",
                                        "cop_number(robber_must_move) < 2",
                                        "capture_time(cops=1) > 2",
                                        "2 * capture_time(cops=2) + 1 >= 5",
                                        "capture_time(cops=1) == never",
                                        "min(min_degree, girth - 2) >= 2",
                                        "-max_degree / 2 > -2",
                                        "diameter <= 2 and not planar",
                                        "not (independence_number > 3 or clique_number > 3)",
                                        "3 - domination_number < 1.5",
                                        "max(cop_number, min_degree) == 2",
                                        "m / n > 1.5",
                                        "girth != 3",
                                        "sqrt(cop_number) > 1",
                                        "min_degree - 1"}) {
        std::array<int, 2> seen{};
        for (unsigned style = 0; style < 48; ++style) {
            const Board board = random_connected(4 + dice.below(5), dice);
            const bool holds = generic_value(board, condition) != 0;
            ++seen.at(holds ? 1 : 0);
            for (const bool with_scores : {true, false}) {
                const double distance = distance_of(board, condition, style, with_scores);
                BOOST_TEST((holds ? distance == 0 : distance > 0 && std::isfinite(distance)),
                           condition << ", style " << style << ": " << distance);
            }
        }
        BOOST_TEST((seen[0] > 0 && seen[1] > 0), condition);
    }
}

BOOST_AUTO_TEST_CASE(scores_count_flaws_and_a_condition_adds_them_up) {
    // One cop traps a vertex of a complete graph from each of the others.
    BOOST_TEST(distance_of("complete:4", "cop_number > 1") == 4 * std::log(4.0),
               boost::test_tools::tolerance(1e-9));
    BOOST_TEST(distance_of("petersen", "independence_number <= 3") == 5);
    BOOST_TEST(distance_of("complete:5", "clique_number < 3") == 10);
    BOOST_TEST(distance_of("petersen", "girth > 5") == 12);
    BOOST_TEST(distance_of("path:5", "diameter <= 2") == 3);
    BOOST_TEST(distance_of("path:5", "min_degree >= 3 and diameter <= 2") == 7 + 3);
    BOOST_TEST(distance_of("path:5", "min_degree >= 3 or m > 9") == 6);
    BOOST_TEST(distance_of(family_member("path:5").board, "min_degree >= 3", 0, false) == 2);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
