#include "proof/core.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace pursuit::detail::proof {
namespace {

std::vector<Vertex> all_vertices(const Board& board) {
    std::vector<Vertex> vertices(board.order());
    std::iota(vertices.begin(), vertices.end(), Vertex{0});
    return vertices;
}

}  // namespace

Core::Core(const Board& whole, std::vector<Vertex> vertices, const Budget& budget)
    : vertices_(std::move(vertices)) {
    std::size_t size = order();
    for (const Vertex vertex : vertices_) size += whole.neighbours(vertex).size();
    // Enough for the copy, and for the few lists by vertex or by arc that a check of a witness makes.
    constexpr double bytes_each = 64;
    memory_ = budget.charge(bytes_each * static_cast<double>(size), "the check of the graph");
    budget.spend(size);
    board_ = order() == whole.order() ? whole : whole.induced(vertices_);
}

Core::Core(const Board& whole, const Budget& budget) : Core(whole, all_vertices(whole), budget) {}

Vertex Core::inner(Vertex vertex) const {
    if (vertex < order() && vertices_[vertex] == vertex) return vertex;
    const auto found = std::ranges::lower_bound(vertices_, vertex);
    demand(found != vertices_.end() && *found == vertex, "this vertex is not in its part's core", {vertex});
    return static_cast<Vertex>(found - vertices_.begin());
}

std::vector<Vertex> Core::permutation(std::span<const Vertex> list, std::string_view what) const {
    std::vector<Vertex> numbers = inner(std::vector(list.begin(), list.end()));
    std::vector<std::size_t> times(order());
    for (const Vertex vertex : numbers) ++times[vertex];
    for (Vertex vertex = 0; vertex < order(); ++vertex)
        if (times[vertex] != 1)
            demand(false, fmt::format("{} must hold this vertex exactly once", what), {outer(vertex)});
    return numbers;
}

void check_automorphism(const Board& board, std::span<const Vertex> images, std::string_view what,
                        const Budget& budget) {
    for (Vertex from = 0; from < board.order(); ++from) {
        budget.spend(1 + board.neighbours(from).size());
        for (const Vertex to : board.neighbours(from))
            if (!board.adjacent(images[from], images[to]))
                demand(false, fmt::format("{} does not take this edge to an edge", what), {from, to});
    }
}

std::vector<std::vector<Vertex>> checked_automorphisms(const Core& core, const Rules& rules,
                                                       std::span<const std::vector<Vertex>> lists,
                                                       std::string_view what, const Budget& budget) {
    budget.require(static_cast<double>(2 * lists.size() * core.order() * sizeof(Vertex)),
                   "the check of the symmetry");
    std::vector<std::vector<Vertex>> maps;
    for (const std::vector<Vertex>& listed : lists) {
        const std::string name = fmt::format("{} {}", what, maps.size());
        maps.push_back(core.permutation(listed, name));
        core.check_inside([&] {
            check_automorphism(core.board(), maps.back(), name, budget);
            if (rules.robber_graph) check_automorphism(*rules.robber_graph, maps.back(), name, budget);
        });
    }
    return maps;
}

}  // namespace pursuit::detail::proof
