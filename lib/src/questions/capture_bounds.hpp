// Bounds on a capture time that take no game. Each holds under some rules only, and does nothing under the
// others. docs/bounds.md has the proofs.
#pragma once

#include "questions/knowledge.hpp"

namespace pursuit::detail {

/// From below: a robber who may stand still waits as far from the cops as he can. O(km) for k cops.
void bound_by_distances(Knowledge& known, std::size_t cops);

/// Whether the time is 0, or 1, which are questions of covering the graph. The search gives up after a small
/// share of the steps that the game would take.
void bound_by_covers(Knowledge& known, std::size_t cops);

/// The first placement that takes `rounds` rounds, where those are just the covers. Empty where they are not,
/// or if the search gives up.
std::optional<std::vector<Vertex>> first_cover(const Knowledge& known, std::size_t cops, std::size_t rounds);

}  // namespace pursuit::detail
