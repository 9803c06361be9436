// The plain arena is held to a minimax, and each faster path to the plain arena.
#include "arena/minimax.hpp"
#include "arena/shot_search.hpp"
#include "solver/boards.hpp"

#include <pursuit/invariants.hpp>
#include <pursuit/version.hpp>

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <array>

using namespace pursuit;
using namespace arena_test;
using detail::Budget;
using detail::SearchRecord;
using solver_test::board;

namespace {

const Options plain_arena{.engine = Engine::generic};

Rounds plain_rounds(const Board& graph, const GameQuestion& question) {
    SearchRecord record;
    const Rounds rounds = rounds_needed(graph, question, Budget(plain_arena), record);
    BOOST_TEST((graph.order() == 1 || record.engine == "arena"));
    return rounds;
}

Options random_switches(solver_test::Dice& dice) {
    Options options;
    for (const auto shortcut :
         {&Shortcuts::symmetry, &Shortcuts::components, &Shortcuts::bounds, &Shortcuts::early_stop,
          &Shortcuts::dominance, &Shortcuts::steps, &Shortcuts::move_order})
        options.shortcuts.*shortcut = !dice.one_in(3);
    return options;
}

/// Asks all three questions: who wins, how soon, and whether by a horizon.
void require_agreement(const Board& graph, GameQuestion question, const Options& options, Rounds right) {
    BOOST_TEST_INFO_SCOPE(describe(graph, question));
    const Budget budget(options);
    SearchRecord record;
    BOOST_REQUIRE(cops_win(graph, question, budget, record) == right.has_value());
    BOOST_REQUIRE(rounds_needed(graph, question, budget, record = {}) == right);
    BOOST_REQUIRE(!right || (record.at_least <= *right && record.at_most.value_or(*right) >= *right));
    question.horizon = right.value_or(2);
    BOOST_REQUIRE(rounds_needed(graph, question, budget, record = {}) == right);
    if (right == 0U) return;
    --*question.horizon;
    BOOST_REQUIRE(!rounds_needed(graph, question, budget, record = {}));
}

Number damage(const Board& graph, std::size_t cops, const Options& options) {
    return evaluate(graph, fmt::format("damage_number(cops={})", cops), options);
}

enum class Ask { who_wins, rounds };

SearchRecord work(const std::string& spec, const GameQuestion& question, Ask ask, const Options& options) {
    SearchRecord record;
    if (ask == Ask::who_wins) cops_win(board(spec), question, Budget(options), record);
    else rounds_needed(board(spec), question, Budget(options), record);
    return record;
}

void expect_saving(bool Shortcuts::* shortcut, const std::string& spec, const GameQuestion& question, Ask ask,
                   std::string_view engine) {
    Options without;
    without.shortcuts.*shortcut = false;
    BOOST_TEST_INFO_SCOPE(spec << ", " << name_of(question.kind) << ", " << engine);
    const SearchRecord with = work(spec, question, ask, {});
    BOOST_TEST(with.engine == engine);
    BOOST_TEST(with.states < work(spec, question, ask, without).states);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(agreement)

BOOST_AUTO_TEST_CASE(the_plain_arena_agrees_with_a_minimax) {
    std::vector<Board> graphs = solver_test::all_graphs_up_to(5);
    solver_test::Dice dice(1);
    for (int draw = 0; draw < 6; ++draw)
        graphs.push_back(dice.connected(dice.between(6, 7), dice.between(0, 4)));
    for (const Board& graph : graphs)
        for (std::size_t cops = 1; cops <= (graph.order() <= 4 ? 3U : 2U); ++cops) {
            for (const GameQuestion& question : all_games(cops))
                BOOST_TEST((plain_rounds(graph, question) == Referee(graph, question).rounds()),
                           describe(graph, question));
            BOOST_TEST((damage(graph, cops - 1, plain_arena) == minimax_damage(graph, cops - 1)));
        }
}

BOOST_AUTO_TEST_CASE(any_mix_of_switches_agrees_with_the_plain_arena) {
    solver_test::Dice dice(2);
    for (int draw = 0; draw < 60; ++draw) {
        const std::size_t order = dice.between(2, 8);
        const Board graph = dice.one_in(3) ? dice.graph(order, dice.between(0, 3 * order))
                                           : dice.connected(order, dice.between(0, 5));
        const std::size_t cops = dice.between(1, order <= 6 ? 3 : 2);
        for (const GameQuestion& question : all_games(cops)) {
            const Rounds right = plain_rounds(graph, question);
            require_agreement(graph, question, {}, right);
            require_agreement(graph, question, random_switches(dice), right);
        }
        const Number right = damage(graph, cops, plain_arena);
        BOOST_TEST((damage(graph, cops, {}) == right && damage(graph, cops, random_switches(dice)) == right));
    }
}

BOOST_AUTO_TEST_CASE(the_searches_of_shots_and_probes_agree_on_larger_graphs) {
    solver_test::Dice dice(3);
    for (int draw = 0; draw < 40; ++draw) {
        const Board graph = dice.connected(dice.between(9, 11), dice.between(0, 14));
        for (const GameKind kind : {GameKind::localization, GameKind::hunter, GameKind::inspection}) {
            const GameQuestion question{kind, dice.between(1, 2) +
                                                  (kind == GameKind::localization ? 0 : dice.between(1, 2))};
            require_agreement(graph, question, {}, plain_rounds(graph, question));
        }
    }
}

BOOST_AUTO_TEST_CASE(symmetry_changes_no_value) {
    solver_test::Dice dice(4);
    for (const char* spec :
         {"petersen", "grid:3,4", "cycle:11", "complete-bipartite:2,8", "tree:3,2", "wheel:10"}) {
        const Board graph = dice.shuffled(board(spec));
        if (graph.order() > 12) continue;
        for (const std::size_t cops : {1, 2, 3, 4})
            for (const GameQuestion& question : all_games(cops))
                if (cops <= 2 || has_shots(question.kind)) {
                    const Rounds right = plain_rounds(graph, question);
                    require_agreement(graph, question, {}, right);
                    require_agreement(graph, question, {.shortcuts = {.steps = false}}, right);
                }
        BOOST_TEST((damage(graph, 1, {}) == damage(graph, 1, plain_arena)));
    }
}

BOOST_AUTO_TEST_CASE(twins_change_no_value_and_save_states_without_nauty_too) {
    solver_test::Dice dice(5);
    for (int draw = 0; draw < 12; ++draw) {
        std::vector<Edge> edges = dice.connected(5, dice.between(0, 2)).edges();
        for (Vertex twin = 5; twin < 10; ++twin) {
            const Vertex original = dice.between(0, twin - 1);
            for (const Board before(twin, edges); const Vertex near : before.neighbours(original))
                edges.emplace_back(near, twin);
            if (dice.one_in(3)) edges.emplace_back(original, twin);
        }
        const Board graph = dice.shuffled({10, edges});
        for (GameQuestion question : all_games(dice.between(1, 2))) {
            if (has_shots(question.kind))
                question.cops += least_possible_team(graph, question.kind, Budget::unlimited()) - 1;
            require_agreement(graph, question, {}, plain_rounds(graph, question));
        }
    }
    BOOST_TEST(work("complete-bipartite:20", {GameKind::inspection, 21}, Ask::rounds, {}).states < 200U);
    BOOST_TEST(work("complete-bipartite:20", {GameKind::inspection, 30}, Ask::rounds, {}).states < 200U);
    BOOST_TEST(work("star:60", {GameKind::localization, 1}, Ask::rounds, {}).states < 200U);
}

BOOST_AUTO_TEST_CASE(flocks_that_never_meet_bound_the_rounds_of_shots) {
    solver_test::Dice dice(6);
    std::size_t tight = 0;
    for (int draw = 0; draw < 100; ++draw) {
        const std::size_t order = dice.between(3, 9);
        const Board graph = dice.one_in(2) ? dice.connected(order, 0) : dice.graph(order, order - 2);
        const GameQuestion question{dice.one_in(4) ? GameKind::inspection : GameKind::hunter,
                                    dice.between(1, 2)};
        const Rounds right = plain_rounds(graph, question);
        require_agreement(graph, question, {}, right);
        if (!right) continue;
        SearchRecord record;
        const std::size_t bound =
            detail::arena::least_rounds_by_flocks(graph, question, Budget::unlimited(), record);
        BOOST_TEST(bound <= *right, describe(graph, question));
        tight += bound == *right ? 1 : 0;
    }
    BOOST_TEST(tight > 20U);
    expect_saving(&Shortcuts::bounds, "path:20", {GameKind::hunter, 1}, Ask::rounds, "shots");
}

BOOST_AUTO_TEST_CASE(each_shortcut_is_taken_and_saves_states) {
    if (has_symmetry()) {
        expect_saving(&Shortcuts::symmetry, "grid:4", {GameKind::hunter, 3}, Ask::rounds, "shots");
        expect_saving(&Shortcuts::symmetry, "heawood", {GameKind::localization, 2}, Ask::who_wins, "probes");
        expect_saving(&Shortcuts::symmetry, "petersen", {GameKind::cheating_robot, 3}, Ask::rounds, "arena");
        expect_saving(&Shortcuts::symmetry, "petersen", {GameKind::visibility, 2, 1}, Ask::who_wins,
                      "forward");
    }
    expect_saving(&Shortcuts::dominance, "grid:4", {GameKind::hunter, 3}, Ask::rounds, "shots");
    expect_saving(&Shortcuts::dominance, "gnp:14,0.5", {GameKind::localization, 2}, Ask::who_wins, "probes");
    expect_saving(&Shortcuts::dominance, "grid:4", {GameKind::visibility, 2, 0}, Ask::who_wins, "forward");
    expect_saving(&Shortcuts::move_order, "grid:5", {GameKind::inspection, 6}, Ask::who_wins, "shots");
    expect_saving(&Shortcuts::move_order, "hypercube:5", {GameKind::localization, 3}, Ask::who_wins,
                  "probes");
    expect_saving(&Shortcuts::move_order, "grid:3,4", {GameKind::visibility, 2, 0}, Ask::who_wins, "forward");
    expect_saving(&Shortcuts::steps, "grid:4", {GameKind::hunter, 3}, Ask::rounds, "shots");
    expect_saving(&Shortcuts::steps, "petersen", {GameKind::localization, 3}, Ask::rounds, "probes");
    expect_saving(&Shortcuts::components, "grid:6", {GameKind::hunter, 3}, Ask::who_wins, "shots");
    expect_saving(&Shortcuts::early_stop, "grid:3,4", {GameKind::visibility, 2, 1}, Ask::rounds, "arena");
    expect_saving(&Shortcuts::early_stop, "grid:3,4", {GameKind::visibility, 2, 1}, Ask::who_wins, "forward");
    expect_saving(&Shortcuts::bounds, "petersen", {GameKind::cheating_robot, 2}, Ask::who_wins, "");
}

BOOST_AUTO_TEST_SUITE_END()
