// A graph folded by a small group of automorphisms, such as the eight of a square.
//
// The position (T, g(r)) is as good as (g^-1(T), r). So a table needs the robber on one vertex of each
// orbit only, his homes, and a team's whole row can be collected from the rows of its images.
#pragma once

#include "engine/sweep/layout.hpp"
#include "graph/automorphisms.hpp"

#include <pursuit/detail/budget.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace pursuit::detail {

/// How many ranks `Folding::images` holds. That is far more than the teams if the group fixes most of them.
double count_images(const std::vector<Permutation>& group, std::size_t cops);

struct Folding {
    /// `elements` are the whole group, on the caller's vertices. The layout must have fewer than 2^32 teams.
    Folding(const Layout& layout, std::span<const Permutation> elements, const Budget& budget,
            std::size_t threads);

    std::vector<Permutation> group;  ///< On the layout's vertices.
    std::vector<Permutation> inverses;
    std::vector<Vertex> homes;  ///< In the order of the bits of a row.
    std::size_t planes;

    /// Those homes in a plane whose orbits have one size.
    struct Weight {
        Word homes;
        std::uint32_t size;
    };
    std::vector<std::vector<Weight>> weights;  ///< By plane.

    /// For each orbit of teams, the ranks of g^-1(T) for each g of the group, where T is its first team.
    /// They are sorted into lists by the highest cop of T.
    std::vector<std::vector<std::uint32_t>> images;

    std::span<const Vertex> homes_in(std::size_t plane) const {
        const auto rest = std::span(homes).subspan(plane * word_bits);
        return rest.first(std::min(rest.size(), word_bits));
    }

    /// The positions that a word stands for.
    std::uint64_t count(std::size_t plane, Word word) const {
        std::uint64_t positions = 0;
        for (const Weight& weight : weights[plane])
            positions += weight.size * static_cast<std::uint64_t>(std::popcount(word & weight.homes));
        return positions;
    }
};

}  // namespace pursuit::detail
