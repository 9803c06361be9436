// The capture time, for the questions that are built on it.
#pragma once

#include "questions/knowledge.hpp"

namespace pursuit::detail {

/// Narrows a team's capture time until it is exact, or is known to be above `last_round`.
Finding settle_capture_time(Knowledge& known, std::size_t cops, Rounds last_round = {});

/// The time with its first best placement. Throws LimitExceeded if either is out of reach.
CaptureTime placed_capture_time(Knowledge& known, std::size_t cops);

/// A placement in the graph's own names, as a text and as a fact.
Explanation explain_placement(const Inquiry& inquiry, const std::vector<Vertex>& placement);

}  // namespace pursuit::detail
