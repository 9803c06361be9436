// Reads edge lists, CSV and TSV: two labels a row, or one for a vertex on its own. It refuses the rows that
// cannot be either, and then holds the table as a whole to the rules of edge_table.hpp.
#include "io/parsers.hpp"
#include "io/tables/edge_table.hpp"
#include "io/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace pursuit::io::detail {
namespace {

/// Whether a further column could say which of the pairs are joined.
struct FurtherColumn {
    std::size_t line_of_no = 0;
    bool has_yes = false;
    bool has_other = false;

    void add(std::string_view cell, std::size_t line) {
        if (has_other && !cell.empty() && cell[0] > '0' && cell[0] <= '9') return;
        const auto number = parse_number(cell);
        const std::string word = number ? "" : lower_case(cell.substr(0, 10));
        if (number ? number == 0.0
                   : is_placeholder(cell) || is_among(word, "false no n f inf falsch faux falso nein non") ||
                         cell.empty())
            line_of_no = line_of_no == 0 ? line : line_of_no;
        else if (number == 1.0 || is_among(word, "true yes y t x wahr vrai verdadero vero ja oui si sí"))
            has_yes = true;
        else has_other = true;
    }
};

class EdgeListReader {
public:
    EdgeListReader(Input& input, const ReadOptions& options, std::string_view first_line)
        : input_(input), ours_(first_line.starts_with(edge_list_mark)),
          directed_(options.directed || first_line.starts_with(arc_list_mark)),
          table_{input, options, TableHead(input, ours_ ? Dialect{} : find_dialect(input)), {0, {{0, 1}}}} {}

    std::optional<NamedBoard> read() && {
        if (table_.head.rows.empty()) return std::nullopt;
        if (!ours_) table_.layout = find_edge_layout(input_, table_.head, table_.options);
        for (const Row& row : table_.head.rows) columns_ = std::max(columns_, row.size());
        Lookahead lines(input_);
        Row row;
        std::vector<Row> commented;
        for (std::size_t index = 0; read_row(lines, table_.head.dialect, row, &commented); ++index) {
            lines.commit();
            if (index >= table_.layout.first_row && !repeats_header(row)) add(row);
        }
        if (!ours_) check(commented);
        return std::move(table_.names).build(std::move(table_.edges), directed_);
    }

private:
    Input& input_;
    bool ours_;
    bool directed_;
    EdgeTable table_;
    std::size_t columns_ = 0;
    std::array<FurtherColumn, 64> further_{};

    /// Joined files repeat their header.
    bool repeats_header(const Row& row) const {
        if (!table_.layout.has_header) return false;
        const Row& header = table_.head.rows[table_.layout.first_row - 1];
        for (std::size_t cell = 0; cell < std::max(row.size(), header.size()); ++cell)
            if (row[cell] != header[cell]) return false;
        return true;
    }

    EdgeTable::Use& use(Vertex vertex, const Row& row) {
        if (vertex == table_.uses.size()) table_.uses.push_back({.line = row.line});
        return table_.uses[vertex];
    }

    void add(const Row& row) {
        const Place place = input_.place(row.line);
        const std::string from = table_.layout.ends.label(row, 0);
        const std::string to = table_.layout.ends.label(row, 1);
        if (!ours_) check_cells(row, from, to);
        const bool is_first = std::exchange(table_.last_line, row.line) == 0;
        const Vertex first = table_.names.intern(from, place);
        if (to.empty()) {
            use(first, row).alone_on = row.line;
            return;
        }
        ++use(first, row).as_from;
        table_.edges.emplace_back(first, table_.names.intern(to, place));
        ++use(table_.edges.back().second, row).as_to;
        if (row.after_blank && row.size() == 2 && !table_.format_is_named()) refuse_second_graph(place);
        if (!is_first && row.size() > table_.widest.size()) table_.widest = row;
        if (!is_first && (table_.narrowest.size() == 0 || row.columns < table_.narrowest.columns))
            table_.narrowest = row;
        note_further_cells(row);
    }

    /// Blank lines may part the edges of one graph, but then the next edge is a new one.
    void refuse_second_graph(const Place& place) const {
        constexpr std::size_t most_compared = 1000;
        if (table_.edges.size() < most_compared && std::ranges::count(table_.edges, table_.edges.back()) > 1)
            place.fail("an edge comes again after a blank line; if another graph starts here, give each its "
                       "own file, and if not, use `format=edge-list`");
    }

