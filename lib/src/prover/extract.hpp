// From a solved game, the little that a proof needs. All work on the numbers of the game's own board.
#pragma once

#include "engine/engine.hpp"
#include "proof/contents.hpp"

#include <functional>

namespace pursuit::detail::prover {

/// The outcome must be a win, with a table up to its capture time. The strategy takes just that long.
proof::CopStrategy extract_strategy(const Outcome& outcome, const Budget& budget);

enum class Pace { quickest, any };

/// The same, but of a large game it lists one position for each orbit. `symmetry` is the board's, or null if
/// that has not been found. A strategy that may take longer can be far smaller.
proof::CopStrategy extract_small_strategy(const Outcome& outcome, Pace pace,
                                          std::shared_ptr<Symmetry> symmetry, const Budget& budget);

/// Visits the least team of each orbit, in the order of a safe set's rows, and returns the group's
/// generators. They keep the rules too. There are none where symmetry is off, or too costly to find.
std::vector<std::vector<Vertex>>
visit_least_teams(const Solved& solved, const std::function<void(const Team&)>& visit, const Budget& budget);

/// All the positions from which the robber escapes.
proof::SafeSet extract_safe_set(const Solved& solved, const Budget& budget);

}  // namespace pursuit::detail::prover
