#include "io/tables/rows.hpp"

#include "io/text.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <set>

namespace pursuit::io::detail {
namespace {

constexpr bool separates(char byte, char separator) {
    return separator == blanks ? is_blank(byte) : byte == separator;
}

constexpr std::string_view skip_padding(std::string_view text, char separator) {
    while (!text.empty() && is_blank(text.front()) && (separator != '\t' || text.front() != '\t'))
        text.remove_prefix(1);
    return text;
}

/// Whether a comment starts at the '#' that `text` opens with, inside a cell and after a blank.
bool opens_comment(std::string_view text, const Dialect& dialect) {
    return !dialect.hash_within_cells && (text.size() == 1 || !is_digit(text[1]));  // Unlike `Room #1`.
}

/// Adds the line to `commented` if it is a comment that could be a row.
void note_if_commented_row(std::string_view line, std::size_t number, Dialect dialect,
                           std::vector<Row>& commented) {
    constexpr std::size_t most_noted = 100;
    if (dialect.separator == blanks || commented.size() == most_noted || !starts_with_hash_label(line))
        return;
    dialect.hash_opens_rows = true;
    Row row;
    row.line = number;
    if (row.split(line, dialect) && row.size() > 1) commented.push_back(std::move(row));
}

}  // namespace

std::optional<char> declared_separator(std::string_view line) {
    if (line.size() == 5 && line.starts_with("sep=")) return line.back();
    return std::nullopt;
}

std::optional<std::string_view> inside_brackets(std::string_view line) {
    line = trim(line);
    if (line.ends_with(',')) line.remove_suffix(1);
    if (line.find_first_of("([{") != 0 || bracketed_length(line) != line.size()) return std::nullopt;
    return line.substr(1, line.size() - 2);
}

bool starts_with_hash_label(std::string_view text) {
    return text.size() > 1 && text[0] == '#' && text[1] != '#' && !is_blank(text[1]);
}

std::string_view Row::operator[](std::size_t cell) const {
    if (cell >= size()) return {};
    const std::size_t begin = cell == 0 ? 0 : ends_[cell - 1];
    return std::string_view(cells_).substr(begin, ends_[cell] - begin);
}

std::string Row::text() const {
    std::string joined;
    for (std::size_t cell = 0; cell < size() && joined.size() < 1000; ++cell)
        joined.append(joined.empty() ? "" : " ").append((*this)[cell].substr(0, 1000));
    return joined;
}

bool Row::has_distinct_cells(std::size_t first) const {
    std::set<std::string_view> cells;
    for (std::size_t cell = first; cell < size(); ++cell)
        if (!cells.insert((*this)[cell]).second) return false;
    return true;
}

/// Stores the quoted cell at the start of `text`, and returns the rest: all of `text` if the quotes cover
/// only a part of the cell, as in `"Big" Apple`, and nothing if they are never closed.
std::optional<std::string_view> Row::take_quoted(std::string_view text, char separator) {
    const std::size_t begin = cells_.size();
    for (auto rest = text.substr(1);; rest.remove_prefix(1)) {
        const std::size_t quote = rest.find('"');
        if (quote == std::string_view::npos) return std::nullopt;
        cells_ += rest.substr(0, quote);
        rest.remove_prefix(quote + 1);
        if (rest.starts_with('"')) {
            cells_ += '"';
            continue;
        }
        if (separator != blanks) rest = skip_padding(rest, separator);
        if (rest.empty() || separates(rest.front(), separator)) return rest;
        if (rest.front() == '#') return std::string_view();
        cells_.resize(begin);
        return text;
    }
}

/// Stores the unquoted cell at the start of `text`, and returns the rest. After a bracket that is never
/// closed, the row has no more tuples.
std::string_view Row::take_bare(std::string_view text, Dialect& dialect) {
    std::size_t length = 0;
    for (; length < text.size() && !separates(text[length], dialect.separator); ++length) {
        const char byte = text[length];
        if ((byte == '(' || byte == '[' || (byte == '{' && length == 0)) && dialect.tuples) {
            const std::size_t tuple = bracketed_length(text.substr(length));
            dialect.tuples = tuple != 0;
            length += dialect.tuples ? tuple - 1 : 0;
        } else if (byte == '#' && length > 0 && is_blank(text[length - 1]) &&
                   opens_comment(text.substr(length), dialect)) {
            text = text.substr(0, length--);
        } else if (size() < 2 &&
                   (byte == ',' || byte == ';' || (is_blank(byte) && length + 1 < text.size()))) {
            other_separator = true;
        }
    }
    cells_ += trim(text.substr(0, length));
    return text.substr(length);
}

/// Whether the next cell is a dictionary of attributes, and not a label such as the set `{1,2}`.
bool Row::opens_attributes(std::string_view text, char separator) const {
    if (size() == 0 || !text.starts_with('{') || (size() == 1 && cells_.starts_with('{'))) return false;
    return separator == blanks || text.starts_with("{}") || text.starts_with("{'") || text.starts_with("{\"");
}

bool Row::split(std::string_view text, const Dialect& dialect) {
    cells_.clear();
    ends_.clear();
    columns = 0;
    has_braces = other_separator = false;
    if (const auto start = trim_front(text);
        is_comment(start) && !(dialect.hash_opens_rows && starts_with_hash_label(start)))
        return true;

    if (const auto inside = dialect.enclosed ? inside_brackets(text) : std::nullopt) text = *inside;
    std::string unlinked;
    if (!dialect.link.empty())
        text = unlinked = boost::replace_all_copy(std::string(text), dialect.link, "\t");
    const char separator = dialect.separator;
    Dialect of_this_row = dialect;
    bool after_separator = false;
    for (text = skip_padding(text, separator); !text.empty();) {
        if (text.front() == '#' && (separator == blanks || !starts_with_hash_label(text))) break;
        has_braces = opens_attributes(text, separator);
        if (has_braces) break;
        const auto rest = text.front() == '"' ? take_quoted(text, separator) : text;
        if (!rest) return false;
        text = rest->size() == text.size() ? take_bare(text, of_this_row) : *rest;
        ends_.push_back(static_cast<std::uint32_t>(cells_.size()));
        after_separator = !text.empty() && separator != blanks;
        text = skip_padding(text.substr(text.empty() ? 0 : 1), separator);
    }
    columns = size() + (after_separator ? 1 : 0);
    while (size() > 0 && (*this)[size() - 1].empty()) ends_.pop_back();
    return true;
}

bool read_row(Lookahead& lines, const Dialect& dialect, Row& row, std::vector<Row>* commented) {
    constexpr std::size_t most_lines = 1000;
    row.after_blank = false;
    while (const auto line = lines.line()) {
        const Place start = lines.place();
        row.line = start.number;
        // A ruler underlines the header. Further down, it may part two graphs.
        if (declared_separator(*line) || (row.line == 2 && is_ruler(*line))) continue;
        if (row.split(*line, dialect)) {
            if (row.size() > 0) return true;
            row.after_blank = row.after_blank || !is_comment(trim_front(*line));
            if (commented != nullptr) note_if_commented_row(trim_front(*line), row.line, dialect, *commented);
            continue;
        }
        // A quoted cell may hold line breaks.
        for (std::string text(*line); lines.place().number - row.line < most_lines;) {
            const auto more = lines.line();
            if (!more || text.size() + more->size() > max_line_bytes) break;
            text.append("\n").append(*more);
            if (std::ranges::count(*more, '"') > 0 && row.split(text, dialect)) return true;
        }
        start.fail("a quote opens here and is never closed; write a quote inside a name as \"\"");
    }
    return false;
}

TableHead::TableHead(Input& input, const Dialect& given) : dialect(given) {
    Lookahead lines(input);
    while (!whole && !lines.has_sample(rows.size())) {
        Row row;
        whole = !read_row(lines, dialect, row);
        if (!whole) rows.push_back(std::move(row));
    }
}

}  // namespace pursuit::io::detail
