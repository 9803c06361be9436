// The search for one summand of a cop number, a step at a time: delete corners, bound the core, and then
// solve games from the lower bound up.
//
// Before a large game, the traps and the forward search each get a small share of its cost, since either can
// spare it. Once a game is out of reach, they are all that is left, and they go on alone.
#pragma once

#include "engine/engine.hpp"
#include "graph/workspace.hpp"
#include "proof/contents.hpp"
#include "questions/cop_number_bounds.hpp"
#include "questions/strategy_hunt.hpp"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace pursuit::detail {

class Knowledge;

class CopNumberPart {
public:
    /// What the caller wants to know.
    struct Aim {
        std::size_t cops = 0;  ///< Whether this team wins. It is from the lower bound up.
        bool alone = false;    ///< Whether that is all, so that a larger team's win is of no use.
    };

    /// Only the first bounds of the table hold without `connected`.
    CopNumberPart(Knowledge& known, std::vector<Vertex> vertices, bool standard, bool connected);

    bool is_open() const { return bounds.lower < bounds.upper; }
    bool has_bound() const { return is_open() && (has_corners_ || !untried_.empty()); }
    bool has_step() const { return has_bound() || (is_open() && (may_play_ || may_search_)); }
    bool may_play() const { return may_play_; }

    /// Of the next step, roughly.
    double cost() const;

    /// A step that throws is not tried again.
    void step(Aim aim);
    void try_bound();

    /// Tries to show by traps that this team loses, with a share of the cost of its game.
    void try_traps_for(std::size_t cops);

    void learn(std::size_t cops, bool wins);
    void forget_core();

    /// Whether only the want of a time limit has ended the search for a strategy.
    bool could_search_on() const { return could_search_on_; }

    PartBounds bounds;
    proof::PartGames witnesses;  ///< In the core's numbers. Kept only if the Knowledge keeps witnesses.
    std::optional<LimitExceeded> limit;

private:
    double positions(std::size_t cops) const;
    bool game_is_next() const;
    const Board& core();
    void reduce_to_core();
    bool dominate(std::size_t size, double least_effort);
    Request game_of(std::size_t cops);
    void play(std::size_t asked);
    void play_for_witness(std::size_t cops, std::optional<bool>& wins);

    std::optional<double> cost_of_game(std::size_t cops);
    bool spare_game(Aim aim);
    bool hunt_before_game(Aim aim, double steps, bool doubtful);
    void search_on(Aim aim);
    void look_for_symmetry(double steps);
    double steps_for_traps(std::size_t cops, std::optional<double> game) const;
    bool try_traps(std::size_t cops, double steps);
    bool begin_hunt(double steps);
    std::size_t largest_team_of_use(Aim aim) const;
    bool accept(StrategyHunt::Win win);

    Knowledge* known_;
    bool standard_;
    bool has_corners_;  ///< Whether they are yet to be deleted.
    bool may_play_ = true;
    bool may_search_ = true;
    bool could_search_on_ = false;
    std::size_t trapped_by_ = SIZE_MAX;  ///< No free set is left by this many cops, or more.
    double symmetry_sought_ = 0;         ///< For how many steps.
    std::span<const CopNumberBound> untried_;
    std::unique_ptr<Subgraph> core_;
    std::shared_ptr<Symmetry> symmetry_;  ///< Of the core.
    std::unique_ptr<StrategyHunt> hunt_;
};

}  // namespace pursuit::detail
