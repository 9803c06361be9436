// The invariants that need a search, each against its definition on small random graphs and digraphs.
#include "graph/graph_invariants.hpp"
#include "graph/patterns.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/families.hpp>
#include <pursuit/invariants.hpp>

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <random>
#include <set>

namespace pursuit::testing {
namespace {

const Options without_shortcuts{.engine = Engine::generic, .threads = 1};

std::vector<Board> samples(std::string_view spec, std::size_t count = 1) {
    std::vector<Board> all;
    for (Family family(spec, {.samples = count}); auto member = family.next();) all.push_back(member->board);
    return all;
}

std::vector<Board> random_digraphs() {
    std::mt19937 bits(7);
    std::vector<Board> all;
    for (std::size_t order = 2; order <= 6; ++order)
        for (int sample = 0; sample < 12; ++sample) {
            std::vector<Edge> arcs;
            // Half of them have one arc more than a circulant, or none more.
            const auto jumps = bits();
            for (Vertex from = 0; from < order; ++from)
                for (Vertex jump = 1; jump < order; ++jump)
                    if (sample % 2 == 0 ? bits() % 3 == 0 : (jumps >> jump & 1) != 0)
                        arcs.emplace_back(from, (from + jump) % order);
            if (sample % 4 == 1) arcs.emplace_back(0, 1);
            all.push_back(Board::from_arcs(order, arcs));
        }
    return all;
}

std::vector<Vertex> identity(std::size_t order) {
    std::vector<Vertex> all(order);
    std::iota(all.begin(), all.end(), Vertex{0});
    return all;
}

bool can_colour(const Board& board, std::size_t colours, std::vector<std::size_t>& given) {
    if (given.size() == board.order()) return true;
    for (std::size_t colour = 0; colour < std::min(colours, given.size() + 1); ++colour) {
        if (std::ranges::any_of(board.neighbours(given.size()),
                                [&](Vertex near) { return near < given.size() && given[near] == colour; }))
            continue;
        given.push_back(colour);
        if (can_colour(board, colours, given)) return true;
        given.pop_back();
    }
    return false;
}

/// Over all orders of elimination, by the set that has gone.
std::size_t plain_treewidth(const Board& board) {
    std::vector<unsigned> near(board.order());
    for (Vertex from = 0; from < board.order(); ++from)
        for (const Vertex to : board.neighbours(from)) near[from] |= 1U << to;
    std::vector<int> width(std::size_t{1} << board.order(), 99);
    width[0] = 0;
    for (unsigned gone = 1; gone < width.size(); ++gone)
        for (const Vertex last : detail::small::Members{gone}) {
            unsigned reached = 1U << last;
            for (unsigned before = 0; before != reached;)
                for (const Vertex from : detail::small::Members{(before = reached) & gone})
                    reached |= near[from];
            width[gone] =
                std::min(width[gone], std::max(width[gone ^ 1U << last], std::popcount(reached & ~gone)));
        }
    return static_cast<std::size_t>(width.back());
}

bool plainly_transitive(const Board& board) {
    std::set<Vertex> orbit;
    const std::vector<Edge> arcs = board.edges();
    std::vector<Vertex> map = identity(board.order());
    do
        if (std::ranges::all_of(arcs,
                                [&](Edge arc) { return board.adjacent(map[arc.first], map[arc.second]); }))
            orbit.insert(map[0]);
    while (std::ranges::next_permutation(map).found);
    return orbit.size() == board.order();
}

bool plainly_holds(const Board& host, const Board& shape, bool induced, std::vector<Vertex>& images) {
    if (images.size() == shape.order()) return true;
    for (Vertex next = 0; next < host.order(); ++next) {
        bool fits = true;
        for (Vertex earlier = 0; earlier < images.size() && fits; ++earlier) {
            const bool wanted = shape.adjacent(earlier, images.size());
            fits = next != images[earlier] &&
                   (host.adjacent(images[earlier], next) == wanted || (!wanted && !induced));
        }
        if (!fits) continue;
        images.push_back(next);
        if (plainly_holds(host, shape, induced, images)) return true;
        images.pop_back();
    }
    return false;
}

/// From the table of the generic solver.
std::size_t positions_of_value_one(const Solution& solution, const Board& board, std::size_t cops,
                                   std::vector<Vertex> team = {}) {
    std::size_t count = 0;
    for (Vertex vertex = team.size() % cops == 0 ? 0 : team.back(); vertex < board.order(); ++vertex) {
        if (team.size() == cops) {
            count += solution.value({team, vertex, Side::robber}) == 1U ? 1 : 0;
            continue;
        }
        team.push_back(vertex);
        count += positions_of_value_one(solution, board, cops, team);
        team.pop_back();
    }
    return count;
}

void check_value(const Board& board, const std::string& expression, Number value) {
    for (const Options& options : {Options{}, without_shortcuts})
        BOOST_TEST(to_string(evaluate(board, expression, options)) == to_string(value),
                   expression << " on " << board.order() << " vertices and " << board.size() << " edges");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(brute_force)

BOOST_AUTO_TEST_CASE(the_chromatic_number_is_the_least_that_colours) {
    std::size_t searched = 0;
    for (const Board& board : samples("gnp:1..13,0.1..0.9", 2)) {
        std::size_t least = 0;
        for (std::vector<std::size_t> given; !can_colour(board, least, given);) ++least;
        check_value(board, "chromatic_number", least);
        const auto& budget = detail::Budget::unlimited();
        BOOST_TEST(detail::is_colourable(board, least, budget));
        BOOST_TEST(!detail::is_colourable(board, least - 1, budget));
        searched += detail::bracket_chromatic_number(board, budget).bounds().decided() ? 0 : 1;
    }
    BOOST_TEST(searched > 10U);
    check_value(family_member("kneser:7,2").board, "chromatic_number", 5);
}

BOOST_AUTO_TEST_CASE(the_treewidth_is_the_least_width_of_an_elimination) {
    std::vector<Board> boards = samples("gnp:1..11,0.1..0.9");
    for (Board& board : samples("random-regular:10..12,3..6", 3)) boards.push_back(std::move(board));
    for (Board& board : samples("random-regular:14,3", 4)) boards.push_back(std::move(board));
    std::size_t searched = 0;
    for (const Board& board : boards) {
        const std::size_t width = plain_treewidth(board);
        check_value(board, "treewidth", width);
        const detail::Budget budget(without_shortcuts);  // no greedy order spares the game
        BOOST_TEST(detail::has_treewidth_at_most(board, width, budget));
        BOOST_TEST((width == 0 || !detail::has_treewidth_at_most(board, width - 1, budget)));
        searched += detail::bracket_treewidth(board, budget).bounds().decided() ? 0 : 1;
    }
    BOOST_TEST(searched > 10U);
    BOOST_TEST(
        detail::has_treewidth_at_most(family_member("grid:5,16").board, 5, detail::Budget::unlimited()));
    check_value(family_member("grid:5").board, "treewidth", 5);
}

BOOST_AUTO_TEST_CASE(a_limit_leaves_bounds) {
    const Options brief{.time_limit = std::chrono::duration<double>(0.05)};
    const Evaluation wide = evaluate_bounds(family_member("grid:40").board, "treewidth");
    BOOST_TEST(
        (wide.value.lower >= 4 && wide.value.lower <= 40 && wide.value.upper >= 40 && wide.value.upper < 99));
    const Evaluation colours = evaluate_bounds(family_member("kneser:11,4").board, "chromatic_number", brief);
    BOOST_TEST((colours.value.lower <= 5 && colours.value.upper >= 5 && !colours.stopped_by.empty()));
}

// Without shortcuts nauty is not asked, so that is the search of a build that lacks it.
BOOST_AUTO_TEST_CASE(vertex_transitivity_is_exact_with_nauty_and_without) {
    std::vector<Board> boards = random_digraphs();
    for (const char* spec : {"gnp:1..5,0..1..0.5", "random-regular:6..7,2..4", "random-regular:8,3"})
        for (Board& board : samples(spec, 3)) boards.push_back(std::move(board));
    for (const Board& board : boards) check_value(board, "vertex_transitive", plainly_transitive(board));
    for (const char* spec : {"coxeter", "hoffman-singleton", "union(petersen; petersen)", "paley:25",
                             "cycle:2100", "complete-bipartite:9", "torus:4,7"})
        check_value(family_member(spec).board, "vertex_transitive", true);
    // The last has two strongly regular graphs with the same parameters, which no refinement tells apart.
    for (const char* spec : {"frucht", "gray", "generalized-petersen:7,2", "union(cycle:1050; cycle:1051)",
                             "union(rook:4; graph6:OvP\\P[`KGg_loHQK`RKC\\)"})
        check_value(family_member(spec).board, "vertex_transitive or min_degree < max_degree", false);
}

BOOST_AUTO_TEST_CASE(a_graph_is_strongly_connected_if_its_diameter_is_finite) {
    for (const auto& boards : {random_digraphs(), samples("gnp:1..8,0.3")})
        for (const Board& board : boards)
            check_value(board, "strongly_connected", !evaluate(board, "diameter").is_never());
    check_value(Board(), "strongly_connected", false);
}

BOOST_AUTO_TEST_CASE(traps_are_the_positions_of_value_one) {
    for (const auto& boards : {random_digraphs(), samples("gnp:1..7,0.2..0.8..0.3")})
        for (const Board& board : boards)
            for (std::size_t cops = 1; cops <= 4; ++cops) {
                const Solution solution = solve(board, {.cops = cops, .engine = Engine::generic});
                check_value(board, fmt::format("traps(cops={})", cops),
                            positions_of_value_one(solution, board, cops));
            }
    BOOST_CHECK_THROW(evaluate(family_member("cycle:99").board, "traps(cops=99)"), LimitExceeded);
}

BOOST_AUTO_TEST_CASE(both_searches_for_a_pattern_agree_with_trying_every_map) {
    std::vector<Board> shapes = samples("gnp:1..7,0.2..0.8..0.3");
    for (const char* spec :
         {"cycle:3..7", "star:5", "complete-bipartite:2,3", "union(path:2; path:2..3)", "graph6:?"})
        for (Board& shape : samples(spec)) shapes.push_back(std::move(shape));
    const auto& budget = detail::Budget::unlimited();
    for (const bool induced : {false, true})
        for (const Board& shape : shapes) {
            const detail::Pattern pattern(shape, induced ? detail::Copy::induced : detail::Copy::subgraph,
                                          budget);
            for (const Board& host : samples("gnp:4..8..2,0.2..0.8..0.2")) {
                std::vector<Vertex> images;
                const bool holds = plainly_holds(host, shape, induced, images);
                detail::small::BitGraph<std::uint16_t> rows{.order = host.order()};
                copy_edges(host, rows);
                BOOST_TEST(
                    (pattern.occurs_in(host, budget) == holds && pattern.occurs_in(rows, budget) == holds));
            }
        }
    for (const Board& host : samples("random-regular:20..80..20,3"))
        for (std::size_t length = 3; length <= 7; ++length)
            check_value(host, fmt::format(R"(has_induced("cycle:3..{0}") == (girth <= {0}))", length), true);
}

BOOST_AUTO_TEST_CASE(on_a_digraph_colours_and_width_drop_directions_and_patterns_are_refused) {
    const std::vector<Edge> arcs{{0, 1}, {1, 2}, {0, 2}};
    const Board board = Board::from_arcs(3, arcs);
    check_value(board,
                R"x(chromatic_number == 3 and treewidth == 2 and has_induced("undirected(G)", "cycle:3"))x",
                true);
    BOOST_CHECK_THROW(evaluate(board, R"(has_induced("cycle:3"))"), InvalidInput);
    BOOST_CHECK_THROW(evaluate(board, R"(has_subgraph("cycle:3"))"), InvalidInput);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
