// `pursuit report` as a process: which input gives which file, and what it refuses.
#include "apps/process.hpp"

#include <boost/test/unit_test.hpp>

using pursuit::testing::contains;

BOOST_FIXTURE_TEST_SUITE(report_app, pursuit::testing::Sandbox)

BOOST_AUTO_TEST_CASE(one_graph_gives_a_page_with_its_cop_number_whatever_the_team) {
    const std::string page = output("pursuit report --family petersen -o a.html && cat a.html");
    BOOST_TEST(contains(page, R"(id="cop-number">3<)"));
    BOOST_TEST(contains(page, R"(id="capture-time">1<)"));
    const std::string short_of_cops =
        output("pursuit report --family dodecahedron --cops 1 -o a.html && cat a.html");
    BOOST_TEST(contains(short_of_cops, R"(id="cop-number">3<)"));
    BOOST_TEST(contains(short_of_cops, R"(id="capture-time">never<)"));
}

BOOST_AUTO_TEST_CASE(the_position_is_given_by_vertex_names) {
    BOOST_TEST(contains(output("pursuit report --cop a --robber d -o a.svg && cat a.svg", "a b\nb c\nc d\n"),
                        "Robber to move: capture in round 3."));
}

BOOST_AUTO_TEST_CASE(explanations_give_the_reason_that_holds_under_the_rules) {
    for (const auto& [game, reason] :
         {std::pair{"cycle:7 --attacking", "removing one by stepping onto him"},
          {"cycle:5 --surround", "each vertex has more than there are cops"},
          {"path:5 --surround", "not on a leaf whose neighbour a cop can take"}}) {
        const std::string text = output(std::string("pursuit cop-number --explain --family ") + game);
        BOOST_TEST((contains(text, reason) && !contains(text, "no single cop")), text);
    }
}

BOOST_AUTO_TEST_CASE(a_game_whose_table_does_not_fit_gets_a_page_from_its_proof) {
    const auto outcome =
        run("pursuit report --family 'union(grid:4,5; union(grid:4,5; cycle:20))' --memory 100M -o a.html");
    BOOST_TEST((outcome.status == 0 && contains(outcome.err, "play the robber") &&
                contains(outcome.err, "no histogram")),
               outcome);
    BOOST_TEST(contains(read("a.html"), R"(id="cop-number">6<)"));
}

BOOST_AUTO_TEST_CASE(a_table_file_gives_the_same_figure_as_solving) {
    const std::string solved = output("pursuit report --family grid:3,4 --lazy -o a.tikz && cat a.tikz");
    BOOST_TEST(contains(solved, "movers=1"));
    BOOST_TEST(output("pursuit solve --family grid:3,4 --lazy --save t >/dev/null && "
                      "pursuit report --table t -o b.tikz && cat b.tikz") == solved);
}

BOOST_AUTO_TEST_CASE(several_graphs_give_a_row_each_and_a_limit_leaves_a_row_undecided) {
    BOOST_TEST(output("pursuit report --family cycle:3..9 -o a.html && grep -c '^<tr><td' a.html") == "7\n");
    BOOST_TEST(run("pursuit report --family path:3 --family generalized-petersen:11,2 --max-cops 1 -o b.html")
                   .status == 3);
    BOOST_TEST(contains(read("b.html"), ">undecided<"));
}

BOOST_AUTO_TEST_CASE(a_census_is_read_from_its_file_its_shards_or_a_pipe) {
    write("census.sh", "pursuit census --family cycle:3..9 --format json \"$@\"");
    const std::string page =
        output("bash census.sh >c.json && pursuit report c.json -o a.html && cat a.html");
    BOOST_TEST(contains(page, "7 graphs"));
    BOOST_TEST(output("bash census.sh | pursuit report --census -o b.html && cat b.html") == page);
    BOOST_TEST(output("for i in 0 1; do bash census.sh --shard $i/2 >s$i.json; done; "
                      "pursuit report s?.json -o c.html && cat c.html") == page);
}

