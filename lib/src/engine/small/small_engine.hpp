// The small-graph solver as an engine, for one game under any rules. It has next to nothing to set up, and
// so is the quickest wherever the tables fit the cache.
#pragma once

#include "engine/job.hpp"

namespace pursuit::detail {

bool small_can_play(const Job& job);
std::optional<Effort> estimate_small(Job& job, double to_beat);
Outcome run_small(Job& job);

}  // namespace pursuit::detail
