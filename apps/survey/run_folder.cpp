#include "survey/run_folder.hpp"

#include "framework/console.hpp"

#include <pursuit/atomic_file.hpp>
#include <pursuit/errors.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <boost/crc.hpp>
#include <boost/dll/runtime_symbol_info.hpp>
#include <fmt/format.h>

#include <fstream>
#include <optional>
#include <sstream>

namespace pursuit::cli {
namespace {

namespace fs = std::filesystem;

std::string quoted_words(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) text += ' ' + shell_quoted(word);
    return text;
}

void make_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        throw WriteFailed(fmt::format("{}: cannot make the folder: {}", folder.string(), error.message()));
}

std::optional<std::string> contents(const fs::path& file) {
    const std::ifstream stream(file, std::ios::binary);
    if (!stream) return {};
    std::ostringstream text;
    text << stream.rdbuf();
    return std::move(text).str();
}

/// A line for each file: its size, its CRC-64 (ECMA-182), and its name.
std::string fingerprints(const std::vector<std::string>& files) {
    std::string lines;
    std::vector<char> block(1U << 16U);
    for (const std::string& file : files) {
        boost::crc_optimal<64, 0x42F0E1EBA9EA3693> checksum;
        std::ifstream stream(file, std::ios::binary);
        std::streamsize size = 0;
        for (; stream.read(block.data(), std::ssize(block)).gcount() > 0; size += stream.gcount())
            checksum.process_bytes(block.data(), static_cast<std::size_t>(stream.gcount()));
        lines += fmt::format("{} {:016x} {}\n", size, checksum.checksum(), shell_quoted(file));
    }
    return lines;
}

constexpr std::string_view job_head = R"(#!/usr/bin/env bash
# Written by 'pursuit cluster'. Runs the shard that is its argument. A task of a Slurm array is given
# several, and takes its own.
)";

// Status 3 is the app's "some graphs are undecided". That result is worth reading, but is not finished.
constexpr std::string_view job_body = R"job(
shards=("$@")
res=${shards[$# > 1 ? SLURM_ARRAY_TASK_ID : 0]}
name=shard-$res-of-$mod.$suffix
[[ -e $folder/$name ]] && exit 0
exec </dev/null >"$folder/logs/$res.log" 2>&1
cd "$start" || exit

partial=$folder/partial/$res.$HOSTNAME.$$
trap 'rm -f "$partial"' EXIT
generate | survey >"$partial"
statuses=("${PIPESTATUS[@]}")

if [[ ${statuses[*]} == '0 0' ]]; then
    sync "$partial" && mv "$partial" "$folder/$name"
elif [[ ${statuses[*]} == '0 3' && ($suffix != json || -s $partial) ]]; then
    sync "$partial" && mv "$partial" "$folder/undecided/$name"
else
    echo "pursuit: the generator exited with status ${statuses[0]}, and pursuit with ${statuses[1]}"
    exit 1
fi
)job";

// With -e and pipefail, a failure anywhere in the user's command fails the shard.
constexpr std::string_view job_generate = R"job(generate() {
    local command=${generator//'{shard}'/$res/$mod}
    command=${command//'{res}'/$res}
    bash -e -o pipefail -c -- "${command//'{mod}'/$mod}"
}
)job";

}  // namespace

std::string shell_quoted(std::string_view text) {
    return '\'' + boost::replace_all_copy(std::string(text), "'", R"('\'')") + '\'';
}

RunFolder::RunFolder(const fs::path& folder, ShardedRun run)
    : path_(fs::absolute(folder)), run_(std::move(run)), fingerprints_(fingerprints(run_.inputs)) {
    claim(folder);
    claim_inputs(folder);
    std::error_code ignored;
    fs::remove_all(path_ / "undecided", ignored);  // those shards run again, perhaps with higher limits
    for (const char* inner : {"logs", "partial", "undecided"}) make_folder(path_ / inner);
    io::write_file(path_ / "job.sh", job_script());
}

