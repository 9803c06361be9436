// Takes a set of vertices, with some pieces, to one fixed member of its orbit under the board's
// automorphisms.
//
// Twins can be exchanged freely, so first each class of them is sorted by what stands on it. What is left of
// the group keeps each vertex's rank among its twins, and with that the order.
//
// That group is kept as a chain of stabilisers, and is never listed. Each vertex gets a signature from its
// distances to the pieces and to the set. Down the chain, the vertex with the least signature is carried to
// the base point, and ties are followed side by side. The result is always a true image. Where there are too
// many ties, or the chain is cut short, one orbit may have several normal forms, which costs only time.
#pragma once

#include "arena/vertex_set.hpp"
#include "graph/automorphisms.hpp"

#include <pursuit/detail/arena_numbering.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace pursuit::detail::arena {

/// For each vertex, the least that has the same neighbours as it, apart from the two themselves.
std::vector<ShortVertex> least_twins(const Board& board, const Budget& budget);

/// Not for two threads at once.
class NormalForms {
public:
    /// Knows only the identity if `symmetry` is off, or the board is too small to repay it, or too large.
    NormalForms(const Board& board, const Budget& budget);

    bool trivial() const { return levels_.empty() && classes_.empty(); }

    /// As `least_twins`, or empty if it knows of none.
    std::span<const ShortVertex> twins() const { return twins_; }

    /// The automorphism that gives the normal form. It is good until the next call.
    const Permutation& map(std::span<const Word> set, std::span<const ShortVertex> cops = {},
                           std::optional<Vertex> robber = {});

    template <class Set> Set of(const Set& set) { return trivial() ? set : set.image(map(set.words())); }

    /// Calls `visit` with the set's other images that keep twins in their order, or with about `most` of
    /// them.
    template <class Set, class Visit>
    void for_each_image(const Set& set, std::size_t most, const Visit& visit) {
        if (levels_.empty()) return;
        Numbering<Set> orbit;
        orbit.add(set, set.bytes(), budget_);
        for (Id next = 0; next < orbit.size() && orbit.size() < most; ++next)
            for (const Permutation& generator : generators_) {
                budget_.spend(4);
                const auto [id, is_new] = orbit.add(orbit[next].image(generator), set.bytes(), budget_);
                if (is_new) visit(orbit[id]);
            }
    }

private:
    /// The orbit of a base point under the stabiliser of those before it.
    struct Level {
        std::vector<ShortVertex> orbit;
        std::vector<Permutation> from_base;  ///< For each of `orbit`, a member of the group that goes there.
    };

    std::vector<ShortVertex> find_twins(const Board& board);
    void sort_twins(std::span<const Word> set, std::span<const ShortVertex> cops,
                    std::optional<Vertex> robber);
    Level largest_orbit(const std::vector<Permutation>& generators) const;
    void sign(std::span<const Word> set, std::span<const ShortVertex> cops, std::optional<Vertex> robber);
    void descend(const Level& level);

    std::size_t order_;
    const Budget& budget_;
    std::vector<ShortVertex> twins_;
    std::vector<std::vector<ShortVertex>> classes_;  ///< Of two twins or more, each ascending.
    std::vector<Permutation> generators_;
    std::vector<Level> levels_;
    GrowingCharge charge_;
    std::vector<std::uint32_t> weights_;  ///< For each two vertices, a hash of their distance.
    std::vector<std::uint64_t> salts_;    ///< For each vertex, a factor in the hash of an image.

    std::vector<std::pair<std::size_t, ShortVertex>> loads_;
    std::vector<std::uint32_t> sums_;
    std::vector<std::uint64_t> signatures_;
    std::vector<ShortVertex> candidates_;  ///< A row for each: which vertex is taken to each place.
    std::vector<ShortVertex> next_candidates_;
    std::vector<std::uint64_t> hashes_;  ///< Of the candidates' images.
    Permutation map_;
};

}  // namespace pursuit::detail::arena
