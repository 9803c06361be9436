// The cop number: split into components, delete corners, bracket each core, and only then solve games, from
// the lower bound up. In a variant only the games are used. Under all rules a further cop does no harm: he
// follows another cop, or stays where he is if few may move. So if a team loses, every smaller one does.
#include "questions/cop_number.hpp"

#include "questions/bounds.hpp"
#include "graph/corners.hpp"
#include "graph/domination.hpp"
#include "graph/graph_invariants.hpp"
#include "graph/workspace.hpp"
#include "engine/engine.hpp"

#include <pursuit/analysis.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace pursuit {
namespace detail {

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

    bool has_step() const {
        return bounds.lower < bounds.upper && (has_corners_ || !untried_.empty() || may_play_);
    }

    bool may_play() const { return may_play_; }

    /// Of the next step, roughly.
    double cost() const {
        return game_is_next() ? positions(bounds.lower) : static_cast<double>(bounds.core.size());
    }

    /// `asked` is a team from the lower bound up whose fate is all that the caller wants to know.
    /// A step that throws is not tried again.
    void step(const Board& board, std::size_t asked, const Budget& budget) {
        if (std::exchange(has_corners_, false)) {
            reduce_to_core(board, budget);
        } else if (game_is_next()) {
            may_play_ = false;
            play(core(board, budget), asked, budget);
            may_play_ = true;
        } else {
            const CopNumberBound& bound = untried_.front();
            untried_ = untried_.subspan(1);
            if (budget.allows(bound.shortcut)) bound.apply(core(board, budget), bounds, budget);
        }
    }

    void forget_core() { core_.reset(); }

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
        set_upper_bound(bounds, kept.size(), kept.size() == 1 ? Proof::corners : Proof::trivial);
        if (kept.size() > 1) set_lower_bound(bounds, 2, Proof::corners);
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

    void play(const Board& core, std::size_t asked, const Budget& budget) {
        const std::optional<std::size_t> most = budget.options().max_cops;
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
        if (run(core, {cops, Goal::winner}, budget).cops_win) set_upper_bound(bounds, cops, Proof::search);
        else set_lower_bound(bounds, cops + 1, Proof::search);
    }

    bool standard_;
    bool has_corners_;  ///< Whether they are yet to be deleted.
    bool may_play_ = true;
    std::span<const CopNumberBound> untried_;
    std::unique_ptr<Subgraph> core_;
};

CopNumberSearch::CopNumberSearch(const Board& board, const Budget& budget)
    : board_(board), budget_(budget), lower_(std::min<std::size_t>(1, board.order())), upper_(board.order()) {
    check_options(board, budget.options());
}

CopNumberSearch::~CopNumberSearch() = default;

void CopNumberSearch::split() {
    const bool standard = is_standard(board_, budget_.options().rules);
    std::vector<std::vector<Vertex>> summands;
    bool connected = false;
    try {
        if (standard) {
            summands = components(board_, budget_);
            recharge_workspace(budget_, memory_,
                               static_cast<double>(24 * board_.order() + 2 * sizeof(Part) * summands.size()),
                               "the list of components");
            connected = summands.size() == 1 || budget_.allows(&Shortcuts::components);
        }
    } catch (const LimitExceeded& limit) {
        limit_of_all_ = limit;
    }
    if (!connected) {
        summands.assign(1, std::vector<Vertex>(board_.order()));
        std::iota(summands.front().begin(), summands.front().end(), Vertex{0});
    }
    lower_ = summands.size();
    parts_.reserve(summands.size());
    for (std::vector<Vertex>& vertices : summands) {
        parts_.emplace_back(std::move(vertices), standard, connected, budget_);
        schedule(parts_.size() - 1);
    }
}

void CopNumberSearch::schedule(std::size_t index) {
    Part& part = parts_[index];
    if (part.has_step()) waiting_.emplace(part.cost(), index);
    else part.forget_core();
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
    const Bracket others{lower_ - part.bounds.lower, upper_ - part.bounds.upper};
    try {
        budget_.spend(16);
        part.step(board_, others.lower == others.upper ? asked - others.lower : part.bounds.lower, budget_);
    } catch (const LimitExceeded& limit) {
        // A bound that does not fit is passed over. The game's own limit is the one to tell.
        if (limit.limit == Limit::time) limit_of_all_ = limit;
        else if (!part.may_play() && !part.limit) part.limit = limit;
    }
    lower_ = others.lower + part.bounds.lower;
    upper_ = others.upper + part.bounds.upper;
    schedule(index);
    return true;
}

bool CopNumberSearch::narrow() {
    return step(lower_);
}

std::optional<bool> CopNumberSearch::at_most(std::size_t cops) {
    while (lower_ <= cops && cops < upper_)
        if (!step(cops)) return std::nullopt;
    return upper_ <= cops;
}

std::size_t CopNumberSearch::decide() {
    while (narrow()) {
    }
    if (const LimitExceeded* cause = limit()) throw PartlyDecided(*cause, lower_, upper_);
    return lower_;
}

const LimitExceeded* CopNumberSearch::limit() const {
    if (lower_ == upper_) return nullptr;
    if (limit_of_all_) return &*limit_of_all_;
    const auto stuck = std::ranges::find_if(
        parts_, [](const Part& part) { return part.bounds.lower < part.bounds.upper && !part.has_step(); });
    return stuck == parts_.end() || !stuck->limit ? nullptr : &*stuck->limit;
}

CopNumberBounds CopNumberSearch::take_bounds() && {
    if (parts_.empty() && board_.order() > 0) split();
    CopNumberBounds bounds{.lower = lower_, .upper = upper_};
    if (const LimitExceeded* cause = limit()) bounds.stopped_by = cause->what();
    bounds.parts.reserve(parts_.size());
    for (Part& part : parts_) bounds.parts.push_back(std::move(part.bounds));
    return bounds;
}

std::size_t decide_cop_number(const Board& board, const Budget& budget) {
    return CopNumberSearch(board, budget).decide();
}

std::size_t team_size(const Board& board, const Budget& budget) {
    const Options& options = budget.options();
    try {
        if (!options.cops) return decide_cop_number(board, budget);
    } catch (const PartlyDecided& cause) {
        throw LimitExceeded(cause.limit, cause.what());  // its bounds are not of the caller's answer
    }
    check_options(board, options);
    if (*options.cops == 0 && board.order() > 0) throw InvalidInput("a team needs at least one cop");
    return *options.cops;
}

}  // namespace detail

CopNumberBounds cop_number_bounds(const Board& board, const Options& options) {
    const detail::Budget budget(options);
    detail::CopNumberSearch search(board, budget);
    while (search.narrow()) {
    }
    return std::move(search).take_bounds();
}

std::size_t cop_number(const Board& board, const Options& options) {
    return detail::decide_cop_number(board, detail::Budget(options));
}

}  // namespace pursuit
