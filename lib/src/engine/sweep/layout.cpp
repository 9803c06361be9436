#include "engine/sweep/layout.hpp"

#include "engine/sweep/ordering.hpp"
#include "engine/sweep/runs.hpp"

#include <numeric>

namespace pursuit::detail {
namespace {

constexpr std::string_view lists_name = "the list of moves";

std::size_t arcs_of(const Board& board) {
    return board.size() * (board.directed() ? 1 : 2);
}

Board with_numbers(const Board& board, const std::vector<Vertex>& numbers) {
    std::vector<Edge> edges = board.edges();
    for (auto& [from, to] : edges) std::tie(from, to) = std::pair(numbers[from], numbers[to]);
    return board.directed() ? Board::from_arcs(board.order(), edges) : Board(board.order(), edges);
}

/// Each list of steps is held as it is and in quads, and once more while those are made.
double layout_bytes(const Variant& variant, std::size_t cops) {
    const std::size_t entries = variant.cop_steps.size() + variant.robber_steps.size();
    constexpr std::size_t bytes_a_vertex = 128;
    const std::size_t layers = MoverCount(variant.rules, cops).most_states();
    return static_cast<double>(3 * entries * sizeof(std::uint32_t) +
                               variant.board.order() * (bytes_a_vertex + cops * sizeof(Rank)) +
                               cops * layers * sizeof(MoveLayer));
}

FactoredSteps factored(const Relation& steps, bool cliques_serve, const Budget& budget) {
    return cliques_serve && budget.allows(&Shortcuts::cliques) ? with_cliques(steps, budget)
                                                               : without_cliques(steps);
}

Relation plane_feeds(const Layout& layout, const Budget& budget) {
    const bool all_feed_all = layout.rules().robber_speed > 1 || !layout.robber_quads.cliques.heads.empty();
    Relation feeds;
    for (std::size_t plane = 0; plane < layout.planes; ++plane) {
        std::vector<Vertex> ends(all_feed_all ? layout.planes : 0);
        std::iota(ends.begin(), ends.end(), Vertex{0});
        for (Vertex from = plane * word_bits; from < std::min((plane + 1) * word_bits, layout.order); ++from)
            for (const Vertex to : layout.variant->robber_steps[from]) ends.push_back(to / word_bits);
        budget.spend(ends.size());
        feeds.append(ends);
    }
    return feeds;
}

/// In a run, a vertex is surrounded if the higher cops hold all its neighbours, or all but the one that the
/// lowest cop then takes. So it has a neighbour under a higher cop, or has at most one.
void clear_surrounded(const Layout& layout, const BitTable& table, std::size_t tile) {
    const Board& board = layout.variant->board;
    std::vector<Vertex> ends;
    for (Vertex vertex = 0; vertex < layout.order; ++vertex)
        if (board.neighbours(vertex).size() <= 1) ends.push_back(vertex);
    for_each_run(layout.teams, tile, 1, [&](const Run& run) {
        const auto is_open = [&](Vertex exit) {
            return std::ranges::find(run.higher, exit) == run.higher.end();
        };
        const auto examine = [&](Vertex robber) {
            const auto exits = board.neighbours(robber);
            const auto open = std::ranges::find_if(exits, is_open);
            if (open == exits.end())
                for (Word& word : std::span(&table.word(run.first, robber), run.count))
                    word &= ~bit_of(robber);
            else if (*open >= run.lowest && *open < run.lowest + run.count &&
                     std::none_of(open + 1, exits.end(), is_open))
                table.word(run.first + *open - run.lowest, robber) &= ~bit_of(robber);
        };
        std::ranges::for_each(ends, examine);
        for (const Vertex cop : run.higher) std::ranges::for_each(board.neighbours(cop), examine);
    });
}

}  // namespace

Renumbered::Renumbered(const Board& board, const Rules& rules, std::size_t cops, const Budget& budget) {
    const std::size_t arcs = arcs_of(board) + (rules.robber_graph ? arcs_of(*rules.robber_graph) : 0);
    // A board is built without a look at the clock. One that would take long is dense, and gains little.
    constexpr std::size_t most_arcs = 6'000'000;
    if (arcs > most_arcs) {
        budget.require(static_cast<double>(arcs * sizeof(Vertex)), lists_name);
        originals.resize(board.order());
        std::iota(originals.begin(), originals.end(), Vertex{0});
        variant = make_variant(board, rules, budget);
        return;
    }
    budget.require(static_cast<double>(arcs * (sizeof(Edge) + 2 * sizeof(Vertex))), lists_name);
    originals = banded_order(board, Teams(board.order(), cops), budget);
    const std::vector<Vertex> numbers = inverse(originals);
    Rules our_rules = rules;
    if (rules.robber_graph) our_rules.robber_graph = with_numbers(*rules.robber_graph, numbers);
    variant = make_variant(with_numbers(board, numbers), std::move(our_rules), budget);
}

Layout::Layout(Renumbered game, std::size_t team_size, const Budget& budget)
    : Renumbered(std::move(game)), charge(budget.charge(layout_bytes(*variant, team_size), lists_name)),
      order(originals.size()), cops(team_size), planes(divide_up(order, word_bits)), teams(order, cops),
      tiles(divide_up(teams.count(), tile_teams)), threats(teams, variant->threats, budget),
      movers(rules(), cops), layers(move_layers(movers, cops)),
      // A clique stands for all the steps into it, so they must be alike.
      steps(factored(variant->cop_steps,
                     cops > 1 && movers.most_states() == 1 && !variant->cops_follow_robber(), budget)),
      robber_quads(factored(variant->robber_steps, cops > 1, budget), budget),
      feeds(plane_feeds(*this, budget)) {
    const MoveLayer& last = layers.back().front();
    if (cops > 1)
        last_cop_quads = QuadSteps(steps, budget, *last.stay_from * order, *last.leave_from * order);
    for (Vertex cop = 0; cop < order; ++cop)
        reach.push_back(std::max({cop, Vertex{variant->cop_steps[cop].back()}, cop > 0 ? reach.back() : 0}));
}

void Layout::keep_least(Team team, Team& least) const {
    for (Vertex& cop : team) cop = originals[cop];
    if (!least.empty() && std::ranges::min(team) > least.front()) return;
    sort_team(team);
    if (least.empty() || team < least) least = team;
}

void Layout::fill_free(const BitTable& table, std::size_t tile) const {
    if (!rules().surround) return threats.fill_outside(teams, table, tile);
    fill_all(teams, table, tile);
    clear_surrounded(*this, table, tile);
}

Relation Layout::threats_within_a_move(const Budget& budget) const {
    Relation zones;
    std::vector<Vertex> seen_from(order, order);
    for (Vertex cop = 0; cop < order; ++cop) {
        std::vector<Vertex> zone;
        const auto add_threats = [&](Vertex step) {
            budget.spend(variant->threats[step].size());
            for (const Vertex robber : variant->threats[step])
                if (std::exchange(seen_from[robber], cop) != cop) zone.push_back(robber);
        };
        add_threats(cop);
        std::ranges::for_each(variant->cop_steps[cop], add_threats);
        zones.append(zone);
    }
    return zones;
}

}  // namespace pursuit::detail
