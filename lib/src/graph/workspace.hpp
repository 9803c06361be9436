// The memory that an algorithm on the graph itself needs, as against a game's table.
#pragma once

#include <pursuit/board.hpp>
#include <pursuit/detail/budget.hpp>

#include <span>
#include <string_view>

namespace pursuit::detail {

/// Less than this is not charged, so that no limit keeps a small graph from being looked at.
inline constexpr double free_workspace = 256e3;

/// Makes `held` count `bytes`, if they are many. Throws LimitExceeded if they do not fit.
inline void recharge_workspace(const Budget& budget, Charge& held, double bytes, std::string_view what) {
    if (bytes > free_workspace) budget.recharge(held, bytes, what);
}

/// What an algorithm needs, in bytes.
struct Footprint {
    double a_vertex = 0;
    double an_edge = 0;
};

[[nodiscard]] inline Charge charge_workspace(const Budget& budget, const Board& board, Footprint bytes,
                                             std::string_view what) {
    Charge held;
    recharge_workspace(budget, held,
                       bytes.a_vertex * static_cast<double>(board.order()) +
                           bytes.an_edge * static_cast<double>(board.size()),
                       what);
    return held;
}

/// The subgraph on some ascending vertices, in which `kept[i]` is i. If they are all, nothing is copied.
class Subgraph {
public:
    Subgraph(const Board& whole, std::span<const Vertex> kept, const Budget& budget);
    Subgraph(const Subgraph&) = delete;
    Subgraph& operator=(const Subgraph&) = delete;

    const Board& board() const { return *board_; }

private:
    Charge memory_;
    Board copy_;
    const Board* board_;
};

}  // namespace pursuit::detail
