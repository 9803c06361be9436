// A depth-first search over the robber's answers. A position is written once those after it have values.
#include "report/strategy_tables.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/report.hpp>

#include <algorithm>
#include <map>
#include <tuple>

namespace pursuit::report::detail {
namespace {

using pursuit::detail::Game;
using pursuit::detail::sorted_team;
using pursuit::detail::Team;

class StrategyWriter {
public:
    StrategyWriter(const Game& game, const CopPolicy& policy, const Budget& budget)
        : game_(game), policy_(policy), budget_(budget) {}

    bool add(const Position& start) {
        open({sorted_team(start.cops), start.robber, start.to_move});
        while (!path_.empty() && values_.size() <= max_strategy_positions) {
            Visit& visit = path_.back();
            if (visit.opened < visit.next.size()) {
                open(Key(visit.next[visit.opened++]));
            } else {
                close(visit);
                path_.pop_back();
            }
        }
        return path_.empty();
    }

    StrategyTables take() { return std::move(tables_); }

private:
    using Key = std::tuple<Team, Vertex, Side>;
    struct Visit {
        Key position;
        std::vector<Key> next{};
        std::vector<std::size_t> steps{};
        std::size_t opened = 0;
    };

    void open(const Key& position) {
        const auto& [cops, robber, side] = position;
        budget_.spend(16 + cops.size());
        if (!values_.try_emplace(position).second) return;
        Visit& visit = path_.emplace_back(Visit{position});
        if (game_.captured(cops, robber)) return;
        if (side == Side::cops) {
            const Team moved = policy_(cops, robber);
            visit.steps.assign(moved.begin(), moved.end());
            visit.next.emplace_back(sorted_team(moved), robber, Side::robber);
            return;
        }
        budget_.spend(game_.rules().robber_speed > 1 ? game_.board().size() : 1);
        for (const auto& [left, end] : game_.robber_moves(cops, robber)) {
            const auto removed = removed_cop(cops, left);
            visit.steps.insert(visit.steps.end(), {end, removed ? *removed + 1 : 0});
            visit.next.emplace_back(left, end, Side::cops);
        }
    }

    void close(const Visit& visit) {
        const auto& [cops, robber, side] = visit.position;
        std::size_t value = 0;
        for (const Key& next : visit.next) {
            const std::optional<std::size_t>& later = values_.at(next);
            if (!later) throw InvalidInput("the cops' strategy goes round in a circle, and so does not win");
            value = std::max(value, *later + 1);
        }
        values_[visit.position] = value;
        tables_.longest = std::max(tables_.longest, value);
        tables_.kinds.add(2 * cops.size() + (side == Side::robber ? 1 : 0));
        for (const Vertex cop : cops) tables_.cops.add(cop);
        tables_.robbers.add(robber);
        tables_.values.add(value);
        tables_.step_counts.add(visit.steps.size());
        for (const std::size_t step : visit.steps) tables_.steps.add(step);

        constexpr std::size_t copies_on_the_way_to_a_page = 6;
        const std::size_t bytes =
            values_.size() * (200 + cops.size() * sizeof(Vertex)) +
            copies_on_the_way_to_a_page * (tables_.cops.bytes() + tables_.steps.bytes());
        budget_.recharge(tables_.memory, static_cast<double>(bytes), "the page's strategy");
    }

    const Game& game_;
    const CopPolicy& policy_;
    const Budget& budget_;
    std::map<Key, std::optional<std::size_t>> values_;  ///< Empty for the positions of `path_`.
    std::vector<Visit> path_;
    StrategyTables tables_;
};

}  // namespace

std::optional<StrategyTables> strategy_tables(const Game& game, const CopPolicy& policy,
                                              std::span<const Position> starts, const Budget& budget) {
    StrategyWriter writer(game, policy, budget);
    for (const Position& start : starts)
        if (!writer.add(start)) return {};
    return writer.take();
}

}  // namespace pursuit::report::detail
