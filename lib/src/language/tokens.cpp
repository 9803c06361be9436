#include "language/tokens.hpp"

#include <pursuit/detail/spelling.hpp>
#include <pursuit/invariants.hpp>

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace pursuit::detail::expressions {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view digits = "0123456789";
constexpr std::string_view name_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";

/// The longer ones first.
constexpr std::array<std::string_view, 17> signs{"**", "//", "<=", ">=", "==", "!=", "<", ">", "=",
                                                 "+",  "-",  "*",  "/",  "%",  "(",  ")", ","};

/// What people type from other languages, or paste from a paper.
constexpr std::array<std::pair<std::string_view, std::string_view>, 15> foreign_signs{{{"&&", "and"},
                                                                                       {"&", "and"},
                                                                                       {"||", "or"},
                                                                                       {"|", "or"},
                                                                                       {"!", "not"},
                                                                                       {"^", "**"},
                                                                                       {";", ","},
                                                                                       {"≤", "<="},
                                                                                       {"≥", ">="},
                                                                                       {"≠", "!="},
                                                                                       {"−", "-"},
                                                                                       {"×", "*"},
                                                                                       {"“", "\""},
                                                                                       {"”", "\""},
                                                                                       {"∞", "never"}}};

bool continues_a_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::size_t count_characters(std::string_view text) {
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, continues_a_character));
}

std::string_view leading(std::string_view text, std::string_view letters) {
    return text.substr(0, text.find_first_not_of(letters));
}

bool begins_a_number(std::string_view rest) {
    return !leading(rest.substr(rest.starts_with('.') ? 1 : 0), digits).empty();
}

Token number_token(std::string_view text, std::string_view rest) {
    double real = 0;
    const auto [end, error] = fast_float::from_chars(rest.data(), rest.data() + rest.size(), real);
    const std::string_view typed = rest.substr(0, static_cast<std::size_t>(end - rest.data()));
    if (leading(typed, digits) != typed) {
        // Before version 4, fast_float gives infinity or 0 for these without an error.
        const bool vanished = real == 0 && typed.find_first_of("123456789") < typed.find_first_of("eE");
        if (error != std::errc{} || std::isinf(real) || vanished)
            refuse_at(text, typed, "this number is too large or too small for a double");
        return {Token::Kind::number, typed, real};
    }
    std::int64_t whole = 0;
    if (std::from_chars(typed.data(), typed.data() + typed.size(), whole).ec != std::errc{})
        refuse_at(text, typed, "a whole number must be below 2^63");
    return {Token::Kind::number, typed, whole};
}

Token first_token(std::string_view text, std::string_view rest) {
    if (rest.empty()) return {Token::Kind::end, rest};
    if (begins_a_number(rest)) return number_token(text, rest);
    if (rest.starts_with('"') || rest.starts_with('\'')) {
        const std::size_t closing = rest.find(rest.front(), 1);
        if (closing == std::string_view::npos)
            refuse_at(text, rest.substr(0, 1), "this quote is never closed");
        return {Token::Kind::quoted, rest.substr(0, closing + 1)};
    }
    if (const auto name = leading(rest, name_letters); !name.empty()) return {Token::Kind::name, name};
    for (const std::string_view sign : signs)
        if (rest.starts_with(sign)) return {Token::Kind::sign, rest.substr(0, sign.size())};
    for (const auto& [typed, meant] : foreign_signs)
        if (rest.starts_with(typed))
            refuse_at(text, rest.substr(0, typed.size()), fmt::format("write '{}' for '{}'", meant, typed));
    if (rest.starts_with(':'))
        refuse_at(text, rest.substr(0, 1),
                  R"x(a specification goes in quotes, as in has_induced("path:5"))x");
    refuse_at(text, rest.substr(0, 1), "this character has no meaning in an expression");
}

}  // namespace

std::vector<Token> split_into_tokens(std::string_view text) {
    if (text.size() > max_expression_bytes)
        refuse_at(text, text.substr(max_expression_bytes, 1),
                  fmt::format("the text is longer than the limit of {} bytes", max_expression_bytes));
    std::vector<Token> tokens;
    std::string_view rest = text;
    do {
        rest.remove_prefix(leading(rest, blanks).size());
        rest.remove_prefix(tokens.emplace_back(first_token(text, rest)).text.size());
    } while (tokens.back().kind != Token::Kind::end);
    return tokens;
}

bool is_name(std::string_view text) {
    return !text.empty() && leading(text, name_letters) == text && leading(text, digits).empty();
}

void refuse_at(std::string_view text, std::string_view place, std::string_view problem) {
    constexpr std::size_t reach = 70;
    const auto at = static_cast<std::size_t>(place.data() - text.data());
    std::size_t first = at - std::min(at, reach);
    std::size_t last = std::min(text.size(), at + reach);
    while (first < at && continues_a_character(text[first])) ++first;
    while (last > at && last < text.size() && continues_a_character(text[last])) --last;

    std::string shown = first > 0 ? "..." : "";
    const std::size_t indent = shown.size() + count_characters(text.substr(first, at - first));
    shown.append(text.substr(first, last - first)).append(last < text.size() ? "..." : "");
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' ' || byte == 127; }, ' ');
    const std::size_t width = std::max<std::size_t>(count_characters(place.substr(0, last - at)), 1);
    throw BadExpression(
        fmt::format("'{}', character {}: {}", shown, count_characters(text.substr(0, at)) + 1, problem),
        shown + '\n' + std::string(indent, ' ') + std::string(width, '^'));
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> known,
                       std::string_view otherwise) {
    const auto meant = closest_word(typed, known);
    return meant ? fmt::format("did you mean {}?", *meant) : std::string(otherwise);
}

}  // namespace pursuit::detail::expressions
