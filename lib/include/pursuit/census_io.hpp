// A census of files, its siblings that compute rows and pick graphs, and the files that shards leave. Link
// `pursuit::io`. Lines of graph6, sparse6 and digraph6 are decoded on all threads. docs/census.md describes
// the files.
#pragma once

#include <pursuit/census.hpp>
#include <pursuit/census_compute.hpp>
#include <pursuit/io.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <variant>

namespace pursuit::io {

/// Several inputs as one stream: each call opens the next, or gives nothing after the last.
using Input = std::variant<Reader, GraphSource>;
using Inputs = std::function<std::optional<Input>()>;

/// As `pursuit::census`. Only a reader of `nauty_lines()` can skip what is bad or over a limit, since no
/// other can go on after it.
Census census(const Inputs& inputs, const CensusOptions& what = {}, const Options& options = {});
Census census(Reader reader, const CensusOptions& what = {}, const Options& options = {});

/// As `pursuit::compute`.
ComputeCounts compute(const Inputs& inputs, const std::function<void(const ComputedRow&)>& take,
                      const ComputeOptions& what, const Options& options = {});

/// The same for rows that are only to be written. All threads call `spell`, which appends a row's text, so
/// that this too is spread over the cores. `out` gets the texts in order. Also throws WriteFailed.
ComputeCounts compute(const Inputs& inputs, std::ostream& out,
                      const std::function<void(const ComputedRow&, std::string& text)>& spell,
                      const ComputeOptions& what, const Options& options = {});

struct PickOptions {
    bool negate = false;  ///< Pick the graphs that do not match.
    StreamOptions stream{};
    /// Told of each graph that a limit keeps from being decided. If unset, the first throws LimitExceeded.
    std::function<void(const UndecidedGraph&)> undecided{};
    std::string where{};                   ///< A condition such as "cop_number(zombies) > cop_number".
    std::optional<std::uint64_t> limit{};  ///< Stop reading once this many graphs are picked.
    std::vector<Invariant> invariants{};   ///< The caller's own, which `where` may name.
};

struct PickCounts {
    std::uint64_t graphs = 0;
    std::uint64_t picked = 0;
    std::uint64_t undecided = 0;
    std::uint64_t bad = 0;

    bool operator==(const PickCounts&) const = default;
};

/// Writes the graphs that match to `out`, in order: lines of nauty's formats untouched (but without a
/// `>>graph6<<` header, and an incremental one as whole sparse6), and other graphs as graph6 or digraph6. It
/// plays only the games that the conditions need. Limits and errors are those of `census`, and WriteFailed.
PickCounts pick(const Inputs& inputs, std::ostream& out, const PickOptions& what,
                const Options& options = {});
PickCounts pick(Reader reader, std::ostream& out, const PickOptions& what, const Options& options = {});

/// A census as its file holds it: one line of JSON, with its newline.
std::string to_json(const Census& census);

/// Reads such a file. Throws InvalidInput, naming it, if it is cut off, inconsistent or of a later version.
Census load_census(const std::filesystem::path& file);

/// The sum of all shards of one run, in any order. Shards taken with `StreamOptions::shard` add up to
/// exactly the unsharded result. Throws InvalidInput, naming the files, for one that `load_census`
/// refuses, a shard that is missing or given twice, and shards of different runs.
Census merge_censuses(std::span<const std::filesystem::path> files);

}  // namespace pursuit::io
