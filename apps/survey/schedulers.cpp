// Both schedulers run in the run's folder, and see only "job.sh" and numbers. So none of the user's text
// meets GNU Parallel's replacement strings or Slurm's patterns.
#include "survey/schedulers.hpp"

#include "framework/console.hpp"
#include "survey/child_process.hpp"

#include <pursuit/atomic_file.hpp>
#include <pursuit/errors.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

namespace pursuit::cli {
namespace {

int run_in(const RunFolder& folder, std::string_view command) {
    return run_command(fmt::format("cd {} && exec {}", shell_quoted(folder.path().string()), command));
}

/// Runs `program defaults OPTIONS rest` for `shards`. The user's options overrule the defaults.
void call_scheduler(const RunFolder& folder, std::span<const std::size_t> shards,
                    const Scheduling& scheduling, std::string_view program, std::string_view defaults,
                    std::string_view rest) {
    std::string command = fmt::format("{}{}", program, defaults);
    for (const std::string& option : scheduling.options) command += ' ' + shell_quoted(option);
    for (const std::size_t shard : shards) remove(folder.log(shard));
    const int status = run_in(folder, fmt::format("{} {} >&2", command, rest));

    // A failed shard also fails the scheduler, but it leaves a log, and the others may still succeed.
    const auto started = [&](std::size_t shard) { return exists(folder.log(shard)); };
    if (status != 0 && std::ranges::none_of(shards, started))
        throw InvalidInput(
            fmt::format("{} exited with status {}, and started no shard; mend what it reports, "
                        "and run the same command again",
                        program, status));
}

void run_with_parallel(const RunFolder& folder, std::span<const std::size_t> shards,
                       const Scheduling& scheduling) {
    io::write_file(folder.path() / "missing.txt", fmt::format("{}\n", fmt::join(shards, "\n")));
    std::string defaults = shows_progress() ? " --bar" : "";
    if (scheduling.jobs) defaults += fmt::format(" --jobs {}", *scheduling.jobs);
    call_scheduler(folder, shards, scheduling, "parallel", defaults, "bash job.sh <missing.txt");
}

/// The most tasks in one job array: at most 1,000, and fewer if this Slurm's configuration says so.
std::size_t largest_slurm_array(const RunFolder& folder) {
    run_in(folder,
           "scontrol show config 2>/dev/null | "
           "sed -nE 's/.*(^MaxArraySize *= *|max_array_tasks=)([0-9]+).*/\\2/p' >logs/slurm-limits.txt");
    std::size_t largest = 1000;
    std::ifstream limits(folder.path() / "logs/slurm-limits.txt");
    for (std::size_t limit = 0; limits >> limit;) largest = std::min(largest, limit);
    if (largest == 0)
        throw InvalidInput("--scheduler slurm needs job arrays, and this Slurm's MaxArraySize is 0");
    return largest;
}

// A task's index is its place among the arguments and not its shard, because an index must be below
// MaxArraySize.
void run_with_slurm(const RunFolder& folder, std::span<const std::size_t> shards,
                    const Scheduling& scheduling) {
    const std::size_t largest_array = largest_slurm_array(folder);
    for (std::size_t first = 0; first < shards.size(); first += largest_array) {
        const auto tasks = shards.subspan(first, std::min(largest_array, shards.size() - first));
        std::string defaults = fmt::format(
            " --wait --job-name=pursuit --output=logs/slurm-%A-%a.log --array=0-{}", tasks.size() - 1);
        if (scheduling.jobs) defaults += fmt::format("%{}", *scheduling.jobs);
        if (scheduling.quiet) defaults += " --quiet";
        call_scheduler(folder, tasks, scheduling, "sbatch", defaults,
                       fmt::format("job.sh {} </dev/null", fmt::join(tasks, " ")));
    }
}

}  // namespace

void run_shards(const RunFolder& folder, std::span<const std::size_t> shards, const Scheduling& scheduling) {
    if (shards.empty()) return;
    if (std::system(scheduling.slurm ? "command -v sbatch >/dev/null" : "command -v parallel >/dev/null") !=
        0)
        throw InvalidInput(scheduling.slurm
                               ? "--scheduler slurm: sbatch is not on PATH; run this on a node that submits"
                               : "GNU Parallel is not on PATH; install the package 'parallel'");
    if (scheduling.slurm) run_with_slurm(folder, shards, scheduling);
    else run_with_parallel(folder, shards, scheduling);
}

}  // namespace pursuit::cli
