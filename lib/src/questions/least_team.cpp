#include "questions/least_team.hpp"

#include <pursuit/detail/budget.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace pursuit::detail {

// If the game at the threshold meets a limit, the evaluator asks again without one.
Bounds narrow_least_team(Inquiry& inquiry, const Bounds& start, TeamOrder order,
                         const std::function<bool(std::size_t cops)>& wins) {
    if (inquiry.first()) return start;
    const Bounds& known = inquiry.known();
    const auto fewest = static_cast<std::size_t>(known.lower.whole());
    const std::size_t most =
        inquiry.budget().options().max_cops.value_or(std::numeric_limits<std::size_t>::max());
    if (fewest > most)
        throw LimitExceeded(Limit::cops, fmt::format("the least team is above the limit of {} cops", most));

    const std::size_t cops =
        order == TeamOrder::threshold_first ? std::min(inquiry.threshold().value_or(fewest), most) : fewest;
    return wins(cops) ? Bounds(known.lower, cops) : Bounds(cops + 1, known.upper);
}

}  // namespace pursuit::detail
