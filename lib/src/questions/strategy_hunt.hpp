// Which teams the forward search tries on one board, and for how long.
//
// Nothing tells beforehand how long a team needs, or whether it wins. So the teams get turns of some length.
// The first turns find the smallest team that wins in one. Then the length doubles, and the next smaller team
// goes on from where it stopped.
#pragma once

#include "engine/forward/forward.hpp"

#include <map>
#include <memory>
#include <optional>

namespace pursuit::detail {

class StrategyHunt {
public:
    /// A search that has won. It is valid until the next call.
    using Win = const ForwardSearch*;

    /// `Terrain::cost` must be finite. The budget must outlive this.
    StrategyHunt(const Board& board, const Rules& rules, const Budget& budget);

    Terrain& terrain() { return terrain_; }
    double steps() const { return steps_; }

    /// Gives one team so many steps.
    Win try_team(std::size_t cops, double steps);

    /// Whether a team of up to `most` may still be found to win.
    bool has_hope(std::size_t most) const { return hopeless_ < most; }

    /// Gives one turn to a team from `fewest` to `most`. `fewest` is the one that would settle the question.
    Win take_turn(std::size_t fewest, std::size_t most);

private:
    const Budget& budget_;
    Terrain terrain_;
    std::map<std::size_t, ForwardSearch> searches_;
    double steps_ = 0;
    double turn_ = 1e7;
    std::size_t hopeless_ = 0;  ///< The largest team whose search has ended in vain,
    std::size_t failed_ = 0;    ///< and the largest that has not won in a turn of this length.
    std::size_t stride_ = SIZE_MAX / 4;
    bool fewest_is_due_ = true;
};

}  // namespace pursuit::detail
