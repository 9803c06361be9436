#include "call.hpp"

#include <pursuit/errors.hpp>

#include <unistd.h>

#include <utility>

namespace pursuit::python {

using namespace std::chrono_literals;

Call::Call(const Settings& settings, std::function<void(Call&, const Options&)> work)
    : listener_(settings.progress), process_(getpid()) {
    Options options = settings.options;
    options.stop = stop_.get_token();
    if (!listener_.is_none())
        options.progress = [this](const Progress& progress) {
            const std::scoped_lock lock(shared_->mutex);
            progress_ = progress;
            progressed_ = true;
        };
    shared_->at_exit.emplace(exit_request(), [stop = stop_, process = process_]() mutable {
        if (getpid() == process) stop.request_stop();
    });
    shared_->thread = std::jthread([this, options = std::move(options), work = std::move(work)] {
        const InLibrary until_done;
        std::exception_ptr failure;
        try {
            work(*this, options);
        } catch (...) {
            failure = std::current_exception();
        }
        change([&] {
            failure_ = std::move(failure);
            finished_ = true;
        });
    });
}

Call::~Call() {
    if (getpid() != process_) {
        // A fork has copied the lock and the waiters, but not the thread that would release them.
        [[maybe_unused]] const Shared* abandoned = shared_.release();
        return;
    }
    const WithoutGil others_may_run;
    stop_.request_stop();
    shared_->thread.join();
}

bool Call::wait_until(const std::function<bool()>& ready) {
    if (getpid() != process_) throw InvalidInput("a stream cannot be read on in a forked process");
    for (;;) {
        bool is_ready = false;
        bool is_finished = false;
        {
            const WithoutGil others_may_run;
            std::unique_lock lock(shared_->mutex);
            shared_->changed.wait_for(lock, 50ms, [&] { return (is_ready = ready()) || finished_; });
            is_finished = !is_ready && finished_;
        }
        if (PyErr_CheckSignals() != 0) throw py::error_already_set();
        if (is_finished || std::chrono::steady_clock::now() >= next_report_) pass_on_progress();
        if (is_finished && failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
        if (is_ready || is_finished) return is_ready;
    }
}

void Call::when(const std::function<bool()>& ready, const std::function<void()>& change) {
    std::unique_lock lock(shared_->mutex);
    if (!shared_->changed.wait(lock, stop_.get_token(), ready)) throw Cancelled("stopped on request");
    change();
    shared_->changed.notify_all();
}

void Call::change(const std::function<void()>& change) {
    const std::scoped_lock lock(shared_->mutex);
    change();
    shared_->changed.notify_all();
}

void Call::count_graphs(std::uint64_t done) {
    const std::scoped_lock lock(shared_->mutex);
    graphs_ = done;
    progressed_ = true;
}

void Call::pass_on_progress() {
    std::unique_lock lock(shared_->mutex);
    if (listener_.is_none() || !std::exchange(progressed_, false)) return;
    const Progress progress = progress_;
    const std::uint64_t graphs = graphs_;
    lock.unlock();
    next_report_ = std::chrono::steady_clock::now() + 50ms;
    invoke(listener_, graphs, progress.cops, progress.round, progress.decided);
}

}  // namespace pursuit::python
