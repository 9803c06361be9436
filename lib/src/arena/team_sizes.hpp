// Cops who stand on the board never leave their component, so a team is divided among the components, and
// each is played alone.
#pragma once

#include "arena/games.hpp"

#include <optional>
#include <vector>

namespace pursuit::detail::arena {

/// The least team that wins on each part; empty if the question's cops are too few for them all.
std::optional<std::vector<std::size_t>> least_division(const std::vector<Board>& parts,
                                                       const GameQuestion& question, const Budget& budget,
                                                       SearchRecord& record);

/// The rounds that the slowest part takes, when the cops are divided as well as can be.
Rounds rounds_of_best_division(const std::vector<Board>& parts, const GameQuestion& question,
                               const Budget& budget, SearchRecord& record);

}  // namespace pursuit::detail::arena
