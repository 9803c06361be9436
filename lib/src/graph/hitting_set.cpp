// The search takes the set with the fewest choices, and either chooses its most useful vertex or withdraws
// it. After each decision, a set with one choice left gets it, and a vertex is withdrawn if another would hit
// all that it would. Every change is listed, so that it can be undone.
#include "graph/hitting_set.hpp"

#include "graph/workspace.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pursuit::detail {
namespace {

bool can_hit(std::span<const TinySet> sets, unsigned chosen, unsigned withdrawn, std::size_t spare,
             const Budget& budget) {
    while (!sets.empty() && (sets.front() & chosen) != 0) sets = sets.subspan(1);
    if (sets.empty()) return true;
    if (spare == 0) return false;
    budget.spend(sets.size());
    unsigned choices = sets.front() & ~withdrawn;
    if (spare == 1) {
        for (const TinySet set : sets) choices &= (set & chosen) != 0 ? ~0U : set;
        return choices != 0;
    }
    for (; choices != 0; choices &= choices - 1) {
        const unsigned vertex = choices & -choices;
        if (can_hit(sets, chosen | vertex, withdrawn, spare - 1, budget)) return true;
        withdrawn |= vertex;
    }
    return false;
}

/// Whether one of `candidates` hits every set that `chosen` does not.
bool one_more_hits(std::span<const SmallSet> sets, std::size_t chosen, SmallSet candidates,
                   const Budget& budget) {
    std::size_t read = 0;
    for (; read < sets.size() && candidates.any(); ++read)
        if (!sets[read][chosen]) candidates &= sets[read];
    budget.spend(1 + read / 4);
    return candidates.any();
}

}  // namespace

bool has_hitting_set(std::span<const SmallSet> sets, std::size_t size, const Budget& budget,
                     SmallSet available) {
    if (sets.empty() || size == 0) return sets.empty();
    constexpr std::size_t sets_compared = 8;
    const SmallSet choices =
        available & std::ranges::min(sets.first(std::min(sets.size(), sets_compared)), {},
                                     [&](const SmallSet& set) { return (set & available).count(); });
    std::vector<SmallSet> rest;
    for (std::size_t vertex = 0; vertex < choices.size(); ++vertex) {
        if (!choices[vertex]) continue;
        if (size == 2) {
            if (one_more_hits(sets, vertex, available, budget)) return true;
        } else {
            budget.spend(1 + sets.size() / 4);
            rest.clear();
            std::ranges::copy_if(sets, std::back_inserter(rest),
                                 [&](const SmallSet& set) { return !set[vertex]; });
            if (has_hitting_set(rest, size - 1, budget, available)) return true;
        }
        available[vertex] = false;
    }
    return false;
}

std::size_t smallest_hitting_set(std::span<const TinySet> sets, const Budget& budget) {
    std::size_t size = 0;
    while (!can_hit(sets, 0, 0, size, budget)) ++size;
    return size;
}

HittingSetSearch::HittingSetSearch(const Relation& sets, std::size_t order, const Budget& budget)
    : sets_(sets), budget_(budget) {
    recharge_workspace(budget, memory_, static_cast<double>(4 * sets.size() + 32 * sets.order() + 64 * order),
                       "the search for a hitting set");
    sets_of_ = sets.reversed(order, budget);
    hit_.resize(sets.order());
    available_.resize(order, 1);
    is_weakened_.resize(order, 1);
    for (std::uint32_t set = 0; set < sets.order(); ++set) {
        choices_.push_back(static_cast<std::uint32_t>(sets[set].size()));
        if (choices_.back() == 1) cornered_.push_back(set);
    }
    for (std::uint32_t vertex = 0; vertex < order; ++vertex) {
        gain_.push_back(static_cast<std::uint32_t>(sets_of_[vertex].size()));
        weakened_.push_back(vertex);
    }
    reduce();
    changes_.clear();
    lower_bound_ = chosen_.size() + assess().needed;
}

std::optional<std::vector<Vertex>> HittingSetSearch::find(std::size_t size, double* effort) {
    std::vector<std::pair<std::uint32_t, std::size_t>> guesses;  // a vertex, and the changes before it
    std::optional<std::vector<Vertex>> found;
    while (!found) {
        if (effort != nullptr) *effort -= static_cast<double>(sets_.size());
        if (effort != nullptr && *effort < 0)
            throw LimitExceeded("the search for a cover has used up its steps");
        const Assessment rest = reduce() ? assess() : Assessment{size + 1};
        if (chosen_.size() + rest.needed > size) {
            if (guesses.empty()) break;
            undo(guesses.back().second);
            withdraw(guesses.back().first);
            guesses.pop_back();
        } else if (rest.needed > 0) {
            guesses.emplace_back(rest.branch, changes_.size());
            choose(rest.branch);
        } else {
            found = chosen_;
        }
    }
    undo(0);
    return found;
}

