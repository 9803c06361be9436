// The left-right planarity test of de Fraysseix and Rosenstiehl, as Brandes formulates it.
//
// A depth-first search directs the tree's edges away from the root, and the others, the returns, towards it.
// The graph is planar exactly if each return can be put to the left or the right of the tree so that returns
// that would cross are on different sides. A second search collects those constraints on a stack, and a third
// reads off the drawing.
//
// Boost.Graph's test is not used: it overflows the call stack at a vertex of high degree, its time on grids
// is not linear, and it cannot be stopped.
#include "graph/planarity.hpp"

#include "graph/graph_invariants.hpp"
#include "graph/workspace.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <utility>

namespace pursuit::detail {
namespace {

class LeftRightTest {
public:
    /// The graph must have at most 3n edges.
    LeftRightTest(const Board& board, const Budget& budget)
        : board_(board), budget_(budget),
          memory_(charge_workspace(budget, board, {24, 64}, "testing planarity")), nodes_(board.order()) {
        arcs_.reserve(board.size());
        for (Id root = 0; root < board.order(); ++root)
            if (nodes_[root].height == none) direct_edges_from(root);
    }

    bool assign_sides() {
        sort_arcs([](const Arc& arc) { return arc.nesting; });
        const auto enter = [&](Id id) {
            arcs_[id].stack_bottom = static_cast<Id>(conflicts_.size());
            if (in_tree(id)) return;
            arcs_[id].lowest_return = id;
            conflicts_.push_back({.right = {id, id}});
        };
        return walk(enter, [&](Id id) {
            if (in_tree(id)) close_subtree(id);
            const Node& fork = nodes_[arcs_[id].from];
            if (arcs_[id].low >= fork.height) return true;
            if (sorted_[fork.first] != id) return add_constraints(id, fork.parent);
            arcs_[fork.parent].lowest_return = arcs_[id].lowest_return;
            return true;
        });
    }

    /// After `assign_sides` has succeeded.
    std::vector<std::vector<Vertex>> rotations() {
        const Charge memory = charge_workspace(budget_, board_, {56, 16}, "a planar drawing");
        make_sides_absolute();
        sort_arcs([](const Arc& arc) { return arc.left ? -arc.nesting : arc.nesting; });
        std::vector<std::vector<Vertex>> around(board_.order());
        // The returns to a vertex from the subtree being walked: a list for each side, linked by `reference`.
        std::vector<std::array<Id, 2>> returns(board_.order(), {none, none});
        const auto add_returns = [&](Id vertex, bool left) {
            for (Id& id = returns[vertex][left ? 0 : 1]; id != none; id = arcs_[id].reference)
                around[vertex].push_back(arcs_[id].from);
        };
        const auto enter = [&](Id id) {
            Arc& arc = arcs_[id];
            if (in_tree(id)) around[arc.to].push_back(arc.from);
            else arc.reference = std::exchange(returns[arc.to][arc.left ? 0 : 1], id);
        };
        walk(enter, [&](Id id) {
            add_returns(arcs_[id].from, true);
            around[arcs_[id].from].push_back(arcs_[id].to);
            add_returns(arcs_[id].from, false);
            return true;
        });
        return around;
    }

private:
    using Id = std::uint32_t;
    static constexpr Id none = std::numeric_limits<Id>::max();

    struct Node {
        Id height = none;
        Id parent = none;  ///< The tree's arc into it.
        Id first = 0;      ///< Its arcs are `sorted_[first]` and those after it.
        Id arcs = 0;
        Id walked = 0;
    };

    struct Arc {
        Id from;
        Id to;
        Id low;                    ///< The least height that it returns to, itself or from its subtree.
        Id second_low;             ///< The next such height. Neither is above that of `from`.
        std::int32_t nesting = 0;  ///< Of two arcs that leave a vertex on one side, the greater lies inside.
        Id lowest_return = none;
        Id stack_bottom = 0;
        Id reference = none;  ///< If there is one, `left` means: on the other side from that arc.
        bool left = false;
    };

    /// Returns that must lie on one side, linked by `reference` from the highest to the lowest.
    struct Bundle {
        Id lowest = none;
        Id highest = none;

