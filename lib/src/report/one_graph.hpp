// The report on one solved game: the position that it opens on, and the two forms that it takes.
#pragma once

#include "report/scene.hpp"

#include <pursuit/report.hpp>

#include <string>
#include <vector>

namespace pursuit::report::detail {

/// One call of `render`.
struct GameReport {
    const NamedBoard& graph;
    const Solution& unlimited_solution;
    const View& view;
    const Budget& budget;

    /// The solution, for a call that may take what is left of the budget.
    Solution solution() const { return unlimited_solution.with_limits(budget.remaining()); }
};

struct Opening {
    std::vector<Vertex> placement;  ///< A best placement or, if none wins, a spread one.
    Position position;
};

/// Fills in what the view leaves open. Throws InvalidInput if it does not fit the game.
Opening opening(const GameReport& report, const CaptureTime& best);

/// What the robber can expect of a vertex.
struct VertexValue {
    std::optional<std::size_t>
        half_moves{};     ///< Up to the capture, once he is there and the cops are to move.
    bool barred = false;  ///< The rules do not let him stand there, so it has no value.
};

/// What the robber chooses between, both when he places himself and when he moves. If it is his move, a cop
/// whom he would remove by going to a vertex does not count for that vertex.
std::vector<VertexValue> vertex_values(const GameReport& report, const Position& position);

/// The graph's label, unless that is a long graph6 text, which tells a reader nothing.
std::string graph_title(const NamedBoard& graph);

/// The drawing with its pieces, legend and caption.
Scene game_figure(const GameReport& report);

/// The playable page.
std::string game_page(const GameReport& report);

/// The same from a proof alone.
std::string strategy_page(const NamedBoard& graph, const Evidence& evidence, const View& view,
                          const Budget& budget);

}  // namespace pursuit::report::detail
