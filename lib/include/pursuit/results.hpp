// What comes out of the questions. `V` is the caller's vertex descriptor.
#pragma once

#include <pursuit/position.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace pursuit {

/// A game in which both sides play their best.
template <class V> struct BasicPlay {
    Rounds rounds{};
    /// The position after each move, in which each cop keeps its place in the team. It ends with the
    /// capture or, if the robber escapes, with the first position that has occurred before.
    std::vector<BasicPosition<V>> moves{};

    bool operator==(const BasicPlay&) const = default;
};
using Play = BasicPlay<Vertex>;

/// The outcome when the cops place, the robber places, and the cops move first.
template <class V> struct BasicCaptureTime {
    std::size_t cops = 0;
    Rounds rounds{};
    /// The lexicographically least of the best placements, in the order of the graph's vertices.
    /// Empty if the robber escapes.
    std::vector<V> placement{};

    bool operator==(const BasicCaptureTime&) const = default;
};
using CaptureTime = BasicCaptureTime<Vertex>;

/// The values of all pairs of a team and a robber vertex, with `first` to move.
template <class V> struct BasicStatistics {
    BasicCaptureTime<V> capture_time{};
    Side first = Side::robber;
    std::uint64_t positions = 0;
    std::uint64_t escapes = 0;
    std::vector<std::uint64_t> histogram{};  ///< Positions by value, from 0 to `max`.
    // Over the positions with a finite value; empty if there are none.
    std::optional<double> mean{};
    Rounds median{};  ///< The lower one.
    Rounds max{};

    bool operator==(const BasicStatistics&) const = default;
};
using Statistics = BasicStatistics<Vertex>;

/// The least sum of a team's size and its capture time, and the smallest team that reaches it.
template <class V> struct BasicThrottling {
    std::size_t number = 0;
    BasicCaptureTime<V> best{};
};
using Throttling = BasicThrottling<Vertex>;

/// The outcome against a robber who walks at random.
template <class V> struct BasicDrunkCapture {
    std::size_t cops = 0;
    /// Within `error_bound` of the optimum; empty if capture is not certain.
    std::optional<double> expected_rounds{};
    double error_bound = 0;
    std::vector<V> placement{};
    Rounds capture_time{};  ///< Of the same number of cops against a robber who plays his best.
    /// `capture_time` over `expected_rounds`: infinite if only the drunk robber is captured, and empty
    /// if the ratio is 0/0 or neither is captured.
    std::optional<double> cost_of_drunkenness{};
};
using DrunkCapture = BasicDrunkCapture<Vertex>;

/// Why a bound on a cop number holds.
enum class Proof {
    trivial,        ///< At least one cop is needed, and one on every vertex is enough.
    corners,        ///< Deleting corners ends in one vertex (one cop wins), or does not (one cop loses).
    girth,          ///< With girth 5 or more, the least degree is a lower bound.
    domination,     ///< A dominating set wins in a round.
    search,         ///< The game was solved: this many cops win, or every smaller team loses.
    outerplanar,    ///< Two cops win on an outerplanar graph.
    planar,         ///< Three cops win on a planar graph.
    treewidth,      ///< With a tree decomposition of width w, floor(w / 2) + 1 cops win.
    guarded_paths,  ///< Cops win by guarding one shortest path each.
    high_girth,     ///< With girth 8t - 3 or more and least degree d, more than (d - 1)^t cops are needed.
    traps,          ///< There is a set of vertices within which the robber always has a safe step.
    strategy,       ///< The forward search found a winning strategy.
};

/// What is known of one summand of a cop number: a component, or more where the rules tie components
/// together. Vertices are those of the Board.
struct PartBounds {
    /// In order of deletion: a corner, and a vertex whose closed neighbourhood then held the corner's.
    std::vector<Edge> corners{};
    std::vector<Vertex> core{};  ///< The vertices that remain, ascending. The proofs are about these.
    std::size_t lower = 0;
    std::size_t upper = 0;
    Proof lower_proof = Proof::trivial;
    Proof upper_proof = Proof::trivial;
    std::vector<Vertex> dominating_set{};  ///< Of the core, if `upper_proof` is `domination`.

    // The other witnesses. Each is empty unless its proof is the part's.

    /// For `outerplanar`: the core in an order round a circle in which no two edges cross.
    std::vector<Vertex> circle{};
    /// For `planar`: for each `core[i]`, its neighbours in the core, in their order round it in a drawing
    /// without crossings.
    std::vector<std::vector<Vertex>> rotations{};
    /// For `treewidth`: the core in an order of elimination. To eliminate a vertex is to join all its
    /// neighbours to each other, and delete it. None has more than 2 * `upper` - 1 neighbours at its turn.
    std::vector<Vertex> elimination_order{};
    /// For `guarded_paths`: a partition of the core into paths, each from one end to the other. Delete the
    /// paths before a given one; the component that then holds it is its territory. It is a shortest path
    /// of its territory, and fewer than `upper` earlier paths have a neighbour there.
    std::vector<std::vector<Vertex>> guarded_paths{};
    /// For `high_girth`: 8t - 3. The core has no shorter cycle.
    std::size_t least_girth = 0;
    /// For `traps`: vertices of the core, none of them isolated. For no v among them do `lower` - 1 cops,
    /// anywhere but on v, dominate v and all its neighbours among them.
    std::vector<Vertex> free_set{};
};

/// What has been proved of a cop number.
struct CopNumberBounds {
    std::size_t lower = 0;
    std::size_t upper = 0;
    std::vector<PartBounds> parts{};  ///< The bounds are the sums of theirs.
    std::string stopped_by{};         ///< The limit that left the bounds apart, as a message.

    bool decided() const { return lower == upper; }
};

}  // namespace pursuit
