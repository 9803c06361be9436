#include "interpreter.hpp"

#include <pthread.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <thread>

namespace pursuit::python {
namespace {

std::atomic<int> threads_in_library = 0;

std::stop_source& exit_source() {
    static std::stop_source source;
    return source;
}

void stop_and_wait() {
    using namespace std::chrono_literals;
    exit_source().request_stop();
    // Not for ever: a thread may be waiting for a pipe, where it does no harm.
    const auto deadline = std::chrono::steady_clock::now() + 2s;
    while (threads_in_library > 0 && std::chrono::steady_clock::now() < deadline)
        std::this_thread::sleep_for(1ms);
}

}  // namespace

void prepare_for_exit() {
    Py_AtExit(stop_and_wait);
    pthread_atfork(nullptr, nullptr, [] { threads_in_library = 0; });
}

std::stop_token exit_request() {
    return exit_source().get_token();
}

InLibrary::InLibrary() {
    ++threads_in_library;
}

InLibrary::~InLibrary() {
    --threads_in_library;
}

WithoutGil::Released::~Released() {
    enter(PyEval_RestoreThread, state);
}

void sleep_until_exit() {
    for (;;) pause();
}

}  // namespace pursuit::python