BOOST_AUTO_TEST_CASE(stored_results_give_the_same_plot_as_their_graphs) {
    write("graphs", "--family generalized-petersen:7..11,2..3 --max-cops 2");
    write("of", "cop_number, late = capture_time(cops=1)");
    BOOST_TEST(run(R"sh(pursuit report $(cat graphs) --of "$(cat of)" --title T -o a.html)sh").status == 3);
    BOOST_TEST(run(R"sh(pursuit compute $(cat graphs) --of "$(cat of)" --format json >r.json)sh").status ==
               3);
    const std::string figure = "--y cop_number --title T -o a.svg; cat a.svg";
    const std::string direct = run("pursuit report $(cat graphs) " + figure).out;
    BOOST_TEST(contains(direct, ">step = 3<"));
    BOOST_TEST(contains(direct, ">undecided<"));
    // A column with a name of its own makes the caption say "by default".
    const std::string stored = output("pursuit report r.json " + figure);
    BOOST_TEST(stored.substr(stored.find("step = 2")) == direct.substr(direct.find("step = 2")));
    BOOST_TEST(output("cat r.json | pursuit report --results " + figure) == stored);

    const auto cut = run("head -c -9 r.json >cut.json; pursuit report cut.json -o a.svg");
    BOOST_TEST((cut.status == 2 && contains(cut.err, "cut.json:10: ")), cut);
}

/// Shell functions: `rows FILE OPTIONS` stores results, and `table FILE...` prints a page's cells, a row a
/// line.
constexpr std::string_view tools = R"sh(
    rows() { pursuit compute --format json "${@:2}" > "$1" 2> /dev/null; }
    table() { pursuit report "$@" -o t.html && grep '^<tr><td' t.html | sed -E 's/<\/td>/|/g; s/<button.*button>//; s/<[^>]*>//g' |
              cut -d'|' -f1,3-; }
)sh";

BOOST_AUTO_TEST_CASE(stored_rows_are_joined_by_graph) {
    const auto table = [&](const std::string& script) { return output(std::string(tools) + script); };
    // The team of one file means nothing to the girths of the other.
    const std::string joined = "cycle:4|4|4|4|4||\ncycle:5|5|5|5|5|1|\ncycle:6|6|6|6||1|\n";
    BOOST_TEST(
        table("rows a --family cycle:4..5 --of girth; rows b --family cycle:5..6 --of capture_time --cops 2;"
              "table a b a") == joined);
    BOOST_TEST(contains(read("t.html"), "capture time with 2 cops for 2 of them"));
    BOOST_TEST(table("cat a b a | table --results") == joined);
    // One graph in two formats; two graphs under one name; a graph that one run has twice.
    BOOST_TEST(
        table("printf '0 1\\n1 2\\n' > g; rows a g --of radius; echo Bg | rows b --of diameter; table a b") ==
        "g|3|2|1|2|\n");
    BOOST_TEST(table("printf '0 1\\n0 2\\n' > g; rows b g --of radius; table a b | wc -l") == "2\n");
    BOOST_TEST(table("printf 'Bg\\nBg\\n' > g; rows a g --of radius; table a a | wc -l") == "2\n");
    BOOST_TEST(table("for i in 0 1; do rows s$i g --of radius --shard $i/2; done; table s0 s1 | wc -l") ==
               "2\n");
    // A later run decides what a limit had left open.
    BOOST_TEST(table("pursuit cop-number --family torus:6,6 --max-cops 2 --format json > a 2> /dev/null;"
                     "rows b --family torus:6,6 --of cop_number; table a b") == "torus:6,6|6|6|36|72|3|\n");
    BOOST_TEST(
        table("pursuit capture-time --family cycle:5..6 --cops 1..3 --format json > a; table a a | wc -l") ==
        "6\n");
}

BOOST_AUTO_TEST_CASE(stored_rows_of_different_questions_are_refused) {
    const auto check = [&](const std::string& one, const std::string& other, const char* cause) {
        const auto outcome = run("pursuit " + one + " --family cycle:5 --format json > a; pursuit " + other +
                                 " --family cycle:6 --format json > b; pursuit report a b -o t.svg");
        BOOST_TEST((outcome.status == 2 && contains(outcome.err, "b:1: ") && contains(outcome.err, cause)),
                   other << ": " << outcome);
    };
    check("compute --of capture_time --cops 2", "compute --of capture_time --cops 3", "--cops 3");
    check("capture-time --cops 2", "capture-time", "--cops 2");
    check("compute --of x=girth", "compute --of x=radius", "'girth'");
    check("compute --of girth", "compute --of girth --where bipartite", "--where 'bipartite'");
    check("cop-number", "cop-number --lazy", "movers=1");
    check("throttle", "capture-time", "of throttle");
    check("stats", "stats --first cops", "--first cops");
    check("chase --cop 0 --robber 2", "chase --cop 0 --robber 3", "--robber 3");
}

