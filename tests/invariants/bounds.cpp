// Evaluation on bounds against plain evaluation on exact values, over seeded random expressions.
//
// The invariants here hide a value, and give it away by random steps. So every order of narrowing, and every
// point at which a limit can strike, comes up.
#include "language/arithmetic.hpp"

#include <pursuit/invariants.hpp>

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <array>
#include <random>

namespace pursuit::testing {
namespace {

using detail::expressions::calculate;
using detail::expressions::Operator;

/// An expression with its plain value, which is empty if it fails.
struct Plain {
    std::string text;
    std::optional<Number> value;
};

class HiddenValues {
public:
    HiddenValues(unsigned seed, bool limited) : random_(seed) {
        for (const char* name : {"a", "b", "c", "x"}) {
            const bool real = *name == 'x';
            const int whole = below(9) - 2;
            std::optional<Number> value = real ? Number(whole / 4.0) : Number(whole);
            if (below(8) == 0) value = Number::never();
            if (below(20) == 0) value.reset();
            leaves_.push_back({name, value});
            rows_.push_back(
                {.name = name,
                 .kind = real ? Number::Kind::real : Number::Kind::whole,
                 .cost = static_cast<Invariant::Cost>(below(6)),
                 .function = [this, value, steps = limited ? below(4) : 1000](Inquiry& inquiry) mutable {
                     if (!value) throw InvalidInput("it has no value here");
                     if (steps-- <= 0) throw LimitExceeded(Limit::memory, "a limit");
                     return step_towards(*value, inquiry.known());
                 }});
        }
    }

    std::span<const Invariant> rows() const { return rows_; }
    bool gave_a_value_away() const { return gave_away_; }

    Plain expression(int depth) {
        if (depth == 0 || below(8) == 0) return leaf();
        const int choice = below(10);
        const Plain left = expression(depth - 1);
        if (choice == 0) return function_of(left);
        const Plain right = expression(depth - 1);
        if (choice < 5) return arithmetic(left, right);
        if (choice < 7) return comparison(left, right);
        if (choice < 9) return connective(choice == 7, left, right);
        const Plain last = expression(depth - 1);
        const Plain chain = connective(false, apply("", Operator::less_equal, left, right),
                                       apply("", Operator::less, right, last));
        return {fmt::format("({} <= {} < {})", left.text, right.text, last.text), chain.value};
    }

private:
    int below(unsigned count) { return static_cast<int>(random_() % count); }
    template <class Choices> const auto& one_of(const Choices& choices) {
        return choices[random_() % choices.size()];
    }

    Bounds step_towards(Number value, const Bounds& known) {
        for (;;) {
            Bounds next = value;
            if (below(4) > 0) {
                next.lower =
                    value.is_never() ? Number(below(12)) : *calculate(Operator::subtract, value, below(4));
                next.upper = below(5) == 0 ? Number::never() : *calculate(Operator::add, value, below(4));
            }
            gave_away_ |= next.decided();
            if (next.lower > known.lower || next.upper < known.upper) return next;
        }
    }

    Plain leaf() {
        static const std::array<Plain, 9> constants{{{"0", 0},
                                                     {"1", 1},
                                                     {"2", 2},
                                                     {"3", 3},
                                                     {"(-1)", -1},
                                                     {"0.5", 0.5},
                                                     {"true", true},
                                                     {"never", Number::never()},
                                                     {"4611686018427387904", std::int64_t{1} << 62}}};
        return below(3) == 0 ? one_of(constants) : one_of(leaves_);
    }

    static Plain apply(std::string_view pattern, Operator operation, const Plain& left, const Plain& right) {
        return {fmt::format(fmt::runtime(pattern), left.text, right.text),
                left.value && right.value ? calculate(operation, *left.value, *right.value) : std::nullopt};
    }

