#include "game/parts.hpp"

#include "graph/graph_invariants.hpp"

#include <algorithm>

namespace pursuit::detail {

std::vector<std::vector<Vertex>> independent_parts(const Board& board, const Rules& rules,
                                                   const Budget& budget) {
    std::vector<std::vector<Vertex>> all = components(board, budget);
    if (components_are_independent(rules)) return all;

    // A robber's own graph can lead him anywhere. In the active game, any cop who can move can make the move
    // that the rules demand. To surround him on a lone vertex takes no cop, so it joins another component.
    const auto has_edge = [](const std::vector<Vertex>& component) { return component.size() > 1; };
    const auto host = std::ranges::find_if(all, has_edge);
    std::vector<std::vector<Vertex>> parts(1);
    for (auto component = all.begin(); component != all.end(); ++component) {
        budget.spend(component->size());
        const bool alone = !rules.robber_graph && component != host && has_edge(*component) == rules.surround;
        if (alone) parts.push_back(std::move(*component));
        else parts.front().insert(parts.front().end(), component->begin(), component->end());
    }
    std::ranges::sort(parts.front());
    if (parts.front().empty()) parts.erase(parts.begin());
    std::ranges::sort(parts);
    return parts;
}

}  // namespace pursuit::detail
