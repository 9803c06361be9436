// What one question finds serves the next, and bounds spare a capture time its game.
#include "analysis/graphs.hpp"
#include "questions/capture_bounds.hpp"

#include <pursuit/analysis.hpp>

#include <boost/test/unit_test.hpp>

namespace analysis_test {
namespace {

using namespace pursuit;
using solver_test::board;

/// Options under which no game fits.
const Options no_game{.memory = 1};

Bounds bounds_of(const char* family, std::string_view expression, const Options& options = {}) {
    return evaluate_bounds(board(family), expression, options).value;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(knowledge)

BOOST_AUTO_TEST_CASE(bounds_on_a_capture_time_hold_under_any_rules_and_are_often_tight) {
    Dice dice(61);
    std::size_t tight_by_distances = 0;
    std::size_t covers = 0;
    for (int round = 0; round < 400; ++round) {
        solver_test::Game game = dice.any_rules(dice.between(4, 9), dice.between(1, 3));
        if (!game.board.directed() && dice.one_in(2)) game.board = dice.connected(game.board.order(), 1);
        BOOST_TEST_INFO_SCOPE(describe(game));
        const CaptureTime truth =
            capture_time(game.board, {.cops = game.cops, .rules = game.rules, .engine = Engine::generic});
        detail::Knowledge known(game.board, game.rules, no_limit());
        bound_by_distances(known, game.cops);
        tight_by_distances += truth.rounds > 1U && known.rounds(game.cops).lower == truth.rounds ? 1 : 0;
        bound_by_covers(known, game.cops);
        BOOST_TEST((known.rounds(game.cops).lower <= Number(truth.rounds) &&
                    Number(truth.rounds) <= known.rounds(game.cops).upper));
        if (const auto team = truth.rounds ? first_cover(known, game.cops, *truth.rounds) : std::nullopt) {
            BOOST_TEST(*team == truth.placement);
            ++covers;
        }
    }
    BOOST_TEST(tight_by_distances > 10U);
    BOOST_TEST(covers > 80U);
}

BOOST_AUTO_TEST_CASE(a_cop_number_bounds_the_capture_times) {
    BOOST_CHECK(bounds_of("grid:100,100", "cop_number <= 3 and capture_time(cops=3) < never") ==
                Bounds(true));
    BOOST_CHECK(bounds_of("grid:100,100", "capture_time(cops=3) < never") == Bounds(true));
    BOOST_CHECK(capture_time(board("cycle:100000"), {.cops = 1, .memory = 1 << 30}) == CaptureTime{1});
}

BOOST_AUTO_TEST_CASE(a_capture_time_bounds_the_cop_number) {
    const Evaluation both =
        explain(board("cycle:9"), "capture_time(cops=1, lazy) == never and cop_number(lazy) == 2");
    BOOST_CHECK(both.value == Bounds(true));
    std::size_t games = 0;
    for (const Explanation& why : both.explanations)
        games += static_cast<std::size_t>(std::ranges::count(why.games, 1U, &PlayedGame::cops));
    BOOST_TEST(games == 1U);
}

BOOST_AUTO_TEST_CASE(many_cops_need_no_game) {
    std::size_t rounds_played = 0;
    const auto time_with = [&](const char* family, std::size_t cops) {
        return capture_time(board(family),
                            {.cops = cops, .progress = [&](const Progress&) { ++rounds_played; }});
    };
    BOOST_CHECK(time_with("petersen", 20) ==
                (CaptureTime{20, 0, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9}}));
    BOOST_CHECK(time_with("gnp:50,0.05#5", 30).rounds == 1U);
    BOOST_TEST(rounds_played == 0U);
    BOOST_CHECK(bounds_of("path:40", "hunter_time(cops=20)") == Bounds(2));
}

BOOST_AUTO_TEST_CASE(an_undecided_time_has_bounds_from_distances_and_from_a_smaller_team) {
    const Options small_games{.memory = 4'000'000};
    const Bounds time = bounds_of("grid:12,12", "capture_time(cops=6)", small_games);
    BOOST_TEST((time.lower >= 3 && time.upper <= evaluate(board("grid:12,12"), "capture_time(cops=2)")),
               to_string(time));
    // He need not wait at a distance if he must move.
    BOOST_CHECK(bounds_of("grid:12,12", "capture_time(cops=6, robber_must_move)", no_game).lower <= 1);
}

BOOST_AUTO_TEST_CASE(components_add_up_under_the_rules_that_allow_it) {
    const Board lone(30, {});
    for (const char* rules : {"zombies", "movers=1", "attacking", "active"})
        BOOST_TEST(cop_number(lone, {.rules = parse_rules(rules), .memory = 1}) == 30U, rules);
    Board edges = lone;
    for (int copy = 0; copy < 15; ++copy) edges = disjoint_union(edges, board("path:2"));
    BOOST_TEST(cop_number(edges, {.rules = {.surround = true}, .memory = 1'000'000}) == 15U);
}

BOOST_AUTO_TEST_CASE(a_quick_component_takes_its_first_placement_that_is_quick_enough) {
    const Board paths = disjoint_union(board("path:7"), board("path:11"));
    BOOST_CHECK(capture_time(paths) == (CaptureTime{2, 5, {1, 12}}));
}

BOOST_AUTO_TEST_CASE(many_components_need_no_table_of_the_whole) {
    Board graph = board("grid:4,4");
    for (int copy = 0; copy < 10; ++copy) graph = disjoint_union(graph, board("cycle:5"));
    const CaptureTime time = capture_time(graph, {.memory = 10'000'000});
    BOOST_CHECK(time.cops == 22 && time.rounds == capture_time(board("grid:4,4")).rounds);
    BOOST_CHECK_THROW(capture_time(graph, {.cops = 22, .shortcuts = {.components = false}}), LimitExceeded);
}

// The limit has run out before the first round, so this does not depend on the speed of the machine.
BOOST_AUTO_TEST_CASE(the_small_graph_solver_heeds_the_time_limit) {
    const Evaluation found = evaluate_bounds(board("grid:8,8"), "capture_time(cops=3)",
                                             {.time_limit = std::chrono::nanoseconds(1)});
    BOOST_TEST(found.stopped_by.find("time limit") != std::string::npos, found.stopped_by);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace analysis_test
