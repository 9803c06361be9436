#include "engine/crowd/crowd.hpp"

#include "engine/crowd/move_search.hpp"
#include "engine/outcome.hpp"

#include <cmath>

namespace pursuit::detail {
namespace {

double crowd_bytes(const Job& job) {
    return job.occurring_teams() *
           static_cast<double>(2 * sizeof(TeamCode) + 2 * job.board.order() * sizeof(Plies));
}

struct CrowdTable final : ValueTable {
    CrowdTable(const Game& game, const Budget& budget)
        : order(game.board().order()), codes(game, budget), plies(codes.size() * order, never) {}

    Plies at(const Team& cops, Vertex robber) const override { return row(codes.number(cops))[robber]; }

    void read_row(const Team& cops, std::span<Plies> out) const override {
        std::ranges::copy(row(codes.number(cops)), out.begin());
    }

    std::span<const Plies> row(std::size_t team) const {
        return std::span(plies).subspan(team * order, order);
    }

    std::size_t order;
    TeamCodes codes;
    std::vector<Plies> plies;  ///< By team, and then by robber.
};

/// Finds the positions of each value in turn, until a value has none.
class CrowdSolver {
public:
    explicit CrowdSolver(const Job& job)
        : budget_(job.budget), charge_(budget_.charge(crowd_bytes(job), "the table")),
          game_(job.board, job.rules, job.request.cops, budget_),
          table_(std::make_shared<CrowdTable>(game_, budget_)),
          solved_(std::make_shared<const Solved>(Solved{game_, table_})), order_(job.board.order()),
          teams_(table_->codes.size()), robber_to_move_(teams_ * order_, never), changed_(order_) {}

    std::shared_ptr<const Solved> solve() {
        for (Plies plies = 0;; ++plies) {
            const std::size_t won_before = won_;
            if (plies == 0) {
                for_each_open([&](const Team& cops, std::size_t team, Vertex robber) {
                    if (!game_.captured(cops, robber)) return;
                    win(cops_to_move(team, robber), 0);
                    trap(team, robber, 0);
                });
            } else {
                const std::vector<bool> changed = std::exchange(changed_, std::vector<bool>(order_));
                move_robber(plies);
                for (Vertex robber = 0; robber < order_; ++robber)
                    if (changed[robber]) move_cops(robber, plies);
            }
            budget_.report({game_.cops(), (plies + 1) / 2,
                            static_cast<double>(won_) / static_cast<double>(2 * teams_ * order_)});
            if (won_ == won_before) return solved_;
        }
    }

private:
    Plies& cops_to_move(std::size_t team, Vertex robber) { return table_->plies[team * order_ + robber]; }

    void win(Plies& value, Plies plies) {
        value = plies;
        ++won_;
    }

    void trap(std::size_t team, Vertex robber, Plies plies) {
        win(robber_to_move_[robber * teams_ + team], plies);
        changed_[robber] = true;
    }

    /// Visits the positions with the robber to move that have no value yet.
    template <class Visit> void for_each_open(Visit visit) {
        Team cops;
        for (std::size_t team = 0; team < teams_; ++team) {
            bool written = false;
            budget_.spend();
            for (Vertex robber = 0; robber < order_; ++robber) {
                if (robber_to_move_[robber * teams_ + team] != never) continue;
                if (!std::exchange(written, true)) table_->codes.write(team, cops);
                budget_.spend(cops.size());
                visit(cops, team, robber);
            }
        }
    }

    void move_robber(Plies plies) {
        for_each_open([&](const Team& cops, std::size_t team, Vertex robber) {
            if (solved_->robber_to_move(cops, robber, table_->row(team)) == plies) trap(team, robber, plies);
        });
    }

    void move_cops(Vertex robber, Plies plies) {
        MoveSearch search(game_, table_->codes, robber,
                          std::span(robber_to_move_).subspan(robber * teams_, teams_), plies, budget_);
        budget_.spend(teams_);
        for (std::size_t team = 0; team < teams_; ++team)
            if (Plies& value = cops_to_move(team, robber);
                value == never && search.has_winning_move(table_->codes.code(team)))
                win(value, plies);
    }

    const Budget& budget_;
    Charge charge_;
    Game game_;
    std::shared_ptr<CrowdTable> table_;
    std::shared_ptr<const Solved> solved_;
    std::size_t order_;
    std::size_t teams_;
    std::vector<Plies> robber_to_move_;  ///< By robber, and then by team.
    std::vector<bool> changed_;          ///< By robber: whether the last ply has won a position of those.
    std::size_t won_ = 0;
};

}  // namespace

bool crowd_can_play(const Job& job) {
    const std::size_t order = job.board.order();
    return order > 0 && job.request.cops > order && std::pow(job.request.cops + 1, order) < 0x1p63;
}

std::optional<Effort> estimate_crowd(Job& job, double /*to_beat*/) {
    const auto order = static_cast<double>(job.board.order());
    const auto cops = static_cast<double>(job.request.cops);
    const double positions = job.occurring_teams() * order;
    const double not_captured = positions * order / (order + cops);
    // The searches that fail begin out of the robber's sight, and end out of his reach.
    const auto vertices_of_dead_ends =
        static_cast<std::size_t>(std::max(1.0, 2 * (order - job.cop_degree) - 1));
    const double dead_ends = order * count_teams(vertices_of_dead_ends, job.request.cops);
    // Rough nanoseconds.
    constexpr double a_position = 50;
    constexpr double a_cop = 2;
    constexpr double a_step = 60;
    return Effort{positions * (a_position + a_cop * cops) +
                      a_step * (not_captured * cops + dead_ends * job.cop_degree),
                  crowd_bytes(job)};
}

Outcome run_crowd(Job& job) {
    return read_outcome(CrowdSolver(job).solve(), job.request, job.budget);
}

}  // namespace pursuit::detail
