// The distance between each two vertices, by a breadth-first search from each.
#pragma once

#include "graph/automorphisms.hpp"

#include <pursuit/board.hpp>
#include <pursuit/detail/budget.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace pursuit::detail::arena {

class DistanceTable {
public:
    DistanceTable(const Board& board, const Budget& budget)
        : order_(board.order()),
          charge_(budget.charge(static_cast<double>(order_ * order_ * sizeof(ShortVertex)), "the distances")),
          table_(order_ * order_, static_cast<ShortVertex>(order_)) {
        std::vector<Vertex> reached;
        for (Vertex source = 0; source < order_; ++source) {
            budget.spend(order_ + board.size() / 4);
            ShortVertex* const row = &table_[source * order_];
            row[source] = 0;
            reached.assign(1, source);
            for (std::size_t next = 0; next < reached.size() && reached.size() < order_; ++next)
                for (const Vertex neighbour : board.neighbours(reached[next])) {
                    if (row[neighbour] != order_) continue;
                    row[neighbour] = static_cast<ShortVertex>(row[reached[next]] + 1);
                    reached.push_back(neighbour);
                }
        }
    }

    /// The distance to each vertex. To another component it is the order of the board.
    std::span<const ShortVertex> from(Vertex source) const { return {&table_[source * order_], order_}; }

private:
    std::size_t order_;
    Charge charge_;
    std::vector<ShortVertex> table_;
};

}  // namespace pursuit::detail::arena
