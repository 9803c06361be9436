#include "stream/pipeline.hpp"

#include "base/threads.hpp"

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <chrono>
#include <memory>

namespace pursuit::detail::streams {
namespace {

/// Steers batches to about a millisecond: long beside the cost of passing one on, short beside a run.
class BatchSizer {
public:
    std::size_t weight() const { return weight_.load(std::memory_order_relaxed); }

    void learn(std::size_t weight, std::chrono::duration<double> taken) {
        const double fitting = static_cast<double>(weight) * 1e-3 / std::max(taken.count(), 1e-9);
        // A few easy graphs say little about the next, so batches shrink at once but grow by steps.
        const double allowed = std::min(2.0 * static_cast<double>(std::max(weight, this->weight())), 0x1p16);
        weight_.store(static_cast<std::size_t>(std::clamp(fitting, 1.0, allowed)), std::memory_order_relaxed);
    }

private:
    std::atomic<std::size_t> weight_{1};
};

struct BatchInFlight {
    Batch batch;
    BatchResult result;
};

/// Drops all that came after the first `records` records, an error included.
void cut_off(BatchResult& result, std::size_t records) {
    const auto& [counts, text_size] = result.checkpoints.at(records - 1);
    result.counts = counts;
    result.text.resize(text_size);
    result.rows.resize(std::min(result.rows.size(), records));
    result.undecided.resize(counts.undecided);
    result.bad.resize(counts.bad);
    result.failure = nullptr;
}

class Pipeline {
public:
    Pipeline(const Survey& survey, std::size_t threads)
        : survey_(survey), options_(survey.question.options()), ring_(8 * threads), workers_(threads),
          memory_{.all = options_.memory ? *options_.memory : default_memory_limit(), .share = 0} {
        memory_.share = std::max(memory_.all / threads, std::min<std::uint64_t>(memory_.all, 1));
        options_.threads = threads;
        options_.progress = survey.question.stream().solving;
        options_.stop = stop_.get_token();
    }

    void run(const BatchSource& source, const std::function<void(BatchResult&)>& report) {
        // Often there is just one graph, so the first has all the memory and all the threads.
        BatchInFlight* const alone = cut(source);
        if (alone == nullptr) return;
        MemoryPool whole{memory_.all, memory_.all};
        work(*alone, *std::make_unique<Worker>(survey_, options_, whole));
        deliver(alone->result, report);

        constexpr auto in_order = tbb::filter_mode::serial_in_order;
        const auto first = [&](tbb::flow_control& flow) {
            BatchInFlight* next = cut(source);
            if (next == nullptr) flow.stop();
            return next;
        };
        const auto second = [&](BatchInFlight* next) { return work(*next, own_worker()), next; };
        const auto third = [&](BatchInFlight* next) { deliver(next->result, report); };
        tbb::parallel_pipeline(ring_.size(), tbb::make_filter<void, BatchInFlight*>(in_order, first) &
                                                 tbb::make_filter<BatchInFlight*, BatchInFlight*>(
                                                     tbb::filter_mode::parallel, second) &
                                                 tbb::make_filter<BatchInFlight*, void>(in_order, third));
    }

    /// After `run`.
    StreamCounts counts() const {
        if (failure_) std::rethrow_exception(failure_);
        if (stop_.stop_requested() && !reached_limit()) throw Cancelled("stopped on request");
        return counts_;
    }

    void stop() { stop_.request_stop(); }

private:
    bool reached_limit() const { return counts_.recorded == survey_.limit; }

    // Batches leave in the order in which they enter, so the place that was taken a ring's length ago is
    // free.
    BatchInFlight* cut(const BatchSource& source) {
        if (source_failed_ || stop_.stop_requested()) return nullptr;
        BatchInFlight& next = ring_[cut_++ % ring_.size()];
        try {
            next.batch = source(sizer_.weight());
        } catch (...) {
            source_failed_ = true;
            next.batch.feed = [error = std::current_exception()](Worker&) { std::rethrow_exception(error); };
        }
        return next.batch.feed ? &next : nullptr;
    }

    Worker& own_worker() {
        auto& worker = workers_[static_cast<std::size_t>(tbb::this_task_arena::current_thread_index())];
        if (!worker) worker = std::make_unique<Worker>(survey_, options_, memory_);
        return *worker;
    }

    void work(BatchInFlight& next, Worker& worker) {
        const auto start = std::chrono::steady_clock::now();
        std::exception_ptr failure;
        try {
            // A thread that waits inside a solver must not start another batch with the same worker.
            tbb::this_task_arena::isolate([&] { next.batch.feed(worker); });
        } catch (...) {
            failure = std::current_exception();
        }
        sizer_.learn(next.batch.weight, std::chrono::steady_clock::now() - start);
        next.batch = {};
        next.result = worker.take_result();
        next.result.failure = failure;
    }

    void deliver(BatchResult& result, const std::function<void(BatchResult&)>& report) {
        if (failure_ || reached_limit()) return;
        if (survey_.limit && result.counts.recorded >= *survey_.limit - counts_.recorded)
            cut_off(result, *survey_.limit - counts_.recorded);
        for (const auto count : {&StreamCounts::graphs, &StreamCounts::unmatched, &StreamCounts::recorded,
                                 &StreamCounts::undecided, &StreamCounts::bad})
            counts_.*count += result.counts.*count;
        try {
            const StreamOptions& stream = survey_.question.stream();
            report(result);
            for (const std::string& message : result.bad) stream.skip_bad(message);
            if (stream.progress) stream.progress(counts_.graphs);
            failure_ = result.failure;
        } catch (...) {
            failure_ = std::current_exception();
        }
        result = {};
        if (failure_ || reached_limit()) stop();
    }

    const Survey& survey_;
    Options options_;
    std::vector<BatchInFlight> ring_;
    std::vector<std::unique_ptr<Worker>> workers_;  ///< One a thread.
    MemoryPool memory_;
    BatchSizer sizer_;
    std::stop_source stop_;
    // Of the first stage:
    std::size_t cut_ = 0;
    bool source_failed_ = false;
    // Of the last:
    StreamCounts counts_;
    std::exception_ptr failure_;
};

}  // namespace

StreamCounts run_survey(const BatchSource& source, const Survey& survey,
                        const std::function<void(BatchResult&)>& report) {
    if (survey.limit == 0U) return {};
    const Options& options = survey.question.options();
    const std::size_t threads = threads_allowed(options.threads);
    Pipeline pipeline(survey, threads);
    const std::stop_callback pass_on(options.stop, [&] { pipeline.stop(); });
    run_isolated([&] {
        tbb::task_arena(static_cast<int>(threads)).execute([&] {
            run_isolated([&] { pipeline.run(source, report); });
        });
    });
    return pipeline.counts();
}

}  // namespace pursuit::detail::streams
