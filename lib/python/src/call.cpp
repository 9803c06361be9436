#include "call.hpp"

#include <pursuit/errors.hpp>

#include <fmt/format.h>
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
            shared_->changed.wait_for(lock, 50ms,
                                      [&] { return (is_ready = ready()) || finished_ || !errands_.empty(); });
            is_finished = !is_ready && finished_;
        }
        run_errands();
        if (PyErr_CheckSignals() != 0) throw py::error_already_set();
        if (is_finished || std::chrono::steady_clock::now() >= next_report_) pass_on_progress();
        if (is_finished && failure_) raise_failure();
        if (is_ready || is_finished) return is_ready;
    }
}

void Call::when(const std::function<bool()>& ready, const std::function<void()>& change) {
    std::unique_lock lock(shared_->mutex);
    if (!shared_->changed.wait(lock, stop_.get_token(), ready)) throw Cancelled("stopped on request");
    change();
    shared_->changed.notify_all();
}

void Call::in_python(const std::function<void()>& errand) {
    Errand posted{errand};
    std::unique_lock lock(shared_->mutex);
    errands_.push_back(&posted);
    shared_->changed.notify_all();
    // After a stop Python's thread runs no more errands, so none is left that points here.
    if (!shared_->changed.wait(lock, stop_.get_token(), [&] { return posted.done; }))
        throw Cancelled("stopped on request");
    if (!posted.failure.empty()) throw InvalidInput(posted.failure);
}

void Call::run_errands() {
    std::vector<Errand*> due;
    {
        const std::scoped_lock lock(shared_->mutex);
        due.swap(errands_);
    }
    for (Errand* errand : due) {
        if (stop_.stop_requested()) return;
        try {
            errand->task();
        } catch (const py::error_already_set& error) {
            if (!error.matches(PyExc_Exception)) {  // Ctrl-C does not wait for its turn
                stop_.request_stop();
                throw;
            }
            constexpr std::size_t most_kept = 4096;
            errand->failure = fmt::format("your function raised {} (error {})",
                                          PyExceptionClass_Name(error.type().ptr()), ++raised_count_);
            raised_.emplace_back(errand->failure, std::current_exception());
            if (raised_.size() > most_kept) raised_.pop_front();
        }
        change([&] { errand->done = true; });
    }
}

void Call::raise_failure() {
    try {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    } catch (const InvalidInput& error) {
        const std::string_view message = error.what();
        for (const auto& [text, raised] : raised_)
            if (message.find(text) != std::string_view::npos) std::rethrow_exception(raised);
        throw;
    }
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
    call_python(listener_, graphs, progress.cops, progress.round, progress.decided);
}

}  // namespace pursuit::python
