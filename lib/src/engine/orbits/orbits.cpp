#include "engine/orbits/orbits.hpp"

#include "engine/orbits/orbit_game.hpp"

#include <cmath>
#include <deque>
#include <random>

namespace pursuit::detail {
namespace {

/// Plays the game of the full team and, against an attacking robber, those of all smaller ones beside it.
class OrbitSolver final : public RoundSolver {
public:
    explicit OrbitSolver(Job& job) : variant_(make_variant(job.board, job.rules, job.budget)) {
        const std::size_t cops = job.request.cops;
        if (job.request.goal == Goal::table)
            table_ = std::make_shared<OrbitTable>(job.symmetry(), job.board.order(), cops);
        for (std::size_t size = variant_->robber_removes_cops() ? 1 : cops; size <= cops; ++size)
            games_.emplace_back(*job.symmetry(), *variant_, size, games_.empty() ? nullptr : &games_.back(),
                                table_.get(), job.budget);
    }

    Captures start(Side first) override {
        std::uint64_t captured = 0;
        for (OrbitGame& game : games_) {
            captured = game.start();
            if (first == Side::cops && robber_can_be_forced(variant_->rules)) game.move_robber();
        }
        return {captured, captured};
    }

    Captures play_round(Plies plies) override {
        Captures captures;
        for (OrbitGame& game : games_) {
            captures.smaller_teams = captures.smaller_teams || captures.robber_first > 0;
            captures.cops_first = game.move_cops(plies);
            captures.robber_first = game.move_robber();
        }
        return captures;
    }

    bool has_winner() const override { return games_.back().winner().has_value(); }
    Team first_winner() override { return *games_.back().winner(); }
    std::shared_ptr<const ValueTable> table() const override { return table_; }

private:
    std::unique_ptr<const Variant> variant_;
    std::shared_ptr<OrbitTable> table_;
    std::deque<OrbitGame> games_;  ///< From the smallest team up.
};

Effort costs_of_orbits(const Job& job, const Symmetry& symmetry, double orbits) {
    const auto order = static_cast<double>(job.board.order());
    const auto mover_states = static_cast<double>(MoverCount(job.rules, job.request.cops).most_states());
    const double states =
        orbits * 0.6 * std::min(std::exp2(job.request.cops), job.partial_moves() / job.teams);
    const double steps = states * job.cop_degree;
    constexpr double listing_a_step = 400;
    const double playing_a_step = order + job.likely_rounds * mover_states * (5 + order / 32);
    const double stabilisers = static_cast<double>(job.request.cops) * symmetry.search_nanoseconds();
    return {steps * (listing_a_step + playing_a_step) + stabilisers,
            states * (mover_states * order / 4 + 48) + steps * sizeof(Quotient::Step) +
                std::min(steps, symmetry.group_order()) * order * sizeof(ShortVertex) +
                (job.request.goal == Goal::table ? orbits * order : 0)};
}

}  // namespace

bool orbits_can_play(const Job& job) {
    return job.may_use_symmetry();
}

std::optional<Effort> estimate_orbits(Job& job, double to_beat) {
    if (to_beat < worth_a_look_for_symmetry) return {};
    Symmetry& symmetry = *job.symmetry(to_beat);
    const std::size_t cops = job.request.cops;
    const double fewest =
        std::max(job.teams / symmetry.group_order(), count_teams(symmetry.vertex_orbits(), cops));
    if (costs_of_orbits(job, symmetry, fewest).nanoseconds > to_beat) return {};

    // A large group can still fix most teams. The mean of 1 / (orbit size) is the share of orbits.
    constexpr int samples = 16;
    std::minstd_rand random;
    double share = 0;
    for (int sample = 0; sample < samples; ++sample) {
        ShortTeam team{};
        std::generate_n(team.begin(), cops,
                        [&] { return static_cast<ShortVertex>(random() % job.board.order()); });
        share +=
            1.0 / samples / static_cast<double>(symmetry.least_image(team, 0, cops, job.budget).orbit_size);
    }
    return costs_of_orbits(job, symmetry, std::max(fewest, job.teams * share));
}

Outcome run_orbits(Job& job) {
    OrbitSolver solver(job);
    return play_rounds(solver, job.board, job.request, job.budget);
}

}  // namespace pursuit::detail
