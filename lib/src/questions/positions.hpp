// The values of single positions, for the questions that play from one.
#pragma once

#include "questions/knowledge.hpp"

#include <pursuit/solution.hpp>

namespace pursuit::detail {

/// A solution that is right for `until` and along its best play, or without that for every position. One cop
/// on a forest needs no table, so it may be of a game too large to read whole.
Solution solution_to_play(Knowledge& known, const std::vector<Vertex>& cops, std::optional<Position> until);

}  // namespace pursuit::detail
