// One call of an invariant on the present graph: its arguments, its bounds so far, and the limits that it has
// met. This is the library's side of an Inquiry.
#pragma once

#include "engine/small/small_solver.hpp"
#include "language/estimate.hpp"
#include "language/program.hpp"
#include "questions/subject.hpp"

#include <memory>

namespace pursuit::detail {

/// What the calls under one set of rules share, from graph to graph.
class RuleContext {
public:
    explicit RuleContext(Options options);

    const Options& options() const { return options_; }
    void set_robber_graph(Board board) { options_.rules.robber_graph = std::move(board); }

    /// Whether the rules and the choice of engine allow the small-graph solver.
    bool plays_small_graphs() const { return plays_small_graphs_; }

    template <class Set> small::SmallSolver<Set>& small_solver(const small::BitGraph<Set>& /*graph*/) {
        auto& solver = std::get<Solver<Set>>(small_solvers_);
        if (!solver)
            solver = std::make_unique<small::SmallSolver<Set>>(
                options_.rules, options_.shortcuts,
                options_.memory.value_or(std::numeric_limits<std::uint64_t>::max()));
        return *solver;
    }

private:
    template <class Set> using Solver = std::unique_ptr<small::SmallSolver<Set>>;

    Options options_;
    bool plays_small_graphs_;
    std::tuple<Solver<std::uint16_t>, Solver<std::uint32_t>, Solver<std::uint64_t>> small_solvers_;
};

class CallState : public Inquiry {
public:
    CallState(const expressions::Call& call, Subject& subject);

    static CallState& of(Inquiry& inquiry) { return static_cast<CallState&>(inquiry); }

    const expressions::Call& call() const { return *call_; }
    Subject& subject() const { return *subject_; }

    /// What holds of this invariant on every graph.
    const Bounds& prior() const { return prior_; }

    /// Forgets the graph before. `arguments` and `context` are then the caller's to set.
    void begin() {
        first_ = true;
        open_asks_ = 0;
        known_ = prior_;
        if (untidy_ || state_.has_value()) release();
    }

    /// Frees all that it holds for the present graph.
    void release();

    /// Lets the invariant's function take a step towards answering `cut`, or else towards its value. Returns
    /// false if limits have barred every step. Throws InvalidInput if the function refuses the graph.
    bool ask(std::optional<expressions::Cut> cut);

    /// The same for its first step, with a threshold unless that is negative.
    void ask_first(std::int64_t threshold) {
        if (threshold >= 0 && is_whole_) threshold_ = threshold;
        else threshold_.reset();
        call_function();
    }

    /// The last limit that it met.
    const std::optional<LimitExceeded>& limit() const { return limit_; }

    /// Whether it met a limit that more memory might lift.
    bool lacked_memory() const { return lacked_memory_; }

    void note_engine(std::string_view engine);
    Explanation explanation();

    std::vector<std::size_t> arguments;
    RuleContext* context = nullptr;
    bool notes_engines = false;

private:
    friend class pursuit::Inquiry;

    std::optional<std::size_t> threshold_for(expressions::Cut cut) const;
    bool is_barred(Number threshold) const { return std::ranges::count(barred_, threshold) > 0; }
    void call_function();
    void accept(const Bounds& answer);
    bool tighten(Bounds answer);
    void bar(const LimitExceeded& limit);

    const expressions::Call* call_;
    const Invariant* invariant_;
    bool is_whole_;  ///< Whether that is the kind of its values.
    Subject* subject_;
    Bounds prior_;
    unsigned open_asks_ = 0;       ///< Those with a threshold, while the value might still be never.
    mutable bool untidy_ = false;  ///< Whether any member below is in use.
    mutable std::optional<Budget> budget_;
    /// The thresholds at which it met a limit. A step without one counts as asking about the lower bound.
    std::vector<Number> barred_;
    std::optional<LimitExceeded> limit_;
    bool lacked_memory_ = false;
    std::vector<std::string> engines_;
};

}  // namespace pursuit::detail
