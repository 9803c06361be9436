// The limits of work that runs on Python's own thread, because it calls the user's functions at every step.
// The library looks at the clock once in thousands of steps, and one of those functions may take as long.
#pragma once

#include "call.hpp"

#include <pursuit/detail/budget.hpp>

namespace pursuit::python {

class Patience {
public:
    explicit Patience(const Settings& settings) : options_(settings.options), budget_(options_) {
        if (settings.progress.is_none()) return;
        options_.progress = [listener = settings.progress](const Progress& now) {
            call_python(listener, 0, now.cops, now.round, now.decided);
        };
    }
    Patience(const Patience&) = delete;
    Patience& operator=(const Patience&) = delete;

    const Options& options() const { return options_; }

    /// Throws what a signal's handler raises, or LimitExceeded.
    void check() const {
        if (PyErr_CheckSignals() != 0) throw py::error_already_set();
        check_time();
    }

    void check_time() const {
        if (options_.time_limit) budget_.check();
    }

private:
    Options options_;
    detail::Budget budget_;
};

}  // namespace pursuit::python
