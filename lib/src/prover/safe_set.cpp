// A safe set is the table's escapes, read for the first team of each orbit alone.
#include "graph/automorphisms.hpp"
#include "proof/team_orbits.hpp"
#include "prover/extract.hpp"

namespace pursuit::detail::prover {

std::vector<std::vector<Vertex>> find_generators(const Game& game, const Budget& budget) {
    if (!budget.allows(&Shortcuts::symmetry)) return {};
    // The search may take about as long as reading every row would.
    constexpr double least_allowance = 5e7;
    const std::size_t order = game.board().order();
    const double positions = count_teams(order, game.cops()) * static_cast<double>(order);
    const auto& robber_graph = game.rules().robber_graph;
    const AutomorphismQuery query{.robber_graph = robber_graph ? &*robber_graph : nullptr,
                                  .most_nanoseconds = least_allowance + positions};
    std::vector<std::vector<Vertex>> generators;
    for (const Permutation& generator : automorphisms(game.board(), budget, query).generators)
        generators.emplace_back(generator.begin(), generator.end());
    return generators;
}

proof::SafeSet extract_safe_set(const Solved& solved, const Budget& budget) {
    const Game& game = solved.game;
    const std::size_t order = game.board().order();
    proof::SafeSet set{game.cops(), find_generators(game, budget)};
    const auto rows = std::make_shared<std::string>();
    Charge memory;
    std::vector<Plies> values(order);
    const auto add_row = [&](const Team& team, Rank /*rank*/) {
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
    const Teams teams(order, game.cops());
    for (std::size_t size = game.fewest_cops(); size <= game.cops(); ++size)
        proof::walk_orbits(teams, size, set.generators, add_row, [](Rank, std::size_t, Rank) {}, budget);
    set.rows = *rows;
    set.storage = rows;
    return set;
}

}  // namespace pursuit::detail::prover
