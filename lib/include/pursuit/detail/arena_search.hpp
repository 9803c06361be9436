// Decides who wins, and looks at no more of the arena than that takes.
//
// A state counts as an escape until it is shown to be won. A state of the pursuer waits for any of its
// successors. A state of the evader waits for one, and only when that is won does he try another. A state
// that is no better than one which is still open waits for that one, and is not expanded. The easiest state
// that something waits for is taken next. When there is none, the evader can stay among open states for ever.
#pragma once

#include <pursuit/detail/arena_hooks.hpp>
#include <pursuit/detail/arena_numbering.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <queue>
#include <unordered_map>
#include <utility>
#include <vector>

namespace pursuit::detail::arena {

template <ArenaGame Game> class ForwardSearch {
public:
    using State = typename Game::State;

    /// Both must outlive this.
    ForwardSearch(const Game& game, const Budget& budget) : game_(game, budget), budget_(budget) {}

    std::size_t states() const { return states_.size(); }

    bool pursuer_wins() {
        game_->starts([&](const State& start) {
            if (!start_won_) start_won_ = nodes_[add(start)].status == Status::won;
        });
        starts_ = states_.size();
        // One start at a time, as what it reaches mostly settles the others.
        for (Id start = 0; start < starts_ && !start_won_; ++start) {
            start_won_ = nodes_[start].status == Status::won;
            enqueue(start);
            while (!queue_.empty() && !start_won_) {
                const Id id = queue_.top().id;
                queue_.pop();
                examine(id);
            }
        }
        return start_won_;
    }

private:
    enum class Status : std::uint8_t { idle, queued, dominated, open, won };

    struct Node {
        Status status = Status::idle;
        Id waiters = no_id;  ///< A list in `links_`.
        Id replies = no_id;  ///< Another, of an open state of the evader: the hardest first.
    };
    struct Link {
        Id id;
        Id next;
    };
    struct Queued {
        std::size_t difficulty;
        Id id;
        /// The easiest is on top, and of those the newest.
        bool operator<(const Queued& other) const {
            return difficulty != other.difficulty ? difficulty > other.difficulty : id < other.id;
        }
    };

    Id add(const State& state) {
        budget_.spend(4);
        constexpr std::size_t bytes = sizeof(Node) + 2 * sizeof(Queued);
        const auto [id, is_new] = states_.add(game_.normal_form(state), bytes, budget_);
        if (is_new) {
            states_.charge(game_.bytes(states_[id]), budget_);
            nodes_.push_back({game_->won(state) ? Status::won : Status::idle});
        }
        return id;
    }

    void prepend(Id& list, Id id) {
        link_charge_.add(sizeof(Link), budget_);
        links_.push_back({id, std::exchange(list, next_id(links_.size()))});
    }

    void enqueue(Id id) {
        if (nodes_[id].status != Status::idle) return;
        nodes_[id].status = Status::queued;
        queue_.push({game_.difficulty(states_[id]), id});
    }

    void wait(Id waiter, Id awaited) {
        prepend(nodes_[awaited].waiters, waiter);
        enqueue(awaited);
    }

    bool awaited(Id id) const {
        for (Id link = nodes_[id].waiters; link != no_id; link = links_[link].next)
            if (nodes_[links_[link].id].status != Status::won) return true;
        return id < starts_;
    }

    void examine(Id id) {
        nodes_[id].status = Status::idle;
        if (!awaited(id) || settled_by_dominance(id)) return;
        nodes_[id].status = Status::open;
        successors_.clear();
        if (game_->pursuer_moves(states_[id])) {
            bool wins = false;
            game_.steps(states_[id], [&](const State& next) {
                if (wins) return budget_.spend();
                wins = nodes_[successors_.emplace_back(add(next))].status == Status::won;
            });
            if (wins) return win(id);
            for (const Id next : successors_) wait(id, next);
        } else {
            game_.steps(states_[id], [&](const State& next) { successors_.push_back(add(next)); });
            std::ranges::sort(successors_, {}, [&](Id next) { return game_.difficulty(states_[next]); });
            for (const Id next : successors_) prepend(nodes_[id].replies, next);
            if (!successors_.empty() && !choose_reply(id)) win(id);
        }
    }

    /// Compares a state with the latest that were expanded. All of them would take quadratic time.
    bool settled_by_dominance(Id id) {
        constexpr std::size_t most_compared = 128;
        const State& state = states_[id];
        if (!game_.comparable(state)) return false;
        Id& latest = expanded_.try_emplace(game_.dominance_key(state), no_id).first->second;
        std::size_t compared = 0;
        for (Id link = latest; link != no_id && compared++ < most_compared; link = links_[link].next) {
            const Id other = links_[link].id;
            budget_.spend();
            if (nodes_[other].status == Status::won) {
                if (!game_.no_worse(state, states_[other])) continue;
                win(id);
                return true;
            }
            if (game_.no_worse(states_[other], state)) {
                nodes_[id].status = Status::dominated;
                wait(id, other);
                return true;
            }
        }
        if (latest == no_id) link_charge_.add(6 * sizeof(void*), budget_);
        prepend(latest, id);
        return false;
    }

    /// Whether the evader has a reply left. He prefers one that needs no further work.
    bool choose_reply(Id id) {
        Id chosen = no_id;
        for (Id link = nodes_[id].replies; link != no_id; link = links_[link].next) {
            budget_.spend();
            const Status status = nodes_[links_[link].id].status;
            const bool known = status == Status::open || status == Status::dominated;
            if (known || (chosen == no_id && status != Status::won)) chosen = links_[link].id;
            if (known) break;
        }
        if (chosen != no_id) wait(id, chosen);
        return chosen != no_id;
    }

    void win(Id first) {
        nodes_[first].status = Status::won;
        for (just_won_.assign(1, first); !just_won_.empty();) {
            const Id id = just_won_.back();
            just_won_.pop_back();
            start_won_ |= id < starts_;
            for (Id link = nodes_[id].waiters; link != no_id; link = links_[link].next) {
                budget_.spend();
                const Id waiter = links_[link].id;
                Node& node = nodes_[waiter];
                if (node.status == Status::dominated) {
                    node.status = Status::idle;
                    enqueue(waiter);
                } else if (node.status == Status::open && (node.replies == no_id || !choose_reply(waiter))) {
                    node.status = Status::won;
                    just_won_.push_back(waiter);
                }
            }
        }
    }

    Hooked<Game> game_;
    const Budget& budget_;
    Numbering<State> states_;  ///< The starts come first.
    std::size_t starts_ = 0;
    bool start_won_ = false;
    std::deque<Node> nodes_;
    std::deque<Link> links_;
    GrowingCharge link_charge_;
    std::unordered_map<std::size_t, Id> expanded_;  ///< For each dominance key, a list in `links_`.
    std::priority_queue<Queued> queue_;
    std::vector<Id> successors_;
    std::vector<Id> just_won_;
};

}  // namespace pursuit::detail::arena
