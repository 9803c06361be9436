// The search for automorphisms, and the engines that use them under every rule and on digraphs.
#include "graph/automorphisms.hpp"
#include "solver/agreement.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/version.hpp>

#include <boost/test/unit_test.hpp>

#include <array>
#include <future>
#include <numeric>

using namespace pursuit;
using namespace solver_test;

namespace {

using detail::automorphisms;
using detail::Budget;
using detail::Goal;

/// Arcs from each vertex of a ring to those that lie `jumps` further on.
Board ring(std::size_t order, std::initializer_list<std::size_t> jumps) {
    std::vector<Edge> arcs;
    for (Vertex from = 0; from < order; ++from)
        for (const std::size_t jump : jumps) arcs.emplace_back(from, (from + jump) % order);
    return Board::from_arcs(order, arcs);
}

bool keeps(const detail::Permutation& permutation, const Board& graph) {
    return graph.induced(std::vector<Vertex>(permutation.begin(), permutation.end())) == graph;
}

/// Returns whether the game could be folded as well.
bool require_orbits_equal_generic(const Game& game) {
    const Solution expected = solve_generically(game);
    BOOST_REQUIRE_EQUAL(require_engine_agrees("orbits", expected), kinds_of_request);
    return require_engine_agrees("folded", expected) > 0;
}

bool nauty_is_there(boost::unit_test::test_unit_id /*test*/) {
    return has_symmetry();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(symmetry, *boost::unit_test::precondition(nauty_is_there))

BOOST_AUTO_TEST_CASE(the_group_is_that_of_the_permutations_that_keep_both_graphs) {
    Dice dice(16);
    std::size_t with_symmetry = 0;
    for (int drawn = 0; drawn < 150; ++drawn) {
        const std::size_t order = dice.between(2, 5);
        const Board graph = dice.graph(order, dice.between(0, 2 * order), dice.one_in(2));
        const Board streets = dice.graph(order, dice.between(0, 2), dice.one_in(2));
        std::vector<detail::Permutation> expected;
        detail::Permutation permutation(order);
        std::iota(permutation.begin(), permutation.end(), detail::ShortVertex{0});
        do {
            if (keeps(permutation, graph) && keeps(permutation, streets)) expected.push_back(permutation);
        } while (std::ranges::next_permutation(permutation).found);

        const auto found = automorphisms(graph, Budget::unlimited(), {.robber_graph = &streets});
        auto listed = detail::list_group(found.generators, order);
        std::ranges::sort(listed);
        BOOST_REQUIRE(listed == expected);
        BOOST_REQUIRE_EQUAL(found.order, static_cast<double>(expected.size()));
        with_symmetry += expected.size() > 1 ? 1 : 0;
    }
    BOOST_TEST(with_symmetry > 30U);
}

BOOST_AUTO_TEST_CASE(the_search_gives_up_after_its_allowance) {
    const Board star = board("star:200");
    const auto whole = automorphisms(star, Budget::unlimited());
    const auto cut_short =
        automorphisms(star, Budget::unlimited(), {.most_nanoseconds = whole.nanoseconds / 10});
    BOOST_TEST(whole.generators.size() == 198U);
    BOOST_TEST((cut_short.generators.empty() && cut_short.order == 1));
    BOOST_TEST(cut_short.nanoseconds < whole.nanoseconds / 9);
}

BOOST_AUTO_TEST_CASE(a_stop_or_a_limit_ends_one_search_and_no_other) {
    const Board star = board("star:120");
    auto undisturbed = std::async(std::launch::async, [&] {
        std::size_t generators = 0;
        for (int search = 0; search < 5; ++search)
            generators += automorphisms(star, Budget::unlimited()).generators.size();
        return generators;
    });
    std::stop_source source;
    source.request_stop();
    const Options stopped{.stop = source.get_token()};
    const Options late{.time_limit = std::chrono::nanoseconds(1)};
    const Options cramped{.memory = 135'000};  // enough for the graph, and not for all its generators
    for (int search = 0; search < 20; ++search) {
        BOOST_CHECK_THROW(automorphisms(star, Budget(stopped)), Cancelled);
        BOOST_CHECK_THROW(automorphisms(star, Budget(late)), LimitExceeded);
    }
    BOOST_CHECK_THROW(automorphisms(star, Budget(cramped)), LimitExceeded);
    BOOST_TEST(automorphisms(board("petersen"), Budget(cramped)).order == 120);
    BOOST_TEST(undisturbed.get() == 5 * 118U);
}

BOOST_AUTO_TEST_CASE(orbits_equal_generic_on_every_graph_of_up_to_five_vertices_under_each_rule) {
    for (const Board& graph : all_graphs_up_to(5))
        for (const char* rules : each_variant) require_orbits_equal_generic({graph, 3, parse_rules(rules)});
}

BOOST_AUTO_TEST_CASE(orbits_equal_generic_on_symmetric_graphs_under_each_rule) {
    Dice dice(17);
    for (const char* rules : each_variant) {
        require_orbits_equal_generic({dice.shuffled(board("petersen")), 3, parse_rules(rules)});
        require_orbits_equal_generic({dice.shuffled(board("cycle:7")), 4, parse_rules(rules)});
        const Game grid{dice.shuffled(board("grid:4,4")), 2, parse_rules(rules)};
        BOOST_TEST(require_orbits_equal_generic(grid) ==
                   (grid.rules.robber_speed == 1 && !grid.rules.surround && !grid.rules.attacking));
    }
}

BOOST_AUTO_TEST_CASE(orbits_equal_generic_under_random_rules) {
    Dice dice(18);
    for (int game = 0; game < 200; ++game)
        require_orbits_equal_generic(dice.any_rules(dice.between(2, 8), dice.between(2, 3)));
}

BOOST_AUTO_TEST_CASE(orbits_equal_generic_on_rows_of_several_words) {
    Dice dice(19);
    for (const char* rules :
         {"zombies", "attacking", "active", "surround", "movers=1 robber-speed=2 robber-must-move"})
        require_orbits_equal_generic({dice.shuffled(board("cycle:65")), 2, parse_rules(rules)});
}

BOOST_AUTO_TEST_CASE(folding_equals_generic_over_several_planes) {
    Dice dice(21);
    for (const char* rules : {"zombies", "lazy-zombies", "active", "movers=1 robber-must-move"})
        BOOST_TEST(require_orbits_equal_generic({dice.shuffled(board("path:67")), 2, parse_rules(rules)}));
}

BOOST_AUTO_TEST_CASE(both_engines_equal_generic_on_digraphs_and_with_a_robbers_graph) {
    for (const Game& game :
         {Game{ring(13, {1, 3}), 3}, Game{ring(20, {1, 19, 4}), 2, {.movers = 1}},
          Game{ring(12, {1, 11}), 3, {.cops_must_move = true, .robber_graph = ring(12, {1, 5})}},
          Game{board("torus:4"), 2, {.robber_graph = board("grid:4,4")}},
          Game{ring(15, {2, 5}), 2, {.capture_radius = 1, .robber_graph = board("cycle:15")}}})
        BOOST_TEST(require_orbits_equal_generic(game));
}

BOOST_AUTO_TEST_CASE(orbits_are_chosen_for_each_variant_of_a_large_game_and_equal_the_sweep) {
    const Board torus = board("torus:9");
    for (const char* rules : each_variant) {
        BOOST_TEST_INFO_SCOPE(rules);
        const Game game{torus, 3, parse_rules(rules)};
        BOOST_TEST(chosen_engine(game, Goal::histogram) == "orbits");
        const Options sweep = options_for(game, {.engine = Engine::sweep, .shortcuts = {.symmetry = false}});
        BOOST_CHECK(statistics(torus, options_for(game)) == statistics(torus, sweep));
    }
}

BOOST_AUTO_TEST_SUITE_END()
