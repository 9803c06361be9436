// census, pick and merge as processes, in nauty pipelines.
#include "apps/process.hpp"

#include <boost/test/unit_test.hpp>

namespace pursuit::testing {

BOOST_FIXTURE_TEST_SUITE(census_commands, Sandbox)

BOOST_AUTO_TEST_CASE(connected_graphs_of_up_to_8_vertices_have_the_expected_counts) {
    BOOST_TEST(
        output("for n in {1..8}; do nauty-geng -cq $n; done |"
               "pursuit census --by n,cop-number,capture-time --format csv | cut -d, -f1-4 | tail -n+2") ==
        output(R"(tr '\t' , < "$DATA/expected/census.tsv" | tail -n+2)"));
}

BOOST_AUTO_TEST_CASE(every_graph_of_up_to_7_vertices_is_in_the_class_that_the_generic_solver_finds) {
    const std::string census = "for n in {1..7}; do nauty-geng -q $n; done |"
                               "pursuit census --by cop-number,capture-time --examples all ";
    const std::string generic = output(census + "--engine generic");
    BOOST_TEST(contains(generic, "1252 graphs"));
    BOOST_TEST((output(census) == generic));
    BOOST_TEST((output(census + "--no-corners --no-bounds --no-components --no-early-stop") == generic));
}

BOOST_AUTO_TEST_CASE(the_petersen_graph_is_the_smallest_cubic_graph_that_needs_three_cops) {
    BOOST_TEST(output("for n in 4 6 8 10; do nauty-geng -cq -d3 -D3 $n; done |"
                      "pursuit pick --cop-number 3: | nauty-labelg -q") ==
               output("nauty-genspecialg -gq -P5,2 | nauty-labelg -q"));
}

// Of all connected graphs on 9 vertices it is the only one (arXiv:1606.08485); these are the regular ones.
BOOST_AUTO_TEST_CASE(the_rook_graph_needs_three_lazy_cops) {
    BOOST_TEST(output("nauty-geng -cq -d4 -D4 9 | pursuit pick --lazy --cop-number 3: | nauty-labelg -q") ==
               output("pursuit generate rook:3,3 | nauty-labelg -q"));
}

BOOST_AUTO_TEST_CASE(every_rule_option_gives_the_cop_numbers_of_the_cop_number_app) {
    output("nauty-geng -cq 5 > graphs.g6; pursuit generate path:5 --to edge-list | tac > robber.edges");
    for (const std::string rule :
         {"--lazy", "--movers 2", "--cop-speed 2", "--robber-speed inf", "--capture-radius 1",
          "--robber-must-move", "--cops-must-move", "--active", "--zombies", "--lazy-zombies", "--attacking",
          "--surround", "--robber-graph robber.edges"}) {
        std::map<std::string, std::string> expected;
        for (const Row& row : rows_of(output("pursuit cop-number graphs.g6 --format csv " + rule)))
            expected[row.at("cop_number")] += row.at("graph") + '\n';
        const auto classes = rows_of(output("pursuit census graphs.g6 --format csv " + rule));
        BOOST_TEST(classes.size() == expected.size(), rule);
        for (const Row& row : classes) {
            const std::string& graphs = expected[row.at("cop_number")];
            BOOST_TEST(row.at("count") == std::to_string(lines_of(graphs).size()), rule);
            BOOST_TEST(output("pursuit pick graphs.g6 " + rule + " --cop-number " + row.at("cop_number")) ==
                           graphs,
                       rule);
        }
    }
}

BOOST_AUTO_TEST_CASE(families_with_samples_are_counted_and_picked_as_their_graph6_is) {
    const std::string family = "--family gnp:9,0.3 --samples 60 --seed 5";
    const std::string generator = "pursuit generate " + family + " | ";
    for (const std::string app : {"pursuit census --examples 0 ", "pursuit pick --cop-number 2: "})
        BOOST_TEST(output(app + family) == output(generator + app));
}

BOOST_AUTO_TEST_CASE(shards_of_files_and_families_merge_to_the_unsharded_output) {
    output("nauty-geng -cq 6 > six.g6");
    const std::string census = "pursuit census six.g6 --family cycle:3..9 --by m,cop-number --examples 3 ";
    BOOST_TEST(output("for r in 0 1 2; do " + census +
                      "--shard $r/3 > $r.json; done; pursuit merge ?.json") == output(census));
    const Outcome lacking = run("pursuit merge 0.json 2.json");
    BOOST_TEST((lacking.status == 2 && contains(lacking.err, "1/3") && lacking.out.empty()), lacking);
}

BOOST_AUTO_TEST_CASE(shard_is_refused_on_a_pipe_and_shard_label_drops_nothing) {
    for (const char* command :
         {"echo Cl | pursuit census --shard 0/2", "pursuit pick --cop-number 1 --shard 0/2 <(echo Cl)"}) {
        const Outcome refused = run(command);
        BOOST_TEST((refused.status == 2 && contains(refused.err, "--shard-label 0/2")), refused);
    }
    const std::string labelled = output("nauty-geng -cq 5 | pursuit census --shard-label 1/2");
    BOOST_TEST((contains(labelled, R"("graphs":21)") && contains(labelled, R"("shard":"1/2")")), labelled);
}

BOOST_AUTO_TEST_CASE(a_bad_line_has_status_2_unless_it_is_skipped) {
    const Outcome stopped = run("pursuit census", "Cl\nC~\nC\nCl\n");
    BOOST_TEST((stopped.status == 2 && contains(stopped.err, "line 3") && stopped.out.empty()), stopped);
    const Outcome skipped = run("pursuit census --skip-bad --format json", "Cl\nC~\nC\nCl\n");
    BOOST_TEST((skipped.status == 0 && contains(skipped.err, "line 3")), skipped);
    BOOST_TEST(contains(skipped.out, R"("graphs":3,"undecided":0,"bad":1)"), skipped);
}

BOOST_AUTO_TEST_CASE(an_undecided_graph_is_listed_with_status_3) {
    const std::string graphs = " --family cycle:4 --family torus:20,20 --memory 1M --symmetry off --no-traps";
    const Outcome counted = run("pursuit census" + graphs);
    BOOST_TEST((counted.status == 3 && contains(counted.out, "graph 2 (torus:20,20) is undecided")), counted);
    const Outcome passed = run("pursuit pick --cop-number 3: --negate" + graphs);
    BOOST_TEST((passed.status == 3 && passed.out == "Cl\n" && contains(passed.err, "torus:20,20")), passed);
}

BOOST_AUTO_TEST_CASE(a_mistake_in_the_options_is_named) {
    for (const auto& [command, named] : {std::pair{"census --by girt", "girt"},
                                         {"census --by n --cops 2", "--cops"},
                                         {"census --shard 2/2", "--shard"},
                                         {"census --shard 0/2 --shard-label 0/2", "--shard-label"},
                                         {"census --zombies --surround", "surround"},
                                         {"pick", "--cop-number"},
                                         {"pick --cop-number 3:2", "--cop-number"}}) {
        const Outcome refused = run(std::string("pursuit ") + command + " --family petersen");
        BOOST_TEST((refused.status == 2 && contains(refused.err, named)), refused);
    }
}

BOOST_AUTO_TEST_CASE(a_full_disk_has_status_4) {
    BOOST_TEST(run("nauty-geng -cq 8 > g.g6; pursuit pick --cop-number 1: g.g6 > /dev/full").status == 4);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
