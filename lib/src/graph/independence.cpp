// The independence number. A vertex with at most one neighbour is in some largest set, so it is taken, and
// what remains is solved by components. A bipartite one has as many as a largest matching leaves (König).
// In any other, a branch and bound covers the candidates with cliques, each of which can give one vertex.
#include "graph/breadth_first.hpp"
#include "graph/graph_invariants.hpp"

#include <boost/dynamic_bitset.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <queue>
#include <utility>

namespace pursuit::detail {
namespace {

constexpr std::size_t few_vertices = 16;

std::size_t independent_among(unsigned candidates, const std::array<unsigned, few_vertices>& neighbours) {
    if (candidates == 0) return 0;
    const unsigned others = candidates & (candidates - 1);
    const unsigned rivals = others & neighbours[static_cast<std::size_t>(std::countr_zero(candidates))];
    const std::size_t with = 1 + independent_among(others & ~rivals, neighbours);
    return (rivals & (rivals - 1)) == 0 ? with : std::max(with, independent_among(others, neighbours));
}

struct Greedy {
    std::size_t taken = 0;
    std::vector<Vertex> rest;
};

/// Takes a vertex of least degree and deletes its neighbours, for as long as that degree is at most `most`.
Greedy take_least_degrees(const Board& board, std::size_t most, const Budget& budget) {
    const Charge memory = charge_workspace(budget, board, {48, 32}, "finding an independent set");
    std::vector<std::size_t> degree(board.order());
    std::vector<bool> gone(board.order());
    std::priority_queue<Edge, std::vector<Edge>, std::greater<>> by_degree;
    const auto offer = [&](Vertex vertex, std::size_t neighbours) {
        budget.spend();
        degree[vertex] = neighbours;
        if (!gone[vertex] && neighbours <= most) by_degree.emplace(neighbours, vertex);
    };
    for (Vertex vertex = 0; vertex < board.order(); ++vertex) offer(vertex, board.neighbours(vertex).size());
    Greedy result;
    while (!by_degree.empty()) {
        const Vertex vertex = by_degree.top().second;
        by_degree.pop();
        budget.spend();
        if (gone[vertex]) continue;
        gone[vertex] = true;
        ++result.taken;
        for (const Vertex rival : board.neighbours(vertex)) {
            if (gone[rival]) continue;
            gone[rival] = true;
            for (const Vertex beyond : board.neighbours(rival)) offer(beyond, degree[beyond] - 1);
        }
    }
    for (Vertex vertex = 0; vertex < board.order(); ++vertex)
        if (!gone[vertex]) result.rest.push_back(vertex);
    return result;
}

/// Of a connected bipartite graph, by augmenting paths from each vertex of one side in turn.
std::size_t largest_matching(const Board& board, const Budget& budget) {
    const Charge memory = charge_workspace(budget, board, {16}, "finding a matching");
    BreadthFirst sides(board, budget);
    sides.search(0);
    const Vertex nobody = board.order();
    std::vector<Vertex> partner(board.order(), nobody);
    std::vector<Vertex> reached_from(board.order());
    BreadthFirst search(board, budget);
    std::size_t pairs = 0;
    for (const Vertex root : sides.reached()) {
        if (sides.distance(root) % 2 == 1) continue;
        using Step = BreadthFirst::Step;
        Vertex end = nobody;
        search.search(root, [&](Vertex from, Vertex to) {
            if (search.distance(from) % 2 == 1) return partner[from] == to ? Step::follow : Step::skip;
            if (search.distance(to) == BreadthFirst::unreached) reached_from[to] = from;
            if (partner[to] != nobody) return Step::follow;
            end = to;
            return Step::stop;
        });
        if (end != nobody) ++pairs;
        while (end != nobody) {
            partner[end] = reached_from[end];
            end = std::exchange(partner[reached_from[end]], end);
        }
    }
    return pairs;
}

class IndependentSetSearch {
public:
    IndependentSetSearch(const Board& board, const Budget& budget) : budget_(budget), order_(board.order()) {
        charge(0);
        std::vector<Vertex> by_degree(order_);
        for (Vertex vertex = 0; vertex < order_; ++vertex) by_degree[vertex] = vertex;
        std::ranges::stable_sort(by_degree, {},
                                 [&](Vertex vertex) { return board.neighbours(vertex).size(); });
        std::vector<std::size_t> place(order_);
        for (std::size_t index = 0; index < order_; ++index) place[by_degree[index]] = index;
        for (const Vertex vertex : by_degree) {
            budget.spend(order_ / 64 + board.neighbours(vertex).size());
            Set& row = neighbours_.emplace_back(order_);
            for (const Vertex neighbour : board.neighbours(vertex)) row.set(place[neighbour]);
        }
    }

    /// Narrows `known` until it is exact.
    void run(WholeBounds& known) {
        descend(~Set(order_));
        while (!levels_.empty()) {
            Level& level = levels_.back();
            if (level.covered.empty() || levels_.size() - 1 + level.covered.back().cliques <= known.lower) {
                levels_.pop_back();
                continue;
            }
            const auto [vertex, cliques] = level.covered.back();
            if (levels_.size() == 1) known.upper = std::min<std::size_t>(known.upper, cliques);
            known.lower = std::max(known.lower, levels_.size());
            level.covered.pop_back();
            descend(level.candidates.reset(vertex) - neighbours_[vertex]);
        }
        known.upper = known.lower;
    }

private:
    using Set = boost::dynamic_bitset<std::uint64_t>;

