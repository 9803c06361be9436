// The left-right test of planarity.cpp on the bit rows of a small graph, without allocation.
//
// With no drawing to read off, all that matters of a return is the height at which it ends. So a bundle of
// returns is a set of heights, and one depth-first search does it all: at each vertex it sorts the branches,
// and merges their stacks of conflicts.
#pragma once

#include "graph/bit_graph.hpp"

#include <optional>
#include <span>
#include <utility>

namespace pursuit::detail::bit_invariants {

class HeightSetTest {
public:
    template <class Set>
    explicit HeightSetTest(const small::BitGraph<Set>& graph) : unseen_(graph.vertices()) {
        std::copy_n(graph.closed.begin(), graph.order, closed_.begin());
    }

    /// The graph must have at most three edges a vertex.
    bool passes() {
        while (unseen_ != 0)
            if (!visit(small::lowest(unseen_), 0, 0)) return false;
        return true;
    }

private:
    using Heights = std::uint64_t;
    static constexpr std::size_t most_edges = std::size_t{3} * 64;

    /// Two bundles that must lie on different sides.
    struct Conflict {
        Heights left;
        Heights right;
    };

    /// An edge that leaves a vertex, with the returns from it that end below. Its conflicts are a range.
    struct Branch {
        Heights returns;
        std::size_t begin;
        std::size_t end;

        Heights above_lowest() const { return ~(returns ^ (returns - 1)); }
        std::size_t nesting() const { return 2 * small::lowest(returns) + (small::several(returns) ? 1 : 0); }
    };

    /// Leaves the conflicts of the subtree on the stack. `below` holds the ancestors but for the parent.
    bool visit(Vertex vertex, std::uint64_t below, std::uint64_t parent) {
        const auto self = small::only<std::uint64_t>(vertex);
        height_[vertex] = parent == 0 ? 1 : height_[small::lowest(parent)] << 1;
        unseen_ &= ~self;
        const std::size_t first_branch = branch_count_;
        for (const Vertex ancestor : small::Members{closed_[vertex] & below}) {
            conflicts_[top_++] = {0, height_[ancestor]};
            close_branch(top_ - 1, height_[vertex]);
        }
        while (const std::uint64_t children = closed_[vertex] & unseen_) {
            const std::size_t begin = top_;
            if (!visit(small::lowest(children), below | parent, self)) return false;
            close_branch(begin, height_[vertex]);
        }
        const auto own = std::span(branches_).subspan(first_branch, branch_count_ - first_branch);
        branch_count_ = first_branch;
        return own.size() < 2 || merge(own);
    }

    /// Makes a branch of the conflicts from `begin` on, without the returns that end at the `fork`.
    void close_branch(std::size_t begin, Heights fork) {
        Heights returns = 0;
        const std::size_t end = std::exchange(top_, begin);
        for (std::size_t place = begin; place < end; ++place) {
            const Conflict rest{conflicts_[place].left & ~fork, conflicts_[place].right & ~fork};
            if ((rest.left | rest.right) != 0) conflicts_[top_++] = rest;
            returns |= rest.left | rest.right;
        }
        if (returns != 0) branches_[branch_count_++] = {returns, begin, top_};
    }

    /// The returns of each branch go on one side, and those of earlier branches that end higher on the other.
    bool merge(std::span<Branch> own) {
        const std::size_t base = own.front().begin;
        std::copy(conflicts_.data() + base, conflicts_.data() + top_, unmerged_.data() + base);
        std::ranges::sort(own, {}, &Branch::nesting);
        const Branch& outermost = own.front();
        std::copy(unmerged_.data() + outermost.begin, unmerged_.data() + outermost.end, &conflicts_[base]);
        top_ = base + outermost.end - outermost.begin;
        for (const Branch& branch : own.subspan(1)) {
            Conflict joined{0, 0};
            for (std::size_t place = branch.begin; place < branch.end; ++place) {
                const auto [left, right] = unmerged_[place];
                if (left != 0 && right != 0) return false;
                if (((left | right) & ~outermost.above_lowest()) == 0) joined.right |= left | right;
            }
            for (; top_ > base; --top_) {
                auto [crossing, clear] = conflicts_[top_ - 1];
                if ((clear & branch.above_lowest()) != 0) std::swap(crossing, clear);
                if ((clear & branch.above_lowest()) != 0) return false;
                if ((crossing & branch.above_lowest()) == 0) break;
                joined = {joined.left | crossing, joined.right | clear};
            }
            if ((joined.left | joined.right) != 0) conflicts_[top_++] = joined;
        }
        return true;
    }

    std::uint64_t unseen_;
    std::size_t top_ = 0;
    std::size_t branch_count_ = 0;
    // These are written before they are read. To clear them would take longer than the test.
    std::array<std::uint64_t, 64> closed_;
    std::array<Heights, 64> height_;  ///< By vertex, as a set of one.
    std::array<Conflict, most_edges> conflicts_;
    std::array<Conflict, most_edges> unmerged_;
    std::array<Branch, most_edges> branches_;
};

template <class Set> bool is_planar(const small::BitGraph<Set>& graph) {
    return graph.order <= 4 || (count_edges(graph) <= 3 * graph.order - 6 && HeightSetTest(graph).passes());
}

/// Empty if there is no room for one more vertex, which is joined to all.
inline std::optional<bool> is_outerplanar(small::BitGraph<std::uint64_t> graph) {
    if (graph.order == graph.closed.size()) return {};
    const Vertex apex = graph.order++;
    for (Vertex vertex = 0; vertex < apex; ++vertex) graph.closed[vertex] |= small::only<std::uint64_t>(apex);
    graph.closed[apex] = graph.vertices();
    return is_planar(graph);
}

}  // namespace pursuit::detail::bit_invariants
