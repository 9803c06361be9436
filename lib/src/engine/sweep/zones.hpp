// The positions in which the robber is outside every cop's zone, such as the vertices where it captures.
// A team's word is the intersection of its cops' words, so a run of teams is a masked copy of a small table.
#pragma once

#include "engine/sweep/bit_table.hpp"
#include "graph/relation.hpp"

#include <pursuit/detail/budget.hpp>

namespace pursuit::detail {

class Zones {
public:
    /// `zones` lists the zone of a cop on each vertex. If the teams have one cop, it must outlive this.
    Zones(const Teams& teams, const Relation& zones, const Budget& budget);

    /// Sets a tile to the positions outside the zones. The teams are those that were given.
    void fill_outside(const Teams& teams, const BitTable& table, std::size_t tile) const;

private:
    const Relation* lone_cop_zones_ = nullptr;  ///< For one cop, the small table would be the whole.
    std::size_t varying_;                       ///< How many of the lowest cops vary in a run.
    Charge charge_;
    BitTable single_;  ///< For teams of one cop.
    BitTable lowest_;  ///< For teams of `varying_` cops.
};

/// Sets a tile to all of its positions.
void fill_all(const Teams& teams, const BitTable& table, std::size_t tile);

}  // namespace pursuit::detail