    struct Covered {
        std::uint32_t vertex;
        std::uint32_t cliques;  ///< So many cover it and the candidates before it.
    };

    /// There is one for each vertex taken, and one before them.
    struct Level {
        Set candidates;
        std::vector<Covered> covered;
    };

    void charge(std::size_t levels) {
        const auto order = static_cast<double>(order_);
        recharge_workspace(budget_, memory_, order * (order / 8 + 64 + 9 * static_cast<double>(levels)),
                           "the search for an independent set");
    }

    void descend(Set candidates) {
        if (levels_.size() == deepest_) charge(++deepest_);
        std::vector<Covered> covered;
        covered.reserve(candidates.count());
        uncovered_ = candidates;
        for (std::uint32_t cliques = 1; uncovered_.any(); ++cliques) {
            joinable_ = uncovered_;
            for (auto vertex = joinable_.find_first(); vertex != Set::npos;
                 vertex = joinable_.find_next(vertex)) {
                budget_.spend(1 + order_ / 256);
                covered.push_back({static_cast<std::uint32_t>(vertex), cliques});
                uncovered_.reset(vertex);
                joinable_ &= neighbours_[vertex];
            }
        }
        levels_.push_back({std::move(candidates), std::move(covered)});
    }

    const Budget& budget_;
    std::size_t order_;
    Charge memory_;
    std::vector<Set> neighbours_;
    std::vector<Level> levels_;
    std::size_t deepest_ = 0;
    Set uncovered_;
    Set joinable_;
};

/// Narrows `known` until it is exact, for a connected graph with no degree below 2.
void solve_independence(const Board& board, WholeBounds& known, const Budget& budget) {
    if (board.size() == board.order()) {  // a cycle
        known.lower = known.upper = board.order() / 2;
    } else if (is_bipartite(board, budget)) {
        known.lower = known.upper = board.order() - largest_matching(board, budget);
    } else {
        known.lower = take_least_degrees(board, board.order(), budget).taken;
        IndependentSetSearch(board, budget).run(known);
    }
}

}  // namespace

Finding independence_number(const Board& board, const Budget& budget) {
    if (board.order() <= few_vertices) {
        std::array<unsigned, few_vertices> neighbours{};
        for (Vertex vertex = 0; vertex < board.order(); ++vertex)
            for (const Vertex neighbour : board.neighbours(vertex)) neighbours[vertex] |= 1U << neighbour;
        return independent_among((1U << board.order()) - 1, neighbours);
    }
    std::size_t found = 0;
    WholeBounds present{1, board.order()};  // of the part that is being solved
    std::size_t vertices_after = 0;
    auto limit = attempt([&] {
        const Greedy safe = take_least_degrees(board, 1, budget);
        const Subgraph rest(board, safe.rest, budget);
        auto parts = components(rest.board(), budget);
        std::ranges::sort(parts, {}, std::ranges::size);
        found = safe.taken;
        vertices_after = safe.rest.size();
        for (const std::vector<Vertex>& part : parts) {
            present = {1, part.size()};
            vertices_after -= part.size();
            solve_independence(Subgraph(rest.board(), part, budget).board(), present, budget);
            found += present.lower;
        }
    });
    if (!limit) return found;
    return {{found + present.lower, found + present.upper + vertices_after}, limit};
}

// A clique is its vertex of least degree, and an independent set of the complement on that vertex's later
// neighbours. Those are at most sqrt(2m), so the complement stays small.
Finding clique_number(const Board& board, const Budget& budget) {
    const auto rank = [&](Vertex vertex) { return std::pair(board.neighbours(vertex).size(), vertex); };
    std::size_t largest = 0;
    std::optional<LimitExceeded> limit;
    const auto try_with = [&](Vertex first) {
        std::vector<Vertex> later;
        for (const Vertex next : board.neighbours(first))
            if (rank(next) > rank(first)) later.push_back(next);
        budget.spend(1 + board.neighbours(first).size());
        if (later.size() < largest) return;
        const Charge held =
            budget.charge(32.0 * static_cast<double>(later.size() * later.size()), "the search for a clique");
        std::vector<Edge> gaps;
        for (Vertex one = 0; one < later.size(); budget.spend(++one))
            for (Vertex other = 0; other < one; ++other)
                if (!board.adjacent(later[one], later[other])) gaps.emplace_back(other, one);
        const Finding rest = independence_number(Board(later.size(), gaps), budget);
        largest = std::max(largest, 1 + static_cast<std::size_t>(rest.bounds.lower.whole()));
        limit = rest.stopped_by;
    };
    for (Vertex first = 0; first < board.order() && !limit; ++first)
        if (auto met = attempt([&] { try_with(first); })) limit = met;
    return {{largest, limit ? max_degree(board) + 1 : largest}, limit};
}

}  // namespace pursuit::detail
