// The questions, asked of a Board. <pursuit/boost_graph.hpp> asks the same of any Boost graph.
//
// With k cops on n vertices there are C(n+k-1, k) * n positions. The sizes given below are the sweep's: the
// generic solver needs up to 40 bytes for each. Every function throws InvalidInput for bad arguments,
// LimitExceeded past a limit of its Options, and Cancelled.
#pragma once

#include <pursuit/board.hpp>
#include <pursuit/options.hpp>
#include <pursuit/results.hpp>
#include <pursuit/solution.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace pursuit {

/// The second in which Tom catches Jerry, who moves first, when both play perfectly; -1 if he never
/// does. `edges` holds pairs of the vertices 0..n-1; anything else throws std::invalid_argument.
int guaranteed_capture_time(int n, const std::vector<std::vector<int>>& edges, int tom, int jerry);

/// Solves every position, and keeps about a byte for each.
Solution solve(const Board& board, const Options& options = {});

/// The value and best play of one position, whose team overrules `options.cops`. Equal to
/// `solve(...).best_play(start)`, but it stops once that is known, and a near capture needs no table. A limit
/// throws PartlyDecided with bounds on the rounds, of which the upper is SIZE_MAX if he may escape.
Play chase(const Board& board, const Position& start, const Options& options = {});

/// The values that a game from one position needs.
struct Outlook {
    Solution solution;
    /// If there is one, an empty value only says that the capture takes more than so many moves of both
    /// sides. The values are then found when they are asked for, so the solution must not be read whole.
    std::optional<std::size_t> horizon{};
};

/// `solve` for the team of `start`, if that fits. Otherwise the horizon is the length of the best play from
/// `start`. It throws as `chase` does.
Outlook solve_from(const Board& board, const Position& start, const Options& options = {});

/// `chase` from where the robber does best to start against these cops. The first of the `moves` is that
/// start, and is no move. Cops who are to surround him may leave him no vertex; he is then put on vertex 0.
Play chase_placed(const Board& board, const std::vector<Vertex>& cops, Side first,
                  const Options& options = {});

/// The least number of cops that win; 0 without vertices. At most two bits a position.
std::size_t cop_number(const Board& board, const Options& options = {});

/// The cop number with its proof. Where `cop_number` would throw LimitExceeded, this returns the bounds
/// proved so far.
CopNumberBounds cop_number_bounds(const Board& board, const Options& options = {});

/// The capture time and a best placement. Two bits a position.
CaptureTime capture_time(const Board& board, const Options& options = {});

/// How the values of all positions are distributed. Two bits a position.
Statistics statistics(const Board& board, const Options& options = {});

/// The throttling number. `options.cops` is not used. A limit throws PartlyDecided.
Throttling throttling(const Board& board, const Options& options = {});

/// The least expected capture time against a drunk robber, to within 1e-9. The rules must be the
/// standard ones and the board undirected. 16 bytes a position, or 32 where games are long.
DrunkCapture drunk_capture_time(const Board& board, const Options& options = {});

}  // namespace pursuit
