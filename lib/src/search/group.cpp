#include "search/group.hpp"

#include <algorithm>
#include <numeric>

namespace pursuit::detail::searching {
namespace {

/// From 2 up to `total`: of two draws, the one that leaves less over.
std::size_t draw_near_divisor(std::size_t total, Dice& dice) {
    const std::size_t one = 2 + dice.below(total - 1);
    const std::size_t other = 2 + dice.below(total - 1);
    return total % one <= total % other ? one : other;
}

std::size_t draw_unit(std::size_t modulus, Dice& dice) {
    for (;;)
        if (const std::size_t unit = dice.below(modulus); std::gcd(unit, modulus) == 1) return unit;
}

}  // namespace

Group::Group(std::size_t order) : turn_(order), orbits_(order * (order - 1) / 2) {
    std::iota(turn_.begin(), turn_.end(), Vertex{0});
    twist_ = turn_;
}

Group::Group(std::size_t order, Dice& dice) : Group(order) {
    if (order < 2) return;
    const bool twisted = dice.one_in(2);
    // A twist needs several cycles to permute, so its cycles are mostly shorter.
    const std::size_t length =
        std::min(draw_near_divisor(order, dice), twisted ? draw_near_divisor(order, dice) : order);
    std::size_t full_cycles = order / length;
    while (full_cycles > 1 && dice.one_in(length + 1)) --full_cycles;

    const std::size_t ring =
        twisted && full_cycles > 1 && !dice.one_in(4) ? draw_near_divisor(full_cycles, dice) : 1;
    const std::size_t unit = twisted && (ring == 1 || dice.one_in(2)) ? draw_unit(length, dice) : 1;
    const std::size_t in_rings = full_cycles / ring * ring;
    for (Vertex first = 0, cycle = 0, size = length; first < order; first += size, ++cycle) {
        if (cycle >= full_cycles) {
            size = std::min(length - 1, order - first);
            while (length % size != 0 || (size > 1 && dice.one_in(4))) --size;
        }
        const Vertex image = cycle < in_rings ? (cycle / ring * ring + (cycle + 1) % ring) * length : first;
        for (std::size_t place = 0; place < size; ++place) {
            turn_[first + place] = first + (place + 1) % size;
            twist_[first + place] = image + place * unit % size;
        }
    }

    Adjacency pairs(order);
    orbits_ = 0;
    for (Vertex high = 1; high < order; ++high)
        for (Vertex low = 0; low < high; ++low) orbits_ += set(pairs, low, high, true) > 0 ? 1 : 0;
}

std::size_t Group::set(Adjacency& graph, Vertex one, Vertex other, bool present) const {
    std::size_t changed = 0;
    for (; one != other && graph.joins(one, other) != present; one = twist_[one], other = twist_[other])
        for (Vertex from = one, to = other; graph.joins(from, to) != present;
             from = turn_[from], to = turn_[to]) {
            graph.flip(from, to);
            ++changed;
        }
    return changed;
}

}  // namespace pursuit::detail::searching
