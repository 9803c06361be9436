// Runs a survey on all threads: batches are cut one at a time, worked on in parallel, and reported in order.
// Only a few are under way at once, so memory is constant. One graph may take nanoseconds or minutes, so the
// size of a batch follows the time that the last ones took. Threads that have no batch help those that do.
#pragma once

#include "stream/batches.hpp"

namespace pursuit::detail::streams {

/// Calls `report` with the result of each batch, in order, and then tells the question's StreamOptions of bad
/// lines and of progress. An error is thrown once everything before it in the stream has been reported.
StreamCounts run_survey(const BatchSource& source, const Survey& survey,
                        const std::function<void(BatchResult&)>& report);

}  // namespace pursuit::detail::streams
