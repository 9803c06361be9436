// The generic solver as an engine: retrograde analysis of the product graph, up to where the request is
// answered. The search gives out values in ascending order, so those that it has given are final.
#include "engine/generic.hpp"

#include "base/pages.hpp"
#include "engine/outcome.hpp"
#include "game/summary.hpp"

#include <pursuit/product_graph.hpp>
#include <pursuit/retrograde.hpp>

#include <utility>

namespace pursuit::detail {
namespace {

class ProductTable final : public ValueTable {
public:
    explicit ProductTable(const Game& game)
        : graph_(game, Budget::unlimited()), memory_(num_vertices(graph_) * sizeof(Plies)) {}

    Plies* plies() const { return memory_.as<Plies>(); }

    Plies at(const Team& cops, Vertex robber) const override { return plies()[vertex(cops, robber)]; }

    void read_row(const Team& cops, std::span<Plies> row) const override {
        const std::size_t first = vertex(cops, 0);  // a team's positions follow each other, side by side
        for (Vertex robber = 0; robber < row.size(); ++robber) row[robber] = plies()[first + 2 * robber];
    }

private:
    std::size_t vertex(const Team& cops, Vertex robber) const {
        return graph_.vertex_of({{cops.begin(), cops.end()}, robber, Side::cops});
    }

    ProductGraph graph_;
    Pages memory_;
};

/// Follows the values as they are found, to know which of them the request needs.
class EarlyStop {
public:
    EarlyStop(const Game& game, const ProductGraph& graph, const Request& request)
        : game_(game), graph_(graph), open_positions_(num_vertices(graph) / 2) {
        if (request.goal == Goal::table && request.until) until_ = graph.vertex_of(*request.until);
        if (request.goal != Goal::winner && request.goal != Goal::capture_time && !request.until_won) return;
        if (request.last_round && *request.last_round < never / 2) need_up_to_round(*request.last_round);
        settled_starts_.resize(Teams(game.board().order(), game.cops()).count());
    }

    /// Called for every position at the start, and again when it is won.
    void note(std::size_t vertex, Plies plies) {
        if (vertex == until_ && plies != never) greatest_needed_ = plies;
        if (!get(graph_.cops_move_map(), vertex)) return;
        if (plies != never) --open_positions_;
        const std::size_t team = vertex / 2 / game_.board().order();
        if (team >= settled_starts_.size()) return;
        const Position position = graph_.position_of(vertex);
        const bool may_place = game_.may_place(sorted_team(position.cops), position.robber);
        // A vertex where he may not place is settled at the start, when every value is 0 or never.
        const bool settles = may_place ? plies != never : plies == 0 || plies == never;
        if (settles && ++settled_starts_[team] == game_.board().order())
            need_up_to_round(to_rounds(plies).value_or(0));
    }

    /// Whether the search may end, now that all values up to `plies` are known. The table is read only with
    /// the cops to move.
    bool enough(Plies plies) const { return open_positions_ == 0 || plies >= greatest_needed_; }

private:
    void need_up_to_round(std::size_t round) {
        greatest_needed_ = std::min(greatest_needed_, static_cast<Plies>(2 * round));
    }

    const Game& game_;
    const ProductGraph& graph_;
    std::size_t open_positions_;
    std::optional<std::size_t> until_;
    std::vector<std::uint32_t> settled_starts_;  ///< For each full team, of the robber's starting vertices.
    Plies greatest_needed_ = never;
};

/// The property map that the search writes to.
struct WatchedValues : boost::iterator_property_map<Plies*, boost::identity_property_map> {
    EarlyStop* watcher;

    friend void put(const WatchedValues& values, std::size_t vertex, Plies plies) {
        values[vertex] = plies;
        values.watcher->note(vertex, plies);
    }
};

}  // namespace

Outcome run_generic(const Board& board, const Request& request, const Budget& budget) {
    const bool stops_early = budget.remaining().shortcuts.early_stop;  // the one shortcut that it takes
    const std::size_t order = board.order();
    // A removed cop counts as one on a further vertex. Each side has a value, a counter and a place in the
    // queue.
    const double positions =
        count_teams(order + (request.rules.attacking ? 1 : 0), request.cops) * static_cast<double>(order);
    const double bytes = positions * 2 * (sizeof(Plies) + 2 * sizeof(std::size_t));
    budget.require(bytes, request.cops, order);
    const Game game(board, request.rules, request.cops, budget);
    const Charge held = budget.charge(bytes, "the product graph");

    const ProductGraph graph(game, budget);
    const auto table = std::make_shared<ProductTable>(game);
    EarlyStop early_stop(game, graph, request);
    std::size_t won = 0;
    const auto visit = [&](std::size_t vertex) {
        constexpr std::size_t report_every = 1024;
        const Plies plies = table->plies()[vertex];
        if (won++ % report_every == 0)
            budget.report({request.cops, (plies + 1) / 2, static_cast<double>(won) / (2 * positions)});
        return !stops_early || !early_stop.enough(plies);
    };
    retrograde_analysis(graph, graph.cops_move_map(), graph.captured_map(),
                        WatchedValues{{table->plies()}, &early_stop}, get(boost::vertex_index, graph), visit);

    return read_outcome(std::make_shared<const Solved>(Solved{game, table}), request, budget);
}

}  // namespace pursuit::detail
