// Drawings of an undirected graph without crossings, in near-linear time.
#pragma once

#include <pursuit/board.hpp>
#include <pursuit/detail/budget.hpp>

#include <optional>
#include <vector>

namespace pursuit::detail {

/// If the graph is planar: for each vertex, its neighbours in their order round it in such a drawing.
std::optional<std::vector<std::vector<Vertex>>> planar_rotations(const Board& board, const Budget& budget);

/// If the graph is outerplanar: its vertices in an order round a circle in which no two edges cross.
std::optional<std::vector<Vertex>> outerplanar_circle(const Board& board, const Budget& budget);

}  // namespace pursuit::detail
