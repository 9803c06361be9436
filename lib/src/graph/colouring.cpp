// Colouring. A vertex with fewer than k neighbours can be coloured last, so only the k-core needs a search,
// one component at a time. That is Brélaz's: colour next the vertex that sees the most colours, and never try
// more than one colour that is still unused. It begins with a clique.
#include "graph/graph_invariants.hpp"
#include "graph/workspace.hpp"

#include <algorithm>
#include <numeric>

namespace pursuit::detail {
namespace {

constexpr std::string_view search_for_colouring = "the search for a colouring";

/// The vertices in the order in which they go if one of least degree is always deleted.
struct Peeling {
    std::vector<Vertex> order;
    std::vector<std::size_t> place;
    std::vector<std::size_t> core;  ///< For each vertex, the largest k whose k-core holds it.

    // The vertices stay sorted by degree, and one that loses a neighbour swaps to the front of its block.
    Peeling(const Board& board, const Budget& budget)
        : order(board.order()), place(board.order()), core(board.order()) {
        std::vector<std::size_t> block(board.order() + 1);
        for (Vertex vertex = 0; vertex < board.order(); ++vertex)
            ++block[core[vertex] = board.neighbours(vertex).size()];
        std::partial_sum(block.begin(), block.end(), block.begin());
        for (Vertex vertex = 0; vertex < board.order(); ++vertex)
            order[place[vertex] = --block[core[vertex]]] = vertex;
        for (const Vertex vertex : order) {
            budget.spend(1 + board.neighbours(vertex).size());
            for (const Vertex near : board.neighbours(vertex)) {
                if (core[near] <= core[vertex]) continue;
                const Vertex front = order[block[core[near]--]++];
                std::swap(order[place[near]], order[place[front]]);
                std::swap(place[near], place[front]);
            }
        }
    }
};

/// The largest of the cliques that grow greedily from each vertex into those that are peeled later.
std::vector<Vertex> greedy_clique(const Board& board, const Peeling& peeling, const Budget& budget) {
    std::vector<Vertex> best;
    std::vector<Vertex> clique;
    std::vector<Vertex> open;
    for (std::size_t place = board.order(); place-- > 0;) {
        const Vertex first = peeling.order[place];
        if (peeling.core[first] < best.size()) break;
        budget.spend(1 + board.neighbours(first).size());
        open.clear();
        for (const Vertex near : board.neighbours(first))
            if (peeling.place[near] > place) open.push_back(near);
        std::ranges::sort(open, {}, [&](Vertex vertex) { return peeling.place[vertex]; });
        for (clique.assign(1, first); !open.empty() && clique.size() + open.size() > best.size();) {
            budget.spend(open.size());
            clique.push_back(open.back());
            std::erase_if(open, [&](Vertex other) { return !board.adjacent(clique.back(), other); });
        }
        if (clique.size() > best.size()) best = clique;
    }
    return best;
}

std::size_t greedy_colours(const Board& board, const Peeling& peeling, const Budget& budget) {
    std::vector<std::size_t> colour(board.order());  // from 1
    std::vector<Vertex> barred_for(board.order() + 2, board.order());
    std::size_t colours = 0;
    for (std::size_t place = board.order(); place-- > 0;) {
        const Vertex vertex = peeling.order[place];
        budget.spend(1 + board.neighbours(vertex).size());
        for (const Vertex near : board.neighbours(vertex)) barred_for[colour[near]] = vertex;
        for (colour[vertex] = 1; barred_for[colour[vertex]] == vertex;) ++colour[vertex];
        colours = std::max(colours, colour[vertex]);
    }
    return colours;
}

/// Of a connected graph.
class ColouringSearch {
public:
    ColouringSearch(const Board& board, std::size_t colours, const Budget& budget)
        : board_(board), colours_(colours), budget_(budget),
          memory_(
              charge_workspace(budget, board, {72 + 4 * static_cast<double>(colours)}, search_for_colouring)),
          beside_(board.order() * colours), states_(board.order()) {
        for (Vertex vertex = 0; vertex < board.order(); ++vertex)
            states_[vertex].blank_neighbours = board.neighbours(vertex).size();
    }

