// Seeded graphs for the tests of the search, and the evaluator without any of its fast paths.
#pragma once

#include "search/moves.hpp"

#include <pursuit/invariants.hpp>

namespace pursuit::testing {

inline Number generic_value(const Board& board, std::string_view expression) {
    return evaluate(board, expression, {.engine = Engine::generic, .threads = 1});
}

/// Connected, and of any density. Half have a symmetry.
inline Board random_connected(std::size_t order, detail::searching::Dice& dice) {
    using detail::searching::Group;
    detail::searching::Adjacency graph(order);
    draw_graph(graph, dice.one_in(2) ? Group(order) : Group(order, dice), dice);
    return graph.board();
}

}  // namespace pursuit::testing
