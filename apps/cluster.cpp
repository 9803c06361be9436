// pursuit cluster: census, compute, pick or search in shards, on GNU Parallel or Slurm. It schedules nothing
// itself: it hands over the shards that its folder lacks, waits, and merges if none is lacking then.
#include "finding/search_request.hpp"
#include "framework/console.hpp"
#include "framework/input.hpp"
#include "framework/latex.hpp"
#include "survey/census_table.hpp"
#include "survey/request.hpp"
#include "survey/schedulers.hpp"

#include <pursuit/errors.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace pursuit::cli {
namespace {

constexpr std::size_t most_shards = 1'000'000;

/// The command line of the app that each shard runs, checked as that app would check it.
Arguments shard_arguments(const Arguments& arguments) {
    const std::vector<std::string> words = arguments.operands();
    constexpr std::array<std::string_view, 4> sharded{"census", "compute", "pick", "search"};
    if (words.empty() || std::ranges::count(sharded, words[0]) == 0)
        throw InvalidInput(
            "cluster runs census, compute, pick or search; end the command with '-- APP [options]'");
    Arguments inner(*std::ranges::find(apps(), words[0], &App::name), {words.begin() + 1, words.end()});
    for (const char* option : {"shard", "shard-label", "generator", "help", "limit", "list", "proof", "to"})
        if (inner.has(option))
            throw InvalidInput(fmt::format("--{} does not belong after '-- {}'; see 'pursuit cluster --help'",
                                           option, words[0]));
    const Settings settings(inner);
    if (words[0] == "census") census_request(inner, settings);
    else if (words[0] == "compute") computed_columns(compute_request(inner, settings), settings.options());
    else if (words[0] == "pick") pick_request(inner, settings);
    else search_request(inner, settings);
    return inner;
}

std::string checked_generator(const Arguments& arguments, const Arguments& inner) {
    const std::vector<std::string> files = inner.operands();
    const bool has_sources = !files.empty() || inner.has("family") || inner.has("edges");
    const auto generator = arguments.text("generator");
    if (inner.has("order")) {
        if (generator) throw InvalidInput("--order starts from nothing, so it takes no --generator");
        return {};
    }
    if (generator.has_value() == has_sources)
        throw InvalidInput("cluster takes its graphs from one of two places: --generator, or the files and "
                           "families after the app's name");
    if (!generator) {
        if (std::ranges::count(files, "-") > 0 || first_pipe(inner))
            throw InvalidInput("every shard reads the input again, so it cannot be a pipe or standard "
                               "input; name a file, or give the command as --generator");
        const Graphs checked(inner);
        return {};
    }
    if (generator->find("{shard}") == std::string::npos && generator->find("{res}") == std::string::npos)
        throw InvalidInput("--generator: every shard would get the same graphs; write {shard} where the "
                           "command takes res/mod, as in 'nauty-geng -c 11 {shard}'");
    return *generator;
}

/// The format in which the shards of `compute` write their rows. Text could not be joined.
std::string row_format(const Arguments& arguments, const Arguments& inner) {
    const std::string format = (inner.has("format") ? inner : arguments).text("format").value_or("csv");
    if (format == "text")
        throw InvalidInput("cluster gives the rows of compute as csv, json or latex, not as text");
    return format;
}

/// The same for `search`.
std::string found_format(const Arguments& arguments, const Arguments& inner) {
    std::string format = (inner.has("format") ? inner : arguments).text("format").value_or("graph6");
    if (format == "text" || format == "latex")
        throw InvalidInput("cluster gives the graphs of search as graph6, or else as csv or json");
    return format;
}

std::string suffix_of(std::string_view format) {
    if (format == "json") return "jsonl";
    if (format == "latex") return "tex";
    return format == "csv" ? "csv" : "g6";
}

ShardedRun sharded_run(const Arguments& arguments, const Arguments& inner) {
    ShardedRun run{.shards = arguments.number("shards", 1).value_or(0),
                   .generator = checked_generator(arguments, inner),
                   .app = std::string(inner.app().name)};
    if (run.shards == 0 || run.shards > most_shards)
        throw InvalidInput(fmt::format("cluster needs --shards N, from 1 to {}", most_shards));

    constexpr std::array<std::string_view, 7> means{"threads", "memory", "time-limit", "max-cops",
                                                    "engine",  "quiet",  "symmetry"};
    if (!inner.has("threads")) run.means.emplace_back("--threads=1");
    for (const auto& [option, value] : inner.given()) {
        if (option == "format" || (option == "seed" && run.app == "search")) continue;
        if (option.empty() || option == "robber-graph") run.inputs.push_back(*value);
        auto& words = std::ranges::count(means, option) > 0 ? run.means : run.question;
        if (option.empty()) words.push_back((value->starts_with('-') ? "./" : "") + *value);
        else words.push_back("--" + option + (value ? '=' + *value : ""));
    }
    if (run.app == "pick") run.suffix = "g6";
    if (run.app == "search") run.first_seed = inner.number("seed").value_or(SearchOptions{}.seed);
    if (run.app == "compute" || run.app == "search") {
        const std::string format = (run.app == "search" ? found_format : row_format)(arguments, inner);
        run.question.push_back("--format=" + format);
        run.suffix = suffix_of(format);
    }
    return run;
}

/// Repeats what the app and the shell said in a shard, such as the graphs that it skipped or left undecided.
void relay_log(const RunFolder& folder, Shard shard) {
    constexpr std::string_view mark = "pursuit: ";
    std::ifstream log(folder.log(shard.residue));
    for (std::string line; std::getline(log, line);)
        if (line.starts_with(mark))
            complain(fmt::format("shard {}: {}", to_string(shard), line.substr(mark.size())));
        else if (line.starts_with("bash: ")) complain(fmt::format("shard {}: {}", to_string(shard), line));
}

/// The file of each shard, finished or undecided. Throws InvalidInput if one has neither.
std::vector<std::filesystem::path> shard_files(const RunFolder& folder, std::size_t shards) {
    std::vector<std::filesystem::path> files;
    std::vector<std::size_t> failed;
    for (std::size_t shard = 0; shard < shards; ++shard) {
        if (exists(folder.finished(shard))) files.push_back(folder.finished(shard));
        else if (exists(folder.undecided(shard))) files.push_back(folder.undecided(shard));
        else failed.push_back(shard);
    }
    if (failed.empty()) return files;

    constexpr std::size_t most_named = 5;
    std::string names;
    for (const std::size_t shard : std::span(failed).first(std::min(failed.size(), most_named))) {
        relay_log(folder, {shard, shards});
        names += (names.empty() ? "" : ", ") + to_string(Shard{shard, shards});
    }
    throw InvalidInput(fmt::format("{} of {} did not finish ({}{}); see {}, and run the same command again "
                                   "to do only what is missing",
                                   failed.size(), counted(shards, "shard"), names,
                                   failed.size() > most_named ? ", ..." : "",
                                   (folder.path() / "logs").string()));
}

void print_shard(const std::filesystem::path& file, bool skip_heading) {
    std::ifstream lines(file, std::ios::binary);
    std::string line;
    // A line break between quotes does not end a heading.
    for (std::ptrdiff_t quotes = 0; skip_heading && std::getline(lines, line); skip_heading = quotes % 2 != 0)
        quotes += std::ranges::count(line, '"');
    while (std::getline(lines, line)) print(line += '\n');
    if (lines.bad() || !lines.eof()) throw InvalidInput(file.string() + ": it cannot be read");
}

Status run_cluster(const Arguments& arguments) {
    const Arguments inner = shard_arguments(arguments);
    const ShardedRun run = sharded_run(arguments, inner);
    const Scheduling scheduling{.slurm = arguments.text("scheduler") == "slurm",
                                .jobs = arguments.number("jobs", 1),
                                .options = arguments.texts("scheduler-option"),
                                .quiet = arguments.has("quiet")};
    if (run.app == "pick" && arguments.has("format"))
        throw InvalidInput("--format is for census, compute and search; pick writes graphs");
    if (arguments.text("dir").value_or("").empty())
        throw InvalidInput("cluster needs --dir DIR, a folder that keeps the shards");

    const RunFolder folder(*arguments.text("dir"), run);
    const std::vector<std::size_t> missing = folder.missing();
    run_shards(folder, missing, scheduling);
    folder.require_same_inputs(missing);

    const auto files = shard_files(folder, run.shards);
    for (std::size_t shard = 0; shard < run.shards; ++shard) relay_log(folder, {shard, run.shards});
    if (run.app == "census")
        return print_census(io::merge_censuses(files),
                            output_format(inner.has("format") ? inner : arguments));
    if (run.suffix == "tex") print_joined_tabulars(files);
    else
        for (const auto& file : files) print_shard(file, run.suffix == "csv" && file != files.front());
    // One seed that finds its graphs is enough.
    const std::size_t may_miss = run.app == "search" ? run.shards - 1 : 0;
    return folder.missing().size() <= may_miss ? Status::answered : Status::over_limit;
}

}  // namespace

