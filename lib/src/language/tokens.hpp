// The words of an expression, and the refusal that points at one of them.
#pragma once

#include <pursuit/invariants_number.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pursuit::detail::expressions {

struct Token {
    enum class Kind { name, number, quoted, sign, end };

    Kind kind = Kind::end;
    std::string_view text{};  ///< A part of the whole text, which gives its place. It has its quotes.
    Number value{};           ///< Of a number.
};

/// The last token is the end. Throws BadExpression.
std::vector<Token> split_into_tokens(std::string_view text);

/// Whether `text` is one token, and that a name.
bool is_name(std::string_view text);

/// Throws BadExpression with a mark under `place`, which is a part of `text`.
[[noreturn]] void refuse_at(std::string_view text, std::string_view place, std::string_view problem);

/// "did you mean X?" for the nearest of `known`, or else `otherwise`.
std::string suggestion(std::string_view typed, std::span<const std::string_view> known,
                       std::string_view otherwise);

}  // namespace pursuit::detail::expressions
