// The sweep against the generic solver, under every rule. Past the sizes that it solves quickly, the verifier
// takes over. A test of one of the sweep's ways also requires that the way was taken.
#include "engine/sweep/sweep.hpp"

#include "base/threads.hpp"
#include "engine/sweep/ordering.hpp"
#include "engine/sweep/team_moves.hpp"
#include "instruction_sets.hpp"
#include "solver/agreement.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/proof.hpp>

#include <boost/test/unit_test.hpp>
#include <hwy/targets.h>

#include <array>
#include <ranges>
#include <set>

using namespace pursuit;
using namespace solver_test;

namespace {

constexpr std::array rules_alone{"surround", "active", "zombies", "lazy-zombies", "attacking"};

Options sweep_alone(std::size_t threads = 0) {
    return {.engine = Engine::sweep, .shortcuts = {.symmetry = false, .forests = false}, .threads = threads};
}

void require_sweep_equals(const Solution& expected, const Options& means = sweep_alone()) {
    BOOST_REQUIRE_EQUAL(require_engine_agrees("sweep", expected, means), kinds_of_request);
}

void require_sweep_equals_generic(const Game& game) {
    require_sweep_equals(solve_generically(game));
}

struct Swept {
    detail::Outcome outcome;
    detail::SweepPaths paths;
};

Swept swept(const Game& game, detail::Goal goal, const Options& means = sweep_alone()) {
    const Options options = options_for(game, means);
    const detail::Budget budget(options);
    const detail::Request request{
        .cops = game.cops, .goal = goal, .rules = game.rules, .first = options.first};
    Swept run;
    run.outcome =
        play_rounds(*make_sweep(game.board, request, budget, &run.paths), game.board, request, budget);
    return run;
}

Solution verified_sweep(const Game& game) {
    Solution solution(swept(game, detail::Goal::table, sweep_alone(1)).outcome.solved);
    BOOST_REQUIRE(verify(solution).right());
    return solution;
}

/// A game of two cops over two planes, in which each step is both swept and followed as a list.
std::optional<Game> game_with_sweeps_and_lists(const Rules& rules) {
    Dice dice(9);
    for (int attempt = 0; attempt < 200; ++attempt) {
        Game game{dice.connected(44, dice.between(1, 20)), 2, rules};
        const detail::SweepPaths paths = swept(game, detail::Goal::table).paths;
        const bool robber_is_always_swept = rules.surround || rules.attacking;
        if (paths.swept_cop_steps > 0 && paths.listed_cop_changes > 0 &&
            (paths.listed_robber_changes > 0 || robber_is_always_swept))
            return game;
    }
    return std::nullopt;
}

/// A game of three cops in which a step by the survivors is completed.
std::optional<Game> game_with_few_survivors(const Rules& rules) {
    Dice dice(11);
    for (int attempt = 0; attempt < 400; ++attempt) {
        const std::size_t order = dice.between(12, 22);
        Game game{dice.connected(order, dice.between(1, 2 * order)), 3, rules};
        if (swept(game, detail::Goal::table).paths.survivor_steps > 0) return game;
    }
    return std::nullopt;
}

bool has_two_cores(boost::unit_test::test_unit_id /*test*/) {
    return detail::threads_allowed(0) > 1;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(sweep)

BOOST_AUTO_TEST_CASE(equals_generic_on_every_graph_of_up_to_six_vertices) {
    for (const Board& graph : all_graphs_up_to(6))
        for (const std::size_t cops : {1, 2, 3}) require_sweep_equals_generic({graph, cops});
}

BOOST_AUTO_TEST_CASE(equals_generic_under_each_rule_on_every_graph_of_up_to_five_vertices) {
    for (const Board& graph : all_graphs_up_to(5))
        for (const char* rules : rules_alone)
            for (const std::size_t cops : {1, 2, 3})
                require_sweep_equals_generic({graph, cops, parse_rules(rules)});
}

BOOST_AUTO_TEST_CASE(equals_generic_under_random_combined_rules) {
    Dice dice(3);
    constexpr std::array<std::size_t, 6> most_vertices{0, 80, 26, 12, 8, 6};
    for (int game = 0; game < 200; ++game) {
        const std::size_t cops = dice.between(1, 5);
        require_sweep_equals_generic(dice.combined_rules(dice.between(1, most_vertices.at(cops)), cops));
    }
}

BOOST_AUTO_TEST_CASE(equals_generic_under_each_rule_on_random_graphs) {
    Dice dice(4);
    constexpr std::array<std::size_t, 6> most_vertices{0, 100, 36, 14, 9, 6};
    for (const char* rules : rules_alone)
        for (std::size_t game = 0; game < 10; ++game) {
            const std::size_t cops = 1 + game % 5;
            const std::size_t order = dice.between(most_vertices.at(cops) / 2, most_vertices.at(cops));
            require_sweep_equals_generic(
                {dice.graph(order, dice.between(order / 2, 2 * order)), cops, parse_rules(rules)});
        }
}

BOOST_AUTO_TEST_CASE(equals_generic_with_more_cops_than_vertices) {
    require_sweep_equals_generic({board("cycle:4"), 9});
    require_sweep_equals_generic({board("path:3"), 20, {.movers = 2}});
    require_sweep_equals_generic({board("path:1"), 70});
    for (const char* rules : rules_alone)
        require_sweep_equals_generic({board("path:4"), 7, parse_rules(rules)});
}

BOOST_AUTO_TEST_CASE(equals_generic_on_both_sides_of_each_word_size) {
    Dice dice(5);
    for (const std::size_t size : {32, 64, 256})
        for (const std::size_t order : {size - 1, size, size + 1}) {
            require_sweep_equals_generic({dice.connected(order, order / 30), 1});
            if (size == 32) require_sweep_equals_generic({dice.connected(order, order / 4), 2});
        }
}

BOOST_AUTO_TEST_CASE(two_cops_are_right_on_both_sides_of_four_planes) {
    Dice dice(6);
    for (const std::size_t order : {128, 129})
        require_sweep_equals(verified_sweep({dice.connected(order, order / 10), 2}));
}

BOOST_AUTO_TEST_CASE(each_rule_equals_generic_in_sweeps_and_lists_over_several_planes) {
    for (const char* name :
         {"standard", "movers=1", "surround", "active", "zombies", "lazy-zombies", "attacking"}) {
        BOOST_TEST_INFO_SCOPE(name);
        const Rules rules = parse_rules(name);
        require_sweep_equals_generic({board("path:260"), 1, rules});
        const std::optional<Game> game = game_with_sweeps_and_lists(rules);
        BOOST_REQUIRE(game);
        require_sweep_equals_generic(*game);
    }
}

BOOST_AUTO_TEST_CASE(each_rule_equals_generic_where_the_cops_step_goes_by_the_survivors) {
    for (const char* name : each_variant) {
        BOOST_TEST_INFO_SCOPE(name);
        const std::optional<Game> game = game_with_few_survivors(parse_rules(name));
        BOOST_REQUIRE(game);
        require_sweep_equals_generic(*game);
    }
}

BOOST_AUTO_TEST_CASE(equals_generic_where_a_step_by_the_survivors_is_given_up) {
    const Game game{board("power(path:8; 3)"), 4, parse_rules("zombies")};
    BOOST_TEST(swept(game, detail::Goal::table).paths.survivor_steps_given_up > 0U);
    require_sweep_equals_generic(game);
}

BOOST_AUTO_TEST_CASE(steps_that_the_rules_forbid_count_as_tried) {
    const auto steps_tried = [](const char* rules) {
        const detail::Budget& budget = detail::Budget::unlimited();
        const detail::Layout layout(board("complete:30"), parse_rules(rules), 2, budget);
        detail::TeamMoves moves(layout, detail::TeamMoves::Direction::from_team, budget);
        moves.for_each(0, 0, 0b1110, [](detail::Rank /*end*/, detail::Word /*allowed*/) { return true; });
        return moves.steps_tried();
    };
    BOOST_TEST(steps_tried("movers=1") == 30U + 30 * 30);  // for 59 moves
    BOOST_TEST(steps_tried("lazy-zombies") >= 30U * 4);    // for 3 robbers
}

BOOST_AUTO_TEST_CASE(the_survivors_over_several_planes_give_the_table_that_sweeping_does) {
    Options without = sweep_alone();
    without.shortcuts.frontier = false;
    const Game lazy{board("union(complete:40; path:1)"), 3, {.movers = 1}};
    for (const auto& [game, steps] :
         {std::pair(Game{board("grid:6,12"), 3}, &detail::SweepPaths::survivor_steps),
          std::pair(lazy, &detail::SweepPaths::survivor_steps_given_up)}) {
        BOOST_TEST_INFO_SCOPE(to_string(game.rules));
        const Swept plain = swept(game, detail::Goal::table, without);
        const Swept quick = swept(game, detail::Goal::table);
        BOOST_TEST((plain.paths.*steps == 0 && quick.paths.*steps > 0));
        require_same_table(Solution(quick.outcome.solved), Solution(plain.outcome.solved));
    }
}

BOOST_AUTO_TEST_CASE(each_rule_is_right_for_three_cops_over_two_planes) {
    for (const char* rules : rules_alone) {
        BOOST_TEST_INFO_SCOPE(rules);
        require_sweep_equals(verified_sweep({Dice(10).connected(34, 4), 3, parse_rules(rules)}));
    }
}

BOOST_AUTO_TEST_CASE(waves_in_one_table_find_the_winner_under_each_rule) {
    for (const char* rules : {"standard", "surround", "active", "zombies", "lazy-zombies", "attacking"}) {
        BOOST_TEST_INFO_SCOPE(rules);
        std::set<bool> winners;
        for (const char* spec : {"hoffman-singleton", "random-regular:40,3", "grid:3,13", "path:40"}) {
            BOOST_TEST_INFO_SCOPE(spec);
            const Game game{board(spec), 3, parse_rules(rules)};
            const Swept in_place = swept(game, detail::Goal::winner);
            BOOST_TEST(in_place.paths.waves > 1U);
            BOOST_TEST(in_place.outcome.cops_win == swept(game, detail::Goal::capture_time).outcome.cops_win);
            winners.insert(in_place.outcome.cops_win);
        }
        BOOST_TEST(winners.size() == 2U);
    }
}

BOOST_AUTO_TEST_CASE(equals_generic_where_the_pieces_move_through_cliques) {
    for (const char* spec : {"queen:5,5", "rook:4,6", "complete:20", "power(path:30; 6)"}) {
        BOOST_TEST_INFO_SCOPE(spec);
        require_sweep_equals_generic({board(spec), 2});
        const detail::SweepPaths paths = swept({board(spec), 2}, detail::Goal::histogram).paths;
        BOOST_TEST((paths.cop_cliques > 0 && paths.robber_cliques > 0));
    }
    for (const char* rules :
         {"standard", "movers=2", "robber-speed=2", "robber-must-move", "attacking", "surround"}) {
        BOOST_TEST_INFO_SCOPE(rules);
        const Game game{board("rook:3,12"), 3, parse_rules(rules)};
        Options without = sweep_alone();
        without.shortcuts.cliques = false;
        const Swept plain = swept(game, detail::Goal::table, without);
        const Swept factored = swept(game, detail::Goal::table);
        BOOST_TEST(plain.paths.cop_cliques + plain.paths.robber_cliques == 0U);
        BOOST_TEST((factored.paths.cop_cliques > 0) == !game.rules.movers);
        BOOST_TEST((factored.paths.robber_cliques > 0) == !game.rules.robber_must_move);
        require_same_table(Solution(factored.outcome.solved), Solution(plain.outcome.solved));
    }
    for (const char* rules : rules_alone)
        require_sweep_equals_generic({board("rook:2,9"), 2, parse_rules(rules)});
}

BOOST_AUTO_TEST_CASE(a_large_team_gets_a_better_order_than_cuthill_and_mckees) {
    const Board graph = board("random-regular:50,4");
    const Options options;
    const auto order_for = [&](std::size_t cops) {
        std::vector<Vertex> order =
            banded_order(graph, detail::Teams(graph.order(), cops), detail::Budget(options));
        BOOST_REQUIRE(std::ranges::is_permutation(order, std::views::iota(Vertex{0}, graph.order())));
        return order;
    };
    // All degrees are equal, so in their order the children of each vertex ascend.
    const auto children_ascend = [&](const std::vector<Vertex>& order) {
        const auto parent = [&](Vertex child) {
            return std::ranges::find_first_of(order, graph.neighbours(child));
        };
        return std::ranges::is_sorted(order | std::views::drop(1), {},
                                      [&](Vertex child) { return std::pair(parent(child), child); });
    };
    BOOST_TEST(children_ascend(order_for(2)));
    BOOST_TEST(!children_ascend(order_for(5)));
}

BOOST_AUTO_TEST_CASE(long_games_keep_values_above_a_byte) {
    const Solution solution = solve(board("path:1000"), options_for({}, sweep_alone()));
    BOOST_CHECK(solution.value({{0}, 999}) == 999U);
    BOOST_CHECK(solution.capture_time().rounds == 500U);
    require_sweep_equals_generic({board("path:300"), 1});
    require_sweep_equals_generic({board("path:300"), 1, {.robber_must_move = true, .cops_must_move = true}});
}

BOOST_AUTO_TEST_CASE(the_thread_count_changes_nothing, *boost::unit_test::precondition(has_two_cores)) {
    Dice dice(7);
    std::vector<Game> games{{dice.connected(2600, 3), 1}, {board("queen:8,8"), 3}};
    for (const char* rules : {"standard", "movers=1 robber-speed=2", "active", "zombies", "attacking"})
        games.push_back({dice.connected(76, 40), 3, parse_rules(rules)});
    for (const Game& game : games) {
        BOOST_TEST_INFO_SCOPE(to_string(game.rules) << " on " << game.board.order() << " vertices");
        for (const Side first : {Side::robber, Side::cops}) {
            Options means = sweep_alone(1);
            means.first = first;
            const Swept alone = swept(game, detail::Goal::histogram, means);
            means.threads = 0;
            const Swept together = swept(game, detail::Goal::histogram, means);
            BOOST_TEST((alone.paths.threads == 1 && together.paths.threads > 1));
            BOOST_TEST(together.outcome.histogram == alone.outcome.histogram);
            BOOST_CHECK(together.outcome.capture_time == alone.outcome.capture_time);
            BOOST_TEST(swept(game, detail::Goal::winner).outcome.cops_win == alone.outcome.cops_win);
        }
    }
    const Swept together = swept(games.back(), detail::Goal::table);
    BOOST_TEST(together.paths.threads > 1U);
    require_same_table(Solution(together.outcome.solved),
                       Solution(swept(games.back(), detail::Goal::table, sweep_alone(1)).outcome.solved));
}

BOOST_AUTO_TEST_CASE(the_instruction_set_changes_nothing) {
    Dice dice(8);
    std::vector<Solution> expected{verified_sweep({dice.connected(40, 25), 3}),
                                   solve_generically({dice.connected(300, 4), 1}),
                                   solve_generically({board("queen:4,5"), 2})};
    for (int game = 0; game < 12; ++game) expected.push_back(solve_generically(dice.combined_rules(24, 2)));
    for (const char* rules : rules_alone)
        expected.push_back(solve_generically({dice.connected(13, 4), 3, parse_rules(rules)}));

    under_every_instruction_set([&] {
        for (const Solution& solution : expected) require_sweep_equals(solution);
    });
}

BOOST_AUTO_TEST_CASE(the_instruction_set_is_the_widest_that_highway_finds_in_this_processor) {
    std::int64_t widest = HWY_STATIC_TARGET;
    for (const std::int64_t target : {HWY_SSE4, HWY_AVX2, HWY_AVX3})
        if ((hwy::SupportedTargets() & target) != 0) widest = std::min(widest, target);
    BOOST_TEST(instruction_set() == hwy::TargetName(widest));
}

BOOST_AUTO_TEST_CASE(the_lists_and_the_smaller_teams_count_as_memory) {
    const auto short_of_memory = [](const LimitExceeded& error) { return error.limit == Limit::memory; };
    Options means = sweep_alone();
    means.memory = 5'000'000;
    BOOST_CHECK_EXCEPTION(swept({board("complete:600"), 1}, detail::Goal::winner, means), LimitExceeded,
                          short_of_memory);
    BOOST_TEST(swept({board("path:600"), 1}, detail::Goal::winner, means).outcome.cops_win);
    BOOST_CHECK_EXCEPTION(swept({board("path:4"), 100, {.attacking = true}}, detail::Goal::winner, means),
                          LimitExceeded, short_of_memory);
}

BOOST_AUTO_TEST_CASE(a_stop_is_heeded_while_the_game_is_prepared) {
    std::stop_source source;
    source.request_stop();
    Options options = sweep_alone();
    options.stop = source.get_token();
    BOOST_CHECK_THROW(make_sweep(board("queen:12,12"), {.cops = 2}, detail::Budget(options)), Cancelled);
}

BOOST_AUTO_TEST_SUITE_END()