    bool run(std::span<const Vertex> clique) {
        if (clique.size() > colours_) return false;
        for (const Vertex vertex : clique) paint(vertex, moves_.size());
        while (!frontier_.empty()) {
            budget_.spend(frontier_.size());
            Vertex vertex = *std::ranges::max_element(frontier_, {}, [&](Vertex open) {
                return std::pair(states_[open].colours_seen, states_[open].blank_neighbours);
            });
            for (std::size_t least = 0; !paint_from(vertex, least);) {
                if (moves_.size() == clique.size()) return false;
                vertex = moves_.back().vertex;
                least = moves_.back().colour + 1;
                take_back();
            }
        }
        return true;
    }

private:
    struct State {
        std::size_t colours_seen = 0;
        std::size_t blank_neighbours = 0;
        std::size_t place = 0;  ///< In the frontier.
        bool painted = false;
    };

    struct Move {
        Vertex vertex;
        std::size_t colour;
        std::size_t in_use;
    };

    void enter(Vertex vertex) {
        states_[vertex].place = frontier_.size();
        frontier_.push_back(vertex);
    }

    void leave(Vertex vertex) {
        states_[frontier_.back()].place = states_[vertex].place;
        frontier_[states_[vertex].place] = frontier_.back();
        frontier_.pop_back();
    }

    bool paint_from(Vertex vertex, std::size_t least) {
        for (std::size_t colour = least; colour < std::min(colours_, moves_.back().in_use + 1); ++colour) {
            if (beside_[vertex * colours_ + colour] > 0) continue;
            paint(vertex, colour);
            return true;
        }
        return false;
    }

    void paint(Vertex vertex, std::size_t colour) {
        budget_.spend(board_.neighbours(vertex).size());
        if (!moves_.empty()) leave(vertex);
        moves_.push_back({vertex, colour, std::max(colour + 1, moves_.empty() ? 0 : moves_.back().in_use)});
        states_[vertex].painted = true;
        for (const Vertex near : board_.neighbours(vertex)) {
            State& state = states_[near];
            if (state.painted) continue;
            --state.blank_neighbours;
            if (beside_[near * colours_ + colour]++ == 0 && state.colours_seen++ == 0) enter(near);
        }
    }

    void take_back() {
        const Move last = moves_.back();
        moves_.pop_back();
        for (const Vertex near : board_.neighbours(last.vertex)) {
            State& state = states_[near];
            if (state.painted) continue;
            ++state.blank_neighbours;
            if (--beside_[near * colours_ + last.colour] == 0 && --state.colours_seen == 0) leave(near);
        }
        states_[last.vertex].painted = false;
        enter(last.vertex);
    }

    const Board& board_;
    std::size_t colours_;
    const Budget& budget_;
    Charge memory_;
    std::vector<std::uint32_t> beside_;  ///< For each vertex and colour, its neighbours of that colour.
    std::vector<State> states_;
    std::vector<Vertex> frontier_;  ///< The blank vertices that see a colour.
    std::vector<Move> moves_;
};

}  // namespace

WholeBounds bracket_chromatic_number(const Board& board, const Budget& budget) {
    if (board.size() == 0) return board.order() == 0 ? WholeBounds{0, 0} : WholeBounds{1, 1};
    if (is_bipartite(board, budget)) return {2, 2};
    const Charge memory = charge_workspace(budget, board, {48}, search_for_colouring);
    const Peeling peeling(board, budget);
    return {std::max<std::size_t>(3, greedy_clique(board, peeling, budget).size()),
            greedy_colours(board, peeling, budget)};
}

bool is_colourable(const Board& board, std::size_t colours, const Budget& budget) {
    const Charge memory = charge_workspace(budget, board, {64}, search_for_colouring);
    const Peeling peeling(board, budget);
    std::vector<Vertex> hard;
    for (Vertex vertex = 0; vertex < board.order(); ++vertex)
        if (peeling.core[vertex] >= colours) hard.push_back(vertex);
    const Subgraph core(board, hard, budget);
    return std::ranges::all_of(components(core.board(), budget), [&](const std::vector<Vertex>& vertices) {
        const Subgraph component(core.board(), vertices, budget);
        const Board& part = component.board();
        return ColouringSearch(part, colours, budget).run(greedy_clique(part, Peeling(part, budget), budget));
    });
}

}  // namespace pursuit::detail
