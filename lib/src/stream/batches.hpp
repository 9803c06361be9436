// A stream as batches of consecutive graphs, which are cut one at a time and worked on in parallel.
#pragma once

#include "stream/worker.hpp"

namespace pursuit::detail::streams {

struct Batch {
    std::function<void(Worker&)> feed{};  ///< Hands its graphs to a worker. Unset at the end of the stream.
    std::size_t weight = 0;               ///< Bytes of text, or vertices and edges.
};

/// Cuts the next batch, of one graph at least and otherwise of about the weight asked for.
using BatchSource = std::function<Batch(std::size_t weight)>;

/// A graph that has been read, or the InvalidInput or LimitExceeded that reading it threw.
struct Entry {
    NamedBoard graph{};
    std::exception_ptr error{};
    // As in StreamGraph.
    std::string line{};
    std::string source{};
    std::size_t line_number = 0;

    std::size_t weight() const { return 1 + graph.board.order() + graph.board.size(); }
    void feed(Worker& worker, std::uint64_t index) const {
        worker.work_on({index, graph.label, line, source, line_number, &graph}, error);
    }
};

/// The batch of the entries that follow the first `read` graphs of a stream. Adds them to `read`.
Batch batch_of(std::vector<Entry> entries, std::uint64_t& read);

/// Gives the next entry, or nothing at the end. What it throws ends the run.
using EntrySource = std::function<std::optional<Entry>()>;

EntrySource entries_of(GraphSource source);

/// `read` counts the graphs of the stream that `source` is part of, and must outlive the result.
BatchSource entry_batches(EntrySource source, std::uint64_t& read);

}  // namespace pursuit::detail::streams
