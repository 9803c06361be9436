// The bounds of the standard game that rest on a theorem. The theorem is taken on trust, and the witness
// shows that it applies.
//
//   - With girth at least 8t - 3 and least degree d, more than (d - 1)^t cops are needed (Frankl; for t = 1,
//     Aigner and Fromme).
//   - A dominating set of cops wins.
//
// And on a connected graph:
//
//   - Three cops win if it is planar (Aigner and Fromme), and two if it is outerplanar (Clarke).
//   - With treewidth at most w, floor(w / 2) + 1 cops win (Joret, Kaminski and Theis).
//   - One cop can guard a shortest path of the robber's territory (Aigner and Fromme).
#include "graph/relation.hpp"
#include "proof/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace pursuit::detail::proof {
namespace {

/// There is no cycle of up to 2 * `depth` edges exactly if no two paths of up to `depth` have the same ends.
void check_no_short_cycle(const Core& core, std::size_t depth, const Budget& budget) {
    const std::string flaw = fmt::format(
        "the girth is said to be {} or more, but a shorter cycle lies between these", 2 * depth + 1);
    std::vector<Vertex> reached_from(core.order(), core.order());
    std::vector<Edge> last_edges;
    for (Vertex start = 0; start < core.order(); ++start) {
        last_edges.assign(1, {start, start});
        reached_from[start] = start;
        for (std::size_t length = 0, next = 0; length < depth && next < last_edges.size(); ++length)
            for (const std::size_t rim_end = last_edges.size(); next < rim_end; ++next) {
                const auto [before, end] = last_edges[next];
                for (const Vertex further : core.board().neighbours(end)) {
                    if (further == before) continue;
                    budget.spend();
                    demand(std::exchange(reached_from[further], start) != start, flaw,
                           {core.outer(start), core.outer(further)});
                    last_edges.emplace_back(end, further);
                }
            }
    }
}

void check_domination(const Core& core, const PartBounds& part, const Budget& budget) {
    std::vector<bool> dominated(core.order());
    for (const Vertex cop : part.dominating_set) {
        demand(std::ranges::binary_search(part.core, cop), "the dominating set is not inside its core");
        const auto neighbours = core.board().neighbours(core.inner(cop));
        budget.spend(1 + neighbours.size());
        dominated[core.inner(cop)] = true;
        for (const Vertex next : neighbours) dominated[next] = true;
    }
    for (Vertex vertex = 0; vertex < core.order(); ++vertex)
        demand(dominated[vertex], "the dominating set misses this vertex", {core.outer(vertex)});
}

void check_connected(const Core& core, const Budget& budget) {
    const Vertex first = 0;
    const auto distance = distances(within(core.board(), 1, false, budget), {&first, 1});
    for (Vertex vertex = 0; vertex < core.order(); ++vertex)
        demand(distance[vertex] != unreachable, "the bound needs a connected core, but no path joins these",
               {core.outer(first), core.outer(vertex)});
}

/// Going round the circle, each chord must end before those that began earlier and are still open.
void check_circle(const Core& core, const PartBounds& part, const Budget& budget) {
    const std::vector<Vertex> circle = core.permutation(part.circle, "the circle");
    const std::vector<std::size_t> place = inverse(circle);
    std::vector<std::size_t> open_ends;  // the nearest is last
    std::vector<std::size_t> ends;
    for (std::size_t here = 0; here < circle.size(); ++here) {
        ends.clear();
        for (const Vertex other : core.board().neighbours(circle[here]))
            if (place[other] > here) ends.push_back(place[other]);
        budget.spend(1 + ends.size());
        std::ranges::sort(ends, std::greater{});
        while (!open_ends.empty() && open_ends.back() == here) open_ends.pop_back();
        for (const std::size_t end : ends) {
            demand(open_ends.empty() || end <= open_ends.back(), "this edge crosses another in the circle",
                   {part.circle[here], part.circle[end]});
            open_ends.push_back(end);
        }
    }
}

/// A drawing of a connected graph is one in the plane exactly if vertices - edges + faces = 2.
void check_rotations(const Core& core, const PartBounds& part, const Budget& budget) {
    const Board& board = core.board();
    demand(part.rotations.size() == core.order(), "the drawing must have a rotation for each vertex");
    // For each vertex and each of its neighbours in ascending order, the next neighbour round it.
    std::vector<std::vector<Vertex>> following(core.order());
    const auto after = [&](Vertex centre, Vertex neighbour) -> Vertex& {
        const auto neighbours = board.neighbours(centre);
        return following[centre][std::ranges::lower_bound(neighbours, neighbour) - neighbours.begin()];
    };
    for (Vertex centre = 0; centre < core.order(); ++centre) {
        const std::vector<Vertex> rotation = core.inner(part.rotations[centre]);
        budget.spend(1 + rotation.size());
        demand(std::ranges::equal(sorted_team(rotation), board.neighbours(centre)),
               "the rotation of this vertex must hold each of its neighbours once", {core.outer(centre)});
        following[centre].resize(rotation.size());
        for (std::size_t at = 0; at < rotation.size(); ++at)
            after(centre, rotation[at]) = rotation[(at + 1) % rotation.size()];
    }
    const Vertex walked = core.order();
    std::size_t faces = 0;
    for (Vertex centre = 0; centre < core.order(); ++centre)
        for (const Vertex neighbour : board.neighbours(centre)) {
            if (after(centre, neighbour) != walked) ++faces;
            for (Vertex from = neighbour, to = centre; after(to, from) != walked; budget.spend())
                from = std::exchange(to, std::exchange(after(to, from), walked));
        }
    demand(core.order() + faces == board.size() + 2, "the rotations are not those of a drawing in the plane");
}

/// Each vertex has a turn, and those that share one count as a single vertex. To eliminate one joins its
/// neighbours to each other. It is enough to join them to the first of them, who passes them on at his turn.
void check_elimination(const Core& core, std::span<const std::size_t> turn_of, std::size_t most_neighbours,
                       std::string_view flaw, const Budget& budget) {
    std::vector<std::set<std::size_t>> later(core.order());
    for (Vertex from = 0; from < core.order(); ++from)
        for (const Vertex to : core.board().neighbours(from)) {
            budget.spend();
            if (turn_of[from] < turn_of[to]) later[turn_of[from]].insert(turn_of[to]);
        }
    for (std::size_t turn = 0; turn < later.size(); ++turn) {
        std::set<std::size_t>& neighbours = later[turn];
        if (neighbours.size() > most_neighbours)
            demand(false, flaw,
                   {core.outer(static_cast<Vertex>(std::ranges::find(turn_of, turn) - turn_of.begin()))});
        if (neighbours.empty()) continue;
        std::set<std::size_t>& heir = later[neighbours.extract(neighbours.begin()).value()];
        if (heir.size() < neighbours.size()) heir.swap(neighbours);
        budget.spend(1 + neighbours.size());
        heir.merge(neighbours);
    }
}

/// The paths are eliminated from the last to the first. A path's neighbours at its turn are then the earlier
/// paths that touch its territory, and those are all that must stay guarded.
void check_guarded_paths(const Core& core, const PartBounds& part, const Budget& budget) {
    std::vector<Vertex> all;
    for (const auto& path : part.guarded_paths) {
        demand(!path.empty(), "a guarded path has no vertices");
        all.insert(all.end(), path.begin(), path.end());
    }
    core.permutation(all, "the guarded paths");
    std::vector<std::size_t> turn_of(core.order());
    for (std::size_t turn = part.guarded_paths.size(); const auto& path : part.guarded_paths) {
        --turn;
        for (const Vertex vertex : path) turn_of[core.inner(vertex)] = turn;
    }

    std::vector<Vertex> reached_from(core.order(), core.order());
    std::vector<Vertex> ball;
    for (const auto& listed : part.guarded_paths) {
        const std::vector<Vertex> path = core.inner(listed);
        const Vertex start = path.front();
        ball.assign(1, start);
        reached_from[start] = start;
        for (std::size_t length = 1, next = 0; length < path.size(); ++length) {
            demand(core.board().adjacent(path[length - 1], path[length]) &&
                       reached_from[path[length]] != start,
                   "the guarded path is not a shortest one between these", {listed.front(), listed[length]});
            if (length + 1 == path.size()) break;
            for (const std::size_t rim_end = ball.size(); next < rim_end; ++next)
                for (const Vertex to : core.board().neighbours(ball[next])) {
                    budget.spend();
                    if (turn_of[to] <= turn_of[start] && std::exchange(reached_from[to], start) != start)
                        ball.push_back(to);
                }
        }
    }
    check_elimination(core, turn_of, part.upper - 1, "no cop is free to guard the path through this vertex",
                      budget);
}

}  // namespace

