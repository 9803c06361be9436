// For each vertex, a list of vertices: where a piece may step, or what a cop threatens. Unlike a Board,
// a relation can hold a vertex in its own list.
#pragma once

#include <pursuit/board.hpp>
#include <pursuit/detail/budget.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace pursuit::detail {

class Relation {
public:
    using List = std::span<const std::uint32_t>;

    /// The number of lists.
    std::size_t order() const { return starts_.size() - 1; }

    /// Their total length.
    std::size_t size() const { return targets_.size(); }

    double mean_degree() const { return static_cast<double>(size()) / static_cast<double>(order()); }

    double bytes() const {
        return static_cast<double>(size() * sizeof(std::uint32_t) + order() * sizeof(std::size_t));
    }

    /// In ascending order.
    List operator[](Vertex from) const {
        return {targets_.data() + starts_[from], starts_[from + 1] - starts_[from]};
    }

    bool contains(Vertex from, Vertex to) const { return std::ranges::binary_search((*this)[from], to); }

    /// Adds the next list, from targets in any order and with any repeats.
    void append(std::span<const Vertex> targets);

    /// The relation with every pair turned round. Its targets must lie below `bound`.
    Relation reversed(std::size_t bound, const Budget& budget = Budget::unlimited()) const;
    Relation reversed(const Budget& budget = Budget::unlimited()) const { return reversed(order(), budget); }

private:
    std::vector<std::size_t> starts_{0};
    std::vector<std::uint32_t> targets_;
};

/// Where a piece can end after at most `edges` edges. One that must move stays only if it is stuck.
/// The lists must fit the budget; a caller who keeps them charges their `bytes`.
Relation within(const Board& board, std::size_t edges, bool must_move = false,
                const Budget& budget = Budget::unlimited());

inline constexpr std::uint32_t unreachable = std::numeric_limits<std::uint32_t>::max();

/// The fewest steps of `steps` from any of `sources` to each vertex, or `unreachable`.
std::vector<std::uint32_t> distances(const Relation& steps, std::span<const Vertex> sources);

/// The inverse of a permutation.
std::vector<Vertex> inverse(std::span<const Vertex> permutation);

}  // namespace pursuit::detail
