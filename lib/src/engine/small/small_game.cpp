#include "engine/small/small_game.hpp"

#include "engine/rounds.hpp"

#include <utility>

namespace pursuit::detail::small {
namespace {

double sets_in_a_stage(const Rules& rules, std::size_t order, std::size_t cops) {
    return count_teams(order, cops / 2) * count_teams(order, cops - cops / 2) *
           static_cast<double>(MoverCount(rules, cops).most_states());
}

}  // namespace

double table_bytes(const Rules& rules, std::size_t order, std::size_t cops, std::size_t set_bytes) {
    const std::size_t with_removed = order + (rules.attacking ? 1 : 0);
    const double joins = static_cast<double>(order) * count_teams(order + 1, cops - 1);
    return static_cast<double>(set_bytes) *
               (2 * sets_in_a_stage(rules, order, cops) + 5 * count_teams(with_removed, cops)) +
           joins * sizeof(std::uint32_t);
}

bool is_small(const Rules& rules, std::size_t order, std::size_t cops) {
    constexpr double most_sets = 1 << 18;
    return order >= 1 && order <= capacity<std::uint64_t> && cops >= 1 && cops <= most_cops &&
           sets_in_a_stage(rules, order, cops) <= most_sets;
}

template <class Set>
SmallGame<Set>::SmallGame(Rules rules)
    : rules_(std::move(rules)), robber_can_be_forced_(robber_can_be_forced(rules_)) {}

template <class Set>
Rounds SmallGame<Set>::capture_time(std::size_t cops, std::size_t horizon, const Budget& budget) {
    start(cops);
    if (has_winner()) return 0;
    for (std::size_t round = 1; round <= horizon; ++round) {
        if (!begin_round(round, budget)) break;
        move_cops();
        if (has_winner()) return round;
    }
    return {};
}

template <class Set> bool SmallGame<Set>::begin_round(std::size_t round, const Budget& budget) {
    budget.spend(cops_ * teams(cops_));
    if (round > 1) return move_robber();
    if (robber_can_be_forced_) move_robber();
    return true;
}

template <class Set> void SmallGame<Set>::start(std::size_t cops) {
    cops_ = cops;
    opening_ = !robber_can_be_forced_;
    step_.make_room(moves_.order, cops, MoverCount(rules_, cops).most_states());
    for (std::size_t size = fewest_cops(); size <= cops; ++size) {
        auto& [unthreatened, free, alive, safe] = tables_[size];
        const std::size_t count = teams(size);
        for (auto* table : {&unthreatened, &free, &alive, &safe, &exits_})
            if (table->size() < count + Vector::lanes) table->resize(count + Vector::lanes);
        step_.intersect(moves_.unthreatened, moves_.order, size, unthreatened.data());
        for (std::size_t team = 0; team < count; team += Vector::lanes) {
            Vector sets = Vector::load(&unthreatened[team]);
            if (rules_.surround) sets = moves_.beside(sets);
            for (auto* table : {&free, &alive, &safe}) sets.store(table->data() + team);
        }
    }
}

template <class Set> void SmallGame<Set>::move_cops() {
    for (std::size_t size = fewest_cops(); size <= cops_; ++size) {
        Tables& tables = tables_[size];
        if (opening_) step_.intersect(moves_.out_of_reach, moves_.order, size, tables.alive.data());
        else
            step_.move(moves_, MoverCount(rules_, size), size, tables.safe.data(), tables.free.data(),
                       tables.alive.data());
    }
    opening_ = false;
}

template <class Set> bool SmallGame<Set>::move_robber() {
    bool changed = false;
    for (std::size_t size = fewest_cops(); size <= cops_; ++size) {
        auto& [unthreatened, free, alive, safe] = tables_[size];
        const std::size_t count = teams(size);
        Set* const sets = exits_.data();
        for (std::size_t team = 0; team < count; team += Vector::lanes)
            (Vector::load(&alive[team]) & Vector::load(&unthreatened[team])).store(sets + team);
        if (rules_.attacking) add_attacks(size);
        for (std::size_t team = 0; team < count; team += Vector::lanes)
            moves_.reaching(Vector::load(sets + team), Vector::load(&free[team])).store(sets + team);
        changed = changed || !std::equal(sets, sets + count, safe.data());
        std::copy_n(sets, count, safe.data());
    }
    return changed;
}

// A cop's vertex is an exit if the robber is alive there against the rest of the team.
template <class Set> void SmallGame<Set>::add_attacks(std::size_t size) {
    for (Vertex victim = 0; victim < moves_.order; ++victim) {
        const std::uint32_t* joined = step_.joined_with(victim, size - 1);
        if (size == 1) exits_[victim] |= only<Set>(victim);
        else
            for (const Set rest_alive : alive(size - 1)) exits_[*joined++] |= rest_alive & only<Set>(victim);
    }
}

template <class Set> bool SmallGame<Set>::has_winner() const {
    Set won = 0;  // not std::any_of, which would not be vectorised
    for (Rank team = 0, end = teams(cops_); team < end; ++team) won |= static_cast<Set>(wins(team));
    return won != 0;
}

template class SmallGame<std::uint16_t>;
template class SmallGame<std::uint32_t>;
template class SmallGame<std::uint64_t>;

}  // namespace pursuit::detail::small
