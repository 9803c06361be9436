// The rows of the table: their values, how little work they do, and rows that users add.
#include "census/specimens.hpp"
#include "language/evaluator.hpp"

#include <pursuit/families.hpp>
#include <pursuit/invariants_graph.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <fmt/format.h>

#include <bit>
#include <set>

namespace pursuit::testing {
namespace {

const Options plain_way{.engine = Engine::generic, .threads = 1};

Board board_of(const char* family) {
    return family_member(family).board;
}

/// Whether the expression is decided with no Board and no Budget made, and so on bit rows alone.
bool is_decided_on_bit_rows(const Board& board, std::string_view expression, Number value) {
    using namespace detail::expressions;
    const Options options;
    Program program(options, {});
    const NodeId node = parse_expression(program, expression);
    Evaluator evaluator(program, options);
    evaluator.start(board);
    return evaluator.settle(node) && evaluator.value(node) == value && !evaluator.subject().holds_memory();
}

/// The sizes of the teams that the general solvers play for an expression, which must be true.
std::set<std::size_t> teams_played(const char* family, std::string_view expression) {
    std::set<std::size_t> teams;
    const Options options{.threads = 1,
                          .progress = [&](const Progress& progress) { teams.insert(progress.cops); }};
    BOOST_TEST((evaluate(board_of(family), expression, options) == true), expression);
    return teams;
}

/// "The least team is 4", in which teams from `too_large` on do not fit the memory.
struct FourWin {
    explicit FourWin(std::size_t too_large = 100)
        : rows{{.name = "team", .function = [=, this](Inquiry& inquiry) {
                    if (inquiry.first()) return Bounds(1, 20);
                    const Bounds& known = inquiry.known();
                    const std::size_t cops = inquiry.threshold().value_or(known.lower.whole());
                    played.push_back(cops);
                    if (cops >= too_large) throw LimitExceeded(Limit::memory, "too large");
                    return cops >= 4 ? Bounds(known.lower, cops) : Bounds(cops + 1, known.upper);
                }}} {}

    std::string teams_for(std::string_view expression, const Options& options = {}) {
        played.clear();
        std::string said = to_string(evaluate_bounds(Board(), expression, options, rows).value) + ':';
        for (const std::size_t cops : played) said += fmt::format(" {}", cops);
        return said;
    }

