// The orbits of the teams of one size, each known by its lexicographically least team.
#pragma once

#include "engine/orbits/symmetry.hpp"
#include "game/teams.hpp"

#include <cstdint>
#include <vector>

namespace pursuit::detail {

class TeamOrbits {
public:
    TeamOrbits(Symmetry& symmetry, std::size_t order, std::size_t cops, const Budget& budget);

    std::size_t cops() const { return cops_; }
    std::size_t count() const { return teams_.size(); }

    /// In ascending order.
    const std::vector<ShortTeam>& teams() const { return teams_; }
    Team team(std::size_t orbit) const { return {teams_[orbit].data(), teams_[orbit].data() + cops_}; }

    /// The number of teams in an orbit.
    std::uint64_t weight(std::size_t orbit) const { return weights_[orbit]; }

    struct Place {
        std::size_t orbit;
        ComposedMap map;  ///< Takes the team to the least of its orbit.
    };

    /// This takes no memory and no search: listing the orbits has built all of the symmetry that it needs.
    Place find(Symmetry& symmetry, const Team& cops) const;

private:
    void extend(Symmetry& symmetry, ShortTeam team, std::size_t size, const Budget& budget);

    std::size_t order_;
    std::size_t cops_;
    std::vector<ShortTeam> teams_;
    std::vector<std::uint64_t> weights_;
    Charge charge_;
};

}  // namespace pursuit::detail
