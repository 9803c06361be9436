// What is known so far of an expression's value, and the operators on such knowledge.
//
// An estimate claims only what holds for every value that the invariants beneath it may still take. That
// includes the absence of failure: 1 / x has no bounds while x may be 0. So whatever is concluded early is
// what plain evaluation on exact values would have given.
#pragma once

#include "language/arithmetic.hpp"

#include <algorithm>

namespace pursuit::detail::expressions {

struct Estimate {
    enum class State : std::uint8_t {
        unknown,  ///< It may be anything, or fail.
        open,     ///< It has a value, from `lower` to `upper`.
        exact,    ///< It is `lower`, which equals `upper`.
        failed,
    };

    static Estimate of(Number value) { return {value, value, value, State::exact}; }

    /// From the bounds on an invariant.
    static Estimate of(const Bounds& bounds) {
        if (bounds.decided()) return of(bounds.lower);
        // No game has this many rounds. It serves only to foresee an overflow.
        constexpr Number very_many = std::int64_t{1} << 40;
        const Number finite = bounds.upper.is_never() ? std::max(bounds.lower, very_many) : bounds.upper;
        return {bounds.lower, bounds.upper, finite, State::open};
    }

    bool final() const { return state >= State::exact; }
    bool bounded() const { return state == State::open || state == State::exact; }

    Number lower{};
    Number upper{};
    Number finite_upper{};  ///< The largest value other than never.
    State state = State::unknown;
};

/// For an operator of one number, `right` is the same as `left`.
Estimate estimate(Operator operation, const Estimate& left, const Estimate& right);

/// The question "is the value below `at`?", or with `inclusive`, "is it at most `at`?". It steers the work
/// and never decides a result, so it may be rough.
struct Cut {
    double at = 0;
    bool inclusive = true;
};

/// What to ask of the operand `self` in order to answer `asked` of the result, or to settle a comparison.
/// Nothing means its value.
std::optional<Cut> cut_for_operand(Operator operation, std::optional<Cut> asked, bool self_is_left,
                                   const Estimate& self, const Estimate& other);

}  // namespace pursuit::detail::expressions
