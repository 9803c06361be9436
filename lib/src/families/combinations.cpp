// Operations that put graphs together whole.
#include "families/generators.hpp"

namespace pursuit::detail::families {
namespace {

void copy_edges(const Board& board, Vertex first, Sketch& sketch) {
    for (Vertex from = 0; from < board.order(); ++from)
        for (const Vertex to : board.neighbours(from))
            if (from < to) sketch.join(first + from, first + to);
}

/// Joins each of `count` vertices from `first` to each of `other_count` from `other_first`.
void join_all(Vertex first, std::size_t count, Vertex other_first, std::size_t other_count, Sketch& sketch) {
    for (Vertex one = first; one < first + count; ++one)
        for (Vertex other = other_first; other < other_first + other_count; ++other) sketch.join(one, other);
}

Plan side_by_side(const Plan& first, const Plan& second, bool joined) {
    const auto build = [=](const Budget& budget) {
        const Board left = first.build(budget).board;
        const Board right = second.build(budget).board;
        Sketch sketch(left.order() + right.order(), budget);
        copy_edges(left, 0, sketch);
        copy_edges(right, left.order(), sketch);
        if (joined) join_all(0, left.order(), left.order(), right.order(), sketch);
        return sketch.finish();
    };
    return {first.order + second.order, first.size + second.size + (joined ? first.order * second.order : 0),
            build};
}

}  // namespace

Plan disjoint_union(const Plan& first, const Plan& second) {
    return side_by_side(first, second, false);
}

Plan join(const Plan& first, const Plan& second) {
    return side_by_side(first, second, true);
}

Plan lexicographic(const Plan& first, const Plan& second) {
    const auto build = [=](const Budget& budget) {
        const Board outer = first.build(budget).board;
        const Board inner = second.build(budget).board;
        const std::size_t width = inner.order();
        Sketch sketch(outer.order() * width, budget);
        for (Vertex copy = 0; copy < outer.order(); ++copy) {
            budget.spend(width);
            copy_edges(inner, copy * width, sketch);
            for (const Vertex other : outer.neighbours(copy))
                if (copy < other) join_all(copy * width, width, other * width, width, sketch);
        }
        return sketch.finish();
    };
    return {first.order * second.order, first.order * second.size + first.size * second.order * second.order,
            build};
}

Plan pendant(const Plan& operand) {
    const auto build = [=](const Budget& budget) {
        const Board board = operand.build(budget).board;
        Sketch sketch(2 * board.order(), budget);
        copy_edges(board, 0, sketch);
        for (Vertex vertex = 0; vertex < board.order(); ++vertex) sketch.join(vertex, board.order() + vertex);
        return sketch.finish();
    };
    return {2 * operand.order, operand.size + operand.order, build};
}

}  // namespace pursuit::detail::families
