// A game in progress, from the placing of the pieces to the capture, with its history.
#pragma once

#include <pursuit/solution.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace pursuit::cli {

enum class Stage { placing_cops, placing_robber, moving };

/// A legal move, and how it ends if both sides then play their best.
struct Choice {
    Position position;
    std::optional<std::size_t> moves;  ///< Of both sides, from the start of the match to the capture.

    Rounds round() const { return moves ? Rounds((*moves + 1) / 2) : std::nullopt; }
};

class Match {
public:
    /// Without a start, the cops place, the robber places, and the cops move first.
    Match(Solution solution, const std::optional<Position>& start);

    Stage stage() const { return history_.back().stage; }
    const Position& position() const { return history_.back().position; }
    Side turn() const { return position().to_move; }

    std::size_t moves_made() const { return history_.back().moves; }

    /// The round of the next move, and that of the last.
    std::size_t next_round() const { return history_.back().moves / 2 + 1; }
    std::size_t last_round() const { return (history_.back().moves + 1) / 2; }

    /// Whether the robber is captured, or has no vertex to start on.
    bool over() const;

    /// The best first, for whoever is to move. Of the cops' placements, only a best one is listed.
    std::vector<Choice> choices() const;

    /// Where best play leads. The match must not be over.
    Position best() const;

    /// Where the pieces of whoever is to move would stand on `vertices`; empty if they may not.
    std::optional<Position> reach(const std::vector<Vertex>& vertices) const;

    /// `next` must come from one of the three above.
    void advance(Position next);

    /// Goes back to before the last move of `side`. Returns false if it has made none.
    bool undo(Side side);

private:
    struct Moment {
        Stage stage;
        Position position;
        std::size_t moves = 0;
    };

    std::vector<Position> successors() const;

    Solution solution_;
    CaptureTime opening_;
    std::vector<Moment> history_;
};

}  // namespace pursuit::cli
