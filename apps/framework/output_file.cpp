// Files are compared by device and inode, so that no link and no other spelling hides an input.
#include "framework/output_file.hpp"

#include <pursuit/atomic_file.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/proof_file.hpp>
#include <pursuit/table_file.hpp>

#include <fmt/format.h>

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <filesystem>
#include <system_error>

namespace pursuit::cli {
namespace {

using FileStatus = struct stat;

/// What the command calls the input that is `output`, if there is one. A terminal may be both.
std::optional<std::string> input_that_is(const FileStatus& output, const Arguments& arguments) {
    if (!S_ISREG(output.st_mode)) return {};
    FileStatus input{};
    const auto same = [&] { return input.st_dev == output.st_dev && input.st_ino == output.st_ino; };
    for (const auto& [name, value] : arguments.given()) {
        const bool names_an_input = name.empty() || name == "robber-graph" || name == "table";
        if (names_an_input && ::stat(value->c_str(), &input) == 0 && same()) return "the input " + *value;
    }
    if (::fstat(STDIN_FILENO, &input) == 0 && same()) return "the file on standard input";
    return {};
}

std::atomic<const char*> partial_file = nullptr;

void remove_partial_file(int signal) {
    ::unlink(partial_file);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void remove_on_interruption(const std::filesystem::path& temporary) {
    static const std::string name = temporary;  // a command has one output
    partial_file = name.c_str();
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(signal, remove_partial_file) == SIG_IGN) std::signal(signal, SIG_IGN);
}

}  // namespace

std::optional<std::string> output_file(const Arguments& arguments, std::string_view option) {
    auto file = arguments.text(option);
    if (!file) return {};
    if (*file == "-") throw InvalidInput(fmt::format("--{} needs a file, not '-'; name one", option));
    if (FileStatus output{}; ::stat(file->c_str(), &output) == 0)
        if (const auto input = input_that_is(output, arguments))
            throw InvalidInput(fmt::format("--{} would replace {}; name another file", option, *input));

    if (option == "proof") io::check_proof_target(*file);
    if (option == "save") io::check_table_target(*file);
    // To open and close a pipe would tell its reader that the file is over.
    if (std::error_code missing; !std::filesystem::is_fifo(*file, missing))
        remove_on_interruption(io::AtomicFile(*file).temporary());
    return file;
}

void refuse_printing_into_input(const Arguments& arguments) {
    FileStatus output{};
    if (std::ranges::count(arguments.app().groups, Group::input) == 0 || ::fstat(STDOUT_FILENO, &output) != 0)
        return;
    if (const auto input = input_that_is(output, arguments))
        throw InvalidInput(fmt::format("the results would be written into {}; send them elsewhere", *input));
}

}  // namespace pursuit::cli
