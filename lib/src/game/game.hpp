// The referee: who is captured, and which moves are legal. Every solver and the verifier ask here.
#pragma once

#include "game/teams.hpp"

#include <pursuit/board.hpp>
#include <pursuit/detail/budget.hpp>
#include <pursuit/position.hpp>
#include <pursuit/rules.hpp>

#include <memory>
#include <vector>

namespace pursuit::detail {

class Territories;
class Variant;

/// Where the pieces stand, without whose turn it is.
struct Standing {
    Team cops;
    Vertex robber = 0;
};

/// Throws InvalidInput unless every piece stands on the board.
void check_vertices(const Board& board, const Position& position);

class Game {
public:
    /// Throws InvalidInput if the rules cannot be played on the board.
    Game(Board board, Rules rules, std::size_t cops, const Budget& budget = Budget::unlimited());

    const Board& board() const;
    const Rules& rules() const;
    std::size_t cops() const { return cops_; }

    /// The size of the smallest team that can occur: 0 if the robber removes cops, else `cops()`.
    std::size_t fewest_cops() const;

    /// Whether the cops' moves depend on where the robber stands.
    bool cops_follow_robber() const;

    bool captured(const Team& cops, Vertex robber) const;

    /// Whether the robber may choose this vertex once the cops have placed.
    bool may_place(const Team& cops, Vertex robber) const;

    /// The distinct teams that the cops can move to. These two do not ask whether the game is over.
    std::vector<Team> cop_moves(const Team& cops, Vertex robber,
                                const Budget& budget = Budget::unlimited()) const;

    /// The distinct results of the robber's moves, those that end in his capture included.
    std::vector<Standing> robber_moves(const Team& cops, Vertex robber) const;

    /// `cop_moves` for cops in any order, each of which keeps its place. Resting comes first. Moves of more
    /// than `most_movers` cops are left out.
    std::vector<Team> cop_moves_in_place(const Team& cops, Vertex robber,
                                         const Budget& budget = Budget::unlimited(),
                                         std::size_t most_movers = SIZE_MAX) const;

    /// For cops who cannot win: the one of `cop_moves_in_place` that leaves him the least territory.
    Team closing_move(const Team& cops, Vertex robber, const Budget& budget) const;

    /// Whether the robber may pass. If so, that is the first of `robber_moves`.
    bool robber_may_stay(const Team& cops, Vertex robber) const;

    /// The converses of `cop_moves` and `robber_moves`, from positions in which the game is not over.
    std::vector<Team> cop_origins(const Team& cops, Vertex robber, const Budget& budget) const;
    std::vector<Standing> robber_origins(const Team& cops, Vertex robber) const;

    /// Throws InvalidInput unless the position can occur in this game.
    void check(const Position& position) const;

    const Variant& variant() const { return *variant_; }

private:
    std::shared_ptr<const Variant> variant_;
    std::shared_ptr<Territories> territories_;
    std::size_t cops_;
};

}  // namespace pursuit::detail
