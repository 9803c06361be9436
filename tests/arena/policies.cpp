// A solution as an oracle: its arrays, and what it makes of a policy.
#include <pursuit/analysis.hpp>
#include <pursuit/arena_policy.hpp>
#include <pursuit/families.hpp>

#include <boost/test/unit_test.hpp>

#include <cmath>
#include <vector>

BOOST_AUTO_TEST_SUITE(policies)

BOOST_AUTO_TEST_CASE(the_best_moves_need_the_rounds_that_the_arrays_hold) {
    using namespace pursuit;
    for (const Rules& rules : {Rules{}, Rules{.robber_must_move = true}, Rules{.attacking = true}}) {
        const Solution solution = solve(family_member("cycle:6").board, {.cops = 2, .rules = rules});
        const Policy best = [&](const Position& now) { return solution.best_move(now).value().cops; };
        for (const Side side : {Side::robber, Side::cops}) {
            const std::vector<double> all = solution.values(side);
            BOOST_TEST_REQUIRE(all.size() == 216U);
            for (std::size_t place = 0; place < all.size(); ++place) {
                const std::vector<Vertex> cells{place / 36, place / 6 % 6, place % 6};
                const Rounds rounds =
                    worst_play(solution, best, {{cells[0], cells[1]}, cells[2], side}).rounds;
                BOOST_TEST(all[place] == (rounds ? static_cast<double>(*rounds) : HUGE_VAL));
                BOOST_TEST(solution.values_of(cells, side).at(0) == all[place]);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_cop_who_waits_is_escaped_and_one_who_jumps_is_refused) {
    using namespace pursuit;
    const Solution solution = solve(family_member("path:5").board);
    BOOST_TEST(!worst_play_against(solution, [](const Position& now) { return now.cops; }, {2}).rounds);
    const Policy jump = [](const Position& now) { return std::vector{now.robber}; };
    BOOST_CHECK_EXCEPTION(worst_play(solution, jump, {{0}, 4, Side::cops}), IllegalMove,
                          [](const IllegalMove& move) { return move.position.robber == 4; });
    BOOST_CHECK_THROW(solution.values_of(std::vector<Vertex>{0, 1, 2}), InvalidInput);
}

BOOST_AUTO_TEST_SUITE_END()
