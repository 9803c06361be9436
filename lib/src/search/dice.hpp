// The random numbers of a search: SplitMix64, which is quick to seed and the same on every platform.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

namespace pursuit::detail::searching {

class Dice {
public:
    explicit Dice(std::uint64_t seed = 0) : state_(seed) {}

    std::uint64_t word() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    /// From 0 up to `bound`, which is below 2^32.
    std::size_t below(std::size_t bound) { return static_cast<std::size_t>(((word() >> 32) * bound) >> 32); }

    bool one_in(std::size_t cases) { return below(cases) == 0; }

    /// Uniform on (0, 1].
    double fraction() { return static_cast<double>((word() >> 11) + 1) * 0x1p-53; }

    /// Between two positive numbers, with a uniform logarithm.
    double scale(double least, double most) { return least * std::pow(most / least, fraction()); }

private:
    std::uint64_t state_;
};

}  // namespace pursuit::detail::searching
