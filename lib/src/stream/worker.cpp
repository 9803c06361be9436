#include "stream/worker.hpp"

#include "stream/fingerprint.hpp"

#include <fmt/core.h>

#include <mutex>

namespace pursuit::detail::streams {
namespace {

using expressions::Evaluator;

Options with_memory(Options options, std::uint64_t bytes) {
    options.memory = bytes;
    return options;
}

std::string place_of(const StreamGraph& graph) {
    if (graph.line_number > 0) return fmt::format("{}: line {}", graph.source, graph.line_number);
    if (!graph.source.empty()) return std::string(graph.source);
    return graph.label.empty() ? fmt::format("graph {}", graph.index) : std::string(graph.label);
}

/// Frees a graph's memory, and the lock on the pool, however its evaluation ends.
struct ReleaseOnExit {
    Evaluator& evaluator;

    ~ReleaseOnExit() {
        if (evaluator.subject().holds_memory()) evaluator.release();
    }
};

}  // namespace

Worker::Worker(const Job& job, const Options& options, MemoryPool& memory)
    : job_(job), options_(options), memory_(memory), condition_(job.question.condition()),
      takes_all_(job.question.stream().shard.modulus == 1 && !job.limit),
      needs_names_(job.question.stream().robber_graph != nullptr), values_(job.question.items().size()),
      evaluator_(job.question.program(), with_memory(options, memory.share), job.explains,
                 memory.share < memory.all ? &memory.in_use : nullptr) {
    for (const Item& item : job.question.items())
        items_by_cost_.emplace_back(items_by_cost_.size(), item.node);
    std::ranges::stable_sort(items_by_cost_, {}, [&](const auto& item) {
        return job.question.program().nodes()[item.second].cost.back();
    });
}

bool Worker::takes(std::uint64_t index, const Board& board) {
    return takes_all_ || takes_print(index, fingerprint(board));
}

bool Worker::takes_word(std::uint64_t index, std::string_view word) {
    return takes_print(index, fingerprint(word));
}

bool Worker::takes_print(std::uint64_t index, std::uint64_t print) {
    result_.fingerprint += print * (2 * index + 1);  // the same graphs in another order are other shards
    const Shard shard = job_.question.stream().shard;
    return (index - 1) % shard.modulus == shard.residue && result_.counts.recorded != job_.limit;
}

bool Worker::work_on_graph6(const StreamGraph& graph) {
    if (needs_names_ || !evaluator_.start_graph6(graph.label)) return false;
    answer(graph);
    return true;
}

void Worker::work_on(const StreamGraph& graph, const std::exception_ptr& error) {
    if (!error) return answer(graph);
    try {
        std::rethrow_exception(error);
    } catch (const LimitExceeded& limit) {
        ++result_.counts.graphs;
        note_undecided(graph, limit, false);
    } catch (const InvalidInput& bad) {
        note_bad(bad.what());
    }
}

void Worker::start(Evaluator& evaluator, const StreamGraph& graph) const {
    if (graph.named == nullptr) {
        evaluator.start_graph6(graph.label);
        return;
    }
    evaluator.start(graph.named->board, graph.named->names);
    if (const auto& match = job_.question.stream().robber_graph)
        evaluator.set_robber_graph(match(*graph.named));
}

Worker::Outcome Worker::settle(Evaluator& evaluator) {
    if (condition_) {
        if (!evaluator.settle(*condition_)) return Outcome::condition_open;
        if (evaluator.value(*condition_).whole() == 0) return Outcome::unmatched;
    }
    // The work for a later item may settle an earlier one that a limit had left open.
    for (int pass = 0; pass < 2; ++pass) {
        bool decided = true;
        for (const auto& [place, node] : items_by_cost_) {
            decided &= evaluator.settle(node);
            // Not one plain copy, which would stall on the narrower stores that have just made the value.
            const Number& value = evaluator.value(node);
            if (value.kind() == Number::Kind::whole) values_[place] = value.whole();
            else values_[place] = value;
        }
        if (decided) return Outcome::decided;
    }
    return Outcome::item_open;
}

void Worker::answer(const StreamGraph& graph) {
    if (options_.stop.stop_requested()) throw Cancelled("stopped on request");
    const ReleaseOnExit tidy{evaluator_};
    ++result_.counts.graphs;
    try {
        if (graph.named != nullptr) start(evaluator_, graph);
        const Outcome outcome = settle(evaluator_);
        if (outcome >= Outcome::condition_open && memory_.share < memory_.all && evaluator_.lacked_memory())
            answer_with_all_memory(graph);
        else note(graph, evaluator_, outcome);
    } catch (const InvalidInput& misfit) {
        --result_.counts.graphs;
        note_bad(fmt::format("{}: {}", place_of(graph), misfit.what()));
    } catch (const LimitExceeded& limit) {  // such as a graph that is too large to write
        note_undecided(graph, limit, false);
    }
}

void Worker::answer_with_all_memory(const StreamGraph& graph) {
    evaluator_.release();
    const std::unique_lock alone(memory_.in_use);
    Evaluator evaluator(job_.question.program(), with_memory(options_, memory_.all), job_.explains);
    start(evaluator, graph);
    note(graph, evaluator, settle(evaluator));
}

void Worker::note(const StreamGraph& graph, Evaluator& evaluator, Outcome outcome) {
    if (outcome == Outcome::decided) {
        record({graph, evaluator, values_, {}});
    } else if (outcome == Outcome::unmatched) {
        ++result_.counts.unmatched;
    } else if (outcome == Outcome::condition_open) {
        note_undecided(graph, evaluator.obstacle(condition_.value()), false);
    } else {
        const auto open = std::ranges::find_if(
            job_.question.items(), [&](const Item& item) { return !evaluator.is_exact(item.node); });
        const LimitExceeded limit = evaluator.obstacle(open->node);
        note_undecided(graph, limit, job_.records_undecided);
        if (job_.records_undecided) record({graph, evaluator, {}, limit.what()});
    }
}

void Worker::note_undecided(const StreamGraph& graph, const LimitExceeded& limit, bool recorded) {
    ++result_.counts.undecided;
    result_.undecided.push_back(
        {{{graph.index, std::string(graph.label)}, limit.what()}, limit.limit, recorded});
}

void Worker::note_bad(std::string message) {
    if (!job_.question.stream().skip_bad) throw InvalidInput(message);
    ++result_.counts.bad;
    result_.bad.push_back(std::move(message));
}

void Worker::record(const Answer& answer) {
    job_.record(answer, result_);
    ++result_.counts.recorded;
    if (job_.limit) result_.checkpoints.push_back({result_.counts, result_.text.size()});
}

}  // namespace pursuit::detail::streams