BOOST_AUTO_TEST_CASE(stored_rows_of_each_version_open_and_none_is_joined_on_a_files_name) {
    const auto table = [&](const std::string& files) {
        return run(std::string(tools) + "cp $DATA/results/* .; table " + files);
    };
    // Each sample has a family's member, a line of graph6, and a file.
    BOOST_TEST(table("1.1.0.jsonl").out == table("2.0.0.jsonl").out);
    BOOST_TEST(table("1.1.0.jsonl 1.1.0.jsonl | cut -d'|' -f1").out == "cycle:5\nBg\ng.txt\ng.txt\n");
    BOOST_TEST(table("1.1.0.jsonl 2.0.0.jsonl | cut -d'|' -f1").out == "cycle:5\nBg\ng.txt\ng.txt\n");
    BOOST_TEST(table("2.0.0.jsonl 2.0.0.jsonl | cut -d'|' -f1").out == "cycle:5\nBg\ng.txt\n");
    BOOST_TEST(contains(table("1.1.0-two-cops.jsonl 1.1.0-one-cop.jsonl").err, "different questions"));
    // A fingerprint never changes.
    BOOST_TEST(contains(read("2.0.0.jsonl"),
                        output("pursuit compute --family cycle:5 --of 'cop_number, girth' --format json")));
}

BOOST_AUTO_TEST_CASE(a_mean_of_a_census_is_drawn_with_its_deviation_and_its_seed) {
    const std::string figure = output(
        "pursuit census --family gnp:6..8,0.5 --samples 9 --seed 5 --by n --summary 'mean(m), stdev(m)' "
        "--format json | pursuit report --census -o a.svg && cat a.svg");
    for (const char* part : {"mean(m) against vertices", "9 graphs", "one standard deviation", "seed"})
        BOOST_TEST(contains(figure, part), part);
    BOOST_TEST(!contains(figure, "stdev(m)"));
}

BOOST_AUTO_TEST_CASE(a_member_too_large_to_build_is_counted_as_left_out) {
    BOOST_TEST(run("pursuit report --family path:3 --family hypercube:40 --family path:4 -o a.svg").status ==
               3);
    BOOST_TEST(contains(read("a.svg"), "2 graphs; 1 more undecided"));
}

BOOST_AUTO_TEST_CASE(a_refusal_names_its_cause_and_leaves_an_earlier_file_unharmed) {
    write("a.html", "earlier");
    const auto check = [&](const std::string& options, int status, const char* cause) {
        const auto outcome = run("pursuit report " + options);
        BOOST_TEST((outcome.status == status && contains(outcome.err, cause)), options << ": " << outcome);
    };
    check("--family petersen", 2, "-o page.html");
    check("--family petersen -o a.pdf", 2, ".svg");
    check("--family petersen --cop 10 -o a.html", 2, "10");
    check("--family petersen --cop 0 --cops 2 -o a.html", 2, "--cops");
    check("--family path:2..3 --robber 0 -o a.html", 2, "one graph");
    check("--family path:2..3 --y cop_numbr -o a.html", 2, "cop_number");
    check("--family path:10001 -o a.html", 3, "too many to draw");
    check("--family grid:20,20 --cops 4 --memory 1M -o a.html", 3, "grid:20,20");
    check("--family petersen -o missing/a.html", 4, "missing");
    BOOST_TEST(output("ls -A; cat a.html") == "a.html\nearlier");
}

BOOST_AUTO_TEST_CASE(a_win_that_only_the_forward_search_finds_has_a_proof_and_a_page) {
    // On the first, the strategy is as quick as a bound allows, so the time is known but no best placement.
    for (const auto& [family, time] :
         {std::pair{"projective-plane:5 --cops 6", "   2\n"}, {"random-regular:100,3 --cops 6", " to "}}) {
        const std::string game = std::string(" --memory 50M --symmetry off --family ") + family;
        const auto found = run("pursuit capture-time --proof p" + game);
        BOOST_TEST(found.status == 3);
        BOOST_TEST(contains(found.out, time));
        BOOST_TEST(
            contains(output("pursuit verify p && rm p"), "With 6 cops, the robber is captured within"));
        output("pursuit report --quiet -o a.html" + game);
        BOOST_TEST(contains(read("a.html"), "at most"));
    }
}

BOOST_AUTO_TEST_SUITE_END()
