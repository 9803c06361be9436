// The symmetry that a restart imposes: a group of permutations of the vertices.
//
// It shrinks the space by far more than it thins the good graphs, which are often symmetric. One generator
// turns cycles of vertices. A second may permute those cycles, and multiply the places on them by a unit.
// That gives cyclic and dihedral groups, products of two cycles, and the groups of Paley graphs and cages.
#pragma once

#include "search/adjacency.hpp"
#include "search/dice.hpp"

namespace pursuit::detail::searching {

class Group {
public:
    /// Of the identity alone.
    explicit Group(std::size_t order = 0);

    /// A random one. Most vertices lie on cycles of one length, and the rest on cycles whose lengths divide
    /// it.
    Group(std::size_t order, Dice& dice);

    /// The number of orbits of pairs of vertices.
    std::size_t orbits() const { return orbits_; }

    /// Adds or deletes the orbit of a pair, in a graph that has this symmetry. Returns the edges that
    /// changed.
    std::size_t set(Adjacency& graph, Vertex one, Vertex other, bool present) const;

private:
    std::vector<Vertex> turn_;
    std::vector<Vertex> twist_;  ///< It normalises `turn_`, so it takes orbits of that to orbits.
    std::size_t orbits_;
};

}  // namespace pursuit::detail::searching
