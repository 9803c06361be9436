// The check of a free set R, which shows that k cops lose the standard game on an undirected graph. It
// demands that R is not empty, that it has no isolated vertex of the graph, and that for no v in R do k cops,
// anywhere but on v, dominate all of N[v] that lies in R.
//
// So whatever the cops do, a robber in R can step to a vertex of R that they do not dominate. He also has
// such a start. For suppose that the cops dominate R, and take any v in it. Those on v could move to a
// neighbour, and the team would still dominate N[v] within R, unless some other vertex of R holds no cop;
// then take that one for v.
#include "proof/checks.hpp"

#include <boost/dynamic_bitset.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

namespace pursuit::detail::proof {
namespace {

using Exits = boost::dynamic_bitset<std::uint64_t>;

/// Whether `cops` of the sets cover `open`. Rank the sets by how much of it they hold. The first set of a
/// cover is followed by later ones only, which together hold no more than the next few do.
bool can_cover(const Exits& open, std::span<const Exits* const> sets, std::size_t cops, std::size_t depth,
               const Budget& budget) {
    constexpr std::size_t deepest = 2000;
    if (open.none() || cops == 0) return open.none();
    if (depth > deepest) throw LimitExceeded("the check of a free set has to place too many cops");
    budget.spend(sets.size() * open.num_blocks());
    if (cops == 1)
        return std::ranges::any_of(sets, [&](const Exits* set) { return open.is_subset_of(*set); });

    std::vector<std::pair<std::size_t, const Exits*>> ranked;
    Exits rest;
    for (const Exits* set : sets) ranked.emplace_back(((rest = open) &= *set).count(), set);
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<std::size_t, const Exits*>::first);
    std::vector<const Exits*> in_order;
    for (const auto& [held, set] : ranked)
        if (held > 0) in_order.push_back(set);
    const std::size_t needed = open.count();
    for (std::size_t first = 0; first < in_order.size(); ++first) {
        std::size_t most = 0;
        for (std::size_t next = first; next < in_order.size() && next - first < cops; ++next)
            most += ranked[next].first;
        if (most < needed) return false;
        (rest = open) -= *in_order[first];
        if (can_cover(rest, std::span(in_order).subspan(first + 1), cops - 1, depth + 1, budget)) return true;
    }
    return false;
}

bool is_trap(const Board& board, const std::vector<bool>& in_set, Vertex robber, std::size_t cops,
             const Budget& budget) {
    std::vector<Vertex> exits{robber};
    std::size_t posts = 0;
    for (const Vertex next : board.neighbours(robber))
        if (in_set[next]) exits.push_back(next);
    for (const Vertex exit : exits) posts += 1 + board.neighbours(exit).size();
    const std::size_t post_bytes = 128 + exits.size() / 8 + 32 * std::min(cops, exits.size());
    budget.require(static_cast<double>(std::min(posts, board.order()) * post_bytes),
                   "the check of the free set");
    std::map<Vertex, Exits> closed_from;
    for (std::size_t exit = 0; exit < exits.size(); ++exit) {
        budget.spend(4 * board.neighbours(exits[exit]).size());
        closed_from.try_emplace(exits[exit], exits.size()).first->second.set(exit);
        for (const Vertex post : board.neighbours(exits[exit]))
            closed_from.try_emplace(post, exits.size()).first->second.set(exit);
    }
    std::vector<const Exits*> sets;
    for (const auto& [post, closed] : closed_from)
        if (post != robber) sets.push_back(&closed);
    return can_cover(~Exits(exits.size()), sets, cops, 0, budget);
}

}  // namespace

std::uint64_t check_free_set(const Core& core, std::span<const Vertex> free_set,
                             std::span<const std::vector<Vertex>> generators, std::size_t cops,
                             const Budget& budget) {
    demand(!free_set.empty(), "the free set is empty");
    std::vector<bool> in_set(core.order());
    for (const Vertex vertex : free_set) in_set[core.inner(vertex)] = true;
    const std::vector<std::vector<Vertex>> maps =
        checked_automorphisms(core, {}, generators, "generator", budget);

    // An automorphism that keeps the set takes traps to traps, so one vertex of each orbit is tested.
    std::vector<bool> reached(core.order());
    for (Vertex robber = 0; robber < core.order(); ++robber) {
        if (!in_set[robber] || reached[robber]) continue;
        demand(!core.board().neighbours(robber).empty(), "the free set holds this isolated vertex",
               {core.outer(robber)});
        demand(!is_trap(core.board(), in_set, robber, cops, budget),
               fmt::format(
                   "a team of {} can leave the robber on this vertex no safe step within the free set", cops),
               {core.outer(robber)});
        reached[robber] = true;
        for (std::vector<Vertex> orbit{robber}; !orbit.empty();) {
            const Vertex member = orbit.back();
            orbit.pop_back();
            budget.spend(maps.size());
            for (const std::vector<Vertex>& images : maps) {
                demand(in_set[images[member]], "a generator takes this vertex out of the free set",
                       {core.outer(member)});
                if (!reached[images[member]]) orbit.push_back(images[member]);
                reached[images[member]] = true;
            }
        }
    }
    return free_set.size();
}

}  // namespace pursuit::detail::proof
