// The bounds on the cop number of a connected graph in the standard game, as a table. docs/bounds.md states
// each.
#pragma once

#include <pursuit/board.hpp>
#include <pursuit/detail/budget.hpp>
#include <pursuit/results.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace pursuit::detail {

struct CopNumberBound {
    bool Shortcuts::* shortcut;
    /// Narrows the bounds of `part`, which are apart, if it can. Vertex i of `core` is `part.core[i]`.
    void (*apply)(const Board& core, PartBounds& part, const Budget& budget);
    /// Whether it is cheaper than even a tiny game. These come first, and hold for any graph.
    bool before_any_game = false;
};

/// In the order in which they are tried.
std::span<const CopNumberBound> cop_number_bound_table();

// These replace a bound, and drop the witness of the old one.
void set_lower_bound(PartBounds& part, std::size_t cops, Proof proof);
void set_upper_bound(PartBounds& part, std::size_t cops, Proof proof);

/// The vertices are numbered as in the core.
void accept_dominating_set(PartBounds& part, std::vector<Vertex> dominating_set);

}  // namespace pursuit::detail
