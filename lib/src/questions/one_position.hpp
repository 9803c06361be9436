// The value of one position, by a table or by looking ahead from it, whichever is within reach.
#pragma once

#include "questions/knowledge.hpp"

#include <pursuit/analysis.hpp>

namespace pursuit::detail {

/// The best play from `start`. A limit throws PartlyDecided, with bounds on the rounds.
Play play_from(Knowledge& known, const Position& start);

/// The whole table if it fits, and else all that is as near to a capture as `start`.
Outlook outlook_from(Knowledge& known, const Position& start);

}  // namespace pursuit::detail
