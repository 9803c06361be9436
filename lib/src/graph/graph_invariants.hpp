// The invariants of a graph that involve no game. They take an undirected board, unless they say otherwise.
//
// Each answers to the Budget. Those that return a Finding put a limit there, beside the bounds so far. On the
// graph without vertices, every number but the girth is 0.
#pragma once

#include <pursuit/board.hpp>
#include <pursuit/detail/budget.hpp>
#include <pursuit/invariants_number.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace pursuit::detail {

/// Bounds on a count, in the type that algorithms compute with.
struct WholeBounds {
    std::size_t lower = 0;
    std::size_t upper = 0;

    Bounds bounds() const { return {lower, upper}; }
};

/// The graph that has an edge wherever the board has an arc.
Board without_directions(const Board& board, const Budget& budget);

/// The vertices of each component, ascending; the components in the order of their first vertices. Arcs count
/// as edges.
std::vector<std::vector<Vertex>> components(const Board& board, const Budget& budget);

// These take linear time.
std::size_t count_components(const Board& board, const Budget& budget);
std::size_t min_degree(const Board& board);
std::size_t max_degree(const Board& board);
bool is_bipartite(const Board& board, const Budget& budget);
bool is_planar(const Board& board, const Budget& budget);
bool is_outerplanar(const Board& board, const Budget& budget);

/// It follows arcs, and is false without vertices. Linear time.
bool is_strongly_connected(const Board& board, const Budget& budget);

/// It keeps to the directions of arcs, and is exact with nauty or without. Exponential time at worst.
bool is_vertex_transitive(const Board& board, const Budget& budget);

/// Never for a forest. O(nm) at worst.
Finding girth(const Board& board, const Budget& budget);

/// Whether every cycle has at least `length` edges. It searches no deeper than that needs.
bool has_girth_at_least(const Board& board, std::size_t length, const Budget& budget);

/// These follow arcs, and are never where no path leads. O(nm) at worst, and a few searches on most graphs.
Finding diameter(const Board& board, const Budget& budget);
Finding radius(const Board& board, const Budget& budget);

/// How many searches `diameter` makes.
std::size_t searches_for_diameter(const Board& board, const Budget& budget);

// These are exact, and take exponential time at worst. On a digraph, a vertex dominates those that its arcs
// lead to.
Finding domination_number(const Board& board, const Budget& budget);
Finding independence_number(const Board& board, const Budget& budget);
Finding clique_number(const Board& board, const Budget& budget);

/// "No path" counts as a distance. A single vertex needs no landmark.
Finding metric_dimension(const Board& board, const Budget& budget);

/// A leg is a path from a leaf up to a vertex of degree 3 or more. Only a landmark on one of two legs at the
/// same vertex tells their first vertices apart. These are the leaves of all but a shortest leg at each
/// vertex, so the metric dimension is at least their number. O(n log n).
std::vector<Vertex> leaves_of_spare_legs(const Board& board, const Budget& budget);

/// Bounds on the domination number in near-linear time.
WholeBounds bracket_domination_number(const Board& board, const Budget& budget);

// For each of two more numbers, bounds from greedy methods, and the exact test of one value.
WholeBounds bracket_chromatic_number(const Board& board, const Budget& budget);
bool is_colourable(const Board& board, std::size_t colours, const Budget& budget);
WholeBounds bracket_treewidth(const Board& board, const Budget& budget);
bool has_treewidth_at_most(const Board& board, std::size_t width, const Budget& budget);

/// The positions of the standard game, with the robber to move, whose value is 1. It follows arcs. A vertex
/// costs at most the `cops`-th power of the largest degree.
Finding count_traps(const Board& board, std::size_t cops, const Budget& budget);

}  // namespace pursuit::detail
