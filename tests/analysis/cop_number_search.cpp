// The search for a cop number plays no more than a question needs, and its bounds are always true.
#include "analysis/graphs.hpp"
#include "questions/knowledge.hpp"

#include <pursuit/analysis.hpp>

#include <boost/test/unit_test.hpp>

#include <set>

using namespace pursuit;
using namespace analysis_test;
using detail::Budget;
using detail::Knowledge;
using solver_test::board;

namespace {

/// The teams that are played to learn whether `cops` win.
std::set<std::size_t> teams_played(const Board& graph, const Rules& rules, std::size_t cops, bool win) {
    std::set<std::size_t> teams;
    const Options options{.progress = [&](const Progress& game) { teams.insert(game.cops); }};
    const Budget budget(options);
    BOOST_CHECK(Knowledge(graph, rules, budget).cop_number.at_most(cops) == win);
    return teams;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(cop_number_search)

BOOST_AUTO_TEST_CASE(only_what_is_asked_is_played) {
    const Rules lazy{.movers = 1};
    BOOST_CHECK(teams_played(board("rook:4,4"), lazy, 3, false) == (std::set<std::size_t>{1, 3}));
    BOOST_CHECK(teams_played(board("cycle:50"), lazy, 6, true) == (std::set<std::size_t>{1, 2}));
    BOOST_CHECK(teams_played(board("petersen"), {}, 2, false).empty());
    BOOST_CHECK(teams_played(board("hypercube:4"), {}, 4, true).empty());
}

BOOST_AUTO_TEST_CASE(a_limit_leaves_bounds_that_may_still_settle_a_question) {
    const Board graph = disjoint_union(board("hypercube:6"), board("cycle:4"));
    const Options options{.max_cops = 2};
    const Budget budget(options);
    Knowledge known_of_graph(graph, {}, budget);
    detail::CopNumberSearch& search = known_of_graph.cop_number;
    BOOST_CHECK(search.at_most(4) == false);
    BOOST_CHECK(!search.at_most(5));
    BOOST_CHECK(search.at_most(20) == true);
    BOOST_CHECK_EXCEPTION(cop_number(graph, options), PartlyDecided, [](const PartlyDecided& known) {
        return known.limit == Limit::cops && known.lower == 5 && known.upper >= 6;
    });
}

BOOST_AUTO_TEST_CASE(bounds_on_a_cop_number_are_not_passed_off_as_a_capture_time) {
    BOOST_CHECK_EXCEPTION(
        capture_time(board("hypercube:6"), {.max_cops = 2}), LimitExceeded,
        [](const LimitExceeded& error) { return dynamic_cast<const PartlyDecided*>(&error) == nullptr; });
}

BOOST_AUTO_TEST_SUITE_END()
