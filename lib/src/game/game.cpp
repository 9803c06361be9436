#include "game/game.hpp"

#include "game/team_moves.hpp"
#include "game/territory.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/placement.hpp>

#include <fmt/format.h>

#include <utility>

namespace pursuit::detail {
namespace {

/// The other ends of the robber's runs that start, or end, at `robber`; staying first. A run passes
/// through no vertex where he would be captured.
std::vector<Vertex> runs(const Variant& variant, const Team& cops, Vertex robber, Direction direction) {
    const Relation& steps =
        direction == Direction::forward ? variant.robber_steps : variant.robber_steps_back;
    const std::size_t speed = variant.rules.robber_speed;
    std::vector<Vertex> ends{robber};
    std::vector<bool> seen(speed > 1 ? steps.order() : 0);
    for (std::size_t depth = 0, next = 0; depth < speed && next < ends.size(); ++depth)
        for (const std::size_t rim_end = ends.size(); next < rim_end; ++next) {
            if (depth > 0 && variant.captured(cops, ends[next])) continue;
            for (const Vertex end : steps[ends[next]]) {
                if (end == robber || (speed > 1 && seen[end])) continue;
                if (speed > 1) seen[end] = true;
                ends.push_back(end);
            }
        }
    if (!steps.contains(robber, robber)) ends.erase(ends.begin());
    return ends;
}

std::vector<Team> sorted_teams(std::vector<Team> teams, const Budget& budget) {
    for (Team& team : teams) {
        budget.spend(team.size());
        sort_team(team);
    }
    return teams;
}

}  // namespace

void check_vertices(const Board& board, const Position& position) {
    const auto check = [&](const char* piece, Vertex vertex) {
        if (vertex >= board.order())
            throw InvalidInput(fmt::format("{} on vertex {}: the graph has {} vertices, numbered from 0",
                                           piece, vertex, board.order()));
    };
    for (const Vertex cop : position.cops) check("a cop", cop);
    check("the robber", position.robber);
}

Game::Game(Board board, Rules rules, std::size_t cops, const Budget& budget)
    : territories_(std::make_shared<Territories>()), cops_(cops) {
    validate(rules, board);
    variant_ = make_variant(std::move(board), std::move(rules), budget);
}

const Board& Game::board() const {
    return variant_->board;
}

const Rules& Game::rules() const {
    return variant_->rules;
}

std::size_t Game::fewest_cops() const {
    return variant_->robber_removes_cops() ? 0 : cops_;
}

bool Game::cops_follow_robber() const {
    return variant_->cops_follow_robber();
}

bool Game::captured(const Team& cops, Vertex robber) const {
    return variant_->captured(cops, robber);
}

bool Game::may_place(const Team& cops, Vertex robber) const {
    return variant_->robber_may_stand(cops, robber);
}

bool Game::robber_may_stay(const Team& cops, Vertex robber) const {
    return variant_->robber_steps.contains(robber, robber) && may_place(cops, robber);
}

std::vector<Team> Game::cop_moves_in_place(const Team& cops, Vertex robber, const Budget& budget,
                                           std::size_t most_movers) const {
    return team_moves(*variant_, cops, robber, Direction::forward, budget, most_movers);
}

Team Game::closing_move(const Team& cops, Vertex robber, const Budget& budget) const {
    const std::vector<Team> moves = cop_moves_in_place(cops, robber, budget);
    return moves[territories_->least(*variant_, moves, robber, budget)];
}

std::vector<Team> Game::cop_moves(const Team& cops, Vertex robber, const Budget& budget) const {
    return sorted_teams(cop_moves_in_place(cops, robber, budget), budget);
}

std::vector<Team> Game::cop_origins(const Team& cops, Vertex robber, const Budget& budget) const {
    std::vector<Team> teams =
        sorted_teams(team_moves(*variant_, cops, robber, Direction::backward, budget), budget);
    std::erase_if(teams, [&](const Team& team) { return captured(team, robber); });
    return teams;
}

std::vector<Standing> Game::robber_moves(const Team& cops, Vertex robber) const {
    const std::vector<Vertex> ends = runs(*variant_, cops, robber, Direction::forward);
    std::vector<Standing> moves;
    moves.reserve(ends.size());
    for (const Vertex end : ends) {
        if (!may_place(cops, end)) continue;
        Team& left = moves.emplace_back(Standing{cops, end}).cops;
        if (variant_->robber_removes_cops() && holds(left, end)) left.erase(std::ranges::find(left, end));
    }
    return moves;
}

std::vector<Standing> Game::robber_origins(const Team& cops, Vertex robber) const {
    std::vector<Standing> origins;
    const auto add_runs_against = [&](const Team& team) {
        if (!may_place(team, robber)) return;
        for (const Vertex start : runs(*variant_, team, robber, Direction::backward))
            if (!captured(team, start)) origins.push_back({team, start});
    };
    const bool attacks = variant_->robber_removes_cops();
    if (!attacks || !holds(cops, robber)) add_runs_against(cops);
    if (attacks && cops.size() < cops_) {
        Team with_victim = cops;
        with_victim.insert(std::ranges::upper_bound(with_victim, robber), robber);
        add_runs_against(with_victim);
    }
    return origins;
}

void Game::check(const Position& position) const {
    if (position.cops.size() < fewest_cops() || position.cops.size() > cops_)
        throw InvalidInput(
            fmt::format("the position has {} cops, and the game is for {}", position.cops.size(), cops_));
    check_vertices(board(), position);
}

}  // namespace pursuit::detail

std::vector<pursuit::Vertex> pursuit::spread_placement(const Board& board, std::size_t cops) {
    if (board.order() == 0) return {};
    const detail::Relation steps = detail::within(board, 1);
    std::vector<Vertex> placement;
    while (placement.size() < cops) {
        const auto distance = detail::distances(steps, placement);
        placement.push_back(static_cast<Vertex>(std::ranges::max_element(distance) - distance.begin()));
    }
    std::ranges::sort(placement);
    return placement;
}
