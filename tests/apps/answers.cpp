// The answers of the apps, end to end, against the tables in tests/data and against worked examples.
#include "apps/process.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace pursuit::testing {

BOOST_FIXTURE_TEST_SUITE(answers, Sandbox)

BOOST_AUTO_TEST_CASE(families_have_their_known_cop_numbers_and_capture_times) {
    std::vector<Row> known = rows_of(read(PURSUIT_TEST_DATA "/expected/families.tsv"), '\t');
    // The library's own tests solve the large ones.
    std::erase_if(known, [](const Row& row) { return std::stoi(row.at("n")) > 36; });
    BOOST_REQUIRE(known.size() > 20);
    std::string families;
    std::string words;
    for (const Row& row : known) {
        families += " --family " + row.at("family");
        words += row.at("graph6") + '\n';
    }
    const auto by_name = rows_of(output("pursuit capture-time --format csv" + families));
    const auto by_word = rows_of(output("pursuit cop-number --format csv", words));
    BOOST_REQUIRE(by_name.size() == known.size() && by_word.size() == known.size());
    for (std::size_t index = 0; index < known.size(); ++index) {
        BOOST_TEST_INFO_SCOPE(known[index].at("family"));
        BOOST_TEST(by_name[index].at("graph") == known[index].at("family"));
        BOOST_TEST(by_name[index].at("cops") == known[index].at("cop_number"));
        BOOST_TEST(by_name[index].at("capture_time") == known[index].at("capture_time"));
        BOOST_TEST(by_word[index].at("index") == std::to_string(index + 1));
        BOOST_TEST(by_word[index].at("graph") == known[index].at("graph6"));
        for (const char* key : {"n", "m", "cop_number"})
            BOOST_TEST(by_word[index].at(key) == known[index].at(key));
    }
}

BOOST_AUTO_TEST_CASE(every_variant_gives_its_known_answers) {
    std::map<std::string, std::vector<Row>> by_flags;
    for (const Row& row : rows_of(read(PURSUIT_TEST_DATA "/expected/variants.tsv"), '\t'))
        by_flags[row.at("flags")].push_back(row);
    BOOST_REQUIRE(by_flags.size() > 10);
    for (const auto& [flags, known] : by_flags) {
        std::string command = "pursuit capture-time --format csv " + flags;
        for (const Row& row : known) command += " --family " + row.at("family");
        const auto found = rows_of(output(command));
        BOOST_REQUIRE(found.size() == known.size());
        for (std::size_t index = 0; index < known.size(); ++index) {
            BOOST_TEST_INFO_SCOPE(known[index].at("family") << ' ' << flags);
            BOOST_TEST(found[index].at("cops") == known[index].at("cop_number"));
            BOOST_TEST(found[index].at("capture_time") == known[index].at("capture_time"));
            BOOST_TEST(found[index].at("rules") != "standard");
        }
    }
}

BOOST_AUTO_TEST_CASE(a_drunk_robber_lasts_the_known_expected_time) {
    for (const Row& known : rows_of(read(PURSUIT_TEST_DATA "/expected/drunk.tsv"), '\t')) {
        const Row found =
            rows_of(output(fmt::format("pursuit capture-time --drunk --format csv --family {} --cops {}",
                                       known.at("family"), known.at("cops"))))
                .at(0);
        const double expected = std::stod(known.at("expected_capture_time"));
        BOOST_TEST(std::abs(std::stod(found.at("expected_capture_time")) - expected) < 2e-9);
        if (found.at("capture_time") == "never") BOOST_TEST(found.at("cost_of_drunkenness") == "never");
        else
            BOOST_TEST(std::abs(std::stod(found.at("cost_of_drunkenness")) * expected -
                                std::stod(found.at("capture_time"))) < 1e-7);
    }
}

