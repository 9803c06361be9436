// Evaluates a Program on one graph after another, with no more work than the question needs.
//
// Every node has an Estimate. To settle a node, the evaluator walks down to one call whose bounds stand in
// the way, taking the cheaper side where there are two, and brings along the Cut that would settle the
// comparison above. It lets that invariant take one step, updates the nodes that depend on it, and looks
// again. A graph that the small-graph solver decides costs no allocation. Each thread needs its own
// evaluator.
#pragma once

#include "language/call_state.hpp"
#include "language/parser.hpp"

#include <deque>
#include <utility>

namespace pursuit::detail::expressions {

class Evaluator {
public:
    /// The limits come from `options`, and the rules from the program, which must be complete and outlive
    /// this. For `memory_lock`, see Subject.
    Evaluator(const Program& program, const Options& options, Wanted wanted = {},
              std::shared_mutex* memory_lock = nullptr);
    Evaluator(const Evaluator&) = delete;
    Evaluator& operator=(const Evaluator&) = delete;
    ~Evaluator() { release(); }

    // These begin a graph, as the setters of Subject do.
    void start(std::span<const std::uint64_t> closed_rows);
    void start(const Board& board, std::span<const std::string> names = {});
    bool start_graph6(std::string_view word) {
        if (subject_.holds_memory()) release();
        const bool taken = subject_.set_graph6(word);
        forget();
        return taken;
    }

    /// Replaces the robber's graph in the calls that have one.
    void set_robber_graph(const Board& board);

    /// Asks again of the same graph, with another `Options::cops`. What is known of the graph stays.
    void set_team(std::size_t cops);

    /// Narrows a node until it is exact, and returns false if limits prevent that. Throws InvalidInput if it
    /// has no value, and Cancelled.
    bool settle(NodeId node) { return settle_at_once(node) || settle_by_steps(node); }

    /// Settles the arguments of a call, for its score, and asks the invariant nothing. Null unless it is then
    /// a call with known arguments on the present graph. Throws as `settle` does.
    CallState* prepare_call(NodeId id);

    /// Lets the calls that limits left open take over what later ones found. Returns whether any has gained.
    bool recall();

    bool is_exact(NodeId node) const { return slots_[node].estimate.state == Estimate::State::exact; }

    /// Requires `is_exact(node)`.
    const Number& value(NodeId node) const { return slots_[node].estimate.lower; }

    Bounds bounds(NodeId id) const;

    /// Of a node that `settle` left open: the limit that is to blame, with the bounds on its invariant.
    LimitExceeded obstacle(NodeId id) const;

    /// Whether more memory might have got some invariant further.
    bool lacked_memory() const;

    /// One for each call that was asked. A call that is one of the `columns` gets that name.
    std::vector<Explanation> explanations(std::span<const Item> columns = {});

    /// Of a call that `Program::call_to_prove` gave. Throws LimitExceeded if limits leave none.
    Evidence proof(const Call& call);

    Subject& subject() { return subject_; }

    /// Frees what the present graph took. Its values stay.
    void release();

private:
    struct Slot {
        Estimate estimate;
        bool stuck = false;  ///< Limits bar every step towards its value.
    };

    struct Site {
        CallState own;
        /// Null until the arguments are known. Then `own`, or an equal call's that was there first.
        CallState* state = nullptr;
        std::vector<NodeId> inputs{};
        std::vector<NodeId> dependants{};  ///< Ascending.
        std::vector<Site*> twins{};        ///< The other calls of the same invariant.
        std::unique_ptr<RuleContext> varying_context{};
        std::string failure{};
    };

    /// What is found out of a graph, and must be forgotten for another.
    struct Findings {
        std::vector<Slot*> slots;
        std::vector<Site*> sites;

        void forget() const {
            for (Slot* slot : slots) {
                slot->estimate.state = Estimate::State::unknown;
                slot->stuck = false;
            }
            for (Site* site : sites) site->state = nullptr;
        }
    };

    /// The graphs of a stream mostly have one order, so what depends on `n` alone is kept while it lasts.
    void forget() {
        of_graph_.forget();
        if (std::exchange(last_order_, subject_.order()) != subject_.order()) of_order_.forget();
        stale_ = true;
    }

    void link(Site& site);
    bool is_left_cheaper(const Node& node) const {
        constexpr std::size_t large_order = 100;
        const std::size_t size = subject_.order() < large_order ? 0 : 1;
        return node.left_is_cheaper[size];
    }

    // In first_answers.cpp. A negative threshold is none.
    bool settle_at_once(NodeId id);
    const Bounds* first_answer(Site& site, std::int64_t threshold);

    bool settle_by_steps(NodeId id);
    bool narrow(NodeId id, std::optional<Cut> cut);
    bool narrow_operands(const Node& node, std::optional<Cut> cut);
    bool narrow_call(Site& site, std::optional<Cut> cut);
    void resolve(Site& site);
    void take_arguments(Site& site);
    void update(NodeId id);
    std::vector<NodeId> operands(NodeId id) const;
    [[noreturn]] void refuse(NodeId id) const;

    std::span<const Node> nodes_;
    std::optional<NodeId> team_;
    bool steered_;  ///< Whether comparisons pass their thresholds on.
    Subject subject_;
    std::deque<RuleContext> contexts_;
    std::vector<Slot> slots_;  ///< By node.
    std::vector<Site> sites_;  ///< By call.
    bool stale_ = false;  ///< Whether nodes may be settled without an update of those that depend on them.
    Findings of_graph_;
    Findings of_order_;
    std::size_t last_order_ = 0;
};

}  // namespace pursuit::detail::expressions
