// Graphs by name: "petersen", "grid:4,7", "queen:7..12", "cartesian(cycle:5; path:3)". A number may be
// a range, so a specification stands for a stream of members, which are built one at a time.
// An Operation is a specification in which G stands for a graph of your own, as in "line(G)".
// <pursuit/family_graph.hpp> hands a member over as an `adjacency_list`.
#pragma once

#include <pursuit/errors.hpp>
#include <pursuit/named_board.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pursuit {

struct Options;

/// The most edges that a member of a family may have.
inline constexpr std::size_t max_family_edges = 100'000'000;

/// How random families are drawn. The same seed gives the same graphs on every platform.
struct Sampling {
    std::uint64_t seed = 1;
    std::size_t samples = 1;  ///< Graphs for each choice of parameters. Other families give one.
};

/// The members of a specification, the last parameter varying fastest.
class Family {
public:
    /// Parses `spec`, and builds nothing. Throws InvalidInput if it is malformed, names G or has no member.
    explicit Family(std::string_view spec, Sampling sampling = {});

    /// The same, where building each member obeys the memory, the time limit and the stop of `limits`. It
    /// may always take 16 MB and half a second.
    Family(std::string_view spec, Sampling sampling, const Options& limits);
    Family(Family&&) noexcept;
    Family& operator=(Family&&) noexcept;
    ~Family();

    /// The names of every member's `parameters`, in order. They are distinct.
    std::vector<std::string> parameter_names() const;

    /// The next member that exists, or nothing after the last. Its label is a specification of it alone.
    /// Throws LimitExceeded, before allocating, past `max_vertices`, `max_family_edges` or the memory limit;
    /// the next call goes on to the member after. Throws InvalidInput at the end if no operand had the edge
    /// or the vertex that was to be chosen.
    std::optional<NamedBoard> next();

private:
    friend class Operation;

    struct Cursor;
    explicit Family(std::unique_ptr<Cursor> cursor);
    std::unique_ptr<Cursor> cursor_;
};

/// A source of graphs has met one that it cannot give, and may be asked for the next.
struct BadGraph : InvalidInput {
    using InvalidInput::InvalidInput;
};

/// A specification such as "line(G)" or "add-leaf(G)", to be applied to graphs. Threads may share one.
class Operation {
public:
    using Source = std::function<std::optional<NamedBoard>()>;

    /// The arguments and errors are those of Family, but `spec` may name G.
    explicit Operation(std::string_view spec, Sampling sampling = {});
    Operation(std::string_view spec, Sampling sampling, const Options& limits);

    /// The members for this graph, which may be none. Their parameters follow the graph's own, and vertices
    /// that stay keep their names. `Family::next` throws BadGraph if the graph is directed and the operation
    /// has no one meaning there.
    Family of(NamedBoard graph) const;

    /// The members for each graph of `graphs` in turn. After LimitExceeded or BadGraph it can go on.
    Source of_each(Source graphs) const;

    /// The names of the members' `parameters`, for a graph whose own have these names.
    std::vector<std::string> parameter_names(const std::vector<std::string>& of_graph = {}) const;

private:
    std::shared_ptr<const Family::Cursor> start_;
};

/// The one member that `spec` names. Throws as Family does, and InvalidInput if it names several.
NamedBoard family_member(std::string_view spec, std::uint64_t seed = Sampling{}.seed);

/// A family or an operation, as a list of them shows it.
struct FamilyDescription {
    std::string name{};     ///< Such as "grid".
    std::string usage{};    ///< Such as "grid:ROWS,COLUMNS".
    std::string summary{};  ///< A short line.
    std::string example{};  ///< A specification of one small member.
};

/// Every family, then every operation.
std::vector<FamilyDescription> list_families();

}  // namespace pursuit
