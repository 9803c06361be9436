// The constants of lanes.cpp, which all its instruction sets share.
#pragma once

#include "graph/bit_graph.hpp"

namespace pursuit::detail::small {

using SetOfEachVertex = std::array<std::uint16_t, 16>;

/// Entry v is the set {v}.
alignas(32) inline constexpr auto itself = [] {
    SetOfEachVertex sets{};
    for (Vertex vertex = 0; vertex < 16; ++vertex) sets[vertex] = only<std::uint16_t>(vertex);
    return sets;
}();

/// The rows that each value of each byte of graph6 adds. A byte means the same edges at every order.
alignas(32) inline constexpr auto edges_of_byte = [] {
    std::array<std::array<SetOfEachVertex, 64>, 20> rows{};
    for (Vertex high = 1, bit = 0; high < 16; ++high)
        for (Vertex low = 0; low < high; ++low, ++bit)
            for (unsigned sextet = 0; sextet < 64; ++sextet)
                if ((sextet >> (5 - bit % 6) & 1) != 0) {
                    rows[bit / 6][sextet][low] |= itself[high];
                    rows[bit / 6][sextet][high] |= itself[low];
                }
    return rows;
}();

}  // namespace pursuit::detail::small
