// The check of a safe set S, whose positions have the cops to move. It demands that
//
//   1. against every team, the robber may place himself on a vertex that puts him in S;
//   2. he is not captured in any position of S;
//   3. from a position of S, no move of the cops captures him, and after each he has a move back into S.
//
// Then he starts in S and stays there for ever. The rows are unpacked, and every team is tested. So the
// generators only compress, and the argument does not rest on any symmetry.
#include "proof/checks.hpp"
#include "proof/cop_moves.hpp"
#include "proof/robber_moves.hpp"
#include "proof/team_orbits.hpp"

#include <fmt/format.h>

#include <bit>

namespace pursuit::detail::proof {
namespace {

struct BitRow {
    using Cell = std::uint64_t;
    static std::size_t width(std::size_t order) { return (order + 63) / 64; }
    static Cell best(Cell one, Cell other) { return one & other; }
    static void set_ones(Cell* row, Vertex robber) { row[robber / 64] |= Cell{1} << robber % 64; }
    static bool test(const Cell* row, Vertex robber) { return (row[robber / 64] >> robber % 64 & 1U) != 0; }

    /// Sets each bit to `holds(robber)`.
    template <class Holds> static void fill(Cell* row, std::size_t order, Holds holds) {
        for (Vertex first = 0; first < order; first += 64) {
            Cell cell = 0;
            for (Vertex robber = std::min(order, first + 64); robber-- > first;)
                cell = 2 * cell + (holds(robber) ? 1 : 0);
            row[first / 64] = cell;
        }
    }
};

class SafeSetCheck {
public:
    SafeSetCheck(const Game& game, const Budget& budget)
        : game_(game), budget_(budget), order_(game.board().order()), width_(BitRow::width(order_)),
          memory_(budget.charge(count_all_teams(game) * static_cast<double>(2 * width_ * sizeof(Cell)),
                                fmt::format("the check of the safe set for a team of {}", game.cops()))),
          teams_(order_, game.cops()), passes_(game, teams_, 2, budget),
          cop_moves_(game, teams_, passes_, budget), set_(game, teams_, width_),
          can_return_(game, teams_, width_), robber_moves_(passes_.threads(), {game, budget}) {}

    /// Returns the number of positions.
    std::uint64_t unpack(std::string_view rows, std::span<const std::vector<Vertex>> generators) const {
        std::vector<std::vector<Vertex>> origins;
        for (const auto& generator : generators) origins.push_back(inverse(generator));
        const std::size_t bytes = bytes_in_row(order_);
        std::uint64_t positions = 0;
        for (std::size_t size = game_.fewest_cops(); size <= game_.cops(); ++size) {
            const auto take_row = [&](const Team& team, Rank rank) {
                budget_.spend(width_);
                if (rows.size() < bytes)
                    throw Refuted(flaw_of_team(team, "the safe set has no row for this team"));
                BitRow::fill(set_.row(size, rank), order_, [&](Vertex robber) {
                    return (static_cast<unsigned char>(rows[robber / 8]) >> robber % 8 & 1) != 0;
                });
                rows.remove_prefix(bytes);
            };
            const auto carry_row = [&](Rank from, std::size_t generator, Rank rank) {
                budget_.spend(width_);
                const Cell* const row = set_.row(size, from);
                const Vertex* const origin = origins[generator].data();
                BitRow::fill(set_.row(size, rank), order_,
                             [&](Vertex robber) { return BitRow::test(row, origin[robber]); });
            };
            walk_orbits(teams_, size, generators, take_row, carry_row, budget_);
            positions += teams_.count(size, order_) * order_;
        }
        demand(rows.empty(), "the safe set has more rows than its teams have orbits");
        return positions;
    }

    void run() {
        passes_.visit_teams([&](const Team& team, Rank rank, std::size_t thread) {
            if (team.size() == game_.cops()) check_entry(team, rank);
            move_robber(team, rank, robber_moves_[thread]);
        });
        flaw_.demand_none();
        cop_moves_.visit_teams(
            can_return_, [&](const Team& team, Rank rank, const Cell* always, std::size_t /*thread*/) {
                const Cell* const row = set_.row(team.size(), rank);
                for (std::size_t cell = 0; cell < width_; ++cell)
                    if (const Cell lost = row[cell] & ~always[cell]; lost != 0)
                        note(team, rank, 64 * cell + static_cast<Vertex>(std::countr_zero(lost)),
                             "after some move of the cops, the robber cannot stay in the safe set");
            });
        flaw_.demand_none();
    }

private:
    using Cell = BitRow::Cell;

    static Verdict flaw_of_team(const Team& team, std::string flaw) {
        return {.flaw = std::move(flaw), .vertices = {team.begin(), team.end()}};
    }

    void note(const Team& team, Rank rank, Vertex robber, std::string_view flaw) {
        flaw_.note({1, team.size(), rank, robber}, [&] { return flaw_at(team, robber, std::string(flaw)); });
    }

    void check_entry(const Team& team, Rank rank) {
        const Cell* const row = set_.row(team.size(), rank);
        for (Vertex robber = 0; robber < order_; ++robber)
            if (BitRow::test(row, robber) && game_.may_place(team, robber)) return;
        flaw_.note({0, team.size(), rank, 0}, [&] {
            return flaw_of_team(team, "the robber has no start in the safe set against this placement");
        });
    }

    void move_robber(const Team& team, Rank rank, RobberMoves& moves) {
        const Cell* const row = set_.row(team.size(), rank);
        moves.face(team);
        BitRow::fill(can_return_.row(team.size(), rank), order_, [&](Vertex robber) {
            if (moves.captured(robber)) {
                if (BitRow::test(row, robber)) note(team, rank, robber, "the safe set holds this capture");
                return false;
            }
            return moves.any(
                robber, [&](Vertex end) { return BitRow::test(row, end); },
                [&](const Team& left, Vertex end) {
                    return BitRow::test(set_.row(left.size(), teams_.rank(left)), end);
                });
        });
    }

    const Game& game_;
    const Budget& budget_;
    const std::size_t order_;
    const std::size_t width_;
    Charge memory_;
    Teams teams_;
    Passes passes_;
    CopMoves<BitRow> cop_moves_;
    TeamRows<Cell> set_;
    TeamRows<Cell>
        can_return_;  ///< With the robber to move: he is not captured, and has a move into the set.
    std::vector<RobberMoves> robber_moves_;  ///< By thread.
    FirstFlaw flaw_;
};

}  // namespace

std::uint64_t check_safe_set(const Core& core, const Rules& rules, const SafeSet& set, const Budget& budget) {
    demand(core.order() > 0, "on a graph without vertices, the robber has no start");
    const Charge memory = budget.charge(
        static_cast<double>(set.rows.size() + 3 * set.generators.size() * core.order() * sizeof(Vertex)),
        "the safe set");
    // The argument does not need automorphisms, but this names the cause where the rows would only show the
    // effect.
    const auto generators = checked_automorphisms(core, {}, set.generators, "generator", budget);

    const Game game(core.board(), rules, set.cops, budget);
    std::uint64_t positions = 0;
    core.check_inside([&] {
        SafeSetCheck check(game, budget);
        positions = check.unpack(set.rows, generators);
        check.run();
    });
    return positions;
}

}  // namespace pursuit::detail::proof
