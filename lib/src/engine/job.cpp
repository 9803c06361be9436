#include "engine/job.hpp"

#include <algorithm>
#include <cmath>

namespace pursuit::detail {
namespace {

double mean_steps(const Board& board) {
    const std::size_t arcs = board.directed() ? board.size() : 2 * board.size();
    return 1 + static_cast<double>(arcs) / static_cast<double>(board.order());
}

/// How many vertices lie within each distance of vertex 0, up to the greatest.
std::vector<std::size_t> ball_sizes(const Board& board, const Budget& budget) {
    std::vector<bool> seen(board.order());
    seen[0] = true;
    std::vector<std::size_t> sizes;
    std::size_t reached = 0;
    for (std::vector<Vertex> rim{0}, next; !rim.empty(); rim.swap(next), next.clear()) {
        sizes.push_back(reached += rim.size());
        for (const Vertex from : rim) {
            budget.spend(1 + board.neighbours(from).size());
            for (const Vertex to : board.neighbours(from)) {
                if (!seen[to]) next.push_back(to);
                seen[to] = true;
            }
        }
    }
    return sizes;
}

}  // namespace

Job::Job(const Board& game_board, const Request& game_request, const Budget& game_budget)
    : board(game_board), request(game_request), budget(game_budget), rules(game_request.rules),
      teams(count_teams(board.order(), request.cops)) {
    if (board.order() == 0) return;
    const std::vector<std::size_t> balls = ball_sizes(board, budget);
    likely_rounds = 2 + static_cast<double>(balls.size());  // games last about as long as the graph is wide
    cop_degree = mean_steps(board);
    if (rules.cop_speed > 1)
        cop_degree =
            std::max(cop_degree, static_cast<double>(balls[std::min(rules.cop_speed, balls.size() - 1)]));
    robber_degree = mean_steps(rules.robber_graph ? *rules.robber_graph : board);
}

// Such a pair is a team on two copies of the board.
double Job::partial_moves() const {
    return count_teams(2 * board.order(), request.cops);
}

bool Job::may_use_symmetry() const {
    return budget.allows(&Shortcuts::symmetry) && board.order() >= 1 &&
           board.order() <= most_symmetric_vertices && request.cops >= 2 &&
           request.cops <= most_symmetric_cops && std::pow(board.order(), request.cops + 1) < 0x1p63;
}

const std::shared_ptr<Symmetry>& Job::symmetry(double nanoseconds_without) {
    constexpr double share = 0.25;
    if (symmetry_) return symmetry_;
    if (request.symmetry != nullptr && *request.symmetry) return symmetry_ = *request.symmetry;
    symmetry_ = std::make_shared<Symmetry>(board, rules.robber_graph, budget, share * nanoseconds_without);
    // A trivial group may mean that the search gave up, and a larger game would let it go further.
    if (request.symmetry != nullptr && symmetry_->group_order() > 1) *request.symmetry = symmetry_;
    return symmetry_;
}

}  // namespace pursuit::detail
