#include "questions/forest.hpp"

#include "game/parts.hpp"
#include "graph/graph_invariants.hpp"
#include "graph/workspace.hpp"

#include <algorithm>
#include <ranges>

namespace pursuit::detail {

bool is_one_cop_on_a_forest(const Board& board, const Rules& rules, std::size_t cops, const Budget& budget) {
    return cops == 1 && budget.allows(&Shortcuts::forests) && is_standard(board, rules) &&
           board.size() < board.order() && board.size() + count_components(board, budget) == board.order();
}

ForestTable::ForestTable(const Board& forest, const Budget& budget) {
    const Charge memory = charge_workspace(budget, forest, {sizeof(Node) + 4}, "the game on a forest");
    nodes_.resize(forest.order());
    std::vector<std::uint32_t> top_down;
    top_down.reserve(forest.order());
    for (std::uint32_t root = 0; root < forest.order(); ++root) {
        if (nodes_[root].depth > 0) continue;
        nodes_[root] = {root, root, root};
        top_down.push_back(root);
        for (std::size_t next = top_down.size() - 1; next < top_down.size(); ++next) {
            const std::uint32_t vertex = top_down[next];
            budget.spend(1 + forest.neighbours(vertex).size());
            const Node& node = nodes_[vertex];
            const Node& above = nodes_[node.jump];
            const bool merge_jumps = node.depth - above.depth == above.depth - nodes_[above.jump].depth;
            for (const Vertex child : forest.neighbours(vertex)) {
                if (child == node.parent) continue;
                nodes_[child] = {root, vertex, merge_jumps ? above.jump : vertex, node.depth + 1};
                top_down.push_back(static_cast<std::uint32_t>(child));
            }
        }
    }
    const auto below_a_root = [&](Vertex vertex) { return nodes_[vertex].depth > 0; };
    for (const Vertex vertex : top_down | std::views::reverse | std::views::filter(below_a_root)) {
        budget.spend();
        Node& parent = nodes_[nodes_[vertex].parent];
        parent.second = std::max(parent.second, std::min(parent.down, nodes_[vertex].down + 1));
        parent.down = std::max(parent.down, nodes_[vertex].down + 1);
    }
    for (const Vertex vertex : top_down | std::views::filter(below_a_root)) {
        budget.spend();
        Node& node = nodes_[vertex];
        const Node& parent = nodes_[node.parent];
        node.up = 1 + std::max(parent.up, node.down + 1 == parent.down ? parent.second : parent.down);
    }
}

Vertex ForestTable::ancestor(Vertex vertex, std::size_t depth) const {
    while (nodes_[vertex].depth > depth) {
        const Node& node = nodes_[vertex];
        vertex = nodes_[node.jump].depth >= depth ? node.jump : node.parent;
    }
    return vertex;
}

std::size_t ForestTable::meeting_depth(Vertex one, Vertex other) const {
    one = ancestor(one, nodes_[other].depth);
    other = ancestor(other, nodes_[one].depth);
    while (one != other) {
        const bool jump = nodes_[one].jump != nodes_[other].jump;
        one = jump ? nodes_[one].jump : nodes_[one].parent;
        other = jump ? nodes_[other].jump : nodes_[other].parent;
    }
    return nodes_[one].depth;
}

Plies ForestTable::at(const Team& cops, Vertex robber) const {
    const Vertex cop = cops.front();
    if (nodes_[cop].root != nodes_[robber].root) return never;
    const std::size_t meeting = meeting_depth(cop, robber);
    const std::size_t climb = nodes_[cop].depth - meeting;
    const std::size_t distance = climb + nodes_[robber].depth - meeting;
    if (distance <= 1) return static_cast<Plies>(distance);

    // After the cop's step, the robber is first to the vertex `gate` edges along the path from the cop,
    // and to all that lies behind it.
    const std::size_t gate = (distance + 1) / 2 + 1;
    const std::size_t behind = gate <= climb ? nodes_[ancestor(cop, nodes_[cop].depth - gate + 1)].up - 1
                                             : nodes_[ancestor(robber, meeting + gate - climb)].down;
    return static_cast<Plies>(2 * (gate + behind) - 1);
}

CaptureTime ForestTable::capture_time() const {
    if (std::ranges::any_of(nodes_, [](const Node& node) { return node.root != 0; })) return {.cops = 1};
    const std::size_t radius = std::ranges::min(nodes_, {}, &Node::eccentricity).eccentricity();
    return {1, radius, {first_placement_within(radius)}};
}

Vertex ForestTable::first_placement_within(std::size_t rounds) const {
    const auto first =
        std::ranges::find_if(nodes_, [&](const Node& node) { return node.eccentricity() <= rounds; });
    return static_cast<Vertex>(first - nodes_.begin());
}

}  // namespace pursuit::detail
