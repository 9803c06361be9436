// The folder of a sharded run, which is all the state that the run has, and the script that fills it.
//
//   run.txt               what the run is, so that another cannot be mixed into it
//   inputs.txt            the size and checksum of each file that it reads
//   job.sh                runs one shard
//   shard-R-of-M.json     a finished shard, whose whole pipeline exited 0; or .g6, .csv or .jsonl
//   undecided/, partial/  shards that were left with undecided graphs, and those under way or killed
//   logs/R.log            what shard R last wrote to standard error
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pursuit::cli {

/// `text` as one word of a shell command, whatever it holds.
std::string shell_quoted(std::string_view text);

struct ShardedRun {
    std::size_t shards = 1;
    std::string generator{};              ///< A shell command; empty if the app reads files or families.
    std::string app{};                    ///< "census", "compute", "pick" or "search".
    std::vector<std::string> question{};  ///< The app's words that decide its answer.
    std::vector<std::string> means{};     ///< Its other words, which may change when the run is resumed.
    std::vector<std::string> inputs{};    ///< The files that it reads.
    std::string suffix = "json";          ///< Of the files that it writes.
    std::optional<std::uint64_t> first_seed{};  ///< If set, shards differ by their seeds and share the input.
};

class RunFolder {
public:
    /// Makes the folder or reopens it, and writes job.sh. Throws InvalidInput if it holds anything else
    /// than this run on these inputs, and WriteFailed.
    RunFolder(const std::filesystem::path& folder, ShardedRun run);

    const std::filesystem::path& path() const { return path_; }

    // Where a shard's files are, if they exist.
    std::filesystem::path finished(std::size_t shard) const { return path_ / file_name(shard); }
    std::filesystem::path undecided(std::size_t shard) const {
        return path_ / "undecided" / file_name(shard);
    }
    std::filesystem::path log(std::size_t shard) const;

    /// The shards that are not finished, ascending.
    std::vector<std::size_t> missing() const;

    /// Throws InvalidInput if an input has changed since the folder was opened, after deleting what
    /// `shards` have written since then.
    void require_same_inputs(std::span<const std::size_t> shards) const;

private:
    void claim(const std::filesystem::path& as_typed) const;
    void claim_inputs(const std::filesystem::path& as_typed) const;
    std::string file_name(std::size_t shard) const;
    std::string pipeline() const;
    std::string job_script() const;

    std::filesystem::path path_;
    ShardedRun run_;
    std::string fingerprints_;
};

}  // namespace pursuit::cli
