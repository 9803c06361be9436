#include "questions/cop_number_search.hpp"

#include "graph/graph_invariants.hpp"
#include "graph/workspace.hpp"
#include "questions/cop_number_part.hpp"
#include "questions/knowledge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace pursuit::detail {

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
            parts_.emplace_back(known_, vertices, known_.standard, connected);
    });
    if (limit_of_all_) {
        std::vector<Vertex> all(board.order());
        std::iota(all.begin(), all.end(), Vertex{0});
        parts_.emplace_back(known_, std::move(all), false, false);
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

bool CopNumberSearch::step(std::size_t asked, bool alone) {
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
    if (part.has_step()) advance(part, [&] { part.step({its_share, alone && is_last_open}); });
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
        if (!step(cops, true)) return std::nullopt;
    return upper_ <= cops;
}

void CopNumberSearch::try_bounds_for(std::size_t cops) {
    split();
    for (Part& part : parts_)
        while (is_open(cops) && !limit_of_all_ && part.has_bound()) advance(part, [&] { part.try_bound(); });
    if (parts_.size() == 1 && !limit_of_all_)
        advance(parts_.front(), [&] { parts_.front().try_traps_for(cops); });
}

void CopNumberSearch::learn(std::size_t part, std::size_t cops, bool wins) {
    split();
    if (!limit_of_all_) advance(parts_[part], [&] { parts_[part].learn(cops, wins); });
}

Finding CopNumberSearch::finding() const {
    if (lower_ == upper_) return lower_;
    const auto stuck = std::ranges::find_if(parts_, [&](const Part& part) {
        return part.is_open() && part.limit && (limit_of_all_ || !part.has_step());
    });
    if (stuck == parts_.end()) return {{lower_, upper_}, limit_of_all_};
    const LimitExceeded& of_game = *stuck->limit;
    if (limit_of_all_)
        return {
            {lower_, upper_},
            LimitExceeded(limit_of_all_->limit, fmt::format("{}; more time may lower the upper bound, but {}",
                                                            limit_of_all_->what(), of_game.what()))};
    if (!stuck->could_search_on()) return {{lower_, upper_}, of_game};
    return {{lower_, upper_},
            LimitExceeded(
                of_game.limit,
                fmt::format("{}; with a `time_limit`, the search for a strategy goes on for that long, and "
                            "may lower the upper bound",
                            of_game.what()))};
}

std::vector<proof::PartGames> CopNumberSearch::witnesses() const {
    std::vector<proof::PartGames> all;
    all.reserve(parts_.size());
    for (const Part& part : parts_) all.push_back(part.witnesses);
    return all;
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