    std::vector<std::size_t> played;
    std::vector<Invariant> rows;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(rows)

BOOST_AUTO_TEST_CASE(the_ways_for_small_graphs_agree_with_the_general_ones) {
    std::vector<Board> boards = mixed_specimens(60);
    std::mt19937 random(5);
    for (const std::size_t order : {16, 17, 32, 33, 64})
        for (const std::size_t more : {0, 1, 3, 9})
            boards.push_back(random_specimen(random, order, 1 + more % 2, more));
    for (const char* family : {"petersen", "heawood", "cycle:63", "cycle:64"})
        boards.push_back(board_of(family));

    for (const Board& board : boards) {
        std::vector<std::string> expressions{"m",     "components", "connected", "min_degree", "max_degree",
                                             "girth", "diameter",   "radius",    "bipartite"};
        if (board.order() < 8)
            for (const char* game :
                 {"cop_number", "capture_time", "capture_time(cops=2)", "throttling_number",
                  "cop_number(zombies) >= 2", "capture_time(lazy) <= 1", "throttling_number(active)"})
                expressions.emplace_back(game);
        for (const std::string& expression : expressions)
            BOOST_TEST(is_decided_on_bit_rows(board, expression, evaluate(board, expression, plain_way)),
                       expression << " on " << board.order() << " vertices");
    }
}

BOOST_AUTO_TEST_CASE(the_petersen_graph_has_its_known_values) {
    const Board board = board_of("petersen");
    BOOST_TEST(
        (evaluate(board, "girth == 5 and diameter == radius == 2 and not planar and not outerplanar and "
                         "domination_number == metric_dimension == 3 and independence_number == 4 and "
                         "cop_number == 3 and capture_time == 1 and throttling_number == 4") == true));
    const double expected = drunk_capture_time(board, {.cops = 1}).expected_rounds.value();
    BOOST_TEST(std::abs(evaluate(board, "drunk_capture_time(cops=1)", {.rules = {.movers = 1}}).real() -
                        expected) < 1e-9);
    BOOST_TEST(to_string(evaluate(board, "drunk_capture_time")) == "0.7");
}

BOOST_AUTO_TEST_CASE(the_clique_number_is_that_of_a_search_of_all_subsets) {
    std::mt19937 random(6);
    for (std::size_t drawn = 0; drawn < 100; ++drawn) {
        const Board board = random_specimen(random, 1 + drawn % 8, 1 + drawn % 3, random() % 40);
        int largest = 0;
        for (unsigned subset = 0; subset < 1U << board.order(); ++subset) {
            const auto inside = std::ranges::count_if(board.edges(), [&](Edge edge) {
                return (subset >> edge.first & subset >> edge.second & 1U) != 0;
            });
            const int size = std::popcount(subset);
            if (inside == size * (size - 1) / 2) largest = std::max(largest, size);
        }
        BOOST_TEST((evaluate(board, "clique_number") == largest));
    }
}

BOOST_AUTO_TEST_CASE(without_vertices_every_number_but_the_girth_is_0) {
    for (const Invariant& invariant : invariants()) {
        if (invariant.kind == Number::Kind::truth) continue;
        const bool sighted =
            std::ranges::count(invariant.parameters, "sight", &Invariant::Parameter::name) > 0;
        BOOST_TEST(to_string(evaluate(Board(), invariant.name + (sighted ? "(sight=1)" : ""))) ==
                       (invariant.name == "girth" ? "never" : "0"),
                   invariant.name);
    }
    BOOST_TEST((evaluate(Board(), "connected") == false));
}

BOOST_AUTO_TEST_CASE(on_a_digraph_an_invariant_follows_the_arcs_or_has_one_meaning_or_is_refused) {
    const std::vector<Edge> arcs{{0, 1}, {1, 0}, {1, 2}, {2, 0}};
    const Board board = Board::from_arcs(3, arcs);
    BOOST_TEST((evaluate(board, "m == 4 and diameter == 2 and radius == 1 and clique_number == 3") == true));
    for (const char* ambiguous : {"girth", "min_degree", "max_degree", "metric_dimension >= 0"})
        BOOST_CHECK_EXCEPTION(evaluate(board, ambiguous), InvalidInput, [](const InvalidInput& error) {
            return mentions(error.what(), "`undirected`");
        });
    BOOST_CHECK_THROW(evaluate(board, "cop_number(zombies) >= 0"), InvalidInput);
    BOOST_TEST((evaluate(board, "n == 3 or cop_number(zombies) >= 0") == true));
}

BOOST_AUTO_TEST_CASE(only_the_teams_that_a_comparison_needs_are_played) {
    using Teams = std::set<std::size_t>;
    BOOST_TEST((teams_played("hypercube:7", "cop_number(lazy) >= 3") == Teams{1, 2}));
    BOOST_TEST((teams_played("hypercube:7", "cop_number(lazy) ** 2 > 3") == Teams{1}));
    BOOST_TEST(teams_played("hypercube:7", "cop_number(lazy) >= 3 or n > 100").empty());
    BOOST_TEST(teams_played("torus:30,30", "cop_number <= domination_number").empty());
}

BOOST_AUTO_TEST_CASE(a_limit_leaves_bounds_which_settle_what_they_can) {
    const Board board = board_of("hypercube:4");
    const Options limited{.rules = {.movers = 1}, .max_cops = 1};
    const Evaluation open = evaluate_bounds(board, "2 * cop_number", limited);
    BOOST_TEST((open.value == Bounds(4, 32)));
    BOOST_TEST(mentions(open.stopped_by, "cop_number is 2 to 16"));
    BOOST_TEST((evaluate(board, "cop_number > 1", limited) == true));
    BOOST_TEST((evaluate(board, "cop_number > 2 and girth == 3", limited) == false));
    BOOST_TEST((evaluate_bounds(board, "capture_time", limited).value == Bounds(0, Number::never())));
    BOOST_CHECK_EXCEPTION(evaluate(board, "cop_number > 2", limited), LimitExceeded,
                          [](const LimitExceeded& error) { return error.limit == Limit::cops; });
}

BOOST_AUTO_TEST_CASE(a_function_is_told_the_threshold_that_would_settle_the_comparison) {
    FourWin monotone;
    BOOST_TEST(monotone.teams_for("team <= 6") == "true: 6");
    BOOST_TEST(monotone.teams_for("2 * team + 1 > 7") == "true: 3");
    BOOST_TEST(monotone.teams_for("10 - team >= 5") == "true: 5");
    BOOST_TEST(monotone.teams_for("team == 4") == "true: 4 3");
    BOOST_TEST(monotone.teams_for("team") == "4: 1 2 3 4");
    BOOST_TEST(monotone.teams_for("team <= 6", {.shortcuts = {.early_stop = false}}) == "true: 1 2 3 4");
    BOOST_TEST(FourWin(6).teams_for("team <= 6") == "true: 6 1 2 3 4");
}

BOOST_AUTO_TEST_CASE(a_value_is_found_once_however_it_is_named) {
    std::size_t asked = 0;
    const std::vector<Invariant> own{
        {.name = "twice", .parameters = {{"k", "n"}}, .function = [&](Inquiry& inquiry) {
             ++asked;
             return 2 * inquiry.argument("k");
         }}};
    BOOST_TEST(
        (evaluate(board_of("path:3"), "twice + twice(k=3) + twice(k=m + 1) + twice(k=1)", {}, own) == 20));
    BOOST_TEST(asked == 2U);
}

BOOST_AUTO_TEST_CASE(the_bounds_of_what_a_users_function_calls_are_not_taken_for_its_own) {
    const std::vector<Invariant> own{
        {.name = "hundredfold", .takes_rules = true, .function = [](Inquiry& inquiry) {
             return 100 * cop_number(inquiry.board(), inquiry.options());
         }}};
    const Board board = board_of("rook:3,3");
    BOOST_TEST((evaluate(board, "hundredfold(lazy)", {}, own) == 300));
    BOOST_CHECK_THROW(evaluate(board, "hundredfold(lazy) < 50", {.max_cops = 1}, own), LimitExceeded);
}

BOOST_AUTO_TEST_CASE(a_malformed_row_is_refused) {
    const auto one = [](Inquiry&) { return 1; };
    for (const Invariant& row : {Invariant{.name = "n", .function = one},
                                 {.name = "count", .function = one},
                                 {.name = "2x", .function = one},
                                 {.name = "idle"},
                                 {.name = "loop", .parameters = {{"k", "loop"}}, .function = one}})
        BOOST_TEST(
            mentions(message_of<InvalidInput>([&] { evaluate(Board(), "1", {}, {&row, 1}); }), row.name));
    const Invariant idle{.name = "idle", .function = [](Inquiry&) { return Bounds(1, 2); }};
    BOOST_TEST(mentions(evaluate_bounds(Board(), "idle", {}, {&idle, 1}).stopped_by, "no tighter bounds"));
}

BOOST_AUTO_TEST_CASE(an_explanation_names_the_engine_and_the_resolved_call) {
    boost::adjacency_list<boost::setS, boost::listS, boost::undirectedS> path(3);
    auto vertex = vertices(path).first;
    for (auto before = vertex++; vertex != vertices(path).second; before = vertex++)
        add_edge(*before, *vertex, path);
    for (const auto& [options, engine] : {std::pair{Options{}, "small"}, {plain_way, "generic"}}) {
        const auto told = explain(path, "capture_time(lazy)", options).explanations;
        BOOST_TEST_REQUIRE(told.size() == 2U);
        BOOST_TEST(told[0].name == "cop_number(lazy)");
        BOOST_TEST((told[1].arguments == std::vector<std::size_t>{1} && told[1].rules.movers == 1U));
        BOOST_TEST(told[1].engines == std::vector<std::string>{engine});
        BOOST_TEST(told[1].text == "a best placement is 1");
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
