// A buffer over bytes that can be read only once, as from a pipe. Parsers take lines or bytes from its
// front, and format detection looks ahead in it. It asks for more only when it must, and then accepts
// whatever has arrived, so that a slow producer's graphs are answered as they come.
#pragma once

#include <pursuit/io.hpp>

#include <fmt/format.h>

#include <cstdint>
#include <memory>

namespace pursuit::io::detail {

// The most vertices that a file may declare, and the most bytes that are asked for at once. A fuzzer would
// spend all its time on the largest graphs, and never reach the end of a buffer.
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
inline constexpr std::size_t most_vertices = 500;
inline constexpr std::size_t chunk = 61;
#else
inline constexpr std::size_t most_vertices = max_vertices;
inline constexpr std::size_t chunk = std::size_t{1} << 16;
#endif

/// A place in the input, to blame in a message.
struct Place {
    std::string_view source;
    std::size_t number = 0;  ///< 0 stands for the whole input.
    std::string_view unit = "line";
    std::optional<std::uint64_t> memory{};  ///< For the graph that is being read.

    std::string describe(std::string_view what) const;
    [[noreturn]] void fail(std::string_view what) const;  ///< Throws InvalidInput.
    template <class... Parts>
        requires(sizeof...(Parts) > 0)
    [[noreturn]] void fail(fmt::format_string<Parts...> what, Parts&&... parts) const {
        fail(fmt::format(what, std::forward<Parts>(parts)...));
    }
    [[noreturn]] void exceed(std::string_view what) const;  ///< Throws LimitExceeded.
    [[noreturn]] void exceed_nesting(std::string_view language) const;

    /// Returns `order` if a board may have that many vertices, and they fit the memory with `size` edges.
    std::size_t checked_order(std::uint64_t order, std::uint64_t size = 0) const;
};

/// Waits for some bytes, stores up to `room` of them, and returns how many: 0 at the end.
using Pull = std::function<std::size_t(char* into, std::size_t room)>;

Pull pull_from_file(const std::filesystem::path& file);
Pull pull_from_stream(std::istream& stream, std::string name);
Pull pull_from_text(std::string text);

/// The views that it returns last until the next call that reads.
class Input {
public:
    Input(Pull pull, std::string name, std::optional<std::uint64_t> memory);

    const std::string& name() const { return name_; }

    /// The line that was last taken.
    Place place() const { return place(lines_); }
    Place place(std::size_t line) const { return {.source = name_, .number = line, .memory = memory_}; }

    /// From here on, the bytes are those of the Pull that `filter` makes of the bytes not yet taken.
    void pass_through(const std::function<Pull(Pull)>& filter);

    /// The text from here on is one graph, which must fit the memory as a whole.
    void begin_graph() { graph_bytes_ = buffered().size(); }

    /// Whether the input ended inside the line that was last taken.
    bool ended_within_line() const { return ended_within_line_; }

    /// The line of the buffered byte at `offset`. O(offset).
    Place place_at(std::size_t offset) const;

    /// The bytes that have arrived and are not yet taken.
    std::string_view buffered() const { return std::string_view(buffer_).substr(begin_); }

    /// Waits for more bytes. Returns false at the end.
    bool fill();

    /// Waits until `count` bytes are buffered or the input ends, and returns all that are.
    std::string_view peek(std::size_t count);

    /// Takes `count` buffered bytes, and counts the lines that end in them.
    std::string_view take(std::size_t count);

    /// The next line without its end, which is LF, CRLF or CR. A line past the limit throws, and is skipped.
    std::optional<std::string_view> line();

    /// Takes the whole lines that are buffered, at least one. Returns false at the end.
    bool lines(LineBlock& block);

    /// Waits for more of a document that starts at the front, within `max_document_bytes`.
    bool fill_document();

    /// Waits for the end, and returns all that is not yet taken.
    std::string_view document();

private:
    Pull pull_;
    std::string name_;
    std::string piece_ = std::string(chunk, '\0');
    std::string buffer_;
    std::size_t begin_ = 0;
    std::size_t lines_ = 0;
    std::optional<std::uint64_t> memory_;
    std::optional<std::uint64_t> graph_bytes_;
    std::size_t longest_line_ = max_line_bytes;
    bool ended_within_line_ = false;
    bool ended_ = false;
    bool in_long_line_ = false;

    friend class Lookahead;
    std::size_t line_length(std::size_t offset);
    void skip_long_line();
};

/// Reads lines without taking them, until commit(). A copy reads on by itself.
class Lookahead {
public:
    explicit Lookahead(Input& input) : input_(&input), lines_(input.lines_) {}

    /// As Input::line().
    std::optional<std::string_view> line();

    /// The next line that is neither blank nor a comment, trimmed.
    std::optional<std::string_view> content_line();

    /// Whether line() would return without waiting.
    bool arrived() const;

    /// Takes what was read. Other readers of the input are void after that.
    void commit();

    /// The line that was last read.
    Place place() const { return input_->place(lines_); }

    /// Whether enough is read to judge the format by.
    bool has_sample(std::size_t rows) const { return rows >= 1000 || (rows >= 12 && offset_ >= 1 << 20); }

    /// Whether enough is read to believe a format that only the end of the file can prove.
    bool has_proof() const { return offset_ >= chunk << 10; }

private:
    Input* input_;
    std::size_t offset_ = 0;
    std::size_t lines_;
};

}  // namespace pursuit::io::detail
