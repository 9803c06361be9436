#include "questions/capture_bounds.hpp"

#include "engine/rounds.hpp"
#include "graph/breadth_first.hpp"
#include "graph/hitting_set.hpp"

#include <algorithm>
#include <numeric>

namespace pursuit::detail {
namespace {

/// How far from its start a cop can capture within so many rounds.
std::size_t reach_within(const Knowledge& known, std::size_t rounds) {
    const std::size_t order = known.board.order();
    return std::min(known.rules.capture_radius, order) + rounds * std::min(known.rules.cop_speed, order);
}

/// A cover wins within the rounds. This is whether nothing else does.
bool only_covers_win(const Rules& rules, std::size_t rounds) {
    return rounds == 0 ? !rules.surround : rounds == 1 && !robber_can_be_forced(rules);
}

/// For each vertex, those from which a cop captures there within the rounds.
Relation posts_against(const Knowledge& known, std::size_t rounds) {
    return within(known.board, reach_within(known, rounds), false, known.budget).reversed(known.budget);
}

double effort_for_covers(const Knowledge& known, std::size_t cops) {
    return std::clamp(known.positions(cops) / 100, 1e5, 3e8);
}

/// The least distance between two of `count` vertices, each of which is the farthest from those before it.
std::uint32_t spacing_of(const Board& board, std::size_t count, const Budget& budget) {
    BreadthFirst search(board, budget);
    std::vector<std::uint32_t> nearest(board.order(), BreadthFirst::unreached);
    search.search(0);
    Vertex next = search.farthest();
    for (std::size_t chosen = 1; chosen < count; ++chosen) {
        search.search(next, [&](Vertex from, Vertex to) {
            return search.distance(from) + 1 < nearest[to] ? BreadthFirst::Step::follow
                                                           : BreadthFirst::Step::skip;
        });
        for (const Vertex vertex : search.reached()) nearest[vertex] = search.distance(vertex);
        budget.spend(board.order() / 8);
        next = static_cast<Vertex>(std::ranges::max_element(nearest) - nearest.begin());
    }
    return nearest[next];
}

}  // namespace

// Of k + 1 vertices, two have the same nearest cop, so one of them is at least half their distance from all.
void bound_by_distances(Knowledge& known, std::size_t cops) {
    if (known.board.directed() || robber_can_be_forced(known.rules) || cops > largest_team) return;
    const std::size_t spacing = spacing_of(known.board, cops + 1, known.budget);
    if (spacing == BreadthFirst::unreached) return known.learn_rounds(cops, Number::never());
    const std::size_t far = (spacing + 1) / 2;
    if (far <= known.rules.capture_radius) return;
    known.learn_rounds(cops,
                       {1 + (far - known.rules.capture_radius - 1) / known.rules.cop_speed, Number::never()});
}

void bound_by_covers(Knowledge& known, std::size_t cops) {
    if (known.rules.surround) return;
    double effort = effort_for_covers(known, cops);
    for (std::size_t rounds = 0; rounds <= 1; ++rounds) {
        if (known.rounds(cops).lower > rounds) continue;
        const Relation posts = posts_against(known, rounds);
        if (HittingSetSearch(posts, known.board.order(), known.budget).find(cops, &effort))
            return known.learn_rounds(cops, {0, rounds});
        if (only_covers_win(known.rules, rounds)) known.learn_rounds(cops, {rounds + 1, Number::never()});
    }
}

std::optional<std::vector<Vertex>> first_cover(const Knowledge& known, std::size_t cops, std::size_t rounds) {
    if (!only_covers_win(known.rules, rounds)) return {};
    std::optional<std::vector<Vertex>> team;
    const std::size_t order = known.board.order();
    if (reach_within(known, rounds) == 0) {  // a cop on every vertex
        team.emplace(cops);
        std::iota(team->end() - static_cast<std::ptrdiff_t>(order), team->end(), Vertex{0});
        return team;
    }
    double effort = effort_for_covers(known, cops);
    attempt(
        [&] { team = first_hitting_team(posts_against(known, rounds), order, cops, effort, known.budget); });
    return team;
}

}  // namespace pursuit::detail
