// The rows of the table of invariants. Each comes from the file that answers its question.
#pragma once

#include <pursuit/invariants.hpp>

#include <vector>

namespace pursuit::detail {

Invariant cop_number_row();
Invariant capture_time_row();
Invariant throttling_row();
Invariant drunk_row();
std::vector<Invariant> arena_rows();  ///< The games of docs/games.md.
std::vector<Invariant> plain_rows();  ///< Those that involve no game.

}  // namespace pursuit::detail
