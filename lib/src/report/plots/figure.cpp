// Small whole numbers are the usual data, and on common axes equal ones hide each other. So the kind of chart
// follows from how many graphs share a point, and how many series there are:
//
//     one graph a point    lines: in one panel for several families, or a panel for each value of a parameter
//                          a map of the values, if that would take too many lines or panels
//     random samples       lines through the means, with the spread
//     any other graphs     a map of how many have each x and y, or markers that grow if that would be too
//     large
#include "report/plots/figure.hpp"

#include "report/plots/games.hpp"
#include "report/plots/samples.hpp"

#include <pursuit/errors.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <locale>
#include <set>

namespace pursuit::report::detail {
namespace {

constexpr std::size_t most_small_multiples = 4;
constexpr std::size_t most_counted_columns = 60;
constexpr std::size_t most_counted_rows = 30;

/// Appends the names of the values, and returns the place of each.
template <class Iterator>
std::map<Bounds, std::size_t, ValueOrder> enumerate(Iterator first, const Iterator& last,
                                                    std::vector<std::string>& names) {
    std::map<Bounds, std::size_t, ValueOrder> places;
    for (; first != last; ++first) {
        places.emplace(*first, names.size());
        const bool real = first->decided() && first->lower.kind() == Number::Kind::real;
        names.push_back(real               ? fmt::format("{:g}", first->lower.real())
                        : is_never(*first) ? "never"
                                           : short_text(*first));
    }
    return places;
}

class FigureMaker {
public:
    FigureMaker(const Dataset& data, const FigurePlan& plan, const Budget& budget)
        : data_(data), plan_(plan), budget_(budget), grouping_(group()) {
        for (const std::size_t y : plan.y) {
            std::vector<Samples>& of_column = samples_.emplace_back();
            for (const Series& series : grouping_.series) {
                of_column.push_back(samples_of(data, series, plan.x, y, budget));
                for (const auto& [x, sample] : of_column.back()) sample_sizes_.insert(sample.size);
            }
        }
    }

    Scene make() && {
        Scene chart = plan_.y.empty() ? histograms() : chosen_chart();
        Scene scene{title(), {}, {}};
        scene.write_below(scene.title, 15, ink, chart_width);
        std::vector<std::string> facts = data_.facts;
        if (!data_.title.empty())
            facts.insert(facts.begin(), shortened(data_.title, chart_text, 3 * chart_width));
        scene.write_below(fmt::to_string(fmt::join(facts, "; ")), chart_text, faint_ink, chart_width);
        if (chart.shapes.empty()) keys_.emplace_back("No graph has a value to draw.");
        for (std::string& sentence : team_sentences(data_, plan_)) add_key(std::move(sentence));
        scene.place(std::move(chart), {0, scene.box.bottom + 6});
        keys_.push_back("(" + origin_phrase(data_.seed) + ")");
        scene.box.bottom += 2;
        scene.write_below(fmt::to_string(fmt::join(keys_, " ")), chart_text - 1, faint_ink, chart_width);
        scene.box.right = std::max(scene.box.right, chart_width);  // Lettering has one size in all figures.
        return scene;
    }

private:
    const std::string& heading(std::size_t column) const { return data_.columns[column].heading; }
    bool of_summaries() const {
        return !plan_.y.empty() && data_.columns[plan_.y[0]].role == Column::Role::summary;
    }
    bool shows_means() const { return !sample_sizes_.empty() && *sample_sizes_.rbegin() > 1; }

    std::string y_name() const {
        const std::string& invariant = data_.columns[plan_.y[0]].invariant;
        const auto calls_it = [&](std::size_t y) { return data_.columns[y].invariant == invariant; };
        if (!invariant.empty() && std::ranges::all_of(plan_.y, calls_it)) return invariant;
        return plan_.y.size() == 1 ? heading(plan_.y[0]) : "value";
    }

