// Bars for the numbers and, apart from them, one for never and one for undecided. The rarest classes are
// often the interesting ones, so each bar has its count, and none is too low to see.
#include "report/plots/axes.hpp"

#include <fmt/format.h>

namespace pursuit::report::detail {
namespace {

constexpr double count_text = 11;
constexpr double extra_bar_room = 66;

/// Intervals of one width. A whole number lies in the middle of its unit.
struct Bins {
    Axis axis;
    double width = 1;
    std::vector<std::uint64_t> counts{};
};

Bins bin_numbers(const std::string& name, const Distribution& all, double most_bins) {
    std::vector<std::pair<double, std::uint64_t>> numbers;
    Number::Kind kind = Number::Kind::truth;
    for (const auto& [value, count] : all) {
        if (!is_number(value)) continue;
        numbers.emplace_back(coordinate(value.lower), count);
        kind = std::max(kind, value.lower.kind());
    }
    if (numbers.empty()) return {{name, 0.25, 0.75}};

    const double least = numbers.front().first;
    const double most = numbers.back().first;
    const bool whole = kind != Number::Kind::real;
    const double narrowest = std::max(whole || least == most ? 1 : 0.0, std::abs(most) * 1e-9);
    Bins bins{{name, 0, 1, kind}, round_step(std::max((most - least) / most_bins, narrowest))};
    const auto bin_of = [&](double value) { return std::floor(value / bins.width + 1e-9); };
    bins.counts.resize(static_cast<std::size_t>(bin_of(most) - bin_of(least)) + 1);
    for (const auto& [value, count] : numbers)
        bins.counts[static_cast<std::size_t>(bin_of(value) - bin_of(least))] += count;
    bins.axis.low = bin_of(least) * bins.width - (whole ? 0.5 : 0);
    bins.axis.high = bins.axis.low + bins.width * static_cast<double>(bins.counts.size());
    if (whole && bins.width > 1) bins.axis.name += fmt::format(", {:g} to a bar", bins.width);
    return bins;
}

void add_bar(Frame& frame, double middle, double room, std::uint64_t count, Paint paint, bool upright_count) {
    const double half = std::min(0.4 * room, 36.0);
    const double top = std::min(frame.at(0, static_cast<double>(count)).imag(), frame.area.bottom - 1.5);
    frame.scene.add(rectangle({middle - half, top, middle + half, frame.area.bottom}, paint));
    frame.scene.add(upright_count
                        ? Label{{middle, top - 4}, grouped(count), count_text, Anchor::start, ink, true}
                        : Label{{middle, top - 8}, grouped(count), count_text});
}

}  // namespace

Scene histogram(const std::string& x_name, const std::string& y_name, const Distribution& counts, Vec2 size) {
    std::map<std::string, std::uint64_t> extra;
    for (const auto& [value, count] : counts)
        if (!is_number(value)) extra[is_never(value) ? "never" : "undecided"] += count;
    const double spare = extra_bar_room * static_cast<double>(extra.size());
    const double width = size.real() - 70 - spare;
    const Bins bins = bin_numbers(x_name, counts, width / (count_text + 1));

    std::uint64_t tallest = 1;
    for (const std::uint64_t count : bins.counts) tallest = std::max(tallest, count);
    const double count_width = text_width(grouped(tallest), count_text);
    const bool upright = count_width * static_cast<double>(bins.counts.size()) > width + 30;
    for (const auto& [name, count] : extra) tallest = std::max(tallest, count);

    Frame frame(bins.axis, {y_name, 0, static_cast<double>(tallest)}, size,
                {spare, upright ? count_width : 10});
    const double room =
        frame.area.width() / static_cast<double>(std::max<std::size_t>(bins.counts.size(), 1));
    for (std::size_t bin = 0; bin < bins.counts.size(); ++bin)
        if (bins.counts[bin] > 0)
            add_bar(frame, frame.area.left + room * (static_cast<double>(bin) + 0.5), room, bins.counts[bin],
                    {.fill = 0x3b7ab3}, upright);
    double middle = frame.area.right + extra_bar_room / 2;
    for (const auto& [name, count] : extra) {
        add_bar(frame, middle, std::min(room, 50.0), count,
                {name == "never" ? paper : grid_colour, faint_ink}, false);
        frame.scene.add(Label{{middle, frame.area.bottom + 14}, name, chart_text});
        middle += extra_bar_room;
    }
    return std::move(frame.scene);
}

}  // namespace pursuit::report::detail
