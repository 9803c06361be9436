// The metric dimension: the fewest landmarks whose distances tell all vertices apart.
//
// Each pair of vertices needs a landmark among those that are not equally far from both. A few landmarks on a
// small graph are sought among the sets of all pairs. Otherwise the search hits only the sets listed so far,
// and if its landmarks still confuse a pair, that pair's set joins the list. The list gives a lower bound,
// and completing the landmarks an upper one. Twins and legs give the first bounds, which meet on a tree.
#include "graph/breadth_first.hpp"
#include "graph/graph_invariants.hpp"
#include "graph/hitting_set.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>
#include <numeric>
#include <tuple>
#include <utility>

namespace pursuit::detail {
namespace {

std::size_t tiny_metric_dimension(const Board& board, const Budget& budget) {
    std::array<std::array<std::uint8_t, tiny_order>, tiny_order> distance{};
    BreadthFirst search(board, budget);
    std::vector<TinySet> sets;
    sets.reserve(tiny_order * tiny_order / 2);
    for (Vertex one = 0; one < board.order(); ++one) {
        search.search(one);
        for (const Vertex to : search.reached())
            distance[one][to] = static_cast<std::uint8_t>(1 + search.distance(to));
        for (Vertex other = 0; other < one; ++other) {
            unsigned set = 0;
            for (Vertex to = 0; to < tiny_order; ++to)
                set |= (distance[one][to] != distance[other][to] ? 1U : 0U) << to;
            sets.push_back(static_cast<TinySet>(set));
        }
    }
    std::ranges::partition(sets, [](TinySet set) { return std::popcount(set) <= 4; });
    return smallest_hitting_set(sets, budget);
}

class LandmarkSearch {
public:
    LandmarkSearch(const Board& board, const Budget& budget)
        : board_(board), budget_(budget), memory_(charge_workspace(budget, board, {96}, "finding landmarks")),
          from_one_(board, budget), from_other_(board, budget) {}

    /// Narrows `known` until it is exact.
    void run(WholeBounds& known) {
        const std::vector<Vertex> landmarks = all_but_one_of_each_class_of_twins();
        for (const Vertex& twin : landmarks) sets_.append({&twin, 1});
        // If one landmark is enough, no two vertices are equally far from it: its component is a path.
        const bool may_be_a_path = board_.size() < board_.order() && max_degree(board_) <= 2;
        std::vector<Vertex> first = budget_.allows(&Shortcuts::bounds) ? with_legs(landmarks) : landmarks;
        known.lower = std::max<std::size_t>(first.size(), may_be_a_path ? 1 : 2);
        known.upper = std::min(known.upper, complete(std::move(first)));
        if (board_.order() <= SmallSet().size()) try_few_landmarks(landmarks, known);
        while (known.lower < known.upper) {
            HittingSetSearch search(sets_, board_.order(), budget_);
            known.lower = std::max(known.lower, search.lower_bound());
            std::optional<std::vector<Vertex>> found;
            while (known.lower < known.upper && !(found = search.find(known.lower))) ++known.lower;
            if (found) known.upper = std::min(known.upper, complete(std::move(*found)));
        }
    }

private:
    /// Vertices in groups, each of which the landmarks so far confuse. No group has fewer than two.
    using Groups = std::vector<std::vector<Vertex>>;

    Groups one_group() const {
        Groups all(1, std::vector<Vertex>(board_.order()));
        std::iota(all.front().begin(), all.front().end(), Vertex{0});
        return all;
    }

    template <class Less> Groups split(Groups groups, Less less) const {
        Groups finer;
        for (std::vector<Vertex>& group : groups) {
            std::ranges::sort(group, [&](Vertex one, Vertex other) {
                budget_.spend();
                return less(one, other);
            });
            for (auto first = group.begin(), last = first; first != group.end(); first = last) {
                last = std::find_if(first + 1, group.end(), [&](Vertex next) { return less(*first, next); });
                if (last - first > 1) finer.emplace_back(first, last);
            }
        }
        return finer;
    }

    /// Only twins tell twins apart, and any two of them can be exchanged.
    std::vector<Vertex> all_but_one_of_each_class_of_twins() const {
        const Charge memory = charge_workspace(budget_, board_, {24, 16}, "finding twins");
        std::vector<Vertex> twins;
        for (const bool adjacent : {false, true}) {
            Relation lists;
            for (Vertex vertex = 0; vertex < board_.order(); ++vertex) {
                std::vector list(board_.neighbours(vertex).begin(), board_.neighbours(vertex).end());
                if (adjacent) list.push_back(vertex);
                budget_.spend(1 + list.size());
                lists.append(list);
            }
            const auto by_neighbours = [&](Vertex one, Vertex other) {
                budget_.spend(std::min(lists[one].size(), lists[other].size()) / 8);
                return std::ranges::lexicographical_compare(lists[one], lists[other]);
            };
            for (const std::vector<Vertex>& group : split(one_group(), by_neighbours))
                twins.insert(twins.end(), group.begin() + 1, group.end());
        }
        return twins;
    }