    /// Columns that share an invariant are told apart by the legend.
    std::string title() const {
        if (plan_.y.empty()) return "Graphs by " + heading(plan_.x);
        const std::string& invariant = data_.columns[plan_.y[0]].invariant;
        std::string text = heading(plan_.y[0]);
        for (const std::size_t y : std::span(plan_.y).subspan(1))
            text += (y == plan_.y.back() ? " and " : ", ") + heading(y);
        if (plan_.y.size() > 1 && y_name() == invariant) text = invariant;
        if (!invariant.empty()) text[0] = std::toupper(text[0], std::locale::classic());
        return text + " against " + heading(plan_.x);
    }

    Grouping group() const {
        const bool along = data_.columns[plan_.x].role != Column::Role::answer;
        if (plan_.series) return by_columns(data_, {*plan_.series}, along);
        if (plan_.y.empty()) return by_columns(data_, {}, false);
        if (!of_summaries()) return by_family(data_, plan_.x);
        std::vector<std::size_t> others;
        for (std::size_t column = 0; column < data_.columns.size(); ++column)
            if (column != plan_.x && data_.columns[column].role != Column::Role::summary &&
                data_.columns[plan_.x].role != Column::Role::summary && distinct_values(data_, column) > 1)
                others.push_back(column);
        return by_columns(data_, others, along);
    }

    Scene chosen_chart() {
        if (plan_.kind == Plot::Kind::lines) return lines();
        if (plan_.kind == Plot::Kind::map) return value_maps();
        const bool random = data_.columns[plan_.x].role != Column::Role::answer &&
                            distinct_values(data_, plan_.x) > 1 &&
                            std::ranges::all_of(grouping_.series,
                                                [](const Series& series) {
                                                    return series.rows.size() == 1 || series.joined;
                                                }) &&
                            std::ranges::any_of(data_.rows, &DataRow::sampled);
        const bool x_on_axis = std::ranges::all_of(data_.rows, [&](const DataRow& row) {
            return !row.cells[plan_.x] || is_number(*row.cells[plan_.x]);
        });
        if (plan_.kind == Plot::Kind::counts || (shows_means() && !random) || (!x_on_axis && !of_summaries()))
            return count_maps();
        const bool multiples =
            grouping_.one_family && !shows_means() && data_.columns[plan_.x].role != Column::Role::size;
        return !x_on_axis || grouping_.series.size() > (multiples ? most_small_multiples : look_count)
                   ? value_maps()
                   : lines();
    }

    void check_panels(std::size_t panels) const {
        if (panels > most_panels)
            throw InvalidInput(
                fmt::format("the figure would have {} panels, and at most {} can be read; choose fewer "
                            "columns or series, or `plot=map`",
                            panels, most_panels));
    }

    void add_key(std::string sentence) {
        if (std::ranges::count(keys_, sentence) == 0) keys_.push_back(std::move(sentence));
    }

    void tell_of_rows_left_out(bool needs_number) {
        std::uint64_t left_out = 0;
        for (const DataRow& row : data_.rows)
            if (!row.cells[plan_.x] || (needs_number && !is_number(*row.cells[plan_.x])))
                left_out += row.count;
        if (left_out > 0)
            add_key(fmt::format("Left out: {} with no number for {}.", counted(left_out, "graph", "graphs"),
                                heading(plan_.x)));
    }

    std::string sample_size_text() const {
        std::set<std::uint64_t> sizes = sample_sizes_;
        if (of_summaries()) {
            sizes.clear();
            for (const DataRow& row : data_.rows) sizes.insert(row.count);
        }
        return (sizes.size() > 1 ? grouped(*sizes.begin()) + " to " : "") +
               counted(*sizes.rbegin(), "graph", "graphs");
    }

    void explain(const Mark& mark) {
        if (mark.spread)
            add_key(mark.spread->range ? "Thin bars: one standard deviation. Pale bars: least to largest."
                                       : "Bars: one standard deviation.");
        if (!mark.value.decided()) add_key("A capped pale bar joins the bounds of what is undecided.");
        if (!mark.remark.empty()) add_key("A mean is never, or undecided, if one of its values is.");
    }

