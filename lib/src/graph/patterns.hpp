// Whether a graph holds a copy of a pattern, as a subgraph or as an induced one. Both are undirected.
//
// The pattern's vertices are placed one at a time, each where it has the most neighbours among those before.
// Its symmetry is broken as Grochow and Kellis do (2007): if an automorphism keeps the steps before i and
// takes i to j, then i must get a lower vertex than j. So each copy is looked for in one way only.
#pragma once

#include "graph/bit_graph.hpp"

#include <pursuit/detail/budget.hpp>

#include <vector>

namespace pursuit::detail {

enum class Copy { subgraph, induced };

class Pattern {
public:
    Pattern(const Board& shape, Copy copy, const Budget& budget);

    std::size_t order() const { return shape_.order(); }
    double bytes() const;

    /// Exponential in the pattern at worst.
    bool occurs_in(const Board& host, const Budget& budget) const;

    /// The same without allocation. It keeps the vertices that are left for every later step, and turns back
    /// as soon as one has none.
    template <class Set> bool occurs_in(const small::BitGraph<Set>& host, const Budget& budget) const;

private:
    class BoardSearch;
    template <class Set> class BitSearch;

    /// What one step's vertex leaves to a later step. Each member is all ones, or 0.
    struct Link {
        std::uint64_t near = 0;   ///< Its neighbours.
        std::uint64_t far = 0;    ///< The others.
        std::uint64_t lower = 0;  ///< Those with lower numbers too.
    };

    void break_symmetry(const Budget& budget);

    Board shape_;  ///< Numbered by steps.
    Copy copy_;
    std::vector<std::vector<Vertex>> lower_steps_;  ///< For each step, earlier ones that get lower vertices.
    std::vector<Link> links_;  ///< From i to j at i * order + j, if the pattern is small.
};

}  // namespace pursuit::detail