        bool empty() const { return highest == none; }
    };

    /// Two bundles that must lie on different sides.
    struct Conflict {
        Bundle left{};
        Bundle right{};
    };

    bool in_tree(Id id) const { return nodes_[arcs_[id].to].parent == id; }

    void direct_edges_from(Id root) {
        nodes_[root].height = 0;
        for (Id vertex = root;;) {
            budget_.spend();
            Node& node = nodes_[vertex];
            const auto neighbours = board_.neighbours(vertex);
            if (node.walked == neighbours.size()) {
                if (vertex == root) return;
                pass_lows_down(arcs_[node.parent]);
                vertex = arcs_[node.parent].from;
                continue;
            }
            const auto to = static_cast<Id>(neighbours[node.walked++]);
            if (nodes_[to].height == none) {
                nodes_[to] = {.height = node.height + 1, .parent = static_cast<Id>(arcs_.size())};
                arcs_.push_back({vertex, to, node.height, node.height});
                vertex = to;
            } else if (nodes_[to].height + 1 < node.height) {
                pass_lows_down(arcs_.emplace_back(Arc{vertex, to, nodes_[to].height, node.height}));
            }
        }
    }

    void pass_lows_down(Arc& arc) {
        Node& fork = nodes_[arc.from];
        ++fork.arcs;
        arc.nesting = static_cast<std::int32_t>(2 * arc.low + (arc.second_low < fork.height ? 1 : 0));
        if (fork.parent == none) return;
        Arc& stem = arcs_[fork.parent];
        stem.second_low = std::min(
            {stem.second_low, arc.second_low, arc.low == stem.low ? none : std::max(arc.low, stem.low)});
        stem.low = std::min(stem.low, arc.low);
    }

    template <class Key> void sort_arcs(Key key) {
        Id end = 0;
        for (Node& node : nodes_) node.first = end += node.arcs;
        sorted_.resize(arcs_.size());
        for (Id id = 0; id < arcs_.size(); ++id) sorted_[--nodes_[arcs_[id].from].first] = id;
        for (Node& node : nodes_) {
            budget_.spend(1 + node.arcs);
            node.walked = 0;
            std::ranges::sort(std::span(sorted_).subspan(node.first, node.arcs), {},
                              [&](Id id) { return key(arcs_[id]); });
        }
    }

    /// Walks the trees in sorted order, and gives up as soon as `leave` returns false.
    template <class Enter, class Leave> bool walk(Enter enter, Leave leave) {
        for (Id root = 0; root < nodes_.size(); ++root) {
            if (nodes_[root].parent != none) continue;
            for (Id vertex = root; vertex != root || nodes_[root].walked < nodes_[root].arcs;) {
                budget_.spend();
                Node& node = nodes_[vertex];
                const bool onward = node.walked < node.arcs;
                const Id id = onward ? sorted_[node.first + node.walked++] : node.parent;
                if (onward) enter(id);
                const bool descend = onward && in_tree(id);
                if (!descend && !leave(id)) return false;
                vertex = descend ? arcs_[id].to : arcs_[id].from;
            }
        }
        return true;
    }

    void append(Bundle& bundle, Bundle lower) {
        if (lower.empty()) return;
        (bundle.empty() ? bundle.highest : arcs_[bundle.lowest].reference) = lower.highest;
        bundle.lowest = lower.lowest;
    }

    /// The returns of `branch` go on one side, and those of earlier branches that end higher on the other.
    bool add_constraints(Id branch, Id stem) {
        Conflict joined;
        for (; conflicts_.size() > arcs_[branch].stack_bottom; conflicts_.pop_back()) {
            auto [other, own] = conflicts_.back();
            if (own.empty()) std::swap(other, own);
            if (!other.empty()) return false;
            if (arcs_[own.lowest].low > arcs_[stem].low) append(joined.right, own);
            else arcs_[own.lowest].reference = arcs_[stem].lowest_return;
        }
        const auto crosses = [&](Bundle bundle) {
            return !bundle.empty() && arcs_[bundle.highest].low > arcs_[branch].low;
        };
        for (; !conflicts_.empty(); conflicts_.pop_back()) {
            auto [crossing, clear] = conflicts_.back();
            if (crosses(clear)) std::swap(crossing, clear);
            if (crosses(clear)) return false;
            if (!crosses(crossing)) break;
            append(joined.right, clear);
            append(joined.left, crossing);
        }
        if (!joined.left.empty() || !joined.right.empty()) conflicts_.push_back(joined);
        return true;
    }

