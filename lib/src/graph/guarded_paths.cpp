// Contract each path to a vertex, and eliminate these from the last to the first. The neighbours that one has
// at its turn are the earlier paths that touch its territory. So the team is one more than the width.
#include "graph/guarded_paths.hpp"

#include "graph/breadth_first.hpp"
#include "graph/elimination.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace pursuit::detail {
namespace {

using Paths = std::vector<std::vector<Vertex>>;

constexpr std::string_view finding_paths = "finding paths to guard";

/// The graph in which path i is vertex i.
Board contract(const Board& board, const Paths& paths, const Budget& budget) {
    Charge memory = charge_workspace(budget, board, {32}, finding_paths);
    std::vector<Vertex> path_of(board.order());
    for (Vertex path = 0; path < paths.size(); ++path)
        for (const Vertex vertex : paths[path]) path_of[vertex] = path;
    std::vector<Edge> edges;
    std::vector<Vertex> last_joined_to(paths.size());
    for (Vertex path = 0; path < paths.size(); ++path) {
        recharge_workspace(budget, memory, static_cast<double>(32 * board.order() + 48 * edges.size()),
                           finding_paths);
        for (const Vertex vertex : paths[path]) {
            budget.spend(1 + board.neighbours(vertex).size());
            for (const Vertex neighbour : board.neighbours(vertex))
                if (const Vertex other = path_of[neighbour];
                    other < path && std::exchange(last_joined_to[other], path) != path)
                    edges.emplace_back(other, path);
        }
    }
    return {paths.size(), edges, budget};
}

/// Paths that run towards the root of a breadth-first tree, the longest first. Each is a shortest path of the
/// whole graph, and so of any territory that holds it.
Paths cut_a_tree(const Board& board, const Budget& budget) {
    BreadthFirst search(board, budget);
    search.search(0);
    const Vertex root = search.farthest();
    std::vector<Vertex> parent(board.order(), root);
    search.search(root, [&](Vertex from, Vertex to) {
        if (search.distance(to) == BreadthFirst::unreached) parent[to] = from;
        return BreadthFirst::Step::follow;
    });
    Paths paths;
    std::vector<bool> used(board.order());
    for (const Vertex leaf : search.reached() | std::views::reverse) {
        if (used[leaf]) continue;
        std::vector<Vertex>& path = paths.emplace_back();
        for (Vertex vertex = leaf; !used[vertex]; vertex = parent[vertex]) {
            budget.spend();
            used[vertex] = true;
            path.push_back(vertex);
        }
    }
    return paths;
}

class GreedyPaths {
public:
    GreedyPaths(const Board& board, const Budget& budget)
        : board_(board), budget_(budget), search_(board, budget), nodes_(board.order()),
          steps_a_level_((20'000'000 + 32 * board.size()) / board.order()) {
        for (Vertex vertex = 0; vertex < board.order(); ++vertex)
            nodes_[vertex].degree = static_cast<std::int32_t>(board.neighbours(vertex).size());
    }

    Paths run() {
        Paths paths;
        for (Vertex seed = 0; seed < board_.order(); ++seed)
            while (!nodes_[seed].guarded) paths.push_back(guard_path_to(best_end_from(best_end_from(seed))));
        return paths;
    }

private:
    struct Node {
        std::int32_t degree = 0;  ///< Among the vertices that are not guarded.
        bool guarded = false;
        // Of the best shortest path from the last search's root:
        std::int64_t worth = 0;
        Vertex previous = 0;
    };

    /// A search ends early if the territory widens so fast that its path would not repay the work.
    Vertex best_end_from(Vertex root) {
        using Step = BreadthFirst::Step;
        nodes_[root].worth = 0;
        nodes_[root].previous = root;
        std::size_t steps = 0;
        search_.search(root, [&](Vertex from, Vertex to) {
            const std::size_t level = search_.distance(from) + std::size_t{1};
            if (++steps > level * steps_a_level_) return Step::stop;
            Node& node = nodes_[to];
            if (node.guarded) return Step::skip;
            const std::int64_t worth = nodes_[from].worth + worth_of(node);
            if (search_.distance(to) > level || (search_.distance(to) == level && worth > node.worth)) {
                node.worth = worth;
                node.previous = from;
            }
            return Step::follow;
        });
        return std::ranges::max(search_.reached(), {}, [&](Vertex end) { return nodes_[end].worth; });
    }

    /// Inside a path, a vertex of degree d breaks d - 2 cycles. Length decides between equals.
    static std::int64_t worth_of(const Node& node) {
        return 1 + 8 * std::int64_t{std::max(node.degree - 2, 0)};
    }

    std::vector<Vertex> guard_path_to(Vertex end) {
        std::vector<Vertex> path;
        for (Vertex vertex = end; !nodes_[vertex].guarded; vertex = nodes_[vertex].previous) {
            budget_.spend(1 + board_.neighbours(vertex).size());
            nodes_[vertex].guarded = true;
            for (const Vertex neighbour : board_.neighbours(vertex)) --nodes_[neighbour].degree;
            path.push_back(vertex);
        }
        std::ranges::reverse(path);
        return path;
    }

    const Board& board_;
    const Budget& budget_;
    BreadthFirst search_;
    std::vector<Node> nodes_;
    std::size_t steps_a_level_;
};

}  // namespace

std::optional<GuardedPaths> guard_paths_of_a_tree(const Board& board, std::size_t most_cops,
                                                  const Budget& budget) {
    const Charge memory = charge_workspace(budget, board, {64}, finding_paths);
    Paths paths = cut_a_tree(board, budget);
    const Board contracted = contract(board, paths, budget);
    const Charge more = charge_workspace(budget, contracted, {8, 16}, finding_paths);
    const std::optional<Elimination> elimination = eliminate_least_degrees(contracted, most_cops - 1, budget);
    if (!elimination) return std::nullopt;
    GuardedPaths result{.paths = {}, .cops = elimination->width + 1};
    for (const Vertex path : elimination->order | std::views::reverse)
        result.paths.push_back(std::move(paths[path]));
    return result;
}

GuardedPaths guard_paths_greedily(const Board& board, const Budget& budget) {
    const Charge memory = charge_workspace(budget, board, {64}, finding_paths);
    Paths paths = GreedyPaths(board, budget).run();
    const std::size_t width = width_of_descending_order(contract(board, paths, budget), budget);
    return {std::move(paths), width + 1};
}

}  // namespace pursuit::detail
