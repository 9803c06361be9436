// Checks what is asked of one graph, chooses the position to show, and hands over to the page or the figure.
#include "report/one_graph.hpp"

#include "game/solved.hpp"
#include "report/document.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/placement.hpp>

#include <fmt/format.h>

namespace pursuit::report {
namespace detail {

Opening opening(const GameReport& report, const CaptureTime& best) {
    const Solution solution = report.solution();
    const View& view = report.view;
    Opening chosen{.placement = best.placement, .position = {}};
    if (!best.rounds) chosen.placement = spread_placement(solution.board(), solution.cops());

    Position& position = chosen.position;
    position.cops = view.cops.empty() ? chosen.placement : view.cops;
    position.to_move = view.robber ? view.first : Side::cops;
    // A robber with no vertex to choose is captured on any.
    position.robber = view.robber ? *view.robber : solution.best_start(position.cops).value_or(0);
    solution.value(position);  // Refuses an unknown vertex and a team of another size.
    return chosen;
}

std::vector<VertexValue> vertex_values(const GameReport& report, const Position& position) {
    const Solution& solution = report.unlimited_solution;
    const pursuit::detail::Game& game = solution.detail().game;
    const pursuit::detail::Team team = pursuit::detail::sorted_team(position.cops);
    const bool attacks = position.to_move == Side::robber && game.fewest_cops() < game.cops();
    std::vector<VertexValue> values;
    for (Vertex robber = 0; robber < report.graph.board.order(); ++robber) {
        report.budget.spend(team.size());
        Position there{position.cops, robber, Side::cops};
        if (const auto victim = std::ranges::find(there.cops, robber); attacks && victim != there.cops.end())
            there.cops.erase(victim);
        values.push_back(game.may_place(team, robber) ? VertexValue{solution.half_moves(there)}
                                                      : VertexValue{.barred = true});
    }
    return values;
}

std::string graph_title(const NamedBoard& graph) {
    const bool encoded =
        graph.label.size() > 40 &&
        std::ranges::all_of(graph.label.substr(1), [](char letter) { return letter >= '?'; }) &&
        graph.label.find_first_of("?@~") != std::string::npos;
    if (encoded || graph.label.empty())
        return "A graph on " + counted(graph.board.order(), "vertex", "vertices");
    constexpr double most_ems = 60;
    return shortened(graph.label, 1, most_ems);
}

}  // namespace detail

void check_drawable(const NamedBoard& graph) {
    const std::size_t order = graph.board.order();
    if (order == 0)
        throw InvalidInput(fmt::format("{}: a graph without vertices cannot be drawn", graph.label));
    if (order > max_drawn_vertices || graph.board.size() > max_drawn_edges)
        throw LimitExceeded(
            Limit::size,
            fmt::format("{}: {} vertices and {} edges are too many to draw; the limits are {} and {}",
                        graph.label, order, graph.board.size(), max_drawn_vertices, max_drawn_edges));
    const auto finite = [](Point point) { return std::isfinite(point.x) && std::isfinite(point.y); };
    if ((!graph.names.empty() && graph.names.size() != order) ||
        (!graph.coordinates.empty() && graph.coordinates.size() != order) ||
        !std::ranges::all_of(graph.coordinates, finite))
        throw InvalidInput(
            fmt::format("{}: give a name and a finite point for each of the {} vertices, or for none",
                        graph.label, order));
}

std::string render(Format format, const NamedBoard& graph, const Solution& solution, const View& view) {
    return render(format, graph, solution, view, {});
}

std::string render(Format format, const NamedBoard& graph, const Solution& solution, const View& view,
                   const Options& limits) {
    const detail::Budget budget(limits);
    check_drawable(graph);
    if (graph.board != solution.board())
        throw InvalidInput(fmt::format("{}: the solution is of another graph", graph.label));
    const detail::GameReport report{graph, solution, view, budget};
    if (format == Format::html) return detail::game_page(report);
    return detail::picture_file(format, detail::game_figure(report), budget);
}

std::string render_strategy(const NamedBoard& graph, const Evidence& win, const View& view,
                            const Options& limits) {
    check_drawable(graph);
    if (graph.board != win.board())
        throw InvalidInput(fmt::format("{}: the proof is of another graph", graph.label));
    if (!view.cops.empty() || view.robber)
        throw InvalidInput("a proof's strategy has its own start; leave out the cops' and the robber's");
    const detail::Budget budget(limits);
    // A proof from a file is not trusted, and the page must not play illegal moves.
    if (const Verdict verdict = verify(win, budget.remaining()); !verdict.right())
        throw InvalidInput(fmt::format("{}: the proof is wrong: {}", graph.label, verdict.flaw));
    return detail::strategy_page(graph, win, view, budget);
}

}  // namespace pursuit::report
