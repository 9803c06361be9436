// Decodes the graph6 line of a small graph straight into bit rows.
//
// graph6 is the order, and then the upper triangle column by column, six bits to a byte, from the high
// bit, with 63 added. This is no parser: it declines whatever is not exactly that, and leaves it to the
// reader of pursuit::io, which knows the dialects and words the errors.
#pragma once

#include "graph/bit_graph.hpp"

#include <optional>
#include <string_view>

namespace pursuit::detail::small {

/// The order that a line of graph6 declares, if it is 1 to 64 and the line's length fits it.
inline std::optional<std::size_t> graph6_order(std::string_view line) {
    if (line.empty()) return {};
    std::size_t order = static_cast<unsigned char>(line[0]) - std::size_t{63};
    std::size_t head = 1;
    if (order - 1 >= 62) {
        if (!line.starts_with("~??~") && !line.starts_with("~?@?")) return {};
        order = line[2] == '?' ? 63 : 64;
        head = 4;
    }
    if (line.size() != head + (order * (order - 1) / 2 + 5) / 6) return {};
    return order;
}

/// Fills an empty graph of the order `graph6_order(line)`. False if a byte or the padding is wrong.
template <class Set> bool decode_graph6(std::string_view line, BitGraph<Set>& graph) {
    const char* next = line.data() + (graph.order < 63 ? 1 : 4);
    unsigned sextet = 0;
    unsigned unread = 0;
    for (Vertex high = 0; high < graph.order; ++high) {
        Set row = only<Set>(high);
        for (Vertex low = 0; low < high; ++low) {
            if (unread == 0) {
                sextet = static_cast<unsigned char>(*next++) - 63U;
                if (sextet > 63) return false;
                unread = 6;
            }
            const auto edge = static_cast<Set>(sextet >> --unread & 1);
            row |= edge << low;
            graph.closed[low] |= edge << high;
        }
        graph.closed[high] = row;
    }
    return (sextet & ((1U << unread) - 1)) == 0;
}

/// The same with one look-up a byte.
bool decode_graph6(std::string_view line, BitGraph<std::uint16_t>& graph);

}  // namespace pursuit::detail::small
