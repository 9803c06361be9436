// Where a game falls apart into games that do not affect each other. docs/bounds.md has the proof.
#pragma once

#include <pursuit/detail/budget.hpp>
#include <pursuit/rules.hpp>

#include <vector>

namespace pursuit::detail {

/// Whether the shortcuts of the standard game on an undirected graph hold.
inline bool is_standard(const Board& board, const Rules& rules) {
    return !board.directed() && rules == Rules{};
}

/// Whether every component is a game of its own.
inline bool components_are_independent(const Rules& rules) {
    return !rules.active && !rules.surround && !rules.robber_graph;
}

/// A partition of the vertices in which the robber stays in his part, only the cops there affect him, and
/// each part needs a cop. The parts ascend, and are in the order of their first vertices. Linear time.
std::vector<std::vector<Vertex>> independent_parts(const Board& board, const Rules& rules,
                                                   const Budget& budget);

}  // namespace pursuit::detail