    Plain function_of(const Plain& operand) {
        if (below(7) == 0) return apply("(not {})", Operator::equal, operand, {"", 0});
        static constexpr std::array<std::pair<const char*, Operator>, 6> all{{{"(-{})", Operator::negate},
                                                                              {"abs({})", Operator::abs},
                                                                              {"floor({})", Operator::floor},
                                                                              {"ceil({})", Operator::ceil},
                                                                              {"sqrt({})", Operator::sqrt},
                                                                              {"log2({})", Operator::log2}}};
        const auto& [pattern, operation] = one_of(all);
        return apply(pattern, operation, operand, operand);
    }

    Plain arithmetic(const Plain& left, const Plain& right) {
        static constexpr std::array<std::pair<const char*, Operator>, 9> all{
            {{"({} + {})", Operator::add},
             {"({} - {})", Operator::subtract},
             {"({} * {})", Operator::multiply},
             {"({} / {})", Operator::divide},
             {"({} // {})", Operator::floor_divide},
             {"({} % {})", Operator::modulo},
             {"({} ** {})", Operator::power},
             {"min({}, {})", Operator::min},
             {"max({}, {})", Operator::max}}};
        const auto& [pattern, operation] = one_of(all);
        return apply(pattern, operation, left, right);
    }

    Plain comparison(const Plain& left, const Plain& right) {
        static constexpr std::array<std::pair<const char*, Operator>, 6> all{
            {{"({} < {})", Operator::less},
             {"({1} > {0})", Operator::less},
             {"({} <= {})", Operator::less_equal},
             {"({1} >= {0})", Operator::less_equal},
             {"({} == {})", Operator::equal},
             {"({} != {})", Operator::not_equal}}};
        const auto& [pattern, operation] = one_of(all);
        return apply(pattern, operation, left, right);
    }

    static Plain connective(bool is_or, const Plain& left, const Plain& right) {
        const auto decides = [&](const Plain& side) { return side.value && (*side.value != 0) == is_or; };
        Plain joined{fmt::format("({} {} {})", left.text, is_or ? "or" : "and", right.text), std::nullopt};
        if (decides(left) || decides(right)) joined.value = Number(is_or);
        else if (left.value && right.value) joined.value = Number(!is_or);
        return joined;
    }

    std::mt19937 random_;
    std::vector<Plain> leaves_;
    std::vector<Invariant> rows_;
    bool gave_away_ = false;
};

struct Outcomes {
    std::size_t decided = 0;
    std::size_t decided_on_bounds = 0;
    std::size_t failed = 0;
    std::size_t undecided = 0;
};

Outcomes compare_with_plain_evaluation(bool limited) {
    Outcomes seen;
    for (unsigned seed = 0; seed < 15'000; ++seed) {
        HiddenValues hidden(seed, limited);
        const Plain plain = hidden.expression(1 + static_cast<int>(seed % 4));
        std::optional<Bounds> found;
        try {
            found = evaluate_bounds(Board(), plain.text, {}, hidden.rows()).value;
        } catch (const InvalidInput&) {
            ++seen.failed;
        }
        const bool decided = found && found->decided();
        const bool right =
            plain.value ? found && found->lower <= *plain.value && *plain.value <= found->upper : !decided;
        if (!right)
            BOOST_ERROR("seed " << seed << ": " << plain.text << " is "
                                << (plain.value ? to_string(*plain.value) : "a failure")
                                << ", and came out as " << (found ? to_string(*found) : "a failure"));
        seen.decided += decided ? 1 : 0;
        seen.decided_on_bounds += decided && !hidden.gave_a_value_away() ? 1 : 0;
        seen.undecided += found && !decided ? 1 : 0;
    }
    return seen;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(on_bounds)

BOOST_AUTO_TEST_CASE(without_limits_the_result_is_that_of_plain_evaluation) {
    const Outcomes seen = compare_with_plain_evaluation(false);
    BOOST_TEST(seen.undecided == 0U);
    BOOST_TEST(seen.failed > 1000U);
    BOOST_TEST(seen.decided_on_bounds > 1000U);
}

BOOST_AUTO_TEST_CASE(under_limits_nothing_is_guessed_and_the_bounds_hold) {
    const Outcomes seen = compare_with_plain_evaluation(true);
    BOOST_TEST(seen.undecided > 1000U);
    BOOST_TEST(seen.decided > 1000U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace pursuit::testing
