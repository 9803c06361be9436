#include "engine/sweep/frontier.hpp"

#include "engine/sweep/team_moves.hpp"

namespace pursuit::detail {

void push_cop_moves(const Layout& layout, SweepTables& tables, LossCount& tally, const Budget& budget) {
    TeamMoves moves(layout, TeamMoves::Direction::into_team, budget);
    for (const Change& change : tables.safe_changes.list())
        moves.for_each(change.team, change.plane, change.lost, [&](Rank origin, Word robbers) {
            Word& alive = *tables.alive.words(change.plane, origin);
            if (const Change won{origin, change.plane, alive & robbers}; won.lost != 0) {
                alive ^= won.lost;
                tally.add(won);
                tables.alive_changes.add(won);
            }
            return true;
        });
}

std::uint64_t push_robber_moves(const Layout& layout, SweepTables& tables, const Budget& budget) {
    const Variant& variant = *layout.variant;
    assert(layout.robber_takes_plain_steps());
    std::uint64_t count = 0;
    Change open{};  // gathers the losses of one word
    for (const Change& change : tables.alive_changes.list()) {
        const auto alive = [&](Vertex end) { return tables.alive.test(change.team, end); };
        for_each_robber(change.plane, change.lost, [&](Vertex closed) {
            const std::size_t degree = variant.robber_steps_back[closed].size();
            budget.spend(degree * degree);
            for (const Vertex robber : variant.robber_steps_back[closed]) {
                if (!tables.safe.test(change.team, robber) ||
                    std::ranges::any_of(variant.robber_steps[robber], alive))
                    continue;
                tables.safe.word(change.team, robber) ^= bit_of(robber);
                ++count;
                if (open.team != change.team || open.plane != robber / word_bits) {
                    if (open.lost != 0) tables.safe_changes.add(open);
                    open = {change.team, static_cast<std::uint32_t>(robber / word_bits), 0};
                }
                open.lost |= bit_of(robber);
            }
        });
    }
    if (open.lost != 0) tables.safe_changes.add(open);
    return count;
}

}  // namespace pursuit::detail
