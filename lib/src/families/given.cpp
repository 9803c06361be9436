// Graphs that no formula makes: the graph at hand, and one that is written out in graph6. Only the first can
// be directed, so the operation that drops directions is here too.
#include "families/generators.hpp"
#include "graph/graph_invariants.hpp"

#include <algorithm>

namespace pursuit::detail::families {

Plan given(const Board& board, std::span<const Point> picture) {
    const auto build = [&board, picture](const Budget& budget) {
        budget.spend(board.order() + board.size());
        return Figure{board, {picture.begin(), picture.end()}};
    };
    return {real(board.order()), real(board.size()), build, board.directed()};
}

Plan undirected(const Plan& operand) {
    const auto build = [=](const Budget& budget) {
        Figure figure = operand.build(budget);
        if (figure.board.directed()) figure.board = without_directions(figure.board, budget);
        return figure;
    };
    return {operand.order, operand.directed ? operand.size / 2 : operand.size, build};
}

// Each byte is six bits, with 63 added. The order takes one byte, or three after a '~'. Then comes the upper
// triangle, column by column. A word with the third form of the order would have over 5 GB.
std::optional<Board> from_graph6(std::string_view word) {
    if (word.empty() || !std::ranges::all_of(word, [](char byte) { return byte >= '?' && byte <= '~'; }))
        return {};
    const auto bits = [&](std::size_t place) { return static_cast<std::size_t>(word[place] - '?'); };
    const std::size_t head = word.front() == '~' ? 4 : 1;
    if (word.size() < head) return {};
    const std::size_t order = head == 1 ? bits(0) : bits(1) << 12 | bits(2) << 6 | bits(3);
    const std::size_t places = order * (order - 1) / 2;
    if (word.size() != head + (places + 5) / 6) return {};
    const auto is_set = [&](std::size_t place) {
        return (bits(head + place / 6) >> (5 - place % 6) & 1) != 0;
    };

    std::vector<Edge> edges;
    std::size_t place = 0;
    for (Vertex high = 1; high < order; ++high)
        for (Vertex low = 0; low < high; ++low)
            if (is_set(place++)) edges.emplace_back(low, high);
    for (; place % 6 != 0; ++place)
        if (is_set(place)) return {};
    return Board(order, edges);
}

}  // namespace pursuit::detail::families
