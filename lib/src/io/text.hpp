// Small operations on text that the parsers share. None depends on the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pursuit::io::detail {

constexpr bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

constexpr bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

constexpr bool is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

constexpr std::string_view trim_front(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    return text;
}

constexpr std::string_view trim(std::string_view text) {
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    return trim_front(text);
}

/// Removes the first word from `text`, and returns it; empty if there is none.
constexpr std::string_view take_word(std::string_view& text) {
    text = trim_front(text);
    std::size_t length = 0;
    while (length < text.size() && !is_blank(text[length])) ++length;
    const auto word = text.substr(0, length);
    text.remove_prefix(length);
    return word;
}

/// Whether a line with no blanks before it is a comment: after '#', or after '%' or "//" as a word.
constexpr bool is_comment(std::string_view line) {
    if (!line.starts_with('%') && !line.starts_with('/')) return line.starts_with('#');
    const auto word = take_word(line);
    return word == "%" || word == "//" || word.starts_with("%%");
}

/// Whether the line is drawn across a table, as by Markdown or a database's client.
constexpr bool is_ruler(std::string_view line) {
    return line.find_first_not_of("-+|: \t") == std::string_view::npos &&
           line.find("---") != std::string_view::npos;
}

/// Whether `word` is one of `words`, which have spaces between them.
constexpr bool is_among(std::string_view word, std::string_view words) {
    while (!words.empty())
        if (take_word(words) == word) return true;
    return false;
}

/// Whether the cell is what programs write for a missing value.
constexpr bool is_placeholder(std::string_view cell) {
    return cell.size() < 5 && is_among(cell, "NA N/A n/a #N/A <NA> NaN nan None none null NULL - ?");
}

std::string lower_case(std::string_view text);

/// The length of the tuple or set, such as `((0, 1), 2)`, that `text` starts with; 0 if it is never closed.
std::size_t bracketed_length(std::string_view text);

/// The value of a run of digits. One that is too large gives the largest value, which every limit refuses.
std::optional<std::uint64_t> parse_count(std::string_view text);

/// The value of a decimal number, such as 1, -0.5, 1e+00 or 1,0.
std::optional<double> parse_number(std::string_view text);

inline bool is_number(std::string_view text) {
    return parse_number(text).has_value();
}

/// Whether `text` is a number that is not whole.
bool is_fraction(std::string_view text);

bool is_ascii(std::string_view text);

/// Removes the first character from `text`, and returns it. A byte that is not UTF-8 counts as one.
std::string_view take_character(std::string_view& text);

/// `text` with a plain space for each kind of space, and without the characters that cannot be seen.
std::string as_it_looks(std::string_view text);

/// The form in which a name is kept and compared: as it looks, and in Unicode's normal form C.
std::string plain_name(std::string_view name);

/// What two spellings of one name have in common: `Le Café` and `le-cafe`, or `2`, `02` and `2.0`.
std::string loose_spelling(std::string_view name);

/// Whether a spreadsheet would put this label before its sums.
bool is_total(std::string_view label);

/// Whether `text` is UTF-8 without NUL bytes.
bool is_text(std::string_view text);

/// `text` in single quotes, for a message: shortened, on one line, and valid UTF-8.
std::string excerpt(std::string_view text);

}  // namespace pursuit::io::detail
