#include "stream/files/line_batches.hpp"

#include <pursuit/errors.hpp>

#include <utility>

namespace pursuit::detail::streams {
namespace {

using io::detail::LineBlock;
using io::detail::nauty_word;

/// Removes the first line from `text`, and returns it with its newline.
std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n') + 1);
    text.remove_prefix(line.size());
    return line;
}

struct LineCount {
    std::size_t lines = 0;
    std::size_t graphs = 0;
    bool bare = true;  ///< Every line is a word and nothing else, and none is incremental.
};

LineCount count_lines(std::string_view text) {
    LineCount count{.lines = text[0] == '\n' ? 1U : 0U, .bare = text[0] >= '?' || text[0] == ':'};
    constexpr std::size_t run = 240;  // few enough for counters of a byte, which make the best vectors
    for (std::size_t start = 1; start < text.size(); start += run) {
        unsigned char ends = 0;
        unsigned char odd = 0;
        for (std::size_t at = start; at < std::min(start + run, text.size()); ++at) {
            const auto byte = static_cast<signed char>(text[at]);
            const unsigned char end = byte == '\n' ? 1 : 0;
            const unsigned char empty = text[at - 1] == '\n' ? end : 0;
            const unsigned char other = byte < '?' && byte != ':' ? 1 : 0;
            ends += end;
            odd |= empty | (other ^ end);
        }
        count.lines += ends;
        if (odd != 0) count.bare = false;
    }
    if (count.bare) count.graphs = count.lines;
    else
        while (!text.empty()) count.graphs += nauty_word(take_line(text)).empty() ? 0 : 1;
    return count;
}

/// The word of the last line that has one.
std::string_view last_word(std::string_view text) {
    while (!text.empty()) {
        const std::size_t start = text.substr(0, text.size() - 1).rfind('\n') + 1;
        if (const auto word = nauty_word(text.substr(start)); !word.empty()) return word;
        text = text.substr(0, start);
    }
    return {};
}

/// A line without what stands before its word. nauty's tools take a `>>graph6<<` only at the head of a
/// stream.
std::string_view from_word_on(std::string_view line, std::string_view word) {
    return line.substr(static_cast<std::size_t>(word.data() - line.data()));
}

/// The entry of a line that has a word. `before` is the word before it, or empty.
Entry decode_entry(std::string_view line, std::string_view before, std::string_view source,
                   std::size_t number, std::optional<std::uint64_t> memory) {
    const std::string_view word = nauty_word(line);
    Entry entry{
        .line = std::string(from_word_on(line, word)), .source = std::string(source), .line_number = number};
    std::optional<NamedBoard> previous;
    try {
        if (word.starts_with(';'))
            previous = io::detail::decode_nauty_line(before, nullptr, source, number, memory);
    } catch (const std::exception&) {
        previous.reset();  // reported in its own place; this line is then bad too
    }
    try {
        entry.graph = *io::detail::decode_nauty_line(line, previous ? &previous->board : nullptr, source,
                                                     number, memory);
        if (previous) entry.line = entry.graph.label + '\n';
    } catch (...) {
        entry.graph.label = word;
        entry.error = std::current_exception();
    }
    return entry;
}

/// Whole lines, none of them incremental.
struct Slice {
    std::shared_ptr<const LineBlock> block;  ///< Keeps `text` alive.
    std::string_view text;
    std::string source;
    std::size_t first_line;
    std::uint64_t graphs_before;
    bool bare;

    void operator()(Worker& worker) const {
        std::uint64_t index = graphs_before;
        std::string_view rest = text;
        for (std::size_t number = first_line; !rest.empty(); ++number) {
            const std::string_view line = take_line(rest);
            const std::string_view word = bare ? line.substr(0, line.size() - 1) : nauty_word(line);
            if (word.empty() || !worker.takes(++index, word)) continue;
            if (!worker.work_on_graph6({index, word, from_word_on(line, word), source, number}))
                decode_entry(line, {}, source, number, block->memory).feed(worker, index);
        }
    }
};

class LineCutter {
public:
    LineCutter(std::shared_ptr<io::Reader> reader, std::uint64_t& read)
        : reader_(std::move(reader)), read_(&read) {}

    Batch operator()(std::size_t weight) {
        for (;;) {
            try {
                if (rest_.empty() && !read_block()) return {};
            } catch (const LimitExceeded&) {  // a line too long to hold
                last_word_.clear();
                return batch_of({{.graph = {.label = reader_->name()}, .error = std::current_exception()}},
                                *read_);
            }
            if (Batch batch = cut(weight); batch.feed) return batch;
        }
    }

private:
    bool read_block() {
        block_ = std::make_shared<LineBlock>();
        if (!reader_->next_block(*block_)) return false;
        rest_ = block_->text;
        line_ = block_->first_line;
        return true;
    }

    Batch cut(std::size_t weight) {
        const auto text = rest_.substr(0, rest_.find('\n', std::min(weight, rest_.size()) - 1) + 1);
        const LineCount count = count_lines(text);
        if (!count.bare && text.find(';') != std::string_view::npos) return decode_in_order(weight);

        rest_.remove_prefix(text.size());
        if (count.graphs > 0) last_word_ = last_word(text);
        return {.feed = Slice{.block = block_,
                              .text = text,
                              .source = reader_->name(),
                              .first_line = std::exchange(line_, line_ + count.lines),
                              .graphs_before = std::exchange(*read_, *read_ + count.graphs),
                              .bare = count.bare},
                .weight = text.size()};
    }

    Batch decode_in_order(std::size_t wanted) {
        std::vector<Entry> entries;
        for (std::size_t weight = 0; weight < wanted && !rest_.empty(); ++line_) {
            const std::string_view line = take_line(rest_);
            if (nauty_word(line).empty()) continue;
            weight +=
                entries.emplace_back(decode_entry(line, last_word_, reader_->name(), line_, block_->memory))
                    .weight();
            last_word_ = entries.back().graph.label;
        }
        return batch_of(std::move(entries), *read_);
    }

    std::shared_ptr<io::Reader> reader_;
    std::uint64_t* read_;
    std::shared_ptr<LineBlock> block_;
    std::string_view rest_;
    std::size_t line_ = 0;  ///< The number of the first line of `rest_`.
    std::string last_word_;
};

}  // namespace

BatchSource line_batches(std::shared_ptr<io::Reader> reader, std::uint64_t& read) {
    return LineCutter(std::move(reader), read);
}

}  // namespace pursuit::detail::streams
