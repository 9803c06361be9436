// The subgraph that a witness is about. Files and flaws name the board's vertices, and checks work on the
// core's own, which are numbered from 0 in the same order.
#pragma once

#include "proof/flaw.hpp"

#include <pursuit/detail/budget.hpp>

#include <span>
#include <vector>

namespace pursuit::detail::proof {

class Core {
public:
    /// `vertices` must be ascending vertices of `whole`.
    Core(const Board& whole, std::vector<Vertex> vertices, const Budget& budget);
    Core(const Board& whole, const Budget& budget);

    const Board& board() const { return board_; }
    std::size_t order() const { return vertices_.size(); }

    /// The core's number for a vertex of the whole board. Refutes a vertex that is not in the core.
    Vertex inner(Vertex vertex) const;
    Vertex outer(Vertex vertex) const { return vertices_[vertex]; }

    template <class List> List inner(List list) const {
        for (Vertex& vertex : list) vertex = inner(vertex);
        return list;
    }
    template <class List> List outer(List list) const {
        for (Vertex& vertex : list) vertex = outer(vertex);
        return list;
    }

    /// The inner numbers of a list that must hold each vertex of the core once. `what` is its name.
    std::vector<Vertex> permutation(std::span<const Vertex> list, std::string_view what) const;

    /// Runs a check on the inner numbers, and turns those of its flaw into outer ones.
    template <class Check> void check_inside(Check check) const {
        try {
            check();
        } catch (Refuted& refuted) {
            Verdict& verdict = refuted.verdict;
            verdict.vertices = outer(verdict.vertices);
            if (auto& place = verdict.position)
                place = {outer(place->cops), outer(place->robber), Side::cops};
            throw;
        }
    }

private:
    Charge memory_;
    std::vector<Vertex> vertices_;
    Board board_;
};

/// Demands that a permutation takes each arc to an arc. `what` is its name.
void check_automorphism(const Board& board, std::span<const Vertex> images, std::string_view what,
                        const Budget& budget);

/// Demands that each list, of the images of the core's vertices, is an automorphism of the core and of the
/// robber's graph if he has one. Returns them in the core's numbers. `what` is the name of one.
std::vector<std::vector<Vertex>> checked_automorphisms(const Core& core, const Rules& rules,
                                                       std::span<const std::vector<Vertex>> lists,
                                                       std::string_view what, const Budget& budget);

}  // namespace pursuit::detail::proof
