// A call of the library on a thread of its own. Python's thread waits for it without the GIL, and wakes often
// to run signal handlers, to pass on the progress, and to run the work's errands. An exception stops the
// work.
#pragma once

#include "binding.hpp"

#include <pursuit/options.hpp>

#include <sys/types.h>

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace pursuit::python {

/// What the keywords of a call ask for.
struct Settings {
    Options options;
    py::object progress = py::none();  ///< Called with the fields of pursuit.Progress.
    /// The user's own, by name. Each is called with a Board.
    std::vector<std::pair<std::string, py::object>> invariants{};
};

class Call {
public:
    /// `work` gets this call, and the options with its stop. It may not touch Python's objects.
    Call(const Settings& settings, std::function<void(Call&, const Options&)> work);
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    /// Stops the work, and waits for it.
    ~Call();

    /// For Python's thread: waits until `ready`, which is asked under the lock, and then returns true. Once
    /// the work has ended without that, it returns false, or throws what the work threw.
    bool wait_until(const std::function<bool()>& ready);

    /// For the work: waits until `ready`, and then makes a `change`, both under the lock. Throws Cancelled.
    void when(const std::function<bool()>& ready, const std::function<void()>& change);

    /// For any thread of the work: has Python's thread run `errand`, and waits for that. If it raises, this
    /// throws InvalidInput, which `wait_until` turns back if the work ends with it. Also throws Cancelled.
    void in_python(const std::function<void()>& errand);

    /// For either side: makes a change under the lock, and wakes the other.
    void change(const std::function<void()>& change);

    void count_graphs(std::uint64_t done);

private:
    struct Errand {
        const std::function<void()>& task;
        bool done = false;
        std::string failure{};
    };

    void run_errands();
    void pass_on_progress();
    [[noreturn]] void raise_failure();

    struct Shared {
        std::mutex mutex;
        std::condition_variable_any changed;
        std::optional<std::stop_callback<std::function<void()>>> at_exit;
        std::jthread thread;
    };

    py::object listener_;
    pid_t process_;
    std::chrono::steady_clock::time_point next_report_;
    Progress progress_;
    std::uint64_t graphs_ = 0;
    bool progressed_ = false;
    bool finished_ = false;
    std::exception_ptr failure_;
    std::vector<Errand*> errands_;
    /// The latest of what errands have raised, each with the text that stands for it. The work may not hold
    /// these, since freeing one needs the GIL.
    std::deque<std::pair<std::string, std::exception_ptr>> raised_;
    std::uint64_t raised_count_ = 0;
    std::stop_source stop_;
    std::unique_ptr<Shared> shared_ = std::make_unique<Shared>();
};

/// The result of `work(options)`, by way of a Call.
template <class Work> auto run(const Settings& settings, const Work& work) {
    std::optional<decltype(work(settings.options))> result;
    Call(settings, [&](Call& /*call*/, const Options& options) {
        result.emplace(work(options));
    }).wait_until([] { return false; });
    return std::move(*result);
}

}  // namespace pursuit::python
