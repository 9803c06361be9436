// One thread's work on batches of graphs: which are its shard's, what the question's expressions come to on
// each, and what is recorded of that. The records wait in a BatchResult until those before them are reported.
#pragma once

#include "language/evaluator.hpp"
#include "stream/question.hpp"
#include "stream/tally.hpp"

#include <pursuit/census_compute.hpp>

#include <exception>

namespace pursuit::detail::streams {

/// A graph of the stream, while it is being worked on.
struct StreamGraph {
    std::uint64_t index = 0;
    std::string_view label{};
    std::string_view line{};  ///< With its newline, if it came as one. The label is then its word.
    /// For messages: the input and its line, as far as they are known. Failing both, the label is used.
    std::string_view source{};
    std::size_t line_number = 0;
    const NamedBoard* named = nullptr;  ///< Null for a line of graph6 that goes straight into bit rows.
};

struct StreamCounts {
    std::uint64_t graphs = 0;     ///< Of this shard, without the bad ones.
    std::uint64_t unmatched = 0;  ///< Of those, the ones that fail the condition,
    std::uint64_t recorded = 0;   ///< and the ones that were recorded.
    std::uint64_t undecided = 0;
    std::uint64_t bad = 0;
};

struct BatchResult {
    struct Undecided {
        UndecidedGraph graph;
        Limit limit;
        bool recorded;
    };

    /// How far the batch had come with a record, so that it can be cut off there.
    struct Checkpoint {
        StreamCounts counts;
        std::size_t text_size;
    };

    StreamCounts counts{};
    std::uint64_t fingerprint = 0;  ///< A sum over all graphs, the other shards' included.
    bool arcs_mattered = false;
    std::vector<Undecided> undecided{};
    std::vector<std::string> bad{};
    std::vector<Checkpoint> checkpoints{};  ///< One a record, if the survey has a limit.
    std::exception_ptr failure{};           ///< What ended the batch early, and ends the run.

    // A survey uses the ones that it needs.
    std::optional<Tally> tally{};
    std::string text{};
    std::vector<ComputedRow> rows{};
};

/// What the evaluator has found on a graph that meets the condition.
struct Answer {
    const StreamGraph& graph;
    expressions::Evaluator& evaluator;
    std::span<const Number> values;  ///< Of the question's items, if all are decided.
    std::string_view stopped_by;     ///< Otherwise, why not.
    std::optional<std::size_t> cops;
};

/// A census, a pick or a compute.
struct Survey {
    const Question& question;
    /// Several threads call it at once, each with its own result.
    std::function<void(const Answer&, BatchResult&)> record;
    bool records_undecided = false;  ///< Whether `record` also gets the graphs with an undecided item.
    Wanted wanted{};
    std::optional<std::uint64_t> limit{};    ///< The run ends with this many records.
    std::optional<std::size_t> last_team{};  ///< As in ComputeOptions.
};

/// The memory limit of a run, which its threads share. A graph first gets one thread's share, and if that
/// is too little it waits to have all, so what is decided does not depend on the number of threads.
struct MemoryPool {
    std::uint64_t all;
    std::uint64_t share;
    std::shared_mutex in_use{};
};

class Worker {
public:
    /// `options` has the limits for one graph, but for its memory. All must outlive the worker.
    Worker(const Survey& survey, const Options& options, MemoryPool& memory);

    /// Whether the graph at `index` is to be worked on. Call one of these once for every graph.
    bool takes(std::uint64_t index, std::string_view word) { return takes_all_ || takes_word(index, word); }
    bool takes(std::uint64_t index, const Board& board);

    /// The way without allocation. Returns false, having done nothing, unless the label is the graph6 of a
    /// small graph.
    bool work_on_graph6(const StreamGraph& graph);

    /// The way that takes any graph. `error` is what reading it threw, if anything. Both ways throw
    /// InvalidInput for a bad graph that is not to be skipped.
    void work_on(const StreamGraph& graph, const std::exception_ptr& error);

    /// What has been found since the last call.
    BatchResult take_result() {
        result_.arcs_mattered = evaluator_.subject().arcs_mattered();
        return std::exchange(result_, {});
    }

private:
    enum class Settled { unmatched, decided, condition_open, item_open };

    bool takes_word(std::uint64_t index, std::string_view word);
    bool takes_print(std::uint64_t index, std::uint64_t print);
    void start(expressions::Evaluator& evaluator, const StreamGraph& graph) const;
    Settled settle(expressions::Evaluator& evaluator);
    void answer(const StreamGraph& graph);
    void answer_for_teams(const StreamGraph& graph);
    Settled answer_for_team(const StreamGraph& graph);
    Settled answer_with_all_memory(const StreamGraph& graph);
    void note(const StreamGraph& graph, expressions::Evaluator& evaluator, Settled outcome);
    void note_undecided(const StreamGraph& graph, const LimitExceeded& limit, bool recorded);
    void note_bad(std::string message);
    void record(const Answer& answer);

    const Survey& survey_;
    const Options& options_;
    MemoryPool& memory_;
    std::optional<NodeId> condition_;
    std::optional<std::size_t> team_;  ///< Of the record that is being made.
    bool takes_all_;
    bool needs_names_;  ///< Whether every graph must be a NamedBoard, to be given its robber's graph.
    /// The items by place and node, cheapest first, so that a time limit leaves as many as it can.
    std::vector<std::pair<std::size_t, NodeId>> items_by_cost_;
    std::vector<Number> values_;
    expressions::Evaluator evaluator_;
    BatchResult result_;
};

}  // namespace pursuit::detail::streams
