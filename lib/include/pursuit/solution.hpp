// A solved game: the value of every position, and the moves that keep it.
#pragma once

#include <pursuit/board.hpp>
#include <pursuit/position.hpp>
#include <pursuit/results.hpp>
#include <pursuit/rules.hpp>

#include <cstddef>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace pursuit {

struct Options;

namespace detail {
class Budget;
struct Solved;
}  // namespace detail

/// In a batch of positions, the place of a cop whom an attacking robber has removed.
inline constexpr Vertex removed_cop = std::numeric_limits<Vertex>::max();

/// Comes from `solve` or from a table file. Copies share one table, which threads may read at once.
/// A position with an unknown vertex or the wrong number of cops throws InvalidInput.
class Solution {
public:
    explicit Solution(std::shared_ptr<const detail::Solved> solved);

    const Board& board() const;
    const Rules& rules() const;
    std::size_t cops() const;

    /// The same table, where each call obeys the memory, the time limit and the stop of `options`. A large
    /// team has very many moves, and without this nothing limits the work of listing them.
    Solution with_limits(const Options& options) const;

    /// The round of the capture under best play, counted from `position`. One look-up with the cops to
    /// move, and one per move with the robber to move.
    Rounds value(const Position& position) const;

    /// The same in moves of either side: `value` is half of this, rounded up.
    std::optional<std::size_t> half_moves(const Position& position) const;

    /// The positions that one legal move reaches, each once; none after the capture.
    std::vector<Position> moves(const Position& position) const;

    /// The position after a best move of whoever is to move, winning or not; empty after the capture.
    /// The choice among equal moves depends on the graph and the position alone.
    std::optional<Position> best_move(const Position& position) const;

    /// Best moves of both sides, up to the capture or the first repetition.
    Play best_play(const Position& start) const;

    /// The vertices on which the robber may start against `placement`.
    std::vector<Vertex> starts(const std::vector<Vertex>& placement) const;

    /// The robber's best legal starting vertex against `placement`; empty if he has none.
    std::optional<Vertex> best_start(const std::vector<Vertex>& placement) const;

    /// Every `value`, with infinity for an escape, as a row-major array with an axis for each cop and the
    /// robber's last: n^(k+1) numbers. Throws LimitExceeded if they do not fit in memory.
    std::vector<double> values(Side to_move = Side::robber) const;

    /// The same for a batch of positions, each of `cops()` vertices and then the robber's.
    std::vector<double> values_of(std::span<const Vertex> positions, Side to_move = Side::robber) const;

    /// The batch after a `best_move` from each position. One in which the robber is captured stays as it is.
    std::vector<Vertex> best_moves(std::span<const Vertex> positions, Side to_move = Side::robber) const;

    /// These two read the whole table.
    CaptureTime capture_time() const;
    Statistics statistics(Side first = Side::robber) const;

    /// The library's own view of the table, and of its limits. Not part of the interface.
    const detail::Solved& detail() const { return *solved_; }
    detail::Budget budget() const;

private:
    std::shared_ptr<const detail::Solved> solved_;
    std::shared_ptr<const Options> limits_;
};

}  // namespace pursuit
