#include "stream/moments.hpp"

#include <pursuit/errors.hpp>

#include <boost/multiprecision/cpp_int.hpp>
#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <sstream>

namespace pursuit::detail::streams {
namespace {

using BigInteger =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

/// `fraction` * 2^`exponent`, which may be out of a double's range.
struct ScaledDouble {
    double fraction;
    int exponent;
};

/// The quotient of two positive numbers, correctly rounded.
ScaledDouble big_quotient(BigInteger dividend, BigInteger divisor) {
    const int exponent = static_cast<int>(msb(dividend)) - static_cast<int>(msb(divisor)) - 62;
    (exponent < 0 ? dividend : divisor) <<= std::abs(exponent);
    BigInteger quotient;
    BigInteger rest;
    divide_qr(dividend, divisor, quotient, rest);
    // The lowest bit stands for the remainder, so that the one rounding goes the right way.
    return {static_cast<double>(quotient.convert_to<std::uint64_t>() | (rest == 0 ? 0U : 1U)), exponent};
}

}  // namespace

struct Moments::Sums {
    BigInteger sum{};
    BigInteger squares{};
    int places = 0;  ///< The most binary places of any number so far.
    bool never = false;
    BigInteger term{};  ///< Kept for its storage.

    void widen(int wanted) {
        if (wanted <= places) return;
        sum *= BigInteger(1) << (wanted - places);
        squares <<= 2 * (wanted - places);
        places = wanted;
    }

    /// Adds `whole` * 2^`exponent`.
    void add(std::int64_t whole, int exponent) {
        widen(-exponent);
        const std::uint64_t size =
            whole < 0 ? 0 - static_cast<std::uint64_t>(whole) : static_cast<std::uint64_t>(whole);
        term = size;
        term <<= exponent + places;
        if (whole < 0) sum -= term;
        else sum += term;
        term *= size;
        term <<= exponent + places;
        squares += term;
    }
};

Moments::Moments() : sums_(std::make_unique<Sums>()) {}
Moments::Moments(Moments&&) noexcept = default;
Moments& Moments::operator=(Moments&&) noexcept = default;
Moments::~Moments() = default;

Moments::Moments(std::string_view text) : Moments() {
    // 2^64 squares of doubles, to the last place of the smallest, have fewer digits than this.
    constexpr std::size_t longest = 2500;
    constexpr int most_places = 1074;
    sums_->never = text == "never";
    try {
        if (!sums_->never && text.size() <= longest) {
            std::string sum;
            std::string squares;
            std::istringstream(std::string(text)) >> sum >> squares >> sums_->places;
            sums_->sum = BigInteger(sum);
            sums_->squares = BigInteger(squares);
        }
    } catch (const std::runtime_error&) {
        sums_->places = -1;
    }
    if (sums_->places < 0 || sums_->places > most_places || sums_->squares < 0 || this->text() != text)
        throw InvalidInput("the sums of a summary are damaged");
}

std::string Moments::text() const {
    return sums_->never ? "never"
                        : fmt::format("{} {} {}", sums_->sum.str(), sums_->squares.str(), sums_->places);
}

void Moments::add(Number number) {
    if (number.is_never()) {
        sums_->never = true;
    } else if (number.is_whole()) {
        sums_->add(number.whole(), 0);
    } else if (number != 0) {
        int exponent = 0;
        const auto whole = static_cast<std::int64_t>(std::ldexp(std::frexp(number.real(), &exponent), 53));
        const int zeros = std::countr_zero(static_cast<std::uint64_t>(whole));
        sums_->add(whole >> zeros, exponent - 53 + zeros);
    }
}

void Moments::add(Moments other) {
    sums_->widen(other.sums_->places);
    other.sums_->widen(sums_->places);
    sums_->sum += other.sums_->sum;
    sums_->squares += other.sums_->squares;
    sums_->never |= other.sums_->never;
}

Number Moments::mean(std::uint64_t count) const {
    if (sums_->never) return Number::never();
    if (sums_->sum == 0) return 0.0;
    const auto [fraction, exponent] = big_quotient(abs(sums_->sum), count);
    return std::ldexp(sums_->sum < 0 ? -fraction : fraction, exponent - sums_->places);
}

std::optional<Number> Moments::sample_deviation(std::uint64_t count) const {
    if (sums_->never || count < 2) return std::nullopt;
    const BigInteger spread = sums_->squares * count - sums_->sum * sums_->sum;
    if (spread < 0) throw InvalidInput("the sums of a summary do not fit its count");
    if (spread == 0) return Number(0.0);
    const auto [fraction, exponent] = big_quotient(spread, BigInteger(count) * (count - 1));
    const int odd = exponent & 1;
    const double deviation =
        std::ldexp(std::sqrt(std::ldexp(fraction, odd)), (exponent - odd) / 2 - sums_->places);
    if (std::isinf(deviation)) return std::nullopt;
    return Number(deviation);
}

}  // namespace pursuit::detail::streams
