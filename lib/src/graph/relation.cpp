#include "graph/relation.hpp"

#include <numeric>
#include <utility>

namespace pursuit::detail {

void Relation::append(std::span<const Vertex> targets) {
    const auto begin = targets_.insert(targets_.end(), targets.begin(), targets.end());
    std::sort(begin, targets_.end());
    targets_.erase(std::unique(begin, targets_.end()), targets_.end());
    starts_.push_back(targets_.size());
}

Relation Relation::reversed(std::size_t bound, const Budget& budget) const {
    budget.require(bytes(), "the list of moves");
    Relation back;
    back.starts_.assign(bound + 1, 0);
    for (const Vertex to : targets_) ++back.starts_[to + 1];
    std::partial_sum(back.starts_.begin(), back.starts_.end(), back.starts_.begin());
    back.targets_.resize(size());
    std::vector<std::size_t> next = back.starts_;
    for (std::uint32_t from = 0; from < order(); ++from) {
        budget.spend(1 + (*this)[from].size());
        for (const Vertex to : (*this)[from]) back.targets_[next[to]++] = from;
    }
    return back;
}

Relation within(const Board& board, std::size_t edges, bool must_move, const Budget& budget) {
    Relation balls;
    std::vector<Vertex> ball;
    std::vector<Vertex> seen_from(board.order(), board.order());
    double bytes_required = 1e6;
    for (Vertex centre = 0; centre < board.order(); ++centre) {
        ball.assign(1, centre);
        seen_from[centre] = centre;
        for (std::size_t depth = 0, next = 0; depth < edges && next < ball.size(); ++depth)
            for (const std::size_t rim_end = ball.size(); next < rim_end; ++next) {
                budget.spend(board.neighbours(ball[next]).size());
                for (const Vertex to : board.neighbours(ball[next]))
                    if (std::exchange(seen_from[to], centre) != centre) ball.push_back(to);
            }
        budget.spend();
        if (balls.bytes() > bytes_required) {
            // A vector that grows holds its contents twice for a moment.
            bytes_required = 1.1 * balls.bytes();
            budget.require(2 * bytes_required, "the list of moves");
        }
        balls.append(std::span(ball).subspan(must_move && ball.size() > 1 ? 1 : 0));
    }
    return balls;
}

std::vector<std::uint32_t> distances(const Relation& steps, std::span<const Vertex> sources) {
    std::vector<std::uint32_t> distance(steps.order(), unreachable);
    std::vector<Vertex> queue(sources.begin(), sources.end());
    for (const Vertex source : sources) distance[source] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next)
        for (const Vertex to : steps[queue[next]])
            if (distance[to] == unreachable) {
                distance[to] = distance[queue[next]] + 1;
                queue.push_back(to);
            }
    return distance;
}

std::vector<Vertex> inverse(std::span<const Vertex> permutation) {
    std::vector<Vertex> result(permutation.size());
    for (Vertex vertex = 0; vertex < permutation.size(); ++vertex) result[permutation[vertex]] = vertex;
    return result;
}

}  // namespace pursuit::detail
