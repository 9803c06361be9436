// Reads adjacency lists: `v: neighbours`, as House of Graphs and nauty's listg write them, and NetworkX's
// `v neighbours`. A list is complete once every vertex in it has its row; then a blank line ends it.
#include "io/boards.hpp"
#include "io/parsers.hpp"
#include "io/tables/table_layout.hpp"
#include "io/text.hpp"
#include "io/vertex_names.hpp"

#include <algorithm>

namespace pursuit::io::detail {
namespace {

constexpr std::size_t no_colon = std::string_view::npos;

/// Where the colon of `v: neighbours` is. In `12:30 13:45` and `chr1:5 x`, it is part of a label.
std::size_t find_colon(std::string_view line) {
    const std::size_t colon = line.find(':', line.starts_with('"') ? line.find('"', 1) : 0);
    if (colon == no_colon || colon == 0 || line.substr(0, colon).find_first_of("{#") != no_colon)
        return no_colon;
    const auto rest = line.substr(colon + 1);
    if (rest.empty() || is_blank(rest.front())) return colon;
    return parse_count(trim(line.substr(0, colon))) && rest.find(':') == no_colon ? colon : no_colon;
}

class AdjacencyReader {
public:
    AdjacencyReader(Input& input, const ReadOptions& options, char separator)
        : input_(input), options_(options), separator_(separator), colons_(separator == ':') {}

    std::optional<NamedBoard> read() && {
        Lookahead lines(input_);
        bool after_blank = false;
        for (; const auto raw = lines.line(); lines.commit()) {
            const auto line = trim(*raw);
            if (line.empty() && rows_ > 0 && rows_ == names_.size()) break;
            after_blank = after_blank || line.empty();
            if (line.empty() || is_comment(line)) continue;
            const bool indented = is_blank(raw->front());
            const bool title = is_listg_title(line) || (!indented && is_listg_order(line, lines.place()));
            if (title ? rows_ > 0 : !add_line(line, indented, after_blank, lines.place())) break;
            after_blank = false;
            after_semicolon_ = line.ends_with(';');
        }
        if (rows_ == 0) {
            if (!titles_.empty() || order_)
                input_.place().fail("no row of the form 'vertex: neighbours' follows");
            return std::nullopt;
        }
        if (order_ && order_->first != rows_)
            order_->second.fail(
                "a number alone gives the count of the rows, but {} follow; a vertex needs a colon after it",
                rows_);
        if (colons_) check_names();
        NamedBoard graph = std::move(names_).build(std::move(arcs_), colons_ || options_.directed);
        return colons_ ? from_listed_arcs(std::move(graph), input_.place(), options_) : graph;
    }

private:
    Input& input_;
    const ReadOptions& options_;
    char separator_;  ///< After the vertex that a row is about.
    bool colons_;
    VertexNames names_;
    std::vector<Edge> arcs_;
    std::vector<bool> has_row_;
    std::size_t rows_ = 0;
    std::vector<std::pair<std::string, Place>> titles_;
    std::vector<std::pair<Vertex, Place>> worded_rows_;  ///< The first few whose vertex is no number.
    Vertex current_ = 0;
    Row cells_;
    bool after_semicolon_ = false;
    std::optional<std::pair<std::size_t, Place>> order_;

    /// A title could be a row that lacks its colon, and a note such as `Girth: 3` could be a row.
    void check_names() const {
        const auto& names = names_.all();
        const bool numbered =
            2 * static_cast<std::size_t>(std::ranges::count_if(names, is_number)) > names.size();
        for (const auto& [title, place] : titles_) {
            std::string_view words = title;
            if (!numbered && (names_.find(title) || names_.find(take_word(words)) || words.empty()))
                place.fail("{} may be a title or a row; put # before a title, and a colon after a vertex",
                           excerpt(title));
        }
        if (options_.format == Format::adjacency_list) return;
        for (const auto& [vertex, place] : worded_rows_)
            if (std::ranges::count(arcs_, vertex, &Edge::second) == 0 &&
                (numbered || (vertex == 0 && (arcs_.empty() || arcs_[0].first != 0) && names[0].size() > 3)))
                place.fail("{} is no one's neighbour; if it is a title or a note, remove all but the list, "
                           "and if it is a vertex, use `format=adjacency-list`",
                           excerpt(names[vertex]));
        const auto is_weighted = [](const std::string& name) {
            return name.find_first_of("(:=") != no_colon;
        };
        for (Vertex vertex = 0; vertex < names.size(); ++vertex)
            if (const std::string& name = names[vertex];
                (vertex >= has_row_.size() || !has_row_[vertex]) &&
                (is_placeholder(name) || (is_weighted(name) && !is_weighted(names[0]))))
                input_.place(0).fail("{} may be no name; list the neighbours by name alone, and if it is a "
                                     "vertex, use `format=adjacency-list`",
                                     excerpt(name));
        names_.require_one_spelling([&](Vertex) { return input_.place(0); }, "use `format=adjacency-list`");
    }

