#include "questions/cop_number_part.hpp"

#include "engine/forward/traps.hpp"
#include "graph/corners.hpp"
#include "graph/domination.hpp"
#include "prover/extract.hpp"
#include "questions/knowledge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

namespace pursuit::detail {
namespace {

/// A game of fewer positions is over before a share of its cost could gain anything.
constexpr double large_game = 1e7;
constexpr double share_for_traps = 0.02;
constexpr double share_for_search = 0.03;
constexpr double most_steps_for_traps = default_search_effort / 4;

/// About what all the threads can do before the time limit.
double steps_left(const Budget& budget) {
    if (!budget.has_time_limit()) return std::numeric_limits<double>::infinity();
    const double nanoseconds = 1e9 * budget.remaining().time_limit->count();
    return nanoseconds * static_cast<double>(budget.threads_for(std::numeric_limits<double>::max()));
}

}  // namespace

CopNumberPart::CopNumberPart(Knowledge& known, std::vector<Vertex> vertices, bool standard, bool connected)
    : known_(&known), standard_(standard),
      has_corners_(standard && known.budget.allows(&Shortcuts::corners)) {
    bounds.lower = 1;
    bounds.upper = vertices.size();
    bounds.core = std::move(vertices);
    if (standard && known.budget.allows(&Shortcuts::bounds)) untried_ = cop_number_bound_table();
    if (untried_.empty() || !known.budget.allows(&Shortcuts::traps)) trapped_by_ = 0;
    while (!connected && !untried_.empty() && !untried_.back().before_any_game)
        untried_ = untried_.first(untried_.size() - 1);
}

double CopNumberPart::positions(std::size_t cops) const {
    return count_teams(bounds.core.size(), cops) * static_cast<double>(bounds.core.size());
}

double CopNumberPart::cost() const {
    if (game_is_next()) return positions(bounds.lower);
    // Parts that search take turns, after the games that are quick.
    if (!has_bound()) return 1e9 + (hunt_ ? hunt_->steps() : 0);
    return static_cast<double>(bounds.core.size());
}

bool CopNumberPart::game_is_next() const {
    constexpr double tiny_game = 20'000;
    if (has_corners_ || !may_play_) return false;
    return untried_.empty() || (!untried_.front().before_any_game && positions(bounds.lower) <= tiny_game);
}

void CopNumberPart::step(Aim aim) {
    if (game_is_next()) {
        may_play_ = false;
        if (!spare_game(aim)) play(aim.cops);
        may_play_ = true;
    } else if (has_bound()) {
        try_bound();
    } else {
        search_on(aim);
    }
}

void CopNumberPart::try_bound() {
    if (std::exchange(has_corners_, false)) return reduce_to_core();
    const CopNumberBound& bound = untried_.front();
    untried_ = untried_.subspan(1);
    if (known_->budget.allows(bound.shortcut)) bound.apply(core(), bounds, known_->budget);
}

void CopNumberPart::learn(std::size_t cops, bool wins) {
    if (wins && cops < bounds.upper) set_upper_bound(bounds, cops, Proof::search);
    if (!wins && cops >= bounds.lower) set_lower_bound(bounds, cops + 1, Proof::search);
}

void CopNumberPart::forget_core() {
    hunt_.reset();
    core_.reset();
    symmetry_.reset();
    symmetry_sought_ = 0;
}

const Board& CopNumberPart::core() {
    if (!core_) core_ = std::make_unique<Subgraph>(known_->board, bounds.core, known_->budget);
    return core_->board();
}

void CopNumberPart::reduce_to_core() {
    const std::size_t deleted = known_->board.order();
    bounds.corners = delete_corners(core(), known_->budget);
    if (!bounds.corners.empty()) forget_core();
    std::vector<Vertex>& kept = bounds.core;
    for (auto& [corner, dominator] : bounds.corners) dominator = kept[dominator];
    for (auto& [corner, dominator] : bounds.corners) corner = std::exchange(kept[corner], deleted);
    std::erase(kept, deleted);
    if (kept.size() < bounds.upper)
        set_upper_bound(bounds, kept.size(), kept.size() == 1 ? Proof::corners : Proof::trivial);
    if (kept.size() > 1 && bounds.lower < 2) set_lower_bound(bounds, 2, Proof::corners);
}

/// Looks for a dominating set, with a fraction of the effort of the game that it could spare.
bool CopNumberPart::dominate(std::size_t size, double least_effort) {
    constexpr std::size_t largest_sought = 100;
    if (!standard_ || !known_->budget.allows(&Shortcuts::bounds) || size > largest_sought) return false;
    const double effort = std::clamp(count_teams(core().order(), bounds.lower), least_effort, 1e8);
    auto found = find_dominating_set(core(), size, effort, known_->budget);
    if (found) accept_dominating_set(bounds, std::move(*found));
    return found.has_value();
}

Request CopNumberPart::game_of(std::size_t cops) {
    return {.cops = cops, .goal = Goal::winner, .rules = known_->rules, .symmetry = &symmetry_};
}

void CopNumberPart::play(std::size_t asked) {
    const Budget& budget = known_->budget;
    const std::optional<std::size_t> most = budget.max_cops();
    if (most && bounds.lower > *most) {
        may_search_ = false;
        throw LimitExceeded(Limit::cops, fmt::format("the cop number is above the limit of {} cops", *most));
    }
    if (asked > bounds.lower && dominate(asked, 20'000)) return;
    if (dominate(bounds.lower, 1'000)) return;
    // The smaller teams are passed over only where a win of theirs would save little.
    const bool straight = asked <= most.value_or(asked) && positions(asked) <= 8 * positions(bounds.lower) &&
                          budget.fits(64 * positions(asked));
    const std::size_t cops = straight ? asked : bounds.lower;
    std::optional<bool> wins;
    if (known_->keeps_witnesses) unless_too_large([&] { play_for_witness(cops, wins); });
    learn(cops, wins ? *wins : known_->play(core(), game_of(cops)).cops_win);
}

/// `wins` is set as soon as it is known. Some engines tell of a win with no table, and the prover sees to
/// that.
void CopNumberPart::play_for_witness(std::size_t cops, std::optional<bool>& wins) {
    Request request = game_of(cops);
    request.goal = Goal::escapes;
    const Outcome outcome = known_->play(core(), request);
    wins = outcome.cops_win;
    const auto keep_witness = [&] {
        if (!outcome.cops_win) {
            proof::SafeSet set = prover::extract_safe_set(*outcome.solved, known_->budget);
            if (standard_) witnesses.safe_sets.clear();
            witnesses.safe_sets.push_back(std::move(set));
        } else if (outcome.solved && outcome.capture_time.rounds) {
            witnesses.strategy =
                prover::extract_small_strategy(outcome, prover::Pace::any, symmetry_, known_->budget);
        }
    };
    // If the time runs out here, an answer is kept without its proof. A bracket stays as it can be proved.
    if (outcome.cops_win ? cops == bounds.lower : cops + 1 == bounds.upper) attempt(keep_witness);
    else keep_witness();
}

/// In steps; empty if the game does not fit.
std::optional<double> CopNumberPart::cost_of_game(std::size_t cops) {
    std::optional<double> steps;
    unless_too_large([&] { steps = least_effort(core(), game_of(cops), known_->budget); });
    return steps;
}

/// Returns whether it has moved a bound, so that the game may no longer be needed.
bool CopNumberPart::spare_game(Aim aim) {
    const Budget& budget = known_->budget;
    if (positions(bounds.lower) < large_game || bounds.lower > budget.max_cops().value_or(SIZE_MAX) ||
        (bounds.lower >= trapped_by_ && !may_search_forwards(budget)))
        return false;
    const std::optional<double> game = cost_of_game(bounds.lower);
    if (try_traps(bounds.lower, steps_for_traps(bounds.lower, game))) return true;

    const double steps = game ? share_for_search * *game : default_search_effort / 40;
    const double setting_up = hunt_ ? 0 : Terrain::cost(core(), known_->rules);
    if (aim.cops > largest_team_of_use(aim) || !begin_hunt(steps)) return false;
    // A game that the time limit may well cut short would leave nothing, so larger teams are tried too.
    const double left = steps_left(budget);
    if (game && *game > left / 4) {
        if (hunt_before_game(aim, std::max(4 * steps, *game - left), *game > left / 2)) return true;
    } else if (accept(hunt_->try_team(aim.cops, std::min(steps - setting_up, default_search_effort)))) {
        return true;
    }
    if (game) hunt_.reset();  // the table may need its memory
    return false;
}

/// Returns whether the question is settled. If the game is `doubtful`, it waits for as long as ever smaller
/// teams, well above the aim, go on winning: they narrow the bracket for certain, and the game by one at
/// best, unless it wins.
bool CopNumberPart::hunt_before_game(Aim aim, double steps, bool doubtful) {
    double end = hunt_->steps() + steps;
    while (hunt_->steps() < end && hunt_->has_hope(largest_team_of_use(aim))) {
        if (!accept(hunt_->take_turn(aim.cops, largest_team_of_use(aim)))) continue;
        if (bounds.upper <= aim.cops) return true;
        if (doubtful && bounds.upper > aim.cops + 2) end = std::max(end, 3 * hunt_->steps());
    }
    return false;
}

void CopNumberPart::search_on(Aim aim) {
    const Budget& budget = known_->budget;
    may_search_ = false;
    if (bounds.lower <= aim.cops && try_traps(bounds.lower, most_steps_for_traps)) {
        may_play_ = may_search_ = true;  // so that the limit is told of the game that is now needed
        limit.reset();
        return;
    }
    const std::size_t most = largest_team_of_use(aim);
    if (aim.cops > most || !begin_hunt(default_search_effort) || !hunt_->has_hope(most)) return;
    could_search_on_ = !budget.has_time_limit() && hunt_->steps() >= default_search_effort;
    if (could_search_on_) return;
    accept(hunt_->take_turn(aim.cops, most));
    may_search_ = true;
}

/// It does not look again unless it may look much harder.
void CopNumberPart::look_for_symmetry(double steps) {
    if (symmetry_ || steps <= 4 * symmetry_sought_) return;
    symmetry_sought_ = steps;
    unless_too_large([&] { symmetry_ = find_symmetry(core(), known_->rules, steps, known_->budget); });
}

/// A safe set is checked team by team, which can take far longer than a game that uses symmetry.
double CopNumberPart::steps_for_traps(std::size_t cops, std::optional<double> game) const {
    if (!game) return most_steps_for_traps;
    return share_for_traps * *game +
           (known_->keeps_witnesses ? 10 * count_teams(bounds.core.size(), cops) : 0);
}

bool CopNumberPart::try_traps(std::size_t cops, double steps) {
    if (cops >= trapped_by_) return false;
    const bool last_try = steps >= most_steps_for_traps;
    steps = std::min(steps, most_steps_for_traps);
    std::vector<Vertex> free_set;
    unless_too_large([&] {
        if (last_try) look_for_symmetry(steps);
        const auto generators = symmetry_ ? symmetry_->generators() : std::span<const Permutation>();
        free_set = find_free_set(core(), cops, generators, steps, known_->budget);
    });
    if (free_set.empty()) {
        if (steps >= 0 || last_try) trapped_by_ = cops;
        return false;
    }
    set_lower_bound(bounds, cops + 1, Proof::traps);
    for (Vertex& vertex : free_set) vertex = bounds.core[vertex];
    bounds.free_set = std::move(free_set);
    return true;
}

void CopNumberPart::try_traps_for(std::size_t cops) {
    if (cops < bounds.lower || cops >= std::min(bounds.upper, trapped_by_) || positions(cops) < large_game)
        return;
    try_traps(cops, steps_for_traps(cops, cost_of_game(cops)));
}

/// Returns false if so many steps are not worth it.
bool CopNumberPart::begin_hunt(double steps) {
    const Budget& budget = known_->budget;
    if (!may_search_forwards(budget)) return false;
    if (hunt_) return true;
    if (2 * Terrain::cost(core(), known_->rules) > steps) return false;
    unless_too_large([&] {
        look_for_symmetry(steps);
        hunt_ = std::make_unique<StrategyHunt>(core(), known_->rules, budget);
        hunt_->terrain().use_symmetry(symmetry_);
    });
    return hunt_ != nullptr;
}

std::size_t CopNumberPart::largest_team_of_use(Aim aim) const {
    return std::min({aim.alone ? aim.cops : SIZE_MAX, bounds.upper - 1, ForwardSearch::most_cops,
                     known_->budget.max_cops().value_or(SIZE_MAX)});
}

bool CopNumberPart::accept(StrategyHunt::Win win) {
    if (win == nullptr) return false;
    if (known_->keeps_witnesses) witnesses.strategy = win->strategy();
    set_upper_bound(bounds, win->cops(), Proof::strategy);
    known_->note({ForwardSearch::name, win->cops()});
    // On a smaller core, the game is shorter than on the board.
    if (bounds.core.size() == known_->board.order()) known_->learn_rounds(win->cops(), {0, win->rounds()});
    return true;
}

}  // namespace pursuit::detail