    /// The only twins on legs are leaves at one vertex, and those the legs count as well.
    std::vector<Vertex> with_legs(std::vector<Vertex> twins) const {
        std::erase_if(twins, [&](Vertex twin) {
            const auto near = board_.neighbours(twin);
            return near.size() == 1 && board_.neighbours(near[0]).size() >= 3;
        });
        std::ranges::copy(leaves_of_spare_legs(board_, budget_), std::back_inserter(twins));
        return twins;
    }

    void try_few_landmarks(const std::vector<Vertex>& twins, WholeBounds& known) {
        constexpr std::size_t few = 8;
        if (known.lower == known.upper || known.lower > few) return;
        const std::size_t order = board_.order();
        Charge memory;
        recharge_workspace(budget_, memory, static_cast<double>(order * order * few * sizeof(SmallSet)) / 2,
                           "finding landmarks");
        std::vector<std::vector<std::uint32_t>> distances(order);
        std::vector<std::vector<SmallSet>> by_size(order + 1);
        for (const Vertex twin : twins) by_size[1].push_back(SmallSet().set(twin));
        for (Vertex one = 0; one < order; ++one) {
            from_one_.search(one);
            for (Vertex to = 0; to < order; ++to) distances[one].push_back(from_one_.distance(to));
            budget_.spend(one * order / 4);
            for (Vertex other = 0; other < one; ++other) {
                SmallSet set;
                for (Vertex to = 0; to < order; ++to) set[to] = distances[one][to] != distances[other][to];
                by_size[set.count()].push_back(set);
            }
        }
        std::vector<SmallSet> sets;
        for (const std::vector<SmallSet>& alike : by_size)
            sets.insert(sets.end(), alike.begin(), alike.end());
        while (known.lower < known.upper && known.lower <= few) {
            if (has_hitting_set(sets, known.lower, budget_)) known.upper = known.lower;
            else ++known.lower;
        }
    }

    /// Adds landmarks until no pair is confused, and returns how many there are then.
    std::size_t complete(std::vector<Vertex> landmarks) {
        Groups confused = one_group();
        for (std::size_t used = 0;; ++used) {
            if (confused.empty()) return used;
            if (used == landmarks.size()) landmarks.push_back(list_a_pair_of(confused.front()));
            from_one_.search(landmarks[used]);
            confused = split(std::move(confused), [&](Vertex one, Vertex other) {
                return from_one_.distance(one) < from_one_.distance(other);
            });
        }
    }

    /// Lists the set of two vertices that are close together, which is small, and returns its most remote
    /// member.
    Vertex list_a_pair_of(const std::vector<Vertex>& group) {
        const auto distance = [&](Vertex vertex) { return from_one_.distance(vertex); };
        from_one_.search(group.front());
        from_other_.search(std::ranges::min(std::span(group).subspan(1), {}, distance));
        std::vector<Vertex> set;
        for (Vertex vertex = 0; vertex < board_.order(); ++vertex)
            if (distance(vertex) != from_other_.distance(vertex)) set.push_back(vertex);
        recharge_workspace(budget_, memory_of_sets_, 8 * static_cast<double>(sets_.size() + set.size()),
                           "finding landmarks");
        budget_.spend(board_.order());
        sets_.append(set);
        return std::ranges::max(set, {}, distance);
    }

    const Board& board_;
    const Budget& budget_;
    Charge memory_;
    Charge memory_of_sets_;
    BreadthFirst from_one_;
    BreadthFirst from_other_;
    Relation sets_;
};

}  // namespace

std::vector<Vertex> leaves_of_spare_legs(const Board& board, const Budget& budget) {
    const Charge memory = charge_workspace(budget, board, {32}, "finding legs");
    std::vector<std::tuple<Vertex, std::size_t, Vertex>> legs;  // where it ends, its length and its leaf
    for (Vertex leaf = 0; leaf < board.order(); ++leaf) {
        if (board.neighbours(leaf).size() != 1) continue;
        Vertex end = board.neighbours(leaf)[0];
        std::size_t length = 1;
        for (Vertex before = leaf; board.neighbours(end).size() == 2; ++length) {
            const auto near = board.neighbours(end);
            before = std::exchange(end, near[0] == before ? near[1] : near[0]);
        }
        budget.spend(length);
        if (board.neighbours(end).size() >= 3) legs.emplace_back(end, length, leaf);
    }
    std::ranges::sort(legs, [&](const auto& one, const auto& other) { return budget.spend(), one < other; });
    std::vector<Vertex> leaves;
    for (std::size_t leg = 1; leg < legs.size(); ++leg)
        if (std::get<0>(legs[leg]) == std::get<0>(legs[leg - 1])) leaves.push_back(std::get<2>(legs[leg]));
    return leaves;
}

Finding metric_dimension(const Board& board, const Budget& budget) {
    if (board.order() < 2) return 0;
    if (board.order() <= tiny_order) return tiny_metric_dimension(board, budget);
    WholeBounds known{1, board.order() - 1};
    auto limit = attempt([&] { LandmarkSearch(board, budget).run(known); });
    return {known.bounds(), limit};
}

}  // namespace pursuit::detail
