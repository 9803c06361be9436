// Chooses a format by the first lines, which stay in the buffer. The first fit wins: a signature, nauty's
// words, a maze, the formats that prove themselves by their counts, `v: neighbours`, a square of 0 and 1.
// What is left goes to the reader of edge lists, which has a test of its own. Nauty's words are tried before
// most signatures only because a pipe of them must not be kept waiting; no well-formed word is a signature.
#include "io/parsers.hpp"
#include "io/tables/table_layout.hpp"
#include "io/text.hpp"

#include <algorithm>

namespace pursuit::io::detail {
namespace {

/// How many of the first lines look like nauty's.
struct NautyTally {
    std::size_t lines = 0;
    std::size_t well_formed = 0;
    std::size_t unmistakable = 0;  ///< Unlike `CA NV`, which could be an edge.
    std::size_t lone_words = 0;
    std::size_t initials = 0;  ///< Such as `AB`, which is more likely an edge.
    Format format = Format::graph6;

    /// With `wait` off, only the first line is waited for.
    NautyTally(Input& input, bool wait) {
        for (Lookahead ahead(input); !ahead.has_sample(lines) && (wait || lines == 0 || ahead.arrived());) {
            const auto line = ahead.line();
            if (!line) break;
            if (const auto word = nauty_word(*line); !word.empty()) add(trim(*line), word);
        }
    }

    void add(std::string_view line, std::string_view word) {
        if (lines++ == 0)
            format = word.starts_with(':')   ? Format::sparse6
                     : word.starts_with('&') ? Format::digraph6
                                             : format;
        const bool alone = word.data() + word.size() == line.data() + line.size();
        if (alone && word.substr(1).find_first_of(",;>") == std::string_view::npos) ++lone_words;
        if (word.size() == 2 &&
            std::ranges::all_of(word, [](char byte) { return byte >= 'A' && byte <= 'Z'; }))
            ++initials;
        if (!is_nauty_word(word)) return;
        ++well_formed;
        if (alone || (word.size() > 1 && !std::ranges::all_of(word, is_letter))) ++unmistakable;
    }

