// Best play is legal, and takes exactly as long as the value says.
#include "solver/agreement.hpp"
#include "solver/minimax.hpp"

#include <pursuit/families.hpp>
#include <pursuit/placement.hpp>

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <set>

using namespace pursuit;
using namespace solver_test;

namespace {

Position with_sorted_team(Position position) {
    std::ranges::sort(position.cops);
    return position;
}

void require_best_play(const Solution& solution, const Minimax& minimax, const Position& start) {
    const Play play = solution.best_play(start);
    std::vector<Position> seen{start};
    for (const Position& move : play.moves) {
        const bool legal = std::ranges::count(minimax.moves(seen.back()), with_sorted_team(move)) == 1;
        const bool keeps_the_result = minimax.value(move).has_value() == play.rounds.has_value();
        if (!legal || !keeps_the_result) BOOST_FAIL(describe(seen.back()) << " leads to " << describe(move));
        seen.push_back(with_sorted_team(move));
    }
    const bool ends_well = play.rounds ? minimax.value(seen.back()) == 0U && seen.size() / 2 == *play.rounds
                                       : std::ranges::count(seen, seen.back()) == 2;
    if (play.rounds != minimax.value(start) || !ends_well) BOOST_FAIL("the line from " << describe(start));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(best_play)

BOOST_AUTO_TEST_CASE(ends_in_the_stated_round_or_in_a_repetition) {
    Dice dice(14);
    for (int round = 0; round < 150; ++round) {
        const Game game = dice.any_rules(dice.between(2, 8), dice.between(1, 2));
        BOOST_TEST_INFO_SCOPE(describe(game));
        const Minimax minimax(game.board, game.cops, game.rules);
        const Solution solution = solve(game.board, options_for(game));
        BOOST_REQUIRE(!minimax.positions().empty());
        for (const Position& start : minimax.positions()) require_best_play(solution, minimax, start);
    }
}

BOOST_AUTO_TEST_CASE(the_best_start_against_a_best_placement_takes_the_capture_time) {
    for (const char* spec : {"petersen", "grid:4,5", "path:9", "cycle:11"}) {
        const Solution solution = solve(board(spec));
        const CaptureTime time = solution.capture_time();
        const Vertex robber = solution.best_start(time.placement).value_or(far);
        BOOST_CHECK(solution.value({time.placement, robber, Side::cops}) == time.rounds);
    }
}

BOOST_AUTO_TEST_CASE(each_cop_keeps_its_place_in_the_team) {
    const Board ring = board("cycle:20");
    std::vector<Vertex> before{15, 2};
    for (const Position& move : chase(ring, {before, 8}).moves) {
        for (const std::size_t cop : {0, 1})
            BOOST_TEST((before[cop] == move.cops[cop] || ring.adjacent(before[cop], move.cops[cop])));
        before = move.cops;
    }
}

BOOST_AUTO_TEST_CASE(a_team_that_cannot_win_starts_apart_and_leaves_him_the_least_territory) {
    const Board board = family_member("dodecahedron").board;
    const Solution solution = solve(board, {.cops = 2});
    // He and the cops spread in turn, he first.
    const auto territory = [&](const Position& position) {
        std::set<Vertex> his{position.robber};
        std::set<Vertex> theirs(position.cops.begin(), position.cops.end());
        for (const Vertex cop : theirs) his.erase(cop);
        for (std::size_t round = 0; round < board.order(); ++round)
            for (auto [own, other] : {std::pair(&his, &theirs), std::pair(&theirs, &his)})
                for (const Vertex from : std::set(*own))
                    for (const Vertex to : board.neighbours(from))
                        if (!other->contains(to)) own->insert(to);
        return his.size();
    };
    const std::vector<Vertex> start = spread_placement(board, 2);
    BOOST_TEST(start == (std::vector<Vertex>{0, 15}));  // opposite corners
    Position before{start, solution.best_start(start).value(), Side::cops};
    for (const Position& after : solution.best_play(before).moves) {
        BOOST_TEST(after.cops[0] != after.cops[1]);
        if (before.to_move == Side::cops)
            for (const Position& other : solution.moves(before))
                BOOST_TEST(territory(after) <= territory(other));
        before = after;
    }
}

BOOST_AUTO_TEST_SUITE_END()
