// Proofs, kept in files. Part of pursuit::io. docs/proof-files.md gives the format.
#pragma once

#include <pursuit/named_board.hpp>
#include <pursuit/options.hpp>
#include <pursuit/proof.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace pursuit::io {

/// What a proof file holds.
struct ProvedGraph {
    NamedBoard graph;  ///< With its label and names alone.
    Evidence evidence;
    std::string made_by;  ///< Such as "pursuit 1.0.0".
};

/// Writes through an AtomicFile, within the limits of `options`. Throws WriteFailed, LimitExceeded,
/// Cancelled, and InvalidInput if `evidence` is of another graph or `path` is a file that is neither empty
/// nor a proof.
void save_proof(const std::filesystem::path& path, const NamedBoard& graph, const Evidence& evidence,
                const Options& options = {});

/// Throws what `save_proof` would throw for the path itself, so that one can ask before proving.
void check_proof_target(const std::filesystem::path& path);

/// Reads the file within the limits of `options`. Throws InvalidInput, with the place, if it is missing, cut
/// off, malformed or of a newer version. The claim is taken on trust: `verify` proves it.
ProvedGraph load_proof(const std::filesystem::path& path, const Options& options = {});

/// Tells a proof from other files by its first bytes. False if it cannot be read.
bool is_proof(const std::filesystem::path& path);

/// What the check of a file has found.
struct CheckedFile {
    std::string_view kind;  ///< "proof", "table" or "certificate".
    NamedBoard graph;
    Rules rules;
    /// Of a table: that its team wins in just its capture time, or loses. Only its team if it is wrong.
    Claim claim;
    Verdict verdict;
    std::string made_by{};  ///< Of a proof.
};

/// Reads and verifies a proof, a table file or a certificate, all within the limits of `options`. Throws as
/// `load_proof` does.
CheckedFile verify_file(const std::filesystem::path& path, const Options& options = {});

}  // namespace pursuit::io
