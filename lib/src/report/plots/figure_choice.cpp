// Which figures a report has: the one that was asked for, or else one for each answer.
#include "report/plots/charts.hpp"
#include "report/plots/figure.hpp"
#include "report/plots/series.hpp"

#include <pursuit/errors.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pursuit::report::detail {
namespace {

std::size_t find_column(const Dataset& data, const std::string& name) {
    for (const auto key : {&Column::name, &Column::heading})
        if (const auto found = std::ranges::find(data.columns, name, key); found != data.columns.end())
            return static_cast<std::size_t>(found - data.columns.begin());
    std::vector<std::string> names;
    names.reserve(data.columns.size());
    for (const Column& column : data.columns) names.push_back(column.name);
    throw InvalidInput(fmt::format("there is no column '{}' to plot; the columns are '{}'",
                                   shortened(name, 1, 40), fmt::join(names, "', '")));
}

std::vector<std::size_t> plotted_columns(const Dataset& data, Column::Role role) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < data.columns.size(); ++column)
        if (data.columns[column].role == role && data.columns[column].plotted) columns.push_back(column);
    return columns;
}

/// Columns that call one invariant, such as `cop_number` and `cop_number(lazy)`, share a figure.
void add_to_plans(std::vector<FigurePlan>& plans, const Dataset& data, FigurePlan plan, std::size_t y) {
    constexpr std::size_t most_shared = 4;
    const std::string& invariant = data.columns[y].invariant;
    const auto alike = std::ranges::find_if(plans, [&](const FigurePlan& other) {
        return !invariant.empty() && other.y.size() < most_shared &&
               data.columns[other.y[0]].invariant == invariant;
    });
    plan.y = {y};
    if (alike != plans.end() && !data.classes) alike->y.push_back(y);
    else plans.push_back(std::move(plan));
}

std::vector<FigurePlan> default_plans(const Dataset& data, const FigurePlan& asked, bool x_was_asked) {
    constexpr std::size_t most_split = 6;
    const std::vector<std::size_t> answers = plotted_columns(data, Column::Role::answer);
    const std::vector<std::size_t> summaries = plotted_columns(data, Column::Role::summary);
    const bool x_varies = distinct_values(data, asked.x) > 1;
    std::vector<FigurePlan> plans;
    for (const std::size_t y : answers) {
        if (y == asked.x || y == asked.series || (!x_varies && !x_was_asked && data.rows.size() > look_count))
            continue;
        // The answers of a census refine each other: capture times with different numbers of cops do not
        // compare.
        FigurePlan plan = asked;
        if (data.classes && !plan.series && y != answers[0] && asked.x != answers[0] &&
            distinct_values(data, answers[0]) <= most_split)
            plan.series = answers[0];
        add_to_plans(plans, data, plan, y);
    }
    for (const std::size_t y : summaries)
        if (y != asked.x) add_to_plans(plans, data, asked, y);

    const bool stream =
        data.rows.size() > look_count &&
        (data.columns[asked.x].role != Column::Role::parameter || !x_varies) &&
        std::ranges::all_of(data.rows, [](const DataRow& row) { return row.family.empty() || row.sampled; });
    if ((!x_was_asked && (data.classes || stream)) || plans.empty())
        for (const std::size_t x :
             answers.empty() && plans.empty() ? plotted_columns(data, Column::Role::size) : answers)
            plans.push_back({.x = x, .series = asked.series});
    return plans;
}

}  // namespace

std::vector<Scene> figures(const Dataset& data, const Plot& plot, const Budget& budget) {
    const bool histogram = plot.y == std::vector<std::string>{"count"};
    FigurePlan asked{.kind = plot.kind};
    if (!plot.series.empty()) asked.series = find_column(data, plot.series);
    if (!histogram)
        for (const std::string& name : plot.y) asked.y.push_back(find_column(data, name));
    if (asked.y.size() > look_count)
        throw InvalidInput(fmt::format("{} columns cannot be told apart in one figure; choose at most {}",
                                       asked.y.size(), look_count));

    const std::vector<std::size_t> answers = plotted_columns(data, Column::Role::answer);
    const auto x = !plot.x.empty()                 ? find_column(data, plot.x)
                   : histogram && !answers.empty() ? answers[0]
                                                   : natural_x(data, asked.series);
    if (!x && !plot.y.empty())
        throw InvalidInput("the census has one class, and so no column to plot against; count by one");
    if (!x) return {};
    asked.x = *x;

    std::vector<Scene> scenes;
    for (const FigurePlan& plan :
         plot.y.empty() ? default_plans(data, asked, !plot.x.empty()) : std::vector{asked})
        scenes.push_back(figure(data, plan, budget));
    return scenes;
}

}  // namespace pursuit::report::detail
