// Whether the automorphisms take any vertex to any other. Where nauty gives the whole group, that decides.
// Elsewhere each vertex that is not yet in the orbit of 0 needs an automorphism, and a plain search finds one
// or shows that there is none.
//
// It colours the graph twice, once for the sources and once for their images. To single out a vertex is to
// mix its distances into the colours, and then those of each vertex's neighbours until no class splits.
// Colours are hashes. A collision only lengthens the search, since a map counts once it has been checked arc
// by arc.
#include "graph/automorphisms.hpp"
#include "graph/breadth_first.hpp"
#include "graph/graph_invariants.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>
#include <utility>

namespace pursuit::detail {
namespace {

std::uint64_t scrambled(std::uint64_t word) {
    for (int round = 0; round < 2; ++round) word = (word ^ word >> 31) * 0x9E3779B97F4A7C15U + 1;
    return word ^ word >> 29;
}

class AutomorphismSearch {
public:
    AutomorphismSearch(const Board& board, const Budget& budget)
        : board_(board), budget_(budget), search_(board, budget) {}

    /// The images of the vertices under an automorphism that takes 0 to `target`, if there is one.
    std::optional<std::vector<Vertex>> taking_first_to(Vertex target) {
        Colouring blank;
        for (Vertex vertex = 0; vertex < board_.order(); ++vertex) blank.emplace_back(0, vertex);
        levels_.clear();
        descend(singling_out(0, blank), blank, {target});
        while (!levels_.empty()) {
            Level& level = levels_.back();
            if (level.untried.empty()) {
                levels_.pop_back();
                continue;
            }
            Colouring images = singling_out(level.untried.back(), level.images);
            level.untried.pop_back();
            if (!std::ranges::equal(level.sources, images, {}, &Coloured::first, &Coloured::first)) continue;
            // Matching each class in order is the last step, and often right long before.
            std::vector<Vertex> map(board_.order());
            for (std::size_t place = 0; place < map.size(); ++place)
                map[level.sources[place].second] = images[place].second;
            if (map[0] == target && keeps_arcs(map)) return map;
            const auto shared = std::ranges::adjacent_find(level.sources, {}, &Coloured::first);
            if (shared == level.sources.end()) continue;
            std::vector<Vertex> candidates;
            for (const Coloured& image :
                 std::ranges::equal_range(images, shared->first, {}, &Coloured::first))
                candidates.push_back(image.second);
            descend(singling_out(shared->second, level.sources), std::move(images), std::move(candidates));
        }
        return {};
    }

private:
    using Coloured = std::pair<std::uint64_t, Vertex>;
    using Colouring = std::vector<Coloured>;  ///< Ascending.

    /// One more source has been singled out than images.
    struct Level {
        Colouring sources;
        Colouring images;
        std::vector<Vertex> untried;
    };

    void descend(Colouring sources, Colouring images, std::vector<Vertex> candidates) {
        recharge_workspace(budget_, memory_, 40 * static_cast<double>(board_.order() * (levels_.size() + 3)),
                           "the search for an automorphism");
        levels_.push_back({std::move(sources), std::move(images), std::move(candidates)});
    }

    Colouring singling_out(Vertex root, Colouring colouring) {
        search_.search(root);
        std::vector<std::uint64_t> colour(board_.order());
        for (const auto& [old, vertex] : colouring)
            colour[vertex] = scrambled(old + search_.distance(vertex));
        for (std::size_t classes = 0;;) {
            std::vector<std::uint64_t> next = colour;
            for (Vertex from = 0; from < board_.order(); ++from) {
                budget_.spend(8 + board_.neighbours(from).size());
                for (const Vertex to : board_.neighbours(from)) {
                    next[from] += scrambled(colour[to] ^ 1);
                    next[to] += scrambled(colour[from] ^ 2);
                }
            }
            for (Vertex vertex = 0; vertex < board_.order(); ++vertex)
                colouring[vertex] = {colour[vertex] = scrambled(next[vertex]), vertex};
            std::ranges::sort(colouring);
            std::size_t now = 1;
            for (std::size_t place = 1; place < colouring.size(); ++place)
                if (colouring[place].first != colouring[place - 1].first) ++now;
            if (now <= std::exchange(classes, now)) return colouring;
        }
    }

    bool keeps_arcs(std::span<const Vertex> map) const {
        for (Vertex from = 0; from < board_.order(); ++from) {
            budget_.spend(1 + board_.neighbours(from).size());
            for (const Vertex to : board_.neighbours(from))
                if (!board_.adjacent(map[from], map[to])) return false;
        }
        return true;
    }

    const Board& board_;
    const Budget& budget_;
    BreadthFirst search_;
    Charge memory_;
    std::vector<Level> levels_;
};

}  // namespace

bool is_vertex_transitive(const Board& board, const Budget& budget) {
    if (min_degree(board) != max_degree(board)) return false;
    if (board.size() == 0) return true;
    const Charge memory = charge_workspace(budget, board, {16}, "the orbits");
    boost::disjoint_sets_with_storage<> orbits(board.order());
    const auto learn = [&](const auto& images) {
        budget.spend(board.order());
        for (Vertex vertex = 0; vertex < board.order(); ++vertex)
            orbits.union_set(vertex, Vertex{images[vertex]});
    };
    const Automorphisms group =
        budget.allows(&Shortcuts::symmetry) ? automorphisms(board, budget) : Automorphisms{};
    std::ranges::for_each(group.generators, learn);
    AutomorphismSearch search(board, budget);
    for (Vertex target = board.order(); target-- > 1;) {
        if (orbits.find_set(target) == orbits.find_set(Vertex{0})) continue;
        const auto images = group.is_whole ? std::nullopt : search.taking_first_to(target);
        if (!images) return false;
        learn(*images);
    }
    return true;
}

}  // namespace pursuit::detail
