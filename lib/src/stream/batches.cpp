#include "stream/batches.hpp"

#include <pursuit/families.hpp>

#include <utility>

namespace pursuit::detail::streams {

Batch batch_of(std::vector<Entry> entries, std::uint64_t& read) {
    if (entries.empty()) return {};
    Batch batch;
    for (const Entry& entry : entries) batch.weight += entry.weight();
    const std::uint64_t before = std::exchange(read, read + entries.size());
    batch.feed = [entries = std::move(entries), before](Worker& worker) {
        std::uint64_t index = before;
        for (const Entry& entry : entries) {
            ++index;
            if (entry.line.empty() ? worker.takes(index, entry.graph.board)
                                   : worker.takes(index, entry.graph.label))
                entry.feed(worker, index);
        }
    };
    return batch;
}

BatchSource entry_batches(EntrySource source, std::uint64_t& read) {
    return [source = std::move(source), &read, ended = false,
            failure = std::exception_ptr{}](std::size_t wanted) mutable {
        std::vector<Entry> entries;
        try {
            for (std::size_t weight = 0; weight < wanted && !ended;) {
                auto entry = source();
                ended = !entry;
                if (entry) weight += entries.emplace_back(std::move(*entry)).weight();
            }
        } catch (...) {
            ended = true;
            failure = std::current_exception();
        }
        if (entries.empty() && failure) std::rethrow_exception(failure);  // after the graphs before it
        return batch_of(std::move(entries), read);
    };
}

EntrySource entries_of(GraphSource source) {
    return [source = std::move(source)]() -> std::optional<Entry> {
        try {
            auto graph = source();
            if (!graph) return {};
            return Entry{.graph = std::move(*graph)};
        } catch (const LimitExceeded&) {
            return Entry{.error = std::current_exception()};
        } catch (const BadGraph&) {
            return Entry{.error = std::current_exception()};
        }
    };
}

}  // namespace pursuit::detail::streams
