// Puts each name against its own vertex, on the side where it hides least. An arrowhead counts for most,
// since without it a one-way arc reads as two-way.
#include "report/drawing.hpp"

#include <array>
#include <iterator>

namespace pursuit::report::detail {
namespace {

Box box_of(const Label& name) {
    const double width = name.width();
    const double left = name.at.real() - width * static_cast<double>(name.anchor) / 2;
    return {left, name.at.imag() - 0.55 * name.size, left + width, name.at.imag() + 0.55 * name.size};
}

bool overlap(const Box& one, const Box& other) {
    return one.left < other.right && other.left < one.right && one.top < other.bottom &&
           other.top < one.bottom;
}

Box square_around(Vec2 centre, double reach) {
    return {centre.real() - reach, centre.imag() - reach, centre.real() + reach, centre.imag() + reach};
}

struct Obstacle {
    Box box;
    double cost = 0;
};

/// Edges are told by a few points near their ends, which is where names are.
std::vector<Obstacle> obstacles_of(const Drawing& drawing) {
    std::vector<Obstacle> obstacles;
    obstacles.reserve(drawing.arrowheads.size() + drawing.points.size());
    for (const Shape& arrowhead : drawing.arrowheads)
        obstacles.push_back({Box::around(std::get<Polyline>(arrowhead).corners), 1000});
    for (const Vec2 point : drawing.points)
        obstacles.push_back({square_around(point, 0.9 * drawing.radius), 100});
    const auto add_end = [&](Vec2 end, Vec2 towards) {
        for (const double radii : {1.7, 2.5})
            obstacles.push_back(
                {square_around(end + (towards - end) / length(towards - end) * radii * drawing.radius, 1),
                 1});
    };
    for (const Shape& edge : drawing.edges.shapes) {
        const auto* curve = std::get_if<Curve>(&edge);
        const Vec2 from = curve != nullptr ? curve->from : std::get<Polyline>(edge).corners.front();
        const Vec2 to = curve != nullptr ? curve->to : std::get<Polyline>(edge).corners.back();
        add_end(from, curve != nullptr ? curve->control : to);
        add_end(to, curve != nullptr ? curve->control : from);
    }
    return obstacles;
}

/// Below, above, beside, and then at the corners.
std::array<Label, 8> places_for(const Label& name, Vec2 vertex, double radius) {
    const double down = 1.2 * radius + 0.55 * name.size;
    const double aside = 1.45 * radius;
    const auto at = [&](double x, double y) {
        Label placed = name;
        placed.at = vertex + Vec2(x, y);
        placed.anchor = x > 0 ? Anchor::start : x < 0 ? Anchor::end : Anchor::middle;
        return placed;
    };
    const double half = 0.6 * radius;
    return {at(0, down),    at(0, -down),    at(aside, 0),    at(-aside, 0),
            at(half, down), at(-half, down), at(half, -down), at(-half, -down)};
}

}  // namespace

void add_names(Drawing& drawing, const std::vector<std::string>& names, double spacing,
               const Budget& budget) {
    // Names shrink, down to a point, to keep clear of their neighbours'. Past that they lose their middles.
    double widest = 1;
    for (const std::string& name : names) widest = std::max(widest, text_width(name, 1));
    const double largest = 0.8 * drawing.radius;
    const double size = std::clamp(spacing / widest, std::min(largest, 12.0), largest);

    // In a larger drawing all names go below.
    const bool chooses = names.size() * (names.size() + drawing.edges.shapes.size()) <= 5'000'000;
    std::vector<Obstacle> obstacles = chooses ? obstacles_of(drawing) : std::vector<Obstacle>();
    for (Vertex vertex = 0; vertex < names.size(); ++vertex) {
        budget.spend(obstacles.size() + 16);
        const Vec2 point = drawing.points[vertex];
        const auto places =
            places_for({{}, shortened(names[vertex], size, spacing), size}, point, drawing.radius);
        const Box around = square_around(point, spacing + 3 * drawing.radius);
        std::vector<Obstacle> near;
        std::ranges::copy_if(obstacles, std::back_inserter(near),
                             [&](const Obstacle& other) { return overlap(around, other.box); });
        const Label& best = *std::ranges::min_element(places, {}, [&](const Label& place) {
            const Box box = box_of(place);
            double cost = 0;
            for (const Obstacle& other : near) cost += overlap(box, other.box) ? other.cost : 0;
            return cost;
        });
        const Box box = box_of(drawing.names.emplace_back(best));
        if (chooses) obstacles.push_back({box, 100});
        drawing.edges.box.cover(box.corner(), {2, 2});
        drawing.edges.box.cover({box.right, box.bottom}, {2, 2});
    }
}

}  // namespace pursuit::report::detail
