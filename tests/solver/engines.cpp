// The table of engines: which is chosen, what it is called, and that each can be stopped and held to a limit.
// And the engine for crowds, against the generic solver.
#include "solver/agreement.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/version.hpp>

#include <boost/test/unit_test.hpp>

#include <thread>

using namespace pursuit;
using namespace solver_test;

namespace {

using detail::Budget;
using detail::Goal;

struct EngineAndGame {
    std::string_view engine;
    Game game;

    detail::Request request() const {
        return {.cops = game.cops, .goal = Goal::histogram, .engine = engine, .rules = game.rules};
    }
    detail::Outcome run(const Options& options) const {
        return detail::run(game.board, request(), Budget(options));
    }
};

/// Games of several rounds.
std::vector<EngineAndGame> a_game_for_each_engine() {
    std::vector<EngineAndGame> games{{"generic", {board("grid:4,5"), 2}},
                                     {"small", {board("grid:4,5"), 2}},
                                     {"sweep", {board("grid:4,5"), 2}},
                                     {"crowd", {board("path:5"), 6}}};
    if (has_symmetry())
        games.insert(games.end(), {{"folded", {board("grid:4,5"), 2}}, {"orbits", {board("grid:4,5"), 2}}});
    return games;
}

auto is_limit(Limit which) {
    return [which](const LimitExceeded& error) { return error.limit == which; };
}

void require_crowd_equals_generic(const Game& game) {
    BOOST_REQUIRE_EQUAL(require_engine_agrees("crowd", solve_generically(game)), kinds_of_request);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(engines)

BOOST_AUTO_TEST_CASE(each_kind_of_game_goes_to_its_engine) {
    BOOST_TEST(chosen_engine({board("petersen"), 2}, Goal::capture_time) == "small");
    BOOST_TEST(chosen_engine({board("petersen"), 2, {.zombies = true}}, Goal::table) == "small");
    BOOST_TEST(chosen_engine({board("random-regular:70,3"), 3}, Goal::histogram) == "sweep");
    BOOST_TEST(chosen_engine({board("complete:4"), 63}, Goal::histogram) == "crowd");
    BOOST_TEST(chosen_engine({Board(), 1}, Goal::capture_time) == "generic");
    BOOST_TEST(chosen_engine({board("torus:8"), 3}, Goal::histogram) ==
               (has_symmetry() ? "orbits" : "sweep"));
}

BOOST_AUTO_TEST_CASE(the_options_narrow_the_choice) {
    const Game game{board("torus:8"), 3};
    BOOST_TEST(chosen_engine(game, Goal::winner, {.shortcuts = {.symmetry = false}}) == "sweep");
    BOOST_TEST(chosen_engine({board("petersen"), 2}, Goal::winner, {.engine = Engine::sweep}) == "sweep");
    BOOST_TEST(chosen_engine({board("petersen"), 2}, Goal::winner, {.engine = Engine::generic}) == "generic");
}

BOOST_AUTO_TEST_CASE(a_group_that_costs_more_to_find_than_the_game_is_left_alone) {
    BOOST_TEST(chosen_engine({board("star:300"), 2}, Goal::capture_time) == "sweep");
}

BOOST_AUTO_TEST_CASE(an_engine_that_cannot_play_is_not_run_by_name) {
    for (const char* engine : {"small", "crowd", "oracle"})
        BOOST_CHECK_THROW((EngineAndGame{engine, {board("path:65"), 1}}.run({})), InvalidInput);
}

BOOST_AUTO_TEST_CASE(progress_names_the_engine) {
    for (const EngineAndGame& job : a_game_for_each_engine()) {
        std::vector<std::string_view> names;
        BOOST_TEST(job.run({.progress = [&](const Progress& progress) { names.push_back(progress.engine); }})
                       .engine == job.engine);
        BOOST_TEST(names.size() > 1U);
        BOOST_TEST(std::ranges::count(names, job.engine) == std::ssize(names));
    }
}

BOOST_AUTO_TEST_CASE(a_stop_ends_each_engine_in_the_middle) {
    for (const EngineAndGame& job : a_game_for_each_engine()) {
        BOOST_TEST_INFO_SCOPE(job.engine);
        std::stop_source source;
        std::size_t reports_after_the_stop = 0;
        const auto stop_in_round_one = [&](const Progress& progress) {
            if (progress.round > 0 && !source.request_stop()) ++reports_after_the_stop;
        };
        BOOST_CHECK_THROW(job.run({.progress = stop_in_round_one, .stop = source.get_token()}), Cancelled);
        BOOST_TEST(reports_after_the_stop == 0U);
    }
}

BOOST_AUTO_TEST_CASE(the_time_limit_ends_each_engine_in_the_middle) {
    constexpr std::chrono::milliseconds limit(50);
    for (const EngineAndGame& job : a_game_for_each_engine()) {
        BOOST_TEST_INFO_SCOPE(job.engine);
        std::size_t delays = 0;
        const auto delay_round_one = [&](const Progress& progress) {
            if (progress.round > 0 && ++delays == 1) std::this_thread::sleep_for(limit);
        };
        BOOST_CHECK_EXCEPTION(job.run({.time_limit = limit, .progress = delay_round_one}), LimitExceeded,
                              is_limit(Limit::time));
        BOOST_TEST(delays <= 1U);
    }
}

BOOST_AUTO_TEST_CASE(each_engine_is_held_to_the_memory) {
    for (const EngineAndGame& job : a_game_for_each_engine()) {
        BOOST_TEST_INFO_SCOPE(job.engine);
        const Options plenty;
        const double bytes =
            estimate_engines(job.game.board, job.request(), Budget(plenty)).at(0).estimate.bytes;
        BOOST_CHECK_EXCEPTION(job.run({.memory = static_cast<std::uint64_t>(bytes / 2)}), LimitExceeded,
                              is_limit(Limit::memory));
    }
}

BOOST_AUTO_TEST_CASE(an_engine_that_outgrows_its_estimate_hands_over_to_the_next) {
    const Game game{Board(5, {{0, 1}, {1, 2}, {0, 2}, {3, 4}}), 24};  // many searches fail
    std::vector<std::string_view> tried;
    const auto note = [&](const Progress& progress) { tried.push_back(progress.engine); };
    BOOST_TEST(chosen_engine(game, Goal::histogram, {.threads = 1, .memory = 6'000'000, .progress = note}) ==
               "sweep");
    BOOST_TEST(tried.at(0) == "crowd");
}

BOOST_AUTO_TEST_CASE(crowds_equal_generic_on_every_graph_of_up_to_four_vertices_under_each_rule) {
    for (const Board& graph : all_graphs_up_to(4)) {
        require_crowd_equals_generic({graph, 7});
        for (const char* rules : each_variant) require_crowd_equals_generic({graph, 5, parse_rules(rules)});
    }
}

BOOST_AUTO_TEST_CASE(crowds_equal_generic_under_random_rules) {
    Dice dice(20);
    for (int game = 0; game < 60; ++game) {
        const std::size_t order = dice.between(1, 5);
        require_crowd_equals_generic(dice.any_rules(order, dice.between(order + 1, 6)));
    }
}

BOOST_AUTO_TEST_CASE(crowds_equal_generic_where_they_are_chosen) {
    for (const Game& game : {Game{board("path:3"), 30}, Game{board("path:4"), 24, {.movers = 1}}}) {
        BOOST_TEST(chosen_engine(game, Goal::table) == "crowd");
        require_crowd_equals_generic(game);
    }
}

BOOST_AUTO_TEST_SUITE_END()
