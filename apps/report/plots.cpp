#include "report/plots.hpp"

#include "framework/console.hpp"
#include "framework/results.hpp"
#include "report/results_file.hpp"
#include "survey/census_table.hpp"

#include <pursuit/census_io.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/report_plots.hpp>

#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <utility>

namespace pursuit::cli {
namespace {

constexpr std::array<std::string_view, 4> plot_options{"x", "y", "series", "plot"};

/// The limits are meant for each graph's games. The drawing gets this much more, so that a tight limit does
/// not lose their answers.
constexpr std::uint64_t drawing_allowance = std::uint64_t{64} << 20U;

/// Only regular files are looked into: what is read from a pipe is gone.
bool begins_with_any(const Arguments& arguments, std::string_view mark) {
    return std::ranges::any_of(arguments.operands(), [&](const std::string& file) {
        std::error_code ignored;
        if (!std::filesystem::is_regular_file(file, ignored)) return false;
        std::string head(256, ' ');
        std::ifstream(file).read(head.data(), static_cast<std::streamsize>(head.size()));
        return head.find(mark) != std::string::npos;
    });
}

/// The items of lists that are parted by commas, but for those in parentheses.
std::vector<std::string> list_items(const std::vector<std::string>& lists) {
    std::vector<std::string> items;
    for (const std::string& list : lists) {
        items.emplace_back();
        int depth = 0;
        for (const char letter : list) {
            depth += (letter == '(' ? 1 : 0) - (letter == ')' ? 1 : 0);
            if (letter == ',' && depth == 0) items.emplace_back();
            else items.back() += letter;
        }
    }
    for (std::string& item : items) boost::trim(item);
    return items;
}

report::Plot typed_plot(const Arguments& arguments) {
    using Kind = report::Plot::Kind;
    const std::string kind = arguments.text("plot").value_or("auto");
    return {.x = boost::trim_copy(arguments.text("x").value_or("")),
            .y = list_items(arguments.texts("y")),
            .series = boost::trim_copy(arguments.text("series").value_or("")),
            .kind = kind == "lines"    ? Kind::lines
                    : kind == "map"    ? Kind::map
                    : kind == "counts" ? Kind::counts
                                       : Kind::automatic};
}

/// A name in `plot` that is no column yet is an expression. Adds it to `request`, and leaves its name in
/// `plot`.
void add_plotted_columns(ComputeOptions& request, report::Plot& plot, const Graphs& graphs,
                         const Options& options) {
    const auto add = [&](std::string& name) {
        const std::string_view parameter = std::string_view(name).substr(name.starts_with("family_") ? 7 : 0);
        if (name.empty() || name == "n" || name == "m" || name == "count" ||
            std::ranges::count(graphs.parameter_names(), parameter) > 0 ||
            (!request.columns.empty() &&
             std::ranges::count(computed_columns(request, options), name, &NamedExpression::name) > 0))
            return;
        request.columns.push_back(name);
        name = computed_columns(request, options).back().name;
    };
    const bool histogram = plot.y == std::vector<std::string>{"count"};
    if (request.columns.empty() && (plot.y.empty() || (histogram && plot.x.empty())))
        request.columns = {"cop_number", "capture_time"};
    std::ranges::for_each(plot.y, add);
    add(plot.x);
    add(plot.series);
    if (request.columns.empty()) request.columns = {"n"};
}

std::string names_of_sources(const std::vector<Source>& sources) {
    std::string names;
    for (const Source& source : sources)
        if (source.kind != Source::Kind::standard_input) names += (names.empty() ? "" : ", ") + source.text;
    return names;
}

}  // namespace

bool asks_for_plots(const Arguments& arguments) {
    return arguments.has("of") || arguments.has("where") ||
           std::ranges::any_of(plot_options, [&](std::string_view option) { return arguments.has(option); });
}

std::optional<std::string> report_on_results(const Arguments& arguments, report::Format format) {
    arguments.refuse_both("census", "results");
    const bool census = arguments.has("census") || begins_with_any(arguments, R"("pursuit-census")");
    if (!census && !arguments.has("results") && !begins_with_any(arguments, R"({"index":)")) return {};

    constexpr std::array<std::string_view, 8> others{"",      "output", "census", "results",
                                                     "quiet", "title",  "memory", "time-limit"};
    for (const auto& [option, value] : arguments.given())
        if (std::ranges::count(others, option) + std::ranges::count(plot_options, option) == 0)
            throw InvalidInput(
                fmt::format("--{} means nothing for {} already; leave it out", option,
                            census ? "a census, which is counted" : "results that are computed"));
    std::vector<std::filesystem::path> files;
    for (const Source& source : graph_sources(arguments))
        files.emplace_back(source.kind == Source::Kind::standard_input ? "/dev/stdin" : source.text);
    const std::string title = arguments.text("title").value_or("");
    const Settings settings(arguments);
    if (!census) return render(format, title, load_results(files), typed_plot(arguments), settings.options());
    return render(format, title, files.size() == 1 ? io::load_census(files[0]) : io::merge_censuses(files),
                  typed_plot(arguments), settings.options());
}

GraphsReport report_on_graphs(const Arguments& arguments, Questions& questions, report::Format format) {
    if (arguments.has("cop") || arguments.has("robber") || arguments.has("table"))
        throw InvalidInput("--cop, --robber and --table are for the drawing of one graph, and not for plots "
                           "or several graphs");
    const Settings settings(arguments);
    const Options& options = settings.options();
    const Graphs& graphs = *questions.graphs();

    ComputeOptions request{
        .columns = arguments.texts("of"),
        .where = arguments.text("where").value_or(""),
        .limit = report::max_rows + 1,  // One row too many is enough for `render` to refuse.
        .undecided = [](const UndecidedGraph& open) { complain(describe_undecided(open)); }};
    if (shows_progress())
        request.stream.progress = [](std::uint64_t done) {
            show_progress([&] { return counted(done, "graph"); });
        };
    if (arguments.has("robber-graph"))
        request.stream.robber_graph = [&](const NamedBoard& graph) {
            return *settings.options_for(graph).rules.robber_graph;
        };
    report::Plot plot = typed_plot(arguments);
    add_plotted_columns(request, plot, graphs, options);

    report::Computed computed{.rules = to_string(options.rules),
                              .cops = options.cops,
                              .where = request.where,
                              .seed = seed_in_use(arguments, graphs)};
    computed.expressions = computed_columns(request, options);
    for (const NamedExpression& column : computed.expressions) computed.columns.push_back(column.name);
    const GraphSource source = [&, first = true]() mutable {
        return std::exchange(first, false) || questions.next() ? std::optional(questions.graph())
                                                               : std::nullopt;
    };
    const ComputeCounts counts =
        compute(source, [&](const ComputedRow& row) { computed.rows.push_back(row); }, request, options);
    const auto with_rows =
        std::ranges::count_if(computed.rows, [](const ComputedRow& row) { return !row.stopped_by.empty(); });
    computed.left_out = counts.undecided - static_cast<std::uint64_t>(with_rows);

    Options limits;
    if (options.memory) limits.memory = std::max(*options.memory, *options.memory + drawing_allowance);
    return {render(format, arguments.text("title").value_or(names_of_sources(graphs.sources())), computed,
                   plot, limits),
            counts.undecided > 0 ? Status::over_limit : Status::answered};
}

}  // namespace pursuit::cli
