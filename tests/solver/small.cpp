// The small-graph solver against the generic one: as an engine, on whole tables, and as streams use it.
#include "engine/small/small_solver.hpp"
#include "instruction_sets.hpp"
#include "solver/agreement.hpp"

#include <boost/test/unit_test.hpp>

#include <deque>

#include <array>

using namespace pursuit;
using namespace solver_test;

namespace {

namespace small = detail::small;

constexpr std::size_t no_bound = std::numeric_limits<std::size_t>::max();

void require_small_equals_generic(const Game& game) {
    BOOST_REQUIRE_EQUAL(require_engine_agrees("small", solve_generically(game)), kinds_of_request);
}

/// The capture times of 1, 2, ... cops: of `most_cops` at least, and up to a team that wins.
std::vector<Rounds> generic_times(const Board& graph, const Rules& rules, std::size_t most_cops) {
    std::vector<Rounds> times;
    while (times.size() < most_cops || std::ranges::count(times, Rounds{}) == std::ssize(times))
        times.push_back(solve_generically({graph, times.size() + 1, rules}).capture_time().rounds);
    return times;
}

/// A solver for each choice of the shortcuts that it has. They keep their tables between graphs.
template <class Set> class SolversOfWidth {
public:
    explicit SolversOfWidth(const Rules& rules) {
        for (unsigned off = 0; off < 8; ++off) {
            const Shortcuts shortcuts{
                .components = (off & 1) == 0, .corners = (off & 2) == 0, .bounds = (off & 4) == 0};
            solvers_.emplace_back(rules, budgets_.emplace_back(Options{.shortcuts = shortcuts}), 1e9);
        }
    }

    bool agree(const Board& graph, const std::vector<Rounds>& times) {
        if (graph.order() > small::capacity<Set>) return true;
        small::BitGraph<Set> bits{.order = graph.order()};
        copy_edges(graph, bits);
        return std::ranges::all_of(solvers_, [&](auto& solver) { return agrees(solver, bits, times); });
    }

private:
    static bool agrees(small::SmallSolver<Set>& solver, const small::BitGraph<Set>& graph,
                       const std::vector<Rounds>& times) {
        using Answer = std::optional<Rounds>;
        const auto least =
            static_cast<std::size_t>(std::ranges::find_if(times, &Rounds::has_value) - times.begin()) + 1;
        bool right = solver.cop_number(graph, no_bound) == least &&
                     solver.cop_number(graph, least) == least &&
                     solver.cop_number(graph, least - 1) == least &&
                     solver.capture_time(graph, least, no_bound) == Answer{times[least - 1]};
        for (std::size_t cops = 1; cops <= times.size(); ++cops) {
            const Rounds time = times[cops - 1];
            right = right && solver.capture_time(graph, cops, time.value_or(no_bound)) == Answer{time};
            if (time > 0U) right = right && solver.capture_time(graph, cops, *time - 1) == Answer{Rounds{}};
        }
        return right;
    }

    std::deque<detail::Budget> budgets_;
    std::vector<small::SmallSolver<Set>> solvers_;
};

struct AllSmallSolvers {
    Rules rules{};
    SolversOfWidth<std::uint16_t> narrow{rules};
    SolversOfWidth<std::uint32_t> middle{rules};
    SolversOfWidth<std::uint64_t> wide{rules};

    void check(const Board& graph, std::size_t most_cops) {
        const std::vector<Rounds> times = generic_times(graph, rules, most_cops);
        BOOST_TEST_CONTEXT(describe(Game{graph, most_cops, rules})) {
            BOOST_TEST(narrow.agree(graph, times));
            BOOST_TEST(middle.agree(graph, times));
            BOOST_TEST(wide.agree(graph, times));
        }
    }
};

}  // namespace

BOOST_AUTO_TEST_SUITE(small_graphs)

BOOST_AUTO_TEST_CASE(tables_equal_generic_on_every_graph_of_up_to_five_vertices_under_each_rule) {
    for (const Board& graph : all_graphs_up_to(5))
        for (const std::size_t cops : {1, 2, 3}) {
            require_small_equals_generic({graph, cops});
            for (const char* rules : each_variant)
                require_small_equals_generic({graph, cops, parse_rules(rules)});
        }
}

BOOST_AUTO_TEST_CASE(tables_equal_generic_under_random_rules) {
    Dice dice(12);
    constexpr std::array<std::size_t, 7> most_vertices{0, 64, 24, 11, 8, 6, 5};
    for (int game = 0; game < 300; ++game) {
        const std::size_t cops = dice.between(1, 6);
        require_small_equals_generic(dice.any_rules(dice.between(1, most_vertices.at(cops)), cops));
    }
}

BOOST_AUTO_TEST_CASE(tables_equal_generic_at_the_ends_of_each_word) {
    Dice dice(13);
    for (const std::size_t order : {16, 17, 32, 33, 64})
        for (const char* rules : {"zombies", "attacking", "surround", "robber-speed=2 robber-must-move"})
            require_small_equals_generic(
                {dice.connected(order, 3), order < 64 ? 2U : 1U, parse_rules(rules)});
    require_small_equals_generic({dice.connected(64, 3), 2, {.attacking = true}});
    require_small_equals_generic({board("path:3"), small::most_cops, {.movers = 5}});
}

