// Reads the values of options: numbers, ranges, sizes and times.
#include "framework/arguments.hpp"

#include <pursuit/errors.hpp>

#include <boost/algorithm/string/case_conv.hpp>
#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace pursuit::cli {
namespace {

[[noreturn]] void refuse_value(std::string_view option, std::string_view found, std::string_view wanted) {
    throw InvalidInput(fmt::format("--{}: found '{}', but it takes {}", option, found, wanted));
}

/// Takes a number off the front of `text`.
template <class Number> std::optional<Number> take_number(std::string_view& text) {
    Number number{};
    const auto [end, error] = [&] {
        if constexpr (std::is_integral_v<Number>)
            return std::from_chars(text.data(), text.data() + text.size(), number);
        else return fast_float::from_chars(text.data(), text.data() + text.size(), number);
    }();
    if (error != std::errc{}) return {};
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number;
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

}  // namespace

bool Arguments::has(std::string_view option) const {
    return std::ranges::count(given_, option, &Given::option) > 0;
}

std::optional<std::string> Arguments::text(std::string_view option) const {
    const auto found = std::ranges::find(given_, option, &Given::option);
    return found == given_.end() ? std::nullopt : found->value;
}

std::vector<std::string> Arguments::texts(std::string_view option) const {
    std::vector<std::string> values;
    for (const Given& word : given_)
        if (word.option == option && word.value) values.push_back(*word.value);
    return values;
}

std::optional<std::size_t> Arguments::number(std::string_view option, std::size_t least) const {
    const auto typed = text(option);
    if (!typed) return {};
    std::string_view rest = *typed;
    const auto value = take_number<std::size_t>(rest);
    if (!value || !rest.empty() || *value < least)
        refuse_value(option, *typed, fmt::format("a whole number, at least {} and below 2^64", least));
    return value;
}

std::optional<Range> Arguments::range(std::string_view option) const {
    const auto typed = text(option);
    if (!typed) return {};
    std::string_view rest = *typed;
    Range ends{take_number<std::size_t>(rest)};
    const bool parted = take_prefix(rest, "..") || take_prefix(rest, ":");
    ends.high = parted ? take_number<std::size_t>(rest) : ends.low;
    if (!rest.empty() || typed->empty())
        refuse_value(option, *typed, "a whole number, or a range such as 2..5, 2:5, 3: or :4");
    if (ends.low && ends.high && *ends.low > *ends.high)
        refuse_value(option, *typed, "a range with its lower end first");
    return ends;
}

std::optional<std::uint64_t> Arguments::bytes(std::string_view option) const {
    const auto typed = text(option);
    if (!typed) return {};
    const std::string lower_case = boost::to_lower_copy(*typed);
    std::string_view rest = lower_case;
    double size = take_number<double>(rest).value_or(0);
    take_prefix(rest, " ");
    constexpr std::string_view units = "kmgtp";
    if (const std::size_t unit = rest.empty() ? units.npos : units.find(rest[0]); unit != units.npos) {
        rest.remove_prefix(1);
        size *= std::pow(rest == "b" ? 1000 : 1024, unit + 1);
        take_prefix(rest, "i");
    }
    take_prefix(rest, "b");
    const bool representable = 1 <= size && size < 0x1p64;
    if (!rest.empty() || !representable) refuse_value(option, *typed, "a size such as 512M or 2GB");
    return static_cast<std::uint64_t>(size);
}

std::optional<double> Arguments::seconds(std::string_view option) const {
    const auto typed = text(option);
    if (!typed) return {};
    std::string_view rest = *typed;
    const double value = take_number<double>(rest).value_or(0);
    take_prefix(rest, "s");
    if (!rest.empty() || !std::isfinite(value) || value <= 0)
        refuse_value(option, *typed, "a positive number of seconds, such as 60 or 0.5");
    return value;
}

void Arguments::refuse_both(std::string_view option, std::string_view other) const {
    if (has(option) && has(other))
        throw InvalidInput(fmt::format("--{} and --{} do not combine; leave one out", option, other));
}

}  // namespace pursuit::cli
