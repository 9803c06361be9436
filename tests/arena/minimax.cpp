#include "arena/minimax.hpp"

#include <pursuit/io.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

namespace arena_test {
namespace {

using pursuit::Board;
using pursuit::Vertex;
constexpr std::size_t far = 1'000'000;

bool has(const Vertices& vertices, Vertex vertex) {
    return std::ranges::count(vertices, vertex) > 0;
}

Vertices sorted(Vertices vertices) {
    std::ranges::sort(vertices);
    return vertices;
}

Vertices vertices_of(const Board& board) {
    Vertices all(board.order());
    std::iota(all.begin(), all.end(), Vertex{0});
    return all;
}

Vertices around(const Board& board, Vertex vertex) {
    Vertices near(board.neighbours(vertex).begin(), board.neighbours(vertex).end());
    near.push_back(vertex);
    return near;
}

/// Every way to take one from each list.
std::vector<Vertices> product(const std::vector<Vertices>& lists) {
    std::vector<Vertices> ways(1);
    for (const Vertices& list : lists)
        for (const Vertices& way : std::exchange(ways, {}))
            for (const Vertex vertex : list) ways.emplace_back(way).push_back(vertex);
    return ways;
}

std::vector<Vertices> all_teams(const Board& board, std::size_t cops) {
    std::vector<Vertices> teams = product(std::vector(cops, vertices_of(board)));
    std::erase_if(teams, [](const Vertices& team) { return !std::ranges::is_sorted(team); });
    return teams;
}

std::vector<Vertices> team_moves(const Board& board, const Vertices& cops) {
    std::vector<Vertices> lists;
    for (const Vertex cop : cops) lists.push_back(around(board, cop));
    return product(lists);
}

/// Numbers the positions in the order in which they are met.
template <class Position> struct Positions {
    std::size_t operator()(const Position& position) {
        const auto [place, is_new] = numbers.try_emplace(position, list.size());
        if (is_new) list.push_back(position);
        return place->second;
    }
    std::map<Position, std::size_t> numbers;
    std::vector<Position> list;
};

/// For each move of the cops, the positions that the robber can choose from.
using Choices = std::vector<std::vector<std::size_t>>;

std::size_t min_of_max(const Choices& choices, const std::vector<std::size_t>& values) {
    std::size_t least = far;
    for (const auto& replies : choices) {
        std::size_t most = 0;
        for (const std::size_t reply : replies) most = std::max(most, values[reply]);
        least = std::min(least, most);
    }
    return least;
}

}  // namespace

Referee::Referee(Board board, GameQuestion question)
    : board_(std::move(board)), question_(question),
      distances_(board_.order(), Vertices(board_.order(), far)) {
    for (const Vertex from : vertices_of(board_))
        for (const Vertex to : around(board_, from)) distances_[from][to] = from == to ? 0 : 1;
    for (Vertex via = 0; via < board_.order(); ++via)
        for (Vertices& row : distances_)
            for (Vertex to = 0; to < board_.order(); ++to)
                row[to] = std::min(row[to], row[via] + distances_[via][to]);
}

Vertices Referee::stepped(const Vertices& suspects) const {
    std::set<Vertex> reached;
    for (const Vertex suspect : suspects) {
        reached.insert(board_.neighbours(suspect).begin(), board_.neighbours(suspect).end());
        if (question_.kind != GameKind::hunter || board_.neighbours(suspect).empty()) reached.insert(suspect);
    }
    return {reached.begin(), reached.end()};
}

std::vector<Vertices> Referee::look(const Vertices& cops, const Vertices& suspects) const {
    std::vector<Vertices> outcomes;
    Vertices hidden;
    for (const Vertex suspect : suspects) {
        const bool seen =
            question_.kind == GameKind::cheating_robot || std::ranges::any_of(cops, [&](Vertex cop) {
                return distances_[cop][suspect] <= question_.sight;
            });
        if (!seen) hidden.push_back(suspect);
        else if (!has(cops, suspect) && question_.kind != GameKind::seeing) outcomes.push_back({suspect});
    }
    if (!hidden.empty()) outcomes.push_back(hidden);
    return outcomes;
}

std::vector<Vertices> Referee::first(const Vertices& placement) const {
    if (has_pieces(question_.kind)) return look(placement, vertices_of(board_));
    if (board_.order() == 1 && question_.kind == GameKind::localization) return {};
    return {vertices_of(board_)};
}

std::vector<Vertices> Referee::next(const Vertices& cops, const Vertices& suspects,
                                    const Vertices& move) const {
    std::vector<Vertices> outcomes;
    if (has_shots(question_.kind)) {
        Vertices missed = suspects;
        std::erase_if(missed, [&](Vertex suspect) { return has(move, suspect); });
        if (!missed.empty()) outcomes.push_back(stepped(missed));
    } else if (question_.kind == GameKind::localization) {
        std::map<Vertices, Vertices> by_answers;
        for (const Vertex suspect : suspects) {
            Vertices answers;
            for (const Vertex probe : move) answers.push_back(distances_[probe][suspect]);
            by_answers[answers].push_back(suspect);
        }
        for (const auto& [answers, fitting] : by_answers)
            if (fitting.size() > 1) outcomes.push_back(stepped(fitting));
    } else if (question_.kind == GameKind::cheating_robot) {
        const Vertex robber = suspects.front();
        for (const Vertex to : around(board_, robber)) {
            bool captured = has(move, to);
            for (std::size_t cop = 0; cop < cops.size(); ++cop)
                captured |= std::minmax(cops[cop], move[cop]) == std::minmax(robber, to);
            if (!captured) outcomes.push_back({to});
        }
    } else {
        for (const Vertices& before : look(move, suspects))
            for (const Vertices& after : look(move, stepped(before))) outcomes.push_back(after);
    }
    return outcomes;
}

pursuit::Rounds Referee::rounds() const {
    const bool pieces = has_pieces(question_.kind);
    const std::vector<Vertices> teams = all_teams(board_, question_.cops);
    Positions<std::pair<Vertices, Vertices>> positions;
    const auto add_choice = [&](Choices& choices, const Vertices& cops,
                                const std::vector<Vertices>& outcomes) {
        choices.emplace_back();
        for (const Vertices& suspects : outcomes)
            choices.back().push_back(positions({pieces ? sorted(cops) : Vertices{}, suspects}));
    };
    Choices placements;
    for (const Vertices& team : teams) add_choice(placements, team, first(team));
    std::vector<Choices> moves;
    while (moves.size() < positions.list.size()) {
        const auto [cops, suspects] = positions.list[moves.size()];
        Choices& choices = moves.emplace_back();
        for (const Vertices& move : pieces ? team_moves(board_, cops) : teams)
            add_choice(choices, move, next(cops, suspects, move));
    }

    std::vector<std::size_t> values(moves.size(), far);
    for (std::vector<std::size_t> before; before != values;) {
        before = values;
        for (std::size_t position = 0; position < moves.size(); ++position)
            values[position] = std::min(far, 1 + min_of_max(moves[position], before));
    }
    const std::size_t least = min_of_max(placements, values);
    return least == far ? pursuit::Rounds{} : least;
}

std::size_t minimax_damage(const Board& board, std::size_t cops) {
    constexpr Vertex captured = far;
    Positions<std::tuple<Vertices, Vertex, std::set<Vertex>>> positions;  // the cops are to move
    Choices placements;
    for (const Vertices& team : all_teams(board, cops)) {
        placements.emplace_back();
        for (const Vertex start : vertices_of(board))
            if (!has(team, start)) placements.back().push_back(positions({team, start, {}}));
    }
    std::vector<Choices> moves;
    std::vector<std::size_t> values;
    while (moves.size() < positions.list.size()) {
        const auto [team, robber, damaged] = positions.list[moves.size()];
        Choices& choices = moves.emplace_back();
        values.push_back(damaged.size());
        if (robber == captured) continue;
        std::set<Vertex> more = damaged;
        more.insert(robber);
        for (const Vertices& move : team_moves(board, team)) {
            choices.emplace_back();
            if (has(move, robber)) choices.back().push_back(positions({{}, captured, damaged}));
            else
                for (const Vertex to : around(board, robber))
                    if (!has(move, to)) choices.back().push_back(positions({sorted(move), to, more}));
        }
    }
    for (std::vector<std::size_t> before; before != values;) {
        before = values;
        for (std::size_t position = 0; position < moves.size(); ++position)
            if (!moves[position].empty()) values[position] = min_of_max(moves[position], before);
    }
    return min_of_max(placements, values);
}

std::vector<GameQuestion> all_games(std::size_t cops) {
    std::vector<GameQuestion> games;
    for (const GameKind kind :
         {GameKind::localization, GameKind::hunter, GameKind::inspection, GameKind::cheating_robot})
        games.push_back({kind, cops});
    for (const GameKind kind : {GameKind::visibility, GameKind::seeing})
        for (const std::size_t sight : {0, 1, 2}) games.push_back({kind, cops, sight});
    return games;
}

std::string describe(const Board& board, const GameQuestion& question) {
    return fmt::format("{}, cops={}, sight={}, on {}", name_of(question.kind), question.cops, question.sight,
                       pursuit::io::to_graph6(board));
}

}  // namespace arena_test
