// Orders of elimination. To eliminate a vertex is to join all its neighbours to each other, and delete it.
// The width of an order is the most neighbours that a vertex has at its turn, and the graph has a tree
// decomposition of that width.
#pragma once

#include <pursuit/board.hpp>
#include <pursuit/detail/budget.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace pursuit::detail {

struct Elimination {
    std::vector<Vertex> order;
    std::size_t width = 0;
};

/// Always eliminates a vertex of least degree, which finds a width of 2 wherever there is one. It gives up
/// past the width `widest`, and where it would take more than near-linear time.
std::optional<Elimination> eliminate_least_degrees(const Board& board, std::size_t widest,
                                                   const Budget& budget);

/// The width of the order n - 1, ..., 1, 0. O(m log^2 n), however large it is.
std::size_t width_of_descending_order(const Board& board, const Budget& budget);

}  // namespace pursuit::detail
