#include "survey/census_table.hpp"

#include "framework/console.hpp"
#include "framework/flags.hpp"
#include "framework/results.hpp"

#include <pursuit/census_io.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace pursuit::cli {
namespace {

/// The column for the graph that reaches a `min` or a `max`. No expression or name can be spelled so.
std::string graph_key(const NamedExpression& summary) {
    return summary.name + " graph";
}

bool names_a_graph(const NamedExpression& summary) {
    return summary.expression.starts_with("min") || summary.expression.starts_with("max");
}

/// Whether it counts by the commonest keys alone, which are headed in words.
bool has_plain_keys(const CensusRun& run) {
    return !run.columns.empty() && std::ranges::all_of(run.columns, [](const NamedExpression& column) {
        const std::string& name = column.name;
        return name == column.expression &&
               (name == "n" || name == "m" || name == "cop_number" || name == "capture_time");
    });
}

/// The columns of a census, and its rows, whose keys point into them.
class CensusTable {
public:
    CensusTable(const CensusRun& run, Format format) : run_(run), format_(format), names_(column_names(run)) {
        for (const NamedExpression& summary : run.summaries) graph_keys_.push_back(graph_key(summary));
        says_cops_ = run.cops && std::ranges::count(names_, "cops") == 0 &&
                     std::ranges::count(run.summaries, "cops", &NamedExpression::name) == 0;
    }

    std::vector<Column> columns() const {
        std::vector<Column> all;
        for (const std::string& name : names_) {
            all.push_back(value_column(name));
            if (has_plain_keys(run_)) std::ranges::replace(all.back().heading, '_', ' ');
        }
        if (says_cops_)
            all.insert(all.end() - (has_plain_keys(run_) && names_.back() == "capture_time" ? 1 : 0),
                       {"cops", "cops"});
        all.push_back({"count", "graphs"});
        for (const NamedExpression& summary : run_.summaries) {
            all.push_back(value_column(summary.name));
            if (names_a_graph(summary)) all.push_back({graph_key(summary), "first at", 0, Align::left});
        }
        all.push_back({"examples", run_.examples == 0 ? "" : "examples", 0, Align::left});
        // A table without classes has no other place to say that a row is undecided.
        all.insert(all.end(),
                   {{"rules"}, {"status", format_ == Format::latex && names_.empty() ? "status" : ""}});
        if (run_.seed) all.push_back({"seed", format_ == Format::latex ? "seed" : ""});
        return all;
    }

    Record row(const CensusClass& graphs) const {
        Record record = ending(graphs.count, graphs.examples, "solved");
        for (std::size_t place = 0; const Number value : column_values(run_, graphs))
            record.push_back({names_[place++], value});
        if (says_cops_) record.push_back({"cops", run_.cops});
        for (std::size_t place = 0; place < graphs.summaries.size(); ++place) {
            const Summary& summary = graphs.summaries[place];
            if (summary.value) record.push_back({run_.summaries[place].name, *summary.value});
            if (summary.graph) record.push_back({graph_keys_[place], summary.graph->label});
        }
        return record;
    }

    Record ending(std::uint64_t count, std::span<const ListedGraph> examples, std::string_view status) const {
        Value::List labels;
        for (const ListedGraph& example : examples)
            labels.emplace_back(format_ == Format::text ? printable(example.label) : example.label);
        return {{"count", count},
                {"examples", std::move(labels)},
                {"rules", run_.rules},
                {"status", status},
                {"seed", run_.seed}};
    }

private:
    const CensusRun& run_;
    Format format_;
    std::vector<std::string> names_;
    std::vector<std::string> graph_keys_;
    bool says_cops_;
};

std::string census_caption(const Census& census) {
    std::string caption = counted(census.graphs, "graph");
    if (census.shard != Shard{}) caption += " in shard " + to_string(census.shard);
    if (!census.run.where.empty())
        caption +=
            fmt::format(" of {} where {}", census.graphs + census.unmatched, printable(census.run.where));
    if (!census.undecided.empty()) caption += fmt::format(", {} undecided", census.undecided.size());
    if (census.bad > 0) caption += fmt::format(", and {} skipped", counted(census.bad, "bad line"));
    if (census.run.rules != "standard") caption += ". Rules: " + printable(census.run.rules);
    return !has_plain_keys(census.run) ? caption + '.' : fmt::format("{}. {}", caption, placing_order);
}

void print_census_table(const Census& census, Format format) {
    const CensusTable table(census.run, format);
    const std::vector<Column> columns = table.columns();
    std::vector<Record> rows;
    rows.reserve(census.counts.size() + 1);
    for (const CensusClass& graphs : census.counts) rows.push_back(table.row(graphs));
    if (format != Format::text && !census.undecided.empty()) {
        std::vector<ListedGraph> graphs;
        graphs.reserve(census.undecided.size());
        for (const UndecidedGraph& open : census.undecided) graphs.push_back(open.graph);
        rows.push_back(table.ending(graphs.size(), graphs, "undecided"));
        if (format == Format::latex) rows.back().push_back({columns.front().key, "undecided"});
    }
    Sheet sheet(format, columns, census_caption(census));
    for (const Record& row : rows) sheet.fit(row);
    for (const Record& row : rows) sheet.add(row);
    if (rows.empty() && (format == Format::latex || (format == Format::csv && !census.run.where.empty())))
        sheet.print_headings();
    if (format != Format::text) return;
    if (rows.empty()) print(census_caption(census) + '\n');
    if (!census.undecided.empty()) print("\n");
    for (const UndecidedGraph& open : census.undecided)
        print(printable(with_flags(describe_undecided(open))) + '\n');
}

}  // namespace

Status print_census(const Census& census, Format format) {
    if (format == Format::json) print(io::to_json(census));
    else print_census_table(census, format);
    return conclude_stream(census.graphs, census.undecided.size(), 0, ", and listed with the result");
}

Status conclude_stream(std::uint64_t graphs, std::uint64_t undecided, std::uint64_t bad,
                       std::string_view fate) {
    if (bad > 0) complain(fmt::format("{} skipped", counted(bad, "bad line")));
    if (undecided == 0) return Status::answered;
    complain(fmt::format("{} of {} undecided{}; raise the limit that stopped them", undecided,
                         counted(graphs, "graph"), fate));
    return Status::over_limit;
}

std::string describe_undecided(const UndecidedGraph& open) {
    const std::string label = open.graph.label.empty() ? "" : fmt::format(" ({})", open.graph.label);
    return fmt::format("graph {}{} is undecided: {}", open.graph.index, label, open.reason);
}

}  // namespace pursuit::cli
