// Corners: vertices whose closed neighbourhood lies inside another's.
#pragma once

#include <pursuit/board.hpp>
#include <pursuit/detail/budget.hpp>

#include <vector>

namespace pursuit::detail {

/// Deletes corners of an undirected graph until none is left, and returns each with the vertex that
/// dominated it. That keeps the cop number, and leaves one vertex of a connected graph exactly when one cop
/// wins. Near-linear on sparse graphs.
std::vector<Edge> delete_corners(const Board& board, const Budget& budget);

}  // namespace pursuit::detail
