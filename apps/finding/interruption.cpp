#include "finding/interruption.hpp"

#include "framework/console.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>

namespace pursuit::cli {
namespace {

std::atomic<bool> interrupted = false;

}  // namespace

Interruption::Interruption()
    : watcher_([this](const std::stop_token& over) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any alarm;
          while (!over.stop_requested())
              if (alarm.wait_for(lock, over, std::chrono::milliseconds(20), was_interrupted)) {
                  stop_.request_stop();
                  return;
              }
      }) {
    sigaction(SIGINT, nullptr, &before_);
    if (before_.sa_handler == SIG_IGN) return;
    struct sigaction action{};
    action.sa_flags = SA_RESTART;
    action.sa_handler = [](int /*signal*/) { interrupted = true; };
    sigaction(SIGINT, &action, nullptr);
}

Interruption::~Interruption() {
    if (!interrupted) sigaction(SIGINT, &before_, nullptr);
}

bool was_interrupted() {
    return interrupted;
}

void end_if_interrupted() {
    if (!interrupted) return;
    flush_output();
    std::signal(SIGINT, SIG_DFL);
    std::raise(SIGINT);
}

}  // namespace pursuit::cli
