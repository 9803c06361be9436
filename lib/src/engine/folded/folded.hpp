// The folded sweep, for groups of a few elements, with which the orbit engine would be slower than the sweep.
// It keeps every team, but the robber on one vertex of each orbit. The cops' step never mixes robber
// vertices, so it is the sweep's, on fewer planes.
#pragma once

#include "engine/job.hpp"

namespace pursuit::detail {

/// It keeps values only up to the capture time, and counts with the robber to move only. The robber's move
/// must be one step, open to him whatever the cops hold.
bool folded_can_play(const Job& job);

/// Empty unless the group is small and not trivial.
std::optional<Effort> estimate_folded(Job& job, double to_beat);

Outcome run_folded(Job& job);

}  // namespace pursuit::detail
