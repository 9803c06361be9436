#include "engine/sweep/ordering.hpp"

#include "graph/relation.hpp"

#include <algorithm>
#include <limits>

namespace pursuit::detail {
namespace {

/// The order from `root` in which the children of a vertex go by their `keys`; other components follow.
std::vector<Vertex> breadth_first(const Board& board, Vertex root, const std::vector<std::size_t>& keys,
                                  const Budget& budget) {
    std::vector<Vertex> order;
    std::vector<bool> seen(board.order());
    const auto visit = [&](Vertex vertex) {
        if (!seen[vertex]) order.push_back(vertex);
        seen[vertex] = true;
    };
    visit(root);
    for (std::size_t next = 0, other_root = 0; order.size() < board.order(); ++next) {
        while (next == order.size()) visit(other_root++);
        const auto known = static_cast<std::ptrdiff_t>(order.size());
        budget.spend(1 + board.neighbours(order[next]).size());
        for (const Vertex neighbour : board.neighbours(order[next])) visit(neighbour);
        std::sort(order.begin() + known, order.end(), [&](Vertex one, Vertex other) {
            return std::pair(keys[one], one) < std::pair(keys[other], other);
        });
    }
    return order;
}

/// The entries of all slabs, times the steps that are folded into each. With one cop, the bandwidth.
double slab_work(const Board& board, const Teams& teams, const std::vector<Vertex>& order,
                 const Budget& budget) {
    const std::vector<Vertex> numbers = inverse(order);
    double work = 0;
    Vertex reach = 0;
    for (Vertex cop = 0; cop < order.size(); ++cop) {
        const auto neighbours = board.neighbours(order[cop]);
        budget.spend(teams.cops() + neighbours.size());
        reach = std::max(reach, cop);
        for (const Vertex neighbour : neighbours) reach = std::max(reach, numbers[neighbour]);
        work += static_cast<double>(reach - cop);
        for (std::size_t above = 0; above + 1 < teams.cops(); ++above)
            work += static_cast<double>(teams.count(above, order.size() - cop)) *
                    static_cast<double>(teams.count(teams.cops() - 1 - above, reach + 1)) *
                    static_cast<double>(neighbours.size() + 2);
    }
    return work;
}

}  // namespace

std::vector<Vertex> banded_order(const Board& board, const Teams& teams, const Budget& budget) {
    const Board both_ways = board.directed() ? Board(board.order(), board.edges()) : Board();
    const Board& undirected = board.directed() ? both_ways : board;
    constexpr std::size_t positions_per_step = 2000;  // keeps the search a small part of the solving
    const std::size_t affordable =
        teams.count() * board.order() / positions_per_step / (board.order() + board.size());
    const std::size_t tries = std::clamp<std::size_t>(affordable, 1, board.order());

    std::vector<Vertex> best;
    double least = std::numeric_limits<double>::infinity();
    const auto keep_if_better = [&](const std::vector<Vertex>& order) {
        const double work = slab_work(undirected, teams, order, budget);
        if (work >= least) return false;
        least = work;
        best = order;
        return true;
    };

    // Cuthill and McKee's orders. Unless every root is tried, the far end of one is the root of the next.
    std::vector<std::size_t> degrees(board.order());
    for (Vertex vertex = 0; vertex < board.order(); ++vertex)
        degrees[vertex] = undirected.neighbours(vertex).size();
    for (std::size_t attempt = 0; attempt < tries; ++attempt) {
        Vertex root = attempt * board.order() / tries;
        for (int turn = 0; turn < (tries < board.order() ? 3 : 1); ++turn) {
            const std::vector<Vertex> order = breadth_first(undirected, root, degrees, budget);
            keep_if_better(order);
            root = order.back();
        }
    }

    // Then vertices that follow each other change places, until a whole pass has gained nothing.
    for (std::size_t attempt = tries, in_vain = 0; attempt < affordable && in_vain < board.order();
         ++attempt) {
        std::vector<Vertex> places = inverse(best);
        std::swap(places[best[attempt % best.size()]], places[best[(attempt + 1) % best.size()]]);
        in_vain = keep_if_better(breadth_first(undirected, best.front(), places, budget)) ? 0 : in_vain + 1;
    }
    return best;
}

}  // namespace pursuit::detail
