// Narrows "the least team that wins", one game at a time, for an invariant's function.
#pragma once

#include <pursuit/invariants.hpp>

#include <cstddef>
#include <functional>

namespace pursuit::detail {

enum class TeamOrder {
    /// Plays the smallest team that is still open. This holds for any game, and suits one whose cost grows
    /// with the team.
    ascending,
    /// Plays the team that the comparison asks about, so that "at most 6" is the game of 6 alone. It holds
    /// only if a larger team never does worse, which some of the Rules break. If that game does not fit the
    /// memory, the smaller teams are played.
    threshold_first,
};

/// The first time, returns `start`, which must hold without a game. After that, plays one team through
/// `wins` and returns the bounds that follow. Obeys `Options::max_cops`. It leaves `inquiry.state()` alone.
Bounds narrow_least_team(Inquiry& inquiry, const Bounds& start, TeamOrder order,
                         const std::function<bool(std::size_t cops)>& wins);

}  // namespace pursuit::detail
