#include "report/play_data.hpp"

#include "game/solved.hpp"
#include "report/strategy_tables.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/prover.hpp>

#include <fmt/format.h>

namespace pursuit::report::detail {
namespace {

using nlohmann::json;
using pursuit::detail::Game;
using pursuit::detail::Team;

/// A best line is coloured for as long as this many values last.
constexpr std::size_t most_line_values = 4'000'000;

/// A removed cop keeps its place in `cops`, as null.
json position_json(const json& cops, const Position& position) {
    return {{"cops", cops},
            {"robber", position.robber},
            {"side", position.to_move == Side::cops ? "cops" : "robber"}};
}

json side_json(const SideTables& side) {
    return {{"values", side.values.text()}, {"lists", side.lists.text()}, {"best", side.best.text()}};
}

PlayData whole_game(const GameReport& report, const Position& start) {
    GameTables tables = game_tables(report.unlimited_solution, report.budget);
    json packed{{"teams", tables.teams.text()},         {"listSizes", tables.list_sizes.text()},
                {"targets", tables.targets.text()},     {"sequels", tables.sequels.text()},
                {"cops", side_json(tables.cops)},       {"robber", side_json(tables.robber)},
                {"placeable", tables.may_place.text()}, {"starts", tables.best_start.text()}};
    return {{{"tables", std::move(packed)}, {"start", position_json(start.cops, start)}},
            tables.longest,
            std::move(tables.memory)};
}

/// Moves the cops of `places` to where `after` has them.
void follow_cops(json& places, const Position& before, const Position& after) {
    const auto removed = removed_cop(before.cops, after.cops);
    auto next = after.cops.begin();
    for (std::size_t cop = 0; json & place : places)
        if (!place.is_null()) place = cop++ == removed ? json() : json(*next++);
}

PlayData best_line(const GameReport& report, const Position& start) {
    std::vector<Position> line = report.solution().best_play(start).moves;
    line.insert(line.begin(), start);
    PlayData play;
    json cops = start.cops;
    std::size_t coloured = 0;
    for (std::size_t step = 0; step < line.size(); ++step) {
        const std::size_t bytes = (step + 1) * (1000 + 50 * start.cops.size()) + 6 * coloured;
        report.budget.recharge(play.memory, static_cast<double>(bytes), "the page's best line");
        if (step > 0) follow_cops(cops, line[step - 1], line[step]);
        json entry = position_json(cops, line[step]);
        entry["value"] = value_code(report.solution().half_moves(line[step]));
        if (step > 0 && line[step].cops == line[step - 1].cops &&
            !report.unlimited_solution.rules().attacking) {
            entry["sameCops"] = true;
        } else if (coloured < most_line_values) {
            PackedNumbers row;
            for (const auto& [value, barred] : vertex_values(report, line[step])) {
                if (barred) entry["barred"].push_back(coloured % report.graph.board.order());
                row.add(value_code(value));
                play.longest = std::max(play.longest, value.value_or(0));
                ++coloured;
            }
            entry["row"] = row.text();
        }
        report.budget.check();
        play.data["line"].push_back(std::move(entry));
    }
    return play;
}

/// The cops on `cops` and to move, with the robber on each vertex that he may choose.
std::vector<Position> robbers_choices(const Game& game, const std::vector<Vertex>& cops) {
    const Team team = pursuit::detail::sorted_team(cops);
    std::vector<Position> choices;
    for (Vertex robber = 0; robber < game.board().order(); ++robber)
        if (game.may_place(team, robber)) choices.push_back({cops, robber, Side::cops});
    return choices;
}

/// Without a `start`, the page opens with the robber to place.
std::optional<PlayData> strategy_data(const Game& game, const Strategy& strategy,
                                      std::vector<Position> choices, const std::optional<Position>& start,
                                      const Budget& budget) {
    const bool placeable = !choices.empty();
    if (start) choices.push_back(*start);
    auto tables = strategy_tables(game, strategy.move, choices, budget);
    if (!tables || choices.empty()) return {};
    json packed{{"kinds", tables->kinds.text()},
                {"cops", tables->cops.text()},
                {"robbers", tables->robbers.text()},
                {"values", tables->values.text()},
                {"stepCounts", tables->step_counts.text()},
                {"steps", tables->steps.text()},
                {"placeable", placeable}};
    const json opening = start ? position_json(start->cops, *start)
                               : json{{"cops", strategy.placement}, {"robber", nullptr}, {"side", "robber"}};
    return PlayData{
        {{"strategy", std::move(packed)}, {"start", opening}, {"placement", strategy.placement}},
        tables->longest,
        std::move(tables->memory),
        "This page holds one winning strategy of the cops, as the game is too large to hold whole. "
        "You can play the robber, but not the cops. Rounds are counted against this strategy, "
        "which need not take the fastest way from every position."};
}

/// A proof's strategy is small, but begins on a best placement. From any other start the table has to do.
std::optional<PlayData> strategy_if_won(const GameReport& report, const Opening& start) {
    const Solution& solution = report.unlimited_solution;
    if (!solution.half_moves(start.position)) return {};
    if (report.view.may_solve && report.view.cops.empty() && !report.view.robber) {
        Options options = report.budget.remaining();
        options.rules = solution.rules();
        const CaptureTime time{solution.cops(), solution.value(start.position), start.placement};
        try {
            return play_data(prove_capture_time(solution.board(), time, options), report.budget);
        } catch (const LimitExceeded& error) {
            if (error.limit != Limit::memory) throw;  // It solves the game again, beside this table.
        }
    }
    const Game& game = solution.detail().game;
    std::vector<Position> choices = robbers_choices(game, start.position.cops);
    if (!std::ranges::all_of(choices,
                             [&](const Position& choice) { return solution.half_moves(choice).has_value(); }))
        choices.clear();
    const Solution limited = report.solution();
    const auto best_move = [&](const Team& cops, Vertex robber) {
        const Position after = limited.best_move({{cops.begin(), cops.end()}, robber, Side::cops}).value();
        return Team(after.cops.begin(), after.cops.end());
    };
    const bool given = report.view.robber || choices.empty();
    return strategy_data(game, {start.position.cops, best_move}, std::move(choices),
                         given ? std::optional(start.position) : std::nullopt, report.budget);
}

}  // namespace

PlayData play_data(const GameReport& report, const Opening& start) {
    const bool whole = playable(report.unlimited_solution, report.budget);
    if (!whole)
        if (auto strategy = strategy_if_won(report, start)) return std::move(*strategy);
    PlayData play = whole ? whole_game(report, start.position) : best_line(report, start.position);
    play.data["placement"] = start.placement;
    if (!report.view.cops.empty()) play.data["given"] = report.view.cops;
    if (!whole)
        play.notice = fmt::format(
            "This page holds the best line only. Free play is for games of up to {} positions, about {} "
            "moves and {} cops, and {}.",
            grouped(max_playable_positions), grouped(max_playable_moves), max_playable_cops,
            report.unlimited_solution.half_moves(start.position)
                ? fmt::format("the cops' strategy has over {} positions", grouped(max_strategy_positions))
                : "these cops have no winning strategy to play against");
    return play;
}

std::optional<PlayData> play_data(const Evidence& evidence, const Budget& budget) {
    const Game game(evidence.board(), evidence.rules(), evidence.claim().cops, budget);
    const Strategy strategy = proved_strategy(evidence, game, budget);
    std::vector<Position> choices = robbers_choices(game, strategy.placement);
    std::optional<Position> start;
    // A robber with no vertex to choose is captured on any.
    if (choices.empty()) start = Position{strategy.placement, 0, Side::cops};
    return strategy_data(game, strategy, std::move(choices), start, budget);
}

}  // namespace pursuit::report::detail
