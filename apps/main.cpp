// Finds the app, runs it, and turns what it throws into one line and an exit status.
#include "framework/arguments.hpp"
#include "framework/console.hpp"
#include "framework/help.hpp"
#include "framework/output_file.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/invariants.hpp>
#include <pursuit/version.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <new>
#include <sstream>
#include <system_error>

namespace pursuit::cli {
namespace {

const App& find_app(std::string_view name) {
    std::vector<std::string_view> names;
    for (const App& app : apps()) {
        if (app.name == name) return app;
        names.push_back(app.name);
    }
    if (name.starts_with('-'))
        throw InvalidInput(
            fmt::format("found {} before any app; write 'pursuit APP [FILE...] [options]'", name));
    const auto meant = closest_word(name, names);
    throw InvalidInput(
        fmt::format("there is no app '{}'; {}", name,
                    meant ? fmt::format("did you mean {}?", *meant) : "'pursuit --help' lists them"));
}

Status dispatch(std::vector<std::string> words) {
    if (words.empty()) throw InvalidInput("no app was given; 'pursuit --help' lists them, with examples");
    const std::string first = words.front();
    words.erase(words.begin());
    if (first == "--version") {
        print(fmt::format("pursuit {}\ninstruction set: {}\nsymmetry: {}\n", version(), instruction_set(),
                          has_symmetry() ? "nauty" : "none (built without nauty)"));
    } else if (first == "--help" || first == "-h" || first == "help") {
        print(words.empty() ? program_help() : app_help(find_app(words.front())));
    } else if (const Arguments arguments(find_app(first), words);
               arguments.has("help") || arguments.has("help-all")) {
        print(app_help(arguments.app(), arguments.has("help-all")));
    } else {
        if (arguments.has("quiet")) be_quiet();
        refuse_printing_into_input(arguments);
        return arguments.app().run(arguments);
    }
    return Status::answered;
}

Status fail(Status status, std::string_view message) {
    complain(message);
    return status;
}

Status run(std::vector<std::string> words) {
    try {
        const Status status = dispatch(std::move(words));
        flush_output();
        return status;
    } catch (const BadExpression& error) {
        complain(error.what());
        std::istringstream marked(error.marked);
        for (std::string line; std::getline(marked, line);) complain("  " + line);
        return Status::bad_input;
    } catch (const WriteFailed& error) {
        return fail(Status::cannot_write, error.what());
    } catch (const LimitExceeded& error) {
        return fail(Status::over_limit, error.what());
    } catch (const std::bad_alloc&) {
        return fail(Status::over_limit, "the machine ran out of memory");
    } catch (const std::system_error& error) {
        const bool exhausted = error.code() == std::errc::resource_unavailable_try_again;
        return fail(exhausted ? Status::over_limit : Status::bad_input, error.what());
    } catch (const std::exception& error) {
        return fail(Status::bad_input, error.what());
    }
}

}  // namespace
}  // namespace pursuit::cli

int main(int count, char** words) {
    // A closed pipe ends the program quietly, whatever its parent chose. A file past its size limit is a
    // failed write, like a full disk.
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_IGN);
    return static_cast<int>(pursuit::cli::run({words + std::min(count, 1), words + count}));
}
