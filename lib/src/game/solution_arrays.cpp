// A solution's values and moves as flat arrays, for programs that ask about very many positions.
#include "game/solved.hpp"
#include "game/summary.hpp"
#include "game/variant.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/solution.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>

namespace pursuit {
namespace {

double real_rounds(detail::Plies plies) {
    const Rounds rounds = detail::to_rounds(plies);
    return rounds ? static_cast<double>(*rounds) : std::numeric_limits<double>::infinity();
}

/// Steps to the next tuple of vertices, the last one fastest. Returns false after the last.
bool next_tuple(detail::Team& cops, std::size_t order) {
    for (std::size_t cop = cops.size(); cop-- > 0; cops[cop] = 0)
        if (++cops[cop] < order) return true;
    return false;
}

/// Calls `use` with each position of a batch, and with its cells.
template <class Use>
void for_each_position(const detail::Game& game, std::span<const Vertex> batch, Side to_move,
                       const detail::Budget& budget, const Use& use) {
    const std::size_t width = game.cops() + 1;
    if (batch.size() % width != 0)
        throw InvalidInput(
            fmt::format("a position has {} vertices, and the batch has {}", width, batch.size()));
    const bool removes = game.fewest_cops() < game.cops();
    Position position{.to_move = to_move};
    for (std::size_t place = 0; place < batch.size() / width; ++place) {
        budget.spend(16);
        const std::span<const Vertex> cells = batch.subspan(place * width, width);
        position.cops.assign(cells.begin(), cells.end() - 1);
        position.robber = cells.back();
        if (removes) std::erase(position.cops, removed_cop);
        try {
            game.check(position);
        } catch (const InvalidInput& error) {
            throw InvalidInput(fmt::format("position {} of the batch: {}", place, error.what()));
        }
        use(position, cells);
    }
}

}  // namespace

std::vector<double> Solution::values(Side to_move) const {
    const detail::Budget limits = budget();
    const std::size_t order = board().order();
    const double size = std::pow(static_cast<double>(order), static_cast<double>(cops() + 1));
    limits.require(size * sizeof(double), "the array of all values");
    std::vector<double> all;
    if (size > static_cast<double>(all.max_size()))
        throw LimitExceeded(Limit::size, "the array of all values is larger than any memory");
    if (order == 0) return all;
    all.reserve(static_cast<std::size_t>(size));

    std::vector<detail::Plies> row(order);
    detail::Team tuple(cops(), 0);
    do {
        limits.spend(order);
        const detail::Team team = detail::sorted_team(tuple);
        if (team == tuple) {
            solved_->values->read_row(team, row);
            for (Vertex robber = 0; robber < order; ++robber)
                all.push_back(real_rounds(
                    to_move == Side::cops ? row[robber] : solved_->robber_to_move(team, robber, row)));
        } else {  // The same team in ascending order has come earlier.
            std::size_t earlier = 0;
            for (const Vertex cop : team) earlier = (earlier + cop) * order;
            all.resize(all.size() + order);
            std::copy_n(all.data() + earlier, order, all.data() + all.size() - order);
        }
    } while (next_tuple(tuple, order));
    return all;
}

std::vector<double> Solution::values_of(std::span<const Vertex> positions, Side to_move) const {
    std::vector<double> found;
    found.reserve(positions.size() / (cops() + 1));
    std::vector<detail::Plies> row(board().order());
    const auto plies = [&](const Position& now) {
        // Each look-up finds the team anew, so where he has many steps the team's whole row is quicker.
        constexpr std::size_t cells_a_lookup = 12;
        if (to_move == Side::cops ||
            row.size() > cells_a_lookup * solved_->game.variant().robber_steps[now.robber].size())
            return solved_->plies(now);
        const detail::Team team = detail::sorted_team(now.cops);
        solved_->values->read_row(team, row);
        return solved_->robber_to_move(team, now.robber, row);
    };
    for_each_position(solved_->game, positions, to_move, budget(),
                      [&](const Position& now, std::span<const Vertex> /*cells*/) {
                          found.push_back(real_rounds(plies(now)));
                      });
    return found;
}

std::vector<Vertex> Solution::best_moves(std::span<const Vertex> positions, Side to_move) const {
    std::vector<Vertex> after;
    after.reserve(positions.size());
    const auto move = [&](const Position& now, std::span<const Vertex> cells) {
        const Position next = best_move(now).value_or(now);
        bool has_victim = next.cops.size() < now.cops.size();
        auto step = next.cops.begin();
        for (const Vertex cop : cells.first(cops())) {
            const bool is_victim = has_victim && cop == next.robber;
            has_victim = has_victim && !is_victim;
            after.push_back(cop == removed_cop || is_victim ? removed_cop : *step++);
        }
        after.push_back(next.robber);
    };
    for_each_position(solved_->game, positions, to_move, budget(), move);
    return after;
}

}  // namespace pursuit
