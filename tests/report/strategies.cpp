// Plays the robber on pages that hold one strategy of the cops, and lets the library referee.
#include "browser.hpp"
#include "samples.hpp"

#include "proof/contents.hpp"
#include "report/strategy_tables.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/prover.hpp>
#include <pursuit/report.hpp>
#include <pursuit/version.hpp>

#include <boost/algorithm/string/split.hpp>
#include <boost/test/unit_test.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <sstream>

using namespace pursuit;
using namespace report_test;

namespace {

std::vector<Vertex> team_in(const std::string& text) {
    std::istringstream numbers(text);
    std::vector<Vertex> team;
    for (Vertex cop = 0; numbers >> cop;) team.push_back(cop);
    return team;
}

/// Checks what `flee` said: he had all his legal moves, the cops' were legal, and they kept their promise.
/// Returns the number of the cops' moves.
std::size_t referee(const Solution& game, const Lines& lines) {
    std::size_t replies = 0;
    std::vector<Position> choices;
    std::size_t promised = 0;
    for (const std::string& line : lines) {
        std::vector<std::string> parts;
        boost::split(parts, line, [](char letter) { return letter == '|'; });
        if (parts[0] == "start") {
            BOOST_TEST(choices.empty(), "the game before ended in a capture");
            const std::vector<Vertex> cops = team_in(parts[1]);
            for (Vertex robber = 0; robber < game.board().order(); ++robber)
                if (!game.rules().surround || std::ranges::count(cops, robber) == 0)
                    choices.push_back({cops, robber, Side::cops});
            promised = *game.capture_time().rounds;
            continue;
        }
        std::set<Vertex> legal;
        for (const Position& choice : choices) legal.insert(choice.robber);
        BOOST_TEST_REQUIRE(parts[1] == fmt::format("{}", fmt::join(legal, " ")));
        const Position chosen = *std::ranges::find(choices, std::stoul(parts[0]), &Position::robber);
        const Position reached{team_in(parts[2]), chosen.robber, Side::robber};
        BOOST_TEST(std::stoul(parts[3]) <= promised, line);
        promised = std::stoul(parts[3]);
        choices.clear();
        if (game.value(chosen) == 0U) continue;
        BOOST_TEST(std::ranges::any_of(game.moves(chosen),
                                       [&](const Position& move) {
                                           return std::ranges::is_permutation(move.cops, reached.cops);
                                       }),
                   line);
        choices = game.moves(reached);
        ++replies;
    }
    BOOST_TEST(choices.empty());
    return replies;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(report_strategies)

BOOST_AUTO_TEST_CASE(a_proofs_strategy_is_played_legally_and_in_time_under_every_rule) {
    const NamedBoard grid = family("grid:4,5");
    std::vector<Solution> games;
    std::vector<Visit> visits;
    for (const Rules& rules : std::vector<Rules>{{},
                                                 {.movers = 1},
                                                 {.cop_speed = 2, .robber_speed = 2},
                                                 {.capture_radius = 1},
                                                 {.robber_must_move = true, .cops_must_move = true},
                                                 {.active = true},
                                                 {.zombies = true},
                                                 {.attacking = true},
                                                 {.surround = true}}) {
        const Solution& game = games.emplace_back(solve(grid.board, {.rules = rules}));
        visits.push_back({report::render_strategy(
                              grid, prove_capture_time(grid.board, game.capture_time(), {.rules = rules})),
                          "flee(12);"});
    }
    const auto said = quietly(visits);
    for (std::size_t game = 0; game < games.size(); ++game) BOOST_TEST_CONTEXT(to_string(games[game].rules()))
    BOOST_TEST(referee(games[game], said[game]) >= 4U);
}

BOOST_AUTO_TEST_CASE(a_large_game_that_is_won_holds_a_strategy_and_says_so) {
    const NamedBoard grid = family("grid:12,12");
    const Solution game = solve(grid.board, {.cops = 2});
    std::vector<std::string> told;
    const auto page = [&](report::View view) {
        view.left_out = [&](const std::string& notice) { told.push_back(notice); };
        return report::render(report::Format::html, grid, game, view);
    };
    const Position start{{0, 1}, 100, Side::robber};
    const auto said = quietly({
        {page({}), "flee(6);"},
        {page({.cops = start.cops, .robber = start.robber}),
         "say(pieces(), all('#modes button:not([hidden])').length, text('#notice')); press('e'); "
         "say(text('#headline'));"
         "playAs('watch'); press('p'); say(pieces(), text('#headline'));"},
    });
    BOOST_TEST(referee(game, said[0]) >= 20U);
    BOOST_TEST_REQUIRE(told.size() == 2U);
    BOOST_TEST(said[1] ==
                   (Lines{"0 1 / 100|2|" + told[1], fmt::format("Captured in round {}.", *game.value(start)),
                          "0 1 / |The robber places."}),
               boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(a_strategy_by_orbits_is_unfolded_to_legal_moves_that_win_in_time) {
    using pursuit::detail::Team;
    const Board torus = family("torus:10").board;
    const Evidence win = prove_capture_time(torus, capture_time(torus, {.cops = 3}));
    BOOST_TEST(win.detail().strategy.symmetries.empty() != has_symmetry());
    const pursuit::detail::Game game(torus, {}, 3);
    const auto strategy = report::detail::proved_strategy(win, game, pursuit::detail::Budget::unlimited());
    for (Vertex start = 0; start < torus.order(); ++start) {
        Team cops = pursuit::detail::sorted_team(strategy.placement);
        Vertex robber = start;
        for (std::size_t round = 1; !game.captured(cops, robber); ++round) {
            BOOST_REQUIRE(round <= win.claim().rounds);
            const Team moved = pursuit::detail::sorted_team(strategy.move(cops, robber));
            BOOST_REQUIRE(std::ranges::count(game.cop_moves(cops, robber), moved) == 1);
            cops = moved;
            const auto answers = game.robber_moves(cops, robber);
            if (!game.captured(cops, robber))
                robber = answers[(start + round * round) % answers.size()].robber;
        }
    }
}

BOOST_AUTO_TEST_CASE(a_proof_of_anything_else_is_refused) {
    const NamedBoard cycle = family("cycle:5");
    const auto proof = [&](std::size_t cops) {
        return prove_capture_time(cycle.board, capture_time(cycle.board, {.cops = cops}));
    };
    BOOST_CHECK_THROW(report::render_strategy(cycle, proof(1)), InvalidInput);
    BOOST_CHECK_THROW(report::render_strategy(family("cycle:6"), proof(2)), InvalidInput);
    BOOST_CHECK_THROW(report::render_strategy(cycle, proof(2), {.cops = {0, 1}}), InvalidInput);
}

BOOST_AUTO_TEST_SUITE_END()
