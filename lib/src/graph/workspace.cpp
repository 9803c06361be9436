#include "graph/workspace.hpp"

namespace pursuit::detail {

Subgraph::Subgraph(const Board& whole, std::span<const Vertex> kept, const Budget& budget) : board_(&whole) {
    if (kept.size() == whole.order()) return;
    double arcs = 0;
    for (const Vertex vertex : kept) arcs += static_cast<double>(whole.neighbours(vertex).size());
    const auto order = static_cast<double>(kept.size());
    recharge_workspace(budget, memory_, 32 * order + (whole.directed() ? 40 : 24) * arcs,
                       "copying a part of the graph");
    copy_ = whole.induced(kept, budget);
    board_ = &copy_;
    recharge_workspace(budget, memory_, 8 * (order + arcs), "a part of the graph");
}

}  // namespace pursuit::detail
