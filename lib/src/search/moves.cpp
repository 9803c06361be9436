#include "search/moves.hpp"

#include <algorithm>
#include <cmath>

namespace pursuit::detail::searching {
namespace {

class Change {
public:
    static constexpr std::size_t kinds = 8;

    Change(Adjacency& graph, const Group& symmetry, Dice& dice)
        : graph_(graph), symmetry_(symmetry), dice_(dice) {}

    /// Returns false, with the graph as it was, if the vertices that it drew do not suit.
    bool attempt(std::size_t kind) {
        const Vertex from = any();
        const Vertex to = beside(from);
        switch (kind) {
        case 0: return add(from, dice_.one_in(3) ? beside(to) : any());
        case 1: return remove(from, to);
        case 2: return add(from, any()) && remove(from, to);
        case 3: return add(from, beside(to)) && remove(from, to);
        case 4: {
            const Vertex elsewhere = any();
            return add(elsewhere, any()) && remove(from, to);
        }
        case 5:
        case 6: return swap_ends(from, to);
        default: return move_vertex(from, to);
        }
    }

private:
    Vertex any() { return dice_.below(graph_.order()); }
    Vertex beside(Vertex vertex) { return graph_.neighbour(vertex, dice_.below(graph_.degree(vertex))); }

    bool add(Vertex one, Vertex other) { return symmetry_.set(graph_, one, other, true) > 0; }
    bool remove(Vertex one, Vertex other) { return symmetry_.set(graph_, one, other, false) > 0; }

    bool swap_ends(Vertex from, Vertex to) {
        const Vertex other_from = any();
        const Vertex other_to = beside(other_from);
        if (graph_.joins(from, other_to) || graph_.joins(other_from, to)) return false;
        remove(from, to);
        remove(other_from, other_to);
        add(from, other_to);
        add(other_from, to);
        return true;
    }

    /// Contracts an edge, and uses the vertex that this frees to subdivide another, or as a corner. Long
    /// paths and cycles change their lengths so, which single edges could do only by way of much worse
    /// graphs.
    bool move_vertex(Vertex moved, Vertex heir) {
        const Vertex host = any();
        const Vertex next = beside(host);
        if (host == moved || next == moved) return false;
        if (graph_.degree(moved) > graph_.degree(heir)) return false;
        for (Vertex other = 0; other < graph_.order(); ++other)
            if (remove(moved, other)) add(heir, other);
        if (dice_.one_in(2)) {
            remove(host, next);
            add(moved, next);
        } else {
            for (Vertex other = 0; other < graph_.order(); ++other)
                if (graph_.joins(host, other) && dice_.one_in(2)) add(moved, other);
        }
        add(moved, host);
        return true;
    }

    Adjacency& graph_;
    const Group& symmetry_;
    Dice& dice_;
};

}  // namespace

void connect(Adjacency& graph, const Group& symmetry, Dice& dice) {
    // A tree round one hub meets many conditions that a random tree does not.
    const bool one_hub = dice.one_in(8);
    for (Vertex root = dice.below(graph.order());; root = one_hub ? root : dice.below(graph.order())) {
        const Vertex apart = graph.unreached(root, dice.below(graph.order()));
        if (apart == graph.order()) return;
        symmetry.set(graph, root, apart, true);
    }
}

void draw_graph(Adjacency& graph, const Group& symmetry, Dice& dice) {
    graph.clear();
    connect(graph, symmetry, dice);
    const auto order = static_cast<double>(graph.order());
    const double most_a_vertex = dice.one_in(4) ? 2 * order : std::sqrt(order);
    const auto pairs = static_cast<std::size_t>(dice.one_in(4) ? 0 : order * dice.scale(0.2, most_a_vertex));
    for (std::size_t drawn = 0; drawn < pairs;) {
        const Vertex one = dice.below(graph.order());
        const Vertex other = dice.below(graph.order());
        drawn += std::max<std::size_t>(1, symmetry.set(graph, one, other, true));
    }
}

void change_graph(Adjacency& graph, const Group& symmetry, Dice& dice) {
    if (graph.order() < 2) return;
    constexpr int most_attempts = 8;
    Change change(graph, symmetry, dice);
    const std::size_t kind = dice.below(Change::kinds);
    for (int attempts = 0; attempts < most_attempts && !change.attempt(kind);) ++attempts;
}

}  // namespace pursuit::detail::searching
