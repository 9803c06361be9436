#include "io/input.hpp"

#include "io/text.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/options.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <istream>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <unistd.h>

namespace pursuit::io::detail {
namespace {

/// A file descriptor, because read() returns what a pipe holds, where fread() waits for a full buffer.
class OpenFile {
public:
    explicit OpenFile(const std::filesystem::path& file)
        : name_(file == "-" ? "standard input" : file.string()),
          descriptor_(file == "-" ? ::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                  : ::open(file.c_str(), O_RDONLY | O_CLOEXEC)) {
        if (descriptor_ < 0) fail("open");
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() { ::close(descriptor_); }

    std::size_t read(char* into, std::size_t room) const {
        for (;;) {
            const auto count = ::read(descriptor_, into, room);
            if (count >= 0) return static_cast<std::size_t>(count);
            if (errno != EINTR) fail("read");
        }
    }

private:
    std::string name_;
    int descriptor_;

    [[noreturn]] void fail(std::string_view verb) const {
        Place{name_}.fail("cannot {} it: {}", verb, std::generic_category().message(errno));
    }
};

/// A graph of this many bytes is read whatever `memory` says.
constexpr std::uint64_t always_allowed = 16'000'000;

[[noreturn]] void exceed_memory(const Place& place, std::string_view what) {
    throw LimitExceeded(Limit::memory, place.describe(fmt::format("{} more than `memory` allows", what)));
}

constexpr bool ends_line(char byte) {
    return byte == '\n' || byte == '\r';
}

}  // namespace

std::string Place::describe(std::string_view what) const {
    return number == 0 ? fmt::format("{}: {}", source, what)
                       : fmt::format("{}: {} {}: {}", source, unit, number, what);
}

void Place::fail(std::string_view what) const {
    throw InvalidInput(describe(what));
}

void Place::exceed(std::string_view what) const {
    throw LimitExceeded(describe(what));
}

std::size_t Place::checked_order(std::uint64_t order, std::uint64_t size) const {
    if (order > most_vertices)
        exceed(fmt::format("more vertices than the limit of {} (it asks for {}{})", max_vertices,
                           order == UINT64_MAX ? "at least " : "", order));
    const std::uint64_t bytes = 40 * order + 32 * size;
    if (bytes > always_allowed && bytes > (memory ? *memory : default_memory_limit()))
        exceed_memory(*this, fmt::format("{} vertices{} need", order, size > 0 ? " and their edges" : ""));
    return order;
}

Pull pull_from_file(const std::filesystem::path& file) {
    return [open = std::make_shared<OpenFile>(file)](char* into, std::size_t room) {
        return open->read(into, room);
    };
}

Pull pull_from_stream(std::istream& stream, std::string name) {
    if (!stream) Place{name}.fail("cannot read the stream: it is not open, or has failed");
    return [&stream, name = std::move(name)](char* into, std::size_t room) {
        std::size_t count = 0;
        // A stream that cannot say how much it holds, such as std::cin, is read up to the end of a line.
        while (count < room && (count == 0 || into[count - 1] != '\n') && stream.get(into[count])) {
            ++count;
            const auto more = stream.readsome(into + count, static_cast<std::streamsize>(room - count));
            count += static_cast<std::size_t>(more);
            if (more > 0) break;
        }
        if (stream.bad()) Place{name}.fail("cannot read the stream: it has failed");
        return count;
    };
}

Pull pull_from_text(std::string text) {
    return [text = std::move(text), done = std::size_t{0}](char* into, std::size_t room) mutable {
        const std::size_t count = text.copy(into, room, done);
        done += count;
        return count;
    };
}

Input::Input(Pull pull, std::string name, std::optional<std::uint64_t> memory)
    : pull_(std::move(pull)), name_(std::move(name)) {
    if (!memory) return;
    constexpr std::uint64_t copies_of_a_line = 5;
    memory_ = std::max(*memory, always_allowed);
    longest_line_ = std::min<std::uint64_t>(max_line_bytes, *memory_ / copies_of_a_line);
}

void Input::pass_through(const std::function<Pull(Pull)>& filter) {
    Pull rest = [head = pull_from_text(std::string(buffered())), tail = std::move(pull_),
                 ended = std::exchange(ended_, true)](char* into, std::size_t room) mutable {
        std::size_t count = head(into, room);
        if (count == 0 && !ended) count = tail(into, room);
        ended = ended || count == 0;
        return count;
    };
    begin_ = end_;
    pull_ = filter(std::move(rest));
    ended_ = false;
}

bool Input::fill() {
    if (ended_) return false;
    constexpr std::uint64_t memory_a_byte = 8;  // as an edge list of long numbers takes
    if (memory_ && graph_bytes_ > *memory_ / memory_a_byte) exceed_memory(place(), "a graph this long needs");
    if (capacity_ - end_ < chunk) {
        // At least half of the buffer is left free, so each byte is moved a constant number of times.
        const std::size_t size = end_ - begin_;
        if (capacity_ < 2 * (size + chunk)) {
            const std::size_t capacity = 2 * size + 4 * chunk;
            auto larger = std::make_unique_for_overwrite<char[]>(capacity);
            std::ranges::copy(buffered(), larger.get());
            buffer_ = std::move(larger);
            capacity_ = capacity;
        } else {
            std::memmove(buffer_.get(), buffer_.get() + begin_, size);
        }
        begin_ = 0;
        end_ = size;
    }
    try {
        const std::size_t count = pull_(buffer_.get() + end_, chunk);
        end_ += count;
        if (graph_bytes_) *graph_bytes_ += count;
        ended_ = count == 0;
    } catch (const InvalidInput&) {
        // The part of a line before a read error must not pass for the whole.
        begin_ = end_;
        ended_ = true;
        throw;
    }
    return !ended_;
}

bool Input::fill_document() {
    if (buffered().size() > max_document_bytes)
        place(0).exceed(fmt::format("the document is longer than the limit of {} MiB; use sparse6 or an "
                                    "edge list for a graph of this size",
                                    max_document_bytes >> 20));
    return fill();
}

std::string_view Input::peek(std::size_t count) {
    while (buffered().size() < count && fill()) {
    }
    return buffered();
}

std::string_view Input::take(std::size_t count) {
    const auto taken = buffered().substr(0, count);
    begin_ += taken.size();
    lines_ += static_cast<std::size_t>(std::ranges::count(taken, '\n'));
    return taken;
}

Place Input::place_at(std::size_t offset) const {
    return place(lines_ + 1 +
                 static_cast<std::size_t>(std::ranges::count(buffered().substr(0, offset), '\n')));
}

/// Buffers the line at `offset` with its end, and returns its length without. Gives up past the limit.
std::size_t Input::line_length(std::size_t offset) {
    for (std::size_t length = 0;;) {
        const auto bytes = buffered().substr(offset);
        while (length < bytes.size() && !ends_line(bytes[length])) ++length;
        if (length < bytes.size() && bytes[length] == '\r') peek(offset + length + 2);
        if (length < bytes.size() || length > longest_line_ || !fill_document()) return length;
    }
}

/// Drops the line that was refused as too long. It is done only when asked for more, as it may never end.
void Input::skip_long_line() {
    if (!std::exchange(in_long_line_, false)) return;
    do {
        while (begin_ < end_ && !ends_line(buffer_[begin_])) ++begin_;
    } while (begin_ == end_ && fill());
    if (begin_ < end_) begin_ += buffer_[begin_] == '\r' && peek(2).starts_with("\r\n") ? 2 : 1;
    ++lines_;
}

std::optional<std::string_view> Input::line() {
    skip_long_line();
    Lookahead ahead(*this);
    const auto text = ahead.line();
    ahead.commit();
    ended_within_line_ = text && text->data() + text->size() == buffer_.get() + end_;
    return text;
}

bool Input::lines(LineBlock& block) {
    skip_long_line();
    if (!Lookahead(*this).line()) return false;
    const std::size_t first = line_length(0);
    const auto bytes = buffered();

    // A CR in the last byte may be half of a CRLF, so it waits for the next block.
    const auto window = bytes.substr(0, first + chunk);
    const std::size_t last =
        window.substr(0, window.size() - (window.ends_with('\r') ? 1 : 0)).find_last_of("\r\n");
    const std::size_t length = last == std::string_view::npos ? std::min(first + 1, bytes.size()) : last + 1;
    std::string& text = block.text.assign(bytes.substr(0, length));
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1))
        if (text[at + 1] != '\n') text[at] = '\n';
    ended_within_line_ = !text.ends_with('\n');
    if (ended_within_line_) text += '\n';

