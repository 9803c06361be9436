#include "survey/compute_table.hpp"

#include "framework/console.hpp"
#include "framework/latex.hpp"

#include <fmt/format.h>

#include <sstream>

namespace pursuit::cli {
namespace {

constexpr std::string_view fingerprint_column = "fingerprint_for_the_origin";

/// The columns that every result has already.
bool is_common_key(std::string_view name) {
    return name == "n" || name == "m";
}

std::vector<std::string> names_of_columns(std::span<const NamedExpression> columns) {
    std::vector<std::string> names;
    for (const NamedExpression& column : columns) names.push_back(column.name);
    return names;
}

Json json_object(const Record& fields) {
    Json object;
    append_json(object.text, fields);
    return object;
}

Value bounds_pair(const Bounds& bounds) {
    return Value::List{bounds.lower, bounds.upper};
}

Value fact_value(const Fact& fact, const VertexNames& names);

/// `keys` holds the text that the fields point to.
void append_facts(Record& fields, std::vector<std::string>& keys, std::span<const Fact> facts,
                  const VertexNames& names) {
    keys.reserve(facts.size());
    for (const Fact& fact : facts)
        fields.push_back({keys.emplace_back(json_key(fact.key)), fact_value(fact, names)});
}

Value fact_value(const Fact& fact, const VertexNames& names) {
    if (const auto* number = std::get_if<Number>(&fact.value)) return *number;
    if (const auto* text = std::get_if<std::string>(&fact.value)) return *text;
    if (const auto* place = std::get_if<Fact::At>(&fact.value)) return names(place->vertex);
    const auto& parts = std::get<std::vector<Fact>>(fact.value);
    if (parts.empty() || parts.front().key.empty()) {
        Value::List list;
        for (const Fact& part : parts) list.push_back(fact_value(part, names));
        return list;
    }
    Record fields;
    std::vector<std::string> keys;
    append_facts(fields, keys, parts, names);
    return json_object(fields);
}

Json explanations_as_json(const ComputedRow& row) {
    const NamedBoard named{.names = row.names};
    const VertexNames names(named);
    Record all;
    std::vector<std::string> calls;
    calls.reserve(row.explanations.size());
    for (const Explanation& why : row.explanations) {
        if (why.invariant == fingerprint_column) continue;
        Record fields{why.value.decided() ? Field{"value", why.value.lower}
                                          : Field{"bounds", bounds_pair(why.value)},
                      {"engines", why.engines},
                      {"text", why.text}};
        std::vector<std::string> keys;
        append_facts(fields, keys, why.facts, names);
        all.push_back({calls.emplace_back(json_key(why.name)), json_object(fields)});
    }
    return json_object(all);
}

/// Leaves out an invariant of which there is only its value to tell.
std::vector<std::string> explanations_as_lines(const ComputedRow& row) {
    std::vector<std::string> lines;
    for (const Explanation& why : row.explanations) {
        if (why.text.empty() && why.engines.empty()) continue;
        lines.push_back(fmt::format("{} is {}", why.name, to_string(why.value)));
        if (!why.engines.empty()) lines.back() += fmt::format(" (engine: {})", fmt::join(why.engines, ", "));
        std::istringstream text(why.text);
        for (std::string line; std::getline(text, line);) lines.push_back("  " + line);
    }
    return lines;
}

}  // namespace

ComputeTable::ComputeTable(const Arguments& arguments, const Options& options,
                           std::span<const NamedExpression> columns)
    : format_(output_format(arguments)), explain_(arguments.has("explain")),
      names_(names_of_columns(columns)), keys_([&] {
          const Graphs graphs(arguments);
          return CommonKeys(format_, arguments, &graphs, to_string(options.rules), names_);
      }()),
      origin_(arguments, options, columns) {
    for (const std::string& name : names_) json_keys_.push_back(json_key(name));
}

void ComputeTable::ask_for_fingerprints(ComputeOptions& request) const {
    if (format_ != Format::json) return;
    request.columns.emplace_back(fingerprint_column);
    request.invariants.push_back(
        {.name = std::string(fingerprint_column),
         .help = "tells graphs apart",
         .cost = Invariant::Cost::trivial,
         .function = [](Inquiry& inquiry) { return Bounds(graph_fingerprint(inquiry.board())); }});
}

void ComputeTable::make_sheet(std::string_view first_label) {
    std::vector<Column> answer;
    for (const std::string& name : names_)
        if (!is_common_key(name)) answer.push_back(value_column(name));
    answer.push_back({"bounds"});
    if (explain_) answer.push_back({"explanations"});
    std::string caption = keys_.rules_line();
    if (!caption.empty()) caption.pop_back();
    sheet_.emplace(format_, keys_.columns(first_label, answer), caption);
}

void ComputeTable::fill(Record& record, const ComputedRow& row) const {
    record.clear();
    keys_.append(record, {row.graph.index, row.graph.label, row.n, row.m, row.directed, row.parameters},
                 row.stopped_by.empty() ? "solved" : "undecided");
    Record bounds;
    for (std::size_t place = 0; place < names_.size(); ++place) {
        const Bounds& value = row.values[place];
        const std::string& key = (format_ == Format::json ? json_keys_ : names_)[place];
        if (is_common_key(key)) continue;
        if (value.decided()) record.push_back({key, value.lower});
        else if (is_for_people(format_)) record.push_back({key, to_string(value)});
        else bounds.push_back({json_keys_[place], bounds_pair(value)});
    }
    if (!bounds.empty()) record.push_back({"bounds", json_object(bounds)});
    if (explain_ && format_ == Format::json) record.push_back({"explanations", explanations_as_json(row)});
    if (explain_ && format_ == Format::csv)
        record.push_back({"explanations", fmt::to_string(fmt::join(explanations_as_lines(row), ";"))});
    if (format_ == Format::json)
        record.push_back(origin_.field(row.graph.label, !row.parameters.empty(),
                                       static_cast<std::uint64_t>(row.values.back().lower.whole())));
}

void ComputeTable::print_text(const ComputedRow& row) {
    if (!sheet_) make_sheet(row.graph.label);
    Record record;
    fill(record, row);
    sheet_->add(record);
    for (const std::string& line : explanations_as_lines(row)) print("  " + printable(line) + '\n');
}

void ComputeTable::print_headings() {
    make_sheet({});
    sheet_->print_headings();
}

void ComputeTable::spell(const ComputedRow& row, std::string& out) const {
    thread_local Record record;  // kept for its storage
    fill(record, row);
    sheet_.value().append_row(out, record);
    if (format_ == Format::latex)
        for (const std::string& line : explanations_as_lines(row)) out += latex_comment(line);
}

}  // namespace pursuit::cli
