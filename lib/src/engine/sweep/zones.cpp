#include "engine/sweep/zones.hpp"

#include "engine/sweep/runs.hpp"

namespace pursuit::detail {
namespace {

/// The bits of a plane that stand for vertices.
Word vertex_bits(std::size_t order, std::size_t plane) {
    return (plane + 1) * word_bits <= order ? ~Word{0} : bit_of(order) - 1;
}

void copy_masked(const Word* __restrict from, std::size_t count, Word mask, Word* __restrict to) {
    for (std::size_t at = 0; at < count; ++at) to[at] = from[at] & mask;
}

void clear_padding(const Teams& teams, const BitTable& table, std::size_t tile) {
    const Rank end = (tile + 1) * tile_teams;
    for (std::size_t plane = 0; plane < table.planes() && end > teams.count(); ++plane)
        std::fill_n(table.words(plane, teams.count()), end - teams.count(), 0);
}

}  // namespace

// Runs of the lowest cop grow short as the team grows.
Zones::Zones(const Teams& teams, const Relation& zones, const Budget& budget)
    : varying_(teams.cops() < 4 ? 1 : 2) {
    if (teams.cops() == 1) {
        lone_cop_zones_ = &zones;
        return;
    }
    const std::size_t order = teams.order();
    const std::size_t planes = divide_up(order, word_bits);
    const Rank lowest_teams = teams.count(varying_, order);
    charge_ = budget.charge(BitTable::bytes(planes, static_cast<double>(order)) +
                                BitTable::bytes(planes, static_cast<double>(lowest_teams)),
                            "the list of captures");
    lowest_ = single_ = BitTable(planes, divide_up(order, tile_teams));
    for (Vertex cop = 0; cop < order; ++cop) {
        budget.spend(planes + zones[cop].size());
        for (std::size_t plane = 0; plane < planes; ++plane)
            *single_.words(plane, cop) = vertex_bits(order, plane);
        for (const Vertex robber : zones[cop]) single_.word(cop, robber) &= ~bit_of(robber);
    }
    if (varying_ == 1) return;
    lowest_ = BitTable(planes, divide_up(lowest_teams, tile_teams));
    for (std::size_t plane = 0; plane < planes; ++plane)
        for (Vertex top = 0; top < order; ++top)
            copy_masked(single_.words(plane, 0), top + 1, *single_.words(plane, top),
                        lowest_.words(plane, teams.count(2, top)));
}

void Zones::fill_outside(const Teams& teams, const BitTable& table, std::size_t tile) const {
    if (lone_cop_zones_ != nullptr) {
        fill_all(teams, table, tile);
        for (Vertex cop = tile * tile_teams; cop < std::min((tile + 1) * tile_teams, teams.order()); ++cop)
            for (const Vertex robber : (*lone_cop_zones_)[cop]) table.word(cop, robber) &= ~bit_of(robber);
        return;
    }
    for_each_run(teams, tile, varying_, [&](const Run& run) {
        for (std::size_t plane = 0; plane < table.planes(); ++plane) {
            Word outside = ~Word{0};
            for (const Vertex cop : run.higher) outside &= *single_.words(plane, cop);
            copy_masked(lowest_.words(plane, run.lowest), run.count, outside, table.words(plane, run.first));
        }
    });
    clear_padding(teams, table, tile);
}

void fill_all(const Teams& teams, const BitTable& table, std::size_t tile) {
    for (std::size_t plane = 0; plane < table.planes(); ++plane)
        std::fill_n(table.tile(plane, tile), tile_teams, vertex_bits(teams.order(), plane));
    clear_padding(teams, table, tile);
}

}  // namespace pursuit::detail
