// Writes a scene as SVG 1.1, with presentation attributes only, so that editors and converters keep it whole.
#include "report/scene.hpp"

#include <fmt/format.h>

#include <array>

namespace pursuit::report::detail {
namespace {

std::string svg_point(Vec2 point) {
    return fmt::format("{:.2f},{:.2f}", point.real(), point.imag());
}

std::string svg_paint(const Paint& paint) {
    std::string text = paint.fill ? fmt::format(R"(fill="#{:06x}")", *paint.fill) : R"(fill="none")";
    if (paint.stroke)
        text += fmt::format(R"( stroke="#{:06x}" stroke-width="{:.2f}")", *paint.stroke, paint.width);
    if (paint.dashed)
        text += fmt::format(R"( stroke-dasharray="{:.2f} {:.2f}")", 3 * paint.width, 2 * paint.width);
    return text;
}

std::string svg_element(const Disc& disc) {
    return fmt::format(R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.2f}" {}/>)", disc.centre.real(),
                       disc.centre.imag(), disc.radius, svg_paint(disc.paint));
}

std::string svg_element(const Polyline& line) {
    std::string path;
    for (const Vec2 corner : line.corners) path += (path.empty() ? "M" : "L") + svg_point(corner);
    return fmt::format(R"(<path d="{}{}" {}/>)", path, line.paint.fill ? "Z" : "", svg_paint(line.paint));
}

std::string svg_element(const Curve& curve) {
    return fmt::format(R"(<path d="M{}Q{} {}" {}/>)", svg_point(curve.from), svg_point(curve.control),
                       svg_point(curve.to), svg_paint(curve.paint));
}

std::string svg_element(const Label& label) {
    constexpr std::array anchors{"start", "middle", "end"};
    const Vec2 at = label.baseline();
    return fmt::format(
        R"(<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}" text-anchor="{}" fill="#{:06x}"{}>{}</text>)",
        at.real(), at.imag(), label.size, anchors[static_cast<std::size_t>(label.anchor)], label.colour,
        label.upwards ? fmt::format(R"-( transform="rotate(-90,{})")-", svg_point(at)) : "",
        escape_markup(label.text));
}

}  // namespace

std::string svg_shapes(std::span<const Shape> shapes, const Budget& budget) {
    std::string svg;
    for (const Shape& shape : shapes) {
        budget.spend(64);
        svg += std::visit([](const auto& part) { return svg_element(part); }, shape) + '\n';
    }
    return svg;
}

std::string to_svg(const Scene& scene, const Budget& budget) {
    const Box& box = scene.box;
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{2:.0f}" height="{3:.0f}" )"
        R"(viewBox="{0:.2f} {1:.2f} {2:.2f} {3:.2f}" aria-label="{4}" stroke-linejoin="round" )"
        R"(font-family="Helvetica, Arial, sans-serif">)"
        "\n{5}</svg>\n",
        box.left, box.top, box.width(), box.height(), escape_markup(scene.title),
        svg_shapes(scene.shapes, budget));
}

}  // namespace pursuit::report::detail
