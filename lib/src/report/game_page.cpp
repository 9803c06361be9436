// The page for one graph. What never changes (the edges, the figures, the histogram) is written as markup;
// the rest is one JSON element, from which the script draws the vertices and plays.
#include "report/document.hpp"
#include "report/drawing.hpp"
#include "report/one_graph.hpp"
#include "report/palette.hpp"
#include "report/play_data.hpp"
#include "report/plots/charts.hpp"

#include <pursuit/errors.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <boost/algorithm/string/replace.hpp>

#include <array>

namespace pursuit::report::detail {
namespace {

using nlohmann::json;

json drawing_json(const NamedBoard& graph, const Drawing& drawing) {
    const auto rounded = [](double coordinate) { return std::round(100 * coordinate) / 100; };
    constexpr double most_ems = 40;
    json vertices;
    for (Vertex vertex = 0; vertex < drawing.points.size(); ++vertex) {
        vertices.push_back({{"name", shortened(graph.name(vertex), 1, most_ems)},
                            {"x", rounded(drawing.points[vertex].real())},
                            {"y", rounded(drawing.points[vertex].imag())}});
        if (drawing.names.empty()) continue;
        const Label& name = drawing.names[vertex];
        vertices.back()["label"] = {
            {"text", name.text},
            {"x", rounded(name.at.real())},
            {"y", rounded(name.at.imag())},
            {"anchor", std::array{"start", "middle", "end"}[static_cast<std::size_t>(name.anchor)]}};
    }
    return {{"vertices", vertices},
            {"radius", drawing.radius},
            {"pieceRadius", drawing.piece_radius},
            {"nameSize", drawing.names.empty() ? 0 : drawing.names[0].size}};
}

json palette_json(const Palette& palette) {
    const auto css = [](Colour colour) { return fmt::format("#{:06x}", colour); };
    json colours;
    for (std::size_t value = 0; value <= palette.longest; ++value)
        colours.push_back({{"fill", css(palette.fill(value))}, {"text", css(palette.text(value))}});
    return {{"colours", colours},
            {"samples", palette.samples()},
            {"cop", css(cop_colour)},
            {"robber", css(robber_colour)}};
}

/// Inside a <script>, "</script" or "<!--" would end or derail the element. In JSON a '<' can only be part
/// of a string, where it has an escape.
std::string script_safe(const json& data) {
    return boost::replace_all_copy(data.dump(), "<", "\\u003c");
}

/// Without bounds from the caller, only what this one game shows.
std::string cop_number_text(const View& view, const CaptureTime& best, const Rules& rules) {
    if (const auto& bounds = view.cop_number)
        return bounds->decided() ? std::to_string(bounds->lower)
                                 : fmt::format("{} to {}", bounds->lower, bounds->upper);
    // In a variant, fewer cops may win where more lose.
    if (!best.rounds) return fmt::format("{} {}", rules == Rules{} ? "over" : "not", best.cops);
    return best.cops == 1 ? "1" : fmt::format("at most {}", best.cops);
}

Scene value_histogram(const Statistics& statistics) {
    Distribution counts;
    for (const std::uint64_t count : statistics.histogram) counts.emplace(counts.size(), count);
    return histogram("round of the capture", "positions", counts, {320, 190});
}

std::string statistics_text(const Statistics& statistics) {
    std::string text = fmt::format("{} with the {} to move. The robber escapes from {}.",
                                   counted(statistics.positions, "position", "positions"),
                                   statistics.first == Side::cops ? "cops" : "robber",
                                   statistics.escapes == 0 ? "none" : grouped(statistics.escapes));
    if (statistics.mean)
        text += fmt::format(" Captures: mean {:.2f}, median {}, longest {}.", *statistics.mean,
                            *statistics.median, *statistics.max);
    return text;
}

std::string game_subtitle(const Board& board, const Rules& rules, const View& view) {
    return fmt::format(
        "{} · {} · {}{} · {}", counted(board.order(), "vertex", "vertices"),
        board.directed() ? counted(board.size(), "arc", "arcs") : counted(board.size(), "edge", "edges"),
        rules_phrase(to_string(rules)), rules.robber_graph ? " (dashed)" : "", origin_phrase(view.seed));
}

/// What stands beside the board, as markup.
struct Facts {
    std::string cop_number;
    std::size_t cops = 0;
    std::string capture_time;
    std::string histogram{};
};

std::string page_of(const NamedBoard& graph, const Rules& rules, const View& view, PlayData play,
                    const Facts& facts, const Budget& budget) {
    const Drawing drawing = draw(graph, rules, budget);
    play.data["drawing"] = drawing_json(graph, drawing);
    play.data["palette"] = palette_json({(play.longest + 1) / 2});
    if (view.left_out && !play.notice.empty()) view.left_out(play.notice);

    const Box& box = drawing.edges.box;
    return html_file(
        {.title = graph_title(graph),
         .subtitle = game_subtitle(graph.board, rules, view),
         .body = fmt::format(
             fmt::runtime(assets::game_html),
             fmt::arg("view_box", fmt::format("{:.2f} {:.2f} {:.2f} {:.2f}", box.left, box.top, box.width(),
                                              box.height())),
             fmt::arg("edges", svg_shapes(drawing.edges.shapes, budget)),
             fmt::arg("arrowheads", svg_shapes(drawing.arrowheads, budget)),
             fmt::arg("cop_number", facts.cop_number), fmt::arg("team", counted(facts.cops, "cop", "cops")),
             fmt::arg("capture_time", facts.capture_time),
             fmt::arg("notice", play.notice.empty()
                                    ? ""
                                    : fmt::format(R"(<p id="notice">{}</p>)", escape_markup(play.notice))),
             fmt::arg("histogram", facts.histogram), fmt::arg("data", script_safe(play.data))),
         .style = assets::game_css,
         .script = assets::game_js});
}

}  // namespace

std::string game_page(const GameReport& report) {
    const auto& [graph, solution, view, budget] = report;
    const Statistics statistics = report.solution().statistics(view.first);
    const CaptureTime& best = statistics.capture_time;
    const Facts facts{
        cop_number_text(view, best, solution.rules()), solution.cops(),
        best.rounds ? std::to_string(*best.rounds) : "never",
        fmt::format(R"(<section class="card plot" id="histogram">{}<p class="note">{}</p></section>)",
                    to_svg(value_histogram(statistics), budget), statistics_text(statistics))};
    return page_of(graph, solution.rules(), view, play_data(report, opening(report, best)), facts, budget);
}

std::string strategy_page(const NamedBoard& graph, const Evidence& evidence, const View& view,
                          const Budget& budget) {
    std::optional<PlayData> play = play_data(evidence, budget);
    if (!play)
        throw LimitExceeded(
            Limit::size, fmt::format("the cops' strategy has over {} positions, which is too many for a page",
                                     grouped(max_strategy_positions)));
    play->notice += " There is no histogram, since not every position was solved.";
    const Claim& claim = evidence.claim();
    const Facts facts{cop_number_text(view, {claim.cops, claim.rounds}, evidence.rules()), claim.cops,
                      fmt::format("at most {}", claim.rounds)};
    return page_of(graph, evidence.rules(), view, std::move(*play), facts, budget);
}

}  // namespace pursuit::report::detail
