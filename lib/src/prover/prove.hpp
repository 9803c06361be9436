// Puts a proof together. The witnesses of theorems come with the bounds. A game that a claim rests on is
// solved again here, unless its strategy or its safe set was `kept` from the first time.
#pragma once

#include "proof/contents.hpp"

#include <pursuit/detail/budget.hpp>
#include <pursuit/proof.hpp>

namespace pursuit::detail::prover {

/// Bounds on a cop number, or a loss that follows from the lower one. What was kept is in the cores' numbers.
Evidence prove_by_parts(const Board& board, const Rules& rules, const Claim& claim,
                        std::vector<PartBounds> parts, const Budget& budget,
                        std::vector<proof::PartGames> kept = {});

/// `time` must be a win, and `parts` the board's independent parts, or all of it as one.
Evidence prove_win(const Board& board, const Rules& rules, const CaptureTime& time,
                   const std::vector<std::vector<Vertex>>& parts, const Budget& budget,
                   std::optional<CopStrategy> kept = {});

/// By one safe set for the whole board.
Evidence prove_loss(const Board& board, const Rules& rules, std::size_t cops, const Budget& budget,
                    std::optional<proof::SafeSet> kept = {});

}  // namespace pursuit::detail::prover
