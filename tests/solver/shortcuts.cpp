// No shortcut changes an answer, whichever others are on. Each test shows that its shortcut was taken.
#include "solver/agreement.hpp"

#include <pursuit/version.hpp>

#include <boost/test/unit_test.hpp>

#include <map>

using namespace pursuit;
using namespace solver_test;

namespace {

Shortcuts flipped(Dice& dice) {
    const auto coin = [&] { return dice.one_in(2); };
    return {coin(), coin(), coin(), coin(), coin(), coin(), coin(),
            coin(), coin(), coin(), coin(), coin(), coin()};
}

/// The same options, which add one to `reports` for each round that an engine plays.
Options counting(std::size_t& reports, Options options = {}) {
    options.progress = [&reports](const Progress& /*progress*/) { ++reports; };
    return options;
}

Board side_by_side(const Board& left, const Board& right) {
    std::vector<Edge> edges = left.edges();
    for (const auto& [one, other] : right.edges())
        edges.emplace_back(one + left.order(), other + left.order());
    return {left.order() + right.order(), edges};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(shortcuts)

// These games are so small that the sweep would never be chosen, so it is also asked for by name.
BOOST_AUTO_TEST_CASE(keep_every_answer_of_random_games) {
    Dice dice(11);
    std::size_t swept = 0;
    for (int round = 0; round < 120; ++round) {
        const std::size_t cops = dice.between(1, 3);
        const std::size_t order = dice.between(1, 42 / cops);
        const Game game = dice.one_in(2) ? dice.any_rules(order, cops)
                                         : Game{dice.connected(order, dice.between(0, order)), cops};
        BOOST_TEST_INFO_SCOPE(describe(game));
        const Solution expected = solve_generically(game);
        const Options means{.shortcuts = flipped(dice)};
        require_same_answers(expected, means);
        if (require_engine_agrees("sweep", expected, means) > 0) ++swept;
    }
    BOOST_TEST(swept > 60U);
}

// The generic solver is too slow for a game where symmetry pays. The plain sweep, held to it above, stands
// in.
BOOST_AUTO_TEST_CASE(symmetry_keeps_the_answers_where_it_is_chosen) {
    const Game game{board("torus:11"), 3};
    const Options plain{.shortcuts = {.symmetry = false}};
    const std::string_view engine = chosen_engine(game, detail::Goal::histogram);
    BOOST_TEST((engine == "orbits" || engine == "folded") == has_symmetry());
    BOOST_TEST(chosen_engine(game, detail::Goal::histogram, plain) == "sweep");
    BOOST_CHECK(statistics(game.board, options_for(game)) ==
                statistics(game.board, options_for(game, plain)));
}

BOOST_AUTO_TEST_CASE(an_early_stop_plays_fewer_rounds) {
    const Board grid = board("grid:9,9");
    std::size_t early = 0;
    std::size_t in_full = 0;
    BOOST_CHECK(capture_time(grid, counting(early, {.cops = 2})) ==
                capture_time(grid, counting(in_full, {.cops = 2, .shortcuts = {.early_stop = false}})));
    BOOST_TEST(early < in_full);
}

BOOST_AUTO_TEST_CASE(keep_the_cop_number) {
    Dice dice(12);
    std::vector<Board> graphs;
    std::generate_n(std::back_inserter(graphs), 60, [&] { return dice.connected(12, dice.between(0, 24)); });
    for (int graph = 0; graph < 10; ++graph)
        graphs.push_back(dice.shuffled(side_by_side(dice.connected(6, 3), dice.connected(5, 2))));
    for (const char* spec : {"petersen", "heawood", "cycle:7", "subdivision(complete:4)"})
        graphs.push_back(board(spec));
    std::map<Proof, std::size_t> uses;
    std::size_t splits = 0;
    for (const Board& graph : graphs) {
        BOOST_TEST_INFO_SCOPE(describe({graph}));
        const std::size_t expected = cop_number(graph, {.engine = Engine::generic});
        for (int flip = 0; flip < 6; ++flip) {
            const Shortcuts shortcuts = flipped(dice);
            const CopNumberBounds bounds = cop_number_bounds(graph, {.shortcuts = shortcuts});
            BOOST_TEST((bounds.lower == expected && bounds.upper == expected));
            BOOST_TEST((shortcuts.components || bounds.parts.size() == 1));
            splits += bounds.parts.size() - 1;
            for (const PartBounds& part : bounds.parts) {
                BOOST_TEST((shortcuts.corners || part.corners.empty()));
                BOOST_TEST((shortcuts.bounds || part.dominating_set.empty()));
                ++uses[part.lower_proof];
                ++uses[part.upper_proof];
            }
        }
    }
    BOOST_TEST(splits > 0U);
    for (const Proof proof : {Proof::corners, Proof::girth, Proof::domination, Proof::search})
        BOOST_TEST(uses[proof] > 0U);
}

BOOST_AUTO_TEST_CASE(throttling_skips_teams_that_cannot_reach_everywhere_in_time) {
    const Board path = board("path:16");
    std::size_t pruned = 0;
    std::size_t in_full = 0;
    BOOST_CHECK(throttling(path, counting(pruned)).best ==
                throttling(path, counting(in_full, {.shortcuts = {.bounds = false}})).best);
    BOOST_TEST(pruned < in_full);
}

BOOST_AUTO_TEST_CASE(forests_played_by_distances_equal_generic) {
    Dice dice(13);
    for (int round = 0; round < 60; ++round) {
        Board forest = dice.connected(dice.between(1, 25), 0);
        if (dice.one_in(3))
            forest = dice.shuffled(side_by_side(forest, dice.connected(dice.between(1, 5), 0)));
        BOOST_TEST_INFO_SCOPE(describe({forest}));
        const Solution expected = solve_generically({forest});
        std::size_t rounds_played = 0;
        BOOST_CHECK(capture_time(forest, counting(rounds_played, {.cops = 1})) == expected.capture_time());
        for (Vertex cop = 0; cop < forest.order(); ++cop)
            for (const Side first : {Side::robber, Side::cops}) {
                const Position start{{cop}, dice.between(0, forest.order() - 1), first};
                BOOST_REQUIRE_MESSAGE(chase(forest, start, counting(rounds_played)) ==
                                          expected.best_play(start),
                                      describe(start));
            }
        BOOST_TEST(rounds_played == 0U);
        chase(forest, {{0}, 0}, counting(rounds_played, {.shortcuts = {.forests = false}}));
        BOOST_TEST(rounds_played > 0U);
    }
}

BOOST_AUTO_TEST_CASE(a_forest_needs_no_table) {
    const Board path = board("path:200001");
    const Options a_table_cannot_fit{.memory = 100'000'000};
    BOOST_CHECK(capture_time(path, a_table_cannot_fit) == (CaptureTime{1, 100'000, {100'000}}));
    BOOST_CHECK(chase(path, {{0}, 5}, a_table_cannot_fit).rounds == 200'000U);
}

BOOST_AUTO_TEST_CASE(the_cop_number_is_not_the_largest_over_the_blocks) {
    std::vector<Edge> edges{{0, 1}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 6}, {2, 4},
                            {2, 5}, {2, 6}, {3, 4}, {3, 5}, {3, 6}, {4, 5}, {5, 6}};
    BOOST_TEST(cop_number(Board(7, edges)) == 1U);
    for (const auto& [one, other] : std::vector(edges)) edges.emplace_back(one == 0 ? 0 : one + 6, other + 6);
    BOOST_TEST(cop_number(Board(13, edges)) == 2U);
}

BOOST_AUTO_TEST_CASE(bounds_name_what_proved_them) {
    const CopNumberBounds bounds = cop_number_bounds(side_by_side(board("petersen"), board("path:4")));
    BOOST_REQUIRE_EQUAL(bounds.parts.size(), 2U);
    BOOST_TEST(bounds.decided());
    BOOST_TEST(bounds.lower == 4U);
    BOOST_CHECK(bounds.parts[0].lower_proof == Proof::girth);
    BOOST_CHECK(bounds.parts[0].upper_proof == Proof::domination);
    BOOST_CHECK(bounds.parts[1].upper_proof == Proof::corners);
}

BOOST_AUTO_TEST_SUITE_END()
