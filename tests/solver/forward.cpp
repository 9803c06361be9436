// The forward search and the traps, held to the generic solver. Each strategy and free set also passes the
// checker.
#include "engine/forward/forward.hpp"

#include "engine/forward/traps.hpp"
#include "proof/checks.hpp"
#include "questions/capture_time.hpp"
#include "solver/boards.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/invariants.hpp>
#include <pursuit/prover.hpp>
#include <pursuit/version.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace forward_test {

using namespace pursuit;
using detail::Budget;
using solver_test::board;
using solver_test::Dice;
using solver_test::Game;

namespace {

struct Found {
    detail::CopStrategy strategy;
    std::size_t rounds;
    double steps;
};

std::optional<Found> search_forwards(const Game& game, double steps, const Options& means = {}) {
    const Budget budget(means);
    detail::Terrain terrain(game.board, game.rules, budget);
    terrain.use_symmetry(detail::find_symmetry(game.board, game.rules, 1e9, budget));
    detail::ForwardSearch search(terrain, game.cops, budget);
    if (!search.advance(steps)) return {};
    return Found{search.strategy(), search.rounds(), search.steps()};
}

void require_proved(const Game& game, const Found& found) {
    const Budget& budget = Budget::unlimited();
    BOOST_REQUIRE_NO_THROW(detail::proof::check_strategy({game.board, budget}, game.rules, found.strategy,
                                                         game.cops, found.rounds, budget));
}

Rounds generic_time(const Game& game) {
    return capture_time(game.board, {.cops = game.cops, .rules = game.rules, .engine = Engine::generic})
        .rounds;
}

std::vector<Vertex> free_set_of(const Board& graph, std::size_t cops, bool by_orbits = false) {
    const Budget& budget = Budget::unlimited();
    double steps = 1e9;
    const auto group = by_orbits ? detail::automorphisms(graph, budget) : detail::Automorphisms{};
    return detail::find_free_set(graph, cops, group.generators, steps, budget);
}

bool checker_accepts(const Board& graph, const std::vector<Vertex>& free_set, std::size_t cops) {
    try {
        detail::proof::check_free_set({graph, Budget::unlimited()}, free_set, {}, cops, Budget::unlimited());
    } catch (const detail::proof::Refuted&) {
        return false;
    }
    return true;
}

/// By the definition, for one or two cops.
bool is_free(const Board& graph, const std::vector<Vertex>& set, std::size_t cops) {
    const auto near = [&](Vertex one, Vertex other) { return one == other || graph.adjacent(one, other); };
    for (const Vertex robber : set)
        for (Vertex one = 0; one < graph.order(); ++one)
            for (Vertex other = one; other < (cops == 1 ? one + 1 : graph.order()); ++other) {
                const auto is_safe = [&](Vertex exit) {
                    return near(robber, exit) && !near(one, exit) && !near(other, exit);
                };
                if (one != robber && other != robber && std::ranges::none_of(set, is_safe)) return false;
            }
    return !set.empty() &&
           std::ranges::none_of(set, [&](Vertex vertex) { return graph.neighbours(vertex).empty(); });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(forward_search)

BOOST_AUTO_TEST_CASE(under_every_rule_it_finds_most_wins_and_no_false_one) {
    Dice dice(23);
    std::size_t wins = 0;
    std::size_t found = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const Game game = dice.any_rules(dice.between(1, 9), dice.between(1, 3));
        BOOST_TEST_CONTEXT(describe(game)) {
            const Rounds exact = generic_time(game);
            wins += exact ? 1 : 0;
            if (const auto win = search_forwards(game, 3e6)) {
                ++found;
                BOOST_REQUIRE(exact && *exact <= win->rounds);
                require_proved(game, *win);
            }
        }
    }
    BOOST_TEST((wins > 100 && wins < 300 && 10 * found >= 9 * wins), found << " of " << wins);
}

BOOST_AUTO_TEST_CASE(a_team_with_too_many_moves_to_list_keeps_to_the_rules) {
    for (const char* rules : {"standard", "movers=3", "cops-must-move", "active", "lazy-zombies", "attacking",
                              "surround", "robber-speed=2", "cop-speed=2 robber-must-move"})
        BOOST_TEST_CONTEXT(rules) {
            const Game game{board("random-regular:24,3"), 7, parse_rules(rules)};
            const auto win = search_forwards(game, 2e8);
            BOOST_REQUIRE(win);
            require_proved(game, *win);
        }
}

BOOST_AUTO_TEST_CASE(one_position_for_each_orbit_makes_a_smaller_strategy) {
    const Game game{board("hypercube:6"), 4};
    const Found plain = search_forwards(game, 1e9, {.shortcuts = {.symmetry = false}}).value();
    const Found folded = search_forwards(game, 1e9).value();
    require_proved(game, plain);
    require_proved(game, folded);
    BOOST_TEST(plain.strategy.symmetries.empty());
    if (has_symmetry()) BOOST_TEST(2 * folded.strategy.moves.size() < plain.strategy.moves.size());
}

BOOST_AUTO_TEST_CASE(its_guesses_suit_sparse_random_graphs_and_projective_planes_alike) {
    for (const auto& [game, steps] : {std::pair{Game{board("random-regular:300,3"), 9}, 2e8},
                                      {Game{board("projective-plane:9"), 10}, 3e7},
                                      {Game{board("projective-plane:11"), 12}, 3e7}}) {
        const std::optional<Found> found = search_forwards(game, steps, {.shortcuts = {.symmetry = false}});
        BOOST_REQUIRE(found.has_value());
        require_proved(game, *found);
    }
}

BOOST_AUTO_TEST_CASE(the_steps_and_the_strategy_are_the_same_on_any_number_of_threads) {
    const auto spelled = [](const Found& found) {
        std::vector<std::tuple<detail::Team, Vertex, detail::Team, std::size_t>> moves;
        moves.reserve(found.strategy.moves.size());
        for (const auto& move : found.strategy.moves)
            moves.emplace_back(move.cops, move.robber, move.to, move.rounds);
        return std::tuple(found.steps, found.strategy.placement, found.strategy.symmetries, moves);
    };
    for (const Game& game : {Game{board("random-regular:100,3"), 5}, Game{board("torus:11"), 4}}) {
        const Found alone = search_forwards(game, 1e9, {.threads = 1}).value();
        BOOST_TEST(alone.steps > 2e6);  // enough for a second thread
        BOOST_CHECK(spelled(alone) == spelled(search_forwards(game, 1e9, {.threads = 4}).value()));
    }
}

BOOST_AUTO_TEST_CASE(it_settles_a_cop_number_that_no_table_holds_unless_it_is_off) {
    const Board plane = board("projective-plane:7");
    const CopNumberBounds bounds = cop_number_bounds(plane, {.memory = 20'000'000});
    BOOST_CHECK(bounds.lower == 8 && bounds.upper == 8 && bounds.parts.at(0).upper_proof == Proof::strategy);
    BOOST_TEST(verify(prove_cop_number(plane, bounds, {.memory = 20'000'000})).flaw == "");
    const CopNumberBounds without =
        cop_number_bounds(plane, {.shortcuts = {.forward_search = false}, .memory = 20'000'000});
    BOOST_CHECK(without.lower == 8 && without.upper > 8);
}

BOOST_AUTO_TEST_CASE(a_strategy_bounds_the_capture_time) {
    const Board plane = board("projective-plane:7");
    const Budget budget({.memory = 20'000'000});
    detail::Knowledge known(plane, {}, budget);
    const Finding time = detail::settle_capture_time(known, 9);
    BOOST_CHECK(time.bounds.lower >= 2 && time.bounds.upper <= 10);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(traps)

BOOST_AUTO_TEST_CASE(a_team_that_leaves_a_free_set_loses) {
    Dice dice(5);
    std::size_t found = 0;
    for (int trial = 0; trial < 150; ++trial) {
        const std::size_t order = dice.between(1, 14);
        const Game game{trial % 10 == 0 ? dice.shuffled(board("petersen"))
                                        : dice.graph(order, dice.between(0, 2 * order)),
                        dice.between(1, 2)};
        const std::vector<Vertex> free_set = free_set_of(game.board, game.cops);
        BOOST_TEST(free_set == free_set_of(game.board, game.cops, true), describe(game));
        if (free_set.empty()) continue;
        ++found;
        BOOST_TEST((!generic_time(game) && checker_accepts(game.board, free_set, game.cops)), describe(game));
    }
    BOOST_TEST(found >= 20);
}

BOOST_AUTO_TEST_CASE(the_search_and_the_checker_agree_with_the_definition_on_every_subset) {
    Dice dice(6);
    std::vector<Board> graphs{board("petersen"), board("rook:3,3"), board("cycle:4")};
    while (graphs.size() < 20) graphs.push_back(dice.graph(7, dice.between(5, 14)));
    for (const Board& graph : graphs)
        for (const std::size_t cops : {1, 2}) {
            std::vector<Vertex> largest;
            for (std::size_t bits = 0; bits < std::size_t{1} << graph.order(); ++bits) {
                std::vector<Vertex> set;
                for (Vertex vertex = 0; vertex < graph.order(); ++vertex)
                    if ((bits >> vertex & 1U) != 0) set.push_back(vertex);
                const bool free = is_free(graph, set, cops);
                BOOST_REQUIRE(checker_accepts(graph, set, cops) == free);
                if (free && set.size() > largest.size()) largest = set;
            }
            BOOST_TEST(free_set_of(graph, cops) == largest);
        }
}

BOOST_AUTO_TEST_CASE(with_many_exits_it_stops_just_where_the_cops_win) {
    for (const auto& [family, losing] : {std::pair{"paley:137", 3}, {"hypercube:7", 3}, {"rook:70,2", 1}}) {
        const Board graph = board(family);
        BOOST_TEST(free_set_of(graph, losing, true).size() == graph.order(), family);
        BOOST_TEST(free_set_of(graph, losing + 1, true).empty(), family);
        BOOST_TEST(!checker_accepts(graph, free_set_of(graph, losing, true), losing + 1), family);
    }
}

BOOST_AUTO_TEST_CASE(they_bound_a_cop_number_that_no_table_holds_unless_they_are_off) {
    const Board torus = board("torus:50");
    Options options{.shortcuts = {.forward_search = false}, .memory = 20'000'000};
    const CopNumberBounds bounds = cop_number_bounds(torus, options);
    BOOST_CHECK(bounds.lower == 3 && bounds.parts.at(0).lower_proof == Proof::traps);
    BOOST_TEST(verify(prove_cop_number(torus, bounds, options)).flaw == "");
    options.shortcuts.traps = false;
    BOOST_TEST(cop_number_bounds(torus, options).lower == 2);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace forward_test
