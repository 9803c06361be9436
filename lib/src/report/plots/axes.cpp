#include "report/plots/axes.hpp"

#include <fmt/format.h>

#include <array>

namespace pursuit::report::detail {
namespace {

std::string with_minus_sign(std::string digits) {
    return digits.starts_with('-') ? digits.replace(0, 1, "−") : digits;
}

std::string short_number(Number number) {
    if (number.kind() != Number::Kind::real)
        return number.is_never() ? "∞" : with_minus_sign(to_string(number));
    const double size = std::abs(number.real());
    return with_minus_sign(size >= 100 && size < 1e9 ? fmt::format("{:.0f}", number.real())
                                                     : fmt::format("{:.3g}", number.real()));
}

}  // namespace

std::string short_text(const Bounds& value) {
    if (value.decided()) return short_number(value.lower);
    const bool from = std::isfinite(value.lower.real());
    if (value.upper.is_never()) return from ? "≥" + short_number(value.lower) : "?";
    if (value.lower.kind() == Number::Kind::truth) return "?";
    return from ? short_number(value.lower) + "–" + short_number(value.upper)
                : "≤" + short_number(value.upper);
}

double coordinate(Number number) {
    return std::clamp(number.real(), -1e300, 1e300);
}

double round_step(double least) {
    least = std::max(least, 1e-300);
    double step = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {2.0, 2.5, 2.0})
        if (step < least) step *= factor;
    return step;
}

double Axis::step(double most) const {
    return round_step(std::max((high - low) / std::max(most, 1.0), kind == Number::Kind::real ? 0 : 1.0));
}

std::vector<double> Axis::ticks(double step) const {
    std::vector<double> all;
    const double first = std::ceil(low / step);
    for (int tick = 0; tick <= std::floor(high / step) - first; ++tick)
        all.push_back((first + tick) * step + 0.0);
    return all;
}

std::string Axis::tick_text(double tick) const {
    if (kind == Number::Kind::truth) return tick == 0 ? "false" : "true";
    constexpr std::array<std::pair<double, char>, 3> units{{{1e9, 'G'}, {1e6, 'M'}, {1e3, 'k'}}};
    for (const auto& [unit, letter] : units)
        if (tick >= unit && high < 1e12 && high - low >= 5 * unit)
            return fmt::format("{:.10g}{}", tick / unit, letter);
    return with_minus_sign(fmt::format("{:.10g}", tick));
}

Frame::Frame(Axis x, Axis y, Vec2 size, Vec2 spare, double indent)
    : area{0, 8 + spare.imag(), size.real() - 8 - spare.real(), size.imag() - 40},
      scene{"", {0, 0, size.real(), size.imag()}, {}}, x_(std::move(x)), y_(std::move(y)),
      y_step_(y_.step(area.height() / (y_.kind == Number::Kind::real || y_.high > 30 ? 28 : 17))) {
    const std::vector<double> y_ticks = y_.ticks(y_step_);
    const double name_room = y_.name.empty() ? 0 : 20;
    area.left = indent + 8;
    for (const double tick : y_ticks)
        area.left = std::max(area.left, name_room + text_width(y_.tick_text(tick), chart_text) + 8);

    for (const double tick : y_ticks) {
        scene.add(Polyline{{at(x_.low, tick), at(x_.high, tick) + spare.real()}, {.stroke = grid_colour}});
        scene.add(Label{at(x_.low, tick) - 6.0, y_.tick_text(tick), chart_text, Anchor::end});
    }
    const Paint rule{.stroke = faint_ink};
    scene.add(
        Polyline{{area.corner(), {area.left, area.bottom}, {area.right + spare.real(), area.bottom}}, rule});
    for (const double tick : x_ticks()) {
        const Vec2 foot = at(tick, y_.low);
        const Label label{foot + Vec2(0, 14), x_.tick_text(tick), chart_text};
        scene.add(Polyline{{foot, foot + Vec2(0, 4)}, rule});
        scene.box.cover(label.at + label.width() / 2);
        scene.add(label);
    }
    scene.add(Label{{(area.left + area.right) / 2, area.bottom + 31},
                    shortened(x_.name, chart_text, area.width()),
                    chart_text});
    if (!y_.name.empty())
        scene.add(Label{.at = {7, (area.top + area.bottom) / 2},
                        .text = shortened(y_.name, chart_text, area.height() + 16),
                        .size = chart_text,
                        .upwards = true});
}

bool Frame::on_grid(double y_value) const {
    return std::abs(std::remainder(y_value, y_step_)) < 1e-9 * y_step_;
}

std::vector<double> Frame::x_ticks() const {
    const auto have_room = [&](const std::vector<double>& ticks) {
        return std::ranges::adjacent_find(ticks, [&](double left, double right) {
                   const double texts = text_width(x_.tick_text(left) + x_.tick_text(right), chart_text);
                   return (at(right, 0) - at(left, 0)).real() < texts / 2 + 7;
               }) == ticks.end();
    };
    if (!x_.values.empty() && have_room(x_.values)) return x_.values;
    double step = x_.step(area.width() / 24);
    while (!have_room(x_.ticks(step))) step = round_step(1.5 * step);
    return x_.ticks(step);
}

}  // namespace pursuit::report::detail
