// The figure for a paper: the graph coloured by value, the pieces, and below them a legend that makes it
// readable on its own. assets/board.js draws vertices and pieces in the same proportions.
#include "report/drawing.hpp"
#include "report/one_graph.hpp"
#include "report/palette.hpp"

#include <fmt/format.h>

#include <numeric>
#include <set>

namespace pursuit::report::detail {
namespace {

constexpr double legend_width = 600;
constexpr double legend_text = 15;

Polyline cop_frame(Vec2 at, double radius) {
    return regular_polygon(at, 1.85 * radius, 4, std::numbers::pi / 4, {.fill = cop_colour});
}

Polyline robber_frame(Vec2 at, double radius) {
    return regular_polygon(at, piece_reach * radius, 4, 0, {.fill = robber_colour});
}

void add_vertex(Scene& scene, Vec2 at, double radius, const Palette& palette, Rounds value, std::string text,
                bool barred = false) {
    // The dashes of a small escape would not show.
    const Paint paint{barred ? no_value_colour : palette.fill(value), value ? paper : ink,
                      radius / (value        ? 11
                                : radius < 9 ? 6
                                             : 11),
                      !value && radius >= 9};
    const double size =
        radius * std::min(0.95, 2.5 / static_cast<double>(std::max<std::size_t>(printable(text).size(), 1)));
    scene.add(Disc{at, radius, paint});
    if (!text.empty())
        scene.add(Label{at, std::move(text), size, Anchor::middle, barred ? ink : palette.text(value)});
}

/// Edges pass behind a name that is large enough to read.
void add_name(Scene& scene, const Label& name) {
    const Vec2 reach(0.42 * name.width(), 0.5 * name.size);
    const Vec2 middle = name.at + reach.real() * (1 - static_cast<double>(name.anchor));
    if (name.size > 6)
        scene.add(rectangle(Box::around(std::array{middle - reach, middle + reach}), {.fill = paper}));
    scene.add(name);
}

void add_team_sizes(Scene& scene, const Drawing& drawing, const std::vector<Vertex>& cops) {
    const double radius = drawing.piece_radius;
    for (const Vertex held : std::set(cops.begin(), cops.end())) {
        const auto count = std::ranges::count(cops, held);
        if (count == 1) continue;
        const Vec2 at = drawing.points[held] + radius * Vec2(1.3, -1.3);
        scene.add(Disc{at, 0.62 * radius, {cop_colour, paper, radius / 11}});
        scene.add(Label{at, std::to_string(count), 0.8 * radius, Anchor::middle, paper});
    }
}

std::string outlook(const Position& position, Rounds value) {
    if (value == 0U) return "The robber is captured.";
    return fmt::format("{} to move: {}.", position.to_move == Side::cops ? "Cops" : "Robber",
                       value ? fmt::format("capture in round {}", *value) : "the robber escapes");
}

void add_legend(Scene& scene, const Palette& palette, const std::vector<Rounds>& values,
                const std::string& caption, const std::string& source) {
    Vec2 line((scene.box.left + scene.box.right - legend_width) / 2, scene.box.bottom + 22);
    const auto write = [&](double indent, std::string text) {
        const Label label{line + indent, std::move(text), legend_text, Anchor::start};
        scene.box.cover(label.at + label.width());
        scene.add(label);
    };
    scene.add(cop_frame(line + 10.0, 6));
    write(26, "cop");
    scene.add(robber_frame(line + 80.0, 5.5));
    write(98, "robber");
    write(175, caption);
    line += Vec2(0, 30);
    write(0, "The round of the capture, with the robber on a vertex and the cops to move:");
    line += Vec2(0, 30);

    double indent = 14;
    if (std::ranges::any_of(values, [](Rounds value) { return value.has_value(); })) {
        for (const std::size_t value : palette.samples()) {
            add_vertex(scene, line + indent, 14, palette, value, std::to_string(value));
            indent += 32;
        }
    }
    if (std::ranges::count(values, Rounds{}) > 0) {
        add_vertex(scene, line + indent, 14, palette, {}, "");
        write(indent + 22, "never");
    }
    line += Vec2(0, 10);
    for (std::string& text : wrapped(source, 13, legend_width, 4))
        scene.add(Label{line += Vec2(0, 19), std::move(text), 13, Anchor::start, faint_ink});
    scene.box.cover(line + legend_width / 2, {legend_width / 2 + 8, 12});
}

}  // namespace

Scene game_figure(const GameReport& report) {
    const NamedBoard& graph = report.graph;
    const Rules& rules = report.unlimited_solution.rules();
    const CaptureTime best = report.view.cops.empty() ? report.solution().capture_time() : CaptureTime{};
    const Position position = opening(report, best).position;
    const std::vector<VertexValue> outlooks = vertex_values(report, position);
    std::vector<Rounds> values;
    values.reserve(outlooks.size());
    for (const auto& [half_moves, barred] : outlooks)
        values.push_back(barred ? Rounds(0) : half_moves ? Rounds((*half_moves + 1) / 2) : Rounds());
    const Palette palette{std::ranges::max(values).value_or(0)};
    Drawing drawing = draw(graph, rules, report.budget);

    Scene scene = std::move(drawing.edges);
    scene.title = graph_title(graph);
    for (const Vertex cop : position.cops) scene.add(cop_frame(drawing.points[cop], drawing.piece_radius));
    scene.add(robber_frame(drawing.points[position.robber], drawing.piece_radius));
    for (const Label& name : drawing.names) add_name(scene, name);
    std::ranges::move(drawing.arrowheads, std::back_inserter(scene.shapes));
    // Vertices of one colour follow each other, so that in TikZ they can share a path.
    std::vector<Vertex> by_value(values.size());
    std::iota(by_value.begin(), by_value.end(), 0);
    std::ranges::stable_sort(by_value, {}, [&](Vertex vertex) { return values[vertex]; });
    for (const Vertex vertex : by_value) {
        const Rounds value = values[vertex];
        const bool barred = outlooks[vertex].barred;
        const std::string number = value && !barred ? std::to_string(*value) : "";
        add_vertex(scene, drawing.points[vertex], drawing.radius, palette, value,
                   drawing.names.empty() ? graph.name(vertex) : number, barred);
    }
    add_team_sizes(scene, drawing, position.cops);
    add_legend(scene, palette, values, outlook(position, report.solution().value(position)),
               fmt::format("{}; {}; {}", scene.title, rules_phrase(to_string(rules)),
                           origin_phrase(report.view.seed)));
    return scene;
}

}  // namespace pursuit::report::detail
