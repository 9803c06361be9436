// pursuit report: a page or a figure of one graph, of several, or of stored results.
#include "framework/console.hpp"
#include "framework/output_file.hpp"
#include "framework/questions.hpp"
#include "framework/results.hpp"
#include "report/plots.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/atomic_file.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/report.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace pursuit::cli {
namespace {

/// What the options say, or else what the graph's file says.
report::View asked_view(const Arguments& arguments, const NamedBoard& graph, const Options& options) {
    report::View view{.first = options.first, .may_solve = !arguments.has("table"), .left_out = warn};
    for (const std::string& name : arguments.texts("cop"))
        view.cops.push_back(find_vertex(graph, name, "cop"));
    if (const auto name = arguments.text("robber")) view.robber = find_vertex(graph, *name, "robber");
    if (graph.start && options.cops.value_or(1) == graph.start->cops.size()) {
        if (view.cops.empty()) view.cops = graph.start->cops;
        if (!view.robber) view.robber = graph.start->robber;
    }
    if (!view.cops.empty() && options.cops && *options.cops != view.cops.size())
        throw InvalidInput(
            fmt::format("{} is for a team of {}, but --cop places {}; give it a vertex for each cop",
                        arguments.has("table") ? "--table" : "--cops", *options.cops, view.cops.size()));
    return view;
}

/// When the team is given, the cop number is a side remark: it may cost that game, or any small one.
CopNumberBounds affordable_cop_number(const Board& board, Options options) {
    const auto order = static_cast<double>(board.order());
    std::size_t cops = 0;
    double positions = order * order;
    while (positions <= report::max_playable_positions && cops < board.order()) {
        ++cops;
        positions *= (order + static_cast<double>(cops)) / static_cast<double>(cops + 1);
    }
    if (!options.max_cops) options.max_cops = std::max(cops, options.cops.value_or(1));
    if (options.time_limit) *options.time_limit /= 2;  // The rest is for the page.
    return cop_number_bounds(board, options);
}

/// The page from a proof alone, if the team wins.
std::optional<std::string> strategy_report(const NamedBoard& graph, report::View view,
                                           const std::function<Options()>& options) {
    const Evidence win = prove(graph.board, "capture_time", options()).proof.value();
    if (win.claim().kind != Claim::Kind::win) return {};
    if (!view.cop_number) view.cop_number = affordable_cop_number(graph.board, options());
    return report::render_strategy(graph, win, view, options());
}

std::string graph_report(const Arguments& arguments, const Questions& questions, report::Format format) {
    NamedBoard graph = questions.graph();
    graph.label = arguments.text("title").value_or(graph.label);
    report::View view = asked_view(arguments, graph, questions.options());
    if (const Graphs* graphs = questions.graphs()) view.seed = seed_in_use(arguments, *graphs);
    if (const Solution* table = questions.table())
        return report::render(format, graph, *table, view, questions.options());

    std::optional<std::size_t> cops = view.cops.empty() ? questions.options().cops : view.cops.size();
    const auto options = [&] {
        Options now = questions.options();
        now.cops = cops;
        return now;
    };
    if (!cops) {
        cops = cop_number(graph.board, options());
        view.cop_number = {.lower = *cops, .upper = *cops};
    }
    std::optional<Solution> solution;
    try {
        solution = solve(graph.board, options());
    } catch (const LimitExceeded& error) {
        const bool page_of_best_start = format == report::Format::html && view.cops.empty() && !view.robber;
        if (error.limit == Limit::time || !page_of_best_start) throw;
        if (auto page = strategy_report(graph, view, options)) return std::move(*page);
        throw;
    }
    if (!view.cop_number && format == report::Format::html)
        view.cop_number = affordable_cop_number(graph.board, options());
    return report::render(format, graph, *solution, view, options());
}

Status run_report(const Arguments& arguments) {
    if (!arguments.has("output"))
        throw InvalidInput("report needs a file to write; add -o page.html, or .svg, .tex or .tikz");
    const report::Format format = report::format_of(*arguments.text("output"));
    const std::string file = output_file(arguments, "output").value();
    if (const auto text = report_on_results(arguments, format)) {
        io::write_file(file, *text);
        return Status::answered;
    }

    Questions questions(arguments);
    if (!questions.next()) throw InvalidInput("the input holds no graph, and report needs one");
    if (asks_for_plots(arguments) || !questions.alone()) {
        const GraphsReport plots = report_on_graphs(arguments, questions, format);
        io::write_file(file, plots.text);
        return plots.status;
    }
    report::check_drawable(questions.graph());
    if (const auto text = questions.attempt([&] { return graph_report(arguments, questions, format); }))
        io::write_file(file, *text);
    return questions.status();
}

}  // namespace

App report_app() {
    return {.name = "report",
            .summary = "a page to play on, a table with plots, or a figure for a paper",
            .description =
                "Writes one file, whose suffix chooses its kind: .html, .svg, .tikz (a "
                "tikzpicture) or .tex (the same "
                "as a LaTeX document). A page needs no other file and no network.\n"
                "One graph is drawn with each vertex coloured by its value. On its page, either side can be "
                "played against best play. Past a million positions the page holds a winning strategy of the "
                "cops, for you to play the robber against, or else the best line. The pieces start on a best "
                "placement, unless --cop and --robber say otherwise.\n"
                "Several graphs, or the JSON results of compute or census, give a plot of each "
                "answer, and on a page "
                "also a sortable table. With --y there is one plot. A COLUMN is a column's name, "
                "a family's parameter, n "
                "or m; where the input is graphs, it may be any expression.",
            .options = {{"output", "FILE", "the file to write", Arity::one, 'o'},
                        {"title", "TEXT", "what to call the graph or the graphs"},
                        {"cop", "V", "the cops' vertices, one for each cop", Arity::list},
                        {"robber", "V",
                         "the robber's vertex; without it he places himself, and the cops move first"},
                        {"of", "LIST",
                         "the columns to compute (default cop_number, capture_time); may be repeated",
                         Arity::repeated},
                        {"where", "CONDITION", "take only the graphs that meet this"},
                        {"x", "COLUMN", "what to plot against"},
                        {"y", "LIST", "the columns that share the one plot; 'count' gives a histogram of --x",
                         Arity::repeated},
                        {"series", "COLUMN", "give each value of this its own line, row or panel"},
                        {"plot", "auto|lines|map|counts",
                         "lines or a map of values or means, or a map that counts graphs"},
                        {"census", "", "the input is the JSON result of a census; needed only on a pipe"},
                        {"results", "", "the input is the JSON result of compute; needed only on a pipe"}},
            .groups = {Group::input, Group::team, Group::search, Group::table, Group::rules, Group::resources,
                       Group::shortcuts},
            .examples =
                {{"pursuit report --family petersen -o petersen.html", "Play three cops, or the robber."},
                 {"pursuit report --family grid:4,5 --cop 0 4 --robber 12 -o grid.tikz",
                  "One position, for a paper."},
                 {"pursuit report --family grid:2..4,2..8 -o grids.html", "A table and plots of a family."},
                 {"pursuit report --family cycle:4..12 --y 'cop_number, cop_number(zombies)' -o zombies.tex",
                  "Two games in one figure."}},
            .run = run_report};
}

}  // namespace pursuit::cli
