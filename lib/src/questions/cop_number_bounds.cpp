#include "questions/cop_number_bounds.hpp"

#include "graph/domination.hpp"
#include "graph/elimination.hpp"
#include "graph/graph_invariants.hpp"
#include "graph/guarded_paths.hpp"
#include "graph/planarity.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

namespace pursuit::detail {
namespace {

std::vector<Vertex> on_board(const PartBounds& part, std::vector<Vertex> in_core) {
    for (Vertex& vertex : in_core) vertex = part.core[vertex];
    return in_core;
}

std::vector<std::vector<Vertex>> on_board(const PartBounds& part, std::vector<std::vector<Vertex>> lists) {
    for (std::vector<Vertex>& list : lists) list = on_board(part, std::move(list));
    return lists;
}

void by_girth(const Board& core, PartBounds& part, const Budget& budget) {
    const std::size_t degree = min_degree(core);
    if (degree > part.lower && has_girth_at_least(core, 5, budget))
        set_lower_bound(part, degree, Proof::girth);
}

void by_high_girth(const Board& core, PartBounds& part, const Budget& budget) {
    const std::size_t degree = min_degree(core);
    if (degree < 3) return;
    // The girth for t = 1 is 5, which has a bound of its own.
    for (std::size_t t = 2, losing = (degree - 1) * (degree - 1); losing < part.upper;
         ++t, losing *= degree - 1) {
        if (!has_girth_at_least(core, 8 * t - 3, budget)) return;
        if (losing < part.lower) continue;
        set_lower_bound(part, losing + 1, Proof::high_girth);
        part.least_girth = 8 * t - 3;
    }
}

void by_domination(const Board& core, PartBounds& part, const Budget& budget) {
    accept_dominating_set(part, greedy_dominating_set(core, budget));
}

void by_outerplanarity(const Board& core, PartBounds& part, const Budget& budget) {
    if (part.lower > 2 || part.upper <= 2) return;
    if (auto circle = outerplanar_circle(core, budget)) {
        set_upper_bound(part, 2, Proof::outerplanar);
        part.circle = on_board(part, std::move(*circle));
    }
}

void by_planarity(const Board& core, PartBounds& part, const Budget& budget) {
    if (part.lower > 3 || part.upper <= 3) return;
    if (auto rotations = planar_rotations(core, budget)) {
        set_upper_bound(part, 3, Proof::planar);
        part.rotations = on_board(part, std::move(*rotations));
    }
}

void accept_paths(PartBounds& part, GuardedPaths guarded) {
    if (guarded.cops >= part.upper) return;
    set_upper_bound(part, guarded.cops, Proof::guarded_paths);
    part.guarded_paths = on_board(part, std::move(guarded.paths));
}

void by_greedy_paths(const Board& core, PartBounds& part, const Budget& budget) {
    accept_paths(part, guard_paths_greedily(core, budget));
}

void by_paths_of_a_tree(const Board& core, PartBounds& part, const Budget& budget) {
    if (auto guarded = guard_paths_of_a_tree(core, part.upper - 1, budget))
        accept_paths(part, std::move(*guarded));
}

void by_treewidth(const Board& core, PartBounds& part, const Budget& budget) {
    if (auto elimination = eliminate_least_degrees(core, 2 * part.upper - 3, budget)) {
        set_upper_bound(part, elimination->width / 2 + 1, Proof::treewidth);
        part.elimination_order = on_board(part, std::move(elimination->order));
    }
}

}  // namespace

std::span<const CopNumberBound> cop_number_bound_table() {
    static constexpr std::array table{
        CopNumberBound{&Shortcuts::bounds, by_domination, true},
        CopNumberBound{&Shortcuts::bounds, by_girth, true},
        CopNumberBound{&Shortcuts::planarity, by_outerplanarity},
        CopNumberBound{&Shortcuts::planarity, by_planarity},
        CopNumberBound{&Shortcuts::guarded_paths, by_paths_of_a_tree},
        CopNumberBound{&Shortcuts::guarded_paths, by_greedy_paths},
        CopNumberBound{&Shortcuts::treewidth, by_treewidth},
        CopNumberBound{&Shortcuts::high_girth, by_high_girth},
    };
    return table;
}

void set_lower_bound(PartBounds& part, std::size_t cops, Proof proof) {
    assert(part.lower <= cops && cops <= part.upper);
    part.lower = cops;
    part.lower_proof = proof;
    part.least_girth = 0;
    part.free_set.clear();
}

void set_upper_bound(PartBounds& part, std::size_t cops, Proof proof) {
    assert(part.lower <= cops && cops <= part.upper);
    part = {.corners = std::move(part.corners),
            .core = std::move(part.core),
            .lower = part.lower,
            .upper = cops,
            .lower_proof = part.lower_proof,
            .upper_proof = proof,
            .least_girth = part.least_girth,
            .free_set = std::move(part.free_set)};
}

void accept_dominating_set(PartBounds& part, std::vector<Vertex> dominating_set) {
    if (dominating_set.size() > part.upper) return;
    set_upper_bound(part, dominating_set.size(), Proof::domination);
    std::ranges::sort(dominating_set);
    part.dominating_set = on_board(part, std::move(dominating_set));
}

}  // namespace pursuit::detail