BOOST_AUTO_TEST_CASE(every_sample_file_is_read_with_no_option) {
    const auto known = rows_of(read(PURSUIT_TEST_DATA "/inputs/expected.tsv"), '\t');
    std::string command = "cd \"$DATA\"/inputs; pursuit cop-number --format csv";
    for (const Row& row : known)
        if (!command.ends_with(' ' + row.at("file"))) command += ' ' + row.at("file");
    const auto found = rows_of(output(command));
    BOOST_REQUIRE(found.size() == known.size());
    for (std::size_t index = 0; index < known.size(); ++index) {
        BOOST_TEST_INFO_SCOPE(known[index].at("file"));
        for (const char* key : {"n", "m", "cop_number"})
            BOOST_TEST(found[index].at(key) == known[index].at(key));
    }
}

BOOST_AUTO_TEST_CASE(every_bad_file_is_refused_with_its_place) {
    for (const Row& known : rows_of(read(PURSUIT_TEST_DATA "/inputs/bad/expected.tsv"), '\t')) {
        const Outcome outcome = run("pursuit cop-number \"$DATA\"/inputs/bad/" + known.at("file"));
        BOOST_TEST_INFO_SCOPE(outcome);
        BOOST_TEST(outcome.status == std::stoi(known.at("status")));
        BOOST_TEST(lines_of(outcome.err).size() == 1U);
        BOOST_TEST(contains(outcome.err, known.at("file")));
        const std::string& gist = known.at("gist of the message");
        if (gist.starts_with("line")) BOOST_TEST(contains(outcome.err, gist.substr(0, gist.find(';'))));
    }
}

BOOST_AUTO_TEST_CASE(chase_gives_the_table_of_tom_and_jerry) {
    const auto rounds = [&](std::string_view edges, int tom, int jerry) {
        const auto command =
            fmt::format("pursuit chase --edges '{}' --tom {} --jerry {} --format csv", edges, tom, jerry);
        return rows_of(output(command)).at(0).at("rounds");
    };
    BOOST_TEST(rounds("[[0,1],[1,2],[2,3]]", 0, 3) == "3");
    BOOST_TEST(rounds("[[0,1],[1,2],[2,3],[3,0]]", 1, 3) == "never");
    BOOST_TEST(rounds("[[0,1],[2,3]]", 0, 2) == "never");
    BOOST_TEST(rounds("[[0,1],[1,2]]", 0, 2) == "2");
    BOOST_TEST(rounds("[[0,1],[1,2]]", 1, 1) == "0");
    BOOST_TEST(rounds("[[0,1],[0,2],[0,4],[0,5],[1,2],[1,3],[1,4],[3,4],[4,5]]", 2, 0) == "3");
}

BOOST_AUTO_TEST_CASE(chase_lists_each_move_by_its_side_and_by_the_names_of_the_input) {
    BOOST_TEST(
        contains(output("pursuit chase --cop a --robber c --first cops --format json", "a b\nb c\n"),
                 R"("rounds":2,"moves":[{"side":"cops","cops":["b"],"robber":"c"},{"side":"robber",)"));
    BOOST_TEST(output("pursuit chase --tom -1 --jerry 7 --first cops --format json | sed 's/,.@origin.*/}/'",
                      "7 -1\n") ==
               R"({"index":1,"graph":"standard input","n":2,"m":1,"rules":"standard","status":"solved",)"
               R"("first":"cops","rounds":1,"moves":[{"side":"cops","cops":[7],"robber":7}]})"
               "\n");
}

BOOST_AUTO_TEST_CASE(compute_says_when_no_graph_meets_the_condition) {
    const Outcome none = run("pursuit compute --family path:2..6 --where 'n > 6'");
    BOOST_TEST((none.status == 0 && none.out.empty() && contains(none.err, "0 of 5 graphs")), none);
    BOOST_TEST(run("pursuit compute --family path:2..6 --where 'n > 5'").err == "");
}

BOOST_AUTO_TEST_CASE(an_escape_says_where_it_repeats) {
    const std::string chase = "pursuit chase --edges '{\"n\":2,\"edges\":[]}' --tom 0 --jerry 1";
    BOOST_TEST(contains(output(chase + " --format json"), R"("rounds":null,"repeats_from":0,)"));
    const std::string text = output(chase);
    BOOST_TEST(contains(text, "The robber moves first, and escapes for ever."));
    BOOST_TEST(std::ranges::count(text, '*') == 2);
}

