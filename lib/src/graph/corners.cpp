// A vertex is tested again only when it has lost a neighbour. On a dense graph the test compares rows of
// bits, and on a sparse one it looks each neighbour up.
#include "graph/corners.hpp"

#include "graph/workspace.hpp"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <utility>

namespace pursuit::detail {
namespace {

class CornerDeletion {
public:
    CornerDeletion(const Board& board, const Budget& budget)
        : board_(board), budget_(budget),
          memory_(charge_workspace(budget, board, {56, 4}, "deleting corners")),
          state_(board.order(), State::waiting), degree_(board.order()) {
        for (Vertex vertex = 0; vertex < board.order(); ++vertex) {
            degree_[vertex] = board.neighbours(vertex).size();
            waiting_.push_back(vertex);
        }
        if (words_ > 1 && board.size() >= board.order() * words_ * 2) make_rows();
    }

    std::vector<Edge> run() {
        std::vector<Edge> corners;
        for (; !waiting_.empty(); waiting_.pop_front()) {
            const Vertex vertex = waiting_.front();
            budget_.spend(1 + board_.neighbours(vertex).size());
            neighbours_.clear();
            std::ranges::copy_if(board_.neighbours(vertex), std::back_inserter(neighbours_),
                                 [&](Vertex neighbour) { return state_[neighbour] != State::deleted; });
            const auto dominator = std::ranges::find_if(neighbours_, [&](Vertex candidate) {
                return degree_[candidate] >= degree_[vertex] && dominates(candidate, vertex);
            });
            state_[vertex] = dominator == neighbours_.end() ? State::settled : State::deleted;
            if (state_[vertex] == State::settled) continue;
            corners.emplace_back(vertex, *dominator);
            if (!rows_.empty()) flip(board_.order(), vertex);
            for (const Vertex neighbour : neighbours_) {
                --degree_[neighbour];
                if (std::exchange(state_[neighbour], State::waiting) == State::settled)
                    waiting_.push_back(neighbour);
            }
        }
        return corners;
    }

private:
    enum class State : char { waiting, settled, deleted };

    void flip(std::size_t row, Vertex vertex) {
        rows_[row * words_ + vertex / 64] ^= std::uint64_t{1} << vertex % 64;
    }

    void make_rows() {
        rows_.resize((board_.order() + 1) * words_);
        for (Vertex vertex = 0; vertex < board_.order(); ++vertex) {
            budget_.spend(board_.neighbours(vertex).size());
            flip(vertex, vertex);
            for (const Vertex neighbour : board_.neighbours(vertex)) flip(vertex, neighbour);
        }
    }

    bool dominates(Vertex candidate, Vertex vertex) const {
        if (rows_.empty())
            return std::ranges::all_of(neighbours_, [&](Vertex other) {
                budget_.spend();
                return other == candidate || board_.adjacent(candidate, other);
            });
        budget_.spend(1 + words_ / 16);
        const auto word = [&](std::size_t row, std::size_t index) { return rows_[row * words_ + index]; };
        for (std::size_t index = 0; index < words_; ++index)
            if ((word(vertex, index) & ~word(candidate, index) & ~word(board_.order(), index)) != 0)
                return false;
        return true;
    }

    const Board& board_;
    const Budget& budget_;
    Charge memory_;
    std::vector<State> state_;
    std::vector<std::size_t> degree_;
    std::deque<Vertex> waiting_;
    std::vector<Vertex> neighbours_;  ///< Of the vertex that is being tested, without the deleted ones.
    /// On a dense graph: each closed neighbourhood as bits, and after them the deleted vertices.
    std::vector<std::uint64_t> rows_;
    std::size_t words_ = (board_.order() + 63) / 64;
};

}  // namespace

std::vector<Edge> delete_corners(const Board& board, const Budget& budget) {
    return CornerDeletion(board, budget).run();
}

}  // namespace pursuit::detail
