// Every long job checks its Budget often. Each job here would run far past its limit, which is a number of
// basic blocks, and no stretch of it may be long.
#include "budget/work_clock.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/families.hpp>
#include <pursuit/invariants.hpp>
#include <pursuit/prover.hpp>

#include <boost/test/unit_test.hpp>

using namespace pursuit;

namespace {

constexpr std::chrono::nanoseconds allowed_blocks(40'000'000);
constexpr std::uint64_t allowed_stretch = 10'000'000;

template <class Job> void require_frequent_checks(const char* family, Options options, Job job) {
    BOOST_TEST_INFO_SCOPE(family);
    const Board graph = family_member(family).board;
    options.threads = 1;
    options.time_limit = allowed_blocks;
    budget_test::take_longest_stretch();
    BOOST_CHECK_EXCEPTION(job(graph, options), LimitExceeded,
                          [](const LimitExceeded& error) { return error.limit == Limit::time; });
    BOOST_TEST(budget_test::take_longest_stretch() < allowed_stretch);
}

void require_frequent_checks(const char* family, const char* expression, const Options& options = {}) {
    BOOST_TEST_INFO_SCOPE(expression);
    require_frequent_checks(family, options, [&](const Board& graph, const Options& limits) {
        evaluate(graph, expression, limits);
    });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(work_between_checks)

BOOST_AUTO_TEST_CASE(the_clock_counts_a_stretch_without_checks) {
    budget_test::take_longest_stretch();
    BOOST_TEST(Board(3'000'000, {}).edges().empty());
    BOOST_TEST(budget_test::take_longest_stretch() > allowed_stretch);
}

BOOST_AUTO_TEST_CASE(is_short_in_each_engine) {
    for (const char* rules : {"standard", "lazy", "zombies", "attacking", "active", "surround"}) {
        const std::string time = std::string("capture_time(cops=4, ") + rules + ")";
        require_frequent_checks("random-regular:90,3", time.c_str());
        require_frequent_checks("torus:16", time.c_str());
    }
    require_frequent_checks("star:2000", "capture_time(cops=2, lazy)", {.shortcuts = {.bounds = false}});
    require_frequent_checks("queen:12", "capture_time(cops=3, robber_must_move)");
    require_frequent_checks("cycle:4000", "capture_time(cops=1, cop_speed=2000)");
    require_frequent_checks("complete:12", "capture_time(cops=8)",
                            {.engine = Engine::generic, .shortcuts = {.early_stop = false}});
}

BOOST_AUTO_TEST_CASE(is_short_around_the_engines) {
    require_frequent_checks("complement(cycle:2000)", "cop_number");
    require_frequent_checks("random-regular:300,3", "cop_number");
    require_frequent_checks("path:3000", "throttling_number");
    require_frequent_checks("grid:12", "drunk_capture_time(cops=2)");
}

BOOST_AUTO_TEST_CASE(is_short_in_the_invariants_of_a_graph) {
    require_frequent_checks("torus:100", "diameter");
    for (const char* invariant : {"domination_number", "independence_number", "metric_dimension"})
        require_frequent_checks("random-regular:300,4", invariant);
}

BOOST_AUTO_TEST_CASE(is_short_in_the_arena) {
    for (const char* invariant :
         {"localization_number", "hunter_number", "inspection_number", "visibility_number(sight=1)",
          "seeing_number(sight=1)", "cheating_robot_number", "damage_number"})
        for (const char* family : {"random-regular:60,5", "random-regular:90,5"})
            require_frequent_checks(family, invariant);
}

BOOST_AUTO_TEST_CASE(is_short_in_making_and_checking_a_proof) {
    const Board graph = family_member("random-regular:500,4").board;
    const Evidence loss = prove_capture_time(graph, {.cops = 2}, {.shortcuts = {.traps = false}});
    require_frequent_checks("path:1", {},
                            [&](const Board& /*graph*/, const Options& limits) { verify(loss, limits); });
    require_frequent_checks("random-regular:200,4", {}, [&](const Board& larger, const Options& limits) {
        prove_capture_time(larger, {.cops = 3}, limits);
    });
}

BOOST_AUTO_TEST_CASE(is_short_in_reading_a_table) {
    const Solution game = solve(family_member("complete:16").board, {.cops = 7, .threads = 1});
    require_frequent_checks("path:1", {}, [&](const Board& /*graph*/, const Options& limits) {
        game.with_limits(limits).moves({{0, 1, 2, 3, 4, 5, 6}, 15, Side::cops});
    });
    require_frequent_checks("path:1", {}, [&](const Board& /*graph*/, const Options& limits) {
        game.with_limits(limits).statistics();
    });
}

BOOST_AUTO_TEST_SUITE_END()
