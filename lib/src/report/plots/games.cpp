#include "report/plots/games.hpp"

#include "report/plots/charts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pursuit::report::detail {

bool has_games(const Dataset& data) {
    return std::ranges::any_of(data.columns, [](const Column& column) { return column.game > 0U; });
}

std::vector<std::size_t> column_looks(const Dataset& data, const FigurePlan& plan) {
    std::size_t spare = 0;
    for (const Column& column : data.columns) spare = std::max(spare, column.game ? *column.game + 1 : 0);
    std::vector<std::size_t> looks;
    for (const std::size_t y : plan.y) {
        std::optional<std::size_t> look = data.columns[y].game;
        while (!look || std::ranges::count(looks, *look % look_count) > 0) look = spare++;
        looks.push_back(*look % look_count);
    }
    return looks;
}

std::vector<std::string> team_sentences(const Dataset& data, const FigurePlan& plan) {
    std::vector<std::size_t> shown = plan.y;
    shown.insert(shown.end(), {plan.x, plan.series.value_or(plan.x)});
    const bool all =
        std::ranges::all_of(plan.y, [&](std::size_t y) { return !data.columns[y].teams.empty(); });
    std::vector<std::string> sentences;
    for (const std::size_t column : shown)
        for (const std::string& team : data.columns[column].teams)
            sentences.push_back(fmt::format("{} team is each graph's {}{}.",
                                            all ? "The" : "For " + data.columns[column].heading + ", the",
                                            team,
                                            team == "cop number" && has_games(data) ? " in that game" : ""));
    return sentences;
}

}  // namespace pursuit::report::detail
