// The engine for symmetric graphs, under any rules: it keeps one team of each orbit, with a bit for each
// vertex of the robber. Every rule speaks of edges, distances and who stands where, and so respects the
// automorphisms that the board and the robber's graph have in common.
#pragma once

#include "engine/job.hpp"

namespace pursuit::detail {

bool orbits_can_play(const Job& job);

/// From the orbits of a fixed sample of teams.
std::optional<Effort> estimate_orbits(Job& job, double to_beat);

Outcome run_orbits(Job& job);

}  // namespace pursuit::detail
