// Questions that other questions are built from.
#pragma once

#include <pursuit/detail/budget.hpp>
#include <pursuit/solution.hpp>

namespace pursuit::detail {

/// The engines refuse a larger team, and so does what is answered without them.
inline constexpr std::size_t largest_team = 10'000;

/// A capture after `last_round` may be reported as an escape.
CaptureTime capture_time_of(const Board& board, std::size_t cops, const Budget& budget,
                            Rounds last_round = {});

/// The throttling number, under the rules in the budget's options. A limit throws PartlyDecided.
Throttling throttling_of(const Board& board, const Budget& budget);

/// Throws InvalidInput unless a drunk robber can be played on this board with these options.
void check_drunk_options(const Board& board, const Options& options);

/// The expectation and its placement, without the capture time against best play. `cops` is 1 or more.
DrunkCapture drunk_capture_of(const Board& board, std::size_t cops, const Budget& budget);

/// A solution that is right for `start` and along its best play, and may call slower captures escapes.
Solution solve_for(const Board& board, const Position& start, const Budget& budget);

}  // namespace pursuit::detail
