// The check of a table. Values count the moves of either side up to the capture, and must satisfy
//
//     with the robber to move   R(p) = 0 if he is captured in p, else 1 + max of C(q) over his moves p -> q
//     with the cops to move     C(p) = 0 if he is captured in p, else 1 + min of R(q) over their moves p -> q
//
// where 1 + never = never. The table gives C. One pass works out R by the first line, and a second tests the
// other line. Only the true values pass: from a finite value the cops can make it fall with every move, the
// robber can keep it from falling faster, and from never he can always keep it never.
#include "proof/checks.hpp"
#include "proof/cop_moves.hpp"
#include "proof/robber_moves.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pursuit::detail::proof {
namespace {

template <class Number> struct ValueRow {
    using Cell = Number;
    static std::size_t width(std::size_t order) { return order; }
    static Cell best(Cell one, Cell other) { return std::min(one, other); }
    static void set_ones(Cell* row, Vertex robber) { row[robber] = std::numeric_limits<Cell>::max(); }
};

/// `Cell` must hold the table's largest finite value plus 2, and never above that.
template <class Cell> class TableCheck {
public:
    TableCheck(const Solved& table, const Teams& teams, Passes& passes, const Budget& budget)
        : values_(*table.values), order_(teams.order()), passes_(passes),
          memory_(budget.charge(count_all_teams(table.game) * static_cast<double>(order_ * sizeof(Cell)),
                                "the check")),
          cop_moves_(table.game, teams, passes, budget), robber_to_move_(table.game, teams, order_),
          robber_moves_(passes.threads(), {table.game, budget}),
          rows_(passes.threads(), std::vector<Plies>(order_)) {}

    void run() {
        passes_.visit_teams(
            [&](const Team& team, Rank rank, std::size_t thread) { move_robber(team, rank, thread); });
        cop_moves_.visit_teams(robber_to_move_,
                               [&](const Team& team, Rank rank, const Cell* shortest, std::size_t thread) {
                                   compare(team, rank, shortest, thread);
                               });
        flaw_.demand_none();
    }

private:
    static constexpr Cell escape = std::numeric_limits<Cell>::max();

    static Cell to_cell(Plies plies) { return plies == never ? escape : static_cast<Cell>(plies); }
    static Cell one_more(Cell plies) { return plies == escape ? escape : static_cast<Cell>(plies + 1); }

    static std::string in_words(Cell plies) {
        if (plies == escape) return "an escape";
        return fmt::format("a capture in {} {}", plies, plies == 1 ? "move" : "moves");
    }

    /// The team's row of C.
    const Plies* face(const Team& team, std::size_t thread) {
        robber_moves_[thread].face(team);
        values_.read_row(team, rows_[thread]);
        return rows_[thread].data();
    }

    /// Works out R for one team.
    void move_robber(const Team& team, Rank rank, std::size_t thread) {
        const Plies* const row = face(team, thread);
        const RobberMoves& moves = robber_moves_[thread];
        Cell* const results = robber_to_move_.row(team.size(), rank);
        for (Vertex robber = 0; robber < order_; ++robber) {
            if (moves.captured(robber)) continue;
            Plies longest = 0;
            const auto escapes = [&](Plies plies) {
                longest = std::max(longest, plies);
                return plies == never;
            };
            moves.any(
                robber, [&](Vertex end) { return escapes(row[end]); },
                [&](const Team& left, Vertex end) { return escapes(values_.at(left, end)); });
            results[robber] = one_more(to_cell(longest));
        }
    }

    /// A wrong value also makes right ones before it look wrong. The mismatch that is nearest to the capture
    /// rests on right values alone, and so is itself wrong: that is the one to keep.
    void compare(const Team& team, Rank rank, const Cell* shortest, std::size_t thread) {
        const Plies* const row = face(team, thread);
        const RobberMoves& moves = robber_moves_[thread];
        for (Vertex robber = 0; robber < order_; ++robber) {
            const Cell stored = to_cell(row[robber]);
            const Cell implied = moves.captured(robber) ? 0 : one_more(shortest[robber]);
            if (stored != implied) [[unlikely]]
                note(team, robber, {std::min(stored, implied), team.size(), rank, robber}, stored, implied);
        }
    }

    void note(const Team& team, Vertex robber, const FirstFlaw::Order& order, Cell stored, Cell implied) {
        flaw_.note(order, [&] {
            return flaw_at(
                team, robber,
                fmt::format("the table has {}, but the rules give {}", in_words(stored), in_words(implied)));
        });
    }

    const ValueTable& values_;
    const std::size_t order_;
    Passes& passes_;
    Charge memory_;
    CopMoves<ValueRow<Cell>> cop_moves_;
    TeamRows<Cell> robber_to_move_;          ///< R; 0 until it is worked out.
    std::vector<RobberMoves> robber_moves_;  ///< By thread, as are the rows.
    std::vector<std::vector<Plies>> rows_;
    FirstFlaw flaw_;
};

Plies largest_finite_value(const Solved& table, Passes& passes) {
    std::vector<std::vector<Plies>> rows(passes.threads(), std::vector<Plies>(table.game.board().order()));
    std::vector<Plies> largest(passes.threads());
    passes.visit_teams([&](const Team& team, Rank /*rank*/, std::size_t thread) {
        table.values->read_row(team, rows[thread]);
        Plies of_row = 0;
        for (const Plies plies : rows[thread]) of_row = std::max(of_row, plies == never ? 0 : plies);
        if (of_row > largest[thread]) largest[thread] = of_row;
    });
    return std::ranges::max(largest);
}

}  // namespace

void check_table(const Solved& table, const Budget& budget, std::uint64_t& positions) {
    const Game& game = table.game;
    const std::size_t order = game.board().order();
    if (order == 0) return;
    budget.require(count_all_teams(game) * static_cast<double>(order), "the check");
    const Teams teams(order, game.cops());
    for (std::size_t size = game.fewest_cops(); size <= game.cops(); ++size)
        positions += teams.count(size, order) * order;
    Passes passes(game, teams, 3, budget);
    const Plies largest = largest_finite_value(table, passes);
    if (largest < 0xFF - 2) TableCheck<std::uint8_t>(table, teams, passes, budget).run();
    else if (largest < 0xFFFF - 2) TableCheck<std::uint16_t>(table, teams, passes, budget).run();
    else TableCheck<std::uint64_t>(table, teams, passes, budget).run();
}

bool table_has_winner(const Solved& table, const Budget& budget) {
    const Teams teams(table.game.board().order(), table.game.cops());
    std::vector<Plies> row(teams.order());
    Team team(teams.cops());
    do {
        budget.spend(row.size());
        table.values->read_row(team, row);
        Vertex robber = 0;
        while (robber < row.size() && (row[robber] != never || !table.game.may_place(team, robber))) ++robber;
        if (robber == row.size()) return true;
    } while (teams.advance(team));
    return false;
}

}  // namespace pursuit::detail::proof
