#include "survey/compute_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

namespace pursuit::cli {
namespace {

/// The columns that every result has already.
bool is_common_key(std::string_view name) {
    return name == "n" || name == "m";
}

Value bounds_pair(const Bounds& bounds) {
    return Value::List{bounds.lower, bounds.upper};
}

Json explanations_as_json(const ComputedRow& row) {
    const NamedBoard named{.names = row.names};
    const VertexNames names(named);
    Record all;
    std::vector<std::string> calls;
    calls.reserve(row.explanations.size());
    for (const Explanation& why : row.explanations) {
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

/// Puts the values of a row under their keys.
class ColumnFields {
public:
    ColumnFields(std::span<const NamedExpression> columns, Format format, bool explain)
        : format_(format), explain_(explain) {
        for (const NamedExpression& column : columns)
            json_keys_.push_back(json_key(names_.emplace_back(column.name)));
    }

    void operator()(Record& record, const ComputedRow& row) const {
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
        if (explain_ && format_ == Format::json)
            record.push_back({"explanations", explanations_as_json(row)});
        if (explain_ && format_ == Format::csv)
            record.push_back({"explanations", fmt::to_string(fmt::join(explanations_as_lines(row), ";"))});
    }

private:
    Format format_;
    bool explain_;
    std::vector<std::string> names_;
    std::vector<std::string> json_keys_;
};

}  // namespace

RowLayout compute_layout(std::span<const NamedExpression> columns, Format format, bool explain) {
    RowLayout layout{.chosen = {columns.begin(), columns.end()},
                     .answer = ColumnFields(columns, format, explain),
                     .remarks = explanations_as_lines};
    for (const NamedExpression& column : columns)
        if (!is_common_key(column.name)) layout.columns.push_back(value_column(column.name));
    layout.columns.push_back({"bounds"});
    if (explain) layout.columns.push_back({"explanations"});
    return layout;
}

}  // namespace pursuit::cli
