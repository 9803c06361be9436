// The graph under question, in the forms that invariants need, with what is known of it and the one Budget
// that they share.
//
// A line of graph6 is decoded straight into bit rows, and most graphs of a census never take another form.
// The Board and the Knowledge, which allocate, are made only when an invariant asks for them.
#pragma once

#include "engine/small/small_solver.hpp"
#include "graph/graph6.hpp"
#include "questions/knowledge.hpp"

#include <list>
#include <shared_mutex>
#include <string>
#include <tuple>
#include <vector>

namespace pursuit::detail {

inline constexpr std::size_t no_threshold = std::numeric_limits<std::size_t>::max();

/// What is to be told of a value, once it is found.
struct Wanted {
    bool explanations = false;
    bool strategies = false;  ///< With the explanations.
    bool proof = false;

    bool witnesses() const { return explanations || proof; }
};

class Subject {
public:
    /// If there is a `memory_lock`, it is held shared while the subject holds memory.
    Subject(const Options& options, Wanted wanted, std::shared_mutex* memory_lock)
        : wanted_(wanted), memory_lock_(memory_lock), budget_(options) {}

    /// Both must outlive the question. `names` has one name for each vertex, or none.
    void set(const Board& board, std::span<const std::string> names);

    /// Returns false unless `word` is the graph6 of 1 to 64 vertices.
    bool set_graph6(std::string_view word) {
        order_ = small::graph6_order(word).value_or(0);
        is_small_ = true;
        board_ = nullptr;
        names_ = {};
        budget_.restart();
        if (order_ > 16) return set_wide_graph6(word);
        narrow_.order = order_;
        return order_ > 0 && decode_graph6(word, narrow_);
    }

    /// Takes an undirected graph of 1 to 64 vertices, as a row for each: the vertex and its neighbours.
    void set(std::span<const std::uint64_t> closed_rows);

    std::size_t order() const { return order_; }
    std::size_t size() const;
    bool directed() const { return board_ != nullptr && board_->directed(); }
    std::string name(Vertex vertex) const { return names_.empty() ? std::to_string(vertex) : names_[vertex]; }

    /// Whether the graph is undirected and has 1 to 64 vertices. If so, `use` can be given its BitGraph.
    bool is_small() const { return is_small_; }
    template <class Use> auto with_bit_graph(Use use) const {
        return order_ <= 16 ? use(narrow_) : order_ <= 32 ? use(middle_) : use(wide_);
    }

    /// The BitGraph of a small graph in the widest type, for code that gains nothing from a narrower.
    small::BitGraph<std::uint64_t> wide_bit_graph() const;

    const Board& board();

    /// The board without its directions.
    const Board& undirected();

    const Wanted& wanted() const { return wanted_; }

    /// Its clock starts with each graph. Work that charges no memory may use `clock`, which takes no lock.
    const Budget& budget();
    Budget& clock() { return budget_; }

    /// Throws InvalidInput if the rules do not fit the graph.
    Knowledge& knowledge(const Rules& rules);
    bool has_knowledge(const Rules& rules) const {
        return holds_memory_ && std::ranges::count(knowledge_, rules, &Knowledge::rules) > 0;
    }

    /// The games that have been played on this graph, if explanations are wanted.
    std::span<const PlayedGame> games() const { return games_; }
    void note(PlayedGame game);

    /// Whether any graph so far had arcs, and an invariant that does not just drop them.
    bool arcs_mattered() const { return arcs_mattered_; }
    void note_that_arcs_matter() { arcs_mattered_ = true; }

    /// Whether anything has been made that `release` would free.
    bool holds_memory() const { return holds_memory_; }
    void release();

private:
    bool set_wide_graph6(std::string_view word);

    Wanted wanted_;
    std::shared_mutex* memory_lock_;
    std::size_t order_ = 0;
    bool is_small_ = false;
    bool holds_memory_ = false;
    bool arcs_mattered_ = false;
    const Board* board_ = nullptr;
    std::span<const std::string> names_;
    small::BitGraph<std::uint16_t> narrow_;
    small::BitGraph<std::uint32_t> middle_;
    small::BitGraph<std::uint64_t> wide_;
    std::optional<Board> made_;  ///< From the bit rows, or from a directed board.
    Budget budget_;
    std::shared_lock<std::shared_mutex> beside_others_;
    std::vector<PlayedGame> games_;
    std::list<Knowledge> knowledge_;  ///< One for each set of rules.
};

/// What the calls under one set of rules share, from graph to graph.
class RuleContext {
public:
    /// `budget` must outlive this.
    RuleContext(Rules rules, const Budget& budget);

    const Rules& rules() const { return rules_; }
    void set_robber_graph(Board board) { rules_.robber_graph = std::move(board); }

    /// Whether the rules and the choice of engine allow the small-graph solver.
    bool plays_small_graphs() const { return plays_small_graphs_; }

    template <class Set> small::SmallSolver<Set>& small_solver(const small::BitGraph<Set>& /*graph*/) {
        auto& solver = std::get<Solver<Set>>(small_solvers_);
        if (!solver) solver = std::make_unique<small::SmallSolver<Set>>(rules_, *budget_, memory_);
        return *solver;
    }

private:
    template <class Set> using Solver = std::unique_ptr<small::SmallSolver<Set>>;

    Rules rules_;
    const Budget* budget_;
    double memory_;
    bool plays_small_graphs_;
    std::tuple<Solver<std::uint16_t>, Solver<std::uint32_t>, Solver<std::uint64_t>> small_solvers_;
};

/// What `play(solver, graph)` gives, which allocates nothing. An empty result, or 0, says that this is no
/// case for the small-graph solver. That keeps no witness, and has no more to say once a graph has gone past
/// it.
template <class Result, class Play> Result play_small(const Inquiry& inquiry, Play play) {
    const Subject& subject = inquiry.subject();
    RuleContext& context = inquiry.context();
    if (!subject.is_small() || !context.plays_small_graphs() || subject.wanted().witnesses() ||
        subject.has_knowledge(context.rules()))
        return {};
    return subject.with_bit_graph(
        [&](const auto& graph) { return play(context.small_solver(graph), graph); });
}

}  // namespace pursuit::detail
