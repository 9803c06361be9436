// What the solving apps do without a start, on graphs too large to solve, and when asked to explain.
#include "apps/process.hpp"

#include <boost/test/unit_test.hpp>

namespace pursuit::testing {

BOOST_FIXTURE_TEST_SUITE(analysis, Sandbox)

BOOST_AUTO_TEST_CASE(a_chase_without_a_start_lasts_for_the_capture_time) {
    for (const std::string game :
         {"petersen", "grid:4,7", "cycle:9 --cops 3", "cycle:6 --cops 1", "path:9", "rook:3 --lazy",
          "'union(path:3; cycle:6)'", "complete:2 --surround --cops 2"}) {
        BOOST_TEST_INFO_SCOPE(game);
        const Row played = rows_of(output("pursuit chase --format csv --family " + game)).at(0);
        const Row timed = rows_of(output("pursuit capture-time --format csv --family " + game)).at(0);
        BOOST_TEST(played.at("first") == "cops");
        BOOST_TEST(played.at("rounds") == timed.at("capture_time"));
    }
}

BOOST_AUTO_TEST_CASE(the_robber_answers_the_cops_placement_but_cannot_place_first) {
    BOOST_TEST(rows_of(output("pursuit chase --family path:9 --cop 1 --format csv")).at(0).at("rounds") ==
               "7");
    BOOST_TEST(contains(output("pursuit chase --family path:9 --first robber"), "The robber moves first"));
    BOOST_TEST(contains(output("pursuit chase --family star:30000 --memory 50M"), "captured in 1 round"));
    BOOST_TEST(contains(run("pursuit chase --family path:9 --robber 1").err, "the cops have no start"));
    BOOST_TEST(contains(run("pursuit chase", "?\n").err, "no vertex to start on"));
}

BOOST_AUTO_TEST_CASE(explain_names_the_engine_that_ran) {
    for (const std::string app : {"cop-number", "capture-time"})
        BOOST_TEST(contains(output("pursuit " + app + " --family cycle:5 --engine generic --explain"),
                            "engine: generic for 1 and 2 cops"));
    BOOST_TEST(contains(output("pursuit capture-time --family path:5 --explain"), "no engine was needed"));
}

BOOST_AUTO_TEST_CASE(explain_gives_a_large_witness_by_its_size) {
    const Outcome outcome = run("pursuit cop-number --family hypercube:9 --max-cops 1 --explain "
                                "--no-guarded-paths --no-treewidth");
    BOOST_TEST(outcome.status == 3);
    BOOST_TEST(contains(outcome.out, "there is a dominating set of "));
    BOOST_TEST(outcome.out.size() < 500U);
}

BOOST_AUTO_TEST_CASE(a_member_too_large_for_the_memory_limit_is_not_built) {
    const Outcome outcome = run("pursuit capture-time --family complete:5000 --cops 1 --memory 100M");
    BOOST_TEST(outcome.status == 3);
    BOOST_TEST(contains(outcome.err, "building it needs 400 MB"));
}

BOOST_AUTO_TEST_CASE(the_largest_team_is_printed_as_it_was_typed) {
    for (const std::string game : {"path:3", "path:1 --drunk", "'union(path:1; path:1)'"}) {
        const Outcome outcome =
            run("pursuit capture-time --cops 18446744073709551615 --format json --family " + game);
        BOOST_TEST(outcome.status == 3);
        BOOST_TEST(contains(outcome.out, R"("cops":18446744073709551615)"));
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
