#include "questions/cop_number_search.hpp"

#include "graph/corners.hpp"
#include "graph/domination.hpp"
#include "graph/graph_invariants.hpp"
#include "graph/workspace.hpp"
#include "questions/cop_number_bounds.hpp"
#include "questions/knowledge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace pursuit::detail {

/// The search on one summand of the cop number.
class CopNumberSearch::Part {
public:
    /// Only the first bounds of the table hold without `connected`.
    Part(std::vector<Vertex> vertices, bool standard, bool connected, const Budget& budget)
        : standard_(standard), has_corners_(standard && budget.allows(&Shortcuts::corners)) {
        bounds.lower = 1;
        bounds.upper = vertices.size();
        bounds.core = std::move(vertices);
        if (standard && budget.allows(&Shortcuts::bounds)) untried_ = cop_number_bound_table();
        while (!connected && !untried_.empty() && !untried_.back().before_any_game)
            untried_ = untried_.first(untried_.size() - 1);
    }

    bool has_bound() const { return bounds.lower < bounds.upper && (has_corners_ || !untried_.empty()); }
    bool has_step() const { return has_bound() || (bounds.lower < bounds.upper && may_play_); }

    bool may_play() const { return may_play_; }

    /// Of the next step, roughly.
    double cost() const {
        return game_is_next() ? positions(bounds.lower) : static_cast<double>(bounds.core.size());
    }

    /// `asked` is a team from the lower bound up whose fate is all that the caller wants to know.
    /// A step that throws is not tried again.
    void step(Knowledge& known, std::size_t asked) {
        if (!game_is_next()) return try_bound(known.board, known.budget);
        may_play_ = false;
        play(known, core(known.board, known.budget), asked);
        may_play_ = true;
    }

    void try_bound(const Board& board, const Budget& budget) {
        if (std::exchange(has_corners_, false)) return reduce_to_core(board, budget);
        const CopNumberBound& bound = untried_.front();
        untried_ = untried_.subspan(1);
        if (budget.allows(bound.shortcut)) bound.apply(core(board, budget), bounds, budget);
    }

    void learn(std::size_t cops, bool wins) {
        if (wins && cops < bounds.upper) set_upper_bound(bounds, cops, Proof::search);
        if (!wins && cops >= bounds.lower) set_lower_bound(bounds, cops + 1, Proof::search);
    }

    void forget_core() {
        core_.reset();
        symmetry_.reset();
    }

    PartBounds bounds;
    std::optional<LimitExceeded> limit;

private:
    double positions(std::size_t cops) const {
        return count_teams(bounds.core.size(), cops) * static_cast<double>(bounds.core.size());
    }

    bool game_is_next() const {
        constexpr double tiny_game = 20'000;
        if (has_corners_ || !may_play_) return false;
        return untried_.empty() ||
               (!untried_.front().before_any_game && positions(bounds.lower) <= tiny_game);
    }

    const Board& core(const Board& board, const Budget& budget) {
        if (!core_) core_ = std::make_unique<Subgraph>(board, bounds.core, budget);
        return core_->board();
    }

    void reduce_to_core(const Board& board, const Budget& budget) {
        bounds.corners = delete_corners(core(board, budget), budget);
        if (!bounds.corners.empty()) forget_core();
        std::vector<Vertex>& kept = bounds.core;
        for (auto& [corner, dominator] : bounds.corners) dominator = kept[dominator];
        for (auto& [corner, dominator] : bounds.corners) corner = std::exchange(kept[corner], board.order());
        std::erase(kept, board.order());
        if (kept.size() < bounds.upper)
            set_upper_bound(bounds, kept.size(), kept.size() == 1 ? Proof::corners : Proof::trivial);
        if (kept.size() > 1 && bounds.lower < 2) set_lower_bound(bounds, 2, Proof::corners);
    }

    /// Looks for a dominating set, with a fraction of the effort of the game that it could spare.
    bool dominate(const Board& core, std::size_t size, double least_effort, const Budget& budget) {
        constexpr std::size_t largest_sought = 100;
        if (!standard_ || !budget.allows(&Shortcuts::bounds) || size > largest_sought) return false;
        const double effort = std::clamp(count_teams(core.order(), bounds.lower), least_effort, 1e8);
        auto found = find_dominating_set(core, size, effort, budget);
        if (found) accept_dominating_set(bounds, std::move(*found));
        return found.has_value();
    }

