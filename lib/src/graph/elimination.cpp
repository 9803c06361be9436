#include "graph/elimination.hpp"

#include "graph/workspace.hpp"

#include <algorithm>
#include <cstdint>
#include <queue>
#include <set>
#include <unordered_set>

namespace pursuit::detail {
namespace {

/// A graph that loses vertices and gains edges. No step reads the list of a vertex that stays, so a hub
/// costs nothing until its own turn.
class FilledGraph {
public:
    FilledGraph(const Board& board, const Budget& budget)
        : board_(board), budget_(budget), memory_(charge_workspace(budget, board, {80, 32}, purpose)),
          degree_(board.order()), gone_(board.order()), gained_(board.order()) {
        for (Vertex vertex = 0; vertex < board.order(); ++vertex)
            degree_[vertex] = board.neighbours(vertex).size();
    }

    std::size_t degree(Vertex vertex) const { return degree_[vertex]; }
    bool has(Vertex vertex) const { return !gone_[vertex]; }

    /// Returns the neighbours that it had.
    std::vector<Vertex> eliminate(Vertex vertex) {
        gone_[vertex] = true;
        std::vector<Vertex> neighbours = std::move(gained_[vertex]);
        for (const Vertex other : neighbours) new_edges_.erase(key(vertex, other));
        neighbours.insert(neighbours.end(), board_.neighbours(vertex).begin(),
                          board_.neighbours(vertex).end());
        budget_.spend(1 + neighbours.size());
        std::erase_if(neighbours, [&](Vertex other) { return gone_[other]; });
        for (auto one = neighbours.begin(); one != neighbours.end(); ++one) {
            budget_.spend(2 * neighbours.size());
            --degree_[*one];
            for (auto other = neighbours.begin(); other != one; ++other) join(*one, *other);
        }
        return neighbours;
    }

private:
    static constexpr std::string_view purpose = "finding a tree decomposition";

    std::uint64_t key(Vertex one, Vertex other) const {
        return std::uint64_t{std::min(one, other)} * board_.order() + std::max(one, other);
    }

    void join(Vertex one, Vertex other) {
        if (board_.adjacent(one, other) || !new_edges_.insert(key(one, other)).second) return;
        gained_[one].push_back(other);
        gained_[other].push_back(one);
        ++degree_[one];
        ++degree_[other];
        if (++edges_gained_ % 1024 == 0)
            recharge_workspace(budget_, memory_of_edges_,
                               static_cast<double>(48 * new_edges_.size() + 32 * edges_gained_), purpose);
    }

    const Board& board_;
    const Budget& budget_;
    Charge memory_;
    Charge memory_of_edges_;
    std::vector<std::size_t> degree_;
    std::vector<bool> gone_;
    std::vector<std::vector<Vertex>> gained_;
    std::unordered_set<std::uint64_t> new_edges_;
    std::size_t edges_gained_ = 0;
};

}  // namespace

std::optional<Elimination> eliminate_least_degrees(const Board& board, std::size_t widest,
                                                   const Budget& budget) {
    FilledGraph graph(board, budget);
    std::priority_queue<Edge, std::vector<Edge>, std::greater<>> by_degree;  // some entries are out of date
    const auto offer = [&](Vertex vertex) {
        budget.spend(2);
        if (graph.degree(vertex) <= widest) by_degree.emplace(graph.degree(vertex), vertex);
    };
    for (Vertex vertex = 0; vertex < board.order(); ++vertex) offer(vertex);

    const std::size_t most_pairs = 2'000'000 + 16 * (board.order() + board.size());
    std::size_t pairs = 0;
    Elimination result;
    // The last few vertices can go in any order: none has more neighbours than there are others.
    while (result.order.size() + result.width + 1 < board.order()) {
        if (by_degree.empty()) return std::nullopt;
        const auto [degree, vertex] = by_degree.top();
        by_degree.pop();
        budget.spend(4);
        if (!graph.has(vertex) || graph.degree(vertex) != degree) continue;
        // Degrees seldom fall again, so a hopeless search shows long before its effort is used up.
        const std::size_t still_to_go = board.order() - result.order.size() - degree;
        if (pairs > most_pairs || degree * degree > 4 * (most_pairs - pairs) / still_to_go)
            return std::nullopt;
        result.order.push_back(vertex);
        result.width = std::max(result.width, degree);
        pairs += degree * degree / 2;
        std::ranges::for_each(graph.eliminate(vertex), offer);
    }
    for (Vertex vertex = 0; vertex < board.order(); ++vertex)
        if (graph.has(vertex)) result.order.push_back(vertex);
    return result;
}

// It is enough to hand a vertex's neighbours to the first of them to be eliminated, which hands them on.
std::size_t width_of_descending_order(const Board& board, const Budget& budget) {
    const Charge memory = charge_workspace(budget, board, {48, 48}, "measuring an order of elimination");
    std::vector<std::set<Vertex>> below(board.order());
    std::size_t width = 0;
    for (Vertex vertex = board.order(); vertex-- > 0;) {
        std::set<Vertex> own = std::move(below[vertex]);
        budget.spend(4 * board.neighbours(vertex).size());
        own.insert(board.neighbours(vertex).begin(),
                   std::ranges::lower_bound(board.neighbours(vertex), vertex));
        width = std::max(width, own.size());
        if (own.empty()) continue;
        std::set<Vertex>& heir = below[own.extract(std::prev(own.end())).value()];
        if (heir.size() < own.size()) heir.swap(own);
        budget.spend(4 * own.size());
        heir.merge(own);
    }
    return width;
}

}  // namespace pursuit::detail
