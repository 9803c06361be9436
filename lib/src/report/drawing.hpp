// A graph fitted to a page: what the playable page and the figures for papers have in common.
#pragma once

#include "report/scene.hpp"

#include <pursuit/named_board.hpp>
#include <pursuit/rules.hpp>

#include <vector>

namespace pursuit::report::detail {

/// How far a piece reaches from its centre, in units of `Drawing::piece_radius`.
inline constexpr double piece_reach = 1.9;

struct Drawing {
    std::vector<Vec2> points;  ///< One a vertex.
    double radius = 0;         ///< Of a vertex.
    /// A piece frames a disc of this size, which shows even if vertices are specks.
    double piece_radius = 0;
    std::vector<Label> names;       ///< One beside each vertex; none if all names fit inside.
    Scene edges;                    ///< Its box leaves room for vertices, names and pieces.
    std::vector<Shape> arrowheads;  ///< To be drawn over the pieces.
    Charge memory;
};

/// Uses the graph's own coordinates, unless they put two vertices on one point. The robber's graph, if any,
/// is drawn dashed. O(n^2 + m).
Drawing draw(const NamedBoard& graph, const Rules& rules, const Budget& budget);

/// The last step of `draw`, for names that do not fit inside. `spacing` is that of the vertices.
void add_names(Drawing& drawing, const std::vector<std::string>& names, double spacing, const Budget& budget);

}  // namespace pursuit::report::detail
