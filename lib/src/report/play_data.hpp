// What a page plays from: the whole game if that is small, or else a strategy of the cops, or else one line.
#pragma once

#include "report/one_graph.hpp"

#include <pursuit/proof.hpp>

#include <nlohmann/json.hpp>

#include <optional>
#include <string>

namespace pursuit::report::detail {

struct PlayData {
    nlohmann::json data;
    std::size_t longest = 0;  ///< The most half-moves that a vertex is coloured for.
    Charge memory{};
    std::string notice{};  ///< What is left out, as plain text; empty for the whole game.
};

PlayData play_data(const GameReport& report, const Opening& start);

/// From a proof of a win. Empty if the strategy is too large.
std::optional<PlayData> play_data(const Evidence& evidence, const Budget& budget);

}  // namespace pursuit::report::detail
