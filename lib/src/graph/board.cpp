#include <pursuit/board.hpp>
#include <pursuit/detail/budget.hpp>
#include <pursuit/errors.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace pursuit {

Board::Board(std::size_t order, std::span<const Edge> edges)
    : Board(order, edges, detail::Budget::unlimited()) {}

Board::Board(std::size_t order, std::span<const Edge> edges, const detail::Budget& budget)
    : Board(order, edges, true, budget) {}

Board Board::from_arcs(std::size_t order, std::span<const Edge> arcs) {
    Board board(order, arcs, false, detail::Budget::unlimited());
    board.directed_ = std::ranges::any_of(arcs, [&](const Edge& arc) {
        return arc.first != arc.second && !board.adjacent(arc.second, arc.first);
    });
    return board;
}

Board::Board(std::size_t order, std::span<const Edge> arcs, bool both_ways, const detail::Budget& budget) {
    if (order > max_vertices)
        throw LimitExceeded(fmt::format("{} vertices are more than the limit of {}", order, max_vertices));

    // A counting sort by source. Each entry of `ends` first marks where its vertex's arcs begin.
    std::vector<std::size_t> ends(order + 1);
    for (const auto& [from, to] : arcs) {
        if (std::max(from, to) >= order)
            throw InvalidInput(
                fmt::format("edge {}-{}: the graph has {} vertices, numbered from 0", from, to, order));
        budget.spend();
        ++ends[from + 1];
        if (both_ways) ++ends[to + 1];
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    targets_.resize(ends.back());
    for (const auto& [from, to] : arcs) {
        budget.spend();
        targets_[ends[from]++] = to;
        if (both_ways) targets_[ends[to]++] = from;
    }

    starts_.resize(order + 1);
    std::size_t kept = 0;
    for (std::size_t from = 0, begin = 0; from < order; begin = ends[from++]) {
        const auto listed = std::span(targets_).subspan(begin, ends[from] - begin);
        budget.spend(1 + listed.size());
        if (!std::ranges::is_sorted(listed)) std::ranges::sort(listed);
        for (const Vertex to : listed)
            if (to != from && (kept == starts_[from] || targets_[kept - 1] != to)) targets_[kept++] = to;
        starts_[from + 1] = kept;
    }
    targets_.resize(kept);
}

void Board::refuse(Vertex unknown) const {
    throw InvalidInput(
        fmt::format("vertex {}: the graph has {} vertices, numbered from 0", unknown, order()));
}

bool Board::adjacent(Vertex from, Vertex to) const {
    if (to >= order()) refuse(to);
    return std::ranges::binary_search(neighbours(from), to);
}

std::vector<Edge> Board::edges() const {
    std::vector<Edge> all;
    all.reserve(size());
    for (Vertex from = 0; from < order(); ++from)
        for (const Vertex to : neighbours(from))
            if (directed_ || from < to) all.emplace_back(from, to);
    return all;
}

Board Board::induced(std::span<const Vertex> kept) const {
    return induced(kept, detail::Budget::unlimited());
}

Board Board::induced(std::span<const Vertex> kept, const detail::Budget& budget) const {
    std::vector<Edge> renaming;  // searched, not indexed, so that a small part of a large board is cheap
    renaming.reserve(kept.size());
    for (const Vertex vertex : kept) {
        if (vertex >= order()) refuse(vertex);
        renaming.emplace_back(vertex, renaming.size());
    }
    if (!std::ranges::is_sorted(renaming)) std::ranges::sort(renaming);
    if (const auto twice = std::ranges::adjacent_find(renaming, {}, &Edge::first); twice != renaming.end())
        throw InvalidInput(fmt::format("vertex {} is given twice", twice->first));

    std::vector<Edge> arcs;
    for (const auto& [old_from, from] : renaming)
        for (const Vertex old_to : neighbours(old_from)) {
            if (!directed_ && old_to < old_from) continue;
            budget.spend(4);
            const auto found = std::ranges::lower_bound(renaming, old_to, {}, &Edge::first);
            if (found != renaming.end() && found->first == old_to) arcs.emplace_back(from, found->second);
        }
    return directed_ ? from_arcs(kept.size(), arcs) : Board(kept.size(), arcs, budget);
}

}  // namespace pursuit
