// The value of an invariant or of an expression, and bounds on one that is not known yet.
#pragma once

#include <pursuit/errors.hpp>

#include <compare>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <utility>

namespace pursuit {

/// True or false, a whole number of 64 bits, a real number, or *never*. Numbers of different kinds compare
/// by value: true equals 1 and 1.0, and never is larger than all the others.
class Number {
public:
    enum class Kind : std::uint8_t { truth, whole, real, never };

    constexpr Number() = default;

    /// Throws InvalidInput for an unsigned number of 2^63 or more.
    template <std::integral Whole>
    constexpr Number(Whole value)
        : whole_(static_cast<std::int64_t>(value)),
          kind_(std::same_as<Whole, bool> ? Kind::truth : Kind::whole) {
        if (std::unsigned_integral<Whole> && whole_ < 0) refuse_large();
    }

    /// Infinity is never. Throws InvalidInput for NaN.
    Number(double value);

    /// An empty optional, such as the Rounds of an escape, is never.
    template <class T> Number(const std::optional<T>& value) : Number(value ? Number(*value) : never()) {}

    static constexpr Number never() { return {std::numeric_limits<std::int64_t>::max(), Kind::never}; }

    Kind kind() const { return kind_; }
    bool is_never() const { return kind_ == Kind::never; }

    /// Whether it is of the kind `whole` or `truth`.
    bool is_whole() const { return kind_ <= Kind::whole; }

    /// Requires `is_whole()`.
    std::int64_t whole() const { return whole_; }

    /// The nearest double. Never is infinity.
    double real() const;

    friend std::weak_ordering operator<=>(Number one, Number other) {
        if (one.is_whole() && other.is_whole()) return one.whole_ <=> other.whole_;
        return compare_reals(one, other);
    }
    friend bool operator==(Number one, Number other) { return std::is_eq(one <=> other); }

private:
    constexpr Number(std::int64_t bits, Kind kind) : whole_(bits), kind_(kind) {}

    [[noreturn]] static void refuse_large();
    static std::weak_ordering compare_reals(Number one, Number other);

    std::int64_t whole_ = 0;  ///< Of a real number, the bits of its double.
    Kind kind_ = Kind::whole;
};

/// "true", "3", "2.5" or "never". A real number gets the fewest digits that read back as itself.
std::string to_string(Number number);

/// A value lies from `lower` to `upper`, both included.
struct Bounds {
    /// Nothing is known: the lower bound is minus infinity, and the upper is never.
    Bounds() = default;
    Bounds(Number least, Number most) : lower(least), upper(most) {}

    /// The value is known.
    template <std::convertible_to<Number> T> Bounds(const T& value) : lower(value), upper(lower) {}

    bool decided() const { return lower == upper; }
    bool operator==(const Bounds&) const = default;

    Number lower = -std::numeric_limits<double>::infinity();
    Number upper = Number::never();
};

/// What some work has found out of a value.
struct Finding {
    template <std::convertible_to<Bounds> T> Finding(const T& value) : bounds(value) {}
    Finding(Number least, Number most) : bounds(least, most) {}
    Finding(const Bounds& proved, std::optional<LimitExceeded> limit)
        : bounds(proved), stopped_by(std::move(limit)) {}

    Bounds bounds;
    std::optional<LimitExceeded> stopped_by;  ///< The limit that cut the work short.
};

/// The value if it is decided, and otherwise such as "2 to 5", "at least 2" or "unknown".
std::string to_string(const Bounds& bounds);

}  // namespace pursuit
