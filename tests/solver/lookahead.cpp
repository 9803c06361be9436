// Looking ahead from one position gives the generic solver's values and its very line of play.
#include "engine/forward/lookahead.hpp"

#include "solver/boards.hpp"

#include <pursuit/analysis.hpp>

#include <boost/test/unit_test.hpp>

#include <limits>
#include <set>
#include <string_view>

namespace lookahead_test {

using namespace pursuit;
using solver_test::board;
using solver_test::Dice;
using solver_test::Game;

namespace {

Position any_position(const Game& game, Dice& dice) {
    const auto vertex = [&] { return dice.between(0, game.board.order() - 1); };
    Position position{{}, vertex(), dice.one_in(2) ? Side::cops : Side::robber};
    while (position.cops.size() < game.cops) position.cops.push_back(vertex());
    return position;
}

Solution generic_table(const Game& game) {
    return solve(game.board, {.cops = game.cops, .rules = game.rules, .engine = Engine::generic});
}

}  // namespace

BOOST_AUTO_TEST_SUITE(lookahead)

BOOST_AUTO_TEST_CASE(under_every_rule_the_values_within_the_horizon_are_exact) {
    Dice dice(8);
    const detail::Budget& budget = detail::Budget::unlimited();
    std::size_t long_games = 0;
    for (int trial = 0; trial < 200; ++trial) {
        Game game = dice.any_rules(dice.between(2, 9), dice.between(1, 3));
        // On a long, thin board some cops are too far away to matter.
        if (trial % 2 == 0 && !game.rules.robber_graph)
            game = {dice.connected(16, dice.between(0, 2)), 2, game.rules};
        const Solution table = generic_table(game);
        for (int start = 0; start < 6; ++start) {
            const Position position = any_position(game, dice);
            const auto exact = table.half_moves(position);
            detail::Lookahead ahead(detail::Game(game.board, game.rules, game.cops), budget);
            BOOST_TEST_CONTEXT(describe(game) << ", start " << start) {
                BOOST_REQUIRE(ahead.deepen(position, exact ? 1e9 : 3e5) == exact.has_value());
                if (exact) BOOST_REQUIRE(ahead.at_least() == *exact);
                long_games += exact > 4U ? 1 : 0;
                ahead.limit(5, budget);
                const Position other{any_position(game, dice).cops, position.robber, Side::cops};
                const detail::Plies value = ahead.at(detail::sorted_team(other.cops), other.robber);
                const detail::Plies truth = table.detail().plies(other);
                BOOST_REQUIRE(value == truth || (value == detail::never && truth > 5));
            }
        }
    }
    BOOST_TEST(long_games > 100);
}

BOOST_AUTO_TEST_CASE(where_no_table_fits_the_line_is_the_table_s_and_bounds_are_true) {
    Dice dice(9);
    const Board graph = dice.connected(70, 3);
    std::size_t lines = 0;
    for (const char* rules : {"standard", "movers=1", "robber-must-move", "active", "attacking", "surround",
                              "capture-radius=1"}) {
        const Game game{graph, 3, parse_rules(rules)};
        const Solution table = solve(graph, {.cops = game.cops, .rules = game.rules});
        for (int trial = 0; trial < 12; ++trial) {
            const Position start = any_position(game, dice);
            if (table.value(start).value_or(99) > 3) continue;
            std::set<std::string_view> engines;
            const Play play = chase(
                graph, start, {.rules = game.rules, .memory = 400'000, .progress = [&](const Progress& now) {
                                   engines.insert(now.engine);
                               }});
            BOOST_TEST((play == table.best_play(start) && engines == std::set<std::string_view>{"forward"}),
                       rules);
            ++lines;
        }
    }
    BOOST_TEST(lines >= 10);
}

BOOST_AUTO_TEST_CASE(a_near_capture_on_a_large_map_needs_little_memory) {
    const Board grid = board("grid:100");
    const Options small{.memory = 10'000'000};
    const Position start{{301, 104}, 0};
    BOOST_CHECK(chase(grid, start, small).rounds == 4U);
    BOOST_CHECK(chase(grid, {{0, 104}, 0}, small) == Play{0});
    BOOST_CHECK(chase(grid, {{301, 104, 5050, 9999, 7007, 99, 9900}, 0}, small).rounds == 4U);
    BOOST_CHECK_THROW(chase(grid, start, {.shortcuts = {.forward_search = false}, .memory = small.memory}),
                      PartlyDecided);

    const Outlook outlook = solve_from(grid, start, small);
    BOOST_CHECK(outlook.horizon == 8U && outlook.solution.best_play(start) == chase(grid, start, small));
    BOOST_CHECK(!outlook.solution.value({{301, 104}, 5000}));
    BOOST_CHECK(!solve_from(board("grid:4"), {{5, 10}, 3}).horizon);
}

BOOST_AUTO_TEST_CASE(a_far_capture_is_bounded_from_both_sides) {
    const Board grid = board("grid:14");
    const Position start{{0, 1, 14}, 195, Side::cops};
    const std::size_t exact = chase(grid, start).rounds.value();
    BOOST_CHECK_EXCEPTION(chase(grid, start, {.memory = 100'000}), PartlyDecided,
                          [&](const PartlyDecided& known) {
                              return known.lower > 10 && known.lower <= exact && exact <= known.upper;
                          });
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace lookahead_test
