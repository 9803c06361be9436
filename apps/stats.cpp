// pursuit stats: how the values of all positions are distributed. In text, one graph gets a summary and a
// bar chart; several get one table, with each histogram drawn small.
#include "framework/console.hpp"
#include "framework/results.hpp"

#include <pursuit/analysis.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace pursuit::cli {
namespace {

/// A histogram with `width` values to a bin.
struct Bins {
    std::size_t width = 1;
    std::vector<std::uint64_t> counts{};
};

/// At most `most` bins, whose width is 1, 2 or 5 times a power of ten.
Bins binned(const std::vector<std::uint64_t>& histogram, std::size_t most) {
    Bins bins;
    for (std::size_t step = 0; bins.width * most < histogram.size(); ++step)
        bins.width = step % 3 == 1 ? bins.width / 2 * 5 : bins.width * 2;
    bins.counts.resize((histogram.size() + bins.width - 1) / bins.width);
    for (std::size_t rounds = 0; rounds < histogram.size(); ++rounds)
        bins.counts[rounds / bins.width] += histogram[rounds];
    return bins;
}

/// `count` on a scale where `largest` is `full`. Rounded up, so that only nothing is drawn as nothing.
std::size_t scaled(std::uint64_t count, std::uint64_t largest, std::size_t full) {
    if (count == 0) return 0;
    return static_cast<std::size_t>(
        std::ceil(static_cast<double>(count) / static_cast<double>(largest) * static_cast<double>(full)));
}

std::string bar(std::uint64_t count, std::uint64_t largest) {
    constexpr std::array<std::string_view, 8> eighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const std::size_t length = scaled(count, largest, 40 * eighths.size());
    return fmt::format("{:█<{}}{}", "", length / eighths.size(), eighths[length % eighths.size()]);
}

std::string sparkline(const std::vector<std::uint64_t>& histogram) {
    constexpr std::array<std::string_view, 9> heights{" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const std::vector<std::uint64_t> counts = binned(histogram, 20).counts;
    std::string line;
    for (const std::uint64_t count : counts)
        line += heights[scaled(count, std::ranges::max(counts), heights.size() - 1)];
    return line;
}

void print_histogram(const Statistics& found) {
    const Bins bins = binned(found.histogram, 30);
    std::uint64_t largest = found.escapes;
    for (const std::uint64_t count : bins.counts) largest = std::max(largest, count);

    std::vector<Record> rows;
    const auto add_row = [&](const std::string& rounds, std::uint64_t count) {
        const double share = static_cast<double>(count) / static_cast<double>(found.positions);
        rows.push_back({{"rounds", rounds},
                        {"positions", count},
                        {"share", fmt::format("{:.1f}%", 100 * share)},
                        {"bar", bar(count, largest)}});
    };
    for (std::size_t bin = 0; bin < bins.counts.size(); ++bin) {
        const std::size_t low = bin * bins.width;
        const std::size_t high = std::min(low + bins.width, found.histogram.size()) - 1;
        add_row(low == high ? std::to_string(low) : fmt::format("{}..{}", low, high), bins.counts[bin]);
    }
    if (found.escapes > 0) add_row("never", found.escapes);

    Sheet sheet(
        Format::text,
        {{"rounds", "rounds"}, {"positions", "positions"}, {"share", "share"}, {"bar", " ", 0, Align::left}});
    for (const Record& row : rows) sheet.fit(row);
    for (const Record& row : rows) sheet.add(row);
}

std::string_view moving_first(Side first) {
    return first == Side::robber ? "the robber moves first" : "the cops move first";
}

void print_summary(const Questions& questions, const Statistics& found) {
    const CaptureTime& time = found.capture_time;
    std::string text = introduce(questions);
    text += fmt::format("Capture time with {}, who {} and {} first: {}", counted(time.cops, "cop"),
                        time.cops == 1 ? "places" : "place", time.cops == 1 ? "moves" : "move",
                        Value(time.rounds).text());
    if (!time.placement.empty())
        text += fmt::format(" (placement {})", VertexNames(questions.graph())(time.placement).text());
    text += fmt::format("\n\nPositions in which {}: {}, with {}.\n", moving_first(found.first),
                        found.positions, counted(found.escapes, "escape"));
    if (found.mean)
        text += fmt::format("Rounds to capture: mean {:.2f}, median {}, max {}.\n", *found.mean,
                            *found.median, *found.max);
    print(text + '\n');
    print_histogram(found);
}

Record stats_record(const Statistics& found, const NamedBoard& graph, Format format) {
    return {
        {"cops", found.capture_time.cops},
        {"capture_time", found.capture_time.rounds},
        {"placement", VertexNames(graph)(found.capture_time.placement)},
        {"first", side_name(found.first)},
        {"positions", found.positions},
        {"escapes", found.escapes},
        {"mean", found.mean},
        {"median", found.median},
        {"max", found.max},
        {"histogram", format == Format::text ? Value(sparkline(found.histogram)) : Value(found.histogram)}};
}

Status run_stats(const Arguments& arguments) {
    Questions questions(arguments);
    const Options common = questions.options();
    const Format format = output_format(arguments);
    Results results(format, questions,
                    {{"cops", "cops"},
                     {"capture_time", "capture time"},
                     {"placement"},
                     {"first"},
                     {"positions", "positions", 11},
                     {"escapes", "escapes", 11},
                     {"mean", "mean", 6},
                     {"median", "median"},
                     {"max", "max", 4},
                     {"histogram", "histogram", 0, Align::left}},
                    fmt::format("For the capture time, the cops place and move first. In the positions, {}.",
                                moving_first(common.first)));
    while (questions.next()) {
        const auto found = questions.attempt([&] {
            const Solution* table = questions.table();
            return table != nullptr ? table->statistics(common.first)
                                    : statistics(questions.board(), questions.options());
        });
        if (!found) {
            Record known{{"first", side_name(common.first)}};
            if (common.cops) known.push_back({"cops", common.cops});
            results.undecided(std::move(known), "capture_time", 0, {});
        } else if (format == Format::text && questions.alone()) {
            print_summary(questions, *found);
        } else {
            results.solved(stats_record(*found, questions.graph(), format));
        }
    }
    return questions.status();
}

}  // namespace

App stats_app() {
    return {.name = "stats",
            .summary = "how long the capture takes from every position, as a histogram",
            .description =
                "Counts every pair of a team and a robber vertex once, by the round in which he is captured. "
                "The robber moves first, unless --first says otherwise. The mean, the median and the maximum "
                "leave out the positions from which he escapes.",
            .groups = {Group::input, Group::team, Group::search, Group::table, Group::format, Group::rules,
                       Group::resources, Group::shortcuts},
            .examples = {{"pursuit stats --family dodecahedron", "One graph, with its histogram drawn."},
                         {"pursuit stats --family petersen --cops 2 --first cops",
                          "What two cops can still achieve."},
                         {"pursuit stats --family grid:2..5,2..5 --format csv",
                          "A table, with the sides as columns."}},
            .run = run_stats};
}

}  // namespace pursuit::cli
