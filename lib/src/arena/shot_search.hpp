// The fast search for the games of shots: Hunters and Rabbit, and inspection.
//
// Nothing is ever learnt, so a strategy is a path through sets of suspects. The hunters choose which vertices
// to keep clear in the next round, one at a time, and shoot at what could step there. That leaves out every
// volley that achieves nothing. A set is skipped if an image of one that was met no later lies within it.
#pragma once

#include "arena/games.hpp"

#include <optional>
#include <vector>

namespace pursuit::detail::arena {

/// The shots of each round.
using Volleys = std::vector<std::vector<Vertex>>;

/// Empty if the hunters lose, or if the fewest rounds are wanted and prove to lie past the horizon.
/// The board has vertices.
std::optional<Volleys> search_shots(const Board& board, const GameQuestion& question, Haste haste,
                                    const Budget& budget, SearchRecord& record);

/// A lower bound on the rounds of hunters who win. Rabbits of different components never meet, and nor do
/// those on the two sides of a bipartite one if they must move. Each such flock needs so many rounds with a
/// shot at it, and a round serves at most one flock for each hunter. It is 0 unless the flocks outnumber the
/// hunters.
std::size_t least_rounds_by_flocks(const Board& board, const GameQuestion& question, const Budget& budget,
                                   SearchRecord& record);

Strategy strategy_of(const Volleys& volleys, const Board& board, GameKind kind, const Budget& budget);

}  // namespace pursuit::detail::arena
