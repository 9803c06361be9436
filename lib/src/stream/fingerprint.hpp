// Tells apart inputs that differ by accident. The values are stored, so they must be the same on every
// platform and in every release: this is 64-bit FNV-1a, over symbols of any width.
#pragma once

#include "graph/bit_graph.hpp"

#include <pursuit/census.hpp>

#include <bit>
#include <cstdint>
#include <string_view>

namespace pursuit::detail::streams {

constexpr std::uint64_t with_symbol(std::uint64_t hash, std::uint64_t symbol) {
    return (hash ^ symbol) * 0x100000001b3;
}

inline constexpr std::uint64_t empty_fingerprint = 0xcbf29ce484222325;

inline std::uint64_t fingerprint(std::string_view text) {
    std::uint64_t hash = empty_fingerprint;
    for (const char byte : text) hash = with_symbol(hash, static_cast<unsigned char>(byte));
    return hash;
}

using pursuit::fingerprint;

/// The same as of its Board.
template <class Set> std::uint64_t fingerprint(const small::BitGraph<Set>& graph) {
    std::uint64_t hash = empty_fingerprint;
    for (Vertex from = 0; from < graph.order; ++from) {
        const std::uint64_t neighbours = graph.closed[from] ^ small::only<Set>(from);
        hash = with_symbol(hash, static_cast<std::uint64_t>(std::popcount(neighbours)));
        for (const Vertex to : small::Members{neighbours}) hash = with_symbol(hash, to);
    }
    return hash;
}

}  // namespace pursuit::detail::streams
