// Cuts one JSON value out of a stream, and parses it. A scan for its closing bracket comes before the parser:
// it enforces the limits, and lets a pipe be answered line by line.
#include "io/documents/json.hpp"
#include "io/parsers.hpp"
#include "io/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pursuit::io::detail {
namespace {

constexpr std::size_t most_safe_digits = 18;

/// Follows the bytes of a JSON text in and out of its strings.
class StringTracker {
public:
    /// Whether the next byte belongs to a string, as its quotes do.
    bool is_inside(char byte) {
        if (!inside_) return inside_ = byte == '"';
        inside_ = escaped_ || byte != '"';
        escaped_ = !escaped_ && byte == '\\';
        return true;
    }

private:
    bool inside_ = false;
    bool escaped_ = false;
};

struct JsonExtent {
    std::size_t length = 0;  ///< All of the input, if the value is not closed.
    bool needs_respelling = false;
};

JsonExtent buffer_json(Input& input) {
    JsonExtent extent;
    StringTracker strings;
    std::size_t depth = 0;
    std::size_t digits = 0;
    do {
        for (const char byte : input.buffered().substr(extent.length)) {
            ++extent.length;
            if (strings.is_inside(byte)) continue;
            digits = is_digit(byte) ? digits + 1 : 0;
            extent.needs_respelling |= digits > most_safe_digits || byte == 'N' || byte == 'I';
            if ((byte == '[' || byte == '{') && ++depth > max_nesting)
                input.place_at(extent.length).exceed_nesting("JSON");
            if ((byte == ']' || byte == '}') && --depth == 0) return extent;
        }
    } while (input.fill_document());
    return extent;
}

std::string respelled(std::string_view text) {
    std::string standard;
    StringTracker strings;
    while (!text.empty()) {
        const std::size_t length =
            strings.is_inside(text.front()) ? 0 : text.find_first_of(" \t\r\n,:[]{}\"");
        const auto token = text.substr(0, std::max<std::size_t>(length, 1));
        const auto magnitude = token.substr(token.starts_with('-') ? 1 : 0);
        if (magnitude == "NaN" || magnitude == "Infinity") standard += "null";
        else if (magnitude.size() > most_safe_digits && parse_count(magnitude))
            standard += fmt::format("\"{}\"", token);
        else standard += token;
        text.remove_prefix(token.size());
    }
    return standard;
}

[[noreturn]] void refuse_json(const nlohmann::json::parse_error& error, std::string_view text, Place place) {
    const std::size_t at = std::min(error.byte, text.size()) - 1;
    place.number += static_cast<std::size_t>(std::ranges::count(text.substr(0, at), '\n'));
    if (error.byte > text.size())
        place.fail("the JSON ends early; is a bracket missing, or the file cut off?");
    const bool bare_key = (is_digit(text[at]) || text[at] == '{') && trim(text.substr(0, at)).ends_with('{');
    if (bare_key || std::string_view("('NTF").find(text[at]) != std::string_view::npos)
        refuse_literal(text, place);
    const std::string_view what = error.what();
    const auto cause = what.substr(what.find(": ") + 2);
    place.fail("bad JSON at {}: {}", excerpt(text.substr(at, 20)),
               cause.substr(0, cause.find("; last read")));
}

}  // namespace

nlohmann::json take_json(Input& input) {
    const auto front = input.buffered();
    if (!front.starts_with('{') && !front.starts_with('['))
        input.place_at(0).fail("expected a JSON object or array, found {}",
                               excerpt(front.substr(0, front.find('\n'))));
    const JsonExtent extent = buffer_json(input);
    auto text = input.buffered().substr(0, extent.length);
    std::string standard;
    if (extent.needs_respelling) text = standard = respelled(text);
    try {
        auto document = nlohmann::json::parse(text);
        input.take(extent.length);
        return document;
    } catch (const nlohmann::json::parse_error& error) {
        refuse_json(error, text, input.place_at(0));
    } catch (const nlohmann::json::out_of_range&) {
        input.place_at(0).fail("the JSON holds a number that is too large");
    }
}

}  // namespace pursuit::io::detail