void check_lower_witness(const Core& core, const PartBounds& part, const Budget& budget) {
    const std::size_t girth = part.lower_proof == Proof::girth ? 5 : part.least_girth;
    demand((part.lower_proof == Proof::girth || part.lower_proof == Proof::high_girth) && girth >= 5 &&
               girth <= max_vertices,
           "a lower bound is more than its proof gives");
    const std::size_t power = (girth + 3) / 8;
    for (Vertex vertex = 0; vertex < core.order(); ++vertex) {
        const auto degree = static_cast<double>(core.board().neighbours(vertex).size());
        // Rounded, since the powers that matter are far below 2^53 and pow may be off in its last place.
        demand(degree >= 2 && std::round(std::pow(degree - 1, power)) + 1 >= static_cast<double>(part.lower),
               "this vertex's degree is below what the lower bound needs", {core.outer(vertex)});
    }
    check_no_short_cycle(core, 4 * power - 2, budget);
}

void check_upper_witness(const Core& core, const PartBounds& part, const Budget& budget) {
    const auto demand_at_least = [&](std::size_t cops) {
        demand(part.upper >= cops, "an upper bound is less than its proof gives");
    };
    demand_at_least(1);
    switch (part.upper_proof) {
    case Proof::domination:
        demand_at_least(part.dominating_set.size());
        return check_domination(core, part, budget);
    case Proof::outerplanar:
        demand_at_least(2);
        check_connected(core, budget);
        return check_circle(core, part, budget);
    case Proof::planar:
        demand_at_least(3);
        check_connected(core, budget);
        return check_rotations(core, part, budget);
    case Proof::treewidth:
        check_connected(core, budget);
        return check_elimination(
            core, inverse(core.permutation(part.elimination_order, "the elimination order")),
            2 * part.upper - 1, "this vertex has too many neighbours when it is eliminated", budget);
    case Proof::guarded_paths: check_connected(core, budget); return check_guarded_paths(core, part, budget);
    default: demand_at_least(core.order());
    }
}

}  // namespace pursuit::detail::proof