    block.memory = memory_;
    block.first_line = lines_ + 1;
    begin_ += length;
    lines_ += static_cast<std::size_t>(std::ranges::count(text, '\n'));
    return true;
}

std::optional<std::string_view> Lookahead::line() {
    const std::size_t length = input_->line_length(offset_);
    const auto bytes = input_->buffered().substr(offset_);
    if (bytes.empty()) return std::nullopt;
    ++lines_;
    if (length > input_->longest_line_) {
        input_->in_long_line_ = true;
        if (input_->longest_line_ < max_line_bytes) exceed_memory(place(), "a line this long needs");
        place().exceed(fmt::format("the line is longer than the limit of {} MiB", max_line_bytes >> 20));
    }
    offset_ += bytes.substr(length).starts_with("\r\n") ? length + 2 : std::min(length + 1, bytes.size());
    return bytes.substr(0, length);
}

std::optional<std::string_view> Lookahead::content_line() {
    while (const auto text = line())
        if (const auto content = trim(*text); !content.empty() && !is_comment(content)) return content;
    return std::nullopt;
}

bool Lookahead::arrived() const {
    return input_->ended_ || input_->buffered().find('\n', offset_) != std::string_view::npos;
}

void Lookahead::commit() {
    input_->begin_ += std::exchange(offset_, 0);
    input_->lines_ = lines_;
}

}  // namespace pursuit::io::detail
