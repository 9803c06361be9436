#include "survey/rows.hpp"

#include "framework/console.hpp"
#include "framework/latex.hpp"
#include "framework/output_file.hpp"
#include "survey/request.hpp"

#include <pursuit/proof_file.hpp>

#include <fmt/format.h>

#include <chrono>
#include <utility>

namespace pursuit::cli {
namespace {

class RowTable {
public:
    RowTable(const Arguments& arguments, const Options& options, RowLayout layout)
        : format_(output_format(arguments)), layout_(std::move(layout)),
          keys_(common_keys(arguments, options)), origin_(arguments, options, layout_.chosen) {
        if (format_ == Format::text) return;
        make_sheet({});
        sheet_->print_headings();
    }

    /// Text is printed only so, since its columns widen as the rows come.
    void print_row(const ComputedRow& row) {
        std::string text;
        if (format_ != Format::text) {
            spell(row, text);
            return print(text);
        }
        if (!sheet_) make_sheet(row.graph.label);
        Record record;
        fill(record, row);
        sheet_->add(record);
        if (layout_.remarks)
            for (const std::string& line : layout_.remarks(row)) print("  " + printable(line) + '\n');
    }

    /// Any thread may call this.
    void spell(const ComputedRow& row, std::string& out) const {
        thread_local Record record;  // kept for its storage
        fill(record, row);
        sheet_.value().append_row(out, record);
        if (format_ == Format::latex && layout_.remarks)
            for (const std::string& line : layout_.remarks(row)) out += latex_comment(line);
    }

private:
    CommonKeys common_keys(const Arguments& arguments, const Options& options) const {
        const Graphs graphs(arguments);
        std::vector<std::string> names;
        names.reserve(layout_.chosen.size());
        for (const NamedExpression& column : layout_.chosen) names.push_back(column.name);
        return {format_, arguments, &graphs, arguments.has("drunk") ? "drunk" : to_string(options.rules),
                names};
    }

    void make_sheet(std::string_view first_label) {
        std::string caption = keys_.rules_line() + layout_.caption;
        if (caption.ends_with('\n')) caption.pop_back();
        sheet_.emplace(format_, keys_.columns(first_label, layout_.columns), caption);
    }

    void fill(Record& record, const ComputedRow& row) const {
        record.clear();
        keys_.append(record, {row.graph.index, row.graph.label, row.n, row.m, row.directed, row.parameters},
                     row.stopped_by.empty() ? "solved" : "undecided");
        layout_.answer(record, row);
        if (format_ == Format::json)
            record.push_back(origin_.field(row.graph.label, !row.parameters.empty(), row.fingerprint));
    }

    Format format_;
    RowLayout layout_;
    CommonKeys keys_;
    Origin origin_;
    std::optional<Sheet> sheet_;
};

ComputeCounts print_row_and_save_proof(const Arguments& arguments, Options options, ComputeOptions request,
                                       std::optional<RowTable>& table) {
    for (const char* option : {"where", "limit", "shard"}) arguments.refuse_both("proof", option);
    const std::string file = output_file(arguments, "proof").value();
    Questions input(arguments);
    input.only("--proof");
    request.prove = true;
    std::optional<NamedBoard> unread = input.graph();
    ComputedRow found;
    const ComputeCounts counts =
        compute([&] { return std::exchange(unread, {}); },
                [&](const ComputedRow& row) { table->print_row(found = row); }, request, options);
    try {
        if (found.no_proof) std::rethrow_exception(found.no_proof);
        options.time_limit = input.options().time_limit;
        if (found.proof) io::save_proof(file, input.graph(), *found.proof, options);
    } catch (const LimitExceeded& error) {
        throw LimitExceeded(error.limit, fmt::format("{}: not written: {}", file, error.what()));
    }
    return counts;
}

}  // namespace

ComputeCounts print_rows(const Arguments& arguments, const Options& options, ComputeOptions request,
                         const std::function<RowLayout(std::span<const NamedExpression>)>& layout) {
    const Format format = output_format(arguments);
    std::optional<RowTable> table;
    request.begin = [&](std::span<const NamedExpression> columns) {
        table.emplace(arguments, options, layout(columns));
    };
    request.fingerprints = format == Format::json;
    if (arguments.has("proof"))
        return print_row_and_save_proof(arguments, options, std::move(request), table);
    const io::Inputs inputs = survey_inputs(arguments);
    if (format == Format::text)
        return io::compute(inputs, [&](const ComputedRow& row) { table->print_row(row); }, request, options);
    PrintStream out;
    const auto spell = [&](const ComputedRow& row, std::string& text) { table->spell(row, text); };
    return io::compute(inputs, out, spell, request, options);
}

Json json_object(const Record& fields) {
    Json object;
    append_json(object.text, fields);
    return object;
}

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

}  // namespace pursuit::cli