BOOST_AUTO_TEST_CASE(a_file_brings_its_start_and_options_overrule_it) {
    write("problem.json", R"({"n": 4, "edges": [[0,1],[1,2],[2,3]], "tom": 0, "jerry": 3})");
    BOOST_TEST(rows_of(output("pursuit chase problem.json --format csv")).at(0).at("rounds") == "3");
    BOOST_TEST(rows_of(output("pursuit chase problem.json --tom 2 --format csv")).at(0).at("rounds") == "1");
}

BOOST_AUTO_TEST_CASE(statistics_count_every_position_for_the_side_that_moves_first) {
    // On the path 0-1-2 the cop needs two rounds from an end, unless he stands beside the robber and moves
    // first.
    BOOST_TEST(
        contains(output("pursuit stats --family path:3 --format json"),
                 R"("cops":1,"capture_time":1,"placement":[1],"first":"robber","positions":9,"escapes":0,)"
                 R"("mean":1.1111111111111112,"median":1,"max":2,"histogram":[3,2,4],)"));
    BOOST_TEST(contains(output("pursuit stats --family path:3 --format json --first cops"),
                        R"("histogram":[3,4,2])"));
    BOOST_TEST(
        contains(output("pursuit stats --family cycle:4 --cops 1 --format json"),
                 R"("capture_time":null,"placement":[],"first":"robber","positions":16,"escapes":12,)"));
}

BOOST_AUTO_TEST_CASE(a_range_of_teams_gives_a_result_for_each) {
    const auto times = [&](std::string_view range) {
        std::string found;
        for (const Row& row : rows_of(
                 output(fmt::format("pursuit capture-time --family cycle:4 --format csv --cops {}", range))))
            found += fmt::format("{}:{} ", row.at("cops"), row.at("capture_time"));
        return found;
    };
    BOOST_TEST(times("1..3") == "1:never 2:1 3:1 ");
    BOOST_TEST(times(":2") == "1:never 2:1 ");
    BOOST_TEST(times("3:") == "3:1 4:0 ");
}

BOOST_AUTO_TEST_CASE(throttling_trades_cops_for_time) {
    // Two cops need two rounds on nine vertices in a row, and three need one: the smaller team is named.
    const Row row = rows_of(output("pursuit throttle --family path:9 --format csv")).at(0);
    BOOST_TEST(row.at("throttling") == "4");
    BOOST_TEST(row.at("cops") == "2");
}

BOOST_AUTO_TEST_CASE(the_robber_graph_is_matched_by_name_and_not_by_order) {
    write("cops.txt", "a b\nb c\nc d\n");
    write("same.txt", "c b\nd c\na b\n");
    write("short.txt", "d c\n");
    const auto histogram = [&](std::string_view options) {
        return rows_of(output(fmt::format("pursuit stats cops.txt --cops 1 --format csv {}", options)))
            .at(0)
            .at("histogram");
    };
    BOOST_TEST(histogram("--robber-graph same.txt") == histogram(""));
    BOOST_TEST(histogram("--robber-graph short.txt") != histogram(""));
}

BOOST_AUTO_TEST_CASE(no_engine_or_shortcut_changes_an_answer) {
    const std::string command =
        "pursuit capture-time --family petersen --family path:7 --family king:3 --format json ";
    const std::string usual = output(command);
    for (const char* options : {"--engine generic", "--engine sweep", "--threads 1", "--symmetry off",
                                "--no-components", "--no-corners", "--no-bounds", "--no-forests",
                                "--no-early-stop", "--no-in-place", "--no-frontier", "--no-cliques"})
        BOOST_TEST(output(command + options) == usual, options);
}

BOOST_AUTO_TEST_CASE(explain_names_the_proofs_that_were_allowed) {
    const std::string command = "pursuit cop-number --family petersen --explain";
    BOOST_TEST(contains(output(command), "at least 3: the girth is 5 or more"));
    BOOST_TEST(contains(output(command + " --no-bounds"), "at least 3: the game was solved"));
    BOOST_TEST(contains(output("pursuit cop-number --explain", "a b\nc d\n"), "the 2 components add up"));
}

