// The Reader: it chooses a format on first use, and hands the input to that format's parser.
#include "io/parsers.hpp"
#include "io/text.hpp"

#include <pursuit/errors.hpp>

#include <utility>

namespace pursuit::io {
namespace {

bool is_nauty(Format format) {
    return format == Format::graph6 || format == Format::sparse6 || format == Format::digraph6;
}

bool is_binary_code(Format format) {
    return format == Format::planar_code || format == Format::multi_code;
}

detail::Parser parser_for(Format format, detail::Input& input, const ReadOptions& options) {
    switch (format) {
    case Format::edge_list: return [&] { return detail::read_edge_list(input, options); };
    case Format::matrix: return detail::matrix_parser(input, options);
    case Format::adjacency_list: return detail::adjacency_list_parser(input, options);
    case Format::dimacs: return [&] { return detail::read_dimacs(input, options); };
    case Format::matrix_market: return [&] { return detail::read_matrix_market(input, options); };
    case Format::json:
    case Format::node_link: return detail::json_parser(input, options);
    case Format::graphml: return detail::graphml_parser(input, options);
    case Format::dot: return [&] { return detail::read_dot(input, options); };
    case Format::planar_code:
    case Format::multi_code: return detail::binary_code_parser(input, format);
    case Format::sized_edge_list: return detail::sized_edge_list_parser(input, options);
    case Format::grid_map: return [&] { return detail::read_grid_map(input, options); };
    case Format::metis: return [&] { return detail::read_metis(input); };
    case Format::pajek: return [&] { return detail::read_pajek(input); };
    case Format::gml: return [&] { return detail::read_gml(input, options); };
    default: return detail::nauty_parser(input);
    }
}

/// Removes the first line, with its end, from the text of a LineBlock.
std::string_view take_block_line(std::string_view& text) {
    const auto line = text.substr(0, text.find('\n') + 1);
    text.remove_prefix(line.size());
    return line;
}

bool holds_a_word(std::string_view lines) {
    while (!lines.empty())
        if (!detail::nauty_word(take_block_line(lines)).empty()) return true;
    return false;
}

Board without_directions(const Board& board) {
    return {board.order(), board.edges()};
}

/// The lines, with graph6 in place of each well-formed digraph6 word.
std::string without_directions(std::string_view lines, std::optional<std::uint64_t> memory) {
    std::string changed;
    while (!lines.empty()) {
        const auto line = take_block_line(lines);
        const auto word = detail::nauty_word(line);
        std::optional<NamedBoard> digraph;
        try {
            if (word.starts_with('&')) digraph = detail::decode_nauty_line(word, nullptr, {}, 0, memory);
        } catch (const std::exception&) {
            digraph.reset();  // Whoever decodes the line reports it.
        }
        if (!digraph) changed += line;
        else changed.append(to_graph6(without_directions(digraph->board))).append(word.end(), line.end());
    }
    return changed;
}

NamedBoard only_graph(Reader reader) {
    auto graph = reader.next();
    if (!graph) throw InvalidInput(reader.name() + ": it holds no graph");
    if (reader.next()) throw InvalidInput(reader.name() + ": it holds several graphs, where one is needed");
    return std::move(*graph);
}

}  // namespace

struct Reader::State {
    detail::Input input;
    ReadOptions options;
    std::optional<Format> suffix{};
    bool is_regular_file = false;
    bool opens_with_header = false;  ///< Such as `>>graph6<<`.
    std::optional<Format> format{};
    detail::Parser parser{};
    bool emptiness_is_settled = false;  ///< A graph was given, or an error or a warning.

    State(detail::Pull pull, std::string name, ReadOptions given)
        : input(std::move(pull), std::move(name), given.memory), options(std::move(given)) {
        if (options.directed && options.undirected)
            throw InvalidInput("`directed` and `undirected` contradict each other; keep one");
        options.directed |= options.undirected;  // The parsers then take any arcs without a doubt.
        if (options.columns.size() % 2 == 1)
            throw InvalidInput("`columns` names the two ends of an edge, as in `columns=2,3`");
    }

