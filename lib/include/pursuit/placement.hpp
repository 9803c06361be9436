// Where a team starts if no placement wins.
#pragma once

#include <pursuit/board.hpp>

#include <cstddef>
#include <vector>

namespace pursuit {

/// The first cop stands on vertex 0, and each next one as far from those before him as he can. In ascending
/// order, and empty if the board is. O(cops * (n + m)).
std::vector<Vertex> spread_placement(const Board& board, std::size_t cops);

}  // namespace pursuit
