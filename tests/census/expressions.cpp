// Streams with expressions: conditions, summaries, rows, and the limit on their number.
#include "census/specimens.hpp"
#include "stream/moments.hpp"

#include <pursuit/census_compute.hpp>
#include <pursuit/detail/budget.hpp>
#include <pursuit/families.hpp>

#include <tbb/task_group.h>

#include <cmath>
#include <map>

namespace pursuit::testing {
namespace {

using detail::streams::Moments;

Moments moments_of(std::initializer_list<Number> numbers) {
    Moments moments;
    for (const Number number : numbers) moments.add(number);
    return moments;
}

std::vector<ComputedRow> computed(const GraphSource& source, const ComputeOptions& what,
                                  const Options& options = {}) {
    std::vector<ComputedRow> rows;
    compute(source, [&](const ComputedRow& row) { rows.push_back(row); }, what, options);
    return rows;
}

const GraphSource endless_edges = [] { return NamedBoard{.board = Board(2, {{0, 1}})}; };

}  // namespace

BOOST_AUTO_TEST_SUITE(census_expressions)

BOOST_AUTO_TEST_CASE(sums_are_exact_where_doubles_would_cancel) {
    BOOST_TEST((moments_of({1e300, 3, 0.375, -1e300}).mean(4) == 0.84375));
    BOOST_TEST((moments_of({-1, -2}).mean(2) == -1.5));
    BOOST_TEST((moments_of({1, 0, 0}).mean(3) == 1.0 / 3));
    const std::int64_t large = std::int64_t{1} << 62;
    BOOST_TEST((moments_of({large - 1, large, large + 1}).sample_deviation(3).value() == 1));
    BOOST_TEST((moments_of({0.1, 0.1, 0.1}).sample_deviation(3).value() == 0));
    BOOST_TEST(!moments_of({7}).sample_deviation(1).has_value());
    BOOST_TEST(moments_of({7, Number::never()}).mean(2).is_never());
    BOOST_TEST(!moments_of({7, Number::never()}).sample_deviation(2).has_value());

    Moments parts(moments_of({-5, 5e-324}).text());
    parts.add(Moments(moments_of({1e308, 0.1}).text()));
    BOOST_TEST(parts.text() == moments_of({0.1, 5e-324, 1e308, -5}).text());
    for (const char* damaged : {"", "1 1", "1 -1 0", "1 1 -1", "1 1 9999", "0x1 1 0", "x y 0", "1 1 0 0"})
        BOOST_CHECK_THROW(Moments{damaged}, InvalidInput);
}

BOOST_AUTO_TEST_CASE(classes_and_summaries_are_those_of_each_graph_evaluated_alone) {
    const std::vector<Board> boards = mixed_specimens(300);
    std::map<std::vector<Number>, std::vector<std::pair<double, std::uint64_t>>> expected;
    for (std::uint64_t index = 1; const Board& board : boards) {
        if (board.order() > 2)
            expected[{evaluate(board, "girth"), evaluate(board, "connected")}].emplace_back(
                evaluate(board, "m / n").real(), index);
        ++index;
    }
    const Census found =
        census(source_of(boards), {.columns = {"girth", "whole = connected"},
                                   .where = "n > 2",
                                   .summaries = {"min(m / n), max(m / n)", "mean(m / n), stdev(m / n)"}});
    BOOST_TEST((column_names(found.run) == std::vector<std::string>{"girth", "whole"}));
    BOOST_TEST((found.unmatched > 0 && found.graphs + found.unmatched == boards.size()));
    BOOST_TEST_REQUIRE(found.counts.size() == expected.size());
    for (auto graphs = found.counts.begin(); const auto& [key, values] : expected) {
        BOOST_TEST((graphs->values == key && graphs->count == values.size()));
        const auto value = &std::pair<double, std::uint64_t>::first;
        for (const auto& [summary, extreme] :
             {std::pair{graphs->summaries[0], std::ranges::min(values, {}, value)},
              {graphs->summaries[1], std::ranges::max(values, {}, value)}})
            BOOST_TEST(
                (summary.value.value() == extreme.first && summary.graph.value().index == extreme.second));
        const auto count = static_cast<double>(values.size());
        double mean = 0;
        double squares = 0;
        for (const auto& each : values) mean += each.first / count;
        for (const auto& each : values) squares += std::pow(each.first - mean, 2);
        BOOST_TEST(std::abs(graphs->summaries[2].value.value().real() - mean) < 1e-12);
        if (count > 1)
            BOOST_TEST(std::abs(graphs->summaries[3].value.value().real() -
                                std::sqrt(squares / (count - 1))) < 1e-12);
        ++graphs;
    }
}

BOOST_AUTO_TEST_CASE(a_list_of_the_fixed_keys_alone_keeps_their_order_and_any_other_its_own) {
    const auto names = [](std::vector<std::string> lists) {
        return column_names(census(source_of({}), {.columns = std::move(lists)}).run);
    };
    using Names = std::vector<std::string>;
    BOOST_TEST(names({"Cop-Number, n", "N"}) == (Names{"n", "cop_number"}));
    BOOST_TEST(names({"cop_number, n", " m-n , n"}) == (Names{"cop_number", "n", "m-n"}));
    for (const char* list : {"x = n, x = m", "count = n", "n = m", "x + 1, x = n", ""})
        BOOST_CHECK_THROW(names({list}), BadExpression);
}

BOOST_AUTO_TEST_CASE(rows_come_in_order_on_any_number_of_threads) {
    const std::vector<Board> boards = mixed_specimens(400);
    for (const std::size_t threads : {1, 4}) {
        auto row = computed(source_of(boards), {.columns = {"cop_number(lazy)"}, .where = "m >= n"},
                            {.threads = threads});
        std::ranges::reverse(row);
        for (std::size_t place = 0; place < boards.size(); ++place) {
            if (boards[place].size() < boards[place].order()) continue;
            BOOST_TEST_REQUIRE(row.back().graph.index == place + 1);
            BOOST_TEST((row.back().values.at(0) == evaluate(boards[place], "cop_number(lazy)")));
            row.pop_back();
        }
        BOOST_TEST(row.empty());
    }
}

BOOST_AUTO_TEST_CASE(a_limit_on_the_rows_ends_an_endless_stream) {
    for (const std::uint64_t limit : {0, 1, 777})
        BOOST_TEST((compute(endless_edges, [](const ComputedRow&) {}, {.limit = limit}) ==
                    ComputeCounts{.graphs = limit, .rows = limit}));
}

BOOST_AUTO_TEST_CASE(
    an_undecided_column_leaves_the_others_and_an_undecided_condition_is_never_dropped_unseen) {
    const std::vector<Board> cube{family_member("hypercube:4").board};
    const Options limited{.rules = {.movers = 1}, .max_cops = 1};
    const auto rows = computed(source_of(cube), {.columns = {"cop_number, girth"}}, limited);
    BOOST_TEST((rows.at(0).values == std::vector<Bounds>{{2, 16}, 4} && !rows[0].stopped_by.empty()));
    BOOST_CHECK_THROW(computed(source_of(cube), {.where = "cop_number > 2"}, limited), LimitExceeded);
    const Census counted =
        census(source_of(cube), {.summaries = {"mean(cop_number)"}, .one_class = true}, limited);
    BOOST_TEST((counted.graphs == 1 && counted.undecided.size() == 1 && counted.counts.empty()));
}

BOOST_AUTO_TEST_CASE(a_wrong_option_is_refused_before_reading_and_is_no_bad_line) {
    const GraphSource unread = []() -> std::optional<NamedBoard> { throw std::logic_error("it was read"); };
    const StreamOptions skipping{.skip_bad = [](const std::string&) {}};
    const Rules clashing{.attacking = true, .surround = true};
    BOOST_CHECK_THROW(census(unread, {.stream = skipping}, {.rules = clashing}), InvalidInput);
    BOOST_CHECK_THROW(census(unread, {.stream = skipping, .where = "capture_time(cops=-1)"}), InvalidInput);
}

BOOST_AUTO_TEST_CASE(a_callers_cancelled_task_group_does_not_cut_a_census_short) {
    std::uint64_t graphs = 0;
    tbb::task_group group;
    group.run_and_wait([&] {
        group.cancel();
        graphs = census(source_of(mixed_specimens(50))).graphs;
    });
    BOOST_TEST(graphs == 50U);
}

BOOST_AUTO_TEST_CASE(a_stop_request_reaches_a_graph_that_is_being_solved) {
    std::stop_source stop;
    const Invariant endless{.name = "endless", .function = [&](Inquiry& inquiry) -> Bounds {
                                stop.request_stop();
                                for (;;) inquiry.budget().check();
                            }};
    BOOST_CHECK_THROW(computed(endless_edges, {.columns = {"endless"}, .invariants = {endless}},
                               {.stop = stop.get_token()}),
                      Cancelled);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
