// Chooses the search for each question. The games of shots and of probes have their own, which make a move
// in steps. Without `steps` they are played in the arena, like the others.
#include "arena/games.hpp"

#include "arena/board_arena.hpp"
#include "arena/probe_search.hpp"
#include "arena/shot_search.hpp"
#include "arena/team_sizes.hpp"
#include "graph/graph_invariants.hpp"

#include <pursuit/errors.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace pursuit::detail {
namespace {

/// A cop on every vertex does all that a team can do.
GameQuestion without_spare_cops(const Board& board, GameQuestion question) {
    question.cops = std::min(question.cops, board.order());
    return question;
}

bool over_at_once(const Board& board, GameKind kind) {
    return board.order() == 0 || (board.order() == 1 && !has_shots(kind));
}

std::unique_ptr<arena::TeamGame> team_game(const Board& board, const GameQuestion& question,
                                           const Budget& budget) {
    return question.kind == GameKind::cheating_robot
               ? arena::cheating_robot_game(board, question.cops, budget)
               : arena::visibility_game(board, question, budget);
}

std::unique_ptr<arena::BoardGame> board_game(const Board& board, const GameQuestion& question,
                                             const Budget& budget) {
    if (has_pieces(question.kind)) return team_game(board, question, budget);
    if (has_shots(question.kind)) return arena::hunting_game(board, question, budget);
    return arena::localization_game(board, question.cops, budget);
}

/// The components, if the team must be divided among several.
std::vector<Board> parts_to_divide(const Board& board, GameKind kind, const Budget& budget) {
    if (!has_pieces(kind) || !budget.allows(&Shortcuts::components)) return {};
    const auto lists = components(board, budget);
    std::vector<Board> parts;
    if (lists.size() > 1)
        for (const std::vector<Vertex>& vertices : lists) parts.push_back(board.induced(vertices));
    return parts;
}

/// Rabbits who never meet must each take a shot. One can wait on every vertex, or two can go to and fro on
/// each edge of a matching. Any win needs a second round unless one volley covers the graph.
std::size_t least_rounds_of_shots(const Board& board, const GameQuestion& question) {
    std::vector<bool> taken(board.order(), question.kind == GameKind::inspection);
    for (Vertex vertex = 0; vertex < board.order(); ++vertex) {
        if (board.neighbours(vertex).empty()) taken[vertex] = true;
        for (const Vertex mate : board.neighbours(vertex))
            if (!taken[vertex] && !taken[mate]) taken[vertex] = taken[mate] = true;
    }
    const auto rabbits = static_cast<std::size_t>(std::ranges::count(taken, true));
    return std::max<std::size_t>((rabbits + question.cops - 1) / question.cops,
                                 question.cops < board.order() ? 2 : 1);
}

/// Whether a win of `record.at_most` rounds is seen to be a quickest one, without the search for that.
bool meets_lower_bound(const Board& board, const GameQuestion& question, const Budget& budget,
                       SearchRecord& record) {
    if (record.at_most != record.at_least && budget.allows(&Shortcuts::bounds))
        record.at_least =
            std::max(record.at_least, arena::least_rounds_by_flocks(board, question, budget, record));
    return record.at_most == record.at_least;
}

Rounds rounds_of_shots(const Board& board, const GameQuestion& question, const Budget& budget,
                       SearchRecord& record) {
    if (budget.allows(&Shortcuts::bounds)) record.at_least = least_rounds_of_shots(board, question);
    if (budget.allows(&Shortcuts::early_stop)) {
        const auto any = arena::search_shots(board, question, Haste::any_win, budget, record);
        if (!any) return {};
        record.at_most = any->size();
        if (record.at_most <= question.horizon || meets_lower_bound(board, question, budget, record))
            return record.at_most;
    }
    const auto fewest = arena::search_shots(board, question, Haste::fewest_rounds, budget, record);
    return fewest ? Rounds{fewest->size()} : Rounds{};
}

Rounds rounds_of_probes(const Board& board, const GameQuestion& question, const Budget& budget,
                        SearchRecord& record) {
    arena::SuspectTable table(board, question.cops, budget);
    if (!search_probes(table, budget, record)) return {};
    search_fewest_probes(table, question.horizon, budget, record);
    return table.rounds(arena::SuspectTable::start);
}

}  // namespace

std::string_view name_of(GameKind kind) {
    constexpr std::array names{"localization", "hunter", "inspection",
                               "visibility",   "seeing", "cheating_robot"};
    return names.at(static_cast<std::size_t>(kind));
}

