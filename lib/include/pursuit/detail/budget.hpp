// The means that one call of the library may spend: time, memory, threads, and the engines and shortcuts that
// it may use. It knows nothing of the rules or the question. Every loop whose length the input decides calls
// `spend` or `check`, and every large allocation is charged first. It is here because templates need it.
#pragma once

#include <pursuit/errors.hpp>
#include <pursuit/options.hpp>

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

namespace pursuit::detail {

/// Memory that counts against a Budget's limit for as long as this lives.
class Charge {
public:
    Charge() = default;
    Charge(Charge&& other) noexcept { swap(other); }
    Charge& operator=(Charge other) noexcept {
        swap(other);
        return *this;
    }
    ~Charge() {
        if (account_) *account_ -= bytes_;
    }

private:
    friend class Budget;

    void swap(Charge& other) noexcept {
        std::swap(account_, other.account_);
        std::swap(bytes_, other.bytes_);
    }

    std::shared_ptr<std::atomic<std::uint64_t>> account_;
    std::uint64_t bytes_ = 0;
};

/// Any thread may call any const member but `report`. Copies share their charges.
class Budget {
public:
    /// Takes the means from `options`, and starts the clock.
    explicit Budget(const Options& options);

    /// For work that no caller has limited.
    static const Budget& unlimited();

    /// The means that are left, for a call of a public function. The game is the caller's to fill in.
    Options remaining() const;

    Engine engine() const { return means_.engine; }
    std::optional<std::size_t> max_cops() const { return means_.max_cops; }
    bool has_time_limit() const { return means_.time_limit.has_value(); }

    /// Whether a shortcut is on. `Engine::generic` takes none.
    bool allows(bool Shortcuts::* shortcut) const {
        return means_.engine != Engine::generic && means_.shortcuts.*shortcut;
    }

    std::chrono::steady_clock::duration elapsed() const { return std::chrono::steady_clock::now() - start_; }

    /// Starts the clock again, as for the next graph of a stream.
    void restart(std::chrono::steady_clock::duration spent = {}) {
        if (has_time_limit()) start_ = std::chrono::steady_clock::now() - spent;
    }

    /// Holds back a share of the time, from 0 to 1, for work that is to follow.
    void reserve_time(double share) { reserved_ = share; }

    /// Gives its name to the reports of progress that have none.
    void name_engine(std::string_view engine) { engine_name_ = engine; }

    /// Throws Cancelled or LimitExceeded if the work should end. It reads the clock.
    void check() const;

    /// Counts steps of work, each of up to some tens of nanoseconds, and checks once in many.
    void spend(std::size_t steps = 1) const {
        constexpr std::size_t steps_between_checks = 1 << 14;
        thread_local std::size_t unchecked = 0;
        unchecked += steps;
        if (unchecked < steps_between_checks) return;
        unchecked = 0;
        check();
    }

    /// Tells the caller of the progress, and checks. For the calling thread only.
    void report(Progress progress) const;

    /// Whether this many bytes fit beside what is charged.
    bool fits(double bytes) const;

    /// Throws LimitExceeded, with the size, unless they do. `what` needs them, such as "the list of moves".
    void require(double bytes, std::string_view what) const;

    /// The same for the game of `cops` cops on `order` vertices.
    void require(double bytes, std::size_t cops, std::size_t order) const;

    /// Requires the bytes, and counts them until the result is destroyed.
    [[nodiscard]] Charge charge(double bytes, std::string_view what) const;

    /// Makes `held` count `bytes` in all, for a structure that grows.
    void recharge(Charge& held, double bytes, std::string_view what) const;

    /// The number of threads worth using on work that takes one thread about this long.
    std::size_t threads_for(double nanoseconds) const;

private:
    std::uint64_t memory_limit() const;

    Options means_;
    double reserved_ = 0;
    std::string_view engine_name_;
    std::chrono::steady_clock::time_point start_;
    std::shared_ptr<std::atomic<std::uint64_t>> charged_;
};

/// Runs `work`, and returns the limit that cut it short, if one did. The loops inside throw at a limit, and
/// this is where it becomes part of a result.
template <class Work> std::optional<LimitExceeded> attempt(const Work& work) {
    try {
        work();
    } catch (const LimitExceeded& limit) {
        return limit;
    }
    return {};
}

}  // namespace pursuit::detail
