// Games of pursuit play, typed in through a pipe.
#include "apps/process.hpp"

#include <boost/test/unit_test.hpp>

#include <initializer_list>

namespace proof_test {
namespace {

struct Player : pursuit::testing::Sandbox {
    /// Plays `entries`, and checks that the program says each of `replies`, in that order.
    void expect(const std::string& options, const std::string& entries,
                std::initializer_list<std::string_view> replies) const {
        const std::string transcript = output("pursuit play " + options, entries);
        std::size_t from = 0;
        for (const std::string_view reply : replies) {
            from = transcript.find(reply, from);
            BOOST_TEST_REQUIRE(from != std::string::npos, "no '" << reply << "' in its place in:\n"
                                                                 << transcript);
            from += reply.size();
        }
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(play, Player)

BOOST_AUTO_TEST_CASE(best_play_on_either_side_lasts_the_capture_time) {
    for (const std::string side : {"robber", "cops"})
        expect("--family grid:5,5 --as " + side, "best\nbest\nbest\nbest\nbest\n",
               {"capture in round 4", "is captured on", "in round 4.", "undo or quit>"});
}

BOOST_AUTO_TEST_CASE(hints_give_the_round_in_which_each_move_ends) {
    expect("--family path:4 --cop 0 --robber 2", "1\n",
           {"Round 1: cops on 0, robber on 2.", "capture in round 3\n", "capture in round 3\n",
            "1     capture in round 1\n", "The cops move to 1.", "captured on 1 in round 1."});
    expect("--family cycle:4 --cop 0 --robber 1", "stay\n", {"2     escape\n", "captured on 1 in round 1."});
}

BOOST_AUTO_TEST_CASE(without_hints_no_value_is_shown_until_asked_for) {
    const std::string command = "pursuit play --family cycle:5 --cops 1 --no-hints";
    BOOST_TEST(!pursuit::testing::contains(output(command, "2\n3\n"), "escape"));
    BOOST_TEST(pursuit::testing::contains(output(command, "2\nhints\n"), "escape"));
}

BOOST_AUTO_TEST_CASE(undo_goes_back_a_move_of_the_players_from_the_capture_to_the_placing) {
    expect("--family path:3 --as cops", "0\n1\n2\nundo\nundo\nundo\nundo\n1\n",
           {"captured on 2 in round 2.", "Round 2: cops on 1, robber on 2.",
            "Round 1: cops on 0, robber on 2.", "Place 1 cop.", "no move to take back",
            "Round 1: cops on 1"});
}

BOOST_AUTO_TEST_CASE(a_wrong_entry_asks_again_and_changes_nothing) {
    expect("--family cycle:8 --as cops", "stay\n0\n0 9\n\n0,1\n4 5\n1 2 3\n2 7\nQUIT\n",
           {"not on the graph yet", "2 in all", "no vertex '9'", "Round 1: cops on 0 1", "do not allow 4 5",
            "2 in all", "Round 2: cops on"});
}

BOOST_AUTO_TEST_CASE(names_may_hold_spaces_or_be_commands) {
    write("g.json", R"({"nodes": [{"id": "New York"}, {"id": "New"}, {"id": "undo"}, {"id": "far"}],
        "links": [{"source": "New York", "target": "New"}, {"source": "New", "target": "undo"},
                  {"source": "undo", "target": "far"}]})");
    expect("g.json --as cops --cops 2", "New York New\n/undo\n\"New York\", far\nmap\n",
           {"cops on \"New York\" New,", "Place 2 cops.", "cops on \"New York\" far,",
            "New: \"New York\" undo"});
    expect("g.json --cop New --robber far", "undo\n", {"captured on undo in round 1."});
}

BOOST_AUTO_TEST_CASE(the_variants_rules_are_kept) {
    expect("--family cycle:6 --lazy --as cops --cop 0 1 --robber 3 --first cops", "5 2\n",
           {"do not allow 5 2"});
    expect("--family cycle:6 --robber-must-move --cop 0 --robber 3", "stay\n", {"do not allow 3"});
    expect("--family path:3 --attacking --cop 0 --robber 1", "0\n", {"removes a cop", "the robber has won"});
    expect("--family path:3 --surround --as cops --cops 3", "0 1 2\n", {"nowhere to start"});
    expect("--family cycle:4 --surround --cops 1", "0\n1\n", {"start on 0", "do not allow 0", "robber on 1"});
}

BOOST_AUTO_TEST_CASE(a_table_brings_its_game) {
    expect("--table $DATA/proofs/version-1.table", "best\nbest\n", {"against 2 cops", "in round 2."});
}

BOOST_AUTO_TEST_CASE(the_graph_cannot_come_from_where_the_moves_do) {
    const auto outcome = run("pursuit play", "IheA@GUAo\n");
    BOOST_TEST((outcome.status == 2 && pursuit::testing::contains(outcome.err, "--family")), outcome);
}

BOOST_AUTO_TEST_CASE(a_start_near_a_capture_needs_no_table) {
    const std::string game = " | pursuit play --family grid:100 --cop 301 104 --robber 0 --memory 100M";
    BOOST_TEST(says(output("yes best | head -4" + game), "is captured on 0 in round 4."));
    const std::string hints = output("echo hints" + game + " --as cops");
    BOOST_TEST(
        (says(hints, "capture in round 4") && says(hints, "no capture by round 5") && !says(hints, "escape")),
        hints);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace proof_test