App cluster_app() {
    return {
        .name = "cluster",
        .summary = "run a stream or a search in shards, on GNU Parallel or Slurm",
        .operands = "--shards N --dir DIR [options] -- APP [FILE...]",
        .description =
            "What follows '--' is the app that each shard runs, with its options: census, compute, pick or "
            "search. The graphs come from "
            "--generator, or from the app's own files and families. At the end the shards are merged; those "
            "of pick, and the CSV or JSON rows of compute, are joined shard by shard. --limit does not "
            "belong here, since shards know nothing of each other.\n"
            "Each shard of search runs every search, with --seed plus its own number. Their graphs are "
            "joined, and the exit status is 0 if one shard found them all.\n"
            "A shard's file appears only after its whole pipeline has exited 0. Run the same command again, "
            "and it does only the shards that are missing. Limits such as --memory may be raised then.",
        .options =
            {{"generator", "COMMAND",
              "a bash command that writes one shard's graphs, in which {shard} stands for res/mod, "
              "and {res} and {mod} for its halves"},
             {"shards", "N", "how many shards there are"},
             {"dir", "DIR", "the folder that keeps the shards; under Slurm, one that all nodes share"},
             {"scheduler", "parallel|slurm", "GNU Parallel (the default), or a Slurm job array"},
             {"jobs", "N", "the most shards at once (default: the scheduler's own limit)"},
             {"scheduler-option", "WORD",
              "a word for parallel or sbatch, as in --scheduler-option=--time=2:00:00; may be repeated",
              Arity::repeated}},
        .groups = {Group::format},
        .examples = {{"pursuit cluster --generator 'nauty-geng -c 9 {shard}' --shards 8 --dir n9 -- census",
                      "A census on the cores of this machine."},
                     {"pursuit cluster --scheduler slurm --generator 'nauty-geng -c 11 {shard}' --shards 100 "
                      "--dir n11 -- pick --cop-number 3:",
                      "A pick as a job array."}},
        .run = run_cluster};
}

}  // namespace pursuit::cli
