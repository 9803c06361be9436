// What the program prints, when, and how it ends: formats, limits, pipes, terminals and signals.
#include "apps/process.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace pursuit::testing {
namespace {

constexpr std::string_view endless_stream = "yes Bw 2>/dev/null";

/// `command`, with a terminal for its three standard streams.
std::string on_a_terminal(std::string_view command) {
    return fmt::format("SHELL=bash script --quiet --return --command {} /dev/null", shell_word(command));
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(printing, Sandbox)

BOOST_AUTO_TEST_CASE(text_repeats_its_headings_once_the_columns_have_shifted) {
    const std::string count = " | pursuit cop-number | grep -c '^graph '";
    BOOST_TEST(output("pursuit generate --family cycle:4..9" + count) == "1\n");
    BOOST_TEST(output("pursuit generate --family cycle:4 --family cycle:20" + count) == "2\n");
}

BOOST_AUTO_TEST_CASE(parameters_of_all_families_are_columns) {
    const auto rows = rows_of(
        output("pursuit cop-number --family grid:2..3,4 --family generalized-petersen:7,2 --format csv"));
    BOOST_REQUIRE(rows.size() == 3U);
    BOOST_TEST(rows[1].at("rows") + "x" + rows[1].at("columns") == "3x4");
    BOOST_TEST(rows[2].at("rows").empty());
    BOOST_TEST(rows[2].at("n") == "14");
    BOOST_TEST(contains(output("pursuit stats --family grid:2,3 --format json"),
                        R"("n":6,"m":7,"rows":2,"columns":3,)"));
}

BOOST_AUTO_TEST_CASE(a_family_range_is_one_aligned_table) {
    const auto lines = lines_of(output("pursuit cop-number --family grid:2..10,2"));
    BOOST_REQUIRE(lines.size() == 3U + 9U);
    BOOST_TEST(contains(lines[0], "the cops move first"));
    for (std::size_t line = 3; line < lines.size(); ++line) BOOST_TEST(lines[line].size() == lines[2].size());
    BOOST_TEST(lines_of(output("pursuit stats --family grid:2..4,2..4")).size() == 3U + 9U);
}

BOOST_AUTO_TEST_CASE(a_long_histogram_is_binned_and_loses_no_position) {
    const auto lines = lines_of(output("pursuit stats --family path:200 | awk '/%/ { print $1, $2 }'"));
    BOOST_REQUIRE(lines.size() == 20U);
    BOOST_TEST(lines.front().starts_with("0..9 "));
    int positions = 0;
    for (const std::string& line : lines) positions += std::stoi(line.substr(line.find(' ')));
    BOOST_TEST(positions == 200 * 200);
}

BOOST_AUTO_TEST_CASE(text_shortens_a_long_name_and_other_formats_keep_it) {
    const std::string word = lines_of(output("pursuit generate path:40")).at(0);
    BOOST_TEST(rows_of(output("pursuit cop-number --format csv", word)).at(0).at("graph") == word);
    const std::string text = output("pursuit cop-number", word);
    BOOST_TEST((contains(text, word.substr(0, 18) + "...") && !contains(text, word)));
}

BOOST_AUTO_TEST_CASE(a_name_is_never_a_formula_in_csv) {
    const auto placement = [&](std::string_view centre) {
        const std::string star =
            fmt::format(R"({{"nodes":[{{"id":"x"}},{{"id":"y"}},{{"id":"{0}"}}],)"
                        R"("links":[{{"source":"x","target":"{0}"}},{{"source":"y","target":"{0}"}}]}})",
                        centre);
        return rows_of(output("pursuit capture-time --format csv", star)).at(0).at("placement");
    };
    BOOST_TEST(placement("=1+1") == "'=1+1");
    BOOST_TEST(placement("@SUM(1,2)") == "'@SUM(1,2)");
    BOOST_TEST(placement("'a") == "''a");
    BOOST_TEST(placement("New York") == "\"New York\"");
    BOOST_TEST(placement("Zürich") == "Zürich");
    write("-2+3", "a b\n");
    BOOST_TEST(rows_of(output("pursuit cop-number --format csv -- -2+3")).at(0).at("graph") == "'-2+3");
}

BOOST_AUTO_TEST_CASE(graph6_words_come_back_usable) {
    const auto rows = rows_of(output("pursuit cop-number --format csv", "@\nC\\\n"));
    BOOST_TEST(rows.at(0).at("graph") == "@");
    BOOST_TEST(rows.at(1).at("graph") == "C\\");
    BOOST_TEST(contains(output("pursuit cop-number --format json", "C\\\n"), R"("graph":"C\\")"));
}

BOOST_AUTO_TEST_CASE(names_are_json_numbers_only_if_all_are_plain_numbers) {
    BOOST_TEST(contains(output("pursuit capture-time --format json", "1 20\n20 3\n"), R"("placement":[20])"));
    BOOST_TEST(
        contains(output("pursuit capture-time --format json", "007 20\n20 3\n"), R"("placement":["20"])"));
}

BOOST_AUTO_TEST_CASE(a_graph_over_the_memory_limit_is_undecided_and_the_stream_goes_on) {
    const Outcome outcome =
        run("pursuit stats --family grid:30 --family cycle:4 --cops 3 --memory 16M --format json");
    BOOST_TEST_INFO_SCOPE(outcome);
    BOOST_TEST(outcome.status == 3);
    const auto lines = lines_of(outcome.out);
    BOOST_REQUIRE(lines.size() == 2U);
    BOOST_TEST((contains(lines[0], R"("status":"undecided")") && contains(lines[0], "lower_bound")));
    BOOST_TEST(!contains(lines[0], "capture_time"));
    BOOST_TEST(contains(lines[1], R"("status":"solved")"));
    BOOST_TEST(lines_of(outcome.err).size() == 1U);
    BOOST_TEST((contains(outcome.err, "grid:30") && contains(outcome.err, "B")));
}

BOOST_AUTO_TEST_CASE(a_limit_leaves_true_bounds_on_the_cop_number) {
    for (const std::string limit : {"--max-cops 2", "--time-limit 1e-9", "--memory 1K"}) {
        const Outcome outcome =
            run("pursuit cop-number --family generalized-petersen:26,10 --format csv " + limit);
        BOOST_TEST_INFO_SCOPE(limit << ": " << outcome);
        BOOST_TEST(outcome.status == 3);
        const Row row = rows_of(outcome.out).at(0);
        BOOST_TEST(row.at("status") == "undecided");
        BOOST_TEST(row.at("cop_number").empty());
        BOOST_TEST((std::stoi(row.at("lower_bound")) <= 4 && 4 <= std::stoi(row.at("upper_bound"))));
    }
}

BOOST_AUTO_TEST_CASE(results_before_a_bad_line_are_printed_whole) {
    for (const std::string app : {"cop-number --format json", "convert"}) {
        const Outcome outcome =
            run("{ yes Bw 2>/dev/null | head -n 100; echo D; echo Bw; } | pursuit " + app);
        BOOST_TEST(outcome.status == 2);
        BOOST_TEST(std::ranges::count(outcome.out, '\n') == 100);
        BOOST_TEST(contains(outcome.err, "line 101"));
    }
    const Outcome outcome = run("pursuit stats", "Bw\nD\n");
    BOOST_TEST((outcome.status == 2 && contains(outcome.out, "Bw")), outcome);
}

BOOST_AUTO_TEST_CASE(each_result_arrives_while_the_input_is_still_open) {
    BOOST_TEST(
        lines_of(
            output("coproc pursuit cop-number --format json\n"
                   "for _ in {1..12}; do echo Bw >&\"${COPROC[1]}\"; head -n 1 <&\"${COPROC[0]}\"; done"))
            .size() == 12U);
}

BOOST_AUTO_TEST_CASE(a_closed_pipe_ends_the_program_quietly) {
    const std::string pipeline =
        fmt::format("{} | pursuit cop-number --format json | head -n 1", endless_stream);
    BOOST_TEST(lines_of(output(pipeline)).size() == 1U);
    BOOST_TEST(lines_of(output("trap '' PIPE; " + pipeline)).size() == 1U);
}

BOOST_AUTO_TEST_CASE(a_full_disk_is_status_4) {
    for (const std::string& command :
         {std::string("pursuit stats --family petersen >/dev/full"),
          fmt::format("{} | pursuit convert >/dev/full", endless_stream),
          fmt::format("ulimit -f 1; {} | pursuit convert >large", endless_stream)}) {
        const Outcome outcome = run(command);
        BOOST_TEST((outcome.status == 4 && contains(outcome.err, "standard output")), outcome);
    }
}

BOOST_AUTO_TEST_CASE(an_interrupt_ends_the_program_and_no_progress_goes_to_a_pipe) {
    const Outcome outcome = run(
        fmt::format("{} | timeout --preserve-status -s INT 1 pursuit cop-number >/dev/null", endless_stream));
    BOOST_TEST(outcome.status == 130);
    BOOST_TEST(outcome.err.empty());
}

BOOST_AUTO_TEST_CASE(a_terminal_shows_progress_unless_told_to_be_quiet) {
    // The second graph comes after the delay that spares short runs any progress.
    const std::string slow =
        "{ echo Bw; until [ -s out ]; do sleep 0.1; done; sleep 0.6; echo Bw; } | pursuit cop-number >out";
    const std::string shown = output(on_a_terminal(slow));
    BOOST_TEST(contains(shown, "2 graphs"));
    BOOST_TEST(shown.ends_with("\r\033[K"));
    BOOST_TEST(output(on_a_terminal(slow + " --quiet")).empty());
}

BOOST_AUTO_TEST_CASE(a_terminal_is_not_waited_on_for_graphs) {
    const Outcome outcome = run(on_a_terminal("pursuit cop-number"));
    BOOST_TEST((outcome.status == 2 && contains(outcome.out, "--family")), outcome);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
