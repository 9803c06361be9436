// Breadth-first search, for algorithms that search one graph many times and often stop early. A search
// costs only as much as it visits.
#pragma once

#include "graph/workspace.hpp"

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace pursuit::detail {

class BreadthFirst {
public:
    static constexpr std::uint32_t unreached = std::numeric_limits<std::uint32_t>::max();

    /// What to do with an edge. To follow one whose end has been reached changes nothing.
    enum class Step { follow, skip, stop };

    BreadthFirst(const Board& board, const Budget& budget)
        : board_(board), budget_(budget), memory_(charge_workspace(budget, board, {8}, "a search")),
          distance_(board.order(), unreached) {
        reached_.reserve(board.order());
    }

    /// Forgets the last search, and asks `choose(from, to)` of each edge out of each vertex that it reaches.
    template <class Choose> void search(Vertex root, Choose choose) {
        for (const Vertex vertex : reached_) distance_[vertex] = unreached;
        reached_.assign(1, static_cast<std::uint32_t>(root));
        distance_[root] = 0;
        for (std::size_t next = 0; next < reached_.size(); ++next) {
            const Vertex from = reached_[next];
            budget_.spend(1 + board_.neighbours(from).size());
            for (const Vertex to : board_.neighbours(from)) {
                const Step step = choose(from, to);
                if (step == Step::stop) return;
                if (step == Step::skip || distance_[to] != unreached) continue;
                distance_[to] = distance_[from] + 1;
                reached_.push_back(static_cast<std::uint32_t>(to));
            }
        }
    }

    void search(Vertex root) {
        search(root, [](Vertex, Vertex) { return Step::follow; });
    }

    /// In the order of their distances, the root first.
    std::span<const std::uint32_t> reached() const { return reached_; }

    std::uint32_t distance(Vertex vertex) const { return distance_[vertex]; }
    Vertex farthest() const { return reached_.back(); }

private:
    const Board& board_;
    const Budget& budget_;
    Charge memory_;
    std::vector<std::uint32_t> distance_;
    std::vector<std::uint32_t> reached_;
};

}  // namespace pursuit::detail