    bool mostly() const { return 2 * unmistakable > lines; }
};

bool is_xml(std::string_view line) {
    if (!line.starts_with('<')) return false;
    // `<a> <b>` is an edge.
    const auto word = take_word(line);
    return word.starts_with("<graph") || !word.ends_with('>') || line.empty();
}

bool is_json(std::string_view line) {
    if (line.starts_with('{'))
        return trim(line.substr(1)).size() < 2 || line.find_first_of("\":") != std::string_view::npos;
    const auto rest = trim_front(line.substr(1));
    return line.starts_with('[') &&
           (rest.empty() || rest.front() == '[' || rest.front() == '{' || rest == "]");
}

/// The signatures that stand on the first line.
std::optional<Format> by_first_line(Input& input) {
    Lookahead lines(input);
    auto raw = lines.line();
    while (raw && trim(*raw).empty()) raw = lines.line();
    if (!raw) return Format::graph6;
    const auto line = trim(*raw);
    for (const Format format : {Format::graph6, Format::sparse6, Format::digraph6})
        if (line.starts_with(fmt::format(">>{}<<", format_name(format)))) return format;
    if (line.starts_with(">>") && line.find("<<") != std::string_view::npos)
        lines.place().fail("the format {} is not read; have the generator write graph6",
                           excerpt(line.substr(0, line.find("<<") + 2)));
    if (line.starts_with(edge_list_mark)) return Format::edge_list;
    if (line.starts_with('%') && lower_case(line.substr(0, 20)).find("%matrixmarket") != std::string::npos)
        return Format::matrix_market;
    if (is_nauty_word(nauty_word(line))) return std::nullopt;
    if (is_xml(line)) return Format::graphml;
    if (is_json(line)) return Format::json;
    return std::nullopt;
}

/// The signatures that may follow comments.
std::optional<Format> by_opening(Input& input) {
    if (starts_like_dimacs(input)) return Format::dimacs;
    if (starts_like_pajek(input)) return Format::pajek;
    constexpr std::size_t length = 1 << 16;
    const auto opening = input.peek(length).substr(0, length);
    if (starts_like_dot(opening)) return Format::dot;
    if (starts_like_gml(opening)) return Format::gml;
    return std::nullopt;
}

/// NetworkX's write_adjlist opens with three comments, of which the second is the time.
bool is_networkx_adjlist(Input& input) {
    Lookahead lines(input);
    return lines.line().value_or("").starts_with('#') && lines.line().value_or("").starts_with("# GMT ");
}

/// A table with a row for each graph, such as our own results, could pass for an edge list.
void refuse_results(const Input& input, const TableHead& head) {
    for (const Row& row : std::span(head.rows).first(std::min<std::size_t>(head.rows.size(), 3))) {
        const std::string cells = lower_case(row.text());
        if (cells.find(" rules status") != std::string::npos ||
            cells.find(" the robber places") != std::string::npos)
            input.place(row.line).fail(
                "these are results, not a graph; report and merge take a census that was saved as JSON");
        if (head.is_delimited() && row.size() > 1 && is_among("graph6", cells))
            input.place(row.line).fail("a column is headed 'graph6', so the rows are graphs, not edges; cut "
                                       "that column out, with no heading");
    }
}

/// Refuses the text of a program, and the listings from which a program could as well write graph6.
void refuse_other_text(Input& input) {
    Lookahead lines(input);
    const auto line = lines.content_line().value_or("");
    const auto before = trim(line.substr(0, line.find_first_of("([{<")));
    const auto name = trim(before.substr(0, before.find_first_of(":=")));
    const bool assigns = before.size() < line.size() &&
                         (before.ends_with('=') || before.ends_with("Graph")) &&
                         name.find_first_of(" \t,;") == std::string_view::npos;
    const bool is_list = (line.starts_with('[') || line.starts_with('{')) &&
                         line.find_first_of("([{>:", 1) != std::string_view::npos &&
                         (bracketed_length(line) == 0 || bracketed_length(line) + 1 >= line.size());
    if (assigns || is_list) refuse_literal(line, lines.place());
    // `plantri -a` writes the order, and then each vertex's neighbours as letters: `4 bcd,adc,abd,acb`.
    const auto lists = static_cast<std::size_t>(std::ranges::count(line, ',')) + 1;
    if (is_listg_title(line) ||
        (lists > 2 && parse_count(line.substr(0, line.find(' '))) == lists && is_letter(line.back())))
        lines.place().fail("this listing of showg, listg or plantri is not read; give the graph6 that it was "
                           "made from, or use 'plantri -g'");
}

/// Damage to the first bytes of a compressed file leaves bytes that no text has.
void refuse_binary(Input& input) {
    const auto bytes = input.peek(1).substr(0, 64);
    const Place place = input.place(0);
    if (bytes.starts_with("PURSUITT\x01"))
        place.fail("this is a table of values, not a graph; give it as `table`");
    if (bytes.starts_with("PURSUITC\x01"))
        place.fail("this is a certificate, not a graph; check it with 'pursuit verify'");
    if (std::ranges::any_of(bytes,
                            [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < 26); }))
        place.fail("{} is not text; if it is compressed, it is cut off or damaged, for UTF-16 use "
                   "`encoding=utf-16le`, and for a binary code with no header, `format=planar-code` or "
                   "`format=multi-code`",
                   excerpt(bytes.substr(0, 12)));
}

Format kind_of_table(Input& input, const TableHead& head, const ReadOptions& options) {
    refuse_results(input, head);
    if (!options.columns.empty()) return Format::edge_list;
    if (!options.header && has_size_line(input, head)) return Format::sized_edge_list;
    const auto matrix = find_matrix_layout(head, options.header);
    if (matrix && matrix->also_edges)
        input.place(head.rows[matrix->first_row].line)
            .fail("this square is both a matrix and an edge list; choose `format=matrix` or "
                  "`format=edge-list`");
    return matrix ? Format::matrix : Format::edge_list;
}

Format by_content(Input& input, const ReadOptions& options, std::optional<Format> suffix) {
    if (const auto format = by_first_line(input)) return *format;
    if (const NautyTally arrived(input, false); arrived.mostly()) return arrived.format;
    if (const auto format = by_opening(input)) return *format;
    if (is_networkx_adjlist(input)) return Format::adjacency_list;
    if (!options.walls.empty() || starts_like_grid_map(input)) return Format::grid_map;

    const NautyTally words(input, true);
    if (words.lines > 0 && (words.well_formed == words.lines || words.mostly())) return words.format;
    if (!options.header && options.columns.empty() && is_metis(input, suffix == Format::metis))
        return Format::metis;
    if (starts_with_colon_rows(input)) return Format::adjacency_list;
    const TableHead head(input);
    if (const Format table = kind_of_table(input, head, options); table != Format::edge_list) return table;
    if (words.lone_words == words.lines && (words.initials < words.lines || words.lines < 2) &&
        !head.is_delimited())
        return words.format;
    refuse_other_text(input);
    return Format::edge_list;
}

}  // namespace

void refuse_literal(std::string_view text, const Place& place) {
    place.fail("{} looks like the code of a program, which is not read; from Python write json.dumps of it "
               "or networkx.write_graph6, from Sage G.graph6_string(), from Mathematica Export[\"graph.g6\", "
               "G], and from others one edge a line",
               excerpt(text.substr(0, 20)));
}

Format choose_format(Input& input, const ReadOptions& options, std::optional<Format> suffix) {
    const auto named = options.format || !suffix || !is_named_by_suffix(*suffix) ? options.format : suffix;
    if (named == Format::planar_code || named == Format::multi_code) return *named;
    if (!named && input.buffered().starts_with(">>planar_code")) return Format::planar_code;
    if (!named && input.buffered().starts_with(">>multi_code")) return Format::multi_code;
    decode(input, options.encoding);
    refuse_binary(input);
    if (named == Format::csv && !options.walls.empty()) return Format::grid_map;
    if (named == Format::csv) return kind_of_table(input, TableHead(input), options);
    // The suffix of an edge list does not say whether a size line opens it.
    if (named == Format::edge_list && !options.format && !options.header &&
        has_size_line(input, TableHead(input)))
        return Format::sized_edge_list;
    return named ? *named : by_content(input, options, suffix);
}

}  // namespace pursuit::io::detail