    std::optional<NamedBoard> parse_next() {
        if (is_nauty(*format)) return parser();
        if (!parser) return std::nullopt;
        input.begin_graph();
        // The parser is put back only if it returns, so that an error ends the stream.
        auto running = std::exchange(parser, nullptr);
        auto graph = running();
        if (!graph) return std::nullopt;
        parser = std::move(running);
        graph->label = input.name();
        return graph;
    }

    /// A shard may have no graph, so a pipe or a list of nauty's may be empty. Other files must hold one.
    void judge_emptiness() const {
        const bool is_list =
            opens_with_header || is_binary_code(*format) || (options.format && is_nauty(*format));
        if (is_list && is_regular_file && options.warn)
            options.warn(input.place(0).describe("it holds no graph"));
        if (!is_list && (is_regular_file || input.place().number > 0))
            input.place(0).fail(
                "it holds no graph, and at most comments; for an empty list of graphs, use `format=graph6`");
    }
};

Reader::Reader(std::unique_ptr<State> state) : state_(std::move(state)) {}

Reader::Reader(const std::filesystem::path& file, ReadOptions options)
    : Reader(std::make_unique<State>(detail::pull_from_file(file),
                                     file == "-" ? "standard input" : file.string(), std::move(options))) {
    state_->suffix = format_of(file);
    std::error_code ignored;
    state_->is_regular_file = file != "-" && std::filesystem::is_regular_file(file, ignored);
}

Reader::Reader(std::istream& stream, std::string name, ReadOptions options) {
    auto pull = detail::pull_from_stream(stream, name);
    state_ = std::make_unique<State>(std::move(pull), std::move(name), std::move(options));
}

Reader Reader::from_text(std::string text, std::string name, ReadOptions options) {
    return Reader(std::make_unique<State>(detail::pull_from_text(std::move(text)), std::move(name),
                                          std::move(options)));
}

Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

const std::string& Reader::name() const {
    return state_->input.name();
}

Format Reader::format() {
    State& state = *state_;
    if (!state.format) {
        state.format = Format::edge_list;  // With no parser, this is what an error leaves: an ended stream.
        state.emptiness_is_settled = true;
        if (const auto file = detail::unpack(state.input)) state.suffix = format_of(*file);
        state.format = detail::choose_format(state.input, state.options, state.suffix);
        state.opens_with_header = state.input.buffered().starts_with(">>");
        if (!state.options.format && state.suffix && detail::is_named_by_suffix(*state.suffix))
            state.options.format = state.suffix;
        // To make a parser may read and fail, and that is an error of the first graph.
        state.parser = [&state, made = detail::Parser()]() mutable {
            if (!made) made = parser_for(*state.format, state.input, state.options);
            return made();
        };
        state.emptiness_is_settled = false;
    }
    return *state.format;
}

bool Reader::nauty_lines() {
    return is_nauty(format());
}

std::optional<NamedBoard> Reader::next() {
    const bool nauty = nauty_lines();
    const bool settled = std::exchange(state_->emptiness_is_settled, true);
    auto graph = state_->parse_next();
    if (!graph && !settled) state_->judge_emptiness();
    if (graph && state_->options.undirected) {
        if (graph->board.directed()) graph->board = without_directions(graph->board);
        if (nauty && graph->label.starts_with('&')) graph->label = to_graph6(graph->board);
    }
    return graph;
}

bool Reader::next_block(detail::LineBlock& block) {
    if (!nauty_lines()) throw InvalidInput(name() + ": only graph6, sparse6 and digraph6 come in blocks");
    const bool settled = std::exchange(state_->emptiness_is_settled, true);
    if (!state_->input.lines(block)) {
        if (!settled) state_->judge_emptiness();
        return false;
    }
    if (state_->input.ended_within_line()) detail::refuse_cut_sparse6(block.text, state_->input.place());
    state_->emptiness_is_settled = settled || holds_a_word(block.text);
    if (state_->options.undirected && block.text.find('&') != std::string::npos)
        block.text = without_directions(block.text, block.memory);
    return true;
}

NamedBoard read_board(const std::filesystem::path& file, ReadOptions options) {
    return only_graph(Reader(file, std::move(options)));
}

NamedBoard parse_board(std::string text, std::string name, ReadOptions options) {
    return only_graph(Reader::from_text(std::move(text), std::move(name), std::move(options)));
}

}  // namespace pursuit::io
