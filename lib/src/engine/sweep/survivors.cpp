#include "engine/sweep/survivors.hpp"

#include <functional>
#include <numeric>

namespace pursuit::detail {

SurvivorStep::SurvivorStep(const Layout& layout, SweepTables& tables, LossCount& tally,
                           std::uint64_t most_steps, const Budget& budget)
    : tables_(tables), tally_(tally), moves_(layout, TeamMoves::Direction::from_team, budget),
      most_steps_(most_steps) {}

void SurvivorStep::run(std::size_t tile) {
    constexpr std::size_t group = 32;  // of words that are passed over together
    for (std::uint32_t plane = 0; plane < tables_.alive.planes() && !gave_up(); ++plane)
        for (Rank first = tile * tile_teams; first < (tile + 1) * tile_teams; first += group) {
            Word* const alive = tables_.alive.words(plane, first);
            if (std::accumulate(alive, alive + group, Word{0}, std::bit_or{}) == 0) continue;
            for (std::size_t at = 0; at < group; ++at)
                if (alive[at] != 0 && !gave_up()) try_moves(first + at, plane, alive[at]);
        }
}

void SurvivorStep::try_moves(Rank team, std::uint32_t plane, Word& alive) {
    const Word* const safe = tables_.safe.words(plane, 0);
    Word left = alive;
    moves_.for_each(team, plane, alive, [&](Rank end, Word allowed) {
        left &= safe[end] | ~allowed;
        return left != 0 && !gave_up();
    });
    if (left == alive) return;
    tally_.add({team, plane, alive ^ left});
    tables_.alive_changes.mark(plane, team / tile_teams);
    alive = left;
}

}  // namespace pursuit::detail
