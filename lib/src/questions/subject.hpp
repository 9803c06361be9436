// The graph under question, in the forms that invariants need, and the one Budget that they share.
//
// A line of graph6 is decoded straight into bit rows, and most graphs of a census never take another form.
// The Board and the Budget, which allocate, are made only when an invariant asks for them.
#pragma once

#include "graph/graph6.hpp"

#include <pursuit/detail/budget.hpp>

#include <shared_mutex>
#include <string>
#include <vector>

namespace pursuit::detail {

class Subject {
public:
    /// `options` must outlive this. If there is a `memory_lock`, it is held shared while the Budget exists.
    Subject(const Options& options, std::shared_mutex* memory_lock)
        : options_(&options), memory_lock_(memory_lock) {}

    /// Both must outlive the question. `names` has one name for each vertex, or none.
    void set(const Board& board, std::span<const std::string> names);

    /// Returns false unless `word` is the graph6 of 1 to 64 vertices.
    bool set_graph6(std::string_view word) {
        order_ = small::graph6_order(word).value_or(0);
        is_small_ = true;
        board_ = nullptr;
        names_ = {};
        if (order_ > 16) return set_wide_graph6(word);
        narrow_.order = order_;
        return order_ > 0 && decode_graph6(word, narrow_);
    }

    std::size_t order() const { return order_; }
    std::size_t size() const;
    bool directed() const { return board_ != nullptr && board_->directed(); }
    std::string name(Vertex vertex) const { return names_.empty() ? std::to_string(vertex) : names_[vertex]; }

    /// Whether the graph is undirected and has 1 to 64 vertices. If so, `use` can be given its BitGraph.
    bool is_small() const { return is_small_; }
    template <class Use> auto with_bit_graph(Use use) const {
        return order_ <= 16 ? use(narrow_) : order_ <= 32 ? use(middle_) : use(wide_);
    }

    const Board& board();

    /// The board without its directions.
    const Board& undirected();

    /// Its clock starts with the first call.
    const Budget& budget();

    /// Whether anything has been made that `release` would free.
    bool holds_memory() const { return holds_memory_; }
    void release();

private:
    bool set_wide_graph6(std::string_view word);

    const Options* options_;
    std::shared_mutex* memory_lock_;
    std::size_t order_ = 0;
    bool is_small_ = false;
    bool holds_memory_ = false;
    const Board* board_ = nullptr;
    std::span<const std::string> names_;
    small::BitGraph<std::uint16_t> narrow_;
    small::BitGraph<std::uint32_t> middle_;
    small::BitGraph<std::uint64_t> wide_;
    std::optional<Board> made_;  ///< From the bit rows, or from a directed board.
    std::optional<Budget> budget_;
    std::shared_lock<std::shared_mutex> beside_others_;
};

}  // namespace pursuit::detail
