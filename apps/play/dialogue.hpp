// The conversation with the player: what is shown before each move, and what each entry does.
#pragma once

#include "play/match.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/named_board.hpp>

namespace pursuit::cli {

struct Seat {
    Side side = Side::robber;  ///< The player's.
    bool hints = true;         ///< Whether the values of the moves are shown unasked.
};

/// Plays over standard input and output, until the player quits or the input ends.
void hold_match(const NamedBoard& graph, const Outlook& outlook, const std::optional<Position>& start,
                Seat seat);

}  // namespace pursuit::cli
