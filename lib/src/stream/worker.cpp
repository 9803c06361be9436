#include "stream/worker.hpp"

#include "stream/fingerprint.hpp"

#include <fmt/format.h>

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

Worker::Worker(const Survey& survey, const Options& options, MemoryPool& memory)
    : survey_(survey), options_(options), memory_(memory), condition_(survey.question.condition()),
      team_(options.cops), takes_all_(survey.question.stream().shard.modulus == 1 && !survey.limit),
      needs_names_(survey.question.stream().robber_graph != nullptr), values_(survey.question.items().size()),
      evaluator_(survey.question.program(), with_memory(options, memory.share), survey.wanted,
                 memory.share < memory.all ? &memory.in_use : nullptr) {
    for (const Item& item : survey.question.items())
        items_by_cost_.emplace_back(items_by_cost_.size(), item.node);
    std::ranges::stable_sort(items_by_cost_, {}, [&](const auto& item) {
        return survey.question.program().nodes()[item.second].cost.back();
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
    const Shard shard = survey_.question.stream().shard;
    return (index - 1) % shard.modulus == shard.residue && result_.counts.recorded != survey_.limit;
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
    if (const auto& match = survey_.question.stream().robber_graph)
        evaluator.set_robber_graph(match(*graph.named));
}

Worker::Settled Worker::settle(Evaluator& evaluator) {
    if (condition_) {
        if (!evaluator.settle(*condition_) && !(evaluator.recall() && evaluator.settle(*condition_)))
            return Settled::condition_open;
        if (evaluator.value(*condition_).whole() == 0) return Settled::unmatched;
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
        if (decided) return Settled::decided;
        if (pass == 0) evaluator.recall();
    }
    return Settled::item_open;
}

void Worker::answer(const StreamGraph& graph) {
    if (options_.stop.stop_requested()) throw Cancelled("stopped on request");
    const ReleaseOnExit tidy{evaluator_};
    ++result_.counts.graphs;
    try {
        if (graph.named != nullptr) start(evaluator_, graph);
        if (survey_.last_team) answer_for_teams(graph);
        else answer_for_team(graph);
    } catch (const InvalidInput& misfit) {
        --result_.counts.graphs;
        note_bad(fmt::format("{}: {}", place_of(graph), misfit.what()));
    } catch (const LimitExceeded& limit) {  // such as a graph that is too large to write
        note_undecided(graph, limit, false);
    }
}

void Worker::answer_for_teams(const StreamGraph& graph) {
    const bool is_open = survey_.last_team == every_team;
    const std::size_t last = is_open ? evaluator_.subject().order() : *survey_.last_team;
    for (team_ = options_.cops;; ++*team_) {
        evaluator_.set_team(*team_);
        const bool decided = answer_for_team(graph) < Settled::condition_open;
        if (*team_ >= last || (is_open && !decided)) return;
    }
}

Worker::Settled Worker::answer_for_team(const StreamGraph& graph) {
    const Settled outcome = settle(evaluator_);
    if (outcome >= Settled::condition_open && memory_.share < memory_.all && evaluator_.lacked_memory())
        return answer_with_all_memory(graph);
    note(graph, evaluator_, outcome);
    return outcome;
}

Worker::Settled Worker::answer_with_all_memory(const StreamGraph& graph) {
    const auto spent = evaluator_.subject().clock().elapsed();
    evaluator_.release();
    const std::unique_lock alone(memory_.in_use);
    Evaluator evaluator(survey_.question.program(), with_memory(options_, memory_.all), survey_.wanted);
    start(evaluator, graph);
    evaluator.subject().clock().restart(spent);
    if (team_) evaluator.set_team(*team_);
    const Settled outcome = settle(evaluator);
    note(graph, evaluator, outcome);
    return outcome;
}

void Worker::note(const StreamGraph& graph, Evaluator& evaluator, Settled outcome) {
    if (outcome == Settled::decided) {
        record({graph, evaluator, values_, {}, team_});
    } else if (outcome == Settled::unmatched) {
        ++result_.counts.unmatched;
    } else if (outcome == Settled::condition_open) {
        note_undecided(graph, evaluator.obstacle(condition_.value()), false);
    } else {
        const auto open = std::ranges::find_if(
            survey_.question.items(), [&](const Item& item) { return !evaluator.is_exact(item.node); });
        const LimitExceeded limit = evaluator.obstacle(open->node);
        note_undecided(graph, limit, survey_.records_undecided);
        if (survey_.records_undecided) record({graph, evaluator, {}, limit.what(), team_});
    }
}

void Worker::note_undecided(const StreamGraph& graph, const LimitExceeded& limit, bool recorded) {
    ++result_.counts.undecided;
    result_.undecided.push_back(
        {{{graph.index, std::string(graph.label)}, limit.what()}, limit.limit, recorded});
}

void Worker::note_bad(std::string message) {
    if (!survey_.question.stream().skip_bad) throw InvalidInput(message);
    ++result_.counts.bad;
    result_.bad.push_back(std::move(message));
}

void Worker::record(const Answer& answer) {
    survey_.record(answer, result_);
    ++result_.counts.recorded;
    if (survey_.limit) result_.checkpoints.push_back({result_.counts, result_.text.size()});
}

}  // namespace pursuit::detail::streams
