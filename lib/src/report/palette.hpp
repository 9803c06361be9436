// The colours of values and pieces. No meaning rests on hue: values get lighter as they grow, an escape is
// hollow and dashed, and the pieces differ in shape.
#pragma once

#include "report/scene.hpp"

#include <pursuit/position.hpp>

#include <array>
#include <cmath>
#include <vector>

namespace pursuit::report::detail {

inline constexpr Colour cop_colour = 0x1558d6;
inline constexpr Colour robber_colour = 0xe0490f;
inline constexpr Colour no_value_colour = 0xcfd6df;

/// The colour at `share`, from 0 to 1, of the way through evenly spaced `stops`.
inline Colour blend(std::span<const Colour> stops, double share) {
    const double place = share * static_cast<double>(stops.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    Colour colour = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const auto channel = [&](std::size_t stop) {
            return static_cast<double>(stops[stop] >> shift & 0xff);
        };
        const double mixed =
            std::lerp(channel(below), channel(below + 1), place - static_cast<double>(below));
        colour |= static_cast<Colour>(std::lround(mixed)) << shift;
    }
    return colour;
}

/// From dark purple at 0 through teal to light yellow at 1, after the viridis colour map.
inline Colour ramp(double share) {
    constexpr std::array<Colour, 6> stops{0x440154, 0x414487, 0x2a788e, 0x22a884, 0x7ad151, 0xfde725};
    return blend(stops, share);
}

/// Colours the values from 0 to `longest`.
struct Palette {
    std::size_t longest = 0;

    Colour fill(Rounds value) const { return value ? ramp(share(*value)) : paper; }

    /// A colour that can be read on `fill(value)`.
    Colour text(Rounds value) const { return value && share(*value) < 0.52 ? paper : ink; }

    /// The values that a legend shows: all of a few, or evenly spaced ones and the last.
    std::vector<std::size_t> samples() const {
        const std::size_t step = longest / 13 + 1;
        std::vector<std::size_t> values;
        for (std::size_t value = 0; value + step / 2 < longest; value += step) values.push_back(value);
        values.push_back(longest);
        return values;
    }

private:
    double share(std::size_t value) const {
        return static_cast<double>(value) / static_cast<double>(std::max<std::size_t>(longest, 1));
    }
};

}  // namespace pursuit::report::detail
