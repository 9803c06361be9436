// The page for one graph. What never changes (the edges, the figures, the histogram) is written as markup;
// the rest is one JSON element, from which the script draws the vertices and plays.
#include "report/document.hpp"
#include "report/drawing.hpp"
#include "report/game_tables.hpp"
#include "report/one_graph.hpp"
#include "report/palette.hpp"
#include "report/plots/charts.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <boost/algorithm/string/replace.hpp>

namespace pursuit::report::detail {
namespace {

using nlohmann::json;

/// A best line is coloured for as long as this many values last.
constexpr std::size_t most_line_values = 4'000'000;

/// A removed cop keeps its place in `cops`, as null.
json position_json(const json& cops, const Position& position) {
    return {{"cops", cops},
            {"robber", position.robber},
            {"side", position.to_move == Side::cops ? "cops" : "robber"}};
}

json side_json(const SideTables& side) {
    return {{"values", side.values.text()}, {"lists", side.lists.text()}, {"best", side.best.text()}};
}

/// The part of a page's data that it plays from.
struct PlayData {
    json data;
    std::size_t longest = 0;  ///< The most half-moves that a vertex is coloured for.
    Charge memory{};
};

PlayData whole_game(const GameReport& report, const Position& start) {
    GameTables tables = game_tables(report.unlimited_solution, report.budget);
    json packed{{"teams", tables.teams.text()},         {"listSizes", tables.list_sizes.text()},
                {"targets", tables.targets.text()},     {"sequels", tables.sequels.text()},
                {"cops", side_json(tables.cops)},       {"robber", side_json(tables.robber)},
                {"placeable", tables.may_place.text()}, {"starts", tables.best_start.text()}};
    return {{{"tables", std::move(packed)}, {"start", position_json(start.cops, start)}},
            tables.longest,
            std::move(tables.memory)};
}

/// Moves the cops of `places` to where `after` has them.
void follow_cops(json& places, const Position& before, const Position& after) {
    const auto removed = removed_cop(before.cops, after.cops);
    auto next = after.cops.begin();
    for (std::size_t cop = 0; json & place : places)
        if (!place.is_null()) place = cop++ == removed ? json() : json(*next++);
}

PlayData best_line(const GameReport& report, const Position& start) {
    std::vector<Position> line = report.solution().best_play(start).moves;
    line.insert(line.begin(), start);
    PlayData play;
    json cops = start.cops;
    std::size_t coloured = 0;
    for (std::size_t step = 0; step < line.size(); ++step) {
        const std::size_t bytes = (step + 1) * (1000 + 50 * start.cops.size()) + 6 * coloured;
        report.budget.recharge(play.memory, static_cast<double>(bytes), "the page's best line");
        if (step > 0) follow_cops(cops, line[step - 1], line[step]);
        json entry = position_json(cops, line[step]);
        entry["value"] = value_code(report.solution().half_moves(line[step]));
        if (step > 0 && line[step].cops == line[step - 1].cops &&
            !report.unlimited_solution.rules().attacking) {
            entry["sameCops"] = true;
        } else if (coloured < most_line_values) {
            PackedNumbers row;
            for (const auto& [value, barred] : vertex_values(report, line[step])) {
                if (barred) entry["barred"].push_back(coloured % report.graph.board.order());
                row.add(value_code(value));
                play.longest = std::max(play.longest, value.value_or(0));
                ++coloured;
            }
            entry["row"] = row.text();
        }
        report.budget.check();
        play.data["line"].push_back(std::move(entry));
    }
    return play;
}

json drawing_json(const NamedBoard& graph, const Drawing& drawing) {
    const auto rounded = [](double coordinate) { return std::round(100 * coordinate) / 100; };
    constexpr double most_ems = 40;
    json vertices;
    for (Vertex vertex = 0; vertex < drawing.points.size(); ++vertex) {
        vertices.push_back({{"name", shortened(graph.name(vertex), 1, most_ems)},
                            {"x", rounded(drawing.points[vertex].real())},
                            {"y", rounded(drawing.points[vertex].imag())}});
        if (!drawing.names.empty()) vertices.back()["label"] = drawing.names[vertex].text;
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

std::string size_notice(const Solution& solution, const Statistics& statistics) {
    return fmt::format(
        R"(<p id="notice">This page holds the best line only. Free play is for games of up to {} )"
        "positions, about {} moves and {} cops; this one has {} positions and {}.</p>",
        grouped(max_playable_positions), grouped(max_playable_moves), max_playable_cops,
        grouped(statistics.positions), counted(solution.cops(), "cop", "cops"));
}

std::string game_subtitle(const Board& board, const Rules& rules, const View& view) {
    return fmt::format(
        "{} · {} · {}{} · {}", counted(board.order(), "vertex", "vertices"),
        board.directed() ? counted(board.size(), "arc", "arcs") : counted(board.size(), "edge", "edges"),
        rules_phrase(to_string(rules)), rules.robber_graph ? " (dashed)" : "", origin_phrase(view.seed));
}

}  // namespace

std::string game_page(const GameReport& report) {
    const auto& [graph, solution, view, budget] = report;
    const Statistics statistics = report.solution().statistics(view.first);
    const CaptureTime& best = statistics.capture_time;
    const Opening start = opening(report, best);
    const Drawing drawing = draw(graph, solution.rules(), budget);
    const bool whole = playable(solution, budget);

    PlayData play = whole ? whole_game(report, start.position) : best_line(report, start.position);
    play.data["drawing"] = drawing_json(graph, drawing);
    play.data["placement"] = start.placement;
    play.data["palette"] = palette_json({(play.longest + 1) / 2});

    const Box& box = drawing.edges.box;
    return html_file(
        {.title = graph_title(graph),
         .subtitle = game_subtitle(graph.board, solution.rules(), view),
         .body = fmt::format(fmt::runtime(assets::game_html),
                             fmt::arg("view_box", fmt::format("{:.2f} {:.2f} {:.2f} {:.2f}", box.left,
                                                              box.top, box.width(), box.height())),
                             fmt::arg("edges", svg_shapes(drawing.edges.shapes, budget)),
                             fmt::arg("arrowheads", svg_shapes(drawing.arrowheads, budget)),
                             fmt::arg("cop_number", cop_number_text(view, best, solution.rules())),
                             fmt::arg("team", counted(solution.cops(), "cop", "cops")),
                             fmt::arg("capture_time", best.rounds ? std::to_string(*best.rounds) : "never"),
                             fmt::arg("notice", whole ? "" : size_notice(solution, statistics)),
                             fmt::arg("histogram", to_svg(value_histogram(statistics), budget)),
                             fmt::arg("statistics", statistics_text(statistics)),
                             fmt::arg("data", script_safe(play.data))),
         .style = assets::game_css,
         .script = assets::game_js});
}

}  // namespace pursuit::report::detail
