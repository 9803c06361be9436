// There are two ways to count. Inclusion and exclusion costs 2^targets, whatever the team. Branching on the
// cop who dominates the first target costs breadth^(cops - 1), however many the targets.
#include "questions/scores/covers.hpp"

namespace pursuit::detail::scores {
namespace {

constexpr auto team_counts = [] {
    std::array<std::array<std::uint64_t, 65>, most_counted_cops + 1> counts{};
    counts[0].fill(1);
    for (std::size_t cops = 1; cops < counts.size(); ++cops)
        for (std::size_t places = 1; places < counts[cops].size(); ++places)
            counts[cops][places] = counts[cops][places - 1] + counts[cops - 1][places];
    return counts;
}();

std::uint64_t teams_within(std::uint64_t places, std::size_t cops) {
    return team_counts[cops][static_cast<std::size_t>(std::popcount(places))];
}

std::uint64_t by_exclusion(const std::uint64_t* closed, std::uint64_t targets, std::uint64_t places,
                           std::size_t cops) {
    const std::uint64_t elsewhere = places & ~closed[small::lowest(targets)];
    const std::uint64_t rest = targets & (targets - 1);
    if (elsewhere == places) return 0;
    if (rest == 0) return teams_within(places, cops) - teams_within(elsewhere, cops);
    return by_exclusion(closed, rest, places, cops) - by_exclusion(closed, rest, elsewhere, cops);
}

std::uint64_t by_branching(const std::uint64_t* closed, std::uint64_t targets, std::uint64_t places,
                           std::size_t cops) {
    if (cops == 1)
        for (; targets != 0 && places != 0; targets &= targets - 1) places &= closed[small::lowest(targets)];
    if (places == 0) return 0;
    if (targets == 0) return teams_within(places, cops);
    std::uint64_t count = 0;
    for (const Vertex cop : small::Members{places & closed[small::lowest(targets)]}) {
        count += by_branching(closed, targets & ~closed[cop], places, cops - 1);
        places &= ~small::only<std::uint64_t>(cop);
    }
    return count;
}

}  // namespace

std::uint64_t teams_on(std::size_t places, std::size_t cops) {
    return team_counts[cops][places];
}

std::optional<std::uint64_t> count_covers(const small::BitGraph<std::uint64_t>& graph, std::uint64_t targets,
                                          std::uint64_t places, std::size_t cops, std::size_t breadth) {
    constexpr std::uint64_t most_work = 1 << 14;
    if (targets == 0) return teams_within(places, cops);
    if (cops == 0) return 0;
    const std::uint64_t subsets = std::uint64_t{1} << std::min(std::popcount(targets), 32);
    std::uint64_t branches = 1;
    for (std::size_t cop = 1; cop < cops && branches <= most_work; ++cop) branches *= breadth;
    if (std::min(subsets, branches) > most_work) return {};
    return (subsets < branches ? by_exclusion : by_branching)(graph.closed.data(), targets, places, cops);
}

}  // namespace pursuit::detail::scores
