// Classifies a stream of graphs by the expressions of <pursuit/invariants.hpp>, on all cores and in constant
// memory. <pursuit/census_compute.hpp> gives a row for each graph instead. <pursuit/census_io.hpp> does both
// for files, picks graphs from a stream, and stores and merges the results of shards.
#pragma once

#include <pursuit/invariants.hpp>
#include <pursuit/named_board.hpp>
#include <pursuit/options.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pursuit {

/// Gives the next graph, or nothing at the end. It is called from one thread at a time. If it throws
/// LimitExceeded, that graph is undecided, and the next call must go on to the one after.
using GraphSource = std::function<std::optional<NamedBoard>()>;

/// One of `modulus` parts of a stream, which nauty calls res/mod. The default is the whole.
struct Shard {
    std::size_t residue = 0;
    std::size_t modulus = 1;

    bool operator==(const Shard&) const = default;
};

/// A shard as "res/mod", and the inverse, which throws InvalidInput for any other text.
std::string to_string(Shard shard);
Shard parse_shard(std::string_view text);

/// Equal for graphs with the same numbering of their vertices, whatever they were read from. It is stored, so
/// it never changes. O(n + m).
std::uint64_t fingerprint(const Board& board);

/// How a stream is read. Except for the last two, the callbacks are called in input order and from
/// one thread at a time, which need not be the caller's.
struct StreamOptions {
    Shard shard{};  ///< Takes the graphs whose place in the stream, from 0, is `residue` modulo `modulus`.
    /// If set, it is told of each bad line, or graph on which an expression has no value, and the run
    /// goes on. Otherwise the first of them throws InvalidInput.
    std::function<void(const std::string& message)> skip_bad{};
    std::function<void(std::uint64_t graphs)> progress{};  ///< Told, often, how many graphs are done.
    /// If set, it gives each graph its own `Rules::robber_graph`, as matching vertices by name needs.
    /// Several threads call it at once.
    std::function<Board(const NamedBoard&)> robber_graph{};
    /// Told how far the solvers have come with some graph. Several threads call it at once.
    std::function<void(const Progress&)> solving{};
};

inline constexpr std::size_t all_examples = std::numeric_limits<std::size_t>::max();

struct CensusOptions {
    std::size_t examples = 1;  ///< How many of its first graphs each class keeps.
    StreamOptions stream{};
    /// Lists of expressions, such as "n, lazy = cop_number(lazy)". By default, the cop number. Lists of only
    /// n, m, cop-number and capture-time, in any case, mean those invariants in that order.
    std::vector<std::string> columns{};
    std::string where{};  ///< If not empty, only the graphs that meet this condition are counted.
    /// Lists such as "mean(m), max(capture_time)", each taken over a class.
    std::vector<std::string> summaries{};
    std::vector<Invariant> invariants{};  ///< The caller's own, which the expressions may name.
    bool one_class = false;               ///< Without `columns`, count by nothing.
};

/// A column or a summary. Its name is its expression, unless it was given one.
struct NamedExpression {
    std::string name{};
    std::string expression{};

    bool operator==(const NamedExpression&) const = default;
};

/// A graph of a stream.
struct ListedGraph {
    std::uint64_t index = 0;  ///< Its place in the stream, from 1.
    std::string label{};

    bool operator==(const ListedGraph&) const = default;
};

/// A graph that a limit kept from being classified.
struct UndecidedGraph {
    ListedGraph graph{};
    std::string reason{};

    bool operator==(const UndecidedGraph&) const = default;
};

/// One summary of one class.
struct Summary {
    std::optional<Number> value{};       ///< Empty if it has none, as the `stdev` of one graph.
    std::optional<ListedGraph> graph{};  ///< Of `min` and `max`: the first graph that reaches it.
    std::string sums{};                  ///< Of `mean` and `stdev`: exact sums, by which shards are merged.

    bool operator==(const Summary&) const = default;
};

/// The graphs that agree in all columns.
struct CensusClass {
    std::size_t cop_number = 0;  ///< The value of the column "cop_number", or 0 if there is none.
    std::uint64_t count = 0;
    std::vector<ListedGraph> examples{};
    std::vector<Number> values{};      ///< One for each of `CensusRun::columns`.
    std::vector<Summary> summaries{};  ///< One for each of `CensusRun::summaries`.

    bool operator==(const CensusClass&) const = default;
};

/// What was asked, and of which graphs. The shards of one run agree in all of it.
struct CensusRun {
    std::string rules{};         ///< As `to_string` gives them.
    std::string robber_graph{};  ///< A fingerprint of `Rules::robber_graph`, if there is one.
    std::optional<std::size_t> cops{};
    std::size_t examples = 0;
    std::string generator{};  ///< For the caller to fill in: the command that made the graphs.
    std::string input{};      ///< A fingerprint of the whole stream, if a shard was taken from it.
    std::vector<NamedExpression> columns{};
    std::string where{};
    std::vector<NamedExpression> summaries{};
    std::optional<std::uint64_t> seed{};  ///< For the caller to fill in, if the graphs were random.

    bool operator==(const CensusRun&) const = default;
};

struct Census {
    CensusRun run{};
    Shard shard{};                      ///< The caller sets it if the stream was a shard already.
    std::uint64_t graphs = 0;           ///< The counted and the undecided.
    std::uint64_t bad = 0;              ///< What `skip_bad` was told of.
    std::vector<CensusClass> counts{};  ///< Ascending by `column_values`; never is last.
    std::vector<UndecidedGraph> undecided{};
    std::uint64_t unmatched = 0;  ///< The graphs that fail the condition. They are not among `graphs`.
    /// Whether some digraph was asked for an invariant that does not just drop its directions. Empty in a
    /// result of release 1.1.0 or before, where every invariant but the games did.
    std::optional<bool> arcs_mattered{};

    bool operator==(const Census&) const = default;
};

/// What a run counted by, and a class's values for that.
std::vector<std::string> column_names(const CensusRun& run);
std::vector<Number> column_values(const CensusRun& run, const CensusClass& graphs);

/// Counts the graphs of `source`. The result is the same for any number of threads, and only its
/// examples and undecided graphs grow with the stream. `options.time_limit` is for each graph.
/// `options.memory` is for all threads together; `options.progress` is not used. Throws InvalidInput and
/// Cancelled; a mistake in the options or an expression, before it reads a graph.
Census census(const GraphSource& source, const CensusOptions& what = {}, const Options& options = {});

}  // namespace pursuit
