// What game/variant.hpp says of single moves, in sets of vertices and without allocation: where a cop steps
// and captures, and from where the robber can reach safety.
#pragma once

#include "engine/small/set_vector.hpp"
#include "graph/bit_graph.hpp"

#include <pursuit/rules.hpp>

#include <span>
#include <vector>

namespace pursuit::detail::small {

template <class Set> class BitMoves {
public:
    using Sets = std::array<Set, capacity<Set>>;  ///< One for each vertex.
    using Vector = SetVector<Set>;

    /// A cop's step to another vertex. It is barred while the robber is on certain vertices, if it is a
    /// zombie.
    struct Step {
        std::uint32_t to;
        Set barred;
    };

    /// `closed` holds where arcs lead. Allocates only for more steps than ever before.
    void prepare(const Rules& rules, const BitGraph<Set>& graph, const BitGraph<Set>& robber_graph,
                 bool directed);

    std::size_t order = 0;
    Sets unthreatened{};  ///< By a cop's vertex: where it does not capture as it stands.
    Sets out_of_reach{};  ///< Nor after a step.
    Sets stay_barred{};   ///< Where the robber is when it may not stay.
    bool some_step_barred = false;

    std::span<const Step> steps(Vertex from) const {
        return {steps_.data() + starts_[from], steps_.data() + starts_[from + 1]};
    }

    /// The vertices with a neighbour among `targets`, on an undirected graph.
    Vector beside(Vector targets) const { return unite(neighbours_, targets); }

    /// The `free` vertices from which a move of the robber, through such vertices, can end on one of `exits`.
    Vector reaching(Vector exits, Vector free) const {
        if (robber_speed_ == 1) return free & unite(robber_origins_, exits);
        return robber_must_move_ ? running_elsewhere(exits, free) : running(exits, free);
    }

private:
    Vector unite(const Sets& sets, Vector chosen) const {
        Vector united = Vector::all(0);
        for (Vertex vertex = 0; vertex < order; ++vertex)
            united = united | (chosen.take_first() & Vector::all(sets[vertex]));
        return united;
    }

    void list_steps(const Sets& ends, bool must_move);
    void bar_steps_away(bool may_stay);
    void list_robber_origins(const BitGraph<Set>& graph, bool directed);
    Vector running(Vector exits, Vector free) const;
    Vector running_elsewhere(Vector exits, Vector free) const;

    std::vector<Step> steps_;
    std::array<std::size_t, capacity<Set> + 1> starts_{};
    Sets neighbours_{};
    Sets robber_origins_{};  ///< Of one edge of his move, or of staying where he may.
    std::size_t robber_speed_ = 1;
    bool robber_must_move_ = false;
};

extern template class BitMoves<std::uint16_t>;
extern template class BitMoves<std::uint32_t>;
extern template class BitMoves<std::uint64_t>;

}  // namespace pursuit::detail::small
