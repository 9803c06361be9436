// A safe set is the table's escapes, read for the first team of each orbit alone.
#include "engine/orbits/orbit_table.hpp"
#include "proof/team_orbits.hpp"
#include "prover/extract.hpp"

namespace pursuit::detail::prover {
namespace {

std::vector<Permutation> find_generators(const Game& game, const Budget& budget) {
    if (!budget.allows(&Shortcuts::symmetry)) return {};
    // The search may take about as long as reading every row would.
    constexpr double least_allowance = 5e7;
    const std::size_t order = game.board().order();
    const double positions = count_teams(order, game.cops()) * static_cast<double>(order);
    const auto& robber_graph = game.rules().robber_graph;
    const AutomorphismQuery query{.robber_graph = robber_graph ? &*robber_graph : nullptr,
                                  .most_nanoseconds = least_allowance + positions};
    return automorphisms(game.board(), budget, query).generators;
}

std::vector<std::vector<Vertex>> as_images(std::span<const Permutation> generators) {
    std::vector<std::vector<Vertex>> images;
    for (const Permutation& generator : generators) images.emplace_back(generator.begin(), generator.end());
    return images;
}

}  // namespace

std::vector<std::vector<Vertex>>
visit_least_teams(const Solved& solved, const std::function<void(const Team&)>& visit, const Budget& budget) {
    const Game& game = solved.game;
    // The orbit engine has listed them, which spares a walk through all the others.
    const auto* const listed = dynamic_cast<const OrbitTable*>(solved.values.get());
    auto generators =
        listed != nullptr ? as_images(listed->generators()) : as_images(find_generators(game, budget));
    const Teams teams(game.board().order(), game.cops());
    for (std::size_t size = game.fewest_cops(); size <= game.cops(); ++size) {
        if (listed != nullptr && size > 0) {
            const TeamOrbits& orbits = listed->orbits(size);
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
    auto generators = visit_least_teams(solved, add_row, budget);
    return {solved.game.cops(), std::move(generators), *rows, rows};
}

}  // namespace pursuit::detail::prover
