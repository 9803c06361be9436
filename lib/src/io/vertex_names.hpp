// Numbers the vertices of a file that calls them by name. Names are text, so ids from 1 or with gaps add no
// vertex. Vertices are numbered as they first appear, or in ascending order if every name is an integer, so
// that a file whose names are 0..n-1 keeps its numbering.
#pragma once

#include "io/input.hpp"

#include <cstdint>
#include <vector>

namespace pursuit::io::detail {

class VertexNames {
public:
    /// The vertices with these names, in order; nothing if a name is empty or repeated.
    static std::optional<VertexNames> from_labels(std::span<const std::string> labels, const Place& place);

    std::size_t size() const { return names_.size(); }
    const std::vector<std::string>& all() const { return names_; }

    /// The vertex with this name, which is added in its plain form if it is new. Expected O(length).
    Vertex intern(std::string_view name, const Place& place);

    std::optional<Vertex> find(std::string_view name) const;

    /// Refuses two names that are so alike that they may be meant as one. `as_they_are` is the way to keep
    /// both.
    void require_one_spelling(const std::function<Place(Vertex)>& place_of,
                              std::string_view as_they_are) const;

    /// Says where the file draws a vertex. The points are kept if they make a usable drawing.
    void locate(Vertex vertex, std::optional<Point> point);

    /// The graph on these vertices. `edges` and `start` are in the numbers that intern() gave.
    NamedBoard build(std::vector<Edge> edges, bool directed, std::optional<Position> start = {}) &&;

private:
    /// An open-addressed table, since a look-up for each end of each edge is most of the cost of reading.
    struct Slot {
        std::uint32_t hash = 0;
        std::uint32_t vertex_plus_one = 0;
    };
    std::vector<Slot> slots_ = std::vector<Slot>(16);
    std::vector<std::string> names_;
    std::vector<std::optional<Point>> points_;

    std::size_t slot_of(std::string_view name, std::uint32_t hash) const;
    std::vector<Vertex> sort_if_integers();
    std::vector<Point> usable_drawing() const;
};

}  // namespace pursuit::io::detail
