// Builds what play can reach, a round at a time, as a Boost graph, and solves it by retrograde analysis.
//
// It can be solved before it is whole. States whose moves are not yet known then count as escapes, so every
// value is one that the pursuer can keep to. After r rounds, every win within r rounds has been found.
#pragma once

#include <pursuit/detail/arena_hooks.hpp>
#include <pursuit/detail/arena_numbering.hpp>
#include <pursuit/position.hpp>
#include <pursuit/retrograde.hpp>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/iterator/transform_iterator.hpp>
#include <boost/property_map/function_property_map.hpp>

#include <algorithm>
#include <cstddef>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

namespace pursuit::detail::arena {

/// Boost's compressed graph lacks the `degree` of a BidirectionalGraph. This property lets ours be found.
struct WithDegree {};
using StateGraph = boost::compressed_sparse_row_graph<boost::bidirectionalS, boost::no_property,
                                                      boost::no_property, WithDegree, Id, Id>;

inline Id degree(Id vertex, const StateGraph& graph) {
    return in_degree(vertex, graph) + out_degree(vertex, graph);
}

template <ArenaGame Game> class Exploration {
public:
    using State = typename Game::State;

    /// Explores up to the pursuer's first move. `game` must outlive this.
    Exploration(const Game& game, const Budget& budget) : game_(game, budget) {
        game_->starts([&](const State& start) { add(start, budget); });
        starts_ = states_.size();
        finish_round(budget);
    }

    bool whole() const { return next_round_.empty(); }
    std::size_t rounds_explored() const { return rounds_explored_; }
    std::size_t moves() const { return arcs_.size(); }
    const Numbering<State>& states() const { return states_; }

    void explore_round(const Budget& budget) {
        for (const Id id : std::exchange(next_round_, {})) expand(id, budget);
        finish_round(budget);
        ++rounds_explored_;
    }

    void solve(const Budget& budget) {
        const PaidArc paid{&budget};
        graph_.reset();
        graph_.emplace(boost::edges_are_unsorted_multi_pass,
                       boost::make_transform_iterator(arcs_.cbegin(), paid),
                       boost::make_transform_iterator(arcs_.cend(), paid), static_cast<Id>(states_.size()));
        rounds_.resize(states_.size());
        const auto flag = [&](bool Flags::* which) {
            return boost::make_function_property_map<Id>([this, which](Id id) { return flags_[id].*which; });
        };
        const auto visit = [&](Id id) {
            budget.spend(1 + in_degree(id, *graph_));
            return true;
        };
        retrograde_analysis(*graph_, flag(&Flags::pursuer_moves), flag(&Flags::won), rounds_.data(),
                            get(boost::vertex_index, *graph_), visit, flag(&Flags::starts_round));
    }

    // The rest tells of the last `solve`.

    const StateGraph& graph() const { return *graph_; }

    Rounds rounds(Id id) const { return rounds_[id] == no_id ? Rounds{} : Rounds{rounds_[id]}; }

    std::optional<Id> find(const State& state) const { return states_.find(game_.normal_form(state)); }

    /// From the best start.
    Rounds rounds() const {
        Id least = no_id;
        for (Id start = 0; start < starts_; ++start) least = std::min(least, rounds_[start]);
        return least == no_id ? Rounds{} : Rounds{least};
    }

    std::optional<State> best_start() const {
        return best_of(true, [&](const auto& visit) { game_->starts(visit); });
    }

    /// From a state that is not won.
    std::optional<State> best_move(Id id) const {
        std::optional<State> now = states_[id];
        do now = best_of(flags_[id].pursuer_moves, [&](const auto& visit) { game_.steps(*now, visit); });
        while (now && game_.midway(*now));
        return now;
    }

    /// From any state whose normal form has this number. The arena has the steps of that one alone.
    std::optional<State> best_move(Id id, const State& from) const {
        if (from == states_[id]) return best_move(id);
        return best_of(flags_[id].pursuer_moves, [&](const auto& visit) { game_->moves(from, visit); });
    }

private:
    using Arc = std::pair<Id, Id>;

    struct Flags {
        bool pursuer_moves;
        bool won;
        bool starts_round;
    };

    /// Keeps Boost's construction of the graph within the time limit.
    struct PaidArc {
        const Budget* budget;
        const Arc& operator()(const Arc& arc) const {
            budget->spend();
            return arc;  // NOLINT(bugprone-return-const-ref-from-parameter): it is an element of `arcs_`
        }
    };

    Id add(const State& state, const Budget& budget) {
        constexpr std::size_t bytes_to_solve = 40;  // two offsets, a value, a counter, places in two queues
        budget.spend(4);
        const auto [id, is_new] = states_.add(game_.normal_form(state), bytes_to_solve, budget);
        if (is_new) {
            states_.charge(game_.bytes(states_[id]), budget);
            const bool pursuer_moves = game_->pursuer_moves(state);
            flags_.push_back({pursuer_moves, game_->won(state), pursuer_moves && !game_.midway(state)});
        }
        return id;
    }

    /// Expands the new states, and those that they lead to, up to where the next round starts.
    void finish_round(const Budget& budget) {
        for (; first_new_ < states_.size(); ++first_new_) {
            if (flags_[first_new_].won) continue;
            if (flags_[first_new_].starts_round) next_round_.push_back(first_new_);
            else expand(first_new_, budget);
        }
    }

    void expand(Id id, const Budget& budget) {
        constexpr std::size_t most_compared = 16;
        const bool pursuer_moves = flags_[id].pursuer_moves;
        targets_.clear();
        undominated_.clear();
        game_.steps(states_[id], [&](const State& next) {
            // Only the pursuer's moves are left out, so that his strategy has an answer to everything.
            if (!pursuer_moves || !game_.comparable(next)) return targets_.push_back(add(next, budget));
            budget.spend(most_compared);
            const std::size_t key = game_.dominance_key(next);
            for (const auto& [its_key, kept] : undominated_)
                if (its_key == key && game_.no_worse(kept, next)) return;
            std::erase_if(undominated_, [&](const auto& kept) {
                return kept.first == key && game_.no_worse(next, kept.second);
            });
            if (undominated_.size() < most_compared) undominated_.emplace_back(key, next);
            else targets_.push_back(add(next, budget));
        });
        for (const auto& kept : undominated_) targets_.push_back(add(kept.second, budget));

        std::ranges::sort(targets_);
        targets_.erase(std::unique(targets_.begin(), targets_.end()), targets_.end());
        next_id(arcs_.size() + targets_.size());
        arc_charge_.add(targets_.size() * (sizeof(Arc) + 3 * sizeof(Id)), budget);
        for (const Id target : targets_) arcs_.emplace_back(id, target);
    }

    /// The first of the known states among those that `list` gives which is best for this side.
    template <class List> std::optional<State> best_of(bool pursuer, const List& list) const {
        std::optional<State> best;
        Id best_rounds = 0;
        list([&](const State& state) {
            // The last steps of a move that was won midway are not in the arena.
            const std::optional<Id> id = find(state);
            if (!id && !game_->won(state)) return;
            const Id its_rounds = id ? rounds_[*id] : 0;
            if (best && (pursuer ? its_rounds >= best_rounds : its_rounds <= best_rounds)) return;
            best = state;
            best_rounds = its_rounds;
        });
        return best;
    }

    Hooked<Game> game_;
    Numbering<State> states_;  ///< The starts come first.
    std::size_t starts_ = 0;
    std::vector<Flags> flags_;
    std::deque<Arc> arcs_;
    GrowingCharge arc_charge_;

    Id first_new_ = 0;
    std::vector<Id> next_round_;
    std::size_t rounds_explored_ = 0;
    std::vector<Id> targets_;
    std::vector<std::pair<std::size_t, State>> undominated_;

    std::optional<StateGraph> graph_;
    std::vector<Id> rounds_;
};

}  // namespace pursuit::detail::arena
