// A generator returns a plan: how large the graph will be, and how to build it. Plans compose, so the
// product of two huge graphs is refused before either is built. Sizes are doubles, which cannot overflow.
#pragma once

#include <pursuit/detail/budget.hpp>
#include <pursuit/named_board.hpp>

#include <algorithm>
#include <functional>
#include <vector>

namespace pursuit::detail::families {

using Picture = std::vector<Point>;  // a point for each vertex, or none

struct Figure {
    Board board{};
    Picture picture{};
};

struct Plan {
    // Exact, except that a random graph gives what is expected, a power or a line graph a lower bound, and a
    // graph that has lost a vertex an upper one.
    double order = 0;
    double size = 0;
    std::function<Figure(const Budget&)> build{};
    bool directed = false;  ///< Whether it is made from a digraph, whose arcs it keeps.
};

inline double real(std::size_t count) {
    return static_cast<double>(count);
}

inline double pairs(double count) {
    return count * (count - 1) / 2;
}

/// For the list of edges, the board that is made from it, and the work of drawing it.
inline double bytes_to_build(double order, double size) {
    return 80 * order + 32 * size;
}

/// Throws LimitExceeded if a graph of this order and size is past the fixed limits, or could not be built
/// within the budget's memory.
void check_limits(double order, double size, const Budget& budget);

/// A sort that can be stopped.
template <class Item, class Key = std::identity>
void sort_within(const Budget& budget, std::vector<Item>& items, Key key = {}) {
    std::ranges::sort(items, [&](const Item& one, const Item& other) {
        budget.spend();
        return key(one) < key(other);
    });
}

/// The edges of a graph being built. Loops and repeats are harmless.
class Sketch {
public:
    Sketch(std::size_t order, const Budget& budget);

    void join(Vertex one, Vertex other);
    Figure finish(Picture picture = {}) const { return {Board(order_, edges_, budget_), std::move(picture)}; }

private:
    std::size_t order_;
    const Budget& budget_;
    std::vector<Edge> edges_;
};

/// The same graph, drawn by `draw`.
Plan redrawn(Plan plan, std::function<Picture()> draw);

}  // namespace pursuit::detail::families
