// What the forward searches on one board share, whatever their teams: the rules, how many rounds each piece
// needs to get anywhere, and the board's symmetry.
#pragma once

#include "engine/orbits/symmetry.hpp"
#include "game/game.hpp"

#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

namespace pursuit::detail {

class Terrain {
public:
    using Time = std::int16_t;  ///< Signed, since every processor has vector instructions for those.
    static constexpr Time out_of_reach = std::numeric_limits<Time>::max();

    /// The times take two bytes for each pair of vertices.
    static constexpr std::size_t most_vertices = 16'384;

    /// The steps that making one takes. Infinite for a board that is too large, or rules that the search has
    /// not been taught.
    static double cost(const Board& board, const Rules& rules);

    /// The cost must be finite.
    Terrain(const Board& board, const Rules& rules, const Budget& budget);

    /// For its rules. Its number of cops means nothing.
    const Game& game() const { return game_; }
    std::size_t order() const { return order_; }

    /// By vertex, the rounds until a cop who starts on `from` can capture there.
    const Time* cop_times(Vertex from) const { return cop_times_.data() + from * order_; }

    /// Writes, by vertex, the least time of any of the cops. Where none gets, it is just below
    /// `out_of_reach`.
    void find_nearest_times(const Team& cops, std::vector<Time>& nearest) const;

    /// By vertex, the moves that the robber needs to get there if no cop is in his way.
    const Time* robber_times(Vertex from) const {
        return (robber_times_.empty() ? cop_times_ : robber_times_).data() + from * order_;
    }

    /// Searches that begin after this keep one position for each orbit. The group must be the whole one.
    void use_symmetry(std::shared_ptr<Symmetry> symmetry) { symmetries_.front() = std::move(symmetry); }
    bool has_symmetry() const { return symmetries_.front() != nullptr; }

    /// The most threads that may work here.
    std::size_t threads() const { return symmetries_.size(); }

    /// Each thread has a copy of its own. There must be a symmetry.
    Symmetry& symmetry(std::size_t thread, const Budget& budget);

private:
    std::size_t order_;
    Charge memory_;
    Game game_;
    std::vector<Time> cop_times_;
    std::vector<Time> robber_times_;  ///< Empty if they are the cops'.
    std::vector<std::shared_ptr<Symmetry>> symmetries_;
};

}  // namespace pursuit::detail
