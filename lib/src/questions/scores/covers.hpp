// Counts the teams that dominate a set of vertices. Those that dominate a vertex and its neighbours from
// elsewhere are its traps.
#pragma once

#include "graph/bit_graph.hpp"

#include <optional>

namespace pursuit::detail::scores {

/// The counts of larger teams could pass 64 bits.
inline constexpr std::size_t most_counted_cops = 16;

/// The teams of `cops` cops on this many places, at most 64.
std::uint64_t teams_on(std::size_t places, std::size_t cops);

/// The teams on `places` that dominate `targets`. Empty if that would take more than some 100 microseconds,
/// as judged by `breadth`, the number of places from which a typical target is dominated.
std::optional<std::uint64_t> count_covers(const small::BitGraph<std::uint64_t>& graph, std::uint64_t targets,
                                          std::uint64_t places, std::size_t cops, std::size_t breadth);

}  // namespace pursuit::detail::scores