    /// `listg -q` opens each graph with its order alone.
    bool is_listg_order(std::string_view line, const Place& place) {
        const auto order = parse_count(line);
        if (!colons_ || !order) return false;
        if (rows_ > 0 || order_) return after_semicolon_;
        order_.emplace(*order, place);
        return true;
    }

    /// Returns false if the line belongs to the next graph.
    bool add_line(std::string_view line, bool indented, bool after_blank, const Place& place) {
        const std::size_t colon = colons_ ? find_colon(line) : no_colon;
        if (colons_ && colon == no_colon) {
            if (rows_ > 0 && indented) {
                add_neighbours(line, false, place);
            } else if (rows_ == 0 && is_letter(line.front())) {
                titles_.emplace_back(line, place);
            } else {
                place.fail("expected 'vertex: neighbours', found {}", excerpt(line));
            }
            return true;
        }

        split(line.substr(0, colon), separator_, place);
        if (cells_.size() == 0) place.fail("the row names no vertex");
        current_ = names_.intern(cells_[0], place);
        has_row_.resize(names_.size());
        if (has_row_[current_] && after_blank) return false;
        if (has_row_[current_])
            place.fail("vertex {} has a second row; put a blank line between two graphs", excerpt(cells_[0]));
        has_row_[current_] = true;
        ++rows_;
        if (!is_number(cells_[0]) && worded_rows_.size() < 8) worded_rows_.emplace_back(current_, place);
        if (colons_) add_neighbours(trim(line.substr(colon + 1)), cells_.other_separator, place);
        else add_cells(1, place);
        return true;
    }

    void split(std::string_view text, char separator, const Place& place) {
        if (!cells_.split(text, {separator})) place.fail("a quote opens here and is never closed");
        if (cells_.has_braces)
            place.fail(
                "an adjacency list has only labels, but this row has braces; write an edge list instead");
    }

    void add_neighbours(std::string_view text, bool names_have_spaces, const Place& place) {
        if (text.ends_with(';') || text.ends_with(',')) text.remove_suffix(1);
        if ((text.starts_with('[') && text.ends_with(']')) || (text.starts_with('{') && text.ends_with('}')))
            text = text.substr(1, text.size() - 2);
        split(text, blanks, place);
        // `New York` is one name if commas part the neighbours, or if it has been seen whole.
        if (cells_.other_separator || text.find(',') != no_colon || names_have_spaces || names_.find(text)) {
            const bool tuples = cells_.size() > 0 && cells_[0].ends_with(')');
            if (!tuples) split(text, text.find(';') == no_colon ? ',' : ';', place);
        }
        add_cells(0, place);
    }

    void add_cells(std::size_t first, const Place& place) {
        if (separator_ == blanks && cells_.other_separator)
            place.fail("this row has a comma or semicolon, where the others have spaces; use one separator");
        for (std::size_t cell = first; cell < cells_.size(); ++cell)
            if (!cells_[cell].empty()) arcs_.emplace_back(current_, names_.intern(cells_[cell], place));
    }
};

}  // namespace

bool starts_with_colon_rows(Input& input) {
    Lookahead lines(input);
    std::size_t rows = 0;
    std::size_t with_colon = 0;
    for (bool after_title = false; !lines.has_sample(rows); ++rows) {
        const auto line = lines.content_line();
        if (!line) break;
        const bool colon = find_colon(*line) != no_colon;
        if (colon && (after_title || line->find(" : ") != no_colon) && rows <= 1 && line->front() == '0')
            return true;  // listg wraps its rows.
        with_colon += colon ? 1 : 0;
        after_title = is_listg_title(*line);
    }
    return 2 * with_colon > rows;
}

Parser adjacency_list_parser(Input& input, const ReadOptions& options) {
    const char found = starts_with_colon_rows(input) ? ':' : find_dialect(input).separator;
    const char separator =
        found == ':' || found == ',' || found == ';' ? found : blanks;  // Gephi writes CSV.
    return [&, separator] { return AdjacencyReader(input, options, separator).read(); };
}

}  // namespace pursuit::io::detail
