#include <pursuit/errors.hpp>
#include <pursuit/invariants_number.hpp>

#include <fmt/format.h>

#include <bit>
#include <cmath>

namespace pursuit {

Number::Number(double value) : whole_(std::bit_cast<std::int64_t>(value + 0.0)), kind_(Kind::real) {  // no -0
    if (std::isnan(value)) throw InvalidInput("a value is not a number");
    if (value == std::numeric_limits<double>::infinity()) *this = never();
}

double Number::real() const {
    if (is_never()) return std::numeric_limits<double>::infinity();
    return is_whole() ? static_cast<double>(whole_) : std::bit_cast<double>(whole_);
}

void Number::refuse_large() {
    throw InvalidInput("a whole number is 2^63 or more, which is more than an expression holds");
}

std::weak_ordering Number::compare_reals(Number one, Number other) {
    const double left = one.real();
    const double right = other.real();
    if (left != right) return left < right ? std::weak_ordering::less : std::weak_ordering::greater;
    if (one.is_whole() == other.is_whole()) return std::weak_ordering::equivalent;
    // A whole number was rounded to the double that the other is, and may still differ from it.
    if (left == 0x1p63) return one.is_whole() ? std::weak_ordering::less : std::weak_ordering::greater;
    const auto rounded = static_cast<std::int64_t>(left);
    return one.is_whole() ? one.whole_ <=> rounded : rounded <=> other.whole_;
}

std::string to_string(Number number) {
    switch (number.kind()) {
    case Number::Kind::truth: return number.whole() != 0 ? "true" : "false";
    case Number::Kind::whole: return fmt::to_string(number.whole());
    case Number::Kind::real: return fmt::to_string(number.real());
    case Number::Kind::never: break;
    }
    return "never";
}

std::string to_string(const Bounds& bounds) {
    if (bounds.decided()) return to_string(bounds.lower);
    const bool open_below = bounds.lower == Bounds().lower;
    if (bounds.lower.kind() == Number::Kind::truth || (open_below && bounds.upper.is_never()))
        return "unknown";
    if (open_below) return "at most " + to_string(bounds.upper);
    if (bounds.upper.is_never()) return "at least " + to_string(bounds.lower);
    return to_string(bounds.lower) + " to " + to_string(bounds.upper);
}

}  // namespace pursuit
