// A lower bound for the standard game on an undirected graph, with no table.
//
// A vertex v of a set is a trap if k cops, anywhere but on v, can dominate all of N[v] that lies in the set.
// A set is free if it is not empty, and has no trap and no isolated vertex of the graph. In a free set the
// robber always has a safe step, so k cops lose. A trap of a set is a trap of its subsets. So begin with all
// the vertices, and drop traps until none is left: what remains is the largest free set.
#pragma once

#include "graph/automorphisms.hpp"

#include <optional>
#include <span>
#include <vector>

namespace pursuit::detail {

/// The largest free set, ascending. Empty if there is none, or if it takes more than `steps`, from which the
/// work is taken. One vertex is tested for each orbit of the `generators`, which must be automorphisms.
std::vector<Vertex> find_free_set(const Board& board, std::size_t cops,
                                  std::span<const Permutation> generators, double& steps,
                                  const Budget& budget);

}  // namespace pursuit::detail
