// Cop numbers and capture times on a stream of undirected BitGraphs: the shortcuts first, in order of cost,
// and a game only for what they leave open.
//
// Corners and girth serve the standard game alone. Two bounds hold for variants:
// - Unless the cops must surround, a dominating pair captures in the first round. The robber places on a cop
//   or beside one, and every rule lets that cop step onto him: it is one mover, on a shortest path.
// - To surround takes at least as many cops as the least degree d of any subgraph H. Fewer leave him a vertex
//   of H to place on, and always leave one of his d neighbours in H open. So he is never surrounded, and can
//   always move within H.
#pragma once

#include "engine/known_rules.hpp"
#include "engine/small/small_game.hpp"
#include "game/parts.hpp"

namespace pursuit::detail::small {

/// Whether SmallSolver may be asked under these rules. It may be made with any.
inline bool can_play(const Rules& rules) {
    return !rules.robber_graph && fast_engines_know(rules);
}

/// An empty answer means that the question needs a game which is not small, or does not fit the memory.
template <class Set> class SmallSolver {
public:
    /// `budget` must outlive the solver. Its tables are small, so they are held to `memory` but not charged.
    SmallSolver(const Rules& rules, const Budget& budget, double memory)
        : corners_(budget.allows(&Shortcuts::corners) && rules == Rules{}),
          components_(budget.allows(&Shortcuts::components) && components_are_independent(rules)),
          girth_(budget.allows(&Shortcuts::bounds) && rules == Rules{}),
          domination_(budget.allows(&Shortcuts::bounds) && !rules.surround),
          degeneracy_(budget.allows(&Shortcuts::bounds) && rules.surround), budget_(&budget), memory_(memory),
          game_(rules) {}

    /// The cop number of a graph with vertices or, if that is above `most`, a lower bound above `most`.
    /// No larger team plays.
    std::optional<std::size_t> cop_number(const BitGraph<Set>& graph, std::size_t most) {
        const Set kept = corners_ ? core(graph) : graph.vertices();
        if (!several(kept)) return 1;
        if (corners_ && domination_ && has_dominating_pair(graph, kept)) return 2;

        std::size_t sum = 0;
        for (Set rest = kept; rest != 0 && sum <= most;) {
            const Set part = next_part(graph, rest);
            rest ^= part;
            const auto cops = least_team(induced(graph, part), most - sum);
            if (!cops) return {};
            sum += *cops;
        }
        return sum;
    }

    /// The capture time of `cops` cops, in which more than `horizon` rounds count as never.
    std::optional<Rounds> capture_time(const BitGraph<Set>& graph, std::size_t cops, std::size_t horizon) {
        const bool has_none_to_spare = cops > 2 && next_part(graph, graph.vertices()) != graph.vertices() &&
                                       cop_number(graph, cops) == cops;
        if (!has_none_to_spare) return time_of_whole(graph, cops, horizon);
        // Each component gets its own cop number, and the robber chooses the one that takes longest.
        std::size_t longest = 0;
        for (Set rest = graph.vertices(); rest != 0;) {
            const Set part = next_part(graph, rest);
            rest ^= part;
            const auto component = induced(graph, part);
            const auto share = cop_number(component, cops);
            const auto rounds = share ? time_of_whole(component, *share, horizon) : std::nullopt;
            if (!rounds || !*rounds) return rounds;
            longest = std::max(longest, **rounds);
        }
        return Rounds{longest};
    }

    /// The game of `cops` cops on the whole graph at round 0, for the caller to play. Null if it is not
    /// small.
    SmallGame<Set>* start_game(const BitGraph<Set>& graph, std::size_t cops) {
        if (cops == 0 || !suits(graph.order, cops)) return nullptr;
        game_.set_graph(graph);
        game_.start(cops);
        return &game_;
    }

private:
    std::optional<Rounds> time_of_whole(const BitGraph<Set>& graph, std::size_t cops, std::size_t horizon) {
        if (cops >= graph.order) return Rounds{0};
        // With a capture radius, the pair may capture before that round.
        if (domination_ && cops >= 2 && horizon >= 1 && game_.rules().capture_radius == 0 &&
            has_dominating_pair(graph, graph.vertices()))
            return Rounds{1};
        if (cops == 0) return Rounds{};
        if (!suits(graph.order, cops)) return {};
        game_.set_graph(graph);
        return game_.capture_time(cops, horizon, *budget_);
    }

    Set next_part(const BitGraph<Set>& graph, Set rest) const {
        return components_ ? first_component(graph, rest) : rest;
    }

    /// `cop_number` of one part, whose corners are gone if that shortcut is on.
    std::optional<std::size_t> least_team(const BitGraph<Set>& part, std::size_t most) {
        if (part.order == 1) return 1;
        std::size_t cops = corners_ ? 2 : 1;
        if (girth_) cops = std::max(cops, girth_bound(part));
        if (degeneracy_) cops = std::max(cops, degeneracy(part));
        for (const std::size_t first = cops; cops <= most; ++cops) {
            if (cops == 2 && domination_ && has_dominating_pair(part, part.vertices())) break;
            if (!suits(part.order, cops)) return {};
            if (cops == first) game_.set_graph(part);
            if (game_.capture_time(cops, std::numeric_limits<std::size_t>::max(), *budget_)) break;
        }
        return cops;
    }

    bool suits(std::size_t order, std::size_t cops) {
        if (cops > most_cops) return false;
        if (order <= largest_order_[cops]) return true;
        if (!is_small(game_.rules(), order, cops) ||
            table_bytes(game_.rules(), order, cops, sizeof(Set)) > memory_)
            return false;
        largest_order_[cops] = order;
        return true;
    }

    bool corners_;
    bool components_;
    bool girth_;
    bool domination_;
    bool degeneracy_;
    const Budget* budget_;
    double memory_;
    std::array<std::size_t, most_cops + 1> largest_order_{};  ///< By cops, of the games known to suit.
    SmallGame<Set> game_;
};

}  // namespace pursuit::detail::small