void require_playable(const Board& board, std::string_view game) {
    if (board.directed())
        throw InvalidInput(
            fmt::format("the {} game is played on undirected graphs, and this one is directed", game));
    if (board.order() > max_arena_vertices)
        throw LimitExceeded(Limit::size,
                            fmt::format("the {} game takes up to {} vertices, and this graph has {}", game,
                                        max_arena_vertices, board.order()));
}

bool cops_win(const Board& board, const GameQuestion& asked, const Budget& budget, SearchRecord& record) {
    const GameQuestion question = without_spare_cops(board, asked);
    if (question.cops < least_possible_team(board, question.kind, budget)) return false;
    if (over_at_once(board, question.kind)) return true;
    if (const auto parts = parts_to_divide(board, question.kind, budget); !parts.empty())
        return arena::least_division(parts, question, budget, record).has_value();
    if (has_pieces(question.kind) || !budget.allows(&Shortcuts::steps))
        return arena_wins(*board_game(board, question, budget), budget, record);
    if (has_shots(question.kind))
        return arena::search_shots(board, question, Haste::any_win, budget, record).has_value();
    arena::SuspectTable table(board, question.cops, budget);
    return search_probes(table, budget, record);
}

Rounds rounds_needed(const Board& board, const GameQuestion& asked, const Budget& budget,
                     SearchRecord& record) {
    const GameQuestion question = without_spare_cops(board, asked);
    if (question.cops < least_possible_team(board, question.kind, budget)) return {};
    if (over_at_once(board, question.kind)) return 0;
    Rounds rounds;
    if (const auto parts = parts_to_divide(board, question.kind, budget); !parts.empty())
        rounds = arena::rounds_of_best_division(parts, question, budget, record);
    else if (has_pieces(question.kind) || !budget.allows(&Shortcuts::steps))
        rounds = arena_rounds(*board_game(board, question, budget), question.horizon, budget, record);
    else if (has_shots(question.kind)) rounds = rounds_of_shots(board, question, budget, record);
    else rounds = rounds_of_probes(board, question, budget, record);
    return question.horizon && rounds > question.horizon ? Rounds{} : rounds;
}

std::optional<Strategy> winning_strategy(const Board& board, const GameQuestion& asked, Haste haste,
                                         const Budget& budget) {
    const GameQuestion question = without_spare_cops(board, {asked.kind, asked.cops, asked.sight});
    if (question.cops < least_possible_team(board, question.kind, budget)) return {};
    if (board.order() == 0) return Strategy{};
    if (has_pieces(question.kind)) return arena_strategy(*team_game(board, question, budget), budget);
    SearchRecord record;
    if (has_shots(question.kind)) {
        auto volleys = arena::search_shots(board, question, Haste::any_win, budget, record);
        if (volleys && haste == Haste::fewest_rounds) {
            record.at_least = least_rounds_of_shots(board, question);
            record.at_most = volleys->size();
            if (!meets_lower_bound(board, question, budget, record))
                volleys = arena::search_shots(board, question, haste, budget, record);
        }
        return volleys ? std::optional(arena::strategy_of(*volleys, board, question.kind, budget))
                       : std::nullopt;
    }
    if (board.order() == 1) return Strategy{};
    arena::SuspectTable table(board, question.cops, budget);
    if (!search_probes(table, budget, record)) return {};
    if (haste == Haste::fewest_rounds) search_fewest_probes(table, {}, budget, record);
    return table.strategy();
}

std::size_t most_possible_damage(const Board& board, std::size_t cops, const Budget& budget) {
    require_playable(board, "damage");
    if (cops >= board.order()) return 0;
    std::size_t most = board.order();
    if (cops > 0 &&
        budget.allows(&Shortcuts::bounds))  // a cop who never moves protects all that he can reach
        for (Vertex post = 0; post < board.order(); ++post)
            most = std::min(most, board.order() - 1 - board.neighbours(post).size());
    return most;
}

bool robber_damages(const Board& board, std::size_t cops, std::size_t target, const Budget& budget,
                    SearchRecord& record) {
    if (target > most_possible_damage(board, cops, budget)) return false;
    if (target == 0) return true;
    if (cops > 0) return arena_wins(*arena::damage_game(board, cops, target, budget), budget, record);
    return std::ranges::any_of(components(board, budget),
                               [&](const auto& component) { return component.size() >= target; });
}

}  // namespace pursuit::detail
