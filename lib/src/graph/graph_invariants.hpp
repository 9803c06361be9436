// The invariants of a graph that involve no game. All but `without_directions` take an undirected board.
//
// Each answers to the Budget. Where a limit leaves bounds, the LimitExceeded is a PartlyDecided that holds
// them. On the graph without vertices, every number but the girth is 0.
#pragma once

#include <pursuit/board.hpp>
#include <pursuit/detail/budget.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace pursuit::detail {

/// A number is known to lie from `lower` to `upper`.
struct Bracket {
    std::size_t lower = 0;
    std::size_t upper = 0;
};

/// The graph that has an edge wherever the board has an arc.
Board without_directions(const Board& board, const Budget& budget);

/// The vertices of each component, ascending; the components in the order of their first vertices.
std::vector<std::vector<Vertex>> components(const Board& board, const Budget& budget);

// These take linear time.
std::size_t count_components(const Board& board, const Budget& budget);
std::size_t min_degree(const Board& board);
std::size_t max_degree(const Board& board);
bool is_bipartite(const Board& board, const Budget& budget);
bool is_planar(const Board& board, const Budget& budget);
bool is_outerplanar(const Board& board, const Budget& budget);

/// Empty for a forest. O(nm) at worst.
std::optional<std::size_t> girth(const Board& board, const Budget& budget);

/// Whether every cycle has at least `length` edges. It searches no deeper than that needs.
bool has_girth_at_least(const Board& board, std::size_t length, const Budget& budget);

/// Empty for a disconnected graph. O(nm) at worst, and a few searches on most graphs.
std::optional<std::size_t> diameter(const Board& board, const Budget& budget);
std::optional<std::size_t> radius(const Board& board, const Budget& budget);

// These are exact, and take exponential time at worst.
std::size_t domination_number(const Board& board, const Budget& budget);
std::size_t independence_number(const Board& board, const Budget& budget);

/// "No path" counts as a distance. A single vertex needs no landmark.
std::size_t metric_dimension(const Board& board, const Budget& budget);

/// Bounds on the domination number in near-linear time.
Bracket bracket_domination_number(const Board& board, const Budget& budget);

}  // namespace pursuit::detail
