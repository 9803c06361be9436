// Counting bits in the portable build, which has no instruction for it. A call of the compiler's own is
// slower.
#pragma once

#include <cstddef>
#include <cstdint>

namespace pursuit::detail {

inline std::size_t count_ones(std::uint64_t bits) {
    bits -= bits >> 1U & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2U & 0x3333333333333333U);
    return ((bits + (bits >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56U;
}

/// The bits that two rows share.
inline std::size_t count_shared(const std::uint64_t* one, const std::uint64_t* other, std::size_t words) {
    std::size_t count = 0;
    for (std::size_t word = 0; word < words; ++word) count += count_ones(one[word] & other[word]);
    return count;
}

}  // namespace pursuit::detail
