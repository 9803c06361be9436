// compute, and the expressions of census and pick, as processes.
#include "apps/process.hpp"

#include <boost/test/unit_test.hpp>

namespace pursuit::testing {

BOOST_FIXTURE_TEST_SUITE(question_commands, Sandbox)

BOOST_AUTO_TEST_CASE(games_are_compared_on_the_connected_graphs_of_8_vertices) {
    output("nauty-geng -cq 8 > eight.g6");
    BOOST_TEST(lines_of(output("pursuit pick eight.g6 --where 'cop_number(zombies) > cop_number'")).size() ==
               4U);
    BOOST_TEST(output("pursuit census eight.g6 --by 'cop_number, cop_number(attacking)' --format csv | cut "
                      "-d, -f1-3") ==
               "cop_number,cop_number(attacking),count\n1,1,1044\n1,2,2747\n2,2,7313\n2,3,13\n");
    const std::string rows = "pursuit compute eight.g6 --of 'cop_number, girth' --format json --threads ";
    BOOST_TEST((output(rows + "1") == output(rows + "2")));
}

BOOST_AUTO_TEST_CASE(a_rule_that_no_game_of_the_question_takes_is_refused) {
    for (const std::string question :
         {"compute --of hunter_number", "census --by drunk_capture_time", "pick --where damage_number"}) {
        const Outcome refused = run("pursuit " + question + " --lazy --family petersen");
        BOOST_TEST((refused.status == 2 && contains(refused.err, "--lazy") && refused.out.empty()), refused);
    }
    BOOST_TEST(output("pursuit compute --of 'cop_number, hunter_number' --lazy --family rook:3,3 --format "
                      "json | grep -o '\"cop_number\":[0-9]*'") == "\"cop_number\":3\n");
}

BOOST_AUTO_TEST_CASE(json_has_null_for_never_and_bounds_for_what_is_undecided) {
    const Outcome open =
        run("pursuit compute --family path:2 --family hypercube:4 --lazy --max-cops 1 --format json "
            "--of 'n, c = cop_number, girth, bipartite' --of ' m / 64 '");
    BOOST_TEST(open.status == 3);
    const auto rows = lines_of(open.out);
    BOOST_TEST_REQUIRE(rows.size() == 2U);
    BOOST_TEST(
        contains(rows[0],
                 R"("status":"solved","c":1,"girth":null,"bipartite":true,"m / 64":0.015625,"@origin":)"),
        open);
    BOOST_TEST(
        contains(
            rows[1],
            R"("status":"undecided","girth":4,"bipartite":true,"m / 64":0.5,"bounds":{"c":[2,16]},"@origin":)"),
        open);
}

BOOST_AUTO_TEST_CASE(a_columns_name_stays_text) {
    const std::string list = "'-n + 1, min(n,\t2)'";
    const std::string headings = "'-n + 1,\"min(n,\t2)\"";
    BOOST_TEST(contains(output("pursuit compute --family path:3 --format csv --of=" + list), headings));
    BOOST_TEST(contains(output("pursuit census --family path:3 --format csv --by=" + list), headings));
    BOOST_TEST(contains(output("pursuit compute --family path:3 --format json --of=" + list),
                        R"x("min(n,\t2)":2)x"));
}

BOOST_AUTO_TEST_CASE(a_column_wins_over_every_key_that_is_not_reserved) {
    const auto row =
        rows_of(output("pursuit compute --family grid:2,5 --of 'rows = m, cops = n' --format csv")).at(0);
    BOOST_TEST((row.at("rows") == "13" && row.at("family_rows") == "2" && row.at("cops") == "10"));
    const std::string census =
        "pursuit census --family cycle:4..9 --cops 2 --by 'example_indices = n % 2, cops = 7' "
        "--summary 'details = max(capture_time)' --format csv ";
    BOOST_TEST(lines_of(output(census)).at(1) == "0,7,3,2,cycle:8,cycle:4,standard,solved");
    BOOST_TEST(output("for r in 0 1; do " + census.substr(0, census.find("--format")) +
                      "--shard $r/2 > $r.json; done; pursuit merge ?.json --format csv") == output(census));
}

BOOST_AUTO_TEST_CASE(a_result_on_a_random_graph_carries_its_seed_in_the_last_column) {
    for (const std::string app : {"compute --of girth", "census", "cop-number"}) {
        const std::string command = "pursuit " + app + " --seed 18446744073709551615 --family ";
        BOOST_TEST(output(command + "gnp:6,0.5 --format csv").ends_with(",18446744073709551615\n"), app);
        BOOST_TEST(contains(output(command + "gnp:6,0.5 --format json"), R"("seed":18446744073709551615)"),
                   app);
        BOOST_TEST(!contains(output(command + "petersen --format csv"), "seed"), app);
    }
}

BOOST_AUTO_TEST_CASE(pick_stops_reading_at_its_limit_and_reports_nothing_after_it) {
    BOOST_TEST(output("pursuit pick --where 'girth == 4' --limit 2 < <(yes 'C~\nCl')") == "Cl\nCl\n");
    BOOST_TEST(output("pursuit pick --where connected --limit 2", "Cl\nC?\nC~\nC\n") == "Cl\nC~\n");
    BOOST_TEST(output("pursuit pick --where 'm > 4' --cop-number 1 --negate", "Cl\nC~\nCF\n") == "Cl\nCF\n");
}

BOOST_AUTO_TEST_CASE(an_expression_without_a_value_is_a_bad_line) {
    const Outcome stopped = run("pursuit pick --where 'n / m > 0'", "Cl\nC?\nC~\n");
    BOOST_TEST(
        (stopped.status == 2 && stopped.out == "Cl\n" && contains(stopped.err, "line 2: 4 / 0 has no value")),
        stopped);
    const Outcome skipped = run("pursuit pick --where 'n / m > 0' --skip-bad", "Cl\nC?\nC~\n");
    BOOST_TEST((skipped.status == 0 && skipped.out == "Cl\nC~\n"), skipped);
}

BOOST_AUTO_TEST_CASE(a_mistake_is_marked_before_any_graph_is_read) {
    const Outcome refused = run("pursuit compute --of 'n, girht' --skip-bad --format csv", "not a graph\n");
    BOOST_TEST((refused.status == 2 && refused.out.empty()), refused);
    BOOST_TEST(refused.err.ends_with("did you mean girth?\npursuit:   n, girht\npursuit:      ^^^^^\n"),
               refused);
}

BOOST_AUTO_TEST_CASE(explanations_speak_in_the_graphs_own_names) {
    const std::string command =
        R"(pursuit compute --edges '[["a","b"],["b","c"]]' --of 't = capture_time' --explain)";
    BOOST_TEST(contains(output(command), "t is 1\n    a best placement is b\n"));
    BOOST_TEST(contains(
        output(command + " --format json --engine generic"),
        R"("t":{"value":1,"engines":["generic"],"text":"a best placement is b","placement":["b"]})"));
}

BOOST_AUTO_TEST_CASE(a_result_says_that_its_graph_is_directed) {
    BOOST_TEST(contains(output("pursuit compute --of radius --format json", "&BP_\n"), R"("directed":true)"));
    BOOST_TEST(contains(output("pursuit cop-number", "&BP_\n"), "3 arcs"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
