// The invariants of the arena's games. Each game but damage has two: its least team, and a team's time.
#include "arena/games.hpp"
#include "questions/game_explanation.hpp"
#include "questions/least_team.hpp"
#include "questions/rows.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

namespace pursuit::detail {
namespace {

struct GameRow {
    GameKind kind;
    std::string_view team;
    std::string_view aim;
    bool has_sight = false;
};

constexpr std::array<GameRow, 6> games{{
    {GameKind::localization, "cops", "locate an unseen robber by probing distances"},
    {GameKind::hunter, "hunters", "hit an unseen rabbit who must move"},
    {GameKind::inspection, "hunters", "hit an unseen rabbit who may stay"},
    {GameKind::visibility, "cops", "capture a robber who is seen only within sight", true},
    {GameKind::seeing, "cops", "come within sight of an unseen robber", true},
    {GameKind::cheating_robot, "cops", "capture a robber who knows their next move"},
}};

GameQuestion question_of(const GameRow& game, const Inquiry& inquiry, std::size_t cops) {
    return {game.kind, cops, game.has_sight ? inquiry.argument("sight") : 0};
}

Bounds game_number(const GameRow& game, Inquiry& inquiry) {
    const Board& board = inquiry.board();
    if (inquiry.first()) return {least_possible_team(board, game.kind, inquiry.budget()), board.order()};
    // The games with pieces grow quickly with the team, while in the others a larger team wins sooner.
    const TeamOrder order = has_pieces(game.kind) ? TeamOrder::ascending : TeamOrder::threshold_first;
    return narrow_least_team(inquiry, inquiry.known(), order, [&](std::size_t cops) {
        SearchRecord record;
        return cops_win(board, question_of(game, inquiry, cops), inquiry.budget(), record);
    });
}

Bounds game_time(const GameRow& game, Inquiry& inquiry) {
    require_playable(inquiry.board(), name_of(game.kind));
    if (inquiry.first()) return inquiry.known();
    if (inquiry.state().has_value()) throw std::any_cast<LimitExceeded>(std::exchange(inquiry.state(), {}));
    GameQuestion question = question_of(game, inquiry, inquiry.argument("cops"));
    question.horizon = inquiry.threshold();
    SearchRecord record;
    try {
        const Rounds rounds = rounds_needed(inquiry.board(), question, inquiry.budget(), record);
        if (!question.horizon) return rounds;
        return rounds ? Bounds(record.at_least, rounds) : Bounds(*question.horizon + 1, record.at_most);
    } catch (const LimitExceeded& limit) {
        if (record.at_most) throw PartlyDecided(limit, record.at_least, *record.at_most);
        // PartlyDecided cannot say never. So the lower bound is returned, and the limit is the next answer.
        if (record.at_least <= inquiry.known().lower) throw;
        inquiry.state() = limit;
        return {record.at_least, Number::never()};
    }
}

Explanation explain_win(const GameRow& game, const Inquiry& inquiry, std::size_t cops, Haste haste) {
    const GameQuestion question = question_of(game, inquiry, cops);
    const auto strategy = winning_strategy(inquiry.board(), question, haste, inquiry.budget());
    return strategy && inquiry.board().order() > 0 ? explain_strategy(inquiry, question, *strategy)
                                                   : Explanation{};
}

Explanation explain_game_number(const GameRow& game, const Inquiry& inquiry) {
    const Bounds& known = inquiry.known();
    if (!known.decided() && known.upper >= inquiry.board().order()) return {};  // no team was seen to win
    constexpr std::size_t small_order = 16;  // up to here a quickest win is cheap, and it is easier to read
    const Haste haste = inquiry.board().order() <= small_order ? Haste::fewest_rounds : Haste::any_win;
    return explain_win(game, inquiry, static_cast<std::size_t>(known.upper.whole()), haste);
}

Explanation explain_game_time(const GameRow& game, const Inquiry& inquiry) {
    if (inquiry.known().upper.is_never()) return {};
    return explain_win(game, inquiry, inquiry.argument("cops"), Haste::fewest_rounds);
}

/// The robber's targets are tried from the least up, since a small one is cheap and leaves a bound.
Bounds damage_row(Inquiry& inquiry) {
    const std::size_t cops = inquiry.argument("cops");
    if (inquiry.first()) return {0, most_possible_damage(inquiry.board(), cops, inquiry.budget())};
    const Bounds& known = inquiry.known();
    const auto target = static_cast<std::size_t>(known.lower.whole()) + 1;
    SearchRecord record;
    return robber_damages(inquiry.board(), cops, target, inquiry.budget(), record)
               ? Bounds(target, known.upper)
               : Bounds(known.lower);
}

}  // namespace

std::vector<Invariant> game_rows() {
    std::vector<Invariant> rows;
    for (const GameRow& game : games) {
        const std::string number = fmt::format("{}_number", name_of(game.kind));
        std::vector<Invariant::Parameter> parameters;
        if (game.has_sight) parameters.push_back({"sight"});
        rows.push_back({.name = number,
                        .help = fmt::format("the least number of {} that {}", game.team, game.aim),
                        .parameters = parameters,
                        .cost = Invariant::Cost::long_game,
                        .function = [&game](Inquiry& inquiry) { return game_number(game, inquiry); },
                        .explain = [&game](Inquiry& inquiry) { return explain_game_number(game, inquiry); }});
        parameters.push_back({"cops", number});
        rows.push_back({.name = fmt::format("{}_time", name_of(game.kind)),
                        .help = fmt::format("the rounds that the {} need to {}", game.team, game.aim),
                        .parameters = parameters,
                        .cost = Invariant::Cost::long_game,
                        .function = [&game](Inquiry& inquiry) { return game_time(game, inquiry); },
                        .explain = [&game](Inquiry& inquiry) { return explain_game_time(game, inquiry); }});
    }
    rows.push_back({.name = "damage_number",
                    .help = "the number of vertices that the robber can visit before the cops stop him",
                    .parameters = {{"cops", "1"}},
                    .cost = Invariant::Cost::long_game,
                    .function = damage_row});
    return rows;
}

}  // namespace pursuit::detail
