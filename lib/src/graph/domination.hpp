// Dominating sets, found with limited effort. Cops who start on one win in a round.
#pragma once

#include <pursuit/board.hpp>
#include <pursuit/detail/budget.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace pursuit::detail {

/// A small dominating set, by the greedy rule. It follows arcs. Near-linear on most graphs.
std::vector<Vertex> greedy_dominating_set(const Board& board, const Budget& budget);

/// A dominating set of at most `size` vertices, if a search of about `effort` steps finds one. It is meant
/// for an undirected graph and the few vertices of a team, and recurses for each.
std::optional<std::vector<Vertex>> find_dominating_set(const Board& board, std::size_t size, double effort,
                                                       const Budget& budget);

}  // namespace pursuit::detail
