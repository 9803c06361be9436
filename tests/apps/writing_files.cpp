// A file that the program writes appears whole, where it was asked for, and harms no other.
#include "apps/process.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/atomic_file.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/proof_file.hpp>
#include <pursuit/prover.hpp>
#include <pursuit/table_file.hpp>

#include <boost/test/unit_test.hpp>

namespace pursuit::testing {

BOOST_FIXTURE_TEST_SUITE(writing_files, Sandbox)

constexpr std::string_view save =
    "save() { pursuit solve --family cycle:5 --cops 2 --save \"$@\"; }; save plain >/dev/null;";

BOOST_AUTO_TEST_CASE(an_open_descriptor_is_written_from_where_it_is) {
    for (const std::string name : {"/dev/stdout", "/dev/fd/1", "link"}) {
        output(std::string(save) + "ln -sf /dev/stdout link; echo earlier > log; save " + name + " >> log");
        BOOST_TEST(read("log").starts_with("earlier\n" + read("plain")));
    }
}

BOOST_AUTO_TEST_CASE(a_link_to_no_file_yet_is_followed) {
    output(std::string(save) + "mkdir in; ln -s ../next in/link; ln -s end next; save in/link");
    BOOST_TEST(is_symlink(folder() / "in/link"));
    BOOST_TEST(read("end") == read("plain"));
    BOOST_TEST(run(std::string(save) + "ln -s loop loop; save loop").status == 4);
}

BOOST_AUTO_TEST_CASE(the_longest_name_is_written_and_a_longer_one_refused_at_once) {
    const std::string longest(255, 'x');
    io::write_file(folder() / longest, "whole");
    BOOST_TEST(read(longest) == "whole");
    BOOST_CHECK_THROW(io::AtomicFile(folder() / (longest + 'x')), WriteFailed);
}

BOOST_AUTO_TEST_CASE(a_file_under_way_harms_no_earlier_one_and_no_other_writer) {
    write("result", "earlier");
    io::AtomicFile file(folder() / "result");
    file.write("whole");
    io::AtomicFile(folder() / "result").write("given up");
    BOOST_TEST(read("result") == "earlier");
    file.commit();
    BOOST_TEST(output("ls -A; cat result") == "result\nwhole");
}

BOOST_AUTO_TEST_CASE(an_interruption_removes_what_was_written) {
    // The app waits on the pipe, having tried its output. Its temporary file is then made for it.
    const std::string other = io::AtomicFile(folder() / "t").temporary().filename();
    const Outcome outcome = run("mkfifo in; pursuit solve in --save t & exec 3>in; echo half > pursuit-$!" +
                                other.substr(other.rfind('-')) + "; kill $!; wait $!; echo $?; ls -A");
    BOOST_TEST(outcome.out == "143\nin\n");
}

BOOST_AUTO_TEST_CASE(no_output_replaces_an_input_or_a_file_of_another_kind) {
    output("echo Cl > a.g6; echo C~ > b.g6; echo '[[0,1]]' > c.html; echo '{\"edges\": [[0,1]]}' > d.json;"
           "echo 'PURSUITTAAAAAAAAAAAAAAA?' > e.txt; ln -s a.g6 soft; ln c.html hard.svg;"
           "pursuit solve a.g6 --save table; pursuit cop-number a.g6 --proof proof");
    const std::string before = output("cksum *");
    for (const std::string command :
         {"cop-number --proof *.g6", "capture-time --proof *.g6", "compute --of cop_number --proof *.g6",
          "solve --save *.g6", "report -o *.g6", "cop-number --proof a.g6 < a.g6", "solve --save soft < a.g6",
          "cop-number --proof a.g6 < <(cat a.g6)", "cop-number --proof /dev/stdin < a.g6",
          "cop-number b.g6 --proof d.json", "solve b.g6 --save e.txt", "solve b.g6 --save proof",
          "cop-number b.g6 --proof table", "report -o c.html < c.html", "report c.html -o hard.svg",
          "report --family path:2 --robber-graph c.html -o hard.svg", "convert a.g6 >> soft",
          "pick --where connected < a.g6 >> a.g6"}) {
        const Outcome outcome = run("pursuit " + command);
        BOOST_TEST((outcome.status == 2 && outcome.out.empty()), command << ": " << outcome);
        BOOST_TEST(output("cksum *") == before, command);
    }
}

BOOST_AUTO_TEST_CASE(an_empty_file_and_one_of_the_same_kind_are_replaced) {
    output("touch table proof; for n in 4 5; do pursuit solve --family cycle:$n --save table;"
           "pursuit cop-number --family cycle:$n --proof proof; done");
    BOOST_TEST(output("pursuit verify table proof | grep -c cycle:5") == "2\n");
}

BOOST_AUTO_TEST_CASE(the_librarys_writers_spare_a_file_of_another_kind) {
    write("graph.json", R"({"edges": [[0, 1]]})");
    const NamedBoard edge{.board = Board(2, {{0, 1}})};
    const Evidence evidence = prove_cop_number(edge.board, cop_number_bounds(edge.board));
    BOOST_CHECK_THROW(io::save_proof(folder() / "graph.json", edge, evidence), InvalidInput);
    BOOST_CHECK_THROW(io::save_table(folder() / "graph.json", edge, solve(edge.board)), InvalidInput);
    BOOST_TEST(output("ls -A; cat graph.json") == "graph.json\n{\"edges\": [[0, 1]]}");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
