// Fits a layout to the page, makes the vertices as large as their spacing allows, and routes the edges. An
// edge that would run over a third vertex bends around it, or a rook's graph would look like a grid.
#include "report/drawing.hpp"

#include "report/graph_layout.hpp"
#include "report/palette.hpp"

#include <limits>
#include <set>

namespace pursuit::report::detail {
namespace {

constexpr double drawing_width = 700;
constexpr double drawing_height = 520;
constexpr double largest_radius = 19;

/// The graph's own coordinates, scaled to at most 1; none if two are the same.
std::vector<Vec2> own_points(const NamedBoard& graph) {
    double largest = std::numeric_limits<double>::min();
    for (const auto& [x, y] : graph.coordinates) largest = std::max({largest, std::abs(x), std::abs(y)});
    std::set<std::pair<double, double>> taken;
    std::vector<Vec2> points;
    for (const auto& [x, y] : graph.coordinates) {
        if (!taken.emplace(x, y).second) return {};
        points.emplace_back(x / largest, y / largest);
    }
    return points;
}

std::vector<Vec2> own_or_new_layout(const NamedBoard& graph, const Rules& rules, const Budget& budget) {
    if (std::vector<Vec2> points = own_points(graph); !points.empty()) return points;
    std::vector<Edge> edges = graph.board.edges();
    if (rules.robber_graph) std::ranges::copy(rules.robber_graph->edges(), std::back_inserter(edges));
    return layout(Board(graph.board.order(), edges), budget);
}

/// The distance to the nearest other point that all but a few points keep; a lone close pair should not
/// shrink the whole drawing.
double usual_spacing(const std::vector<Vec2>& points, const Budget& budget) {
    std::vector<double> nearest(points.size(), std::numeric_limits<double>::max());
    for (Vertex a = 0; a < points.size(); ++a) {
        budget.spend(points.size());
        for (Vertex b = 0; b < points.size(); ++b)
            if (points[a] != points[b]) nearest[a] = std::min(nearest[a], std::norm(points[a] - points[b]));
    }
    std::ranges::sort(nearest);
    return std::sqrt(std::max(nearest[nearest.size() / 25], 1e-200));
}

Vec2 point_on(const Curve& curve, double share) {
    return (1 - share) * ((1 - share) * curve.from + 2 * share * curve.control) + share * share * curve.to;
}

class EdgeRouter {
public:
    EdgeRouter(Drawing& drawing, const Board& board, Paint paint, bool always_bend)
        : drawing_(drawing), board_(board), paint_(paint), always_bend_(always_bend),
          // In a denser drawing no bend could be seen.
          avoids_vertices_(board.order() * board.size() <= 50'000'000) {}

    void add_all(const Budget& budget) {
        for (const auto& [from, to] : board_.edges()) {
            budget.spend(avoids_vertices_ ? board_.order() : 16);
            if (from < to || !board_.adjacent(to, from)) add(from, to);
        }
    }

private:
    bool obstructed(Vec2 from, Vec2 to) const {
        return avoids_vertices_ && std::ranges::any_of(drawing_.points, [&](Vec2 point) {
                   return grazes(from, to, point, 0.6 * drawing_.radius);
               });
    }

    void add(Vertex tail, Vertex head) {
        const Vec2 from = drawing_.points[tail];
        const Vec2 to = drawing_.points[head];
        const double span = length(to - from);
        if (span == 0) return;
        const double detour = obstructed(from, to) ? 2.2 * drawing_.radius + 0.07 * span : 0;
        const double bend = always_bend_ ? -std::max(detour, 0.15 * span) : detour;
        const Curve curve{from, (from + to) / 2.0 + (to - from) / span * Vec2(0, -bend), to, paint_};
        drawing_.edges.box.cover(point_on(curve, 0.5), {4, 4});
        drawing_.edges.add(bend == 0 ? Shape(Polyline{{from, to}, paint_}) : Shape(curve));
        if (!board_.adjacent(head, tail)) add_arrowhead(curve, span);
    }

