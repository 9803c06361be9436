// The treewidth, as the least width of an order of elimination (see elimination.hpp). Two facts do most of
// the work, and both hold because a minor has no larger treewidth:
// - Contract a vertex of least degree into a neighbour, again and again. Each such degree is a lower bound.
// - If a vertex has at most k neighbours, and all but one of them form a clique, to eliminate it is to
//   contract it into that one. So that does not change whether the width is at most k.
// What is left gets a greedy order. Failing that, where k is a large part of it, few vertices need to go, and
// all orders are tried. Elsewhere it is the game of Seymour and Thomas: the width is at most k exactly if k +
// 1 cops in helicopters can shrink the robber's room to nothing, one vertex at a time.
#include "graph/bit_graph.hpp"
#include "graph/elimination.hpp"
#include "graph/graph_invariants.hpp"
#include "graph/workspace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <set>
#include <unordered_map>
#include <utility>

namespace pursuit::detail {
namespace {

constexpr std::string_view search_for_treewidth = "the search for a tree decomposition";

/// A large graph whose edges are contracted.
class Minor {
public:
    Minor(const Board& board, const Budget& budget)
        : budget_(budget), memory_(charge_workspace(budget, board, {112, 96}, search_for_treewidth)) {
        for (Vertex vertex = 0; vertex < board.order(); ++vertex) {
            budget.spend(4 + 4 * board.neighbours(vertex).size());
            near_.emplace_back(board.neighbours(vertex).begin(), board.neighbours(vertex).end());
            waiting_.emplace(near_.back().size(), vertex);
        }
    }

    /// A vertex of least degree among those that have not been given since their neighbours last changed.
    std::optional<Vertex> next() {
        if (waiting_.empty()) return {};
        return waiting_.extract(waiting_.begin()).value().second;
    }

    const std::set<Vertex>& neighbours(Vertex vertex) const { return near_[vertex]; }

    /// How many of the other neighbours of `vertex` are not beside `one` of them.
    std::size_t strangers(Vertex vertex, Vertex one) const {
        budget_.spend(4 * near_[vertex].size());
        return static_cast<std::size_t>(std::ranges::count_if(
            near_[vertex], [&](Vertex other) { return other != one && !near_[one].contains(other); }));
    }

    /// The neighbour that shares the fewest neighbours with it, so that the fewest edges are lost.
    Vertex most_distant_neighbour(Vertex vertex) const {
        std::pair<std::size_t, Vertex> best{0, *near_[vertex].begin()};
        for (const Vertex one : near_[vertex]) {
            if (const std::size_t count = strangers(vertex, one); count > best.first) best = {count, one};
            if (best.first + 1 == near_[vertex].size()) break;
        }
        return best.second;
    }

    void contract(Vertex vertex, Vertex into) {
        const std::set<Vertex> around = std::exchange(near_[vertex], {});
        budget_.spend(16 * around.size());
        for (const Vertex other : around) waiting_.erase({near_[other].size(), other});
        for (const Vertex other : around) {
            near_[other].erase(vertex);
            if (other == into) continue;
            near_[other].insert(into);
            near_[into].insert(other);
        }
        for (const Vertex other : around) waiting_.emplace(near_[other].size(), other);
    }

