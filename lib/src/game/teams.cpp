#include "game/teams.hpp"

#include <pursuit/errors.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace pursuit::detail {

double count_teams(std::size_t order, std::size_t cops) {
    if (order == 0) return cops == 0 ? 1 : 0;
    // C(a + b, b) with a = order - 1 and b = cops, over the smaller of the two.
    const auto larger = static_cast<double>(std::max(order - 1, cops));
    double count = 1;
    for (std::size_t step = 1; step <= std::min(order - 1, cops) && std::isfinite(count); ++step)
        count = count * (larger + static_cast<double>(step)) / static_cast<double>(step);
    return count;
}

void require_countable(std::size_t order, std::size_t cops) {
    const double positions = count_teams(order, cops) * static_cast<double>(order);
    if (positions > 0x1p62 || cops > max_vertices)
        throw LimitExceeded(
            fmt::format("{} cops make {:.3g} positions on this graph, too many to count", cops, positions));
}

Teams::Teams(std::size_t order, std::size_t cops) : order_(order), cops_(cops) {
    require_countable(order, cops);
    counts_.assign((cops + 1) * (order + 1), 0);
    std::fill_n(counts_.begin(), order + 1, 1);
    for (std::size_t size = 1; size <= cops; ++size)
        for (Vertex bound = 1; bound <= order; ++bound)
            counts_[size * (order + 1) + bound] = count(size, bound - 1) + count(size - 1, bound);
}

Team Teams::unrank(Rank rank, std::size_t size) const {
    Team team(size);
    for (; size > 1; --size) {
        const Rank* counts = &counts_[size * (order_ + 1)];
        const Rank* highest = std::upper_bound(counts, counts + order_, rank) - 1;
        team[size - 1] = static_cast<Vertex>(highest - counts);
        rank -= *highest;
    }
    if (size == 1) team[0] = rank;
    return team;
}

}  // namespace pursuit::detail
