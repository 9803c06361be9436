// The two engines that use symmetry, against the generic solver and the sweep. They are asked for by name,
// because on graphs this small they would not be chosen.
#include "engine/folded/folding.hpp"
#include "engine/orbits/symmetry.hpp"
#include "instruction_sets.hpp"
#include "solver/agreement.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/version.hpp>

#include <boost/test/unit_test.hpp>

using namespace pursuit;
using namespace solver_test;

namespace {

using detail::Goal;

/// Folding keeps no whole table, and counts with the robber to move only.
constexpr std::size_t kinds_that_fold = 5;

/// Returns whether the game could be folded.
bool require_both_equal(const Solution& expected) {
    BOOST_REQUIRE_EQUAL(require_engine_agrees("orbits", expected), kinds_of_request);
    return require_engine_agrees("folded", expected) == kinds_that_fold;
}

using FamiliesAndCops = std::vector<std::pair<std::string, std::size_t>>;

Solution sweep_shuffled(Dice& dice, const std::string& spec, std::size_t cops) {
    return solve(dice.shuffled(board(spec)), {.cops = cops, .shortcuts = {.symmetry = false}});
}

bool built_with_nauty(boost::unit_test::test_unit_id /*test*/) {
    return has_symmetry();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(orbits, *boost::unit_test::precondition(built_with_nauty))

BOOST_AUTO_TEST_CASE(equal_generic_on_every_graph_of_up_to_six_vertices) {
    for (const Board& graph : all_graphs_up_to(6))
        for (const std::size_t cops : {2, 3}) {
            const double group = detail::automorphisms(graph, detail::Budget::unlimited()).order;
            BOOST_REQUIRE_EQUAL(require_both_equal(solve_generically({graph, cops})),
                                group > 1 && group <= 64);
        }
}

BOOST_AUTO_TEST_CASE(equal_generic_on_symmetric_graphs_in_any_order_of_vertices) {
    Dice dice(9);
    for (const char* spec :
         {"petersen", "heawood", "hypercube:4", "torus:3,5", "cycle:17", "star:12", "grid:4,4"})
        for (const char* rules : {"standard", "cop-speed=2", "capture-radius=1"})
            for (const std::size_t cops : {2, 3})
                require_both_equal(solve_generically({dice.shuffled(board(spec)), cops, parse_rules(rules)}));
}

BOOST_AUTO_TEST_CASE(equal_the_sweep_on_larger_games_and_groups) {
    Dice dice(10);
    for (const auto& [spec, cops] : FamiliesAndCops{{"complete:30", 3},
                                                    {"hypercube:6", 3},
                                                    {"hypercube:7", 2},
                                                    {"torus:5,7", 3},
                                                    {"cycle:129", 2},
                                                    {"projective-plane:3", 4},
                                                    {"robertson", 5},
                                                    {"petersen", 8},
                                                    {"queen:6,6", 3}})
        require_both_equal(sweep_shuffled(dice, spec, cops));
}

BOOST_AUTO_TEST_CASE(folding_equals_the_sweep_over_several_planes_under_every_instruction_set) {
    Dice dice(11);
    std::vector<Solution> expected;
    for (const auto& [spec, cops] : FamiliesAndCops{{"queen:10,14", 2},
                                                    {"queen:5,9", 3},
                                                    {"grid:11,13", 2},
                                                    {"path:67", 3},
                                                    {"king:5,5", 5},
                                                    {"generalized-petersen:15,4", 3},
                                                    {"grid:2,35", 2}})
        expected.push_back(sweep_shuffled(dice, spec, cops));
    under_every_instruction_set([&] {
        for (const Solution& solution : expected)
            BOOST_TEST(require_engine_agrees("folded", solution) == kinds_that_fold);
    });
}

BOOST_AUTO_TEST_CASE(the_size_of_a_folding_is_known_before_it_is_built) {
    const Options options;
    for (const char* spec : {"grid:5,5", "star:4", "cycle:9", "path:8", "wheel:7"})
        for (const std::size_t cops : {2, 3, 4}) {
            const detail::Budget budget(options);
            const detail::Symmetry symmetry(board(spec), {}, budget);
            const detail::Folding folding({board(spec), {}, cops, budget}, symmetry.elements(), budget, 1);
            std::size_t images = 0;
            for (const auto& list : folding.images) images += list.size();
            BOOST_TEST(detail::count_images(folding.group, cops) == static_cast<double>(images));
        }
}

BOOST_AUTO_TEST_CASE(folding_is_chosen_where_only_it_fits) {
    const Board queens = board("queen:11,11");
    const Options tight{.cops = 3, .memory = 7'000'000};
    BOOST_CHECK_THROW(
        statistics(queens, {.cops = 3, .shortcuts = {.symmetry = false}, .memory = tight.memory}),
        LimitExceeded);
    BOOST_TEST(chosen_engine({queens, 3}, Goal::histogram, tight) == "folded");
    BOOST_CHECK(statistics(queens, tight) ==
                statistics(queens, {.cops = 3, .shortcuts = {.symmetry = false}}));
}

BOOST_AUTO_TEST_CASE(are_chosen_where_only_they_fit_and_give_the_same_answers) {
    const Board cube = board("hypercube:6");
    const Solution expected = solve(cube, {.cops = 4, .shortcuts = {.symmetry = false}});
    constexpr std::uint64_t too_little_for_the_sweep = 6'000'000;
    BOOST_CHECK_THROW(
        statistics(cube, {.cops = 4, .shortcuts = {.symmetry = false}, .memory = too_little_for_the_sweep}),
        LimitExceeded);
    BOOST_TEST(chosen_engine({cube, 4}, Goal::histogram, {.memory = too_little_for_the_sweep}) == "orbits");
    BOOST_CHECK(statistics(cube, {.cops = 4, .memory = too_little_for_the_sweep}) == expected.statistics());
    const Position start{{0, 7, 7, 63}, 21};
    BOOST_CHECK(chase(cube, start) == expected.best_play(start));
}

BOOST_AUTO_TEST_SUITE_END()
