// One cop on a forest, in the standard game, by distances.
//
// The cop walks straight at the robber. The robber, to move, can reach exactly the vertices that are
// nearer to him than to the cop, and hides in the one that is farthest from the cop. docs/distances.md
// has the proof, and shows why it fails on other graphs.
#pragma once

#include "game/solved.hpp"

#include <pursuit/detail/budget.hpp>
#include <pursuit/results.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace pursuit::detail {

/// Whether a ForestTable can play this game, and the options allow it.
bool is_one_cop_on_a_forest(const Board& board, const Rules& rules, std::size_t cops, const Budget& budget);

/// O(n) to build and O(log n) a value.
class ForestTable final : public ValueTable {
public:
    ForestTable(const Board& forest, const Budget& budget);

    Plies at(const Team& cops, Vertex robber) const override;

    CaptureTime capture_time() const;

    /// Of a tree: the first vertex from which the cop needs at most `rounds`. There must be one.
    Vertex first_placement_within(std::size_t rounds) const;

private:
    struct Node {
        std::uint32_t root = 0;
        std::uint32_t parent = 0;
        std::uint32_t jump = 0;  ///< An ancestor, placed so that any other is O(log n) jumps and steps away.
        std::uint32_t depth = 0;
        std::uint32_t down = 0;    ///< The longest path that starts downwards.
        std::uint32_t second = 0;  ///< The longest that starts with another child than that one.
        std::uint32_t up = 0;      ///< The longest that starts upwards.

        std::size_t eccentricity() const { return std::max(up, down); }
    };

    Vertex ancestor(Vertex vertex, std::size_t depth) const;
    std::size_t meeting_depth(Vertex one, Vertex other) const;

    std::vector<Node> nodes_;
};

}  // namespace pursuit::detail
