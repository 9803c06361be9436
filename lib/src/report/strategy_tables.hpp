// A game that is too large to hold, cut down to the positions that one winning strategy of the cops lets the
// robber reach. The page's script looks them up (assets/strategy.js), as it does those of game_tables.hpp.
//
// A value counts the moves up to the capture if the robber plays his best against this very strategy.
#pragma once

#include "game/game.hpp"
#include "report/game_tables.hpp"

#include <pursuit/proof.hpp>

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace pursuit::report::detail {

/// Where each of a sorted team goes, against a robber who is not captured yet.
using CopPolicy = std::function<pursuit::detail::Team(const pursuit::detail::Team& cops, Vertex robber)>;

struct Strategy {
    std::vector<Vertex> placement;
    CopPolicy move;
};

/// The strategy of a proof of a win. The arguments must outlive it. Throws InvalidInput for another proof.
Strategy proved_strategy(const Evidence& evidence, const pursuit::detail::Game& game, const Budget& budget);

/// One entry a position in each list, but for `cops` and `steps`.
struct StrategyTables {
    PackedNumbers kinds;  ///< Twice the size of the team, and 1 more if the robber is to move.
    PackedNumbers cops;
    PackedNumbers robbers;
    PackedNumbers values;
    PackedNumbers step_counts;
    /// Where each cop goes. Or, for each move of the robber, its target and its sequel, as in GameTables.
    PackedNumbers steps;
    std::size_t longest = 0;
    Charge memory;
};

/// All that can follow from `starts`, which the strategy must win. Empty past `max_strategy_positions`.
std::optional<StrategyTables> strategy_tables(const pursuit::detail::Game& game, const CopPolicy& policy,
                                              std::span<const Position> starts, const Budget& budget);

}  // namespace pursuit::report::detail
