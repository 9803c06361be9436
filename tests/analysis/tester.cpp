// The seeded tester. It draws a graph, rules, a question, a set of switches and perhaps a limit, and holds
// the answer to the generic solver's. A failure is shrunk before it is shown.
#include "analysis/graphs.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/invariants.hpp>

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <bit>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <set>

namespace analysis_test {
namespace {

using namespace pursuit;

/// Every member of Shortcuts, so that a new one is tested without being named here.
using Switches = std::array<bool, sizeof(Shortcuts)>;

struct Trial {
    solver_test::Game game;
    std::string question{};
    Switches on{};
    Options means{};

    Options options() const {
        Options all = means;
        all.cops = game.cops;
        all.rules = game.rules;
        all.shortcuts = std::bit_cast<Shortcuts>(on);
        return all;
    }

    std::string text() const {
        return fmt::format("{}; {}; switches {:d}; engine {}, memory {}, at most {} cops", describe(game),
                           question, fmt::join(on, ""), static_cast<int>(means.engine),
                           means.memory.value_or(0), means.max_cops.value_or(0));
    }
};

std::string draw_question(Dice& dice, const Board& board) {
    const auto invariant = [&]() -> std::string {
        switch (dice.between(0, board.directed() || board.order() > 6 ? 4 : 6)) {
        case 0: return "cop_number";
        case 1: return fmt::format("capture_time(cops={})", dice.between(1, 3));
        case 2: return board.order() > 6 ? "cop_number" : "throttling_number";
        case 5: return fmt::format("hunter_time(cops={})", dice.between(1, 4));
        case 6: return fmt::format("inspection_time(cops={})", dice.between(2, 4));
        default: return "capture_time";
        }
    };
    std::string first = invariant();
    switch (dice.between(0, 4)) {
    case 0: return fmt::format("{} <= {}", first, dice.between(0, 4));
    case 1: return first + " < never";
    case 2: return fmt::format("{} + {}", first, invariant());  // the second starts from what the first found
    default: return first;
    }
}

Trial draw_trial(Dice& dice) {
    const std::size_t order = dice.between(1, 8);
    const std::size_t cops = dice.between(1, order > 6 ? 4 : 6);
    Trial trial{dice.one_in(3) ? solver_test::Game{dice.connected(order, dice.between(0, order)), cops}
                               : dice.any_rules(order, cops)};
    if (!trial.game.board.directed() && dice.one_in(3))
        trial.game.board = dice.graph(order, dice.between(0, order));
    trial.question = draw_question(dice, trial.game.board);
    const std::size_t one_off_in = dice.between(2, 12);
    for (bool& on : trial.on) on = !dice.one_in(one_off_in);
    if (dice.one_in(3)) trial.means.engine = Engine::sweep;
    if (dice.one_in(5)) trial.means.memory = dice.one_in(2) ? 1 : dice.between(100, 3000);
    if (dice.one_in(10)) trial.means.max_cops = dice.between(1, 2);
    return trial;
}

/// What the trials went through.
struct Coverage {
    std::set<std::string> engines;
    std::size_t undecided = 0;
    std::size_t without_a_game = 0;
    std::size_t proofs = 0;
};

/// What is wrong; empty if nothing is.
std::string fault_in(const Trial& trial, Coverage& seen) {
    const Board& board = trial.game.board;
    const Options options = trial.options();
    const Options generic{.cops = options.cops, .rules = options.rules, .engine = Engine::generic};
    const bool limited = options.memory || options.max_cops;
    const Number truth = evaluate(board, trial.question, generic);
    // With explanations a question passes by the small-graph solver.
    for (const Evaluation& found :
         {evaluate_bounds(board, trial.question, options), explain(board, trial.question, options)}) {
        if (truth < found.value.lower || truth > found.value.upper || (!limited && !found.value.decided()))
            return fmt::format("found {}, and it is {}", to_string(found.value), to_string(truth));
        seen.undecided += found.value.decided() ? 0 : 1;
        for (const Explanation& why : found.explanations) {
            seen.engines.insert(why.engines.begin(), why.engines.end());
            seen.without_a_game += why.engines.empty() && why.value.decided() ? 1 : 0;
        }
    }
    if (limited) return "";
    if (trial.question == "capture_time" && capture_time(board, options) != capture_time(board, generic))
        return "the placement is not the first of the best";
    if (trial.question == "throttling_number" &&
        throttling(board, options).best != throttling(board, generic).best)
        return "the team is not the smallest that reaches the throttling number";
    if (trial.question != "cop_number" && trial.question != "capture_time") return "";
    ++seen.proofs;
    return verify(prove(board, trial.question, options).proof.value()).flaw;
}

/// The trials that have one thing less.
std::vector<Trial> simpler_than(const Trial& trial) {
    std::vector<Trial> all;
    const Board& board = trial.game.board;
    for (Vertex gone = 0; gone < board.order() && board.order() > 1; ++gone) {
        std::vector<Vertex> kept(board.order());
        std::iota(kept.begin(), kept.end(), Vertex{0});
        std::erase(kept, gone);
        solver_test::Game& game = all.emplace_back(trial).game;
        game.board = board.induced(kept);
        if (game.rules.robber_graph) game.rules.robber_graph = game.rules.robber_graph->induced(kept);
    }
    for (const Edge& gone : board.edges()) {
        std::vector<Edge> kept = board.edges();
        std::erase(kept, gone);
        all.emplace_back(trial).game.board =
            board.directed() ? Board::from_arcs(board.order(), kept) : Board(board.order(), kept);
    }
    for (std::size_t place = 0; place < trial.on.size(); ++place)
        if (!trial.on[place]) all.emplace_back(trial).on[place] = true;
    if (trial.game.cops > 1) --all.emplace_back(trial).game.cops;
    if (trial.game.rules != Rules{}) all.emplace_back(trial).game.rules = {};
    return all;
}

Trial shrunk(const Trial& trial, const std::function<bool(const Trial&)>& fails) {
    const std::vector<Trial> simpler = simpler_than(trial);
    const auto next = std::ranges::find_if(simpler, fails);
    return next == simpler.end() ? trial : shrunk(*next, fails);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(tester)

// PURSUIT_TRIALS sets their number, for a longer run.
BOOST_AUTO_TEST_CASE(no_switch_and_no_limit_changes_an_answer) {
    const char* const asked = std::getenv("PURSUIT_TRIALS");
    Coverage seen;
    const auto fault = [&](const Trial& trial) {
        try {
            return fault_in(trial, seen);
        } catch (const std::exception& error) {
            return std::string(error.what());
        }
    };
    for (std::size_t seed = 0; seed < (asked != nullptr ? std::stoul(asked) : 1200); ++seed) {
        Dice dice(seed);
        const Trial drawn = draw_trial(dice);
        if (fault(drawn).empty()) continue;
        const Trial least = shrunk(drawn, [&](const Trial& trial) { return !fault(trial).empty(); });
        BOOST_FAIL("seed " << seed << ": " << least.text() << ": " << fault(least));
    }
    BOOST_TEST(
        (seen.engines.contains("small") && seen.engines.contains("sweep") && seen.engines.contains("shots")));
    BOOST_TEST((seen.undecided > 20 && seen.without_a_game > 100 && seen.proofs > 100));
}

BOOST_AUTO_TEST_CASE(a_failure_is_shrunk_to_what_causes_it) {
    const Trial least = shrunk({{solver_test::board("wheel:8"), 4, {.movers = 1}}}, [](const Trial& trial) {
        return !trial.on[2] && evaluate(trial.game.board, "girth") == 3;
    });
    BOOST_TEST((least.game.board == solver_test::board("complete:3") && least.game.cops == 1 &&
                least.game.rules == Rules{}));
    BOOST_TEST(std::ranges::count(least.on, false) == 1);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace analysis_test
