// A graph's automorphisms, from nauty. Where they cannot be had, the answer is the trivial group: whatever
// uses symmetry is right with any subgroup, and only slower.
#pragma once

#include <pursuit/board.hpp>
#include <pursuit/detail/budget.hpp>

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace pursuit::detail {

/// A generator takes a word for each vertex, and nauty can go a level deeper for each.
inline constexpr std::size_t most_symmetric_vertices = 2048;

/// A vertex of a graph that is small enough for its symmetry to be used.
using ShortVertex = std::uint16_t;
using Permutation = std::vector<ShortVertex>;

struct Automorphisms {
    std::vector<Permutation> generators;
    double order = 1;
    double nanoseconds = 0;  ///< Roughly what the search cost. It is counted from its steps, not timed.
    bool is_whole = false;   ///< Whether a search has shown that there are no others.
};

struct AutomorphismQuery {
    const Board* robber_graph = nullptr;     ///< A second graph on the same vertices, to be kept as well.
    std::span<const ShortVertex> fixed{};    ///< Distinct vertices that must stay where they are.
    std::span<const ShortVertex> colours{};  ///< If not empty, one for each vertex, which it must keep.
    double most_nanoseconds = std::numeric_limits<double>::infinity();  ///< The search gives up after this.
};

/// The automorphisms of a graph or digraph. The group is trivial in a build without nauty, past
/// `most_symmetric_vertices`, and if the search gives up. Threads may search at once.
Automorphisms automorphisms(const Board& board, const Budget& budget, const AutomorphismQuery& query = {});

/// Every element of a small group on `order` vertices, with the identity first.
std::vector<Permutation> list_group(std::span<const Permutation> generators, std::size_t order);

}  // namespace pursuit::detail