    /// Just clear of a piece on the arc's head or, on a short arc, in its middle.
    void add_arrowhead(const Curve& curve, double span) {
        const double size = 0.8 * drawing_.radius;
        const double clear = (piece_reach + 0.3) * drawing_.piece_radius;
        const double share = std::max(1 - clear / span, std::min(0.5 + size / span / 2, 1.0));
        const Vec2 tip = point_on(curve, share);
        const Vec2 behind = point_on(curve, share - size / span) - tip;
        const Vec2 back = behind / length(behind) * size;
        const Colour colour = paint_.dashed ? robber_colour : faint_ink;
        drawing_.arrowheads.emplace_back(
            Polyline{{tip, tip + back * Vec2(1, 0.4), tip + back * Vec2(1, -0.4)}, {.fill = colour}});
    }

    Drawing& drawing_;
    const Board& board_;
    Paint paint_;
    bool always_bend_;
    bool avoids_vertices_;
};

}  // namespace

Drawing draw(const NamedBoard& graph, const Rules& rules, const Budget& budget) {
    const Board& board = graph.board;
    const bool arrows = board.directed() || (rules.robber_graph && rules.robber_graph->directed());
    const std::size_t edges = board.size() + (rules.robber_graph ? rules.robber_graph->size() : 0);
    Drawing drawing;
    drawing.memory = budget.charge(
        bytes_a_shape * static_cast<double>(3 * board.order() + (arrows ? 2 : 1) * edges), "the drawing");
    drawing.points = own_or_new_layout(graph, rules, budget);

    // A small graph stays small, in place of three vertices at the corners of the page.
    const Box box = Box::around(drawing.points);
    const double spacing = usual_spacing(drawing.points, budget);
    const double scale = std::min({drawing_width / std::max(box.width(), 1e-100),
                                   drawing_height / std::max(box.height(), 1e-100), 140 / spacing});
    for (Vec2& point : drawing.points) point = (point - box.corner()) * scale;

    // Where vertices crowd, as the cells of a maze do, a name outside is as small as one inside, and might be
    // a neighbour's. Between two pieces there is room for an arrowhead, or for a name.
    std::size_t longest = 0;
    for (const std::string& name : graph.names) longest = std::max(longest, printable(name).size());
    const bool cells = std::ranges::all_of(graph.names, [](const std::string& name) {
        return name.find_first_not_of("0123456789,") == std::string::npos;
    });
    const bool crowded = spacing * scale < 3 * largest_radius && !arrows;
    const bool names_inside = longest <= (cells && crowded ? 7 : 3);
    const double share = arrows ? 0.2 : !names_inside ? 0.25 : longest > 3 ? 0.36 : 0.3;
    drawing.radius = std::clamp(share * spacing * scale, 0.02, largest_radius);
    drawing.piece_radius = std::max(drawing.radius, 5.0);

    drawing.edges.title = graph.label;
    drawing.edges.box = Box::around(drawing.points);
    for (const Vec2 point : drawing.points)
        drawing.edges.box.cover(point, Vec2(2.4, 2.4) * drawing.piece_radius);

    const double crowding =
        std::max(1.0, static_cast<double>(board.size()) / static_cast<double>(3 * board.order()));
    const double width = std::clamp(drawing.radius / 8 / crowding, 0.6, 2.0);
    EdgeRouter(drawing, board, {.stroke = 0x939eac, .width = width}, false).add_all(budget);
    if (rules.robber_graph)
        EdgeRouter(drawing, *rules.robber_graph, {.stroke = robber_colour, .width = width, .dashed = true},
                   true)
            .add_all(budget);
    if (!names_inside) add_names(drawing, graph.names, spacing * scale, budget);
    return drawing;
}

}  // namespace pursuit::report::detail
