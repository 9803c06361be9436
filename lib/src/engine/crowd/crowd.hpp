// The engine for more cops than vertices, under any rules.
//
// Such a game has few positions, and each has a vast number of moves: 63 cops on 4 vertices make 183,040
// positions, and a billion partial moves. But nearly all positions are won at once, and by the first move
// that comes to mind. So this engine keeps to those that are still open, and looks forward from each for one
// move that wins.
#pragma once

#include "engine/job.hpp"

namespace pursuit::detail {

bool crowd_can_play(const Job& job);
std::optional<Effort> estimate_crowd(Job& job, double to_beat);
Outcome run_crowd(Job& job);

}  // namespace pursuit::detail
