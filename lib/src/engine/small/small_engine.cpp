#include "engine/small/small_engine.hpp"

#include "engine/small/small_game.hpp"

#include <utility>

namespace pursuit::detail {
namespace {

/// The values of the teams of each size, by rank and then by the robber's vertex.
class SmallTable final : public ValueTable {
public:
    SmallTable(std::size_t order, std::size_t fewest_cops, std::size_t cops)
        : teams_(order, cops), plies_(cops + 1) {
        for (std::size_t size = fewest_cops; size <= cops; ++size)
            plies_[size].assign(teams_.count(size, order) * order, never);
    }

    Plies at(const Team& cops, Vertex robber) const override {
        return cops.empty() ? never : plies_[cops.size()][teams_.rank(cops) * teams_.order() + robber];
    }

    void lower(std::size_t size, Rank team, std::uint64_t robbers, Plies plies) {
        for (const Vertex robber : small::Members{robbers}) {
            Plies& value = plies_[size][team * teams_.order() + robber];
            value = std::min(value, plies);
        }
    }

private:
    Teams teams_;
    std::vector<std::vector<Plies>> plies_;
};

template <class Set> class SmallRounds final : public RoundSolver {
public:
    SmallRounds(const Job& job, small::BitGraph<Set> graph)
        : game_(job.rules), order_(graph.order), cops_(job.request.cops),
          counts_cops_first_(job.request.goal == Goal::histogram) {
        const Board& streets = job.rules.robber_graph ? *job.rules.robber_graph : job.board;
        small::BitGraph<Set> robber_graph = graph;
        copy_edges(job.board, graph);
        copy_edges(streets, robber_graph);
        game_.set_graph(graph, robber_graph, streets.directed());
        if (job.request.goal == Goal::table)
            table_ = std::make_shared<SmallTable>(order_, job.rules.attacking ? 1 : cops_, cops_);
    }

    Captures start(Side first) override {
        game_.start(cops_);
        won_ = {};
        const Captures captured = take_note(0);
        if (first == Side::cops && robber_can_be_forced(game_.rules())) {
            game_.move_robber();
            take_note(0);
        }
        return captured;
    }

    Captures play_round(Plies plies) override {
        game_.move_cops();
        const bool changed = game_.move_robber();
        Captures captures = take_note(plies);
        captures.smaller_teams = changed && game_.rules().attacking;
        return captures;
    }

    bool has_winner() const override { return game_.has_winner(); }

    Team first_winner() override {
        const Teams teams(order_, cops_);
        Team team(cops_, 0);
        Team best;
        for (Rank rank = 0; rank < teams.count(); ++rank, teams.advance(team))
            if (game_.wins(rank) && (best.empty() || team < best)) best = team;
        return best;
    }

    std::shared_ptr<const ValueTable> table() const override { return table_; }

private:
    std::uint64_t count_won(std::span<const Set> table) const {
        std::uint64_t won = table.size() * order_;
        for (const Set set : table) won -= static_cast<std::uint64_t>(std::popcount(set));
        return won;
    }

    /// Records the values, and counts what has been won since the last call.
    Captures take_note(Plies plies) {
        for (std::size_t size = game_.fewest_cops(); size <= cops_ && table_; ++size)
            for (Rank team = 0; const Set alive : game_.alive(size))
                table_->lower(size, team++, small::first_vertices<Set>(order_) & ~std::uint64_t{alive},
                              plies);
        const Captures before = std::exchange(
            won_, {counts_cops_first_ ? count_won(game_.alive(cops_)) : 0, count_won(game_.safe(cops_))});
        return {won_.cops_first - before.cops_first, won_.robber_first - before.robber_first};
    }

    small::SmallGame<Set> game_;
    std::size_t order_;
    std::size_t cops_;
    bool counts_cops_first_;
    Captures won_;
    std::shared_ptr<SmallTable> table_;
};

}  // namespace

bool small_can_play(const Job& job) {
    return small::is_small(job.rules, job.board.order(), job.request.cops);
}

std::optional<Effort> estimate_small(Job& job, double /*to_beat*/) {
    const std::size_t order = job.board.order();
    const std::size_t cops = job.request.cops;
    const auto vertices = static_cast<double>(order);
    const double values = job.request.goal == Goal::table ? job.occurring_teams() * vertices : 0;
    const auto states = static_cast<double>(MoverCount(job.rules, cops).most_states());
    // Rough nanoseconds. Wider sets fill fewer lanes of a vector.
    constexpr double setting_up = 3000;
    const std::size_t set_bytes =
        small::with_bit_graph(order, [](auto graph) { return sizeof(graph.vertices()); });
    const double a_step = 0.05 * static_cast<double>(set_bytes);
    const double a_round = job.partial_moves() * states * (0.5 + a_step * job.cop_degree) +
                           job.teams * (2 + a_step * vertices) + values / 2;
    return Effort{setting_up + job.likely_rounds * a_round,
                  small::table_bytes(job.rules, order, cops, set_bytes) + values * sizeof(Plies)};
}

Outcome run_small(Job& job) {
    return small::with_bit_graph(job.board.order(), [&](auto graph) {
        SmallRounds solver(job, graph);
        return play_rounds(solver, job.board, job.request, job.budget);
    });
}

}  // namespace pursuit::detail
