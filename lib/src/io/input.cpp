#include "io/input.hpp"

#include "io/text.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/options.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <istream>
#include <system_error>
#include <utility>

#include <unistd.h>

namespace pursuit::io::detail {
namespace {

/// A graph of this many bytes is read whatever `memory` says.
constexpr std::uint64_t always_allowed = 16'000'000;

[[noreturn]] void exceed_memory(const Place& place, std::string_view what) {
    throw LimitExceeded(Limit::memory, place.describe(fmt::format("{} more than `memory` allows", what)));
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

void Place::exceed_nesting(std::string_view language) const {
    exceed(fmt::format("the {} is nested deeper than the limit of {}", language, max_nesting));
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
    const auto fail = [name = file == "-" ? "standard input" : file.string()](std::string_view verb) {
        Place{name}.fail("cannot {} it: {}", verb, std::generic_category().message(errno));
    };
    std::FILE* const opened = file == "-" ? stdin : std::fopen(file.c_str(), "re");
    if (opened == nullptr) fail("open");
    const std::shared_ptr<std::FILE> owned(
        opened, [](std::FILE* done) { return done == stdin ? 0 : std::fclose(done); });
    return [owned, fail](char* into, std::size_t room) {
        // read() returns what a pipe holds, where fread() waits for a full buffer.
        for (;;) {
            const auto count = ::read(fileno(owned.get()), into, room);
            if (count >= 0) return static_cast<std::size_t>(count);
            if (errno != EINTR) fail("read");
        }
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
    begin_ = buffer_.size();
    pull_ = filter(std::move(rest));
    ended_ = false;
}

bool Input::fill() {
    if (ended_) return false;
    constexpr std::uint64_t memory_a_byte = 8;  // as an edge list of long numbers takes
    if (memory_ && graph_bytes_ > *memory_ / memory_a_byte) exceed_memory(place(), "a graph this long needs");
    // No more is moved than was taken, so reading stays linear.
    if (2 * begin_ >= buffer_.size()) buffer_.erase(0, std::exchange(begin_, 0));
    try {
        const std::size_t count = pull_(piece_.data(), chunk);
        buffer_.append(piece_, 0, count);
        if (graph_bytes_) *graph_bytes_ += count;
        ended_ = count == 0;
    } catch (const InvalidInput&) {
        // The part of a line before a read error must not pass for the whole.
        begin_ = buffer_.size();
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

std::string_view Input::document() {
    while (fill_document()) {
    }
    return buffered();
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
        while (length < bytes.size() && bytes[length] != '\n' && bytes[length] != '\r') ++length;
        if (length < bytes.size() && bytes[length] == '\r') peek(offset + length + 2);
        if (length < bytes.size() || length > longest_line_ || !fill_document()) return length;
    }
}

/// Drops the line that was refused as too long. It is done only when asked for more, as it may never end.
void Input::skip_long_line() {
    if (!std::exchange(in_long_line_, false)) return;
    do begin_ = std::min(buffer_.find_first_of("\r\n", begin_), buffer_.size());
    while (buffered().empty() && fill());
    const bool crlf = buffered().starts_with('\r') && peek(2).starts_with("\r\n");
    begin_ = std::min(begin_ + (crlf ? 2 : 1), buffer_.size());
    ++lines_;
}

std::optional<std::string_view> Input::line() {
    skip_long_line();
    Lookahead ahead(*this);
    const auto text = ahead.line();
    ahead.commit();
    ended_within_line_ = text && text->data() + text->size() == buffer_.data() + buffer_.size();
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
