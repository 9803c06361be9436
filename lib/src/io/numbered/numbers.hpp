// The counts and vertex numbers of the formats that state their size first, and count vertices from 1.
#pragma once

#include "io/input.hpp"
#include "io/text.hpp"

#include <fmt/format.h>

namespace pursuit::io::detail {

/// Removes a count from the front of `line`. A message calls it `what`.
inline std::uint64_t take_count(std::string_view& line, std::string_view what, const Place& place) {
    const auto word = take_word(line);
    const auto count = parse_count(word);
    if (!count)
        place.fail("expected {}, found {}", what, word.empty() ? "the end of the line" : excerpt(word));
    return *count;
}

/// Removes a number in 1..order from the front of `line`, and returns it counted from 0.
inline Vertex take_vertex(std::string_view& line, std::size_t order, const Place& place) {
    const std::uint64_t vertex = take_count(line, "a vertex number", place);
    if (vertex < 1 || vertex > order)
        place.fail("vertex {} is outside 1..{}{}", vertex, order,
                   vertex == 0 ? "; this format counts from 1" : "");
    return vertex - 1;
}

/// In these formats a comment may be glued to its '%'.
inline bool is_percent_comment(std::string_view line) {
    return trim_front(line).starts_with('%') || is_comment(trim_front(line));
}

/// The next line that is neither blank nor such a comment, trimmed.
inline std::optional<std::string_view> data_line(Lookahead& lines) {
    auto line = lines.content_line();
    while (line && is_percent_comment(*line)) line = lines.content_line();
    return line;
}

inline Edge take_edge(std::string_view& line, std::size_t order, const Place& place) {
    const Vertex from = take_vertex(line, order, place);
    return {from, take_vertex(line, order, place)};
}

}  // namespace pursuit::io::detail
