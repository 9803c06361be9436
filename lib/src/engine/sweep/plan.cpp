#include "engine/sweep/plan.hpp"

#include "engine/sweep/cop_step.hpp"
#include "engine/sweep/robber_step.hpp"

#include <cmath>

namespace pursuit::detail {
namespace {

double table_words(std::size_t order, std::size_t cops) {
    return count_teams(order, cops) * static_cast<double>(divide_up(order, word_bits));
}

double value_bytes(std::size_t order, const Request& request) {
    if (request.goal != Goal::table) return 0;
    constexpr double likely_digits = 4;
    return count_teams(order, request.cops) * static_cast<double>(order) *
           (keeps_round_counts(request) ? likely_digits / 8 : 1);
}

std::size_t tiles_between(const Layout& layout, Vertex low, Vertex high) {
    return divide_up(layout.first_team(high), tile_teams) - layout.first_team(low) / tile_teams;
}

}  // namespace

SweepCosts::SweepCosts(std::size_t order, std::size_t cops, double cop_degree, double robber_degree)
    : cop_step(table_words(order, cops) *
               (cops == 1 ? 0.6 * cop_degree : 0.4 + 0.08 * static_cast<double>(cops) * cop_degree)),
      robber_step(table_words(order, cops) * (0.6 + 0.04 * robber_degree)),
      cop_push(cops == 1 ? 3 * cop_degree : 40 + 6 * std::pow(cop_degree, cops)),
      robber_push(1.5 * robber_degree * robber_degree), scan(0.2 * table_words(order, cops)) {}

double sweep_table_bytes(std::size_t order, const Request& request, bool in_place) {
    return table_words(order, request.cops) * sizeof(Word) * (in_place ? 1.125 : 2) +
           value_bytes(order, request);
}

bool keeps_round_counts(const Request& request) {
    return request.goal == Goal::table && request.until_won && request.cops > 2;
}

bool may_sweep_in_place(const Request& request, const Budget& budget) {
    return request.goal == Goal::winner && request.cops > 1 && budget.allows(&Shortcuts::in_place);
}

SweepPlan::SweepPlan(const Layout& layout, const Request& request, const Budget& budget)
    : costs(layout.order, layout.cops, layout.variant->cop_steps.mean_degree(),
            layout.variant->robber_steps.mean_degree()),
      alive_tiles(layout.tiles) {
    // Two tables are quicker where games are long, as they are with two cops, and where cliques are shared.
    const bool prefer_two = layout.cops == 2 || layout.clique_words() > 0;
    if (may_sweep_in_place(request, budget) &&
        !(prefer_two && budget.fits(1.25 * sweep_table_bytes(layout.order, request, false)))) {
        const std::size_t wave_tiles = std::max<std::size_t>(layout.tiles / 8, 4);
        alive_tiles = 0;
        waves.push_back(layout.order);
        for (Vertex low = layout.order; low-- > 0;)
            if (low == 0 || tiles_between(layout, low - 1, waves.back()) > wave_tiles) {
                alive_tiles = std::max(alive_tiles, tiles_between(layout, low, waves.back()));
                waves.push_back(low);
            }
    } else if (budget.allows(&Shortcuts::frontier)) {
        const double room = table_words(layout.order, layout.cops) / 64 + 4096;  // a small part of the memory
        listed_cop_changes = static_cast<std::size_t>(std::min(
            room, costs.cop_step / costs.cop_push / static_cast<double>(budget.threads_for(costs.cop_step))));
        listed_robber_changes = std::min(static_cast<std::size_t>(room), listed_cop_changes * 64);
        // The survivors may take half the time of a sweep, which cliques make shorter.
        const double degree = static_cast<double>(layout.steps.size()) / static_cast<double>(layout.order);
        if (layout.cops > 1)
            survivors_allowance = SweepCosts(layout.order, layout.cops, degree, 0).cop_step / 2;
    }

    const auto per_thread = CopScratch::bytes(layout) + RobberScratch::bytes(layout) +
                            static_cast<double>(listed_cop_changes * sizeof(Change));
    auto bytes = static_cast<double>(layout.clique_words() * sizeof(Word) +
                                     (listed_cop_changes + listed_robber_changes) * sizeof(Change));
    for (const std::size_t tiles : {layout.tiles, alive_tiles})
        bytes += BitTable::bytes(layout.planes, static_cast<double>(tiles * tile_teams)) +
                 static_cast<double>(tiles * layout.planes);
    const double values = value_bytes(layout.order, request);
    budget.require(bytes + values + per_thread, layout.cops, layout.order);
    threads = budget.threads_for(costs.cop_step + costs.robber_step);
    while (threads > 1 && !budget.fits(bytes + values + static_cast<double>(threads) * per_thread)) --threads;
    charge = budget.charge(bytes + static_cast<double>(threads) * per_thread, "the table");
}

}  // namespace pursuit::detail
