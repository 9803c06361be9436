// Plays a game under any rules on a BitGraph, in tables that are kept from one graph to the next.
//
// A table has a set for each team: the vertices from which the robber outlasts the rounds played so far. He
// is `alive` there with the cops to move, and `safe` with his own move to come. Against an attacking robber,
// every smaller team has tables too, and all play their rounds together.
#pragma once

#include "engine/small/team_step.hpp"

#include <pursuit/position.hpp>

#include <span>
#include <vector>

namespace pursuit::detail::small {

/// Roughly what the tables of a game take, where a set takes `set_bytes`.
double table_bytes(const Rules& rules, std::size_t order, std::size_t cops, std::size_t set_bytes);

/// Whether this is the solver for such a game. Past a few megabytes the sweep is faster, and up to there a
/// round is over within some tens of milliseconds.
bool is_small(const Rules& rules, std::size_t order, std::size_t cops);

template <class Set> class SmallGame {
public:
    /// The rules must be valid. A robber's graph in them is not read, but is given to `set_graph`.
    explicit SmallGame(Rules rules);

    const Rules& rules() const { return rules_; }

    void set_graph(const BitGraph<Set>& graph) { moves_.prepare(rules_, graph, graph, false); }
    void set_graph(const BitGraph<Set>& graph, const BitGraph<Set>& robber_graph, bool directed) {
        moves_.prepare(rules_, graph, robber_graph, directed);
    }

    /// The capture time of a small game on that graph; empty if it is never, or more than `horizon`.
    /// Allocates only for a game larger than all before it.
    Rounds capture_time(std::size_t cops, std::size_t horizon, const Budget& budget);

    /// The same a step at a time. This goes to round 0, of rounds that the robber opens. For those that the
    /// cops open, `move_robber` follows at once if he can be forced into capture.
    void start(std::size_t cops);
    void move_cops();
    /// Returns whether he has lost some position.
    bool move_robber();

    /// The robber's part of a round from 1 up, of those that the cops open; `move_cops` completes it. Returns
    /// false if no later round can win a position.
    bool begin_round(std::size_t round, const Budget& budget);

    /// The smallest team that has tables.
    std::size_t fewest_cops() const { return rules_.attacking ? 1 : cops_; }

    /// By the rank of a team of `size` cops.
    std::span<const Set> free(std::size_t size) const { return {tables_[size].free.data(), teams(size)}; }
    std::span<const Set> alive(std::size_t size) const { return {tables_[size].alive.data(), teams(size)}; }
    std::span<const Set> safe(std::size_t size) const { return {tables_[size].safe.data(), teams(size)}; }

    /// Whether a full team, or any, leaves the robber no vertex on which he may place and is alive.
    bool wins(Rank team) const {
        const Tables& tables = tables_[cops_];
        return (tables.alive[team] & tables.unthreatened[team]) == 0;
    }
    bool has_winner() const;

private:
    using Vector = SetVector<Set>;

    struct Tables {
        std::vector<Set> unthreatened;  ///< Where cops surround, these are the vertices that hold none.
        std::vector<Set> free;          ///< Where he is not captured as he stands.
        std::vector<Set> alive;
        std::vector<Set> safe;
    };

    std::size_t teams(std::size_t size) const { return step_.teams(size, moves_.order); }
    void add_attacks(std::size_t size);

    Rules rules_;
    bool robber_can_be_forced_;
    BitMoves<Set> moves_;
    TeamStep<Set> step_;
    std::size_t cops_ = 0;
    bool opening_ = false;  ///< Whether the cops' next move is one in which each captures on its own.
    std::array<Tables, most_cops + 1> tables_;  ///< By the size of the team.
    std::vector<Set> exits_;                    ///< Where the robber's move may end.
};

extern template class SmallGame<std::uint16_t>;
extern template class SmallGame<std::uint32_t>;
extern template class SmallGame<std::uint64_t>;

}  // namespace pursuit::detail::small
