#include "engine/forward/lookahead.hpp"

#include "engine/rounds.hpp"
#include "game/variant.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

namespace pursuit::detail {

Lookahead::Lookahead(Game game, const Budget& budget)
    : game_(std::move(game)), budget_(budget),
      for_marks_(
          budget.charge(static_cast<double>(32 * game_.board().order()), "the search from this position")),
      can_be_forced_(robber_can_be_forced(game_.rules())), known_(game_.cops(), fields),
      visited_(game_.board().order()), dangers_(game_.board().order()) {}

void Lookahead::spend(std::size_t steps) const {
    budget_.spend(1 + steps / 16);
    steps_left_ -= static_cast<double>(steps);
    if (steps_left_ < 0) throw OutOfSteps();
}

std::uint32_t* Lookahead::record_of(const Standing& position) const {
    spend(150 + 4 * position.cops.size());
    if (known_.size() % 4096 == 4095)
        budget_.recharge(for_known_, known_.bytes_for(known_.size() + 4096), "the search from this position");
    return known_.at(position.cops, position.robber);
}

// A cop who cannot come near him in time changes nothing, except in the active game, where he can pass for
// the team.
Standing Lookahead::without_far_cops(const Standing& position, Plies plies) const {
    const Board& board = game_.board();
    const Rules& rules = game_.rules();
    if (position.cops.size() <= 1 || rules.active || rules.robber_graph || board.directed()) return position;
    const auto edges = [&](std::size_t count) { return std::min(count, board.order()); };
    const std::size_t moves = (plies + 1) / 2;
    const std::size_t reach =
        moves * (edges(rules.cop_speed) + edges(rules.robber_speed)) + edges(rules.capture_radius) + 1;
    visited_.clear();
    visited_.set(position.robber, 0);
    rim_.assign(1, position.robber);
    for (std::size_t distance = 0; distance < reach && !rim_.empty(); ++distance, rim_.swap(next_rim_)) {
        next_rim_.clear();
        for (const Vertex from : rim_) {
            spend(5 + 2 * board.neighbours(from).size());
            for (const Vertex to : board.neighbours(from))
                if (visited_.set(to, 0)) next_rim_.push_back(to);
        }
    }
    Standing near{{}, position.robber};
    for (const Vertex cop : position.cops)
        if (visited_[cop] != never) near.cops.push_back(cop);
    return near;
}

// It lets every cop take any of his steps, so under some rules it sees more danger than there is.
void Lookahead::mark_dangers(const Team& cops, Plies moves) const {
    const Variant& variant = game_.variant();
    const Relation& threats = variant.rules.surround ? variant.cop_steps : variant.threats;
    std::size_t steps = 0;
    const auto reach = [&](Vertex post, Plies move) {
        if (!visited_.set(post, 0)) return;
        next_rim_.push_back(post);
        steps += 5 + 2 * threats[post].size();
        for (const Vertex threatened : threats[post]) dangers_.set(threatened, move);
    };
    visited_.clear();
    dangers_.clear();
    next_rim_.clear();
    for (const Vertex cop : cops) reach(cop, 0);
    for (Plies move = 1; move <= moves && !next_rim_.empty(); ++move) {
        rim_.swap(next_rim_);
        next_rim_.clear();
        for (const Vertex from : rim_) {
            for (const Vertex to : variant.cop_steps[from]) reach(to, move);
            steps += 2 * variant.cop_steps[from].size();
        }
        spend(std::exchange(steps, 0));
    }
}

/// Whether the robber, who is to move, can keep ahead of the dangers for so many moves of both sides.
bool Lookahead::has_safe_walk(Vertex robber, Plies plies) const {
    const Relation& steps = game_.variant().robber_steps;
    rim_.assign(1, robber);
    for (Plies move = 1; move <= (plies + 1) / 2 && !rim_.empty(); ++move, rim_.swap(next_rim_)) {
        // Where he may wait, it is never better to come later.
        if (move == 1 || can_be_forced_) visited_.clear();
        next_rim_.clear();
        for (const Vertex from : rim_) {
            spend(5 + 3 * steps[from].size());
            for (const Vertex to : steps[from]) {
                if (dangers_[to] <= move || !visited_.set(to, 0)) continue;
                if (dangers_[to] == never && !can_be_forced_) return true;
                next_rim_.push_back(to);
            }
        }
    }
    return !rim_.empty();
}

bool Lookahead::cops_win_within(const Standing& position, Plies plies) const {
    if (position.cops.empty()) return false;
    double count = 1;
    for (const Vertex cop : position.cops)
        count *= static_cast<double>(game_.variant().cop_steps[cop].size());
    // A list of very many moves would take longer than the steps allow.
    if (!game_.rules().movers && !game_.cops_follow_robber() && 100 * count > steps_left_) throw OutOfSteps();
    const std::vector<Team> moves = game_.cop_moves(position.cops, position.robber, budget_);
    spend(300 + moves.size() * (40 + 10 * position.cops.size()));
    Charge memory;
    if (moves.size() > 1024)
        memory = budget_.charge(
            static_cast<double>(moves.size() * (sizeof(Team) + position.cops.size() * sizeof(Vertex))),
            "the list of the team's moves");
    return std::ranges::any_of(moves, [&](const Team& team) {
        return ends_within({team, position.robber}, Side::robber, plies - 1);
    });
}

bool Lookahead::robber_loses_within(const Standing& position, Plies plies) const {
    mark_dangers(position.cops, plies / 2);
    if (has_safe_walk(position.robber, plies)) return false;
    std::vector<Standing> moves = game_.robber_moves(position.cops, position.robber);
    spend(200 + 100 * moves.size() + (game_.rules().robber_speed > 1 ? game_.board().order() / 64 : 0));
    std::ranges::stable_sort(moves, std::greater(),
                             [&](const Standing& next) { return dangers_[next.robber]; });
    return std::ranges::all_of(
        moves, [&](const Standing& next) { return ends_within(next, Side::cops, plies - 1); });
}

bool Lookahead::ends_within(const Standing& position, Side side, Plies plies) const {
    if (game_.captured(position.cops, position.robber)) return true;
    // A robber who may stay is never captured by his own move.
    if (!can_be_forced_ && plies > 0 && (plies % 2 == 0) == (side == Side::cops)) --plies;
    if (plies == 0) return false;
    const std::size_t least = side == Side::cops ? cops_least : robber_least;
    const std::size_t below = least + 1;
    const std::uint32_t* const known = record_of(position);
    if (plies < known[least]) return false;
    if (known[below] > 0 && known[below] <= plies + 1) return true;
    const bool ends =
        side == Side::cops ? cops_win_within(position, plies) : robber_loses_within(position, plies);
    std::uint32_t* const record = record_of(position);
    if (!ends) record[least] = std::max(record[least], plies + 1);
    else if (record[below] == 0 || plies < record[below]) record[below] = plies + 1;
    return ends;
}

bool Lookahead::deepen(const Position& start, double steps) {
    const Standing position{sorted_team(start.cops), start.robber};
    steps_left_ = steps;
    try {
        for (; at_least_ <= longest; ++at_least_) {
            budget_.report({.cops = game_.cops(), .round = (at_least_ + 1) / 2, .engine = "forward"});
            if (!ends_within(without_far_cops(position, at_least_), start.to_move, at_least_)) {
                if (!can_be_forced_ && (at_least_ % 2 == 1) == (start.to_move == Side::cops)) ++at_least_;
                continue;
            }
            if (start.to_move == Side::cops) remember(position, at_least_);
            return true;
        }
    } catch (const OutOfSteps&) {  // NOLINT(bugprone-empty-catch): what was found so far is kept
    }
    return false;
}

void Lookahead::remember(const Standing& position, Plies value) const {
    steps_left_ = std::numeric_limits<double>::infinity();
    std::uint32_t* const record = record_of(position);
    record[cops_least] = value;
    record[cops_below] = value + 1;
}

void Lookahead::limit(Plies horizon, const Budget& budget) {
    horizon_ = horizon;
    budget_ = budget;
}

Plies Lookahead::at(const Team& cops, Vertex robber) const {
    const std::scoped_lock lock(mutex_);
    steps_left_ = std::numeric_limits<double>::infinity();
    const Standing position{cops, robber};
    const std::uint32_t* const known = record_of(position);
    if (known[cops_below] == known[cops_least] + 1) return known[cops_least];
    for (Plies plies = known[cops_least]; plies <= horizon_; ++plies)
        if (ends_within(without_far_cops(position, plies), Side::cops, plies)) {
            remember(position, plies);
            return plies;
        }
    return never;
}

}  // namespace pursuit::detail
