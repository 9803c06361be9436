#include "framework/record.hpp"

#include "framework/console.hpp"

#include <pursuit/report.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace pursuit::cli {
namespace {

/// A file's name need not be UTF-8, but JSON must be.
std::string json_string(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// The number that is spelled exactly `text`, if every reader of JSON can hold it: not "007" or "+1".
std::optional<std::int64_t> exact_whole_number(std::string_view text) {
    std::int64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    if (text.size() > 15 || fmt::format_int(number).c_str() != text) return {};
    return number;
}

/// A lone sign is no formula, which spares "@": no other graph6 word begins with one of these. A leading
/// apostrophe is guarded too, so that dropping the first one always gives the text back.
bool spreadsheet_would_compute(std::string_view text) {
    if (text.starts_with('\'')) return true;
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    return text.size() > 1 && std::string_view("=+-@").find(text[0]) != std::string_view::npos;
}

}  // namespace

Value::Value(double number) {
    if (std::isfinite(number)) content_ = number;
}

Value::Value(Number number) {
    if (number.kind() == Number::Kind::truth) content_ = Json{to_string(number)};
    else *this = number.is_whole() ? Value(number.whole()) : Value(number.real());
}

std::string Value::plain() const {
    if (const auto* whole = std::get_if<std::int64_t>(&content_)) return fmt::format_int(*whole).str();
    if (const auto* fraction = std::get_if<double>(&content_)) return fmt::to_string(*fraction);
    if (const auto* words = std::get_if<std::string>(&content_)) return *words;
    if (const auto* json = std::get_if<Json>(&content_)) return json->text;
    const auto* list = std::get_if<List>(&content_);
    if (list == nullptr) return "never";
    std::string joined;
    for (const Value& member : *list) {
        const std::string word = member.plain();
        if (!joined.empty()) joined += ' ';
        joined += word.empty() || word.find_first_of(" \"") != std::string::npos ? json_string(word) : word;
    }
    return joined;
}

std::string Value::text(int decimals) const {
    if (const auto* fraction = std::get_if<double>(&content_))
        return fmt::format("{:.{}f}", *fraction, decimals);
    return printable(plain());
}

std::string Value::latex(int decimals) const {
    if (std::holds_alternative<std::monostate>(content_)) return R"($\infty$)";
    if (!std::holds_alternative<std::int64_t>(content_) && !std::holds_alternative<double>(content_))
        return report::latex_text(text(decimals));
    const std::string number = text(decimals);
    return number.starts_with('-') ? '$' + number + '$' : number;
}

void Value::append_csv(std::string& out) const {
    std::string cell = plain();
    const bool number =
        std::holds_alternative<std::int64_t>(content_) || std::holds_alternative<double>(content_);
    if (!number && spreadsheet_would_compute(cell)) cell.insert(0, 1, '\'');
    // Where the comma is the decimal mark, spreadsheets part cells at semicolons.
    if (number || cell.find_first_of(",;\"\t\r\n") == std::string::npos) {
        out += cell;
        return;
    }
    out += '"';
    for (const char letter : cell) out.append(letter == '"' ? 2 : 1, letter);
    out += '"';
}

void Value::append_json(std::string& out) const {
    if (std::holds_alternative<std::monostate>(content_)) {
        out += "null";
    } else if (const auto* words = std::get_if<std::string>(&content_)) {
        out += json_string(*words);
    } else if (const auto* list = std::get_if<List>(&content_)) {
        out += '[';
        for (const Value& member : *list) {
            if (&member != list->data()) out += ',';
            member.append_json(out);
        }
        out += ']';
    } else {
        out += plain();
    }
}

std::string json_key(const std::string& name) {
    const std::string quoted = json_string(name);
    return quoted.substr(1, quoted.size() - 2);
}

void append_json(std::string& out, std::span<const Field> record) {
    out += '{';
    for (const Field& field : record) {
        if (&field != record.data()) out += ',';
        out.append("\"").append(field.key).append("\":");
        field.value.append_json(out);
    }
    out += '}';
}

VertexNames::VertexNames(const NamedBoard& graph)
    : graph_(&graph), numeric_(std::ranges::all_of(graph.names, [](const std::string& name) {
          return exact_whole_number(name).has_value();
      })) {}

Value VertexNames::operator()(Vertex vertex) const {
    if (graph_->names.empty()) return vertex;
    const std::string& name = graph_->names[vertex];
    return numeric_ ? Value(exact_whole_number(name)) : Value(name);
}

Value VertexNames::operator()(std::span<const Vertex> vertices) const {
    Value::List list;
    list.reserve(vertices.size());
    for (const Vertex vertex : vertices) list.push_back((*this)(vertex));
    return list;
}

std::string_view side_name(Side side) {
    return side == Side::robber ? "robber" : "cops";
}

std::string counted(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace pursuit::cli
