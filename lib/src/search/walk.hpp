// One restart of a search: an annealing in up to three stages.
//
// The condition is split at its `and`s. The first stage meets some of the cheaper parts, and the second the
// rest. The third beats its own record for the objective, again and again. What a stage has met is a wall for
// the later ones, which no step crosses; so is being connected. Each restart draws anew which parts go first,
// their weights, and the style of the scores, since no one choice suits all questions.
#pragma once

#include "language/distances.hpp"
#include "search/moves.hpp"

#include <pursuit/search.hpp>

#include <atomic>
#include <exception>

namespace pursuit::detail::searching {

using expressions::NodeId;

/// The question of a search, parsed.
struct Task {
    /// Both must outlive this. Throws BadExpression and InvalidInput.
    Task(const SearchOptions& what, const Options& options);

    bool is_better(Number value, Number other) const { return maximize ? value > other : value < other; }

    expressions::Program program;
    std::vector<NodeId> parts;  ///< Of the condition, the cheapest first.
    std::optional<NodeId> objective;
    bool maximize;
    bool scores;
};

struct Restart {
    // What it is given.
    std::uint64_t seed = 0;
    Group symmetry{};
    Adjacency graph{};  ///< Where it starts, if `resumes`. Afterwards the best graph, or else the nearest.
    bool resumes = false;
    std::uint64_t stage_steps = 0;
    std::uint64_t most_steps = 0;
    std::atomic<bool> needless = false;  ///< Another thread sets this to end it early.

    // What it has found. This is kept up to date, since a limit may end it at any step.
    std::uint64_t steps = 0;
    bool met = false;
    Number value{};  ///< Of the objective, if the condition is met.
    double distance = std::numeric_limits<double>::infinity();  ///< If not, in the same style for all.
    double own_distance = distance;  ///< The same in its own style, which is all there is if it is cut short.
    std::uint64_t undecided = 0;
    std::optional<LimitExceeded> first_limit{};
    std::optional<InvalidInput> first_refusal{};
};

/// Each thread needs its own. Once it has seen a game of each size, it allocates nothing on a small graph.
class Walker {
public:
    /// All must outlive this. `options` are for one graph, and `budget` for the whole search. `on_record` is
    /// told whenever a restart has a better graph that meets the condition.
    Walker(const Task& task, std::size_t order, const Options& options, const Budget& budget,
           const std::function<void(const Restart&)>& on_record);

    /// Throws LimitExceeded when the time is up, and Cancelled.
    void run(Restart& restart);

private:
    struct Part {
        NodeId node;
        float cost;
        int stage = 0;
        double weight = 1;
    };

    void draw_plan();
    void draw_start();
    bool anneal(int stage);
    bool take_step();
    void look_at(const Adjacency& graph);
    bool settle(NodeId node);
    bool walls_hold(int stage, float cheapest, float costliest);
    double distance(int stage, double limit);
    double distance_of_parts(int stage, double limit);
    bool note_record();
    void measure_nearest();
    template <class Result, class Work> Result unless_refused(Result otherwise, Work work);

    const Task& task_;
    const Budget& budget_;
    const std::function<void(const Restart&)>& on_record_;
    Board board_;  ///< The evaluator's graph, if that is not small.
    expressions::Evaluator evaluator_;
    Distances distances_;
    std::vector<Part> parts_;
    Adjacency present_;
    Adjacency next_;
    Restart* restart_ = nullptr;
    Dice dice_;
};

}  // namespace pursuit::detail::searching
