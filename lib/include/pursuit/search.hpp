// Finds a graph that meets a condition, or a good one, by local search; and shrinks a graph while it meets a
// condition. docs/search.md describes both. <pursuit/search_graph.hpp> takes any Boost graph.
#pragma once

#include <pursuit/invariants.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace pursuit {

/// The most vertices in a search. Past 64, steps are far slower, and the library's scores do not apply.
inline constexpr std::size_t max_search_order = 1024;

/// The steps of a search that has no other limit.
inline constexpr std::uint64_t default_search_steps = 2'000'000;

struct SearchResult {
    /// Connected, and confirmed by the evaluator. If it is empty, that does not prove that there is none.
    std::optional<Board> graph{};
    std::optional<Number> value{};  ///< Of the expression to maximize or minimize.
    std::uint64_t steps = 0;        ///< The graphs that were tried.

    // Without a graph, these say how near the search came.
    std::optional<Board> nearest{};
    double distance = 0;           ///< Of that graph from the condition, by the scores.
    std::string nearest_values{};  ///< Such as "cop_number is 2, girth is 4".

    std::uint64_t undecided = 0;  ///< The steps that were not taken because a limit left their graph open.
    std::string stopped_by{};     ///< The first such limit, as a message.
};

struct SearchOptions {
    std::string where{};  ///< The condition. If it is all, the search ends at the first graph that meets it.
    std::string maximize{};  ///< An expression. At most one of these two may be given.
    std::string minimize{};
    /// By default, `default_search_steps`; or as many as `Options::time_limit` allows, if there is one.
    std::optional<std::uint64_t> steps{};
    std::uint64_t seed = 1;
    std::vector<Invariant> invariants{};  ///< The caller's own, which the expressions may name.
    bool scores = true;                   ///< If not, no `Invariant::score` is used.
    /// Told of each better graph at once, and of the steps now and then, by one thread at a time.
    std::function<void(const SearchResult&)> progress{};
};

/// Searches among the connected graphs on `order` vertices. The same seed and steps give the same result on
/// any number of threads, unless the time limit ends it first. Each graph may take 1/32 of the memory.
///
/// Throws BadExpression and InvalidInput for a bad question, LimitExceeded past `max_search_order`, and
/// Cancelled. A graph that has no value, or that a limit leaves open, is passed over. If that is so of all
/// the first graphs, the first one's error is thrown.
SearchResult search(std::size_t order, const SearchOptions& what, const Options& options = {});

/// The same from an undirected graph, whose vertices the result keeps.
SearchResult search(const Board& start, const SearchOptions& what, const Options& options = {});

template <class V> struct BasicShrunkGraph {
    Board graph{};
    /// For each of its vertices, the one that it was. A contracted edge counts as its earlier end.
    std::vector<V> vertices{};
    /// If not empty, a limit left some step undecided, so the graph may not be minimal.
    std::string stopped_by{};
};

using ShrunkGraph = BasicShrunkGraph<Vertex>;

struct ShrinkOptions {
    std::string where{};   ///< The condition.
    bool induced = false;  ///< Only delete vertices.
    std::uint64_t seed = 1;
    std::vector<Invariant> invariants{};  ///< The caller's own, which the condition may name.
    /// Told of each graph that is the smallest so far.
    std::function<void(const ShrunkGraph&)> progress{};
};

/// A minor of the graph that meets the condition, and that loses it if one more vertex or edge is deleted, or
/// one more edge contracted. A connected graph stays connected, and one vertex always stays. Of the results
/// of several orders of trying, it is the one with the fewest vertices, and then the fewest edges. Empty if
/// the graph itself does not meet the condition. The time limit is for the whole call.
///
/// Throws as `evaluate` does on the graph itself.
std::optional<ShrunkGraph> shrink(const Board& board, const ShrinkOptions& what, const Options& options = {});

// These throw what the functions above would throw of the question alone.
void validate(const SearchOptions& what, const Options& options = {});
void validate(const ShrinkOptions& what, const Options& options = {});

}  // namespace pursuit
