// The proof of a win in a game of the arena. A loss has none.
#pragma once

#include "arena/games.hpp"

#include <pursuit/proof.hpp>

namespace pursuit::detail {

/// The team must win.
Evidence prove_game_won(const Board& board, const GameQuestion& question, bool has_sight, Haste haste,
                        const Budget& budget);

/// Throws InvalidInput.
[[noreturn]] void refuse_proof_without_win(GameKind kind);

}  // namespace pursuit::detail
