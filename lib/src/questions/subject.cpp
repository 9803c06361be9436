#include "questions/subject.hpp"

#include "graph/graph_invariants.hpp"

namespace pursuit::detail {

void Subject::set(const Board& board, std::span<const std::string> names) {
    board_ = &board;
    names_ = names;
    order_ = board.order();
    is_small_ = !board.directed() && order_ >= 1 && order_ <= 64;
    if (!is_small_) return;
    if (order_ <= 16) copy_edges(board, narrow_ = {.order = order_});
    else if (order_ <= 32) copy_edges(board, middle_ = {.order = order_});
    else copy_edges(board, wide_ = {.order = order_});
}

bool Subject::set_wide_graph6(std::string_view word) {
    return order_ <= 32 ? decode_graph6(word, middle_ = {.order = order_})
                        : decode_graph6(word, wide_ = {.order = order_});
}

std::size_t Subject::size() const {
    if (board_ != nullptr) return board_->size();
    return with_bit_graph([](const auto& graph) { return count_edges(graph); });
}

const Board& Subject::board() {
    if (board_ != nullptr) return *board_;
    std::vector<Edge> edges;
    edges.reserve(size());
    with_bit_graph([&](const auto& graph) {
        for (Vertex high = 1; high < order_; ++high)
            for (const Vertex low :
                 small::Members{graph.closed[high] & small::first_vertices<std::uint64_t>(high)})
                edges.emplace_back(low, high);
    });
    holds_memory_ = true;
    board_ = &made_.emplace(order_, edges);
    return *board_;
}

const Board& Subject::undirected() {
    if (!directed()) return board();
    if (!made_) made_ = without_directions(*board_, budget());
    return *made_;
}

const Budget& Subject::budget() {
    if (budget_) return *budget_;
    if (memory_lock_ != nullptr) beside_others_ = std::shared_lock(*memory_lock_);
    holds_memory_ = true;
    return budget_.emplace(*options_);
}

void Subject::release() {
    if (made_ && board_ == &*made_) board_ = nullptr;
    made_.reset();
    budget_.reset();
    beside_others_ = {};
    holds_memory_ = false;
}

}  // namespace pursuit::detail
