// The page of a dataset. Its tables are plain markup, so that they can be read, searched and printed without
// the script.
#include "report/document.hpp"
#include "report/plots/charts.hpp"
#include "report/plots/dataset.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pursuit::report::detail {
namespace {

constexpr std::size_t most_examples = 3;

/// Keys that sort after all numbers.
constexpr double never_key = 1e308;
constexpr double unknown_key = 1.5e308;

std::string heading_cell(std::string_view heading, bool of_text = false) {
    return fmt::format(R"(<th scope="col"{}><button>{}</button></th>)", of_text ? R"( class="text")" : "",
                       escape_markup(heading));
}

/// It sorts by its key.
std::string number_cell(double key, std::string_view markup) {
    return fmt::format(R"(<td data-key="{}">{}</td>)", key, markup);
}

std::string text_cell(std::string_view markup) {
    return fmt::format(R"(<td class="text">{}</td>)", markup);
}

std::string copyable(const ListedGraph& graph) {
    return fmt::format(R"(<span class="graph"><code>{}</code><button aria-label="Copy"></button></span>)",
                       escape_markup(graph.label));
}

std::string value_cell(const DataRow& row, std::size_t column) {
    const std::optional<Bounds>& value = row.cells[column];
    if (!value) return number_cell(unknown_key, "");
    const double lower = value->lower.real();
    if (!value->decided()) {
        const bool bounded = std::isfinite(lower) && std::isfinite(value->upper.real()) &&
                             value->lower.kind() != Number::Kind::truth;
        return bounded
                   ? number_cell(lower + 0.5, to_string(*value))
                   : number_cell(unknown_key, lower > 0 ? "undecided, " + to_string(*value) : "undecided");
    }
    const auto reached = row.reached_by.find(column);
    return number_cell(
        std::clamp(lower, -never_key, never_key),
        (reached == row.reached_by.end() ? "" : copyable(reached->second)) +
            (value->lower.kind() == Number::Kind::real ? fmt::format("{:g}", lower) : to_string(*value)));
}

std::string listing(std::string_view title, std::string_view headings, std::string_view rows) {
    return fmt::format("<section class=\"card listing\">\n{}<div class=\"frame\" tabindex=\"0\"><table>\n"
                       "<thead><tr>{}</tr></thead>\n<tbody>\n{}</tbody>\n</table></div>\n</section>\n",
                       title.empty() ? "" : fmt::format("<h2>{}</h2>\n", title), headings, rows);
}

std::string class_cells(const DataRow& row, double all_graphs) {
    const auto count = static_cast<double>(row.count);
    std::string examples;
    for (std::size_t place = 0; place < std::min(row.graphs.size(), most_examples); ++place)
        examples += copyable(row.graphs[place]);
    if (row.graphs.size() > most_examples)
        examples += fmt::format(R"(<span class="note">and {} more in the census file</span>)",
                                grouped(row.graphs.size() - most_examples));
    return number_cell(count, grouped(row.count)) +
           number_cell(count, fmt::format("{:.3g}%", 100 * count / all_graphs)) + text_cell(examples);
}

std::string graph_cells(const ListedGraph& graph) {
    return text_cell(copyable(graph)) +
           number_cell(static_cast<double>(graph.index), std::to_string(graph.index));
}

std::string main_listing(const Dataset& data, const Budget& budget) {
    std::string headings = data.classes ? "" : heading_cell("graph", true) + heading_cell("#");
    for (const Column& column : data.columns) headings += heading_cell(column.heading);
    if (data.classes)
        headings += heading_cell("graphs") + heading_cell("share") + heading_cell("first examples", true);

    auto all_graphs = static_cast<double>(data.undecided.size());
    for (const DataRow& row : data.rows) all_graphs += static_cast<double>(row.count);
    std::string rows;
    for (const DataRow& row : data.rows) {
        budget.spend(64 * data.columns.size());
        rows += "<tr>" + (data.classes ? "" : graph_cells(row.graphs[0]));
        for (std::size_t column = 0; column < data.columns.size(); ++column) rows += value_cell(row, column);
        rows += (data.classes ? class_cells(row, all_graphs) : "") + "</tr>\n";
    }
    return listing("", headings, rows);
}

std::string undecided_listing(std::span<const UndecidedGraph> undecided, const Budget& budget) {
    std::string rows;
    for (const auto& [graph, reason] : undecided.first(std::min(undecided.size(), max_rows))) {
        budget.spend(256);
        rows += "<tr>" + graph_cells(graph) + text_cell(escape_markup(reason)) + "</tr>\n";
    }
    return listing(undecided.size() > max_rows
                       ? fmt::format("The first {} undecided graphs", grouped(max_rows))
                       : "Undecided graphs",
                   heading_cell("graph", true) + heading_cell("#") + heading_cell("limit", true), rows);
}

}  // namespace

std::string table_page(const Dataset& data, const std::vector<Scene>& figures, const Budget& budget) {
    std::string body = "<main>\n<div class=\"plots\">\n";
    for (const Scene& figure : figures)
        body += "<section class=\"card plot\">\n" + to_svg(figure, budget) + "</section>\n";
    body += "</div>\n" + main_listing(data, budget);
    if (!data.undecided.empty()) body += undecided_listing(data.undecided, budget);
    return html_file(
        {.title = !data.title.empty() ? shortened(data.title, 1, 100)
                  : data.classes      ? "Census"
                                      : "Graphs",
         .subtitle = fmt::format("{} · {}", fmt::join(data.facts, " · "), origin_phrase(data.seed)),
         .body = body + "</main>",
         .style = assets::table_css,
         .script = assets::table_js});
}

}  // namespace pursuit::report::detail
