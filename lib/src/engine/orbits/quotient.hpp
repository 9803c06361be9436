// The cops' moves up to symmetry.
//
// The cops move one at a time, so a round passes through k + 1 layers: in layer j, j cops have moved.
// A layer has one state for each orbit of such pairs of moved and unmoved cops. The first and the last
// are both the orbits of teams. A step leads to another state and an automorphism, which says how the
// robber's vertices there correspond to those here.
#pragma once

#include "engine/orbits/team_orbits.hpp"
#include "graph/relation.hpp"

#include <pursuit/detail/budget.hpp>

#include <cstdint>
#include <vector>

namespace pursuit::detail {

struct Quotient {
    struct Step {
        std::uint32_t state;
        std::uint32_t pullback;
    };
    struct Layer {
        std::vector<ShortVertex> movers;  ///< By state, the vertex of the cop whose turn it is.
        std::vector<std::size_t> starts{0};
        std::vector<Step> steps;  ///< In the order of that cop's list of steps.

        std::size_t states() const { return starts.size() - 1; }
    };

    std::vector<Layer> layers;  ///< All but the last, which has no steps.
    /// Permutations, end to end, from the vertices of a step's target to those of its source.
    std::vector<ShortVertex> pullbacks;
    Charge charge;
};

/// Throws LimitExceeded if it outgrows the budget.
Quotient build_quotient(Symmetry& symmetry, const Relation& cop_steps, const TeamOrbits& orbits,
                        const Budget& budget);

}  // namespace pursuit::detail
