#include "solver/agreement.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/ranges.h>

namespace solver_test {

using namespace pursuit;
using detail::Goal;

namespace {

/// Requires that `agree(found, expected)` holds for each value with the cops to move, of every team that can
/// occur.
template <class Agree> void require_values(const Solution& found, const Solution& expected, Agree agree) {
    const std::size_t order = expected.board().order();
    std::vector<detail::Plies> row(order);
    std::vector<detail::Plies> right(order);
    Vertex asked_alone = 0;
    for (std::size_t size = expected.detail().game.fewest_cops(); size <= expected.cops(); ++size) {
        const detail::Teams teams(order, size);
        detail::Team team(size, 0);
        do {
            found.detail().values->read_row(team, row);
            expected.detail().values->read_row(team, right);
            asked_alone = (asked_alone + 1) % order;
            if (found.detail().values->at(team, asked_alone) != row[asked_alone])
                BOOST_FAIL("a value differs from its row");
            if (row == right) continue;
            for (Vertex robber = 0; robber < order; ++robber)
                if (!agree(row[robber], right[robber]))
                    BOOST_FAIL(describe({{team.begin(), team.end()}, robber, Side::cops})
                               << ": " << row[robber] << ", not " << right[robber]);
        } while (teams.advance(team));
    }
}

}  // namespace

Options options_for(const Game& game, Options means) {
    means.cops = game.cops;
    means.rules = game.rules;
    return means;
}

Solution solve_generically(const Game& game) {
    return solve(game.board, options_for(game, {.engine = Engine::generic}));
}

void require_same_table(const Solution& found, const Solution& expected) {
    require_values(found, expected, std::equal_to{});
}

std::size_t require_engine_agrees(std::string_view engine, const Solution& expected, const Options& means) {
    const Game game{expected.board(), expected.cops(), expected.rules()};
    BOOST_TEST_INFO_SCOPE(engine << ": " << describe(game));
    Options options = options_for(game, means);
    const CaptureTime time = expected.capture_time();
    std::size_t played = 0;
    const auto ask = [&](detail::Request request, const auto& check) {
        request.cops = game.cops;
        request.engine = engine;
        request.rules = game.rules;
        request.first = options.first;
        if (detail::estimate_engines(game.board, request, detail::Budget(options)).empty()) return;
        ++played;
        detail::Outcome found = detail::run(game.board, request, detail::Budget(options));
        BOOST_REQUIRE_EQUAL(found.engine, engine);
        if (request.goal != Goal::table) BOOST_REQUIRE_EQUAL(found.cops_win, time.rounds.has_value());
        check(found);
    };

    ask({.goal = Goal::winner}, [](auto& /*found*/) {});
    ask({.goal = Goal::capture_time}, [&](auto& found) { BOOST_REQUIRE(found.capture_time == time); });
    ask({.goal = Goal::table}, [&](auto& found) { require_same_table(Solution(found.solved), expected); });
    ask({.goal = Goal::table, .until_won = true}, [&](auto& found) {
        BOOST_REQUIRE(found.capture_time == time);
        require_values(Solution(found.solved), expected, [&](detail::Plies value, detail::Plies right) {
            return value == right || (time.rounds && right > 2 * *time.rounds && value > right);
        });
    });
    ask({.goal = Goal::escapes}, [&](auto& found) {
        if (found.cops_win) return;
        require_values(Solution(found.solved), expected, [](detail::Plies value, detail::Plies right) {
            return (value == detail::never) == (right == detail::never);
        });
    });
    for (const Side first : {Side::robber, Side::cops}) {
        options.first = first;
        ask({.goal = Goal::histogram}, [&](auto& found) {
            while (!found.histogram.empty() && found.histogram.back() == 0) found.histogram.pop_back();
            BOOST_REQUIRE(found.histogram == expected.statistics(first).histogram);
            BOOST_REQUIRE(found.capture_time == time);
        });
    }
    return played;
}

std::string_view chosen_engine(const Game& game, Goal goal, const Options& means) {
    const Options options = options_for(game, means);
    return detail::run(game.board, {.cops = game.cops, .goal = goal, .rules = game.rules},
                       detail::Budget(options))
        .engine;
}

void require_same_answers(const Solution& expected, const Options& means) {
    const Board& graph = expected.board();
    Options options = options_for({graph, expected.cops(), expected.rules()}, means);
    require_same_table(solve(graph, options), expected);

    const CaptureTime time = expected.capture_time();
    BOOST_REQUIRE(capture_time(graph, options) == time);
    const detail::Request who_wins{
        .cops = expected.cops(), .goal = detail::Goal::winner, .rules = expected.rules()};
    BOOST_REQUIRE_EQUAL(detail::run(graph, who_wins, detail::Budget(options)).cops_win,
                        time.rounds.has_value());

    Dice dice(graph.size());
    for (const Side first : {Side::robber, Side::cops}) {
        options.first = first;
        BOOST_REQUIRE(statistics(graph, options) == expected.statistics(first));
        Position start{std::vector<Vertex>(expected.cops()), dice.between(0, graph.order() - 1), first};
        for (Vertex& cop : start.cops) cop = dice.between(0, graph.order() - 1);
        BOOST_REQUIRE_MESSAGE(chase(graph, start, options) == expected.best_play(start), describe(start));
    }
}

std::string describe(const Position& position) {
    return fmt::format("cops on {}, robber on {}, {} to move", position.cops, position.robber,
                       position.to_move == Side::cops ? "cops" : "robber");
}

}  // namespace solver_test
