// Every construction that the table of families refers to. The table has checked that the member exists;
// docs/families.md gives each one's numbering.
#pragma once

#include "families/plan.hpp"
#include "graph/bit_graph.hpp"

#include <cstdint>
#include <exception>
#include <optional>
#include <string_view>

namespace pursuit::detail::families {

// classic.cpp
Plan path(std::size_t order);
Plan cycle(std::size_t order);
Plan complete(std::size_t order);
Plan complete_bipartite(std::size_t left, std::size_t right);
Plan star(std::size_t order);
Plan wheel(std::size_t order);
Plan complete_tree(std::size_t arity, std::size_t height);
Plan torus(std::size_t rows, std::size_t columns);
Plan rook(std::size_t rows, std::size_t columns);
Plan queen(std::size_t rows, std::size_t columns);
Plan knight(std::size_t rows, std::size_t columns);
Plan hamming(std::size_t dimension, std::size_t letters);
Plan circulant(std::size_t order, std::vector<std::size_t> jumps);
Plan generalized_petersen(std::size_t spokes, std::size_t step);
Plan lcf(std::size_t order, std::vector<std::int64_t> shifts);

// subsets.cpp
Plan kneser(std::size_t points, std::size_t subset);
Plan johnson(std::size_t points, std::size_t subset);

// finite_geometry.cpp
bool is_prime_power(std::size_t number);
Plan paley(std::size_t q);
Plan polarity(std::size_t q);
Plan projective_plane(std::size_t q);

// named.cpp
Plan balaban_10_cage();
Plan biggs_smith();
Plan coxeter();
Plan dodecahedron();
Plan frucht();
Plan hoffman_singleton();
Plan robertson();
Plan tutte();
Plan tutte_12_cage();

// random.cpp
using Entropy = std::vector<std::uint64_t>;  // all that a random graph depends on
Plan random_tree(std::size_t order, const Entropy& entropy);
Plan gnp(std::size_t order, double probability, const Entropy& entropy);
Plan random_regular(std::size_t order, std::size_t degree, const Entropy& entropy);
Plan random_geometric(std::size_t order, double radius, const Entropy& entropy);

// operations.cpp
enum class Product { cartesian, tensor, strong };
Plan product(Product kind, const Plan& first, const Plan& second);
Plan line_graph(const Plan& operand);
Plan complement(const Plan& operand);
Plan power(const Plan& operand, std::size_t exponent);
Plan subdivision(const Plan& operand, std::size_t inserted);

// combinations.cpp
Plan disjoint_union(const Plan& first, const Plan& second);
Plan join(const Plan& first, const Plan& second);
Plan lexicographic(const Plan& first, const Plan& second);
Plan pendant(const Plan& operand);

// given.cpp
Plan given(const Board& board, std::span<const Point> picture = {});  ///< Both must outlive the plan.
Plan undirected(const Plan& operand);

/// The graph that a word of graph6 stands for, or nothing if it is no such word.
std::optional<Board> from_graph6(std::string_view word);

// edits.cpp
/// Which of an operand's vertices, edges or pairs is meant. How many there are is known only once it is
/// built.
struct Choice {
    std::size_t index = 0;
    std::size_t available = 0;     ///< As the last build found; 0 if it did not get that far.
    std::optional<Vertex> lost{};  ///< The vertex that the last build took away.

    /// Notes how many there are, and returns whether this is one of them.
    bool is_among(std::size_t things) {
        available = things;
        return index < things;
    }
};
struct NoSuchChoice : std::exception {};

// The choice must outlive the plan, whose `build` throws NoSuchChoice if there are too few.
Plan delete_edge(const Plan& operand, Choice& edge);
Plan delete_vertex(const Plan& operand, Choice& vertex);
Plan add_edge(const Plan& operand, Choice& pair);
Plan add_leaf(const Plan& operand, Choice& vertex);
Plan contract_edge(const Plan& operand, Choice& edge);

/// The same in place, without allocation. They return false if there are too few to choose from.
using SmallGraph = small::BitGraph<std::uint64_t>;
namespace on_bits {
bool delete_edge(SmallGraph& graph, Choice& edge);
bool delete_vertex(SmallGraph& graph, Choice& vertex);
bool add_edge(SmallGraph& graph, Choice& pair);
bool add_leaf(SmallGraph& graph, Choice& vertex);
bool contract_edge(SmallGraph& graph, Choice& edge);
bool complement(SmallGraph& graph, Choice& unused);
}  // namespace on_bits

}  // namespace pursuit::detail::families
