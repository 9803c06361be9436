// A safe set is the table's escapes, read for the first team of each orbit alone.
#include "engine/orbits/team_orbits.hpp"
#include "proof/team_orbits.hpp"
#include "prover/extract.hpp"

namespace pursuit::detail::prover {

std::vector<std::vector<Vertex>>
visit_least_teams(const Game& game, const std::function<void(const Team&)>& visit, const Budget& budget) {
    const std::size_t order = game.board().order();
    std::optional<Symmetry> symmetry;
    std::vector<std::vector<Vertex>> generators;
    if (budget.allows(&Shortcuts::symmetry) && order <= most_symmetric_vertices) {
        // The search may take about as long as reading every row would.
        constexpr double least_allowance = 5e7;
        const double positions = count_teams(order, game.cops()) * static_cast<double>(order);
        symmetry.emplace(game.board(), game.rules().robber_graph, budget, least_allowance + positions);
        for (const Permutation& generator : symmetry->generators())
            generators.emplace_back(generator.begin(), generator.end());
    }

    const Teams teams(order, game.cops());
    for (std::size_t size = game.fewest_cops(); size <= game.cops(); ++size) {
        // Under a large group, generating the least teams is far quicker than walking through all.
        if (symmetry && symmetry->group_order() > Symmetry::most_listed && has_team_orbits(order, size)) {
            const TeamOrbits orbits(*symmetry, order, size, budget);
            for (std::size_t orbit = 0; orbit < orbits.count(); ++orbit) visit(orbits.team(orbit));
        } else {
            proof::walk_orbits(
                teams, size, generators, [&](const Team& team, Rank) { visit(team); },
                [](Rank, std::size_t, Rank) {}, budget);
        }
    }
    return generators;
}

proof::SafeSet extract_safe_set(const Solved& solved, const Budget& budget) {
    const std::size_t order = solved.game.board().order();
    const auto rows = std::make_shared<std::string>();
    Charge memory;
    std::vector<Plies> values(order);
    const auto add_row = [&](const Team& team) {
        budget.spend(order);
        const std::size_t bytes = proof::bytes_in_row(order);
        if (rows->size() + bytes > rows->capacity())
            budget.recharge(memory, static_cast<double>(2 * (rows->size() + bytes)), "the safe set");
        solved.values->read_row(team, values);
        for (Vertex first = 0; first < order; first += 8) {
            unsigned byte = 0;
            for (Vertex robber = std::min(order, first + 8); robber-- > first;)
                byte = 2 * byte + (values[robber] == never ? 1 : 0);
            rows->push_back(static_cast<char>(byte));
        }
    };
    auto generators = visit_least_teams(solved.game, add_row, budget);
    return {solved.game.cops(), std::move(generators), *rows, rows};
}

}  // namespace pursuit::detail::prover
