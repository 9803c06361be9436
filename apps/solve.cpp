// pursuit solve: solves every position of one game, and saves the table.
#include "framework/console.hpp"
#include "framework/output_file.hpp"
#include "framework/results.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/table_file.hpp>

#include <fmt/format.h>

namespace pursuit::cli {
namespace {

Status run_solve(const Arguments& arguments) {
    const auto file = output_file(arguments, "save");
    if (!file) throw InvalidInput("solve needs a file for the table; name it with --save FILE");
    Questions questions(arguments);
    questions.only();

    Results results(
        output_format(arguments), questions,
        {{"cops", "cops"}, {"capture_time", "capture time"}, {"table", "saved in", 0, Align::left}},
        placing_order);
    const auto time = questions.attempt([&] {
        const Solution solution = questions.solution();
        CaptureTime found = solution.capture_time();
        show_progress([&] { return "saving " + printable(*file); });
        io::save_table(*file, questions.graph(), solution.with_limits(questions.options()));
        return found;
    });
    if (!time) {
        results.undecided({}, "capture_time", 0, {});
        return questions.status();
    }
    results.solved({{"cops", time->cops}, {"capture_time", time->rounds}, {"table", *file}});
    return Status::answered;
}

}  // namespace

App solve_app() {
    return {
        .name = "solve",
        .summary = "save the value of every position in a table file",
        .operands = "[FILE] --save FILE",
        .description =
            "Solves the game on one graph, and saves the graph, the rules and every value, in about a "
            "byte a position. chase, stats, play and report answer from the file with --table, and "
            "verify proves it right. An earlier table of that name is replaced once the new one is "
            "whole, and a file of another kind never.",
        .options = {{"save", "FILE", "where to save the table"}},
        .groups = {Group::input, Group::team, Group::search, Group::format, Group::rules, Group::resources,
                   Group::shortcuts},
        .examples =
            {{"pursuit solve --family grid:5,5 --cops 2 --save grid.table", "Solve once."},
             {"pursuit solve --family petersen --lazy --save lazy.table && pursuit stats --table lazy.table",
              "The table remembers its rules."}},
        .run = run_solve};
}

}  // namespace pursuit::cli
