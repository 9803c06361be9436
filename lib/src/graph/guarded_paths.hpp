// A strategy for the cops on a connected graph, in which each guards a shortest path.
//
// The robber's territory is at first the whole graph. A free cop walks to a shortest path of the territory
// and, in time, guards it: the robber is captured if he steps on it (Aigner and Fromme). The component of the
// rest in which he then stands is his new territory. Each way out of it is on a path that has touched every
// territory since it was guarded. So a cop whose path does not touch the new territory can be freed, and the
// team needs one cop for each path that does, and one who is on his way to the next.
#pragma once

#include <pursuit/board.hpp>
#include <pursuit/detail/budget.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace pursuit::detail {

struct GuardedPaths {
    std::vector<std::vector<Vertex>> paths;  ///< As `PartBounds::guarded_paths` defines them.
    std::size_t cops = 0;
};

// Two ways to choose the paths. Both take near-linear time.

/// Cuts one tree of shortest paths into paths, and then looks for a good order. It suits graphs that lie on
/// a surface. Empty if it needs more than `most_cops`.
std::optional<GuardedPaths> guard_paths_of_a_tree(const Board& board, std::size_t most_cops,
                                                  const Budget& budget);

/// Takes from each territory in turn a path that breaks many cycles. It suits graphs without small cuts.
GuardedPaths guard_paths_greedily(const Board& board, const Budget& budget);

}  // namespace pursuit::detail
