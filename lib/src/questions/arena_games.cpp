// The invariants of the arena's games. Each game but damage has two: its least team, and a team's time.
#include "arena/games.hpp"
#include "questions/game_explanation.hpp"
#include "questions/game_proof.hpp"
#include "questions/subject.hpp"
#include "questions/table.hpp"

#include <fmt/format.h>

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

// The games with pieces grow quickly with the team, so the smallest that is still open plays. In the others a
// larger team wins sooner, so it is the one that the comparison asks about. If that game meets a limit, the
// evaluator asks again without a threshold.
Finding game_number(const GameRow& game, Inquiry& inquiry) {
    const Board& board = inquiry.board();
    const Budget& budget = inquiry.budget();
    if (inquiry.first()) return {least_possible_team(board, game.kind, budget), board.order()};
    const Bounds& known = inquiry.known();
    const auto fewest = static_cast<std::size_t>(known.lower.whole());
    const std::size_t most = budget.max_cops().value_or(no_threshold);
    if (fewest > most)
        return {known, LimitExceeded(Limit::cops,
                                     fmt::format("the least team is above the limit of {} cops", most))};
    const std::size_t cops =
        has_pieces(game.kind) ? fewest : std::min(inquiry.threshold().value_or(fewest), most);
    SearchRecord record;
    const bool wins = cops_win(board, question_of(game, inquiry, cops), budget, record);
    inquiry.subject().note({record.engine, cops});
    return wins ? Bounds(known.lower, cops) : Bounds(cops + 1, known.upper);
}

Finding game_time(const GameRow& game, Inquiry& inquiry) {
    require_playable(inquiry.board(), name_of(game.kind));
    if (inquiry.first()) return inquiry.known();
    GameQuestion question = question_of(game, inquiry, inquiry.argument("cops"));
    question.horizon = inquiry.threshold();
    SearchRecord record;
    Rounds rounds;
    auto limit =
        attempt([&] { rounds = rounds_needed(inquiry.board(), question, inquiry.budget(), record); });
    inquiry.subject().note({record.engine, question.cops});
    if (limit) return {{record.at_least, record.at_most}, limit};
    if (!question.horizon) return rounds;
    return rounds ? Bounds(record.at_least, rounds) : Bounds(*question.horizon + 1, record.at_most);
}

Explanation explain_win(const GameRow& game, const Inquiry& inquiry, std::size_t cops, Haste haste) {
    const GameQuestion question = question_of(game, inquiry, cops);
    const auto strategy = winning_strategy(inquiry.board(), question, haste, inquiry.budget());
    return strategy && inquiry.board().order() > 0 ? explain_strategy(inquiry, question, *strategy)
                                                   : Explanation{};
}

/// Whether some team was seen to win.
bool has_winning_team(const Inquiry& inquiry) {
    return inquiry.known().decided() || inquiry.known().upper < inquiry.board().order();
}

Explanation explain_game_number(const GameRow& game, const Inquiry& inquiry) {
    const Bounds& known = inquiry.known();
    if (!has_winning_team(inquiry)) return {};
    constexpr std::size_t small_order = 16;  // up to here a quickest win is cheap, and it is easier to read
    const Haste haste = inquiry.board().order() <= small_order ? Haste::fewest_rounds : Haste::any_win;
    return explain_win(game, inquiry, static_cast<std::size_t>(known.upper.whole()), haste);
}

Explanation explain_game_time(const GameRow& game, const Inquiry& inquiry) {
    if (inquiry.known().upper.is_never()) return {};
    return explain_win(game, inquiry, inquiry.argument("cops"), Haste::fewest_rounds);
}

Evidence prove_game_number(const GameRow& game, const Inquiry& inquiry) {
    if (!has_winning_team(inquiry)) refuse_proof_without_win(game.kind);
    const auto cops = static_cast<std::size_t>(inquiry.known().upper.whole());
    return prove_game_won(inquiry.board(), question_of(game, inquiry, cops), game.has_sight, Haste::any_win,
                          inquiry.budget());
}

Evidence prove_game_time(const GameRow& game, const Inquiry& inquiry) {
    if (inquiry.known().upper.is_never()) refuse_proof_without_win(game.kind);
    return prove_game_won(inquiry.board(), question_of(game, inquiry, inquiry.argument("cops")),
                          game.has_sight, Haste::fewest_rounds, inquiry.budget());
}

/// The robber's targets are tried from the least up, since a small one is cheap and leaves a bound.
Finding damage_row(Inquiry& inquiry) {
    const std::size_t cops = inquiry.argument("cops");
    if (inquiry.first()) return {0, most_possible_damage(inquiry.board(), cops, inquiry.budget())};
    const Bounds& known = inquiry.known();
    const auto target = static_cast<std::size_t>(known.lower.whole()) + 1;
    SearchRecord record;
    const bool damages = robber_damages(inquiry.board(), cops, target, inquiry.budget(), record);
    inquiry.subject().note({record.engine, cops});
    return damages ? Bounds(target, known.upper) : Bounds(known.lower);
}

}  // namespace

std::vector<Invariant> arena_rows() {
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
                        .explain = [&game](Inquiry& inquiry) { return explain_game_number(game, inquiry); },
                        .prove = [&game](Inquiry& inquiry) { return prove_game_number(game, inquiry); }});
        parameters.push_back({"cops", number});
        rows.push_back({.name = fmt::format("{}_time", name_of(game.kind)),
                        .help = fmt::format("the rounds that the {} need to {}", game.team, game.aim),
                        .parameters = parameters,
                        .cost = Invariant::Cost::long_game,
                        .function = [&game](Inquiry& inquiry) { return game_time(game, inquiry); },
                        .explain = [&game](Inquiry& inquiry) { return explain_game_time(game, inquiry); },
                        .prove = [&game](Inquiry& inquiry) { return prove_game_time(game, inquiry); }});
    }
    rows.push_back({.name = "damage_number",
                    .help = "the number of vertices that the robber can visit before the cops stop him",
                    .parameters = {{"cops", "1"}},
                    .cost = Invariant::Cost::long_game,
                    .function = damage_row});
    return rows;
}

}  // namespace pursuit::detail
