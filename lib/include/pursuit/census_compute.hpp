// A row of values for each graph of a stream, on all cores, in order and in constant memory.
#pragma once

#include <pursuit/census.hpp>

#include <exception>

namespace pursuit {

inline constexpr std::size_t every_team = std::numeric_limits<std::size_t>::max();

struct ComputeOptions {
    std::vector<std::string> columns{};  ///< Lists of expressions, such as "girth, lazy = cop_number(lazy)".
    std::string where{};   ///< If not empty, only the graphs that meet this get a row. It may name columns.
    bool explain = false;  ///< Fill in `ComputedRow::explanations`.
    std::optional<std::uint64_t> limit{};  ///< Stop reading after this many rows.
    StreamOptions stream{};
    /// Told of each graph that a limit leaves undecided. One whose condition is undecided, or that is too
    /// large to build, has no row; if this is unset, the first of those throws LimitExceeded.
    std::function<void(const UndecidedGraph&)> undecided{};
    std::vector<Invariant> invariants{};  ///< The caller's own, which the expressions may name.
    /// Told of the columns once the question has been checked, before any graph is read.
    std::function<void(std::span<const NamedExpression>)> begin{};
    /// If set, a graph has a row for each team from `Options::cops` up to this. `every_team` stops at a cop
    /// for each vertex, or after the first row that is undecided.
    std::optional<std::size_t> last_team{};
    bool tell_strategies = false;  ///< With `explain`: fill in `Explanation::strategies`.
    bool fingerprints = false;     ///< Fill in `ComputedRow::fingerprint`.
    bool prove = false;            ///< Fill in `ComputedRow::proof`, as `prove` would for the one column.
};

struct ComputedRow {
    ListedGraph graph{};
    std::size_t n = 0;
    std::size_t m = 0;
    bool directed = false;
    std::vector<Parameter> parameters{};  ///< Of a family member.
    std::vector<Bounds> values{};         ///< One for each column.
    std::string stopped_by{};             ///< The limit that left a value undecided; empty if none did.
    /// One for each invariant that was asked, after those in its arguments.
    std::vector<Explanation> explanations{};
    std::vector<std::string> names{};   ///< With the explanations: as in NamedBoard.
    std::optional<std::size_t> cops{};  ///< `Options::cops`, or this row's team.
    std::uint64_t fingerprint = 0;
    std::optional<Evidence> proof{};
    std::exception_ptr no_proof{};  ///< What `prove` would have thrown.
};

struct ComputeCounts {
    std::uint64_t graphs = 0;
    std::uint64_t rows = 0;
    std::uint64_t undecided = 0;  ///< With a row or without.
    std::uint64_t bad = 0;

    bool operator==(const ComputeCounts&) const = default;
};

/// The columns that `compute` would fill. Throws what it would throw before reading a graph.
std::vector<NamedExpression> computed_columns(const ComputeOptions& what, const Options& options = {});

/// Gives `take` each row, in order and from one thread at a time. Limits and errors are those of `census`.
ComputeCounts compute(const GraphSource& source, const std::function<void(const ComputedRow&)>& take,
                      const ComputeOptions& what, const Options& options = {});

}  // namespace pursuit
