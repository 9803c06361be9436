// Tells apart inputs that differ by accident. The values are stored, so they must be the same on every
// platform and in every release: this is 64-bit FNV-1a, over symbols of any width.
#pragma once

#include <pursuit/board.hpp>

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

inline std::uint64_t fingerprint(const Board& board) {
    std::uint64_t hash = empty_fingerprint;
    for (Vertex from = 0; from < board.order(); ++from) {
        hash = with_symbol(hash, board.neighbours(from).size());
        for (const Vertex to : board.neighbours(from)) hash = with_symbol(hash, to);
    }
    return hash;
}

}  // namespace pursuit::detail::streams
