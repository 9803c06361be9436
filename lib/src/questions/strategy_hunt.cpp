#include "questions/strategy_hunt.hpp"

#include <algorithm>
#include <utility>

namespace pursuit::detail {

StrategyHunt::StrategyHunt(const Board& board, const Rules& rules, const Budget& budget)
    : budget_(budget), terrain_(board, rules, budget) {}

StrategyHunt::Win StrategyHunt::try_team(std::size_t cops, double steps) {
    if (cops <= hopeless_ || cops > ForwardSearch::most_cops) return nullptr;
    ForwardSearch& search = searches_.try_emplace(cops, terrain_, cops, budget_).first->second;
    const double before = search.steps();
    bool won = false;
    const auto limit = attempt([&] { won = search.advance(steps); });
    steps_ += search.steps() - before;
    if (limit || search.exhausted()) {
        searches_.erase(searches_.begin(), searches_.upper_bound(cops));
        hopeless_ = cops;
    }
    if (limit && limit->limit != Limit::memory) throw LimitExceeded(*limit);
    return won ? &search : nullptr;
}

StrategyHunt::Win StrategyHunt::take_turn(std::size_t fewest, std::size_t most) {
    searches_.erase(searches_.begin(), searches_.lower_bound(fewest));
    searches_.erase(searches_.upper_bound(most), searches_.end());
    if (std::max({failed_, hopeless_, fewest}) >= most && !fewest_is_due_) {
        turn_ = std::min(2 * turn_, default_search_effort / 4);
        failed_ = 0;
        stride_ = 1;
        fewest_is_due_ = true;
    }
    if (std::exchange(fewest_is_due_, false)) {
        // Lower bounds tend to be tight on symmetric boards, and a team that is too small seldom wins a
        // start.
        const auto search = searches_.find(fewest);
        const bool promising =
            terrain_.has_symmetry() && search != searches_.end() && search->second.starts_won() > 0;
        return try_team(fewest, promising ? 8 * turn_ : fewest == most ? turn_ : turn_ / 4);
    }

    // The strides double while the teams win, but never pass the middle of what is open.
    const std::size_t open = most - std::max({failed_, hopeless_, fewest});
    const std::size_t cops = most + 1 - std::min(stride_, (open + 1) / 2);
    // On a large board, even a team that wins with ease needs a look at each start.
    const auto order = static_cast<double>(terrain_.order());
    const Win win = try_team(cops, turn_ + order * order * static_cast<double>(cops));
    if (win != nullptr) stride_ = std::min(2 * stride_, ForwardSearch::most_cops);
    else failed_ = cops;
    return win;
}

}  // namespace pursuit::detail
