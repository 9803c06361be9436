// The operators of expressions, on exact values. They follow Python, except that a whole number which would
// pass 64 bits is a failure, and so is any result that is neither a real number nor never.
#pragma once

#include <pursuit/invariants_number.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace pursuit::detail::expressions {

enum class Operator : std::uint8_t {
    constant,
    call,
    // Of one number.
    negate,
    abs,
    floor,
    ceil,
    sqrt,
    log2,
    // Of two.
    add,
    subtract,
    multiply,
    divide,
    floor_divide,
    modulo,
    power,
    min,
    max,
    // From here on, the result is true or false.
    less,
    less_equal,
    equal,
    not_equal,
    // Of two truths.
    both,
    either,
};

constexpr bool gives_truth(Operator operation) {
    return operation >= Operator::less;
}

/// The result, or nothing if there is none. An operator of one number ignores `right`.
std::optional<Number> calculate(Operator operation, Number left, Number right);

/// For operands on which `calculate` gives nothing: such as "1 / 0 has no value".
std::string why_no_value(Operator operation, Number left, Number right);

}  // namespace pursuit::detail::expressions
