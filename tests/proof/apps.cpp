// solve, verify and --proof, run as their users run them.
#include "apps/process.hpp"
#include "files.hpp"

#include <boost/test/unit_test.hpp>

namespace proof_test {

using pursuit::testing::Outcome;
using pursuit::testing::rows_of;
using pursuit::testing::Sandbox;

BOOST_FIXTURE_TEST_SUITE(proof_apps, Sandbox)

BOOST_AUTO_TEST_CASE(a_saved_table_answers_as_solving_does_and_is_verified) {
    for (const std::string rules : {"", "--lazy --robber-speed 2", "--attacking"}) {
        const std::string game = " --family grid:3,4 --cops 2 " + rules;
        output("pursuit solve --save t" + game);
        for (const std::string question : {"pursuit stats", "pursuit stats --first cops",
                                           "pursuit chase --cop 0 1 --robber 11", "pursuit play --as cops"})
            BOOST_TEST(output(question + " --table t", "best\nbest\n") ==
                       output(question + game, "best\nbest\n"));
        BOOST_TEST(says(output("pursuit verify t --format json"), R"("verdict":"right")"));
    }
}

BOOST_AUTO_TEST_CASE(a_wrong_value_is_named_in_the_users_words_with_status_1) {
    write("towns.txt", "Ayr Bath\nBath Cork\n");
    output("pursuit solve towns.txt --save t");
    std::string bytes = read("t");
    bytes[bytes.size() - closing_size - 3] = 5;
    write("forged", mended(bytes));
    const Outcome outcome = run("pursuit verify forged t");
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(says(outcome.out,
                    "cops on {Cork} to move, robber on Ayr: the table has a capture in 5 moves, but the "
                    "rules give a capture in 3 moves"),
               outcome);
    BOOST_TEST(says(outcome.out, "t: the table is right"));
    const std::string json = run("pursuit verify forged --format json").out;
    BOOST_TEST(says(json, R"("position":{"cops":["Cork"],"robber":"Ayr"})"), json);
    BOOST_TEST(!says(json, "capture_time"));
}

BOOST_AUTO_TEST_CASE(a_cut_off_damaged_or_newer_file_gives_status_2_and_no_answer) {
    output("pursuit solve --family petersen --save t");
    std::string damaged = read("t");
    damaged[damaged.size() / 2] ^= 1;
    std::string newer = read("t");
    set_number(newer, 8, 4, 9);
    for (const auto& [bytes, cause] :
         {std::pair{read("t").substr(0, 900), "cut off"}, {damaged, "checksum"}, {mended(newer), "newer"}})
        for (const char* command :
             {"pursuit verify bad", "pursuit stats --table bad", "pursuit play --table bad"}) {
            write("bad", bytes);
            const Outcome outcome = run(command);
            BOOST_TEST((outcome.status == 2 && outcome.out.empty() && says(outcome.err, cause)), outcome);
        }
}

BOOST_AUTO_TEST_CASE(a_write_that_fails_gives_status_4_and_leaves_the_earlier_table) {
    output("pursuit solve --family path:3 --save t");
    const std::string earlier = read("t");
    const Outcome outcome = run("ulimit -f 2; pursuit solve --family grid:5,5 --save t");
    BOOST_TEST((outcome.status == 4 && says(outcome.err, "t: cannot write")), outcome);
    BOOST_TEST((read("t") == earlier));
    BOOST_TEST(output("ls") == "t\n");
}

BOOST_AUTO_TEST_CASE(a_file_that_cannot_be_written_is_found_out_before_solving) {
    BOOST_TEST(run("pursuit solve --family petersen --memory 1 --save no/folder").status == 4);
    BOOST_TEST(run("pursuit cop-number --family hypercube:4 --memory 1 --proof no/folder").status == 4);
}

BOOST_AUTO_TEST_CASE(an_input_is_never_replaced) {
    write("graph.g6", "Cl\n");
    for (const char* command :
         {"pursuit solve graph.g6 --save ./graph.g6", "pursuit cop-number graph.g6 --proof graph.g6",
          "pursuit solve --family path:4 --robber-graph graph.g6 --save graph.g6"}) {
        const Outcome outcome = run(command);
        BOOST_TEST((outcome.status == 2 && says(outcome.err, "would replace the input")), outcome);
    }
    BOOST_TEST(read("graph.g6") == "Cl\n");
}

BOOST_AUTO_TEST_CASE(a_table_can_be_saved_into_a_pipe) {
    output("mkfifo pipe; cat pipe > t & pursuit solve --family petersen --save pipe; wait");
    BOOST_TEST(says(output("pursuit verify t"), "the table is right"));
}

BOOST_AUTO_TEST_CASE(a_file_holds_one_graph) {
    for (const std::string command : {"pursuit solve --save t", "pursuit cop-number --proof t"}) {
        const Outcome outcome = run(command + " --family path:2..3");
        BOOST_TEST((outcome.status == 2 && says(outcome.err, "more than one graph")), outcome);
    }
    BOOST_TEST(run("pursuit solve --family path:2").status == 2);
    BOOST_TEST(run("pursuit solve --family path:2 --save -").status == 2);
    BOOST_TEST(run("pursuit verify").status == 2);
    BOOST_TEST(output("ls") == "");
}

BOOST_AUTO_TEST_CASE(a_proof_shows_what_was_printed) {
    const auto proved = [&](const std::string& command) {
        output("pursuit " + command + " --proof p");
        return output("pursuit verify p --format json");
    };
    BOOST_TEST(says(proved("cop-number --family queen:7"), R"("cop_number":3)"));
    BOOST_TEST(says(proved("cop-number --family petersen --attacking"), R"("rules":"attacking")"));
    const std::string win = proved("capture-time --family grid:5,5 --cops 2");
    BOOST_TEST((says(win, R"("cops":2,"within_rounds":4)") && !says(win, "capture_time")), win);
    BOOST_TEST(says(proved("capture-time --family grid:5,5"), R"("cops":2,"within_rounds":4)"));
    BOOST_TEST(says(proved("capture-time --family petersen --cops 2"), R"("cops":2,"capture_time":null)"));
    BOOST_TEST(says(proved("compute --family petersen --of 'cop_number(lazy)'"), R"("cop_number":3)"));
    BOOST_TEST(says(proved("compute --family path:5 --of hunter_time"),
                    R"("cops":1,"within_rounds":6,"game":"hunter")"));
    BOOST_TEST(says(proved("compute --family petersen --of 'localization_number <= 3'"), R"("cops":3,)"));
}

BOOST_AUTO_TEST_CASE(an_undecided_cop_number_has_a_proof_of_its_bracket) {
    for (const std::string limit : {"--max-cops 2", "--memory 20M"}) {
        const Outcome outcome =
            run("pursuit cop-number --family random-regular:300,4 --format csv --proof p " + limit);
        BOOST_TEST(outcome.status == 3, outcome);
        const auto printed = rows_of(outcome.out).at(0);
        const auto proved = rows_of(output("pursuit verify p --format csv; rm p")).at(0);
        for (const char* key : {"lower_bound", "upper_bound"}) BOOST_TEST(proved.at(key) == printed.at(key));
    }
}

BOOST_AUTO_TEST_CASE(a_flaw_of_a_proof_is_named_in_the_users_words_with_status_1) {
    write("towns.txt", "Ayr Bath\nBath Cork\nCork Diss\nDiss Ely\n");
    output("pursuit capture-time towns.txt --proof p");
    const Outcome outcome = run(R"(sed 's/"rounds": 2/"rounds": 1/' p > forged; pursuit verify forged)");
    BOOST_TEST((outcome.status == 1 && says(outcome.out, "cops on {Cork} to move, robber on Ayr")), outcome);
}

BOOST_AUTO_TEST_CASE(a_proof_is_of_one_graph_one_team_and_one_invariant) {
    for (const auto& [command, cause] :
         {std::pair{"cop-number --family path:2..3", "more than one graph"},
          {"capture-time --family path:2..3", "more than one graph"},
          {"capture-time --family path:5 --cops 1..2", "one size of team"},
          {"capture-time --family path:5 --drunk", "--drunk"},
          {"compute --family path:2..3 --of cop_number", "more than one graph"},
          {"compute --family path:5 --of 'cop_number, hunter_number'", "one invariant"},
          {"compute --family path:5 --of damage_number", "has no proof"}}) {
        const Outcome outcome = run(std::string("pursuit ") + command + " --proof p");
        BOOST_TEST((outcome.status == 2 && says(outcome.err, cause)), outcome);
    }
    BOOST_TEST(output("ls") == "");
}

BOOST_AUTO_TEST_CASE(what_cannot_fit_gives_status_3_and_no_file) {
    BOOST_TEST(run("pursuit solve --family grid:30,30 --cops 5 --save t").status == 3);
    BOOST_TEST(output("ls") == "");
    BOOST_TEST(run("pursuit verify --memory 100 $DATA/proofs/version-1.table").status == 3);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace proof_test
