// The temperature of an annealing, for distances of any scale.
//
// It does not follow a schedule itself. The share of the uphill steps that are taken does, and the
// temperature falls with each one that is taken, and rises a little with each that is not.
#pragma once

#include "search/dice.hpp"

#include <algorithm>
#include <limits>

namespace pursuit::detail::searching {

/// Distances that differ by less are the same but for rounding.
inline constexpr double tolerance = 1e-9;

class Thermostat {
public:
    /// The share goes from `first` to `last` in this many steps.
    Thermostat(double first, double last, std::uint64_t steps)
        : share_(first), cooling_(std::pow(last / first, 1 / static_cast<double>(steps + 1))) {}

    /// How far uphill the next step may go. The first such step is measured in full, and sets the scale.
    double allowance(Dice& dice) {
        share_ *= cooling_;
        if (temperature_ == 0) return std::numeric_limits<double>::infinity();
        return tolerance - temperature_ * std::log(dice.fraction());
    }

    /// Notes a step that would rise by this much, and returns whether it is within its allowance.
    bool admits(double rise, double allowed) {
        if (!(rise > tolerance)) return true;
        if (std::isinf(rise)) return false;
        if (temperature_ == 0) {
            temperature_ = std::min(rise, largest_first_rise) / -std::log(share_) / 2;
            return false;
        }
        temperature_ *= rise <= allowed ? 1 - gain : 1 + gain * share_;
        return rise <= allowed;
    }

private:
    static constexpr double gain = 0.15;
    static constexpr double largest_first_rise = 1e3;  ///< Beyond it lie never, and counts that gave up.

    double share_;
    double cooling_;
    double temperature_ = 0;
};

}  // namespace pursuit::detail::searching
