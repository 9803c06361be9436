// search and shrink as their users run them.
#include "apps/process.hpp"

#include <boost/test/unit_test.hpp>

namespace pursuit::testing {

BOOST_FIXTURE_TEST_SUITE(commands, Sandbox)

BOOST_AUTO_TEST_CASE(each_order_gives_a_graph_that_feeds_the_other_apps) {
    const auto rows = rows_of(output("pursuit search --order 12..13 --where 'cop_number >= 3' | "
                                     "pursuit shrink --where 'cop_number >= 3' | "
                                     "pursuit compute --of cop_number --format csv"));
    BOOST_TEST(rows.size() == 2U);
    for (const Row& row : rows) BOOST_TEST(row.at("cop_number") == "3");
}

BOOST_AUTO_TEST_CASE(rows_have_the_value_the_seed_and_the_steps) {
    const std::string command =
        "pursuit search --order 6..7 --where planar --maximize m --steps 3000 --seed 9";
    const auto rows = rows_of(output(command + " --format csv"));
    BOOST_TEST(
        (rows.at(1).at("value") == "15" && rows[1].at("seed") == "9" && rows[1].at("steps") == "3000"));
    BOOST_TEST(output(command + " --threads 1") == rows[0].at("graph") + '\n' + rows[1].at("graph") + '\n');
    BOOST_TEST(contains(output(command + " --format json"), R"("value":12,"seed":9,"steps":3000)"));
}

BOOST_AUTO_TEST_CASE(a_miss_has_status_3_and_claims_nothing) {
    const Outcome outcome = run("pursuit search --order 9..10 --where 'cop_number >= 3' --steps 20000");
    BOOST_TEST((outcome.status == 3 && lines_of(outcome.out).size() == 1U), outcome);
    BOOST_TEST((contains(outcome.err, "order 9: no graph was found in 20000 steps, which proves nothing") &&
                contains(outcome.err, "cop_number is 2")),
               outcome);
}

BOOST_AUTO_TEST_CASE(a_time_limit_or_an_interruption_leaves_the_best_graph) {
    BOOST_TEST(output("pursuit search --order 4 --maximize m --time-limit 0.5") == "C~\n");
    const Outcome outcome =
        run("timeout --preserve-status -s INT 1.5 pursuit search --order 4..5 --maximize m --time-limit 100");
    BOOST_TEST((outcome.status == 130 && outcome.out == "C~\n"), outcome);
}

BOOST_AUTO_TEST_CASE(names_are_kept) {
    write("ring.edges", "tail ann\nann bob\nbob cat\ncat dan\ndan ann\n");
    const std::string shrunk =
        output("pursuit shrink ring.edges --where 'cop_number > 1' --induced --to dot");
    BOOST_TEST((contains(shrunk, "dan") && !contains(shrunk, "tail")), shrunk);
    BOOST_TEST(contains(output("pursuit search ring.edges --minimize m --steps 50 --to dot"), "tail"));
}

BOOST_AUTO_TEST_CASE(shrink_leaves_out_what_fails_and_reports_what_is_undecided) {
    const Outcome some = run("pursuit shrink --family cycle:3..5 --where 'cop_number > 1'");
    BOOST_TEST((some.status == 0 && lines_of(some.out).size() == 2U && contains(some.err, "cycle:3")), some);
    // Only the step that deletes the hub gets as far as a game, and that needs two zombies.
    const Outcome cut = run("pursuit shrink --family wheel:12 --induced --max-cops 1 --where "
                            "'min_degree == 3 or (girth == n > 9 and cop_number(zombies) % 2 == 1)'");
    BOOST_TEST((cut.status == 3 && lines_of(cut.out).size() == 1U && contains(cut.err, "may shrink further")),
               cut);
}

BOOST_AUTO_TEST_CASE(mistakes_are_refused_before_any_work) {
    for (const auto& [words, message] : std::vector<std::pair<std::string, std::string>>{
             {"search --order 5", "give --where, --maximize or --minimize"},
             {"search --order 5: --where planar", "both its ends"},
             {"search --order 0 --where planar", "from 1 up"},
             {"search --order 5 --family petersen --where planar", "one or the other"},
             {"search --order 5 --maximize m --minimize m", "drop one"},
             {"search --order 5 --where plnar", "did you mean planar"},
             {"search --order 5 --where planar --to png", "--to"},
             {"shrink --family petersen", "give --where"},
             {"cluster --shards 2 --dir run -- search --order 5 --where plnar", "did you mean planar"}}) {
        const Outcome outcome = run("pursuit " + words);
        BOOST_TEST((outcome.status == 2 && outcome.out.empty() && contains(outcome.err, message)), outcome);
    }
}

BOOST_AUTO_TEST_CASE(a_cluster_gives_each_shard_the_next_seed) {
    const std::string question = "search --order 9 --where planar --maximize diameter --steps 500";
    BOOST_TEST(output("pursuit cluster --shards 3 --dir a -- " + question + " --seed 5 --format json") ==
               output("for seed in 5 6 7; do pursuit " + question + " --seed $seed --format json; done"));
    BOOST_TEST(
        rows_of(output("pursuit cluster --shards 2 --dir b --format csv -- " + question)).at(1).at("seed") ==
        "2");
    const Outcome none =
        run("pursuit cluster --shards 2 --dir c -- search --order 5 --where 'm > 10' --steps 9");
    BOOST_TEST((none.status == 3 && none.out.empty() && contains(none.err, "proves nothing")), none);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
