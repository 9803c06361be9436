// --apply, in the apps that take one graph at a time and in those that take a stream.
#include "apps/process.hpp"

#include <boost/test/unit_test.hpp>

using namespace pursuit::testing;

BOOST_FIXTURE_TEST_SUITE(applying, Sandbox)

BOOST_AUTO_TEST_CASE(to_apply_an_operation_is_to_name_it_round_the_family) {
    for (const std::string app :
         {"convert", "generate", "cop-number --format csv", "stats --format csv",
          "compute --of girth --format csv", "census --by girth", "pick --where planar"})
        BOOST_TEST(
            output("pursuit " + app + " --family cycle:4..5 --apply 'add-edge(G)' --apply 'line(G)'") ==
                output("pursuit " + app + " --family 'line(add-edge(cycle:4..5))'"),
            app);
}

BOOST_AUTO_TEST_CASE(a_graph_may_have_no_member_and_pick_writes_the_members) {
    BOOST_TEST(output("pursuit pick --apply 'add-edge(G)' --where connected", "C~\nBg\nBw\n") == "Bw\n");
}

BOOST_AUTO_TEST_CASE(vertices_keep_their_names) {
    write("names.txt", "a b\nb c\nc d\n");
    BOOST_TEST(
        rows_of(
            output("pursuit chase names.txt --apply 'delete-vertex(G; 0)' --cop b --robber d --format csv"))
            .at(0)
            .at("n") == "3");
}

BOOST_AUTO_TEST_CASE(a_bad_line_or_a_refused_digraph_is_an_error_that_can_be_skipped) {
    const std::string input = "Bg\nB\n&BP_\nBw\n";
    BOOST_TEST(run("pursuit pick --apply 'line(G)' --where connected", input).status == 2);
    const Outcome skipping = run("pursuit pick --apply 'line(G)' --where connected --skip-bad", input);
    BOOST_TEST(skipping.out == "A_\nBw\n");
    BOOST_TEST((contains(skipping.err, "line 2") && contains(skipping.err, "undirected(G)")));
}

BOOST_AUTO_TEST_CASE(mistakes_are_found_before_any_graph_is_read) {
    BOOST_TEST(contains(run("pursuit convert --apply 'lime(G)'").err, "did you mean line(G)?"));
    BOOST_TEST(contains(run("pursuit generate 'line(G)'").err, "--apply"));
    const Outcome table =
        run("pursuit solve --family path:3 --save t >/dev/null && pursuit stats --table t --apply 'line(G)'");
    BOOST_TEST((table.status == 2 && contains(table.err, "--apply")));
}

BOOST_AUTO_TEST_SUITE_END()
