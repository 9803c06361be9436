#include "report/plots/series.hpp"

#include "report/plots/charts.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

namespace pursuit::report::detail {
namespace {

using Rows = std::vector<const DataRow*>;
using Role = Column::Role;

Rows all_rows(const Dataset& data) {
    Rows rows;
    rows.reserve(data.rows.size());
    for (const DataRow& row : data.rows) rows.push_back(&row);
    return rows;
}

std::size_t values_among(const Rows& rows, std::size_t column) {
    std::set<Bounds, ValueOrder> values;
    for (const DataRow* row : rows)
        if (row->cells[column]) values.insert(*row->cells[column]);
    return values.size();
}

/// Of the parameters that all the rows have, the first with the most values, if any has several. Random
/// graphs run along their order if they can.
std::optional<std::size_t> richest_parameter(const Dataset& data, const Rows& rows,
                                             std::optional<std::size_t> taken = {}) {
    std::optional<std::size_t> richest;
    std::size_t most = 1;
    for (std::size_t column = 0; column < data.columns.size(); ++column) {
        const auto has_it = [&](const DataRow* row) { return row->cells[column].has_value(); };
        if (column == taken || data.columns[column].role != Role::parameter ||
            !std::ranges::all_of(rows, has_it))
            continue;
        const std::size_t values = values_among(rows, column);
        if (values > 1 && rows[0]->sampled && data.columns[column].name == "order") return column;
        if (values > most) std::tie(richest, most) = std::pair(column, values);
    }
    return richest;
}

/// In ascending order of the values.
std::vector<Series> split(const Dataset& data, const Rows& rows, const std::vector<std::size_t>& columns,
                          const std::string& family, bool joined) {
    const auto before = [&](const DataRow* one, const DataRow* other) {
        return std::ranges::lexicographical_compare(
            columns, columns, ValueOrder{},
            [&](std::size_t column) { return one->cells[column].value_or(Bounds()); },
            [&](std::size_t column) { return other->cells[column].value_or(Bounds()); });
    };
    std::map<const DataRow*, Rows, decltype(before)> groups(before);
    for (const DataRow* row : rows) groups[row].push_back(row);

    std::vector<Series> all;
    for (auto& [first, members] : groups) {
        Series& series = all.emplace_back(Series{family, "", joined, std::move(members)});
        for (const std::size_t column : columns) {
            if (!first->cells[column]) continue;
            series.short_name = to_string(*first->cells[column]);
            series.name += fmt::format("{}{} = {}", series.name.empty() ? "" : ", ",
                                       data.columns[column].heading, series.short_name);
        }
    }
    return all;
}

/// The parameters that tell a family's lines apart. One that follows the running parameter, as the second
/// side of a square board does, tells nothing.
std::vector<std::size_t> other_parameters(const Dataset& data, const Rows& rows, std::size_t running,
                                          bool constants_too) {
    std::vector<std::size_t> others;
    for (std::size_t column = 0; column < data.columns.size(); ++column) {
        const auto follows = [&](const DataRow* row) { return row->cells[column] == row->cells[running]; };
        const auto constant = [&](const DataRow* row) {
            return row->cells[column] == rows[0]->cells[column];
        };
        if (data.columns[column].role == Role::parameter && !std::ranges::all_of(rows, follows) &&
            (constants_too || !std::ranges::all_of(rows, constant)))
            others.push_back(column);
    }
    return others;
}

/// In the order of their first rows.
std::vector<Rows> families_of(const Dataset& data) {
    std::vector<Rows> families;
    std::map<std::string, std::size_t> numbers;
    for (const DataRow& row : data.rows) {
        const auto [number, fresh] = numbers.emplace(row.family, families.size());
        if (fresh) families.emplace_back();
        families[number->second].push_back(&row);
    }
    return families;
}

}  // namespace

std::size_t distinct_values(const Dataset& data, std::size_t column) {
    return values_among(all_rows(data), column);
}

std::optional<std::size_t> natural_x(const Dataset& data, std::optional<std::size_t> taken) {
    if (const auto parameter = richest_parameter(data, all_rows(data), taken)) return parameter;
    for (std::size_t column = 0; column < data.columns.size(); ++column)
        if (column != taken && data.columns[column].role == Role::size && distinct_values(data, column) > 1)
            return column;
    for (const Role role : {data.classes ? Role::answer : Role::size, Role::size})
        for (std::size_t column = 0; column < data.columns.size(); ++column)
            if (column != taken && data.columns[column].role == role) return column;
    return {};
}

Grouping by_family(const Dataset& data, std::size_t x) {
    const std::vector<Rows> families = families_of(data);
    const bool several = families.size() > 1;
    Grouping grouping{.series = {}, .one_family = !several};
    for (const Rows& rows : families) {
        const std::string& family = rows[0]->family;
        if (!data.classes &&
            (family.empty() ? rows.size() + families.size() <= look_count + 1 : rows.size() == 1)) {
            for (const DataRow* row : rows)
                grouping.series.push_back({row->graphs[0].label, "", false, {row}});
            grouping.one_family = false;
            continue;
        }
        const Role role = data.columns[x].role;
        const auto running = role == Role::parameter ? x
                             : role == Role::size    ? richest_parameter(data, rows)
                                                     : std::nullopt;
        const auto others =
            running ? other_parameters(data, rows, *running, several) : std::vector<std::size_t>();
        const std::string name = !several ? "" : family.empty() ? "other graphs" : family;
        std::ranges::move(split(data, rows, others, name, running.has_value()),
                          std::back_inserter(grouping.series));
        if (!several && others.size() == 1) grouping.varied = data.columns[others[0]].heading;
    }
    return grouping;
}

Grouping by_columns(const Dataset& data, const std::vector<std::size_t>& columns, bool joined) {
    return {split(data, all_rows(data), columns, "", joined), true,
            columns.size() == 1 ? data.columns[columns[0]].heading : ""};
}

}  // namespace pursuit::report::detail