    Board board() const {
        std::vector<Edge> edges;
        for (Vertex from = 0; from < near_.size(); ++from)
            for (const Vertex to : near_[from])
                if (from < to) edges.emplace_back(from, to);
        return {near_.size(), edges, budget_};
    }

private:
    const Budget& budget_;
    Charge memory_;
    std::vector<std::set<Vertex>> near_;
    std::set<std::pair<std::size_t, Vertex>> waiting_;
};

std::size_t contraction_bound(const Board& board, const Budget& budget) {
    Minor minor(board, budget);
    std::size_t bound = 0;
    while (const auto vertex = minor.next()) {
        bound = std::max(bound, minor.neighbours(*vertex).size());
        if (!minor.neighbours(*vertex).empty())
            minor.contract(*vertex, minor.most_distant_neighbour(*vertex));
    }
    return bound;
}

/// A minor that has at most this width exactly if the board has. The vertices that went are isolated.
Board reduced_for_width(const Board& board, std::size_t width, const Budget& budget) {
    Minor minor(board, budget);
    while (const auto vertex = minor.next()) {
        if (minor.neighbours(*vertex).size() > width) break;
        if (minor.neighbours(*vertex).empty()) continue;
        std::size_t ends_of_gaps = 0;
        for (const Vertex one : minor.neighbours(*vertex)) ends_of_gaps += minor.strangers(*vertex, one);
        const Vertex odd = minor.most_distant_neighbour(*vertex);
        if (2 * minor.strangers(*vertex, odd) == ends_of_gaps) minor.contract(*vertex, odd);
    }
    return minor.board();
}

/// For a connected graph of at most `Most` vertices.
template <std::size_t Most> class WidthSearch {
public:
    WidthSearch(const Board& board, std::size_t width, const Budget& budget)
        : order_(board.order()), width_(width), budget_(budget) {
        charge();
        whole_.near.resize(order_);
        for (Vertex vertex = 0; vertex < order_; ++vertex) {
            whole_.alive.set(vertex);
            for (const Vertex other : board.neighbours(vertex)) whole_.near[vertex].set(other);
        }
    }

    bool run() {
        if (5 * width_ > 2 * order_) return has_order(whole_, true);
        // Some best order ends with any given vertex, so the first cop may land on that.
        return (budget_.allows(&Shortcuts::bounds) && has_order(whole_, false)) ||
               wins_after(whole_.alive, 0);
    }

private:
    using Set = std::bitset<Most>;

    struct Filled {
        Set alive;
        std::vector<Set> near;
    };

    template <class Visit> void for_each(Set set, Visit visit) const {
        budget_.spend(1 + order_ / 8);
        for (Vertex first = 0; set.any(); first += 64, set >>= 64)
            for (const Vertex offset : small::Members{(set & Set(~0ULL)).to_ullong()}) visit(first + offset);
    }

    void charge() {
        recharge_workspace(budget_, memory_,
                           static_cast<double>((order_ + 2) * order_ * (sizeof(Set) + 16) +
                                               won_.size() * (sizeof(Set) + 56)),
                           search_for_treewidth);
    }

    void eliminate(Filled& graph, Vertex vertex) const {
        graph.alive.reset(vertex);
        for_each(graph.near[vertex],
                 [&](Vertex other) { (graph.near[other] |= graph.near[vertex]).reset(other).reset(vertex); });
    }

    /// The pairs of a vertex's neighbours that are not joined.
    struct Gaps {
        std::size_t count = 0;
        std::size_t most_at_one = 0;
        Vertex that_one = 0;
    };

    Gaps gaps_around(const Filled& graph, Vertex vertex) const {
        Gaps gaps;
        for_each(graph.near[vertex], [&](Vertex one) {
            const std::size_t own = (graph.near[vertex] & ~graph.near[one]).count() - 1;
            gaps.count += own;
            if (own >= gaps.most_at_one) gaps = {gaps.count, own, one};
        });
        gaps.count /= 2;
        return gaps;
    }

    /// A vertex that it is safe to eliminate, or else all that could be next, after the edges that they add.
    std::vector<std::pair<std::size_t, Vertex>> moves(const Filled& graph) const {
        std::vector<std::pair<std::size_t, Vertex>> all;
        for_each(graph.alive, [&](Vertex vertex) {
            if (graph.near[vertex].count() > width_) return;
            const Gaps gaps = gaps_around(graph, vertex);
            all.emplace_back(gaps.count == gaps.most_at_one ? 0 : gaps.count, vertex);
        });
        std::ranges::sort(all);
        if (!all.empty() && all.front().first == 0) all.resize(1);
        return all;
    }

    /// The filled graph depends only on which vertices are left.
    bool has_order(const Filled& graph, bool tries_all) {
        if (graph.alive.count() <= width_ + 1) return true;
        if (tries_all && (!won_.emplace(graph.alive, false).second || has_wider_minor(graph))) return false;
        charge();
        for (const auto& move : moves(graph)) {
            Filled next = graph;
            eliminate(next, move.second);
            if (const bool found = has_order(next, tries_all); found || !tries_all) return found;
        }
        return false;
    }

    bool has_wider_minor(Filled graph) const {
        while (graph.alive.count() > width_ + 1) {
            std::pair<std::size_t, Vertex> least{order_, 0};
            for_each(graph.alive,
                     [&](Vertex one) { least = std::min(least, {graph.near[one].count(), one}); });
            if (least.first > width_) return true;
            const Vertex vertex = least.second;
            const Vertex into = gaps_around(graph, vertex).that_one;
            graph.alive.reset(vertex);
            for_each(graph.near[vertex], [&](Vertex other) {
                graph.near[other].reset(vertex);
                if (other == into) return;
                graph.near[other].set(into);
                graph.near[into].set(other);
            });
        }
        return false;
    }

    Set with_neighbours(const Set& set) const {
        Set reached = set;
        for_each(set, [&](Vertex vertex) { reached |= whole_.near[vertex]; });
        return reached;
    }

    /// The room and its guards, who must share a bag and so count as a clique.
    Filled torso(const Set& room, const Set& guards) const {
        Filled graph{room | guards, whole_.near};
        for_each(guards, [&](Vertex guard) {
            (graph.near[guard] = (graph.near[guard] & room) | guards).reset(guard);
        });
        return graph;
    }

    /// Whether the cops win in every part into which a cop on `landing` cuts the room.
    bool wins_after(Set room, Vertex landing) {
        const Set doors = whole_.near[landing] & room.reset(landing);
        bool wins = true;
        for_each(doors, [&](Vertex door) {
            if (!wins || !room[door]) return;
            Set part = Set().set(door);
            for (Set fresh = part; fresh.any(); part |= fresh) fresh = with_neighbours(fresh) & room & ~part;
            room &= ~part;
            wins = wins_in(part);
        });
        return wins;
    }

    /// The room is connected, and a cop guards each of its neighbours.
    bool wins_in(const Set& room) {
        const Set guards = with_neighbours(room) & ~room;
        if (guards.count() > width_) return false;
        if (guards.count() + room.count() <= width_ + 1) return true;
        if (const auto known = won_.find(room); known != won_.end()) return known->second;
        // For a guard with one neighbour in the room to step there is to contract an edge, so it is safe.
        Set landings = room;
        bool is_forced = false;
        for_each(guards, [&](Vertex guard) {
            if (is_forced || (whole_.near[guard] & room).count() > 1) return;
            landings &= whole_.near[guard];
            is_forced = true;
        });
        bool wins = false;
        if (is_forced || !has_wider_minor(torso(room, guards)))
            for_each(landings, [&](Vertex landing) { wins = wins || wins_after(room, landing); });
        won_.emplace(room, wins);
        charge();
        return wins;
    }

    std::size_t order_;
    std::size_t width_;
    const Budget& budget_;
    Charge memory_;
    Filled whole_;
    std::unordered_map<Set, bool> won_;  ///< By room, or by the vertices that are left.
};

}  // namespace

WholeBounds bracket_treewidth(const Board& board, const Budget& budget) {
    if (board.size() == 0) return {0, 0};
    const std::size_t upper = width_of_descending_order(board, budget);
    const auto greedy = eliminate_least_degrees(board, upper, budget);
    const std::size_t width = greedy ? greedy->width : upper;
    return {width <= 1 ? width : contraction_bound(board, budget), width};
}

bool has_treewidth_at_most(const Board& board, std::size_t width, const Budget& budget) {
    constexpr std::size_t most_vertices = 512;
    const Board rest = reduced_for_width(board, width, budget);
    auto parts = components(rest, budget);
    std::ranges::sort(parts, {}, std::ranges::size);
    return std::ranges::all_of(parts, [&](const std::vector<Vertex>& part) {
        if (part.size() <= width + 1) return true;
        if (part.size() > most_vertices)
            throw LimitExceeded(fmt::format("{} is for up to {} vertices, and {} are left for it",
                                            search_for_treewidth, most_vertices, part.size()));
        const Subgraph component(rest, part, budget);
        return part.size() <= 64 ? WidthSearch<64>(component.board(), width, budget).run()
                                 : WidthSearch<most_vertices>(component.board(), width, budget).run();
    });
}

}  // namespace pursuit::detail
