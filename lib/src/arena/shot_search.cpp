#include "arena/shot_search.hpp"

#include "arena/normal_forms.hpp"
#include "arena/subset_index.hpp"

#include <algorithm>
#include <cassert>
#include <deque>
#include <queue>
#include <tuple>

namespace pursuit::detail::arena {
namespace {

/// Lists what the suspects can become in one round, where no further vertex could have been kept clear. Twins
/// that could be exchanged are cleared in one order only.
template <class Set> class Clearings {
public:
    Clearings(const std::vector<Set>& steps, std::span<const ShortVertex> twins, std::size_t hunters,
              const Budget& budget)
        : steps_(steps), twins_(twins), hunters_(hunters), budget_(budget), lists_(hunters + 2) {}

    template <class Visit> void for_each(const Set& suspects, const Visit& visit) {
        const Set reached = spread(suspects, steps_);
        suspects_ = &suspects;
        lists_[0].clear();
        reached.for_each([&](Vertex vertex) {
            Set shots = steps_[vertex] & suspects;
            if (shots.size() <= hunters_) lists_[0].push_back({std::move(shots), vertex});
        });
        choose(0, 0, hunters_, reached, visit);
    }

private:
    /// A vertex that can still be kept clear, and the further shots that this takes.
    struct Option {
        Set shots;
        Vertex vertex;
    };

    /// The shots so far treat two twins alike for as long as both are options.
    bool follows_a_twin(const std::vector<Option>& options, std::size_t place) const {
        const Vertex vertex = options[place].vertex;
        if (twins_.empty() || twins_[vertex] == vertex) return false;
        return std::ranges::any_of(std::span(options).first(place), [&](const Option& earlier) {
            return twins_[earlier.vertex] == twins_[vertex] &&
                   suspects_->contains(earlier.vertex) == suspects_->contains(vertex);
        });
    }

    /// The options before `passed` were left out by an earlier choice, so no set is listed twice.
    template <class Visit>
    void choose(std::size_t depth, std::size_t passed, std::size_t free, const Set& next,
                const Visit& visit) {
        const std::vector<Option>& options = lists_[depth];
        if (options.empty()) return visit(next);
        std::vector<Option>& rest = lists_[depth + 1];
        for (std::size_t chosen = passed; chosen < options.size(); ++chosen) {
            budget_.spend(options.size());
            if (follows_a_twin(options, chosen)) continue;
            const std::size_t left = free - options[chosen].shots.size();
            Set smaller = next;
            rest.clear();
            std::size_t rest_passed = 0;
            std::size_t other = 0;
            for (; other < options.size(); ++other) {
                Set shots = options[other].shots - options[chosen].shots;
                if (shots.empty()) {
                    if (other < chosen) break;
                    smaller.erase(options[other].vertex);
                } else if (shots.size() <= left) {
                    rest.push_back({std::move(shots), options[other].vertex});
                    rest_passed += other < chosen ? 1 : 0;
                }
            }
            if (other == options.size()) choose(depth + 1, rest_passed, left, smaller, visit);
        }
    }

    const std::vector<Set>& steps_;
    std::span<const ShortVertex> twins_;
    std::size_t hunters_;
    const Budget& budget_;
    const Set* suspects_ = nullptr;
    std::vector<std::vector<Option>> lists_;
};

/// One search, from one set of suspects.
template <class Set> class ShotSearch {
public:
    ShotSearch(const std::vector<Set>& steps, std::size_t hunters, NormalForms& forms, const Budget& budget)
        : steps_(steps), hunters_(hunters), forms_(forms), budget_(budget),
          clearings_(steps, forms.twins(), hunters, budget), expanded_(steps.size(), budget) {}

    std::optional<Volleys> run(const Set& start, Haste haste, Rounds horizon, SearchRecord& record) {
        search(start, haste, horizon, record);
        return last_ ? std::optional(volleys_to(*last_)) : std::nullopt;
    }

    /// The fewest rounds with a shot in them, if the others are free. The hunters must be able to win.
    std::size_t fewest_volleys(const Set& start, SearchRecord& record) {
        waits_are_free_ = true;
        SearchRecord of_part{.engine = record.engine};  // its bounds are not those of the whole
        search(start, Haste::fewest_rounds, {}, of_part);
        record.states += of_part.states;
        return last_round_ + 1;
    }

private:
    using Queued = std::tuple<Id, Id, Id>;  ///< The round, or 0 where it does not matter; the size; the set.

    void search(const Set& start, Haste haste, Rounds horizon, SearchRecord& record) {
        const bool by_rounds = haste == Haste::fewest_rounds || !budget_.allows(&Shortcuts::move_order);
        // A second wait gives back all that there was before the first.
        const auto reach = [&](const Set& suspects, Id parent, Id round) {
            meet(suspects, parent, round);
            if (waits_are_free_) meet(spread(suspects, steps_), parent, round);
        };
        reach(start, no_id, 0);
        while (!last_ && !queue_.empty()) {
            const Id round = std::get<0>(queue_.top());
            const Id id = std::get<2>(queue_.top());
            queue_.pop();
            if (!keep(met_[id])) continue;
            if (haste == Haste::fewest_rounds) {
                record.at_least = std::max<std::size_t>(record.at_least, round + 2);
                if (horizon && record.at_least > *horizon) break;
            }
            if (record.states++ % 4096 == 0) budget_.report({hunters_, round, 0, record.engine});
            clearings_.for_each(met_[id],
                                [&](const Set& next) { reach(next, id, by_rounds ? round + 1 : 0); });
        }
    }

    void meet(const Set& suspects, Id parent, Id round) {
        if (last_) return;
        const std::size_t bytes = suspects.bytes() + sizeof(Id) + 2 * sizeof(Queued);
        const auto [id, is_new] = met_.add(suspects, bytes, budget_);
        if (!is_new) return;
        parents_.push_back(parent);
        if (suspects.size() <= hunters_) last_ = id;
        last_round_ = round;
        queue_.emplace(round, static_cast<Id>(suspects.size()), id);
    }

    bool keep(const Set& suspects) {
        constexpr std::size_t most_images = 64;
        const bool dominance = budget_.allows(&Shortcuts::dominance);
        if (dominance && expanded_.find(suspects.words())) return false;
        if (!forms_.trivial() && !orbits_.add(forms_.of(suspects), suspects.bytes(), budget_).second)
            return false;
        if (!dominance) return true;
        expanded_.insert(suspects.words(), 0);
        forms_.for_each_image(suspects, most_images,
                              [&](const Set& image) { expanded_.insert(image.words(), 0); });
        return true;
    }

    Volleys volleys_to(Id last) const {
        Volleys volleys{met_[last].list()};
        for (Id id = last; parents_[id] != no_id; id = parents_[id]) {
            const Set clear = Set::all(steps_.size()) - met_[id];
            volleys.push_back((spread(clear, steps_) & met_[parents_[id]]).list());
            assert(volleys.back().size() <= hunters_);
        }
        std::ranges::reverse(volleys);
        return volleys;
    }

    const std::vector<Set>& steps_;
    std::size_t hunters_;
    NormalForms& forms_;
    const Budget& budget_;
    Clearings<Set> clearings_;
    Numbering<Set> met_;
    std::vector<Id> parents_;
    std::priority_queue<Queued, std::vector<Queued>, std::greater<>> queue_;
    Numbering<Set> orbits_;
    SubsetIndex expanded_;
    bool waits_are_free_ = false;
    std::optional<Id> last_;  ///< A set that one volley covers.
    Id last_round_ = 0;       ///< In which the latest set was met.
};

/// Where a rabbit from `start` can be after any even number of steps.
template <class Set> Set even_walks(Vertex start, const std::vector<Set>& steps, const Budget& budget) {
    Set reached(steps.size(), std::array{start});
    for (Set fresh = reached; !fresh.empty(); reached |= fresh) {
        budget.spend(steps.size());
        fresh = spread(spread(fresh, steps), steps) - reached;
    }
    return reached;
}

/// Where the rabbits of one component start. In a bipartite one, those who must move change sides in each
/// round, and so form two flocks that never meet.
template <class Set> struct Flock {
    Set side;  ///< The smaller of the two.
    bool has_mirror;
};

template <class Set> std::vector<Flock<Set>> flocks_of(const std::vector<Set>& steps, const Budget& budget) {
    std::vector<Flock<Set>> flocks;
    for (Set left = Set::all(steps.size()); !left.empty();) {
        const Set side = even_walks(left.list().front(), steps, budget);
        const Set other_side = spread(side, steps);
        flocks.push_back({other_side.size() < side.size() ? other_side : side, other_side != side});
        left -= side | other_side;
    }
    return flocks;
}

template <class Set>
std::size_t bound_by_flocks(const Board& board, const GameQuestion& question, const Budget& budget,
                            SearchRecord& record) {
    const std::vector<Set> steps = robber_steps<Set>(board, question.kind == GameKind::inspection);
    const auto flocks = flocks_of(steps, budget);
    const auto mirrors = static_cast<std::size_t>(std::ranges::count(flocks, true, &Flock<Set>::has_mirror));
    if (flocks.size() + mirrors <= question.cops) return 0;
    NormalForms forms(board, budget);
    std::size_t volleys = 0;
    for (const auto& [side, has_mirror] : flocks)
        volleys += ShotSearch<Set>(steps, question.cops, forms, budget).fewest_volleys(side, record) *
                   (has_mirror ? 2 : 1);
    return (volleys + question.cops - 1) / question.cops;
}

template <class Set>
std::optional<Volleys> search_with(const Board& board, const GameQuestion& question, Haste haste,
                                   const Budget& budget, SearchRecord& record) {
    const std::vector<Set> steps = robber_steps<Set>(board, question.kind == GameKind::inspection);
    NormalForms forms(board, budget);
    const auto search = [&](const Set& start) {
        return ShotSearch<Set>(steps, question.cops, forms, budget)
            .run(start, haste, question.horizon, record);
    };
    if (haste == Haste::fewest_rounds || !budget.allows(&Shortcuts::components))
        return search(Set::all(board.order()));

    // The flocks are cleared in turn. The same shots clear the mirror image once it has stepped across. If it
    // is then on the wrong side they do so backwards, since a walk that escapes is one in both directions.
    Volleys all;
    for (const auto& [side, has_mirror] : flocks_of(steps, budget)) {
        std::optional<Volleys> volleys = search(side);
        if (!volleys) return {};
        all.insert(all.end(), volleys->begin(), volleys->end());
        if (volleys->size() % 2 == 0) std::ranges::reverse(*volleys);
        if (has_mirror) all.insert(all.end(), volleys->begin(), volleys->end());
    }
    return all;
}

}  // namespace

std::size_t least_rounds_by_flocks(const Board& board, const GameQuestion& question, const Budget& budget,
                                   SearchRecord& record) {
    return board.order() <= word_bits ? bound_by_flocks<NarrowVertexSet>(board, question, budget, record)
                                      : bound_by_flocks<VertexSet>(board, question, budget, record);
}

std::optional<Volleys> search_shots(const Board& board, const GameQuestion& question, Haste haste,
                                    const Budget& budget, SearchRecord& record) {
    record.engine = "shots";
    return board.order() <= word_bits ? search_with<NarrowVertexSet>(board, question, haste, budget, record)
                                      : search_with<VertexSet>(board, question, haste, budget, record);
}

Strategy strategy_of(const Volleys& volleys, const Board& board, GameKind kind, const Budget& budget) {
    const auto steps = robber_steps<VertexSet>(board, kind == GameKind::inspection);
    Strategy strategy;
    GrowingCharge charge;
    VertexSet suspects = VertexSet::all(board.order());
    for (std::size_t round = 0; !suspects.empty(); ++round) {
        assert(round < volleys.size());
        budget.spend(board.order());
        charge.add(2 * suspects.size() * sizeof(Vertex), budget);
        (round == 0 ? strategy.first : strategy.positions.back().branches)
            .push_back({suspects.list(), round});
        strategy.positions.push_back({.suspects = suspects.list(), .move = volleys[round]});
        suspects = spread(suspects - VertexSet(board.order(), volleys[round]), steps);
    }
    strategy.rounds = strategy.positions.size();
    for (std::size_t round = 0; round < strategy.rounds; ++round)
        strategy.positions[round].rounds = strategy.rounds - round;
    return strategy;
}

}  // namespace pursuit::detail::arena
