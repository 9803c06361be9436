// Turns the results of `compute` and of `census` into datasets.
#include "report/plots/dataset.hpp"

#include "report/plots/calls.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/invariants.hpp>

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <cmath>

namespace pursuit::report::detail {
namespace {

/// A random family numbers its graphs by this parameter, which says nothing about them.
constexpr std::string_view sample_parameter = "sample";

/// A member's label without its numbers: "grid" for "grid:4,7", "line(gnp)" for "line(gnp:9,0.5)#2".
std::string family_of(std::string_view label) {
    std::string family;
    bool in_numbers = false;
    for (const char letter : label.substr(0, label.find('#'))) {
        const bool after_semicolon = family.ends_with("; ") && letter >= '0' && letter <= '9';
        if (after_semicolon) family.resize(family.size() - 2);
        in_numbers = letter == ':' || after_semicolon || (in_numbers && letter != ';' && letter != ')');
        if (!in_numbers) family += letter;
    }
    return family;
}

Number parameter_number(double value) {
    const bool whole = std::trunc(value) == value && std::abs(value) < 0x1p53;
    return whole ? Number(static_cast<std::int64_t>(value)) : Number(value);
}

/// The names of the rows' parameters, each once.
std::vector<std::string> parameter_names(const Computed& computed) {
    std::vector<std::string> names;
    for (const ComputedRow& row : computed.rows)
        for (const Parameter& parameter : row.parameters)
            if (parameter.name != sample_parameter && std::ranges::count(names, parameter.name) == 0)
                names.push_back(parameter.name);
    return names;
}

/// Says what a column's heading cannot: to which of its calls the team and the rules apply.
void add_game_facts(Dataset& data, const std::string& rules, std::optional<std::size_t> cops) {
    const auto is_expression = [](const Column& column) {
        return column.role != Column::Role::parameter &&
               std::ranges::count(invariants(), column.name, &Invariant::name) == 0;
    };
    const bool expressions = std::ranges::any_of(data.columns, is_expression);
    data.facts.push_back(rules_phrase(rules) +
                         (expressions && cops ? " and " + counted(*cops, "cop", "cops") : "") +
                         (expressions ? " by default" : ""));
}

/// Fills in the columns' games and, if they had their `own_teams`, those.
void add_games(Dataset& data, std::span<const NamedExpression> expressions, bool own_teams) {
    std::vector<std::string> games;
    for (Column& column : data.columns) {
        if (column.role == Column::Role::parameter) continue;
        const auto named = std::ranges::find(expressions, column.name, &NamedExpression::name);
        const std::string& expression = named == expressions.end() ? column.name : named->expression;
        if (const auto game = game_of(expression)) {
            column.game = static_cast<std::size_t>(std::ranges::find(games, *game) - games.begin());
            if (column.game == games.size()) games.push_back(*game);
        }
        for (const std::string& team : default_teams(expression))
            if (own_teams && team.ends_with("_number"))
                column.teams.push_back(boost::replace_all_copy(team, "_", " "));
    }
}

bool is_asked(const Computed& computed, std::size_t row, std::size_t column) {
    return row >= computed.unasked.size() || column >= computed.unasked[row].size() ||
           !computed.unasked[row][column];
}

/// Says of each answer that not all graphs have, how many have it.
void add_partial_columns(Dataset& data) {
    for (std::size_t column = 0; column < data.columns.size(); ++column) {
        const auto known = static_cast<std::size_t>(std::ranges::count_if(
            data.rows, [&](const DataRow& row) { return row.cells[column].has_value(); }));
        if (data.columns[column].role == Column::Role::answer && known < data.rows.size())
            data.facts.push_back(
                fmt::format("{} for {} of them", data.columns[column].heading, grouped(known)));
    }
}

void add_summary_columns(Dataset& data, const CensusRun& run) {
    const std::size_t first = data.columns.size();
    for (const NamedExpression& summary : run.summaries)
        data.columns.push_back({summary.name, summary.name, Column::Role::summary});
    const auto bare = [&](std::size_t place) {
        return boost::erase_all_copy(run.summaries[place].expression, " ");
    };
    for (std::size_t mean = 0; mean < run.summaries.size(); ++mean)
        for (std::size_t other = 0; other < run.summaries.size(); ++other)
            if (bare(mean).starts_with("mean(") && bare(other) == "stdev" + bare(mean).substr(4)) {
                data.columns[first + mean].deviation = first + other;
                data.columns[first + other].plotted = false;
            }
}

}  // namespace

void Dataset::reserve(std::size_t count, const Budget& budget) {
    if (count > max_rows)
        throw LimitExceeded(Limit::size,
                            fmt::format("a report has at most {} rows; count the graphs with a census, "
                                        "by few enough columns, and report on that",
                                        max_rows));
    // A cell may become a marker with its bars, and an entry of the table.
    memory = budget.charge(2 * bytes_a_shape * static_cast<double>(count * columns.size()), "the report");
    rows.reserve(count);
}

Column named_column(const std::string& name, std::optional<std::size_t> cops) {
    if (name == "n" || name == "m") return {name, name == "n" ? "vertices" : "edges", Column::Role::size};
    const std::size_t open = name.find('(');
    const bool bare = open == std::string::npos;
    const auto invariant = std::ranges::find(invariants(), name.substr(0, open), &Invariant::name);
    if (invariant == invariants().end() || (!bare && name.find_first_of("()", open + 1) != name.size() - 1))
        return {name, name};

    const std::string words = boost::replace_all_copy(invariant->name, "_", " ");
    Column column{
        .name = name, .heading = bare ? words : words + ' ' + name.substr(open), .invariant = words};
    if (bare && cops && std::ranges::count(invariant->parameters, "cops", &Invariant::Parameter::name) > 0)
        column.heading += " with " + counted(*cops, "cop", "cops");
    return column;
}

Dataset dataset_of(const std::string& title, const Computed& computed, const Budget& budget) {
    Dataset data{.title = title, .seed = computed.seed};
    const std::vector<std::string> parameters = parameter_names(computed);
    for (const std::string& name : parameters) {
        const bool taken = name == "n" || name == "m" || std::ranges::count(computed.columns, name) > 0;
        data.columns.push_back({taken ? "family_" + name : name, name, Column::Role::parameter});
    }
    data.columns.insert(data.columns.end(), {named_column("n", {}), named_column("m", {})});
    const auto is_size = [&](std::size_t place) {
        return computed.columns[place] == "n" || computed.columns[place] == "m";
    };
    for (std::size_t place = 0; place < computed.columns.size(); ++place)
        if (!is_size(place)) data.columns.push_back(named_column(computed.columns[place], computed.cops));

    add_games(data, computed.expressions, computed.default_teams && !computed.cops);

    data.reserve(computed.rows.size(), budget);
    for (const ComputedRow& from : computed.rows) {
        budget.spend(data.columns.size());
        if (from.values.size() != computed.columns.size())
            throw InvalidInput(fmt::format("{}: the row has {} values, and there are {} columns",
                                           from.graph.label, from.values.size(), computed.columns.size()));
        DataRow& row = data.rows.emplace_back(DataRow{.cells = {}, .graphs = {from.graph}});
        if (!from.parameters.empty()) row.family = family_of(from.graph.label);
        row.sampled = std::ranges::count(from.parameters, sample_parameter, &Parameter::name) > 0;
        for (const std::string& name : parameters) {
            const auto found = std::ranges::find(from.parameters, name, &Parameter::name);
            row.cells.push_back(found == from.parameters.end()
                                    ? std::nullopt
                                    : std::optional<Bounds>(parameter_number(found->value)));
        }
        row.cells.insert(row.cells.end(), {Bounds(from.n), Bounds(from.m)});
        for (std::size_t place = 0; place < from.values.size(); ++place)
            if (!is_size(place))
                row.cells.push_back(is_asked(computed, data.rows.size() - 1, place)
                                        ? std::optional(from.values[place])
                                        : std::nullopt);
    }

    data.facts.push_back(counted(data.rows.size(), "graph", "graphs") +
                         (computed.where.empty() ? "" : " where " + computed.where));
    add_partial_columns(data);
    if (computed.left_out > 0)
        data.facts.push_back(grouped(computed.left_out) + " more undecided and left out");
    add_game_facts(data, computed.rules, computed.cops);
    return data;
}

Dataset dataset_of(const std::string& title, const Census& census, const Budget& budget) {
    const CensusRun& run = census.run;
    Dataset data{.title = title, .seed = run.seed, .classes = true, .undecided = census.undecided};
    for (const std::string& name : column_names(run)) data.columns.push_back(named_column(name, run.cops));
    add_summary_columns(data, run);
    std::vector<NamedExpression> expressions = run.columns;
    expressions.insert(expressions.end(), run.summaries.begin(), run.summaries.end());
    add_games(data, expressions, !run.cops);

    data.reserve(census.counts.size(), budget);
    for (const CensusClass& graphs : census.counts) {
        budget.spend(data.columns.size());
        DataRow& row =
            data.rows.emplace_back(DataRow{.cells = {}, .graphs = graphs.examples, .count = graphs.count});
        for (const Number value : column_values(run, graphs)) row.cells.emplace_back(value);
        for (const Summary& summary : graphs.summaries) {
            row.cells.push_back(summary.value ? std::optional<Bounds>(*summary.value) : std::nullopt);
            if (summary.graph) row.reached_by.emplace(row.cells.size() - 1, *summary.graph);
        }
        if (row.cells.size() != data.columns.size())
            throw InvalidInput(
                fmt::format("a class of the census has {} values, and there are {} columns and summaries",
                            row.cells.size(), data.columns.size()));
    }

    data.facts.push_back(counted(census.graphs, "graph", "graphs") +
                         (run.generator.empty() ? "" : " from " + run.generator) +
                         (run.where.empty() ? "" : " where " + run.where));
    if (census.shard != Shard{}) data.facts.push_back("only shard " + to_string(census.shard));
    if (!census.undecided.empty())
        data.facts.push_back(grouped(census.undecided.size()) + " undecided, in no class");
    if (census.bad > 0) data.facts.push_back(counted(census.bad, "bad line", "bad lines") + " skipped");
    add_game_facts(data, run.rules, run.cops);
    return data;
}

}  // namespace pursuit::report::detail
