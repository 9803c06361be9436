// Values from solvers that share no code with the library, and from theorems.
#include "solver/boards.hpp"
#include "solver/expected.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/invariants.hpp>
#include <pursuit/io.hpp>
#include <pursuit/version.hpp>

#include <fmt/format.h>

using namespace pursuit;
using solver_test::board;

namespace {

void expect_value(const std::string& spec, const std::string& expression, std::size_t right) {
    const Number found = evaluate(board(spec), expression);
    BOOST_TEST((found == right), expression << " of " << spec << " is " << to_string(found));
}

/// A family's name begins with a small letter, and these graph6 words with a capital.
Board board_or_word(const std::string& text) {
    return text.front() >= 'a' ? board(text) : io::Reader::from_text(text).next()->board;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(known_values)

BOOST_AUTO_TEST_CASE(the_table_of_right_answers_holds_with_and_without_shortcuts) {
    for (const auto& row : solver_test::expected_rows("games.tsv")) {
        const Board graph = board_or_word(row[0]);
        BOOST_TEST_INFO_SCOPE(row[1] << " of " << row[0]);
        BOOST_TEST(to_string(evaluate(graph, row[1])) == row[2]);
        BOOST_TEST(to_string(evaluate(graph, row[1], {.engine = Engine::generic})) == row[2]);
    }
}

BOOST_AUTO_TEST_CASE(theorems_on_families_hold) {
    for (const std::size_t order : {4, 5, 6, 7, 8}) {
        const std::string clique = fmt::format("complete:{}", order);
        const std::string cycle = fmt::format("cycle:{}", order);
        expect_value(clique, "inspection_number", order);
        expect_value(clique, "visibility_number(sight=0)", (order + 1) / 2);
        expect_value(clique, "cheating_robot_number", order - 1);
        expect_value(cycle, "localization_number", order <= 6 ? 2 : 1);
        expect_value(cycle, "inspection_number", 3);
        expect_value(cycle, "damage_number", (order - 1) / 2);
        expect_value(fmt::format("grid:{},8", order), "hunter_number", order / 2 + 1);
    }
    expect_value("complete:30", "localization_number", 29);
    expect_value("complete-bipartite:7,12", "localization_number", 7);
    expect_value("hypercube:5", "hunter_number", 8);
    expect_value("paley:13", "damage_number", 6);
    if (has_symmetry()) expect_value("hypercube:6", "hunter_number", 14);
}

BOOST_AUTO_TEST_CASE(theorems_hold_on_more_than_64_vertices) {
    for (const std::size_t order : {64, 65}) {
        expect_value(fmt::format("path:{}", order), "hunter_time", 2 * order - 4);
        expect_value(fmt::format("path:{}", order), "inspection_number", 2);
        expect_value(fmt::format("cycle:{}", order), "localization_number", 1);
    }
    expect_value("cycle:131", "hunter_number", 2);
    expect_value("grid:3,30", "hunter_number", 2);
    expect_value("cycle:66", "cheating_robot_number", 2);
    expect_value("path:66", "damage_number", 32);
}

BOOST_AUTO_TEST_CASE(theorems_hold_on_random_graphs) {
    solver_test::Dice dice(6);
    for (int draw = 0; draw < 30; ++draw) {
        const Board graph = dice.connected(dice.between(2, 9), dice.between(0, 6));
        for (const char* theorem :
             {"localization_number <= metric_dimension", "not outerplanar or localization_number <= 2",
              "(cheating_robot_number == 1) == (m == n - 1)", "m >= n or damage_number == radius - 1",
              "visibility_number(sight=diameter) == cop_number", "visibility_time(sight=n) == capture_time"})
            BOOST_TEST((evaluate(graph, theorem) == true), theorem << " on " << io::to_graph6(graph));
    }
}

BOOST_AUTO_TEST_CASE(no_vertices_need_nothing_and_no_cops_never_win) {
    for (const std::string game : {"localization", "hunter", "inspection", "cheating_robot"}) {
        BOOST_TEST((evaluate(Board(), game + "_number") == 0 && evaluate(Board(), game + "_time") == 0));
        BOOST_TEST(evaluate(board("path:1"), game + "_time(cops=0)").is_never());
        BOOST_TEST((evaluate(board("path:3"), game + "_time(cops=1000000000000)") <= 1));
    }
    BOOST_TEST((evaluate(Board(), "damage_number") == 0));
    BOOST_TEST((evaluate(Board(40, {}), "cheating_robot_number + seeing_number(sight=99)") == 80));
}

BOOST_AUTO_TEST_SUITE_END()
