// Specifications in quotes, and invariants that shadow the library's.
#include "language/evaluator.hpp"
#include "solver/expected.hpp"

#include <pursuit/families.hpp>

#include <fmt/format.h>

namespace pursuit::testing {
namespace {

Board graph_of(const std::string& spec) {
    return family_member(spec).board;
}

std::string said(const std::string& spec, std::string_view expression, const Options& options = {},
                 std::span<const Invariant> own = {}) {
    return to_string(evaluate_bounds(graph_of(spec), expression, options, own).value);
}

template <class Error> void check_refused(std::string_view expression, std::string_view words) {
    BOOST_CHECK_EXCEPTION(evaluate(graph_of("path:3"), expression), Error, [&](const Error& error) {
        return std::string_view(error.what()).find(words) != std::string_view::npos;
    });
}

/// The least and the largest value on the members, each of which the generic solver is asked about by itself.
Bounds extremes(const Board& graph, std::string_view spec, const std::string& call) {
    Bounds found{Number::never(), 0};
    for (Family members = Operation(spec).of({graph}); const auto member = members.next();) {
        const Number value = evaluate(member->board, call, {.engine = Engine::generic, .threads = 1});
        found = {std::min(found.lower, value), std::max(found.upper, value)};
    }
    return found;
}

/// The degree of vertex 0, which counts how often it is asked.
struct Watched {
    std::size_t asked = 0;
    std::vector<Invariant> rows{{.name = "first_degree", .function = [this](Inquiry& inquiry) {
                                     ++asked;
                                     return inquiry.board().neighbours(0).size();
                                 }}};
};

}  // namespace

BOOST_AUTO_TEST_SUITE(quoted)

BOOST_AUTO_TEST_CASE(the_expected_values_come_out) {
    for (const auto& row : solver_test::expected_rows("operands.tsv"))
        for (const Engine engine : {Engine::automatic, Engine::generic})
            BOOST_TEST(said("graph6:" + row[0], row[1], {.engine = engine}) == row[2],
                       row[0] << ' ' << row[1]);
}

BOOST_AUTO_TEST_CASE(min_and_max_are_those_of_the_members_under_every_comparison) {
    const std::vector<std::pair<std::string, std::string>> calls{
        {"cop_number", ""}, {"capture_time", "lazy"}, {"capture_time", "cops=1"}, {"girth", ""},
        {"planar", ""},     {"chromatic_number", ""}, {"hunter_time", ""}};
    for (Family graphs("gnp:1..7..2,0.5"); const auto graph = graphs.next();)
        for (const char* spec : {"add-edge(G)", "delete-vertex(G)", "contract-edge(G)", "power(G; 1..2)"})
            for (const auto& [name, arguments] : calls) {
                const Bounds truth = extremes(graph->board, spec, fmt::format("{}({})", name, arguments));
                for (const auto& [extreme, value] : {std::pair("min", truth.lower), {"max", truth.upper}}) {
                    const std::string text =
                        fmt::format(R"({}({}("{}", {})))", extreme, name, spec, arguments);
                    BOOST_TEST((evaluate(graph->board, text) == value), graph->label << ' ' << text);
                    for (int bar = 0; bar <= 3; ++bar) {
                        const auto both = fmt::format("({0} <= {1}) + 2 * ({0} == {1})", text, bar);
                        BOOST_TEST(
                            (evaluate(graph->board, both) == int{value <= bar} + 2 * int{value == bar}),
                            graph->label << ' ' << both);
                    }
                }
            }
}

BOOST_AUTO_TEST_CASE(without_members_min_is_never_and_max_is_0) {
    BOOST_TEST(said("complete:4", R"x(min(m("add-edge(G)")))x") == "never");
    BOOST_TEST(said("complete:4", R"x(min(planar("add-edge(G)")))x") == "never");
    BOOST_TEST(said("complete:4", R"x(max(m('add-edge(G)')))x") == "0");
    BOOST_TEST(said("complete:5", R"x(min(planar("delete-edge(G)")))x") == "true");
}

BOOST_AUTO_TEST_CASE(a_comparison_stops_at_the_member_that_settles_it) {
    Watched watched;
    BOOST_TEST(said("path:9", R"x(max(first_degree("add-leaf(G)")) >= 2)x", {}, watched.rows) == "true");
    BOOST_TEST(std::exchange(watched.asked, 0) == 1U);
    BOOST_TEST(said("path:9", R"x(min(first_degree("add-leaf(G)")) == 1)x", {}, watched.rows) == "true");
    BOOST_TEST(watched.asked == 9U);  // once each, though it takes two passes
    BOOST_TEST(said("path:9", R"x(max(n("path:1..999999999999")) > n)x") == "true");
}

BOOST_AUTO_TEST_CASE(limits_hold_for_all_the_members_together_and_leave_bounds) {
    BOOST_TEST(said("hypercube:5", R"x(max(cop_number("power(G; 1..5)", lazy)))x", {.max_cops = 1}) ==
               "2 to 32");
    BOOST_TEST(said("hypercube:5", R"x(min(cop_number("power(G; 1..5)", lazy)))x", {.max_cops = 1}) == "1");
    BOOST_TEST(said("path:2", R"x(min(m("complete:3..1000003..1000000")))x") == "0 to 3");
    const Options brief{.time_limit = std::chrono::duration<double>(0.02)};
    BOOST_CHECK_THROW(evaluate(graph_of("path:2"), R"x(max(m("gnp:9,0..1..0.000000000001")))x", brief),
                      LimitExceeded);
    std::stop_source stop;
    stop.request_stop();
    BOOST_CHECK_THROW(
        evaluate(graph_of("path:40"), R"x(max(m("add-edge(add-edge(G))")))x", {.stop = stop.get_token()}),
        Cancelled);
}

BOOST_AUTO_TEST_CASE(a_fallback_is_of_the_member_and_a_typed_argument_of_the_graph_at_hand) {
    BOOST_TEST(said("path:2", R"(capture_time("cycle:7"))") == "2");
    BOOST_TEST(said("path:2", R"(capture_time("cycle:7", cops=cop_number))") == "never");
    BOOST_TEST(said("path:2", R"(capture_time("cycle:7"))", {.cops = 3}) == "1");
    BOOST_TEST(said("path:2", R"(cop_number("petersen", capture_radius=n))") == "1");
    BOOST_TEST(said("path:2", R"(cop_number("petersen") + 10 * cop_number("cycle:4") + 100 * cop_number)") ==
               "123");
}

BOOST_AUTO_TEST_CASE(a_leaf_can_lower_the_zombie_number) {
    std::vector<Edge> edges = graph_of("path:8").edges();
    Vertex fresh = 8;
    for (const auto& [root, length] : {Edge{0, 15}, Edge{2, 15}, Edge{4, 7}}) {
        for (std::size_t step = 1; step < length; ++step, ++fresh)
            edges.emplace_back(step == 1 ? root : fresh - 1, fresh);
        edges.emplace_back(fresh - 1, root);
    }
    const Board board(fresh, edges);
    BOOST_TEST((evaluate(board, "n == 42 and cop_number(zombies) == 3") == true));
    const Evaluation least = explain(board, R"x(min(cop_number("add-leaf(G)", zombies)))x");
    BOOST_TEST(to_string(least.value) == "2");
    BOOST_TEST(least.explanations.at(0).text == "on add-leaf(G; 7) it is 2");
}

BOOST_AUTO_TEST_CASE(patterns_are_sought_on_bit_rows_in_graphs_of_any_order) {
    using namespace detail::expressions;
    const Options options;
    Program program(options, {});
    const NodeId node =
        parse_expression(program, R"(has_induced("cycle:5..9999") + 2 * has_induced("path:5"))");
    Evaluator evaluator(program, options);
    std::size_t largest = 0;
    for (const std::size_t order : {4, 5, 4, 40, 6, 17, 40}) {
        const Board cycle = graph_of(fmt::format("cycle:{}", order));
        evaluator.start(cycle);
        BOOST_TEST((evaluator.settle(node) && evaluator.value(node) == (order > 5 ? 3 : order - 4)));
        BOOST_TEST(evaluator.subject().holds_memory() == (order > largest));
        largest = std::max(largest, order);
    }
    BOOST_TEST(said("grid:40", R"(has_subgraph("cycle:4..9999999"))") == "true");
    BOOST_TEST(said("cycle:5", R"x(has_induced("complement(G)"))x") == "true");
    BOOST_TEST(said("cycle:6", R"x(has_induced("complement(G)"))x") == "false");
}

BOOST_AUTO_TEST_CASE(mistakes_are_refused_with_their_cause) {
    check_refused<BadExpression>(R"x(m("add-leaf(G)"))x", "write min(...) or max(...)");
    check_refused<BadExpression>(R"x(max(m("path:2..3"), 1))x", "write min(...) or max(...)");
    check_refused<BadExpression>(R"x(max(m("path:2..3") + 1))x", "write min(...) or max(...)");
    check_refused<BadExpression>(R"x(m("lime(G)"))x", "did you mean line(G)?");
    check_refused<BadExpression>(R"x(m("line(G)))x", "never closed");
    check_refused<BadExpression>("m(line(G))", "goes in quotes");
    check_refused<BadExpression>("has_induced(path:5)", "goes in quotes");
    check_refused<BadExpression>("has_induced", "needs a pattern");
    check_refused<BadExpression>(R"(cop_number(lazy, "G"))", "must come first");
    check_refused<BadExpression>(R"(m("G", "G"))", "too many");
    check_refused<BadExpression>(R"(max(has_induced("path:2..3")))", "needs no min or max");
    check_refused<InvalidInput>(R"x(m("delete-edge(G; 2)"))x", "does not exist");
}

BOOST_AUTO_TEST_CASE(a_users_invariant_shadows_the_librarys_but_not_in_its_fallbacks) {
    const auto one = [](Inquiry&) { return 1; };
    const auto team = [](Inquiry& inquiry) { return inquiry.argument("cops"); };
    const std::vector<Invariant> own{
        {.name = "before", .parameters = {{"cops", "cop_number"}}, .function = team},
        {.name = "cop_number", .function = one},
        {.name = "after", .parameters = {{"cops", "cop_number"}}, .function = team},
        {.name = "has_induced", .function = one}};
    BOOST_TEST(said("cycle:7", "cop_number == after == has_induced == 1 and before == 2", {}, own) == "true");
    BOOST_TEST(said("cycle:7", R"(capture_time == capture_time("G") == 2)", {}, own) == "true");
    BOOST_CHECK_THROW(said("cycle:7", "n", {}, std::vector{own[1], own[1]}), InvalidInput);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
