// The least image of a team under the automorphism group, without listing the group.
//
// The image's first cop is the least vertex in the orbit of any cop. Each cop that can be carried there
// gives a candidate, and the search goes on in the stabiliser of that vertex. The stabilisers form a
// tree, which is built as far as it is visited, and ends where they become trivial.
#pragma once

#include "graph/automorphisms.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace pursuit::detail {

inline constexpr std::size_t most_symmetric_cops = 12;

/// The cops of a team, in a fixed space. Places past its size hold 0.
using ShortTeam = std::array<ShortVertex, most_symmetric_cops>;

/// An automorphism, as permutations to apply one after the other. They belong to a Symmetry.
struct ComposedMap {
    std::array<const ShortVertex*, most_symmetric_cops> factors{};
    std::size_t size = 0;

    ShortVertex operator()(Vertex vertex) const {
        for (std::size_t factor = 0; factor < size; ++factor) vertex = factors[factor][vertex];
        return static_cast<ShortVertex>(vertex);
    }
};

struct Image {
    ShortTeam cops{};
    ComposedMap map{};             ///< Takes the team to `cops`.
    std::uint64_t orbit_size = 1;  ///< The number of teams with this image.
};

/// Not for two threads at once: asking builds the tree.
class Symmetry {
public:
    /// The automorphisms of both graphs, or the identity alone if finding them takes over `most_nanoseconds`.
    /// The tree counts against the budget's memory for as long as this lives.
    Symmetry(const Board& board, const std::optional<Board>& robber_graph, const Budget& budget,
             double most_nanoseconds = AutomorphismQuery{}.most_nanoseconds);
    ~Symmetry();

    double group_order() const;
    std::span<const Permutation> generators() const;

    /// The whole group, with the identity first, if it has at most `most_listed` elements. Otherwise empty.
    const std::vector<Permutation>& elements() const { return elements_; }
    static constexpr double most_listed = 64;

    /// Roughly what it cost to find the group. Each stabiliser costs up to as much again.
    double search_nanoseconds() const { return search_nanoseconds_; }

    /// The number of orbits of single vertices.
    std::size_t vertex_orbits() const;

    /// The lexicographically least image of the first `size` cops, which are two multisets that do not
    /// mix: those before `split` and those from it on. Each is ascending in the image. n^size < 2^64.
    Image least_image(const ShortTeam& cops, std::size_t split, std::size_t size, const Budget& budget);

private:
    struct Stabiliser;
    struct Candidate {
        ShortTeam cops;
        std::uint32_t trail;  ///< Its last entry in `trails_`.
        std::uint32_t ways;   ///< How many orders of the cops lead to it.
    };
    struct Trail {
        const ShortVertex* factor;
        std::uint32_t before;
    };

    std::unique_ptr<Stabiliser> make_stabiliser(std::vector<ShortVertex> fixed, Automorphisms found,
                                                const Budget& budget);
    Automorphisms small_stabiliser(Stabiliser& parent, ShortVertex vertex, const Budget& budget);
    Stabiliser& child(Stabiliser& parent, ShortVertex vertex, const Budget& budget);
    const ShortVertex* map_to_least(Stabiliser& group, ShortVertex vertex, const Budget& budget);
    ShortVertex place_next(Stabiliser& group, std::size_t place, std::size_t end, std::size_t size,
                           const Budget& budget);
    void merge_candidates(std::size_t place, std::size_t split, std::size_t size);
    void grow_by(std::size_t bytes, const Budget& budget);

    std::size_t order_;
    Board board_;  ///< Kept, like the robber's graph, only if the group is not trivial.
    std::optional<Board> robber_graph_;
    std::vector<Permutation> elements_;
    double search_nanoseconds_ = 0;
    std::size_t bytes_ = 0;
    Charge charge_;
    std::unique_ptr<Stabiliser> root_;
    std::vector<Candidate> candidates_;
    std::vector<Candidate> next_candidates_;
    std::vector<Trail> trails_;
};

}  // namespace pursuit::detail
