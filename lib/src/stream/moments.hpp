// The exact sum of some numbers and of their squares. Every double is a whole number over a power of two, so
// these are too, and they do not depend on the order of the numbers. Only the mean and the deviation round.
#pragma once

#include <pursuit/invariants_number.hpp>

#include <memory>
#include <string_view>

namespace pursuit::detail::streams {

class Moments {
public:
    Moments();
    Moments(Moments&&) noexcept;
    Moments& operator=(Moments&&) noexcept;
    ~Moments();

    /// The inverse of `text`. Throws InvalidInput for any other.
    explicit Moments(std::string_view text);

    /// "S Q P", for the sum S / 2^P and the sum of squares Q / 4^P; or "never", if that was among the
    /// numbers.
    std::string text() const;

    void add(Number number);
    void add(Moments other);

    // `count` is how many numbers were added.
    Number mean(std::uint64_t count) const;
    std::optional<Number> sample_deviation(std::uint64_t count) const;

private:
    struct Sums;
    std::unique_ptr<Sums> sums_;
};

}  // namespace pursuit::detail::streams