    /// Drops the returns that end where the tree's arc begins. The arc takes the side of its highest return.
    void close_subtree(Id id) {
        const Id fork = arcs_[id].from;
        const auto trim = [&](Bundle& bundle, const Bundle& opposite) {
            while (!bundle.empty() && arcs_[bundle.highest].to == fork)
                bundle.highest = arcs_[bundle.highest].reference;
            if (!bundle.empty() || bundle.lowest == none) return;
            arcs_[bundle.lowest].reference = opposite.lowest;
            arcs_[std::exchange(bundle.lowest, none)].left = true;
        };
        const auto ends_here = [&](Bundle bundle) {
            return bundle.empty() || arcs_[bundle.lowest].to == fork;
        };
        for (; !conflicts_.empty(); conflicts_.pop_back()) {
            auto& [left, right] = conflicts_.back();
            if (!ends_here(left) || !ends_here(right)) {
                trim(left, right);
                trim(right, left);
                break;
            }
            if (!left.empty()) arcs_[left.lowest].left = true;
        }
        if (arcs_[id].low >= nodes_[fork].height) return;
        const auto [left, right] = conflicts_.back();
        const bool left_is_higher =
            !left.empty() && (right.empty() || arcs_[left.highest].low > arcs_[right.highest].low);
        arcs_[id].reference = left_is_higher ? left.highest : right.highest;
    }

    void make_sides_absolute() {
        std::vector<Id> chain;
        for (Id start = 0; start < arcs_.size(); ++start) {
            for (Id id = start; arcs_[id].reference != none; id = arcs_[id].reference) chain.push_back(id);
            budget_.spend(1 + chain.size());
            for (; !chain.empty(); chain.pop_back()) {
                Arc& arc = arcs_[chain.back()];
                arc.left = arc.left != arcs_[std::exchange(arc.reference, none)].left;
            }
        }
    }

    const Board& board_;
    const Budget& budget_;
    Charge memory_;
    std::vector<Node> nodes_;
    std::vector<Arc> arcs_;
    std::vector<Id> sorted_;
    std::vector<Conflict> conflicts_;
};

/// By Euler's formula.
bool too_dense_to_be_planar(const Board& board) {
    return board.order() >= 3 && board.size() > 3 * board.order() - 6;
}

/// A graph is outerplanar exactly if it stays planar with one more vertex, joined to all. This gives that
/// graph to `test`, unless it is too dense.
template <class Result>
Result with_apex(const Board& board, const Budget& budget, Result (*test)(const Board&, const Budget&)) {
    if (board.order() >= 2 && board.size() > 2 * board.order() - 3) return {};
    const Charge memory = charge_workspace(budget, board, {48, 32}, "testing outerplanarity");
    std::vector<Edge> edges = board.edges();
    edges.reserve(board.size() + board.order());
    for (Vertex vertex = 0; vertex < board.order(); ++vertex) edges.emplace_back(vertex, board.order());
    return test(Board(board.order() + 1, edges, budget), budget);
}

}  // namespace

bool is_planar(const Board& board, const Budget& budget) {
    return !too_dense_to_be_planar(board) && LeftRightTest(board, budget).assign_sides();
}

bool is_outerplanar(const Board& board, const Budget& budget) {
    return with_apex(board, budget, is_planar);
}

std::optional<std::vector<std::vector<Vertex>>> planar_rotations(const Board& board, const Budget& budget) {
    if (too_dense_to_be_planar(board)) return std::nullopt;
    LeftRightTest test(board, budget);
    if (!test.assign_sides()) return std::nullopt;
    return test.rotations();
}

std::optional<std::vector<Vertex>> outerplanar_circle(const Board& board, const Budget& budget) {
    auto rotations = with_apex(board, budget, planar_rotations);
    if (!rotations) return std::nullopt;
    return std::move(rotations->back());
}

}  // namespace pursuit::detail
