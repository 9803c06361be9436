// Making proofs, which `verify` of <pursuit/proof.hpp> checks and <pursuit/proof_file.hpp> saves. `prove` of
// <pursuit/invariants.hpp> finds a value and its proof in one call.
//
// Each function solves the games that the claim rests on. A loss costs about what its capture time does, and
// a win at most what `solve` does. They throw InvalidInput, LimitExceeded and Cancelled as the solvers do.
#pragma once

#include <pursuit/board.hpp>
#include <pursuit/options.hpp>
#include <pursuit/proof.hpp>
#include <pursuit/results.hpp>

namespace pursuit {

/// Proves `bounds`, which `cop_number_bounds` gave for this board and these rules. They need not meet.
Evidence prove_cop_number(const Board& board, const CopNumberBounds& bounds, const Options& options = {});

/// Proves one side of `time`, which `capture_time` gave for this board and these rules: that its team wins
/// within its rounds, or else that the team loses.
Evidence prove_capture_time(const Board& board, const CaptureTime& time, const Options& options = {});

}  // namespace pursuit
