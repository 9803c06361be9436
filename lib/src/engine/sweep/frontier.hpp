// Both steps for rounds that change little: they follow the list of changes backwards, one word or one
// bit at a time, so a long game costs in proportion to its positions and not to its rounds.
#pragma once

#include "engine/sweep/tables.hpp"

#include <cstdint>

namespace pursuit::detail {

/// Clears from `alive` what a cop move turns into one of the listed `safe_changes`.
void push_cop_moves(const Layout& layout, SweepTables& tables, LossCount& tally, const Budget& budget);

/// Clears from `safe` the positions whose last good step is among the listed `alive_changes`, and counts
/// them. For a robber of speed 1 who may stand anywhere, and does not attack.
std::uint64_t push_robber_moves(const Layout& layout, SweepTables& tables, const Budget& budget);

}  // namespace pursuit::detail
