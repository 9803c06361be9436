// Puts a proof together. The witnesses of theorems come with the bounds. Each game that a claim rests on is
// solved again here, since an answer alone is found without keeping a table.
#pragma once

#include <pursuit/detail/budget.hpp>
#include <pursuit/proof.hpp>

namespace pursuit::detail::prover {

/// Bounds on a cop number, or a loss that follows from the lower one.
Evidence prove_by_parts(const Board& board, const Rules& rules, const Claim& claim,
                        std::vector<PartBounds> parts, const Budget& budget);

/// `time` must be a win, and `parts` the board's independent parts, or all of it as one.
Evidence prove_win(const Board& board, const Rules& rules, const CaptureTime& time,
                   const std::vector<std::vector<Vertex>>& parts, const Budget& budget);

/// By one safe set for the whole board.
Evidence prove_loss(const Board& board, const Rules& rules, std::size_t cops, const Budget& budget);

}  // namespace pursuit::detail::prover
