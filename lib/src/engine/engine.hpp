// The door to the engines: one team size on one board, solved as far as a question needs.
#pragma once

#include "game/solved.hpp"

#include <pursuit/detail/budget.hpp>
#include <pursuit/results.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace pursuit::detail {

class Symmetry;

/// Engines keep a table of counts with a row for each cop, and descend a level for each.
inline constexpr std::size_t largest_team = 10'000;

enum class Goal {
    winner,
    capture_time,
    histogram,
    table,
    /// The winner and, if the cops lose, a table that need only be right about which values are `never`.
    escapes,
};

struct Request {
    std::size_t cops = 0;
    Goal goal = Goal::table;
    /// For a table: it need hold no value greater than this position's.
    std::optional<Position> until{};
    /// For a capture time: a later one may be reported as an escape.
    Rounds last_round{};
    /// For a table: it need hold no value past the capture time, which then comes with it.
    bool until_won = false;
    /// The engine to run, whatever it costs. By default, the cheapest.
    std::string_view engine{};
    Rules rules{};
    Side first = Side::robber;  ///< For a histogram.
    /// If set, the board's symmetry is taken from here, or left here for the next game on that board.
    std::shared_ptr<Symmetry>* symmetry = nullptr;
};

/// Only what the goal asks for is filled in; a histogram comes with the capture time.
struct Outcome {
    bool cops_win = false;
    CaptureTime capture_time{};
    std::vector<std::uint64_t> histogram{};  ///< With `Request::first` to move.
    std::shared_ptr<const Solved> solved{};
    std::string_view engine{};  ///< The one that ran. The text lives for ever.
};

/// What an engine would need on one core. It chooses between ways to the same result, and nothing else.
struct Effort {
    double nanoseconds = 0;
    double bytes = 0;
};

struct EngineCost {
    std::string_view engine;
    Effort estimate;
};

/// Runs work that can be done without. Returns false if it does not fit, and throws if the time runs out.
template <class Work> bool unless_too_large(const Work& work) {
    const std::optional<LimitExceeded> limit = attempt(work);
    if (limit && limit->limit == Limit::time) throw LimitExceeded(*limit);
    return !limit;
}

/// Throws InvalidInput if the rules do not fit the board, or the engine that was asked for.
void check_rules(const Board& board, const Rules& rules, Engine engine);

/// Throws LimitExceeded past `largest_team`.
void check_team(std::size_t cops);

/// Picks the engine and runs it.
/// Throws InvalidInput if the request names an engine that cannot play it.
Outcome run(const Board& board, const Request& request, const Budget& budget);

/// The nanoseconds that `run` would take on one core; empty if no engine fits the memory.
std::optional<double> least_effort(const Board& board, const Request& request, const Budget& budget);

/// The estimate of every engine that can play a request, however slow it would be.
std::vector<EngineCost> estimate_engines(const Board& board, const Request& request, const Budget& budget);

}  // namespace pursuit::detail