    void play(Knowledge& known, const Board& core, std::size_t asked) {
        const Budget& budget = known.budget;
        const std::optional<std::size_t> most = budget.max_cops();
        if (most && bounds.lower > *most)
            throw LimitExceeded(Limit::cops,
                                fmt::format("the cop number is above the limit of {} cops", *most));
        if (asked > bounds.lower && dominate(core, asked, 20'000, budget)) return;
        if (dominate(core, bounds.lower, 1'000, budget)) return;
        // The smaller teams are passed over only where a win of theirs would save little.
        const bool straight = asked <= most.value_or(asked) &&
                              positions(asked) <= 8 * positions(bounds.lower) &&
                              budget.fits(64 * positions(asked));
        const std::size_t cops = straight ? asked : bounds.lower;
        learn(cops, known.play(core, {.cops = cops, .goal = Goal::winner, .symmetry = &symmetry_}).cops_win);
    }

    bool standard_;
    bool has_corners_;  ///< Whether they are yet to be deleted.
    bool may_play_ = true;
    std::span<const CopNumberBound> untried_;
    std::unique_ptr<Subgraph> core_;
    std::shared_ptr<Symmetry> symmetry_;  ///< Of the core.
};

CopNumberSearch::CopNumberSearch(Knowledge& known)
    : known_(known), lower_(std::min<std::size_t>(1, known.board.order())), upper_(known.board.order()) {}

CopNumberSearch::~CopNumberSearch() = default;

void CopNumberSearch::split() {
    const Board& board = known_.board;
    const Budget& budget = known_.budget;
    if (!parts_.empty() || board.order() == 0) return;
    limit_of_all_ = attempt([&] {
        const auto& summands = known_.parts();
        const bool connected =
            !known_.standard || budget.allows(&Shortcuts::components) || count_components(board, budget) == 1;
        recharge_workspace(budget, memory_,
                           static_cast<double>(16 * board.order() + 2 * sizeof(Part) * summands.size()),
                           "the list of components");
        parts_.reserve(summands.size());
        for (const std::vector<Vertex>& vertices : summands)
            parts_.emplace_back(vertices, known_.standard, connected, budget);
    });
    if (limit_of_all_) {
        std::vector<Vertex> all(board.order());
        std::iota(all.begin(), all.end(), Vertex{0});
        parts_.emplace_back(std::move(all), false, false, budget);
    }
    lower_ = parts_.size();
    for (std::size_t index = 0; index < parts_.size(); ++index) schedule(index);
}

void CopNumberSearch::schedule(std::size_t index) {
    if (parts_[index].has_step()) waiting_.emplace(parts_[index].cost(), index);
}

void CopNumberSearch::advance(Part& part, const std::function<void()>& work) {
    const WholeBounds others{lower_ - part.bounds.lower, upper_ - part.bounds.upper};
    const auto limit = attempt([&] {
        known_.budget.spend(16);
        work();
    });
    // A bound that does not fit is passed over. The game's own limit is the one to tell.
    if (limit && limit->limit == Limit::time) limit_of_all_ = limit;
    else if (limit && !part.may_play() && !part.limit) part.limit = limit;
    lower_ = others.lower + part.bounds.lower;
    upper_ = others.upper + part.bounds.upper;
    if (!part.has_step()) part.forget_core();
}

bool CopNumberSearch::step(std::size_t asked) {
    if (lower_ == upper_ || limit_of_all_) return false;
    if (parts_.empty()) {
        split();
        return true;
    }
    if (waiting_.empty()) return false;
    const std::size_t index = waiting_.top().second;
    waiting_.pop();
    Part& part = parts_[index];
    const bool is_last_open = upper_ - lower_ == part.bounds.upper - part.bounds.lower;
    const std::size_t its_share = part.bounds.lower + (is_last_open ? asked - lower_ : 0);
    if (part.has_step()) advance(part, [&] { part.step(known_, its_share); });
    schedule(index);
    return true;
}

Finding CopNumberSearch::settle() {
    while (narrow()) {
    }
    return finding();
}

std::optional<bool> CopNumberSearch::at_most(std::size_t cops) {
    while (is_open(cops))
        if (!step(cops)) return std::nullopt;
    return upper_ <= cops;
}

void CopNumberSearch::try_bounds_for(std::size_t cops) {
    split();
    for (Part& part : parts_)
        while (is_open(cops) && !limit_of_all_ && part.has_bound())
            advance(part, [&] { part.try_bound(known_.board, known_.budget); });
}

void CopNumberSearch::learn(std::size_t part, std::size_t cops, bool wins) {
    split();
    if (!limit_of_all_) advance(parts_[part], [&] { parts_[part].learn(cops, wins); });
}

Finding CopNumberSearch::finding() const {
    if (lower_ == upper_) return lower_;
    if (limit_of_all_) return {{lower_, upper_}, limit_of_all_};
    const auto stuck = std::ranges::find_if(
        parts_, [](const Part& part) { return part.bounds.lower < part.bounds.upper && !part.has_step(); });
    return {{lower_, upper_}, stuck == parts_.end() ? std::nullopt : stuck->limit};
}

CopNumberBounds CopNumberSearch::witnessed() {
    split();
    CopNumberBounds bounds{.lower = lower_, .upper = upper_};
    if (const auto limit = finding().stopped_by) bounds.stopped_by = limit->what();
    bounds.parts.reserve(parts_.size());
    for (const Part& part : parts_) bounds.parts.push_back(part.bounds);
    return bounds;
}

}  // namespace pursuit::detail
