// The fewest vertices that meet each of some sets. A dominating set meets every closed neighbourhood, and a
// resolving set meets, for each pair of vertices, the set of those that tell the two apart.
#pragma once

#include "graph/relation.hpp"

#include <pursuit/detail/budget.hpp>

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace pursuit::detail {

/// A set of vertices of a graph so small that trying them plainly beats every preparation.
using TinySet = std::uint16_t;
inline constexpr std::size_t tiny_order = 16;

/// The size of a smallest hitting set. No set may be empty.
std::size_t smallest_hitting_set(std::span<const TinySet> sets, const Budget& budget);

using SmallSet = std::bitset<256>;

/// Whether `size` vertices hit all the sets, of which the smallest should come first. It has no bound and no
/// reduction, so it suits large sets and a small size. It may copy the sets once for each vertex.
bool has_hitting_set(std::span<const SmallSet> sets, std::size_t size, const Budget& budget,
                     SmallSet available = ~SmallSet());

/// Branch and bound. Its reductions alone solve the domination of a forest, in near-linear time.
class HittingSetSearch {
public:
    /// `sets` are of vertices below `order`. None may be empty, and they must outlive the search.
    HittingSetSearch(const Relation& sets, std::size_t order, const Budget& budget);

    /// No hitting set is smaller.
    std::size_t lower_bound() const { return lower_bound_; }

    /// A hitting set of at most `size` vertices, if there is one. After an exception, the search is spent.
    /// If there is an `effort`, its steps are taken from that, and it throws LimitExceeded when none is left.
    std::optional<std::vector<Vertex>> find(std::size_t size, double* effort = nullptr);

private:
    struct Change {
        enum class Kind : char { chosen, withdrawn, hit } kind;
        std::uint32_t subject;  ///< A vertex, or for `hit` a set.
    };

    struct Assessment {
        std::size_t needed = 0;  ///< At least this many more vertices. It is 0 only if every set is hit.
        std::uint32_t branch = 0;
    };

    void choose(std::uint32_t vertex);
    void withdraw(std::uint32_t vertex);
    void undo(std::size_t changes_kept);
    bool reduce();
    bool is_outdone(std::uint32_t vertex) const;
    std::uint32_t most_useful(std::uint32_t set) const;
    Assessment assess() const;

    const Relation& sets_;
    const Budget& budget_;
    Charge memory_;
    Relation sets_of_;
    std::vector<std::uint32_t> choices_;  ///< For a set: how many of its vertices are available.
    std::vector<std::uint32_t> gain_;     ///< For a vertex: how many of its sets are not yet hit.
    std::vector<char> hit_;
    std::vector<char> available_;
    std::vector<char> is_weakened_;
    std::vector<std::uint32_t> weakened_;  ///< Vertices whose gain has fallen since they were looked at.
    std::vector<std::uint32_t> cornered_;  ///< Sets that are down to one choice.
    std::vector<Change> changes_;
    std::vector<Vertex> chosen_;
    std::size_t lower_bound_ = 0;
};

/// The lexicographically least ascending list of `size` vertices, repeats allowed, that hits all the sets.
/// There must be one. `effort` is as for `find`.
std::vector<Vertex> first_hitting_team(Relation sets, std::size_t order, std::size_t size, double& effort,
                                       const Budget& budget);

}  // namespace pursuit::detail
