// Tells a strategy in the graph's own names: as a short text for people, and whole for programs.
#pragma once

#include "arena/games.hpp"

#include <pursuit/invariants.hpp>

namespace pursuit::detail {

Explanation explain_strategy(const Inquiry& inquiry, const GameQuestion& question, const Strategy& strategy);

}  // namespace pursuit::detail
