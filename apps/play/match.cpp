#include "play/match.hpp"

#include <pursuit/placement.hpp>

#include <algorithm>
#include <limits>
#include <utility>

namespace pursuit::cli {

Match::Match(Solution solution, const std::optional<Position>& start) : solution_(std::move(solution)) {
    if (start) {
        history_.push_back({Stage::moving, *start});
        return;
    }
    history_.push_back({Stage::placing_cops, {.to_move = Side::cops}});
    opening_ = solution_.capture_time();
    // Where every placement loses, cops who are spread out still make the better game.
    if (!opening_.rounds) opening_.placement = spread_placement(solution_.board(), solution_.cops());
}

bool Match::over() const {
    if (stage() == Stage::moving) return solution_.half_moves(position()) == 0;
    return stage() == Stage::placing_robber && !solution_.best_start(position().cops);
}

std::vector<Position> Match::successors() const {
    if (stage() == Stage::moving) return solution_.moves(position());
    std::vector<Position> starts;
    for (Vertex robber = 0; robber < solution_.board().order(); ++robber)
        if (!solution_.rules().surround || std::ranges::count(position().cops, robber) == 0)
            starts.push_back({position().cops, robber, Side::cops});
    return starts;
}

std::vector<Choice> Match::choices() const {
    if (stage() == Stage::placing_cops)
        return {{best(), opening_.rounds ? std::optional(2 * *opening_.rounds) : std::nullopt}};
    const std::size_t played = stage() == Stage::moving ? history_.back().moves + 1 : 0;
    std::vector<Choice> all;
    for (Position& next : successors()) {
        const auto left = solution_.half_moves(next);
        all.push_back({std::move(next), left ? std::optional(played + *left) : std::nullopt});
    }
    const auto length = [](const Choice& choice) {
        return choice.moves.value_or(std::numeric_limits<std::size_t>::max());
    };
    std::ranges::stable_sort(all, [&](const Choice& one, const Choice& other) {
        return turn() == Side::cops ? length(one) < length(other) : length(one) > length(other);
    });
    return all;
}

Position Match::best() const {
    if (stage() == Stage::placing_cops) return {.cops = opening_.placement};
    if (stage() == Stage::moving) return solution_.best_move(position()).value();
    return {position().cops, solution_.best_start(position().cops).value(), Side::cops};
}

std::optional<Position> Match::reach(const std::vector<Vertex>& vertices) const {
    if (stage() == Stage::placing_cops)
        return vertices.size() == solution_.cops() ? std::optional(Position{.cops = vertices}) : std::nullopt;
    for (Position& next : successors())
        if (turn() == Side::cops ? std::ranges::is_permutation(next.cops, vertices)
                                 : vertices == std::vector{next.robber})
            return std::move(next);
    return {};
}

void Match::advance(Position next) {
    const Stage following = stage() == Stage::placing_cops ? Stage::placing_robber : Stage::moving;
    const std::size_t moves = stage() == Stage::moving ? history_.back().moves + 1 : 0;
    history_.push_back({following, std::move(next), moves});
}

bool Match::undo(Side side) {
    for (std::size_t kept = history_.size() - 1; kept > 0; --kept)
        if (history_[kept - 1].position.to_move == side) {
            history_.resize(kept);
            return true;
        }
    return false;
}

}  // namespace pursuit::cli
