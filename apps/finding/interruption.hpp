// Lets an app that has a best graph so far write it when the user presses Ctrl-C.
#pragma once

#include <csignal>
#include <stop_token>
#include <thread>

namespace pursuit::cli {

/// While this lives, Ctrl-C requests a stop instead of ending the program.
class Interruption {
public:
    Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;
    ~Interruption();

    std::stop_token token() const { return stop_.get_token(); }

private:
    struct sigaction before_{};
    std::stop_source stop_;
    std::jthread watcher_;  ///< A signal handler may not make the request itself.
};

/// Whether Ctrl-C was pressed during an Interruption.
bool was_interrupted();

/// If so, writes the results so far and ends the program as Ctrl-C does, which stops a script too.
void end_if_interrupted();

}  // namespace pursuit::cli