    /// The line has a gap at each of `expected` that it lacks.
    std::vector<Mark> marks_of(const Samples& samples, const Values& expected) {
        std::vector<Mark> marks;
        for (const auto& [x, sample] : samples) {
            if (!is_number(x)) continue;
            Mark mark = mean_mark(x.lower, sample);
            mark.after_gap = !marks.empty() && expected.contains(x) &&
                             std::prev(expected.find(x))->lower != marks.back().x;
            explain(marks.emplace_back(std::move(mark)));
        }
        return marks;
    }

    Scene lines() {
        const std::vector<Series>& all = grouping_.series;
        // A look belongs to a column if there are several or its game has one, and else to a series.
        const bool by_column = plan_.y.size() > 1;
        const bool apart = by_column || all.size() > look_count ||
                           (grouping_.one_family && !shows_means() &&
                            data_.columns[plan_.x].role == Column::Role::parameter);
        check_panels(apart ? all.size() : 1);
        tell_of_rows_left_out(true);
        if (shows_means()) add_key(fmt::format("Each point is the mean of {}.", sample_size_text()));
        else if (of_summaries() && !sample_sizes_.empty())
            add_key(fmt::format("Each point stands for {}.", sample_size_text()));

        // Where the series should have the same values of x, a line does not bridge one that it lacks.
        const bool same_xs = of_summaries() ||
                             (grouping_.one_family && data_.columns[plan_.x].role == Column::Role::parameter);
        const Values xs = same_xs ? x_values() : Values();
        const std::vector<std::size_t> looks = column_looks(data_, plan_);
        const bool by_game =
            by_column || (has_games(data_) && data_.columns[plan_.y[0]].game && (apart || all.size() == 1));
        std::vector<LinePanel> panels(apart ? all.size() : 1);
        for (std::size_t series = 0; series < all.size(); ++series)
            for (std::size_t y = 0; y < plan_.y.size(); ++y) {
                Line line{by_column ? heading(plan_.y[y]) : all[series].name, by_game ? looks[y] : series,
                          all[series].joined};
                line.marks = marks_of(samples_[y][series], xs);
                if (apart) panels[series].title = all[series].name;
                panels[apart ? series : 0].lines.push_back(std::move(line));
            }
        for (LinePanel& panel : panels) std::ranges::stable_sort(panel.lines, {}, &Line::look);
        return line_chart(heading(plan_.x), y_name(), std::move(panels), budget_);
    }

    Values x_values() const {
        Values values;
        for (const DataRow& row : data_.rows)
            if (row.cells[plan_.x]) values.insert(*row.cells[plan_.x]);
        return values;
    }

    Scene value_maps() {
        tell_of_rows_left_out(false);
        if (shows_means()) add_key(fmt::format("Each cell is the mean of {}.", sample_size_text()));
        HeatMap blank{"", heading(plan_.x), grouping_.varied};
        const Values xs = x_values();
        const auto columns = enumerate(xs.begin(), xs.end(), blank.columns);
        for (const Series& series : grouping_.series)
            blank.rows.push_back(grouping_.varied.empty() ? series.name : series.short_name);

        std::vector<HeatMap> maps(plan_.y.size(), blank);
        for (std::size_t y = 0; y < maps.size(); ++y) {
            if (maps.size() > 1) maps[y].title = heading(plan_.y[y]);
            for (std::size_t row = 0; row < blank.rows.size(); ++row)
                for (const auto& [x, sample] : samples_[y][row]) {
                    const Bounds& value = maps[y].cells[{row, columns.at(x)}] =
                        mean_mark(x.lower, sample).value;
                    if (is_never(value)) add_key("White cells, ∞: never.");
                    if (!value.decided()) add_key("Dashed cells: undecided, with their bounds.");
                }
        }
        return heat_maps(maps, Shading::by_value, budget_);
    }

