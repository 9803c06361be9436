// The search through its public functions. What it finds is checked by the generic solver.
#include "search/graphs.hpp"

#include <pursuit/families.hpp>
#include <pursuit/search_graph.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/test/unit_test.hpp>

#include <atomic>

namespace pursuit::testing {
namespace {

std::size_t count_leaves(const Board& board) {
    std::size_t leaves = 0;
    for (Vertex vertex = 0; vertex < board.order(); ++vertex)
        leaves += board.neighbours(vertex).size() == 1 ? 1 : 0;
    return leaves;
}

const Invariant leaves{.name = "leaves",
                       .function = [](Inquiry& inquiry) { return count_leaves(inquiry.board()); }};

}  // namespace

BOOST_AUTO_TEST_SUITE(searches)

BOOST_AUTO_TEST_CASE(it_finds_rare_graphs_from_nothing) {
    for (const auto& [order, condition] : std::vector<std::pair<std::size_t, std::string>>{
             {10, "cop_number >= 3"},
             {11, "cop_number >= 3"},  // each of these has traps
             {20, "cop_number >= 3 and planar"},
             {16, "cop_number >= 3 and independence_number <= 3"},
             {9, "cop_number(lazy) >= 3"},
             {8, "cop_number(zombies) > cop_number"},
             {14, "girth >= 6 and min_degree >= 3"}}) {
        const Board found = search(order, {.where = condition, .steps = 200'000}).graph.value();
        BOOST_TEST((found.order() == order && generic_value(found, "connected and " + condition) == true),
                   condition);
    }
}

BOOST_AUTO_TEST_CASE(it_finds_the_robertson_graph) {
    const SearchResult scored = search(19, {.where = "cop_number >= 4", .steps = 200'000});
    BOOST_TEST((generic_value(scored.graph.value(), "girth == 5 and min_degree == 4") == true));
}

BOOST_AUTO_TEST_CASE(it_reaches_known_extremes_and_tells_their_values) {
    const auto best = [](std::size_t order, SearchOptions what) {
        what.steps = 20'000;
        const SearchResult result = search(order, what);
        BOOST_TEST(
            (generic_value(result.graph.value(), what.maximize + what.minimize) == result.value.value()));
        BOOST_TEST((what.where.empty() || generic_value(*result.graph, what.where) == true));
        return result.value.value();
    };
    BOOST_TEST((best(10, {.where = "planar", .maximize = "m"}) == 24));
    BOOST_TEST((best(10, {.where = "girth >= 5", .maximize = "m / n"}) == 1.5));
    BOOST_TEST((best(9, {.minimize = "m"}) == 8));
    BOOST_TEST((best(8, {.where = "cop_number == 1", .maximize = "capture_time"}) == 4));
    BOOST_TEST((best(9, {.maximize = "m - 10 * cop_number"}) == 26));
    BOOST_TEST((best(10, {.maximize = "cop_number"}) == 3));
    BOOST_TEST(best(6, {.maximize = "capture_time(cops=1)"}).is_never());
}

BOOST_AUTO_TEST_CASE(the_threads_do_not_change_the_result_and_the_seed_does) {
    for (SearchOptions what :
         {SearchOptions{.where = "cop_number >= 3", .steps = 30'000},
          SearchOptions{.where = "cop_number >= 4", .steps = 3000},
          SearchOptions{.where = "cop_number == 2", .maximize = "capture_time", .steps = 15'000}}) {
        const auto outcome = [&](std::size_t threads) {
            const SearchResult result = search(12, what, {.threads = threads});
            return std::tuple(result.graph, result.value, result.steps, result.nearest, result.distance);
        };
        const auto alone = outcome(1);
        BOOST_TEST((outcome(2) == alone && outcome(0) == alone));
        what.seed = 2;
        BOOST_TEST((outcome(1) != alone));
    }
}

BOOST_AUTO_TEST_CASE(a_miss_spends_its_steps_and_says_how_near_it_came) {
    for (const std::size_t order : {1, 2, 3, 9}) {
        const SearchResult result = search(order, {.where = "cop_number >= 3", .steps = 777});
        BOOST_TEST((!result.graph && result.steps == 777U && result.distance > 0));
        BOOST_TEST(result.nearest_values ==
                   "cop_number is " + to_string(generic_value(result.nearest.value(), "cop_number")));
    }
}

BOOST_AUTO_TEST_CASE(a_start_that_meets_the_condition_is_kept_unless_it_is_beaten) {
    const Board petersen = family_member("petersen").board;
    BOOST_TEST((search(petersen, {.where = "cop_number >= 3", .steps = 1}).graph == petersen));
    BOOST_TEST(
        (search(petersen, {.where = "cop_number >= 3", .minimize = "m", .steps = 500}).graph == petersen));

    const boost::adjacency_list<boost::listS, boost::listS, boost::undirectedS> scattered(7);
    const SearchResult tree = search(scattered, {.maximize = "diameter", .steps = 3000});
    BOOST_TEST((tree.value == 6 && tree.graph.value().size() == 6U));
}

BOOST_AUTO_TEST_CASE(it_works_past_64_vertices) {
    const SearchResult result = search(70, {.where = "bipartite", .maximize = "m", .steps = 300});
    BOOST_TEST(
        (generic_value(result.graph.value(), "connected and bipartite and n == 70 and m > 80") == true));
}

BOOST_AUTO_TEST_CASE(an_own_invariant_sees_only_connected_graphs_and_its_score_never_decides) {
    std::atomic<bool> disconnected = false;
    std::atomic<int> scored = 0;
    Invariant hopeful = leaves;
    hopeful.score = [&](Inquiry& inquiry, const Aim& aim) {
        if (evaluate(inquiry.board(), "connected") == false) disconnected = true;
        if (aim.above && aim.threshold == 4) ++scored;
        return 0.0;
    };
    const auto found = search(7, {.where = "leaves >= 5", .steps = 5000, .invariants = {hopeful}});
    BOOST_TEST((count_leaves(found.graph.value()) >= 5U && scored > 0 && !disconnected));
    scored = 0;
    search(7, {.where = "leaves >= 5", .steps = 100, .invariants = {hopeful}, .scores = false});
    BOOST_TEST(scored == 0);
    BOOST_TEST(!search(7, {.where = "leaves >= 7", .steps = 200, .invariants = {hopeful}}).graph);
    BOOST_TEST(
        (search(9, {.where = "cop_number == 2", .maximize = "leaves", .steps = 5000, .invariants = {leaves}})
             .value == 5));
}

BOOST_AUTO_TEST_CASE(graphs_without_a_value_are_passed_over_unless_all_are) {
    BOOST_TEST((search(6, {.maximize = "1 / (m - 5)", .steps = 2000}).value == 1));
    BOOST_TEST(search(6, {.where = "m / (n - 6) > 1 or girth == 6", .steps = 2000}).graph.has_value());
    BOOST_CHECK_THROW(search(6, {.where = "m / (n - 6) > 1", .steps = 100}), InvalidInput);
    BOOST_CHECK_THROW(search(12, {.maximize = "hunter_number", .steps = 50}, {.memory = 1}), LimitExceeded);
    const SearchResult limited =
        search(8, {.maximize = "cop_number(zombies)", .steps = 2000}, {.max_cops = 1});
    BOOST_TEST((limited.value == 1 && limited.undecided > 0U && !limited.stopped_by.empty()));
}

BOOST_AUTO_TEST_CASE(a_time_limit_ends_it_and_a_stop_cancels_it_after_telling_the_best) {
    BOOST_TEST(!search(9, {.where = "cop_number >= 3"}, {.time_limit = std::chrono::milliseconds(20)}).graph);
    std::stop_source stop;
    SearchResult told;
    const SearchOptions what{.maximize = "m", .progress = [&](const SearchResult& best) {
                                 told = best;
                                 if (best.value == 21) stop.request_stop();
                             }};
    BOOST_CHECK_THROW(search(7, what, {.stop = stop.get_token()}), Cancelled);
    BOOST_TEST(told.graph.value().size() == 21U);
}

BOOST_AUTO_TEST_CASE(a_bad_question_is_refused) {
    BOOST_CHECK_THROW(search(5, {}), InvalidInput);
    BOOST_CHECK_THROW(search(0, {.where = "planar"}), InvalidInput);
    BOOST_CHECK_THROW(search(5, {.where = "plnar"}), BadExpression);
    BOOST_CHECK_THROW(search(5, {.maximize = "m", .minimize = "m"}), InvalidInput);
    BOOST_CHECK_THROW(search(max_search_order + 1, {.where = "planar"}), LimitExceeded);
    BOOST_CHECK_THROW(search(Board::from_arcs(2, std::vector<Edge>{{0, 1}}), {.where = "planar"}),
                      InvalidInput);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