    void note_further_cells(const Row& row) {
        for (std::size_t cell = 0; cell < std::min(columns_, further_.size()); ++cell) {
            if (std::ranges::count(table_.layout.ends.places, cell) > 0) continue;
            further_.at(cell).add(row[cell], row.line);
            if (row[cell] == "Directed" && !directed_)
                table_.at(row.line).fail("the row says 'Directed'; choose `directed` or `undirected`");
        }
    }

    void check_cells(const Row& row, std::string_view from, std::string_view to) const {
        const Place place = input_.place(row.line);
        const auto& places = table_.layout.ends.places;
        if (from.empty() || (to.empty() && row.size() > std::ranges::max(places) + 1))
            place.fail("column {} is empty, where a label belongs; if the row is a total or a note, put # "
                       "before it, and if it is a vertex without edges, keep only column {}",
                       1 + (from.empty() ? places.front() : places.back()), 1 + places.front());
        if (to.empty() && row.has_braces && !table_.format_is_named())
            place.fail("one label stands before the braces, as in NetworkX's multiline adjacency list, which "
                       "is not read; save the graph with write_adjlist");
        if (table_.head.is_delimited()) return;
        if (row.size() > 2 && row.has_braces)
            place.fail("{} labels before the braces, so a name has a space in it; put names in double "
                       "quotes, or separate them with commas or tabs",
                       row.size() == 3 ? "three" : std::to_string(row.size()));
        if (row.other_separator && !row.has_braces && !(is_number(from) && is_number(to)))
            place.fail("this row has a comma or semicolon, where the others have spaces; use one separator "
                       "throughout, put a name that holds one in double quotes, and put # before a note");
        if (row.size() > 2 && to.find_first_not_of("-<>=:~") == std::string_view::npos)
            place.fail("{} stands between two labels; remove it, and for arcs use `directed`", excerpt(to));
    }

    /// A table of all pairs may also mark those that are not joined by a weight of 0.
    void check_no_column_says_no() const {
        const std::size_t order = table_.names.size();
        const bool all_pairs = order > 3 && 2 * table_.edges.size() >= order * (order - 1);
        for (std::size_t cell = 0; cell < further_.size(); ++cell)
            if (const FurtherColumn& column = further_.at(cell);
                column.line_of_no > 0 && (cell > table_.layout.ends.places[0] || table_.edges.size() > 2) &&
                (column.has_other ? all_pairs : column.has_yes))
                table_.at(column.line_of_no)
                    .fail("column {} may say that this pair is not joined; if so, remove such rows, and if "
                          "every row is an edge, use {}",
                          cell + 1, table_.layout.ends.option());
    }

    /// The order matters: the advice of each rule must hold for whatever has passed those before it.
    void check(std::span<const Row> commented) const {
        const bool open = !table_.format_is_named();
        if (table_.edges.empty() && (open || table_.names.size() == 0))
            table_.at(table_.head.rows.back().line)
                .fail("no row holds an edge; write each as two labels with only a space or a comma between "
                      "them, or if the rows are lone vertices, use `format=edge-list`");
        for (const Row& row : commented)
            if (table_.names.find(table_.layout.ends.label(row, 1)) && !table_.names.find(row[0].substr(1)))
                table_.at(row.line).fail("the row may be an edge or a comment; if {} is a label, put it in "
                                         "double quotes, and if not, put a space after the #",
                                         excerpt(row[0]));
        if (open) check_spellings(table_);
        if (table_.options.columns.empty()) check_rows_are_edges(table_);
        if (open) check_first_row_is_no_count(table_);
        if (open && table_.options.columns.empty()) {
            check_choice_of_ends(table_);
            check_no_column_says_no();
        }
        if (!table_.options.header) check_first_row_is_no_header(table_);
        if (open) check_kinds_of_labels(table_);
    }
};

}  // namespace

std::optional<NamedBoard> read_edge_list(Input& input, const ReadOptions& options) {
    const std::string first_line(Lookahead(input).line().value_or("").substr(0, 80));
    return EdgeListReader(input, options, first_line).read();
}

}  // namespace pursuit::io::detail