    /// Each column and series has a panel; series that nobody asked for are pooled.
    Scene count_maps() {
        struct Panel {
            std::string title;
            Samples samples;
        };
        const Grouping asked = plan_.series ? grouping_ : by_columns(data_, {}, false);
        check_panels(asked.series.size() * plan_.y.size());
        std::vector<Panel> panels;
        for (const std::size_t y : plan_.y)
            for (const Series& series : asked.series) {
                const std::string column = plan_.y.size() > 1 ? heading(y) : "";
                panels.push_back({column + (column.empty() || series.name.empty() ? "" : ", ") + series.name,
                                  samples_of(data_, series, plan_.x, y, budget_)});
            }

        Values xs = x_values();
        fill_gaps(xs, most_counted_columns);
        std::vector<HeatMap> maps;
        for (const auto& [title, samples] : panels) {
            Values ys;
            for (const auto& [x, sample] : samples)
                for (const auto& [y, count] : sample.values) ys.insert(y);
            fill_gaps(ys, most_counted_rows);
            if (xs.size() > most_counted_columns || ys.size() > most_counted_rows)
                return growing_markers(panels);
            HeatMap& map = maps.emplace_back(HeatMap{title, heading(plan_.x), y_name()});
            const auto columns = enumerate(xs.begin(), xs.end(), map.columns);
            const auto rows = enumerate(ys.rbegin(), ys.rend(), map.rows);
            for (const auto& [x, sample] : samples)
                for (const auto& [y, count] : sample.values) map.cells[{rows.at(y), columns.at(x)}] = count;
        }
        tell_of_rows_left_out(false);
        add_key(of_summaries() ? "Each cell counts classes." : "Each cell counts graphs.");
        return heat_maps(maps, Shading::by_count, budget_);
    }

    template <class Panels> Scene growing_markers(const Panels& counted_panels) {
        tell_of_rows_left_out(true);
        std::uint64_t largest = 1;
        std::vector<LinePanel> panels;
        for (const auto& [title, samples] : counted_panels) {
            Line line{title, panels.size()};
            for (const auto& [x, sample] : samples)
                for (const auto& [y, count] : sample.values) {
                    if (is_number(x))
                        explain(line.marks.emplace_back(Mark{.x = x.lower, .value = y, .count = count}));
                    largest = std::max(largest, count);
                }
            panels.push_back({title, {std::move(line)}});
        }
        if (largest > 1)
            add_key(fmt::format("Markers grow with the number of graphs, up to {}.", grouped(largest)));
        return line_chart(heading(plan_.x), y_name(), std::move(panels), budget_);
    }

    Scene histograms() {
        check_panels(grouping_.series.size());
        tell_of_rows_left_out(false);
        Scene scene;
        for (const Series& series : grouping_.series) {
            Distribution counts;
            for (const DataRow* row : series.rows)
                if (row->cells[plan_.x]) counts[*row->cells[plan_.x]] += row->count;
            scene.write_below(series.name, chart_text + 1, ink, chart_width);
            const Vec2 size(chart_width, grouping_.series.size() > 1 ? 180 : 250);
            scene.place(histogram(heading(plan_.x), "graphs", counts, size), {0, scene.box.bottom});
        }
        return scene;
    }

    const Dataset& data_;
    const FigurePlan& plan_;
    const Budget& budget_;
    Grouping grouping_;
    std::vector<std::vector<Samples>> samples_;  ///< By column of y, and by series.
    std::set<std::uint64_t> sample_sizes_;
    std::vector<std::string> keys_;  ///< Sentences that say how to read the chart.
};

}  // namespace

Scene figure(const Dataset& data, const FigurePlan& plan, const Budget& budget) {
    return FigureMaker(data, plan, budget).make();
}

}  // namespace pursuit::report::detail
