// pursuit play: a game in the terminal, as either side, against best play.
#include "framework/console.hpp"
#include "framework/results.hpp"
#include "play/dialogue.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/errors.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace pursuit::cli {
namespace {

/// The start that the options give, or else the graph's file if its team is of the size asked for.
std::optional<Position> typed_position(const Arguments& arguments, const NamedBoard& graph,
                                       const Options& options) {
    if (arguments.has("cop") != arguments.has("robber"))
        throw InvalidInput(
            "a start needs both --cop V... and --robber V; leave both out to place the pieces in the game");
    std::optional<Position> start = graph.start;
    if (const auto robber = arguments.text("robber")) {
        start = Position{.robber = find_vertex(graph, *robber, "robber")};
        for (const std::string& cop : arguments.texts("cop"))
            start->cops.push_back(find_vertex(graph, cop, "cop"));
    }
    if (start && options.cops && *options.cops != start->cops.size()) {
        if (!arguments.has("cop")) return {};
        throw InvalidInput(
            fmt::format("--cop: the game is for {}; give a vertex for each", counted(*options.cops, "cop")));
    }
    if (start) start->to_move = options.first;
    return start;
}

Status run_play(const Arguments& arguments) {
    const std::vector<std::string> files = arguments.operands();
    const bool has_graph = arguments.has("table") || arguments.has("family") || arguments.has("edges");
    if (files.empty() ? !has_graph : std::ranges::count(files, "-") > 0)
        throw InvalidInput(
            "play reads your moves from standard input; give the graph as a file, --family or --table");
    Questions questions(arguments);
    questions.only();
    if (questions.board().order() == 0)
        throw InvalidInput("the graph has no vertices, so there is no game to play");

    Options options = questions.options();
    const std::optional<Position> start = typed_position(arguments, questions.graph(), options);
    if (start) options.cops = start->cops.size();
    const auto outlook = questions.attempt([&]() -> Outlook {
        if (questions.table() != nullptr) return {*questions.table()};
        return start ? solve_from(questions.board(), *start, options)
                     : Outlook{solve(questions.board(), options)};
    });
    if (!outlook) return questions.status();

    print(introduce(questions));
    hold_match(questions.graph(), *outlook, start,
               {.side = arguments.text("as") == "cops" ? Side::cops : Side::robber,
                .hints = !arguments.has("no-hints")});
    return Status::answered;
}

}  // namespace

App play_app() {
    return {
        .name = "play",
        .summary = "play a game in the terminal, against best play",
        .operands = "[FILE]",
        .description =
            "The cops place, the robber places, and the cops move first. With --cop and --robber, or "
            "a file that brings a start, the game begins there instead, and --first says who moves.\n"
            "Type vertices to move. Each legal move is shown with how it ends under best play. The "
            "commands are hints, best, stay, undo, map, help and quit.",
        .options = {{"as", "robber|cops", "your side (default robber)"},
                    {"cop", "V", "where the cops start", Arity::list},
                    {"robber", "V", "where the robber starts"},
                    {"no-hints", "", "show the values of moves only when you type hints"}},
        .groups = {Group::input, Group::team, Group::search, Group::table, Group::rules, Group::resources,
                   Group::shortcuts},
        .examples = {{"pursuit play --family petersen --cops 2", "Escape from two cops."},
                     {"pursuit play --family grid:5,5 --as cops --no-hints", "Corner the robber unaided."}},
        .run = run_play};
}

}  // namespace pursuit::cli
