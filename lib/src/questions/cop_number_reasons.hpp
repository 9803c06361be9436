// The proofs of a cop number in words.
#pragma once

#include "questions/knowledge.hpp"

#include <functional>
#include <string>
#include <vector>

namespace pursuit::detail {

using NameOf = std::function<std::string(Vertex)>;

/// One sentence for each step of the proof. A large witness is given by its size alone.
std::vector<std::string> explain_bounds(const CopNumberBounds& bounds, const NameOf& name);

/// How each side plays, a line each: the order of dismantling, a winning strategy as a tree, and how the
/// robber evades one cop fewer. A part is left out if it has over 32 vertices, and so is a game that is not
/// small or that the limits do not allow.
std::vector<std::string> tell_strategies(const Knowledge& known, const CopNumberBounds& bounds,
                                         const NameOf& name);

}  // namespace pursuit::detail
