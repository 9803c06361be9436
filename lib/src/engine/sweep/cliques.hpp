// A cop's steps, factored through cliques. All the vertices of a clique can step to all of it, so what
// they share is worked out once: a queen's move costs four lines instead of some sixty squares.
#pragma once

#include "graph/relation.hpp"

#include <pursuit/detail/budget.hpp>

namespace pursuit::detail {

/// The steps from v are `direct[v]` and the members of the cliques `cliques_of[v]`.
struct FactoredSteps {
    Relation direct;
    Relation cliques;
    Relation cliques_of;

    /// The list entries that one pass over all vertices reads.
    std::size_t size() const { return direct.size() + cliques.size() + cliques_of.size(); }
};

FactoredSteps without_cliques(const Relation& steps);

/// Covers the steps greedily. The result has no cliques unless they save a good part of the work, and the
/// search for them fits in memory.
FactoredSteps with_cliques(const Relation& steps, const Budget& budget);

}  // namespace pursuit::detail
