#include "engine/forward/terrain.hpp"

#include "base/threads.hpp"
#include "engine/known_rules.hpp"

#include <algorithm>

namespace pursuit::detail {
namespace {

bool travel_alike(const Rules& rules) {
    return !rules.robber_graph && rules.capture_radius == 0 && rules.cop_speed == rules.robber_speed;
}

double cost_of_times(const Board& board) {
    constexpr double a_vertex = 6;
    constexpr double an_arc = 1;
    const auto arcs = static_cast<double>(board.directed() ? board.size() : 2 * board.size());
    const auto order = static_cast<double>(board.order());
    return order * (a_vertex * order + an_arc * arcs);
}

/// For each pair of vertices, the moves of `speed` edges that lead to within `radius` of the second.
std::vector<Terrain::Time> travel_times(const Board& board, std::size_t speed, std::size_t radius,
                                        const Budget& budget) {
    const std::size_t order = board.order();
    std::vector<Terrain::Time> times(order * order, Terrain::out_of_reach);
    const auto fill_row = [&](Vertex start, std::size_t /*thread*/) {
        budget.spend(order + board.size() / 8);
        Terrain::Time* const row = times.data() + start * order;
        std::vector<Vertex> queue{start};
        queue.reserve(order);
        row[start] = 0;
        for (std::size_t distance = 1, next = 0; next < queue.size() && queue.size() < order; ++distance) {
            const auto time =
                static_cast<Terrain::Time>(distance <= radius ? 0 : 1 + (distance - radius - 1) / speed);
            for (const std::size_t rim_end = queue.size(); next < rim_end && queue.size() < order; ++next)
                for (const Vertex to : board.neighbours(queue[next]))
                    if (row[to] == Terrain::out_of_reach) {
                        row[to] = time;
                        queue.push_back(to);
                    }
        }
    };
    parallel_for(order, budget.threads_for(cost_of_times(board)), fill_row);
    return times;
}

}  // namespace

double Terrain::cost(const Board& board, const Rules& rules) {
    if (board.order() == 0 || board.order() > most_vertices || !fast_engines_know(rules))
        return std::numeric_limits<double>::infinity();
    constexpr double setting_up = 20'000;
    const double tables = rules.zombies || rules.lazy_zombies ? 3 : 1;  // they have distances of their own
    return setting_up + tables * cost_of_times(board) +
           (travel_alike(rules) ? 0 : cost_of_times(rules.robber_graph ? *rules.robber_graph : board));
}

Terrain::Terrain(const Board& board, const Rules& rules, const Budget& budget)
    : order_(board.order()),
      memory_(
          budget.charge(static_cast<double>((travel_alike(rules) ? 1 : 2) * order_ * order_ * sizeof(Time)),
                        "the search for a strategy")),
      game_(board, rules, 1, budget),
      cop_times_(travel_times(board, rules.cop_speed, rules.capture_radius, budget)),
      symmetries_(budget.threads_for(std::numeric_limits<double>::max())) {
    if (!travel_alike(rules))
        robber_times_ =
            travel_times(rules.robber_graph ? *rules.robber_graph : board, rules.robber_speed, 0, budget);
}

void Terrain::find_nearest_times(const Team& cops, std::vector<Time>& nearest) const {
    nearest.assign(order_, out_of_reach - 1);
    for (const Vertex cop : cops)
        std::transform(nearest.begin(), nearest.end(), cop_times(cop), nearest.begin(),
                       [](Time one, Time other) { return std::min(one, other); });
}

Symmetry& Terrain::symmetry(std::size_t thread, const Budget& budget) {
    std::shared_ptr<Symmetry>& own = symmetries_[thread];
    if (!own) own = std::make_shared<Symmetry>(game_.board(), game_.rules().robber_graph, budget);
    return *own;
}

}  // namespace pursuit::detail
