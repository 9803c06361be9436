// The rules as a few questions. This class answers them for the standard game and the options that
// combine freely; each rule that stands alone overrides one or two of them, in a file of variants/.
#pragma once

#include "game/teams.hpp"
#include "graph/relation.hpp"

#include <pursuit/rules.hpp>

#include <algorithm>
#include <memory>

namespace pursuit::detail {

class Variant {
    std::vector<Charge> charges_;  // first, since the lists below add to it as they are made

public:
    /// The lists count against the budget for as long as the variant lives.
    Variant(Board game_board, Rules game_rules, const Budget& budget = Budget::unlimited());
    virtual ~Variant() = default;

    virtual bool captured(const Team& cops, Vertex robber) const {
        return std::ranges::any_of(cops, [&](Vertex cop) { return threats.contains(cop, robber); });
    }

    /// Whether the robber may place himself, or end a move, on this vertex.
    virtual bool robber_may_stand(const Team& /*cops*/, Vertex /*robber*/) const { return true; }

    /// Whether a cop may take one of its `cop_steps`. Asked only if `cops_follow_robber()`.
    virtual bool cop_may_step(Vertex /*from*/, Vertex /*to*/, Vertex /*robber*/) const { return true; }
    virtual bool cops_follow_robber() const { return false; }

    /// Whether the whole team may pass.
    virtual bool team_may_rest(const Team& /*cops*/) const { return true; }

    /// Whether a robber who steps onto cops removes one.
    virtual bool robber_removes_cops() const { return false; }

    const Board board;
    const Rules rules;
    const Relation cop_steps;  ///< One cop's whole move.
    const Relation cop_steps_back;
    const Relation robber_steps;  ///< One edge of the robber's move, or staying where he may.
    const Relation robber_steps_back;
    const Relation threats;  ///< Where a cop captures.

protected:
    void charge(double bytes, const Budget& budget);

private:
    Relation charged(Relation lists, const Budget& budget);
};

/// The variant that valid `rules` describe.
std::unique_ptr<Variant> make_variant(Board board, Rules rules, const Budget& budget = Budget::unlimited());

std::unique_ptr<Variant> make_active(Board board, Rules rules, const Budget& budget);
std::unique_ptr<Variant> make_attacking(Board board, Rules rules, const Budget& budget);
std::unique_ptr<Variant> make_surround(Board board, Rules rules, const Budget& budget);
std::unique_ptr<Variant> make_zombies(Board board, Rules rules, const Budget& budget);

}  // namespace pursuit::detail
