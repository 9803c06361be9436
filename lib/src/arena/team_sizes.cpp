#include "arena/team_sizes.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace pursuit::detail {
namespace {

/// The most, over all subgraphs, of the least degree.
std::size_t largest_least_degree(const Board& board, const Budget& budget) {
    std::vector<std::size_t> degrees(board.order());
    for (Vertex vertex = 0; vertex < board.order(); ++vertex)
        degrees[vertex] = board.neighbours(vertex).size();
    const std::size_t deleted = 2 * board.order();  // stays above every degree
    std::size_t most = 0;
    for (std::size_t left = board.order(); left > 0; --left) {
        budget.spend(board.order() / 8);
        const auto least = std::ranges::min_element(degrees);
        most = std::max(most, std::exchange(*least, deleted));
        for (const Vertex neighbour : board.neighbours(static_cast<Vertex>(least - degrees.begin())))
            --degrees[neighbour];
    }
    return most;
}

}  // namespace

std::size_t least_possible_team(const Board& board, GameKind kind, const Budget& budget) {
    require_playable(board, name_of(kind));
    if (board.order() == 0) return 0;
    if (!budget.allows(&Shortcuts::bounds) || (!has_shots(kind) && kind != GameKind::cheating_robot))
        return 1;
    // In a subgraph of least degree d the robber has d steps, and a cop or a shot spoils one. Under
    // inspection he may also stay. So may the robot, but a cop who stops that can spoil a step as well.
    return std::max<std::size_t>(largest_least_degree(board, budget) + (kind == GameKind::inspection ? 1 : 0),
                                 1);
}

namespace arena {

std::optional<std::vector<std::size_t>> least_division(const std::vector<Board>& parts,
                                                       const GameQuestion& question, const Budget& budget,
                                                       SearchRecord& record) {
    std::vector<std::size_t> teams(parts.size(), 1);
    std::size_t used = parts.size();
    const auto wins_on = [&](std::size_t part) {
        SearchRecord of_part;  // its bounds are not those of the whole
        const bool wins =
            cops_win(parts[part], {question.kind, teams[part], question.sight}, budget, of_part);
        record.engine = of_part.engine;
        record.states = of_part.states;
        return wins;
    };
    for (std::size_t part = 0; part < parts.size(); ++part)
        for (; used <= question.cops && !wins_on(part); ++used) ++teams[part];
    return used <= question.cops ? std::optional(teams) : std::nullopt;
}

Rounds rounds_of_best_division(const std::vector<Board>& parts, const GameQuestion& question,
                               const Budget& budget, SearchRecord& record) {
    auto teams = least_division(parts, question, budget, record);
    if (!teams) return {};
    const auto rounds_on = [&](std::size_t part) {
        SearchRecord of_part;  // its bounds are not those of the whole
        return *rounds_needed(parts[part], {question.kind, (*teams)[part], question.sight}, budget, of_part);
    };
    std::vector<std::size_t> rounds(parts.size());
    for (std::size_t part = 0; part < parts.size(); ++part) rounds[part] = rounds_on(part);
    // Nothing is gained until the slowest part gains, so each spare cop goes there.
    for (std::size_t used = std::reduce(teams->begin(), teams->end());; ++used) {
        const auto slowest = static_cast<std::size_t>(std::ranges::max_element(rounds) - rounds.begin());
        record.at_most = rounds[slowest];
        if (used == question.cops || rounds[slowest] == 0) return rounds[slowest];
        ++(*teams)[slowest];
        rounds[slowest] = rounds_on(slowest);
    }
}

}  // namespace arena
}  // namespace pursuit::detail
