// A bit for each position. The words of this folder are defined here, and docs/sweep.md tells the method.
//
//                   teams, in the order of their ranks ->
//                  |<- top 0 ->|<--- top 1 --->|<------- top 2 ------->|
//                  +-----------+---------------+-----------------------+
//   robber  0..31  | w w w w w | w w w w w w w | w w w w w w w w w w w |  plane 0
//                  +-----------+---------------+-----------------------+
//   robber 32..63  | w w w w w | w w w w w w w | w w w  a block  w w w |  plane 1
//                  +-----------+---------------+-----------------------+
//                  |<---- tile 0 ---->|<---- tile 1 ---->|<---- tile 2 ..
//
//   word   32 bits: one team, and 32 vertices of the robber.
//   plane  The words of all teams for the same 32 vertices. Neighbouring teams fill a vector, whatever the
//          size of the graph.
//   top    The vertex of a team's highest cop. The teams that share it have consecutive ranks.
//   block  The words of one plane that share a top. The cops' step works on blocks.
//   tile   256 consecutive teams, in all planes. The robber's step works on tiles.
//   cell   Eight words, which the kernels treat as one. Each is a lane.
//   slab   In the cops' step, a table for the cops who have yet to move. It has a cell for each of their
//          teams, and each lane belongs to another block.
//   slice  In the robber's step, a cell that has one vertex's bit for each team of a tile.
#pragma once

#include "base/pages.hpp"
#include "game/teams.hpp"

#include <bit>
#include <cassert>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace pursuit::detail {

using Word = std::uint32_t;
inline constexpr std::size_t word_bits = 32;

/// What the kernels work on at once: one vector of AVX2, or two of SSE or NEON.
inline constexpr std::size_t cell_lanes = 8;
struct alignas(cell_lanes * sizeof(Word)) Cell {
    Word lanes[cell_lanes];
};

inline constexpr std::size_t tile_teams = word_bits * cell_lanes;

/// The cops' step takes this many words at a time, so it reads and writes up to as many past an end.
inline constexpr std::size_t overrun_words = 4 * cell_lanes;

constexpr std::size_t divide_up(std::size_t count, std::size_t unit) {
    return (count + unit - 1) / unit;
}

constexpr Word bit_of(Vertex robber) {
    return Word{1} << robber % word_bits;
}

/// Calls `visit(robber)` for each bit of a word of `plane`.
template <class Visit> void for_each_robber(std::size_t plane, Word word, Visit visit) {
    for (; word != 0; word &= word - 1)
        visit(plane * word_bits + static_cast<Vertex>(std::countr_zero(word)));
}

class BitTable {
public:
    BitTable() = default;

    BitTable(std::size_t planes, std::size_t tiles)
        : planes_(planes), stride_(tiles * tile_teams + gap_words),
          memory_(static_cast<std::size_t>(bytes(planes, static_cast<double>(tiles * tile_teams)))),
          words_(memory_.as<Word>()) {}

    /// A large table ends on a huge page. Faults in a tail of small ones would take a tenth of a short game.
    static double bytes(std::size_t planes, double teams) {
        const double stride = std::ceil(teams / tile_teams) * tile_teams + gap_words;
        const double used = static_cast<double>(planes * sizeof(Word)) * stride;
        return used < Pages::huge_page ? used : std::ceil(used / Pages::huge_page) * Pages::huge_page;
    }

    /// Lets a table that is smaller than the game stand for the tiles from `tile` on.
    void slide_to(std::size_t tile) { first_team_ = tile * tile_teams; }

    Word* words(std::size_t plane, Rank team) const {
        assert(plane < planes_ && team >= first_team_ && team - first_team_ < stride_);
        return words_ + (plane * stride_ + team - first_team_);
    }
    Word* tile(std::size_t plane, std::size_t tile) const { return words(plane, tile * tile_teams); }
    Word& word(Rank team, Vertex robber) const { return *words(robber / word_bits, team); }
    bool test(Rank team, Vertex robber) const { return (word(team, robber) & bit_of(robber)) != 0; }

    std::size_t planes() const { return planes_; }
    bool row_is_empty(Rank team) const {
        for (std::size_t plane = 0; plane < planes_; ++plane)
            if (*words(plane, team) != 0) return false;
        return true;
    }

private:
    /// The odd number of cache lines between the planes keeps a team's words in different cache sets.
    static constexpr std::size_t gap_words = overrun_words + 16;

    std::size_t planes_ = 0;
    std::size_t stride_ = 0;
    Rank first_team_ = 0;
    Pages memory_;
    Word* words_ = nullptr;
};

}  // namespace pursuit::detail