BOOST_AUTO_TEST_CASE(a_table_answers_as_solving_does) {
    write("ring.txt", "a b\nb c\nc d\nd e\ne a\n");
    output("pursuit solve ring.txt --cops 2 --lazy --save ring.table");
    for (const std::string question : {"stats --first cops --format json", "chase --cop a a --robber c"})
        BOOST_TEST(output(fmt::format("pursuit {} --table ring.table", question)) ==
                   output(fmt::format("pursuit {} --cops 2 --lazy ring.txt", question)));
    BOOST_TEST(run("pursuit stats --table ring.table --movers 1 --cops 2").status == 0);
    for (const std::string contradiction : {"--cops 3", "--movers 2", "--zombies", "ring.txt"}) {
        const Outcome outcome = run("pursuit stats --table ring.table " + contradiction);
        BOOST_TEST((outcome.status == 2 && contains(outcome.err, contradiction.substr(0, 6))), outcome);
    }
    BOOST_TEST(run("pursuit chase --table ring.table --cop a --robber c").status == 2);
}

BOOST_AUTO_TEST_CASE(a_column_may_name_an_earlier_one_and_an_invariant_of_that_name_wins) {
    const auto row =
        rows_of(output("pursuit compute --family petersen --format csv --where 'c > 2' --of "
                       "'c = cop_number, z = cop_number(zombies), gap = z - c, girth = 1, g = girth'"))
            .at(0);
    BOOST_TEST((row.at("gap") == "0" && row.at("g") == "5"));
    BOOST_TEST(run("pursuit compute --family petersen --of 'gap = z - 1, z = n'").status == 2);
}

BOOST_AUTO_TEST_CASE(no_tournament_needs_more_cops_than_dominate_it) {
    BOOST_TEST(output("nauty-gentourng -qz 7 | pursuit pick --where 'cop_number > domination_number'") == "");
    BOOST_TEST(contains(output("nauty-gentourng -qz 4 | pursuit census --by radius --format json"),
                        R"("arcs_mattered":true)"));
    const Outcome girth = run("nauty-gentourng -qz 4 | pursuit compute --of girth");
    BOOST_TEST((girth.status == 2 && contains(girth.err, "--undirected")), girth);
}

BOOST_AUTO_TEST_CASE(an_undecided_team_of_a_range_is_bounded_by_the_one_before) {
    const Outcome outcome =
        run("pursuit capture-time --family grid:12,12 --cops 2.. --memory 4M --format csv");
    const auto rows = rows_of(outcome.out);
    BOOST_TEST_REQUIRE(rows.size() >= 2U);
    BOOST_TEST((outcome.status == 3 && rows.back().at("status") == "undecided"));
    BOOST_TEST(rows.back().at("upper_bound") == rows[rows.size() - 2].at("capture_time"));
    BOOST_TEST(std::stoi(rows.back().at("lower_bound")) > 2);
}

BOOST_AUTO_TEST_CASE(the_switches_of_the_shortcuts_are_in_the_long_help_alone) {
    BOOST_TEST(!contains(output("pursuit cop-number --help"), "--no-corners"));
    BOOST_TEST(contains(output("pursuit cop-number --help-all"), "--no-corners"));
}

BOOST_AUTO_TEST_CASE(every_written_format_reads_back_with_its_isolated_vertex) {
    for (const char* format : {"graph6", "sparse6", "digraph6", "edge-list", "json", "graphml", "dot"})
        BOOST_TEST(output(fmt::format("pursuit convert --to {} | pursuit convert", format), ":CcJ\n") ==
                       "Cw\n",
                   format);
}

BOOST_AUTO_TEST_CASE(generate_follows_its_seed_and_its_samples) {
    const std::string drawn = output("pursuit generate gnp:12,0.5 --samples 3 --seed 7");
    BOOST_TEST(lines_of(drawn).size() == 3U);
    BOOST_TEST(output("pursuit convert --seed 7 --samples 3 --family gnp:12,0.5") == drawn);
    BOOST_TEST(output("pursuit generate gnp:12,0.5 --samples 3 --seed 8") != drawn);
    BOOST_TEST(contains(output("pursuit generate --list"), "generalized-petersen:"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
