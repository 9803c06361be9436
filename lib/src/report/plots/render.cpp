// The public functions for many graphs. Each makes a dataset, and all else follows from that.
#include "report/document.hpp"
#include "report/plots/charts.hpp"
#include "report/plots/dataset.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pursuit::report {
namespace {

std::string dataset_file(Format format, const detail::Dataset& data, const Plot& plot,
                         const detail::Budget& budget) {
    std::vector<detail::Scene> figures = detail::figures(data, plot, budget);
    if (format == Format::html) return table_page(data, figures, budget);
    detail::Scene all{figures.size() == 1 ? figures[0].title : data.title, {}, {}};
    if (figures.empty())
        all.write_below(fmt::format("Nothing to plot: {}.", fmt::join(data.facts, "; ")), detail::chart_text,
                        detail::ink, detail::chart_width);
    for (detail::Scene& figure : figures)
        all.place(std::move(figure), {0, all.shapes.empty() ? 0 : all.box.bottom + 22});
    return picture_file(format, all, budget);
}

/// The team of the rows' capture times, if it is the same for all.
std::optional<std::size_t> common_team(std::span<const Row> rows) {
    std::optional<std::size_t> cops;
    for (const Row& row : rows) {
        if (!row.capture_time) continue;
        if (cops && cops != row.capture_time->cops) return {};
        cops = row.capture_time->cops;
    }
    return cops;
}

}  // namespace

std::string render(Format format, const std::string& title, const Computed& computed, const Plot& plot,
                   const Options& limits) {
    const detail::Budget budget(limits);
    return dataset_file(format, detail::dataset_of(title, computed, budget), plot, budget);
}

std::string render(Format format, const std::string& title, const Census& census, const Plot& plot,
                   const Options& limits) {
    const detail::Budget budget(limits);
    return dataset_file(format, detail::dataset_of(title, census, budget), plot, budget);
}

std::string render(Format format, const std::string& title, const Census& census) {
    return render(format, title, census, Plot{});
}

std::string render(Format format, const std::string& title, std::span<const Row> rows, const Rules& rules) {
    Computed computed{.columns = {"cop_number", "cops", "capture_time"},
                      .rules = to_string(rules),
                      .cops = common_team(rows),
                      .default_teams = false};
    for (const Row& row : rows) {
        const auto& time = row.capture_time;
        computed.rows.push_back({.graph = {computed.rows.size() + 1, row.label},
                                 .n = row.n,
                                 .m = row.m,
                                 .parameters = row.parameters,
                                 .values = {{row.cop_number.lower, row.cop_number.upper},
                                            time ? Bounds(time->cops) : Bounds(),
                                            time ? Bounds(time->rounds) : Bounds()}});
    }
    detail::Dataset data = detail::dataset_of(title, computed, detail::Budget::unlimited());
    std::ranges::find(data.columns, "cops", &detail::Column::name)->plotted = false;
    data.facts.back() = detail::rules_phrase(computed.rules);
    return dataset_file(format, data, {}, detail::Budget::unlimited());
}

}  // namespace pursuit::report
