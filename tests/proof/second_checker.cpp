// The Python checker, run as a referee runs it. It accepts our proofs, and no changed one that is false.
#include "apps/process.hpp"
#include "forgeries.hpp"

#include <pursuit/proof_file.hpp>
#include <pursuit/version.hpp>

#include <boost/test/unit_test.hpp>

#include <map>

namespace proof_test {
namespace {

struct Referee : pursuit::testing::Sandbox {
    /// The last line of the checker's output for each proof, all from one interpreter.
    std::vector<std::string> last_words(const std::vector<ForgedProof>& proofs) const {
        for (std::size_t index = 0; index < proofs.size(); ++index)
            write(std::to_string(index), proofs[index].proof.bytes());
        write("all.py", R"(
import contextlib, io, shutil, sys
program, count = compile(open(shutil.which("pursuit_check.py")).read(), "checker", "exec"), int(sys.argv[1])
for index in range(count):
    sys.argv[1:], said = [str(index)], io.StringIO()
    with contextlib.redirect_stdout(said), contextlib.suppress(SystemExit):
        exec(program, {"__name__": "__main__"})
    print(said.getvalue().splitlines()[-1])
)");
        return pursuit::testing::lines_of(output("python3 -I all.py " + std::to_string(proofs.size())));
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(second_checker, Referee)

BOOST_AUTO_TEST_CASE(it_accepts_every_kind_of_claim_and_witness) {
    std::vector<ForgedProof> proofs;
    for (const ProofFile& proof : standard_proofs()) proofs.push_back({"", proof});
    proofs.push_back({"", proof_by_girth_thirteen(13)});
    const auto said = last_words(proofs);
    BOOST_TEST(said.size() == proofs.size());
    for (const std::string& line : said) BOOST_TEST(line.starts_with("PROVED"), line);
}

BOOST_AUTO_TEST_CASE(a_changed_proof_is_rejected_or_true) {
    const std::vector<ForgedProof> forgeries = forge_all(standard_proofs(), 12);
    const auto said = last_words(forgeries);
    std::map<std::string, std::size_t> rejected;
    for (std::size_t index = 0; index < forgeries.size(); ++index) {
        if (said.at(index).starts_with("WRONG")) ++rejected[forgeries[index].name];
        if (said.at(index).starts_with("PROVED"))
            BOOST_TEST(is_true(pursuit::io::load_proof(folder() / std::to_string(index)).evidence),
                       forgeries[index].proof.text.dump());
    }
    for (const char* kind : {"move", "bit", "edge", "generator", "witness", "claim"})
        BOOST_TEST(rejected[kind] >= 10, kind);
    if (pursuit::has_symmetry()) BOOST_TEST(rejected["turn"] >= 10);
}

BOOST_AUTO_TEST_CASE(a_loop_an_omission_and_an_avoided_set_are_rejected_with_the_place) {
    const std::vector<std::string> expected{"WRONG: cops on [0], robber on 2: no move wins in time",
                                            "WRONG: cops on [2], robber on 4: no move wins in time",
                                            "WRONG: the robber has no start in the set against [0, 1]"};
    BOOST_TEST(last_words({strategy_that_loops(), strategy_that_omits_an_answer(),
                           safe_set_that_a_placement_avoids()}) == expected,
               boost::test_tools::per_element());
    write("loop", strategy_that_loops().proof.bytes());
    BOOST_TEST(run("pursuit_check.py loop").status == 1);
    // An endless count would never have to fall.
    BOOST_TEST(run("sed 's/9/Infinity/g' loop > endless; pursuit_check.py endless").status == 2);
}

BOOST_AUTO_TEST_CASE(a_cycle_that_is_just_too_short_is_found) {
    for (const std::size_t length : {11, 12})
        BOOST_TEST(
            last_words({{"", proof_by_girth_thirteen(length)}}).at(0).starts_with("WRONG: a short cycle"));
}

BOOST_AUTO_TEST_CASE(it_names_the_very_graph_and_what_was_proved) {
    for (const std::string family : {"petersen", "cycle:64"}) {
        const std::string said =
            output("pursuit cop-number --proof p --family " + family + " > /dev/null; pursuit_check.py p");
        BOOST_TEST(says(said, "In graph6: " + output("pursuit generate --family " + family)), said);
        BOOST_TEST(says(said, family == "petersen" ? "the cop number is 3." : "the cop number is 2."), said);
    }
}

BOOST_AUTO_TEST_CASE(it_accepts_the_samples_of_both_versions) {
    for (const char* name :
         {"version-1", "version-1-lazy", "version-1-planar", "version-2", "version-2-zombies"})
        BOOST_TEST(says(output("pursuit_check.py '" + sample(name) + ".proof'"), "PROVED"), name);
}

BOOST_AUTO_TEST_CASE(what_it_cannot_check_it_says) {
    for (const auto& [make, cause] :
         {std::pair{"pursuit cop-number --family petersen --active --proof p", "active"},
          {"echo '0 1' | pursuit cop-number --directed --proof p", "directed"},
          {"pursuit compute --family path:4 --of hunter_number --proof p", "hunter"},
          {"rm p; pursuit solve --family petersen --save p", "not a well-formed proof"},
          {"rm p", "No such file"}}) {
        output(make);
        const auto outcome = run("pursuit_check.py p");
        BOOST_TEST((outcome.status == 2 && says(outcome.out, "NOT CHECKED") && says(outcome.out, cause)),
                   outcome);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace proof_test
