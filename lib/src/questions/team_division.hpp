// The games behind a capture time: one on the whole board, or one for each part that has a game of its own.
#pragma once

#include "questions/knowledge.hpp"

namespace pursuit::detail {

/// A capture after `last_round` may be reported as an escape. What the games show of the cop number is added
/// to `known`.
CaptureTime play_for_time(Knowledge& known, std::size_t cops, Rounds last_round = {});

}  // namespace pursuit::detail
