// The library's checker rejects each changed proof, with the place, unless what it then claims is true.
#include "forgeries.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/families.hpp>
#include <pursuit/proof_file.hpp>
#include <pursuit/version.hpp>

#include <boost/test/unit_test.hpp>

#include <map>

namespace proof_test {
namespace {

using namespace pursuit;

struct ProofDesk {
    Folder folder;

    Evidence loaded(const ProofFile& proof) const {
        put(folder / "proof", proof.bytes());
        return io::load_proof(folder / "proof").evidence;
    }

    Verdict verdict_on(const ProofFile& proof) const { return verify(loaded(proof)); }

    /// How many of each kind were rejected, and how many of them claimed what is false.
    std::map<std::string, std::size_t> rejected;
    std::size_t falsehoods = 0;

    void try_all(const std::vector<ProofFile>& proofs, std::size_t trials) {
        for (const ProofFile& proof : proofs) BOOST_TEST(verdict_on(proof).flaw == "", proof.text.dump());
        for (const auto& [kind, proof] : forge_all(proofs, trials)) {
            std::optional<Evidence> evidence;
            const std::string refusal = message_of<InvalidInput>([&] { evidence = loaded(proof); });
            if (!evidence) {
                BOOST_TEST(says(refusal, ": at "), refusal);
                continue;
            }
            const Verdict verdict = verify(*evidence);
            if (verdict.right()) {
                BOOST_TEST(is_true(*evidence), proof.text.dump());
                continue;
            }
            ++rejected[kind];
            if (kind == "bit") BOOST_TEST((verdict.position || !verdict.vertices.empty()), verdict.flaw);
            if (kind == "claim" && falsehoods < 10 && !is_true(*evidence)) ++falsehoods;
        }
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(saying_no, ProofDesk)

BOOST_AUTO_TEST_CASE(a_changed_proof_of_the_standard_game_is_rejected_or_true) {
    try_all(standard_proofs(), 12);
    for (const char* kind : {"move", "bit", "edge", "generator", "witness", "claim"})
        BOOST_TEST(rejected[kind] >= 10, kind);
    if (has_symmetry()) BOOST_TEST(rejected["turn"] >= 10);
    BOOST_TEST(falsehoods == 10);
}

BOOST_AUTO_TEST_CASE(a_changed_proof_of_any_other_game_is_rejected_or_true) {
    try_all(other_proofs(), 5);
    for (const char* kind : {"move", "bit", "edge", "generator", "claim"})
        BOOST_TEST(rejected[kind] >= 10, kind);
    BOOST_TEST(falsehoods == 10);
}

BOOST_AUTO_TEST_CASE(a_symmetry_must_keep_the_robber_s_graph_too) {
    if (!has_symmetry()) return;
    const Board cycle = family_member("cycle:11").board;
    ProofFile proof = proof_by_orbits(cycle, 2, {.robber_graph = cycle});
    BOOST_TEST(verdict_on(proof).flaw == "");
    proof.text["robber_graph"]["neighbours"][0] = {1};
    proof.text["robber_graph"]["neighbours"][10] = {9};
    BOOST_TEST(says(verdict_on(proof).flaw, "does not take this edge to an edge"));
}

BOOST_AUTO_TEST_CASE(a_strategy_that_loops_is_rejected_where_its_count_does_not_fall) {
    const Verdict verdict = verdict_on(strategy_that_loops().proof);
    BOOST_TEST((verdict.position == Position{{0}, 2, Side::cops}));
    BOOST_TEST(says(verdict.flaw, "a count of 8 left, and it needs 9"), verdict.flaw);
}

BOOST_AUTO_TEST_CASE(a_strategy_that_omits_an_answer_is_rejected_at_that_answer) {
    ProofFile proof = strategy_that_omits_an_answer().proof;
    const Verdict verdict = verdict_on(proof);
    BOOST_TEST((verdict.position == Position{{2}, 4, Side::cops}));
    BOOST_TEST(says(verdict.flaw, "has no move for it"), verdict.flaw);
    proof.text["strategy"]["moves"].push_back(nlohmann::json::parse("[[2], 4, [3], 2]"));
    BOOST_TEST(verdict_on(proof).right());
}

BOOST_AUTO_TEST_CASE(a_safe_set_that_a_placement_avoids_is_rejected_at_that_placement) {
    const Verdict verdict = verdict_on(safe_set_that_a_placement_avoids().proof);
    BOOST_TEST((verdict.vertices == std::vector<Vertex>{0, 1}));
    BOOST_TEST(says(verdict.flaw, "no start in the safe set"), verdict.flaw);
}

BOOST_AUTO_TEST_CASE(no_position_that_the_cops_win_can_be_added_to_a_safe_set) {
    // The Petersen graph with a tail, on which two cops win from some positions but not at once.
    std::vector<Edge> edges = family_member("petersen").board.edges();
    edges.insert(edges.end(), {{0, 10}, {10, 11}, {11, 12}, {1, 13}, {13, 14}, {14, 15}, {15, 3}});
    const ProofFile right = capture_time_proof(Board(16, edges), 2);
    std::size_t added = 0;
    for (std::size_t bit = 0; bit < 8 * right.rows.size(); ++bit) {
        ProofFile proof = right;
        proof.rows[bit / 8] = static_cast<char>(proof.rows[bit / 8] | 1 << bit % 8);
        if (proof.rows == right.rows) continue;
        ++added;
        BOOST_TEST(verdict_on(proof).position.has_value());
    }
    BOOST_TEST(added > 500);
}

BOOST_AUTO_TEST_CASE(a_variant_needs_a_safe_set_for_every_smaller_team) {
    ProofFile proof = cop_number_proof(family_member("petersen").board, {.rules = {.movers = 1}});
    BOOST_TEST(verdict_on(proof).right());
    proof.text["parts"][0]["lower"]["safe_sets"].erase(0);
    BOOST_TEST(verdict_on(proof).flaw == "the safe set for a team of 1 is missing");
}

BOOST_AUTO_TEST_CASE(no_cops_do_not_surround_a_robber_who_has_no_neighbours) {
    ProofFile proof = cop_number_proof(Board(2, {}), {.rules = {.surround = true}});
    proof.text["claim"].update({{"lower", 0U}, {"upper", 0U}});
    proof.text["parts"] = nlohmann::json::parse(R"([{"corners": [], "core": [0, 1],
        "lower": {"cops": 0, "by": "trivial"},
        "upper": {"cops": 0, "by": "strategy", "strategy": {"placement": [], "moves": []}}}])");
    BOOST_TEST(says(verdict_on(proof).flaw, "at least one cop"));
}

BOOST_AUTO_TEST_CASE(a_theorem_for_connected_graphs_is_not_applied_to_another) {
    // Two 4-cycles need four cops, and their treewidth is 2.
    ProofFile proof =
        cop_number_proof(Board(8, {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {4, 5}, {5, 6}, {6, 7}, {7, 4}}));
    proof.text["claim"].update({{"lower", 1U}, {"upper", 2U}});
    proof.text["parts"] = nlohmann::json::parse(R"([{"corners": [], "core": [0, 1, 2, 3, 4, 5, 6, 7],
        "lower": {"cops": 1, "by": "trivial"},
        "upper": {"cops": 2, "elimination_order": [0, 1, 2, 3, 4, 5, 6, 7], "circle": [0, 1, 2, 3, 4, 5, 6, 7],
                  "paths": [[0, 1, 2], [3], [4, 5, 6], [7]]}}])");
    for (const char* by : {"treewidth", "outerplanar", "guarded_paths"}) {
        proof.text["parts"][0]["upper"]["by"] = by;
        BOOST_TEST(says(verdict_on(proof).flaw, "needs a connected core"));
    }
}