BOOST_AUTO_TEST_CASE(answers_equal_generic_on_every_graph_of_up_to_five_vertices_under_each_rule) {
    const std::vector<Board> graphs = all_graphs_up_to(5);
    for (const char* rules : each_variant) {
        AllSmallSolvers solvers{parse_rules(rules)};
        for (const Board& graph : graphs) solvers.check(graph, 2);
    }
}

BOOST_AUTO_TEST_CASE(answers_equal_generic_on_the_graphs_of_a_census_under_each_rule) {
    Dice dice(14);
    for (const char* rules : each_variant) {
        AllSmallSolvers solvers{parse_rules(rules)};
        for (int graph = 0; graph < 12; ++graph)
            solvers.check(dice.connected(dice.between(8, 10), dice.between(0, 9)), 2);
    }
}

BOOST_AUTO_TEST_CASE(standard_answers_equal_generic_on_every_graph_of_up_to_six_vertices) {
    AllSmallSolvers solvers;
    Dice dice(15);
    for (const Board& graph : all_graphs_up_to(6)) solvers.check(dice.shuffled(graph), 3);
}

BOOST_AUTO_TEST_CASE(standard_answers_equal_generic_on_random_graphs) {
    AllSmallSolvers solvers;
    Dice dice(1);
    for (std::size_t drawn = 0; drawn < 150; ++drawn) {
        const std::size_t order = 6 + drawn % 11;
        solvers.check(dice.connected(order, dice.between(0, 2 * order)), order < 10 ? 3 : 2);
        if (order < 9) solvers.check(dice.graph(order, order), 3);
    }
}

BOOST_AUTO_TEST_CASE(standard_answers_equal_generic_at_the_ends_of_each_word) {
    AllSmallSolvers solvers;
    Dice dice(2);
    for (const std::size_t order : {15, 16, 17, 31, 32, 33, 63, 64})
        for (const std::size_t chords : {0, 4}) solvers.check(dice.connected(order, chords), 2);
}

BOOST_AUTO_TEST_CASE(standard_answers_equal_generic_with_larger_teams) {
    AllSmallSolvers solvers;
    for (const char* spec : {"petersen", "heawood", "dodecahedron"}) solvers.check(board(spec), 3);
    solvers.check(board("path:12"), 5);
    solvers.check(board("cycle:14"), 4);
    const std::vector<Edge> two_squares_and_a_path{{0, 1}, {1, 2}, {2, 3}, {3, 0}, {4, 5},
                                                   {5, 6}, {6, 7}, {7, 4}, {8, 9}, {9, 10}};
    solvers.check(Board(11, two_squares_and_a_path), 1);
}

BOOST_AUTO_TEST_CASE(the_vector_steps_agree_with_the_plain_ones_under_every_instruction_set) {
    under_every_instruction_set([] {
        Dice dice(4);
        for (std::size_t drawn = 0; drawn < 3000; ++drawn) {
            const std::size_t order = 2 + drawn % 15;
            small::BitGraph<std::uint16_t> graph{.order = order};
            copy_edges(dice.connected(order, dice.between(0, order * order / 2)), graph);
            // Cores are unique up to isomorphism only.
            const std::uint16_t kept = small::core(graph);
            const auto ours = induced(graph, kept);
            const auto plain = induced(graph, small::core<std::uint16_t>(graph));
            BOOST_REQUIRE((ours.order == plain.order && count_edges(ours) == count_edges(plain)));
            BOOST_REQUIRE(small::core<std::uint16_t>(ours) == ours.vertices());
            for (const std::uint16_t among : {kept, graph.vertices()})
                BOOST_REQUIRE(small::has_dominating_pair(graph, among) ==
                              small::has_dominating_pair<std::uint16_t>(graph, among));
        }
    });
}

// A solver without memory plays no game, so whatever it answers comes from a bound.
BOOST_AUTO_TEST_CASE(the_bounds_answer_where_no_game_is_played) {
    const auto bits = [](const char* spec) {
        small::BitGraph<std::uint64_t> graph{.order = board(spec).order()};
        copy_edges(board(spec), graph);
        return graph;
    };
    const auto solver = [](const char* rules) {
        return small::SmallSolver<std::uint64_t>(parse_rules(rules), detail::Budget::unlimited(), 0);
    };
    BOOST_TEST((solver("standard").cop_number(bits("path:20"), no_bound) == 1U));
    BOOST_TEST((solver("standard").cop_number(bits("hoffman-singleton"), 6) == 7U));
    BOOST_TEST((solver("surround").cop_number(bits("torus:4"), 3) == 4U));
    BOOST_TEST((solver("zombies").capture_time(bits("cycle:6"), 2, no_bound) == Rounds{1}));
    BOOST_TEST(!solver("zombies").cop_number(bits("path:20"), no_bound).has_value());
    BOOST_TEST(!solver("surround").capture_time(bits("cycle:6"), 2, no_bound).has_value());
}

BOOST_AUTO_TEST_CASE(declines_a_game_that_is_too_large_for_it) {
    small::BitGraph<std::uint64_t> graph{.order = 50};
    copy_edges(board("hoffman-singleton"), graph);
    small::SmallSolver<std::uint64_t> solver({}, detail::Budget::unlimited(), 1e9);
    BOOST_TEST(!solver.cop_number(graph, no_bound).has_value());
    BOOST_TEST(!solver.capture_time(graph, 7, no_bound).has_value());
}

BOOST_AUTO_TEST_SUITE_END()
