// A game as the sweep sees it: renumbered, cut into planes and tiles, and with its steps prepared.
// The rules come from the variant, and reach the kernels as lists of steps and as layers.
#pragma once

#include "engine/sweep/bit_table.hpp"
#include "engine/sweep/move_layers.hpp"
#include "engine/sweep/quads.hpp"
#include "engine/sweep/zones.hpp"
#include "game/variant.hpp"

#include <memory>
#include <vector>

namespace pursuit::detail {

/// A game on other numbers for the vertices, under which neighbours are near each other.
struct Renumbered {
    Renumbered(const Board& board, const Rules& rules, std::size_t cops, const Budget& budget);

    std::vector<Vertex> originals;           ///< The caller's vertex for each of ours.
    std::shared_ptr<const Variant> variant;  ///< On our vertices.
};

struct Layout : Renumbered {
    /// Teams of several sizes may share the renumbered game. What is prepared is charged to the budget.
    Layout(Renumbered game, std::size_t team_size, const Budget& budget);
    Layout(const Board& board, const Rules& rules, std::size_t team_size, const Budget& budget)
        : Layout(Renumbered(board, rules, team_size, budget), team_size, budget) {}

    Charge charge;
    std::size_t order;
    std::size_t cops;
    std::size_t planes;
    Teams teams;
    std::size_t tiles;
    Zones threats;  ///< Where each cop captures.

    MoverCount movers;
    std::vector<std::vector<MoveLayer>> layers;  ///< By the number of cops who have moved.
    FactoredSteps steps;                         ///< A cop's.
    QuadSteps last_cop_quads;                    ///< The same, over the layers of the last slab.
    /// The highest vertex that a cop on this one, or a lower one, has after a move.
    std::vector<Vertex> reach;

    QuadSteps robber_quads;
    Relation feeds;  ///< For each plane, those in which the robber's move from it can end.

    const Rules& rules() const { return variant->rules; }

    /// Whether the robber's move is one of his steps, whatever the cops hold, and leaves the team as it is.
    bool robber_takes_plain_steps() const {
        return rules().robber_speed == 1 && !rules().surround && !variant->robber_removes_cops();
    }

    /// The teams in a tile: only the last is not full.
    std::size_t teams_in(std::size_t tile) const {
        assert(tile < tiles);
        return std::min<Rank>(tile_teams, teams.count() - tile * tile_teams);
    }

    /// The rank of the first team whose highest cop is on `top`.
    Rank first_team(Vertex top) const { return teams.count(cops, top); }

    /// The size of the highest cop's clique slabs, for one plane.
    std::size_t clique_words() const { return steps.cliques.order() * teams.count(cops - 1, order); }

    /// Puts `team` in `least`, on the caller's vertices, if that is empty or lexicographically later.
    void keep_least(Team team, Team& least) const;

    /// Sets a tile to the positions in which the robber is not captured as he stands.
    void fill_free(const BitTable& table, std::size_t tile) const;

    /// Where a cop captures as it stands, or after one move.
    Relation threats_within_a_move(const Budget& budget) const;
};

}  // namespace pursuit::detail
