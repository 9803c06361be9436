// The cops' legal moves from a position, the likeliest to be good first.
//
// A team can have a million moves, and to look one up in a table costs a miss of the cache. But a good move
// leaves the robber few exits, which are steps of his that no cop could answer with a capture, and those can
// be counted in a word. The order is only a guess: it decides how soon a good move is found, and no more.
#pragma once

#include "game/game.hpp"
#include "graph/relation.hpp"

#include <pursuit/detail/budget.hpp>

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace pursuit::detail::prover {

class LikelyMoves {
public:
    struct Move {
        std::span<const Vertex> to;  ///< Each cop keeps his place.
        std::uint64_t exits = 0;     ///< Bit i stands for the robber's step i, up to his first 64.
        std::uint64_t price = 0;     ///< Rises with the exits, and then with the cops' distances from him.
    };

    /// Is given some of the moves, in order of price. Returns true to end the search.
    using Take = std::function<bool(std::span<const Move>)>;

    LikelyMoves(const Game& game, const Budget& budget);

    /// Returns whether `take` ended the search. `cops` must be ascending.
    bool search(const Team& cops, Vertex robber, const Take& take);

private:
    struct Step {
        Vertex to;
        std::uint64_t closes;
        std::uint32_t distance;
    };

    void list_steps(const Team& cops, Vertex robber);
    const std::vector<std::uint32_t>& distances_to(Vertex robber);
    template <class Visit>
    bool walk(std::size_t cop, std::size_t first_step, std::size_t movers, std::uint64_t exits,
              const Visit& visit);
    bool offer(const Take& take);

    const Game& game_;
    const Budget& budget_;
    Team cops_;
    std::size_t fewest_movers_ = 0;
    std::size_t most_movers_ = 0;
    std::vector<std::vector<Step>> steps_;  ///< By cop.
    std::vector<std::size_t> most_closed_;  ///< By cop, the most exits that he and the later ones can close.
    std::size_t too_many_exits_ = 0;
    std::vector<const Step*> chosen_;
    std::vector<std::uint64_t> closes_;  ///< By vertex; all 0 between calls.
    Relation threatened_from_;
    std::vector<std::vector<std::uint32_t>> distances_;  ///< By the robber's vertex, once asked for.
    Charge memory_;
    std::vector<Move> batch_;
    std::vector<Vertex> posts_;  ///< Has room for the teams of the largest batch, which point into it.
};

}  // namespace pursuit::detail::prover
