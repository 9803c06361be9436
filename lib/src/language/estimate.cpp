#include "language/estimate.hpp"

#include <cmath>

namespace pursuit::detail::expressions {
namespace {

using State = Estimate::State;

Estimate truth_estimate(bool surely, bool surely_not) {
    if (surely || surely_not) return Estimate::of(Number(surely));
    return {false, true, true, State::open};
}

Estimate estimate_comparison(Operator operation, const Estimate& left, const Estimate& right) {
    if (operation == Operator::less)
        return truth_estimate(left.upper < right.lower, left.lower >= right.upper);
    if (operation == Operator::less_equal)
        return truth_estimate(left.upper <= right.lower, left.lower > right.upper);
    const bool apart = left.upper < right.lower || right.upper < left.lower;
    const bool same = !apart && left.final() && right.final();
    return operation == Operator::equal ? truth_estimate(same, apart) : truth_estimate(apart, same);
}

/// `decisive` is the value with which either side settles the result, whatever the other does.
Estimate estimate_connective(bool decisive, const Estimate& left, const Estimate& right) {
    const auto is = [](const Estimate& side, bool value) {
        return side.state == State::exact && (side.lower.whole() != 0) == value;
    };
    if (is(left, decisive) || is(right, decisive)) return Estimate::of(Number(decisive));
    if (is(left, !decisive)) return right;
    if (is(right, !decisive) || left.state == right.state) return left;
    return {};
}

bool may_be_zero(const Estimate& number) {
    return number.lower <= 0 && number.upper >= 0;
}

/// For an operator that is monotone in each operand, the extremes are at the corners.
Estimate estimate_by_corners(Operator operation, const Estimate& left, const Estimate& right) {
    Estimate result{Number::never(), Bounds().lower, Bounds().lower, State::open};
    bool all_whole = true;
    bool rounded = false;
    for (const Number one : {left.lower, left.finite_upper, left.upper})
        for (const Number other : {right.lower, right.finite_upper, right.upper}) {
            const auto corner = calculate(operation, one, other);
            if (!corner) return {};
            result.lower = std::min(result.lower, *corner);
            result.upper = std::max(result.upper, *corner);
            if (corner->is_never()) continue;
            result.finite_upper = std::max(result.finite_upper, *corner);
            all_whole &= corner->is_whole();
            rounded |= std::abs(corner->real()) >= 0x1p53;
        }
    // Out there a real corner says nothing certain of whole numbers between the corners.
    if (rounded && !all_whole) return {};
    return result.lower == result.upper ? Estimate::of(result.lower) : result;
}

Estimate estimate_arithmetic(Operator operation, const Estimate& left, const Estimate& right) {
    switch (operation) {
    case Operator::abs: {
        Estimate result = estimate_by_corners(operation, left, left);
        if (!result.bounded() || !may_be_zero(left)) return result;
        return {0, result.upper, result.finite_upper, State::open};
    }
    case Operator::modulo:
        if (right.lower <= 0 || right.upper.is_never() || left.upper.is_never()) return {};
        return {0, right.upper, right.upper, State::open};
    case Operator::divide:
    case Operator::floor_divide:
        if (may_be_zero(right)) return {};
        break;
    case Operator::power:
        // From 1 up, a power is monotone without the jumps at 0 ** 0 and x ** never.
        if (left.lower < (right.final() && !right.upper.is_never() ? 0 : 1)) return {};
        break;
    default: break;
    }
    return estimate_by_corners(operation, left, right);
}

std::optional<Cut> scaled_cut(Cut cut, double factor) {
    if (factor == 0 || !std::isfinite(factor)) return {};
    return Cut{cut.at * factor, factor > 0 ? cut.inclusive : !cut.inclusive};
}

}  // namespace

Estimate estimate(Operator operation, const Estimate& left, const Estimate& right) {
    if (operation >= Operator::both) return estimate_connective(operation == Operator::either, left, right);
    if (left.state == State::failed || right.state == State::failed) return {.state = State::failed};
    if (!left.bounded() || !right.bounded()) return {};
    if (gives_truth(operation)) return estimate_comparison(operation, left, right);
    if (!left.final() || !right.final()) return estimate_arithmetic(operation, left, right);
    const auto value = calculate(operation, left.lower, right.lower);
    return value ? Estimate::of(*value) : Estimate{.state = State::failed};
}

std::optional<Cut> cut_for_operand(Operator operation, std::optional<Cut> asked, bool self_is_left,
                                   const Estimate& self, const Estimate& other) {
    if (operation >= Operator::both) return {};
    if (gives_truth(operation)) {
        if (!other.bounded()) return {};
        const double at = other.lower.real();
        if (operation == Operator::less) return Cut{at, !self_is_left};
        if (operation == Operator::less_equal) return Cut{at, self_is_left};
        return Cut{at, !self.bounded() || self.upper > other.lower};
    }
    if (!asked) return {};
    if (operation == Operator::negate) return scaled_cut(*asked, -1);
    if (operation == Operator::min || operation == Operator::max) return asked;
    if (other.state != State::exact) return {};
    const double known = other.lower.real();
    switch (operation) {
    case Operator::add: return Cut{asked->at - known, asked->inclusive};
    case Operator::subtract:
        return self_is_left ? Cut{asked->at + known, asked->inclusive}
                            : Cut{known - asked->at, !asked->inclusive};
    case Operator::multiply: return scaled_cut(*asked, 1 / known);
    case Operator::divide: return self_is_left ? scaled_cut(*asked, known) : std::nullopt;
    default: return {};
    }
}

}  // namespace pursuit::detail::expressions
