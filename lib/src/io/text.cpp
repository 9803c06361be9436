#include "io/text.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <memory>

namespace pursuit::io::detail {
namespace {

/// The code of a character; negative if it is not UTF-8.
UChar32 code_of(std::string_view character, std::int32_t& length) {
    UChar32 code = 0;
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): in ICU's macro
    U8_NEXT(character.data(), length, static_cast<std::int32_t>(std::min<std::size_t>(character.size(), 4)),
            code);
    return code;
}

std::string normalised(std::string_view text, const icu::Normalizer2* (*get_form)(UErrorCode&)) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* form = get_form(status);
    if (form == nullptr) throw std::bad_alloc();
    std::string normal;
    const auto wide = icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
    return form->normalize(wide, status).toUTF8String(normal);
}

}  // namespace

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& byte : lower)
        if (byte >= 'A' && byte <= 'Z') byte = static_cast<char>(byte - 'A' + 'a');
    return lower;
}

std::size_t bracketed_length(std::string_view text) {
    const bool set = text.starts_with('{');
    std::size_t depth = 0;
    for (std::size_t length = 0; length < text.size(); ++length) {
        const char byte = text[length];
        if (set ? byte == '{' : byte == '(' || byte == '[') ++depth;
        if ((set ? byte == '}' : byte == ')' || byte == ']') && --depth == 0) return length + 1;
    }
    return 0;
}

std::optional<std::uint64_t> parse_count(std::string_view text) {
    std::uint64_t count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    if (text.empty() || end != text.data() + text.size()) return std::nullopt;
    return error == std::errc{} ? count : std::numeric_limits<std::uint64_t>::max();
}

std::optional<double> parse_number(std::string_view text) {
    if (const auto count = text.size() < 16 ? parse_count(text) : std::nullopt)
        return static_cast<double>(*count);
    if (text.empty() || text.front() == ',' || text.back() == ',' ||
        text.find_first_not_of("0123456789+-.,eE") != std::string_view::npos)
        return std::nullopt;
    if (text.starts_with('+')) text.remove_prefix(1);
    const fast_float::parse_options spelling(fast_float::chars_format::general,
                                             text.find(',') == std::string_view::npos ? '.' : ',');
    double value = 0;
    const char* const last = std::to_address(text.end());
    const auto [end, error] =
        fast_float::from_chars_advanced(std::to_address(text.begin()), last, value, spelling);
    return error == std::errc{} && end == last && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool is_fraction(std::string_view text) {
    if (text.find_first_of(".,") == std::string_view::npos) return false;
    const auto value = parse_number(text);
    return value && *value != std::floor(*value);
}

bool is_ascii(std::string_view text) {
    unsigned char all = 0;
    for (const char byte : text) all |= static_cast<unsigned char>(byte);
    return all < 128;
}

std::string_view take_character(std::string_view& text) {
    std::int32_t length = 0;
    const auto character =
        code_of(text, length) < 0 ? text.substr(0, 1) : text.substr(0, static_cast<std::size_t>(length));
    text.remove_prefix(character.size());
    return character;
}

std::string as_it_looks(std::string_view text) {
    std::string seen;
    while (!text.empty()) {
        const auto character = take_character(text);
        std::int32_t length = 0;
        const UChar32 code = character.size() == 1 ? 'a' : code_of(character, length);
        // The two joiners change how their neighbours are drawn.
        if (u_charType(code) == U_SPACE_SEPARATOR) seen += ' ';
        else if (u_charType(code) != U_FORMAT_CHAR || code == 0x200C || code == 0x200D) seen += character;
    }
    return seen;
}

std::string plain_name(std::string_view name) {
    if (is_ascii(name) || !is_text(name)) return std::string(name);
    return normalised(as_it_looks(name), icu::Normalizer2::getNFCInstance);
}

std::string loose_spelling(std::string_view name) {
    if (parse_count(name))
        return std::string(name.substr(std::min(name.find_first_not_of('0'), name.size() - 1)));
    // `2,0` is a cell of a grid.
    if (const auto number = parse_number(name); number && name.find(',') == std::string_view::npos)
        return *number == std::floor(*number) ? fmt::format("{:.0f}", *number) : std::string(name);
    // `v` and `V`, or `a1` and `A1`, are commonly meant to differ.
    std::size_t letters = 0;
    for (auto rest = name; !rest.empty();)
        if (const auto mark = take_character(rest); mark.size() > 1 || is_letter(mark[0])) ++letters;
    if (letters < 2) return std::string(name);
    const std::string folded = is_ascii(name)
                                   ? lower_case(name)
                                   : normalised(normalised(name, icu::Normalizer2::getNFKCCasefoldInstance),
                                                icu::Normalizer2::getNFDInstance);
    const std::string_view marks = std::ranges::any_of(name, is_digit) ? " \t\n" : " \t\n.-_'’–";
    constexpr char of_an_accent = '\xCC';  // The first byte of U+0300 to U+033F.
    std::string loose;
    for (std::string_view rest = folded; !rest.empty();)
        if (const auto mark = take_character(rest);
            mark[0] != of_an_accent && marks.find(mark) == std::string_view::npos)
            loose += mark;
    return loose;
}

bool is_total(std::string_view label) {
    return is_among(loose_spelling(label),
                    "total totals grandtotal sum summe gesamt totale totaal suma итого 合计");
}

bool is_text(std::string_view text) {
    while (!text.empty())
        if (const auto character = take_character(text);
            character.size() == 1 && (character[0] == '\0' || !is_ascii(character)))
            return false;
    return true;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string shown = "'";
    while (!text.empty() && shown.size() <= longest) {
        const auto character = take_character(text);
        const auto byte = static_cast<unsigned char>(character[0]);
        if (byte == '\t') shown += "\\t";
        else if (character.size() == 1 && (byte < ' ' || byte >= 0x7f))
            shown += fmt::format("\\x{:02x}", byte);
        else shown += character;
    }
    return shown + (text.empty() ? "'" : "...'");
}

}  // namespace pursuit::io::detail
