// Each bound on the cop number holds against the generic solver, and its witness says what it claims.
#include "questions/cop_number_bounds.hpp"

#include "analysis/graphs.hpp"
#include "graph/graph_invariants.hpp"

#include <pursuit/analysis.hpp>

#include <boost/test/unit_test.hpp>

#include <map>
#include <numeric>
#include <set>

using namespace pursuit;
using namespace analysis_test;
using solver_test::board;
using solver_test::describe;

namespace {

bool lists_each_vertex_once(const Board& graph, std::vector<Vertex> list) {
    std::ranges::sort(list);
    return list.size() == graph.order() && std::ranges::adjacent_find(list) == list.end() &&
           list.back() < graph.order();
}

bool has_no_crossing(const Board& graph, const std::vector<Vertex>& circle) {
    if (!lists_each_vertex_once(graph, circle)) return false;
    const std::vector<Edge> chords = graph.induced(circle).edges();
    for (const auto& [start, end] : chords)
        for (const auto& [inside, outside] : chords)
            if (start < inside && inside < end && end < outside) return false;
    return true;
}

/// A connected graph's rotations are of a drawing in the plane exactly if Euler's formula holds.
bool is_plane(const Board& graph, const std::vector<std::vector<Vertex>>& rotations) {
    for (Vertex vertex = 0; vertex < graph.order(); ++vertex)
        if (!std::ranges::is_permutation(rotations.at(vertex), graph.neighbours(vertex))) return false;
    std::set<Edge> walked;
    std::size_t faces = 0;
    for (Vertex vertex = 0; vertex < graph.order(); ++vertex)
        for (const Vertex neighbour : graph.neighbours(vertex)) {
            faces += walked.contains({vertex, neighbour}) ? 0 : 1;
            for (Edge arc{vertex, neighbour}; walked.insert(arc).second;) {
                const std::vector<Vertex>& around = rotations[arc.second];
                const auto next = std::ranges::find(around, arc.first) + 1;
                arc = {arc.second, next == around.end() ? around.front() : *next};
            }
        }
    return graph.order() + faces == graph.size() + 2;
}

std::size_t width_of(const Board& graph, const std::vector<Vertex>& order) {
    BOOST_REQUIRE(lists_each_vertex_once(graph, order));
    std::map<Vertex, std::set<Vertex>> around;
    for (const Vertex vertex : order)
        around[vertex] = {graph.neighbours(vertex).begin(), graph.neighbours(vertex).end()};
    std::size_t width = 0;
    for (const Vertex vertex : order) {
        width = std::max(width, around[vertex].size());
        for (const Vertex neighbour : around[vertex]) {
            around[neighbour].insert(around[vertex].begin(), around[vertex].end());
            around[neighbour].erase(neighbour);
            around[neighbour].erase(vertex);
        }
    }
    return width;
}

std::size_t cops_to_guard(const Board& graph, const std::vector<std::vector<Vertex>>& paths) {
    std::vector<bool> guarded(graph.order());
    std::vector<Vertex> all;
    std::size_t cops = 0;
    for (auto path = paths.begin(); path != paths.end(); ++path) {
        const auto distance = distances_from(graph, path->front(), guarded);
        for (std::size_t step = 1; step < path->size(); ++step)
            BOOST_REQUIRE(distance[(*path)[step]] == step &&
                          graph.adjacent((*path)[step - 1], (*path)[step]));
        const auto touches = [&](Vertex vertex) {
            return std::ranges::any_of(graph.neighbours(vertex),
                                       [&](Vertex to) { return distance[to] < no_path; });
        };
        const auto held = std::count_if(
            paths.begin(), path, [&](const auto& earlier) { return std::ranges::any_of(earlier, touches); });
        cops = std::max(cops, 1 + static_cast<std::size_t>(held));
        for (const Vertex vertex : *path) guarded[vertex] = true;
        all.insert(all.end(), path->begin(), path->end());
    }
    BOOST_REQUIRE(lists_each_vertex_once(graph, all));
    return cops;
}

/// The core must be the whole graph.
void check_witness(const Board& graph, const PartBounds& part) {
    if (part.upper_proof == Proof::outerplanar) BOOST_TEST(has_no_crossing(graph, part.circle));
    if (part.upper_proof == Proof::planar) BOOST_TEST(is_plane(graph, part.rotations));
    if (part.upper_proof == Proof::treewidth)
        BOOST_TEST(width_of(graph, part.elimination_order) / 2 + 1 == part.upper);
    if (part.upper_proof == Proof::guarded_paths)
        BOOST_TEST(cops_to_guard(graph, part.guarded_paths) == part.upper);
}

/// What each row of the table says of a connected graph when it is the only one asked.
std::vector<PartBounds> each_bound_alone(const Board& graph) {
    std::vector<PartBounds> found;
    for (const detail::CopNumberBound& bound : detail::cop_number_bound_table()) {
        PartBounds& part = found.emplace_back(
            PartBounds{.core = std::vector<Vertex>(graph.order()), .lower = 1, .upper = graph.order()});
        std::iota(part.core.begin(), part.core.end(), Vertex{0});
        bound.apply(graph, part, no_limit());
        check_witness(graph, part);
    }
    return found;
}

PartBounds without_games(const Board& graph, Shortcuts shortcuts = {}) {
    const CopNumberBounds bounds = cop_number_bounds(graph, {.max_cops = 1, .shortcuts = shortcuts});
    BOOST_REQUIRE_EQUAL(bounds.parts.size(), 1U);
    return bounds.parts.front();
}

/// The component of the identity in the Cayley graph of the 2 x 2 matrices of determinant 1 modulo a prime,
/// with the generators [1 2; 0 1] and [1 0; 2 1]. Its degree is 4, and its girth grows with the prime.
Board margulis_graph(std::size_t prime) {
    using Matrix = std::array<std::size_t, 4>;
    std::map<Matrix, Vertex> numbers{{{1, 0, 0, 1}, 0}};
    std::vector<Matrix> matrices{{1, 0, 0, 1}};
    std::vector<Edge> edges;
    for (Vertex vertex = 0; vertex < matrices.size(); ++vertex) {
        const auto [a, b, c, d] = matrices[vertex];
        for (const Matrix& product : {Matrix{a, (2 * a + b) % prime, c, (2 * c + d) % prime},
                                      Matrix{(a + 2 * b) % prime, b, (c + 2 * d) % prime, d}}) {
            const auto [entry, is_new] = numbers.emplace(product, matrices.size());
            if (is_new) matrices.push_back(product);
            edges.emplace_back(vertex, entry->second);
        }
    }
    return {matrices.size(), edges};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(bounds)

BOOST_AUTO_TEST_CASE(each_holds_against_the_generic_solver_and_is_often_tight) {
    Dice dice(21);
    std::vector<Board> graphs{board("petersen"), board("dodecahedron"), board("heawood"), board("torus:4")};
    for (int round = 0; round < 150; ++round) {
        graphs.push_back(dice.connected(dice.between(2, 16), dice.between(0, 14)));
        if (round % 3 == 0) graphs.push_back(damaged_grid(dice, 4, dice.between(2, 5), dice.between(0, 2)));
        if (round % 10 == 0) graphs.push_back(dice.shuffled(board("petersen")));
    }
    std::map<Proof, std::size_t> tight;
    for (const Board& graph : graphs) {
        BOOST_TEST_INFO_SCOPE(describe({graph}));
        const std::size_t cops = cop_number(graph, {.engine = Engine::generic});
        for (const PartBounds& part : each_bound_alone(graph)) {
            BOOST_TEST((part.lower <= cops && cops <= part.upper));
            if (cops > 1 && part.upper == cops) ++tight[part.upper_proof];
            if (cops > 1 && part.lower == cops) ++tight[part.lower_proof];
        }
    }
    for (const Proof proof :
         {Proof::girth, Proof::domination, Proof::outerplanar, Proof::treewidth, Proof::guarded_paths})
        BOOST_TEST(tight[proof] >= 10U);
    BOOST_TEST(tight[Proof::planar] >= 1U);
}

BOOST_AUTO_TEST_CASE(witnesses_hold_on_graphs_too_large_to_solve) {
    Dice dice(22);
    for (int round = 0; round < 40; ++round) {
        const std::size_t chords = round % 2 == 0 ? 0 : dice.between(1, 40);
        const Board graph = damaged_grid(dice, dice.between(2, 14), dice.between(2, 14), chords);
        BOOST_TEST_INFO_SCOPE(describe({graph}));
        const std::vector<PartBounds> found = each_bound_alone(graph);
        if (chords == 0) BOOST_TEST(std::ranges::count(found, Proof::planar, &PartBounds::upper_proof) == 1);
    }
}

BOOST_AUTO_TEST_CASE(large_graphs_get_narrow_brackets) {
    const PartBounds cycle = without_games(board("cycle:20000"));
    BOOST_CHECK(cycle.lower == 2 && cycle.upper == 2 && cycle.upper_proof == Proof::outerplanar);
    BOOST_TEST(without_games(board("grid:60,60")).upper <= 3U);
    BOOST_TEST(without_games(Dice(23).shuffled(board("torus:60"))).upper <= 8U);
    BOOST_TEST(without_games(board("random-regular:1000,3")).upper <= 50U);
}

BOOST_AUTO_TEST_CASE(each_has_its_switch) {
    const Board cycle = board("cycle:100");
    Shortcuts shortcuts;
    for (const auto& [proof, shortcut] : {std::pair(Proof::outerplanar, &Shortcuts::planarity),
                                          std::pair(Proof::guarded_paths, &Shortcuts::guarded_paths),
                                          std::pair(Proof::treewidth, &Shortcuts::treewidth),
                                          std::pair(Proof::domination, &Shortcuts::bounds)}) {
        BOOST_CHECK(without_games(cycle, shortcuts).upper_proof == proof);
        shortcuts.*shortcut = false;
    }
    BOOST_CHECK(without_games(cycle, {.bounds = false}).upper_proof == Proof::trivial);
}

BOOST_AUTO_TEST_CASE(bounds_for_connected_graphs_are_kept_from_others) {
    const Board cycles = disjoint_union(board("cycle:40"), board("cycle:40"));
    BOOST_CHECK(without_games(cycles, {.components = false}).upper_proof == Proof::domination);
}

// No graph with such a girth is small enough to solve, so the premises of the theorem are what is checked.
BOOST_AUTO_TEST_CASE(frankls_bound_needs_a_girth_of_thirteen) {
    const Shortcuts lower_bounds{.treewidth = false, .guarded_paths = false};
    const Board tight = margulis_graph(19);
    BOOST_REQUIRE(detail::girth(tight, no_limit()).bounds.upper < 13);
    BOOST_CHECK(without_games(tight, lower_bounds).lower_proof == Proof::girth);

    const Board wide = margulis_graph(37);
    BOOST_REQUIRE(detail::has_girth_at_least(wide, 13, no_limit()));
    const PartBounds part = without_games(wide, lower_bounds);
    BOOST_CHECK(part.lower_proof == Proof::high_girth && part.lower == 10 && part.least_girth == 13);
}

BOOST_AUTO_TEST_SUITE_END()
