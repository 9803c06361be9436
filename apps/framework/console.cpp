// The first few results are written directly, so that a short run starts no thread. After that a
// background thread writes what has gathered, while the program solves or waits for input.
#include "framework/console.hpp"

#include "framework/flags.hpp"

#include <pursuit/errors.hpp>

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <mutex>
#include <system_error>
#include <thread>

namespace pursuit::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view erase_line = "\r\033[K";

/// Returns 0, or the `errno` of the failure. Safe in a signal handler.
int write_fully(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) bytes.remove_prefix(static_cast<std::size_t>(written));
        else if (errno != EINTR) return errno;
    }
    return 0;
}

/// Ctrl-C ends the program as it would without a handler, but leaves a clean line.
void erase_progress_on_interrupt() {
    struct sigaction action{};
    sigaction(SIGINT, nullptr, &action);
    if (action.sa_handler != SIG_DFL) return;
    action.sa_flags = SA_RESETHAND;
    action.sa_handler = [](int signal) {
        write_fully(STDERR_FILENO, erase_line);
        std::raise(signal);
    };
    sigaction(SIGINT, &action, nullptr);
}

class Console {
public:
    void print(std::string_view text) {
        const std::scoped_lock lock(mutex_);
        pending_ += text;
        if (++prints_ <= direct_prints || pending_.size() >= batch_bytes) write_pending();
        else if (!writer_.joinable()) start_writer();
        throw_if_failed();
    }

    void flush() {
        const std::scoped_lock lock(mutex_);
        erase_progress();
        write_pending();
        throw_if_failed();
    }

    void complain(std::string_view message) {
        const std::scoped_lock lock(mutex_);
        erase_progress();
        write_pending();
        write_fully(STDERR_FILENO, fmt::format("pursuit: {}\n", printable(message)));
    }

    void show_progress(const std::function<std::string()>& describe) {
        const auto now = Clock::now();
        const std::scoped_lock lock(mutex_);
        if (now < next_progress_) return;
        next_progress_ = now + 100ms;
        // A line that wrapped could not be erased.
        winsize window{};
        ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
        const int columns = window.ws_col > 0 ? window.ws_col : 80;
        const std::string line = fmt::format("[{} s] {}", (now - start_) / 1s, printable(describe()));
        erase_progress_on_interrupt();
        write_fully(STDERR_FILENO, fmt::format("{}{:.{}}", erase_line, line, columns - 1));
        progress_shown_ = true;
    }

    std::atomic<bool> quiet = false;
    const bool errors_on_terminal = isatty(STDERR_FILENO) != 0;

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::size_t direct_prints = 8;
    static constexpr std::size_t batch_bytes = 1 << 16;

    void start_writer() {
        writer_ = std::jthread([this](const std::stop_token& stop) {
            std::unique_lock lock(mutex_);
            while (!alarm_.wait_for(lock, stop, 50ms, [&] { return stop.stop_requested(); })) write_pending();
        });
    }

    void write_pending() {
        if (pending_.empty()) return;
        if (results_on_terminal_) erase_progress();
        if (failure_ == 0) failure_ = write_fully(STDOUT_FILENO, pending_);
        pending_.clear();
    }

    void erase_progress() {
        if (progress_shown_) write_fully(STDERR_FILENO, erase_line);
        progress_shown_ = false;
    }

    void throw_if_failed() const {
        if (failure_ != 0)
            throw WriteFailed("standard output: cannot write: " + std::generic_category().message(failure_));
    }

    const bool results_on_terminal_ = isatty(STDOUT_FILENO) != 0;
    const Clock::time_point start_ = Clock::now();
    std::mutex mutex_;
    std::string pending_;
    std::size_t prints_ = 0;
    int failure_ = 0;
    Clock::time_point next_progress_ = start_ + 500ms;
    bool progress_shown_ = false;
    std::condition_variable_any alarm_;
    std::jthread writer_;  // Last, so that it is joined while the rest still lives.
};

Console& console() {
    static Console only;
    return only;
}

}  // namespace

void print(std::string_view text) {
    console().print(text);
}

void flush_output() {
    console().flush();
}

void complain(std::string_view message) {
    console().complain(with_flags(message));
}

void warn(std::string_view message) {
    if (!console().quiet) complain(message);
}

void be_quiet() {
    console().quiet = true;
}

bool shows_progress() {
    return console().errors_on_terminal && !console().quiet;
}

void show_progress(const std::function<std::string()>& describe) {
    if (shows_progress()) console().show_progress(describe);
}

std::string printable(std::string_view text) {
    std::string shown(text);
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' ' || byte == 127; }, '?');
    return shown;
}

}  // namespace pursuit::cli