void HittingSetSearch::choose(std::uint32_t vertex) {
    chosen_.push_back(vertex);
    changes_.push_back({Change::Kind::chosen, vertex});
    for (const std::uint32_t set : sets_of_[vertex]) {
        if (std::exchange(hit_[set], 1) != 0) continue;
        budget_.spend(sets_[set].size());
        changes_.push_back({Change::Kind::hit, set});
        for (const std::uint32_t member : sets_[set]) {
            --gain_[member];
            if (available_[member] != 0 && std::exchange(is_weakened_[member], 1) == 0)
                weakened_.push_back(member);
        }
    }
}

void HittingSetSearch::withdraw(std::uint32_t vertex) {
    budget_.spend(sets_of_[vertex].size());
    available_[vertex] = 0;
    changes_.push_back({Change::Kind::withdrawn, vertex});
    for (const std::uint32_t set : sets_of_[vertex])
        if (--choices_[set] == 1) cornered_.push_back(set);
}

void HittingSetSearch::undo(std::size_t changes_kept) {
    for (; changes_.size() > changes_kept; changes_.pop_back()) {
        const auto [kind, subject] = changes_.back();
        if (kind == Change::Kind::chosen) {
            chosen_.pop_back();
        } else if (kind == Change::Kind::withdrawn) {
            available_[subject] = 1;
            for (const std::uint32_t set : sets_of_[subject]) ++choices_[set];
        } else {
            hit_[subject] = 0;
            for (const std::uint32_t member : sets_[subject]) ++gain_[member];
        }
    }
}

/// Returns false if some set can no longer be hit.
bool HittingSetSearch::reduce() {
    bool possible = true;
    while (!cornered_.empty() || !weakened_.empty()) {
        std::vector<std::uint32_t>& list = cornered_.empty() ? weakened_ : cornered_;
        const std::uint32_t subject = list.back();
        list.pop_back();
        if (&list == &weakened_) {
            is_weakened_[subject] = 0;
            if (possible && available_[subject] != 0 && is_outdone(subject)) withdraw(subject);
        } else if (possible && hit_[subject] == 0) {
            possible = choices_[subject] > 0;
            if (possible) choose(most_useful(subject));
        }
    }
    return possible;
}

bool HittingSetSearch::is_outdone(std::uint32_t vertex) const {
    if (gain_[vertex] == 0) return false;  // it is never chosen anyway
    const Relation::List own = sets_of_[vertex];
    budget_.spend(own.size());
    const std::uint32_t narrowest =
        std::ranges::min(own, {}, [&](std::uint32_t set) { return std::pair(hit_[set], sets_[set].size()); });
    return std::ranges::any_of(sets_[narrowest], [&](std::uint32_t rival) {
        budget_.spend();
        return rival != vertex && available_[rival] != 0 && gain_[rival] >= gain_[vertex] &&
               std::ranges::all_of(own, [&](std::uint32_t set) {
                   budget_.spend();
                   return hit_[set] != 0 || sets_of_.contains(rival, set);
               });
    });
}

std::uint32_t HittingSetSearch::most_useful(std::uint32_t set) const {
    budget_.spend(sets_[set].size());
    return std::ranges::max(
        sets_[set], {}, [&](std::uint32_t vertex) { return available_[vertex] != 0 ? gain_[vertex] : 0; });
}

/// A vertex that hits g sets pays 1 / g for each. So each set costs at least what its most useful one pays.
HittingSetSearch::Assessment HittingSetSearch::assess() const {
    Assessment rest;
    long double cost = 0;
    std::size_t fewest_choices = gain_.size() + 1;
    budget_.spend(sets_.order());
    for (std::uint32_t set = 0; set < sets_.order(); ++set) {
        if (hit_[set] != 0) continue;
        const std::uint32_t vertex = most_useful(set);
        cost += 1.0 / gain_[vertex];
        if (choices_[set] >= fewest_choices) continue;
        fewest_choices = choices_[set];
        rest.branch = vertex;
    }
    constexpr long double less_rounding = 1 - 1e-8L;
    rest.needed = static_cast<std::size_t>(std::ceil(cost * less_rounding));
    return rest;
}

// Each vertex in turn gets as many cops as the later vertices can spare. Once one has got any, none is spare.
std::vector<Vertex> first_hitting_team(Relation sets, std::size_t order, std::size_t size, double& effort,
                                       const Budget& budget) {
    std::vector<Vertex> team;
    for (Vertex vertex = 0; team.size() < size; ++vertex) {
        Relation missed;
        std::vector<Vertex> later;
        bool has_empty_set = false;
        budget.spend(1 + sets.size());
        for (Vertex set = 0; set < sets.order(); ++set) {
            if (sets.contains(set, vertex)) continue;
            later.assign(std::ranges::upper_bound(sets[set], vertex), sets[set].end());
            has_empty_set |= later.empty();
            missed.append(later);
        }
        if (has_empty_set) continue;
        const std::size_t before = team.size();
        std::size_t needed = size - before;
        for (HittingSetSearch search(missed, order, budget); needed > 0;) {
            const auto rest = search.find(needed - 1, &effort);
            if (!rest) break;
            needed = rest->size();
            if (before > 0) break;
        }
        team.resize(size - needed, vertex);
        if (team.size() > before) sets = std::move(missed);
    }
    return team;
}

}  // namespace pursuit::detail
