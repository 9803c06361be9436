// The check of bounds on a cop number. Under any rules, a team of k that wins bounds it above, and teams of
// 1, ..., k - 1 that lose bound it below. It adds up over parts with no edge between them, unless the robber
// has a graph of his own, or active cops can move in two parts, or a part takes no cop to surround him. The
// standard game on an undirected graph has more:
//
//   - deleting a corner keeps the cop number;
//   - if k - 1 cops lose, so do fewer;
//   - one cop loses on a graph of two or more vertices with no corner;
//   - the cops lose if the robber has a free set, as check_free_set.cpp shows;
//   - the theorems of check_witnesses.cpp.
#include "proof/checks.hpp"

#include <algorithm>

namespace pursuit::detail::proof {
namespace {

class BoundsCheck {
public:
    BoundsCheck(const Board& board, const Rules& rules, const CheckGame& check_game, const Budget& budget)
        : board_(board), rules_(rules), check_game_(check_game), budget_(budget),
          standard_(rules == Rules{} && !board.directed()), deleted_(board.order()) {}

    void check_partition(std::span<const PartBounds> parts) const {
        demand(parts.size() <= 1 || adds_up(parts),
               "under these rules, the cop numbers of these parts need not add up");
        budget_.require(static_cast<double>(board_.order() * sizeof(void*)), "the check of the parts");
        std::vector<const PartBounds*> part_of(board_.order());
        for (const PartBounds& part : parts) {
            const auto claim = [&](Vertex vertex) {
                budget_.spend();
                demand(vertex < board_.order(), "a part holds a vertex that the graph does not");
                demand(!std::exchange(part_of[vertex], &part), "this vertex is listed twice", {vertex});
            };
            std::ranges::for_each(part.corners, claim, &Edge::first);
            std::ranges::for_each(part.core, claim);
            demand(std::ranges::is_sorted(part.core), "a core is not in ascending order");
        }
        for (Vertex vertex = 0; vertex < board_.order(); ++vertex)
            demand(part_of[vertex] != nullptr, "this vertex is in no part", {vertex});
        for (Vertex from = 0; from < board_.order(); ++from) {
            budget_.spend(1 + board_.neighbours(from).size());
            for (const Vertex to : board_.neighbours(from))
                demand(part_of[from] == part_of[to], "this edge joins two parts", {from, to});
        }
    }

    void check_part(std::size_t index, const PartBounds& part) {
        demand(part.upper <= board_.order(), "a part is given more cops than there are vertices");
        delete_corners(part);
        const Core core(board_, part.core, budget_);
        check_lower(index, part, core);
        check_upper(index, part, core);
    }

private:
    bool adds_up(std::span<const PartBounds> parts) const {
        const auto with_edge =
            static_cast<std::size_t>(std::ranges::count_if(parts, [&](const PartBounds& part) {
                return std::ranges::any_of(part.core, [&](Vertex vertex) {
                    return vertex < board_.order() && !board_.neighbours(vertex).empty();
                });
            }));
        return !rules_.robber_graph && (!rules_.active || with_edge <= 1) &&
               (!rules_.surround || with_edge == parts.size());
    }

    /// Whether N[corner] is inside N[cover], among the vertices not yet deleted.
    bool covers(Vertex cover, Vertex corner) const {
        return board_.adjacent(corner, cover) && !deleted_[cover] &&
               std::ranges::all_of(board_.neighbours(corner), [&](Vertex next) {
                   budget_.spend();
                   return deleted_[next] || next == cover || board_.adjacent(cover, next);
               });
    }

    void delete_corners(const PartBounds& part) {
        demand(standard_ || part.corners.empty(), "corners may be deleted only in the standard game");
        for (const auto& [corner, cover] : part.corners) {
            demand(cover < board_.order(), "a corner is covered by a vertex that the graph does not have");
            demand(covers(cover, corner),
                   "the first is deleted as a corner, but the second does not cover it", {corner, cover});
            deleted_[corner] = true;
        }
    }

    void check_lower(std::size_t index, const PartBounds& part, const Core& core) const {
        demand(part.lower <= core.order(), "a lower bound is more than its core has vertices");
        if (part.lower <= 1) return;
        if (part.lower_proof == Proof::search) {
            for (std::size_t cops = standard_ ? part.lower - 1 : 1; cops < part.lower; ++cops)
                check_game_(index, core, cops, false);
            return;
        }
        demand(standard_, "a lower bound needs tables or safe sets, except in the standard game");
        if (part.lower_proof == Proof::traps) return check_game_(index, core, part.lower - 1, false);
        if (part.lower_proof != Proof::corners) return check_lower_witness(core, part, budget_);
        demand(part.lower == 2, "a lower bound is more than its proof gives");
        for (const Vertex corner : part.core)
            for (const Vertex cover : board_.neighbours(corner))
                demand(!covers(cover, corner),
                       "the core is said to have no corner, but the second covers the first",
                       {corner, cover});
    }

    void check_upper(std::size_t index, const PartBounds& part, const Core& core) const {
        if (part.upper >= core.order()) return;  // under any rules, a cop on every vertex wins
        if (part.upper_proof == Proof::search || part.upper_proof == Proof::strategy)
            return check_game_(index, core, part.upper, true);
        demand(standard_, "an upper bound needs a table or a strategy, except in the standard game");
        check_upper_witness(core, part, budget_);
    }

    const Board& board_;
    const Rules& rules_;
    const CheckGame& check_game_;
    const Budget& budget_;
    bool standard_;
    std::vector<bool> deleted_;
};

}  // namespace

std::pair<std::size_t, std::size_t> check_bounds(const Board& board, const Rules& rules,
                                                 std::span<const PartBounds> parts,
                                                 const CheckGame& check_game, const Budget& budget) {
    BoundsCheck check(board, rules, check_game, budget);
    check.check_partition(parts);
    std::size_t lower = 0;
    std::size_t upper = 0;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        check.check_part(index, parts[index]);
        lower += parts[index].lower;
        upper += parts[index].upper;
    }
    return {lower, upper};
}

}  // namespace pursuit::detail::proof
