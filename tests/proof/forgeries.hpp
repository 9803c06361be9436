// Right proofs, and small changes to them. A proof is handled here as an outsider would: as JSON and rows of
// bits, by the documented format.
#pragma once

#include "files.hpp"

#include <pursuit/proof.hpp>

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace proof_test {

struct ProofFile {
    nlohmann::json text;
    std::string rows;

    explicit ProofFile(const pursuit::Evidence& evidence);
    std::string bytes() const { return text.dump() + '\0' + rows; }
};

ProofFile cop_number_proof(const pursuit::Board& board, const pursuit::Options& options = {});
ProofFile capture_time_proof(const pursuit::Board& board, std::size_t cops, const pursuit::Rules& rules = {});
ProofFile invariant_proof(const pursuit::Board& board, const std::string& call);

/// A win by the forward search, which lists one position for each orbit.
ProofFile proof_by_orbits(const pursuit::Board& board, std::size_t cops, const pursuit::Rules& rules = {});

/// Bounds of which the lower rests on a free set, with these generators.
ProofFile proof_by_free_set(const pursuit::Board& board, const nlohmann::json& generators);

/// Between them they have every kind of claim and of witness, of the games that both checkers know.
std::vector<ProofFile> standard_proofs();

/// Those of every variant, and of the games that only the library's checker knows.
std::vector<ProofFile> other_proofs();

/// Whether the claim holds, by the generic solver.
bool is_true(const pursuit::Evidence& evidence);

struct ForgedProof {
    std::string name;
    ProofFile proof;
};

/// For each proof, `trials` seeded copies with one change of each kind. The kind is the copy's name: "move",
/// "turn", "bit", "edge", "generator", "witness" or "claim".
std::vector<ForgedProof> forge_all(const std::vector<ProofFile>& proofs, std::size_t trials);

/// That two cycles of this length, in one part, need two cops or more since their girth is 13 or more.
ProofFile proof_by_girth_thirteen(std::size_t length);

/// Wrong proofs that one change at random would hardly give. Both checkers know their games.
ForgedProof strategy_that_loops();
ForgedProof strategy_that_omits_an_answer();
ForgedProof safe_set_that_a_placement_avoids();

}  // namespace proof_test
