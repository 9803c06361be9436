#include "language/arithmetic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace pursuit::detail::expressions {
namespace {

using Result = std::optional<Number>;

Result unless_overflow(bool overflow, const std::int64_t& result) {
    return overflow ? Result{} : Result{result};
}

Result whole_power(std::int64_t base, std::int64_t exponent) {
    std::int64_t power = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1 && __builtin_mul_overflow(power, base, &power)) return {};
        if (exponent > 1 && __builtin_mul_overflow(base, base, &base)) return {};
    }
    return power;
}

/// Whether whole operands give a whole result.
bool stays_whole(Operator operation, std::int64_t right) {
    return operation != Operator::sqrt && operation != Operator::log2 && operation != Operator::divide &&
           (operation != Operator::power || right >= 0);
}

Result calculate_whole(Operator operation, std::int64_t left, std::int64_t right) {
    std::int64_t result = 0;
    switch (operation) {
    case Operator::negate: return calculate_whole(Operator::subtract, 0, left);
    case Operator::abs: return left < 0 ? calculate_whole(Operator::subtract, 0, left) : left;
    case Operator::add: return unless_overflow(__builtin_add_overflow(left, right, &result), result);
    case Operator::subtract: return unless_overflow(__builtin_sub_overflow(left, right, &result), result);
    case Operator::multiply: return unless_overflow(__builtin_mul_overflow(left, right, &result), result);
    case Operator::power: return whole_power(left, right);
    case Operator::floor_divide:
    case Operator::modulo: {
        const bool quotient = operation == Operator::floor_divide;
        if (right == 0) return {};
        if (right == -1) return quotient ? calculate_whole(Operator::subtract, 0, left) : 0;
        const bool rounded_up = left % right != 0 && (left < 0) != (right < 0);
        return quotient ? left / right - (rounded_up ? 1 : 0) : left % right + (rounded_up ? right : 0);
    }
    default: return left;  // floor and ceil
    }
}

/// The remainder has the sign of the divisor.
double real_modulo(double left, double right) {
    const double rest = std::fmod(left, right);
    return rest != 0 && (rest < 0) != (right < 0) ? rest + right : rest;
}

double real_floor_divide(double left, double right) {
    if (std::isinf(left)) return left / right;
    const double rest = std::fmod(left, right);
    return std::round((left - rest) / right) - (rest != 0 && (rest < 0) != (right < 0) ? 1 : 0);
}

double calculate_real(Operator operation, double left, double right) {
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    switch (operation) {
    case Operator::negate: return -left;
    case Operator::abs: return std::abs(left);
    case Operator::floor: return std::floor(left);
    case Operator::ceil: return std::ceil(left);
    case Operator::sqrt: return std::sqrt(left);
    case Operator::log2: return std::log2(left);
    case Operator::add: return left + right;
    case Operator::subtract: return left - right;
    case Operator::multiply: return left * right;
    case Operator::divide: return right == 0 ? none : left / right;
    case Operator::floor_divide: return right == 0 ? none : real_floor_divide(left, right);
    case Operator::modulo: return real_modulo(left, right);
    case Operator::power: return left < 0 && std::isinf(right) ? none : std::pow(left, right);
    default: assert(false); return none;
    }
}

}  // namespace

std::optional<Number> calculate(Operator operation, Number left, Number right) {
    if (operation < Operator::add) right = 0;
    switch (operation) {
    case Operator::less: return left < right;
    case Operator::less_equal: return left <= right;
    case Operator::equal: return left == right;
    case Operator::not_equal: return left != right;
    case Operator::both: return left != 0 && right != 0;
    case Operator::either: return left != 0 || right != 0;
    case Operator::min:
    case Operator::max: {
        const Number chosen = operation == Operator::min ? std::min(left, right) : std::max(left, right);
        return chosen.is_whole() ? Number(chosen.whole()) : chosen;
    }
    default: break;
    }
    if (left.is_whole() && right.is_whole() && stays_whole(operation, right.whole()))
        return calculate_whole(operation, left.whole(), right.whole());

    const double result = calculate_real(operation, left.real(), right.real());
    if (!std::isfinite(result))
        return result > 0 && (left.is_never() || right.is_never()) ? Result{Number::never()} : Result{};
    if (operation != Operator::floor && operation != Operator::ceil) return result;
    return -0x1p63 <= result && result < 0x1p63 ? Result{static_cast<std::int64_t>(result)} : Result{};
}

std::string why_no_value(Operator operation, Number left, Number right) {
    const auto spelled = [&]() -> std::string {
        const auto infix = [&](std::string_view sign) {
            return fmt::format("{} {} {}", to_string(left), sign, to_string(right));
        };
        const auto prefix = [&](std::string_view name) {
            return fmt::format("{}({})", name, to_string(left));
        };
        switch (operation) {
        case Operator::negate: return prefix("-");
        case Operator::abs: return prefix("abs");
        case Operator::floor: return prefix("floor");
        case Operator::ceil: return prefix("ceil");
        case Operator::sqrt: return prefix("sqrt");
        case Operator::log2: return prefix("log2");
        case Operator::add: return infix("+");
        case Operator::subtract: return infix("-");
        case Operator::multiply: return infix("*");
        case Operator::divide: return infix("/");
        case Operator::floor_divide: return infix("//");
        case Operator::modulo: return infix("%");
        default: return infix("**");
        }
    };
    const bool too_large = std::isfinite(calculate_real(operation, left.real(), right.real())) ||
                           (operation == Operator::power && left.is_whole() && right.is_whole() && right > 0);
    return spelled() + (too_large ? " does not fit a whole number of 64 bits" : " has no value");
}

}  // namespace pursuit::detail::expressions