fs::path RunFolder::log(std::size_t shard) const {
    return path_ / "logs" / fmt::format("{}.log", shard);
}

std::vector<std::size_t> RunFolder::missing() const {
    std::vector<std::size_t> shards;
    for (std::size_t shard = 0; shard < run_.shards; ++shard)
        if (!exists(finished(shard))) shards.push_back(shard);
    return shards;
}

void RunFolder::claim(const fs::path& as_typed) const {
    const std::string description =
        fmt::format("pursuit cluster, version 1\nshards: {}\ngenerator: {}\napp: {}{}\n{}", run_.shards,
                    shell_quoted(run_.generator), run_.app, quoted_words(run_.question),
                    run_.first_seed ? fmt::format("first seed: {}\n", *run_.first_seed) : "");
    make_folder(path_);
    if (fs::is_empty(path_)) return io::write_file(path_ / "run.txt", description);

    const auto found = contents(path_ / "run.txt");
    if (!found)
        throw InvalidInput(
            fmt::format("--dir: {} holds other files; name a new or empty folder", as_typed.string()));
    if (found != description)
        throw InvalidInput(fmt::format("--dir: {} holds a different run; repeat the command that {} "
                                       "records, or name a new folder, or delete this one",
                                       as_typed.string(), (as_typed / "run.txt").string()));
}

void RunFolder::claim_inputs(const fs::path& as_typed) const {
    if (run_.inputs.empty()) return;
    const auto found = contents(path_ / "inputs.txt");
    if (found && found != fingerprints_)
        throw InvalidInput(fmt::format("the input has changed since the run in {} began:{}; restore it, or "
                                       "name a new folder, or delete this one",
                                       as_typed.string(), quoted_words(run_.inputs)));
    if (found) return;
    if (missing().size() == run_.shards) return io::write_file(path_ / "inputs.txt", fingerprints_);
    complain(fmt::format("warning: {} does not record what its finished shards have read; if{} has changed "
                         "since, the result is wrong, so delete the folder",
                         as_typed.string(), quoted_words(run_.inputs)));
}

void RunFolder::require_same_inputs(std::span<const std::size_t> shards) const {
    if (shards.empty() || fingerprints(run_.inputs) == fingerprints_) return;
    for (const std::size_t shard : shards) remove(finished(shard));
    throw InvalidInput(fmt::format("the input changed while the shards were reading it:{}; their results are "
                                   "dropped; restore it, or name a new folder",
                                   quoted_words(run_.inputs)));
}

std::string RunFolder::file_name(std::size_t shard) const {
    return fmt::format("shard-{}-of-{}.{}", shard, run_.shards, run_.suffix);
}

std::string RunFolder::pipeline() const {
    std::string words = run_.generator.empty() ? R"( --shard "$res/$mod")" : R"( --shard-label "$res/$mod")";
    // The shell's sums wrap round at 64 bits, and are signed.
    if (run_.first_seed) words = fmt::format(R"sh( --seed "$(printf %u $(({} + res)))")sh", *run_.first_seed);
    if (run_.app == "census" && !run_.generator.empty()) words += R"( "--generator=$generator")";
    return fmt::format("{}survey() {{\n    {} {}{}{}{}\n}}\n", job_generate,
                       shell_quoted(fs::canonical(boost::dll::program_location()).string()), run_.app, words,
                       quoted_words(run_.means), quoted_words(run_.question));
}

std::string RunFolder::job_script() const {
    return fmt::format("{}mod={}\nsuffix={}\nfolder={}\nstart={}\ngenerator={}\n{}{}", job_head, run_.shards,
                       run_.suffix, shell_quoted(path_.string()), shell_quoted(fs::current_path().string()),
                       shell_quoted(run_.generator), pipeline(), job_body);
}

}  // namespace pursuit::cli
