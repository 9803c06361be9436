// The girth. A search from a vertex finds a cycle no longer than any through that vertex, which can then be
// deleted, and with it every vertex that is left on no cycle for want of two neighbours.
#include "graph/breadth_first.hpp"
#include "graph/graph_invariants.hpp"

#include <algorithm>
#include <numeric>

namespace pursuit::detail {
namespace {

class CycleSearch {
public:
    /// Only cycles of fewer than `bound` edges are looked for.
    CycleSearch(const Board& board, std::size_t bound, const Budget& budget)
        : board_(board), budget_(budget), memory_(charge_workspace(budget, board, {24}, "finding the girth")),
          search_(board, budget), degree_(board.order()), deleted_(board.order()), shortest_(bound) {}

    /// Stops at the first cycle of at most `enough` edges.
    void run(std::size_t enough) {
        std::vector<Vertex> roots(board_.order());
        std::iota(roots.begin(), roots.end(), Vertex{0});
        for (const Vertex vertex : roots) degree_[vertex] = board_.neighbours(vertex).size();
        // Hubs go first, so that their long lists are not read again and again.
        std::ranges::partition(
            roots, [&](Vertex vertex) { return degree_[vertex] * board_.order() > 16 * board_.size(); });
        for (const Vertex vertex : roots)
            if (degree_[vertex] < 2) remove(vertex);
        for (const Vertex root : roots) {
            if (deleted_[root]) continue;
            search_from(root);
            if (shortest_ <= enough) return;
            remove(root);
        }
    }

    /// The shortest cycle found, or else the bound.
    std::size_t shortest() const { return shortest_; }

private:
    void search_from(Vertex root) {
        using Step = BreadthFirst::Step;
        search_.search(root, [&](Vertex from, Vertex to) {
            const std::size_t depth = search_.distance(from);
            if (2 * depth + 1 >= shortest_) return Step::stop;
            if (deleted_[to]) return Step::skip;
            if (search_.distance(to) != BreadthFirst::unreached && search_.distance(to) >= depth)
                shortest_ = std::min(shortest_, depth + search_.distance(to) + 1);
            return Step::follow;
        });
    }

    void remove(Vertex first) {
        for (doomed_.assign(1, first); !doomed_.empty();) {
            const Vertex vertex = doomed_.back();
            doomed_.pop_back();
            if (deleted_[vertex]) continue;
            deleted_[vertex] = true;
            budget_.spend(1 + board_.neighbours(vertex).size());
            for (const Vertex neighbour : board_.neighbours(vertex))
                if (--degree_[neighbour] == 1) doomed_.push_back(neighbour);
        }
    }

    const Board& board_;
    const Budget& budget_;
    Charge memory_;
    BreadthFirst search_;
    std::vector<std::size_t> degree_;
    std::vector<bool> deleted_;
    std::vector<Vertex> doomed_;
    std::size_t shortest_;
};

}  // namespace

Finding girth(const Board& board, const Budget& budget) {
    CycleSearch search(board, board.order() + 1, budget);
    auto limit = attempt([&] { search.run(3); });
    const Number shortest = search.shortest() > board.order() ? Number::never() : search.shortest();
    return {{limit ? 3 : shortest, shortest}, limit};
}

bool has_girth_at_least(const Board& board, std::size_t length, const Budget& budget) {
    if (length <= 3) return true;
    CycleSearch search(board, length, budget);
    search.run(length - 1);
    return search.shortest() == length;
}

}  // namespace pursuit::detail
