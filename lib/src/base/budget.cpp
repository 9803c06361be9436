#include <pursuit/detail/budget.hpp>

#include "base/threads.hpp"

#include <pursuit/errors.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace pursuit::detail {
namespace {

using Clock = std::chrono::steady_clock;

std::string in_units(double bytes) {
    if (!std::isfinite(bytes)) return "over 1e308 bytes";
    constexpr std::array units{"bytes", "kB", "MB", "GB", "TB", "PB"};
    std::size_t unit = 0;
    for (; bytes >= 999.5 && unit + 1 < units.size(); ++unit) bytes /= 1000;
    return fmt::format("{:.3g} {}", bytes, units[unit]);
}

}  // namespace

Budget::Budget(const Options& options)
    : means_{.max_cops = options.max_cops,
             .engine = options.engine,
             .shortcuts = options.shortcuts,
             .threads = options.threads,
             .memory = options.memory,
             .time_limit = options.time_limit,
             .progress = options.progress,
             .stop = options.stop},
      start_(Clock::now()), charged_(std::make_shared<std::atomic<std::uint64_t>>()) {}

const Budget& Budget::unlimited() {
    static const Budget budget({.memory = std::numeric_limits<std::uint64_t>::max()});
    return budget;
}

Options Budget::remaining() const {
    Options left = means_;
    if (left.time_limit) left.time_limit = *left.time_limit * (1 - reserved_) - elapsed();
    if (*charged_ > 0) left.memory = memory_limit() - std::min<std::uint64_t>(*charged_, memory_limit());
    return left;
}

void Budget::check() const {
    if (means_.stop.stop_requested()) throw Cancelled("stopped on request");
    if (means_.time_limit && elapsed() > *means_.time_limit * (1 - reserved_))
        throw LimitExceeded(
            Limit::time, fmt::format("the time limit of {:.5g} s ran out{}", means_.time_limit->count(),
                                     reserved_ > 0 ? ", but for the share that is kept for the proof" : ""));
}

void Budget::report(Progress progress) const {
    if (progress.engine.empty()) progress.engine = engine_name_;
    if (means_.progress) means_.progress(progress);
    check();
}

std::uint64_t Budget::memory_limit() const {
    return means_.memory ? *means_.memory : default_memory_limit();
}

bool Budget::fits(double bytes) const {
    constexpr double surely_there = 16e6;  // spares streams of small graphs from asking the system
    const double all = bytes + static_cast<double>(*charged_);
    return (!means_.memory && all <= surely_there) || all <= static_cast<double>(memory_limit());
}

void Budget::require(double bytes, std::string_view what) const {
    if (fits(bytes)) return;
    throw LimitExceeded(Limit::memory, fmt::format("{} needs {} of memory, and the limit is {}", what,
                                                   in_units(bytes + static_cast<double>(*charged_)),
                                                   in_units(static_cast<double>(memory_limit()))));
}

void Budget::require(double bytes, std::size_t cops, std::size_t order) const {
    if (!fits(bytes))
        require(bytes, fmt::format("the game of {} cop{} on {} vertices", cops, cops == 1 ? "" : "s", order));
}

Charge Budget::charge(double bytes, std::string_view what) const {
    Charge held;
    recharge(held, bytes, what);
    return held;
}

void Budget::recharge(Charge& held, double bytes, std::string_view what) const {
    require(bytes - static_cast<double>(held.bytes_), what);
    held = {};
    held.account_ = charged_;
    held.bytes_ = static_cast<std::uint64_t>(bytes);
    *charged_ += held.bytes_;
}

std::size_t Budget::threads_for(double nanoseconds) const {
    constexpr double worth_a_thread = 200'000;
    if (means_.threads == 1 || nanoseconds < 2 * worth_a_thread) return 1;
    const auto allowed = static_cast<double>(threads_allowed(means_.threads));
    return static_cast<std::size_t>(std::min(allowed, nanoseconds / worth_a_thread));
}

}  // namespace pursuit::detail
