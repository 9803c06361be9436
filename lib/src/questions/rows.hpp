// The parts of the table of invariants. To add an invariant, write its function in one of their files, and
// give it a row there. The library's own invariants are never negative, and a PartlyDecided that one throws
// must hold bounds on that invariant itself.
#pragma once

#include <pursuit/invariants.hpp>

#include <vector>

namespace pursuit::detail {

std::vector<Invariant> cop_rows();    ///< Cops and Robber, under any Rules.
std::vector<Invariant> game_rows();   ///< The games of the arena.
std::vector<Invariant> graph_rows();  ///< Those that involve no game.

bool is_built_in(const Invariant& invariant);

/// Throws InvalidInput unless a user's row may join the `earlier` ones.
void check_new_row(const Invariant& row, std::span<const Invariant* const> earlier);

}  // namespace pursuit::detail