BOOST_AUTO_TEST_CASE(a_false_bound_on_the_petersen_graph_has_no_witness) {
    const Board petersen = family_member("petersen").board;
    const auto flaw_of = [&](const char* side, const std::string& bound) {
        ProofFile proof = cop_number_proof(petersen);
        nlohmann::json& changed = proof.text["parts"][0][side] = nlohmann::json::parse(bound);
        changed["rotations"] = proof.text["graph"]["neighbours"];
        changed["circle"] = changed["elimination_order"] = proof.text["parts"][0]["core"];
        proof.text["claim"][side] = changed["cops"];
        return verdict_on(proof).flaw;
    };
    BOOST_TEST(
        says(flaw_of("upper", R"({"cops": 3, "by": "planar"})"), "not those of a drawing in the plane"));
    BOOST_TEST(says(flaw_of("upper", R"({"cops": 2, "by": "outerplanar"})"), "crosses another"));
    BOOST_TEST(says(flaw_of("upper", R"({"cops": 2, "by": "treewidth"})"), "too many neighbours"));
    BOOST_TEST(says(
        flaw_of(
            "upper",
            R"({"cops": 2, "by": "guarded_paths", "paths": [[0], [1], [2], [3], [4], [5], [6], [7], [8], [9]]})"),
        "no cop is free"));
    BOOST_TEST(says(
        flaw_of("upper",
                R"({"cops": 2, "by": "guarded_paths", "paths": [[0, 1, 2, 3, 4], [5], [6], [7], [8], [9]]})"),
        "not a shortest one"));
    BOOST_TEST(says(flaw_of("lower", R"({"cops": 4, "by": "girth", "girth": 5})"), "degree is below"));
}

BOOST_AUTO_TEST_CASE(a_girth_is_checked_to_the_edge) {
    BOOST_TEST(verdict_on(proof_by_girth_thirteen(13)).right());
    for (const std::size_t length : {11, 12})
        BOOST_TEST(says(verdict_on(proof_by_girth_thirteen(length)).flaw, "a shorter cycle"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace proof_test
