// From a move for each of many positions to a strategy that lists just those which its play reaches, and only
// one of each orbit.
#pragma once

#include "engine/orbits/symmetry.hpp"
#include "game/cop_strategy.hpp"
#include "game/game.hpp"

#include <functional>
#include <optional>

namespace pursuit::detail {

/// Whether a cop on `cop` has a step that captures, whatever the others do. It says no for cops who surround.
bool captures_alone(const Variant& variant, Vertex cop, Vertex robber);

/// Whether the positions of such a team can be brought to one of each orbit.
inline bool has_representatives(std::size_t cops) {
    return cops < most_symmetric_cops;
}

/// Moves a position to the one that stands for its orbit, and returns the automorphism that does so.
ComposedMap to_representative(Standing& position, Symmetry& symmetry, const Budget& budget);

struct ChosenMove {
    Team to;
    std::size_t rounds = 0;
};

/// Gives the move for a position, unless it needs none.
using MoveBook = std::function<std::optional<ChosenMove>(const Standing&)>;

/// With a `symmetry`, the book is asked only about representatives.
CopStrategy list_strategy(const Game& game, const Team& placement, const MoveBook& book, Symmetry* symmetry,
                          const Budget& budget);

}  // namespace pursuit::detail
