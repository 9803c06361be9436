// Graph files, read and written. A reader is exact, or it refuses and names the place: a vertex invented
// or dropped would change the cop number with no other symptom. Link `pursuit::io`. For one-line calls that
// give an `adjacency_list`, include <pursuit/io_graph.hpp>.
#pragma once

#include <pursuit/named_board.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pursuit::io {

/// Input past these limits, or past `max_vertices`, throws LimitExceeded before it is stored.
inline constexpr std::size_t max_line_bytes = std::size_t{256} << 20;    ///< A line of a text format.
inline constexpr std::size_t max_document_bytes = std::size_t{1} << 30;  ///< JSON, GraphML, GML and DOT.
inline constexpr std::size_t max_nesting = 200;                          ///< JSON, GraphML, GML and DOT.

enum class Format {
    graph6,  ///< In reading, this and the next two mean the same: their lines mix in one stream.
    sparse6,
    digraph6,
    edge_list,
    json,
    graphml,
    dot,
    csv,  ///< An edge list or a matrix, whichever it holds.
    matrix,
    adjacency_list,
    dimacs,
    matrix_market,
    planar_code,
    node_link,        ///< JSON that NetworkX loads, whatever the names. In reading, the same as `json`.
    sized_edge_list,  ///< `n m`, and then the edges.
    grid_map,         ///< A MovingAI map, or a maze of '#' and '.'.
    metis,
    pajek,
    gml,
    multi_code,
};

std::span<const Format> readable_formats();
std::span<const Format> writable_formats();

/// The format's name on the command line, such as `edge-list`.
std::string_view format_name(Format format);

/// The format with this name or file suffix, in any letter case. Throws InvalidInput, listing the names.
Format parse_format(std::string_view name);

/// The format that a file's suffix stands for, if any. In `a.g6.gz` and the like, that is `.g6`.
std::optional<Format> format_of(const std::filesystem::path& file);

struct ReadOptions {
    std::optional<Format> format{};  ///< By default, the file's suffix decides, or else its first lines.
    bool directed = false;           ///< Pairs are arcs, in formats that do not say so themselves.
    std::optional<bool> header{};    ///< Whether a table has a header row. By default, its rows decide.
    std::function<void(const std::string&)> warn{};  ///< Told of a graph6 file that holds no graph.
    bool undirected = false;  ///< Every arc becomes an edge. It does not combine with `directed`.
    /// Refuses a graph whose text, vertices or edges would need more bytes than this. Without it, the size
    /// that a file declares is held to `default_memory_limit()`.
    std::optional<std::uint64_t> memory{};
    /// The two columns of a table that hold the ends, each by its name in the header or its place from 1.
    /// With four or more, as in x1, y1, x2, y2, each half makes one end.
    std::vector<std::string> columns{};
    std::string encoding{};  ///< Of text that has no byte-order mark, such as "latin1". By default, UTF-8.
    std::string walls{};     ///< The marks of a grid map that are walls. All others are then open.
    bool diagonals = false;  ///< A grid map joins cells that share a corner, too.
};

namespace detail {

/// Whole lines of a nauty stream, byte for byte. Each ends in '\n', the last of the stream too.
struct LineBlock {
    std::string text{};
    std::size_t first_line = 1;             ///< Lines count from 1.
    std::optional<std::uint64_t> memory{};  ///< The reader's, for each graph.
};

/// The graph6, sparse6 or digraph6 word of a line, unchecked, without a `>>graph6<<` before it or a name
/// or line end after it. Empty if the line holds no graph.
std::string_view nauty_word(std::string_view line);

/// What Reader::next() gives or throws for line `number` of the stream `source`, or nothing if the line
/// holds no graph. `previous` is the graph before it, or null if there is none or that line was bad; only
/// a word that starts with ';' needs it. Safe to call from several threads.
std::optional<NamedBoard> decode_nauty_line(std::string_view line, const Board* previous,
                                            std::string_view source, std::size_t number,
                                            std::optional<std::uint64_t> memory);

}  // namespace detail

/// The graphs of a file or stream, in order. It never seeks, and takes time linear in the input.
/// gzip, xz, bzip2, zstd, and a zip or tar of one file are unpacked. A graph has `coordinates` if the file
/// draws it. Each graph's `label` is its graph6, sparse6 or digraph6 word, or else `name()`.
class Reader {
public:
    /// Opens a file, or standard input for "-". Throws InvalidInput if it cannot.
    explicit Reader(const std::filesystem::path& file, ReadOptions options = {});

    /// Reads from `stream`, which must outlive the reader. Messages call it `name`.
    Reader(std::istream& stream, std::string name, ReadOptions options = {});

    /// Reads from a string, such as "[[0,1],[1,2]]". Messages call it `name`.
    static Reader from_text(std::string text, std::string name = "text", ReadOptions options = {});

    Reader(Reader&&) noexcept;
    Reader& operator=(Reader&&) noexcept;
    ~Reader();

    /// The next graph, as soon as its last line has arrived, or nothing at the end.
    /// Throws InvalidInput or LimitExceeded. After that, a reader of `nauty_lines()` goes on with the
    /// next line, and any other is at its end.
    std::optional<NamedBoard> next();

    /// The file's name as it was given, or "standard input".
    const std::string& name() const;

    /// The format being read. It may wait for the first lines, and throw as next() does.
    Format format();

    /// Whether the input is graph6, sparse6 and digraph6 lines. It may wait and throw as format() does.
    bool nauty_lines();

    /// In place of next(), where `nauty_lines()` holds: fills `block` with the lines that have arrived, at
    /// least one and about 64 KiB at most, and returns false at the end. Costs a copy. For pipelines that
    /// decode in parallel; like all of `detail`, it may change.
    bool next_block(detail::LineBlock& block);

private:
    struct State;
    explicit Reader(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

/// The one graph of a file or of a string. Throws InvalidInput if there is none, or more than one.
NamedBoard read_board(const std::filesystem::path& file, ReadOptions options = {});
NamedBoard parse_board(std::string text, std::string name = "text", ReadOptions options = {});

/// Writes graphs so that a Reader gives them back with every vertex and, except from nauty's formats, with
/// their names.
class Writer {
public:
    /// `stream` must outlive the writer. Throws InvalidInput if `format` is not writable.
    Writer(std::ostream& stream, Format format);

    /// Linear in what is written. Throws InvalidInput, having written nothing, if the format cannot hold
    /// the graph: one-way arcs in graph6 or sparse6, or a second graph in an edge list. Throws
    /// LimitExceeded for a line past `max_line_bytes`, and WriteFailed if the stream fails.
    void write(const NamedBoard& graph);

    /// Ends the document and flushes the stream. Call it once, after the last graph.
    void finish();

private:
    std::ostream* stream_;
    Format format_;
    std::size_t written_ = 0;
};

/// A whole document that holds one graph, with its final newline. Throws as Writer does.
std::string to_text(const NamedBoard& graph, Format format);

/// The board's graph6, sparse6 or digraph6 word, with no newline. Throws as Writer does.
std::string to_graph6(const Board& board);
std::string to_sparse6(const Board& board);
std::string to_digraph6(const Board& board);

}  // namespace pursuit::io
