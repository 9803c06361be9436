// From the pairs and points that a parser has collected to a board: the steps that several formats share.
#pragma once

#include "io/input.hpp"

#include <limits>
#include <vector>

namespace pursuit::io::detail {

inline Board make_board(std::size_t order, std::span<const Edge> edges, bool directed) {
    return directed ? Board::from_arcs(order, edges) : Board(order, edges);
}

/// The graph of a format that counts its vertices from 1. `edges` count from 0.
NamedBoard counted_from_one(std::size_t order, std::span<const Edge> edges, bool directed);

/// The ends of a link that have an arrowhead. One makes it an arc; none or both make it an edge.
struct Arrowheads {
    bool source = false;
    bool target = false;

    void add_arcs(Vertex from, Vertex to, std::vector<Edge>& arcs) const {
        if (target || !source) arcs.emplace_back(from, to);
        if (source || !target) arcs.emplace_back(to, from);
    }
};

/// Refuses the one-way arcs of a matrix that was not said to be directed.
void require_symmetric(const NamedBoard& graph, const Place& place, std::string_view hint = {});

/// An entry of a matrix that says there is no edge, such as `inf`.
inline constexpr double no_entry = std::numeric_limits<double>::infinity();

/// The entries of a matrix, of which any number but 0 is an arc.
class MatrixEntries {
public:
    void add(Vertex from, Vertex to, double value);
    std::size_t size() const { return arcs_.size(); }

    /// Refuses entries that may have another mark for no edge, such as -1 or 999. If the user has `named` the
    /// format, only a matrix that would be a complete graph is doubted.
    const std::vector<Edge>& checked_arcs(std::size_t order, const Place& place, bool named) const;

private:
    std::vector<Edge> arcs_;
    double least_ = no_entry;
    double most_ = -no_entry;
    bool has_zero_ = false;
    bool has_mark_ = false;
};

/// The graph of lists of neighbours that were read as `arcs`. Each edge is at both its ends, or each at one.
NamedBoard from_listed_arcs(NamedBoard arcs, const Place& place, const ReadOptions& options);

/// The graph in which list i has the neighbours of vertex i, from 0 or from 1, if each edge is at both ends.
std::optional<NamedBoard> from_neighbour_lists(std::span<const std::vector<std::uint64_t>> lists);

/// The first two numbers of a text such as `1,2!` or `(0.5, 2)`, if it has them.
std::optional<Point> parse_point(std::string_view text);

/// Converts between our coordinates, with y downwards, and those of Graphviz and NetworkX.
constexpr Point flipped(Point point) {
    return {point.x, 0 - point.y};
}

}  // namespace pursuit::io::detail
