// What is known of one graph under one set of rules. Every invariant of Cops and Robber reads it and adds to
// it, so no fact is found twice, and what one question learns bounds the next.
#pragma once

#include "engine/engine.hpp"
#include "questions/cop_number_search.hpp"

#include <pursuit/invariants.hpp>

#include <map>

namespace pursuit::detail {

/// What has been found of one size of team by itself.
struct TeamFacts {
    Bounds rounds{0, Number::never()};
    std::optional<std::vector<Vertex>> placement;                       ///< The first of the best ones.
    bool keeps_witness = false;                                         ///< Whether a proof is to follow.
    std::optional<CopStrategy> strategy;                                ///< A quickest one, if so,
    std::optional<proof::SafeSet> safe_set;                             ///< or how the robber escapes.
    std::optional<std::pair<std::size_t, CopStrategy>> found_forwards;  ///< Any win, with its rounds.
    std::size_t bounds_tried = 0;
    std::optional<DrunkCapture> drunk;
};

class Knowledge {
public:
    /// Throws InvalidInput if the rules do not fit the board or the engine. The board, the budget and the log
    /// of games, if there is one, must outlive this.
    Knowledge(const Board& game_board, Rules game_rules, const Budget& game_budget,
              std::vector<PlayedGame>* log = nullptr);
    Knowledge(const Knowledge&) = delete;
    Knowledge& operator=(const Knowledge&) = delete;

    const Board& board;
    const Rules rules;
    const Budget& budget;
    const bool standard;  ///< As `is_standard`.
    CopNumberSearch cop_number;

    /// Whether a proof is to follow. If so, each game of the cop number leaves its strategy or its safe
    /// set.
    bool keeps_witnesses = false;

    /// The `independent_parts`, or all the vertices as one part if that shortcut is off.
    const std::vector<std::vector<Vertex>>& parts();

    /// Runs an engine under these rules, on the board or on a subgraph that has a game of its own.
    Outcome play(const Board& subgraph, Request request);

    /// Adds to the log of games.
    void note(PlayedGame game);

    /// The symmetry of the whole board, once some game has found it.
    std::shared_ptr<Symmetry>& symmetry() { return symmetry_; }

    /// The size of the game of this many cops on the whole board.
    double positions(std::size_t cops) const;

    TeamFacts& team(std::size_t cops) { return teams_[cops]; }

    /// Adds to the bounds on a team's capture time.
    void learn_rounds(std::size_t cops, const Bounds& found);

    /// The bounds on a team's capture time that follow from all that is known, of any team.
    Bounds rounds(std::size_t cops) const;

private:
    std::vector<PlayedGame>* log_;
    std::optional<std::vector<std::vector<Vertex>>> parts_;
    Charge memory_of_parts_;
    std::shared_ptr<Symmetry> symmetry_;  ///< Of the whole board.
    std::map<std::size_t, TeamFacts> teams_;
};

/// For a public function: throws the limit that left a finding undecided, if one did.
inline void require_decided(const Finding& found) {
    if (!found.bounds.decided()) throw LimitExceeded(found.stopped_by.value());
}

/// The same for a count, whose bounds go with the limit as a PartlyDecided. Returns the count.
std::size_t decided_count(const Finding& found);

/// The team that a public function's options ask for: by default, the cop number.
std::size_t team_size(Knowledge& known, const Options& options);

}  // namespace pursuit::detail
