// Reads adjacency matrices, with spaces, commas or nothing between the entries, and with or without names
// along the sides. The first row's length says how many rows there are; after a blank line, another may
// follow.
#include "io/boards.hpp"
#include "io/parsers.hpp"
#include "io/tables/table_layout.hpp"
#include "io/text.hpp"
#include "io/vertex_names.hpp"

#include <utility>

namespace pursuit::io::detail {
namespace {

class MatrixReader {
public:
    MatrixReader(Input& input, const ReadOptions& options)
        : input_(&input), options_(&options), lines_(input) {
        const TableHead head(*input_);
        dialect_ = head.dialect;
        const bool names = options_->header == true;
        layout_ = find_matrix_layout(head, options_->header)
                      .value_or(MatrixLayout{.first_row = names ? 1U : 0U, .column_names = names});
        is_packed_ = layout_.first_row < head.rows.size() && packed(head.rows[layout_.first_row]);
        for (std::size_t row = layout_.column_names ? 1 : 0; row <= layout_.first_row; ++row) advance();
    }

    std::optional<NamedBoard> operator()() {
        while (has_row_ && !layout_.column_names && !layout_.row_names && is_title()) advance();
        if (!has_row_) return std::nullopt;

        const Place top = place();
        const Row header = row_;
        if (layout_.column_names && !advance())
            top.fail("no matrix follows this row; put # before a note or a total");
        const std::size_t order = top.checked_order(
            has_both_names()
                ? header.size() -
                      (header[layout_.margin] == row_[layout_.margin] ? layout_.margin : first_entry())
                : width());
        if (order == 0) place().fail("the row has no entries");
        if (layout_.column_names && header.size() < order)
            top.fail("the header has fewer names than the matrix has columns");

        VertexNames names;
        MatrixEntries entries;
        loops_ = 0;
        for (Vertex from = 0; from < order; ++from, advance()) {
            if (!has_row_)
                top.fail("the matrix has {} columns, but ends after {} rows{}", order, from, hint());
            read_entries(from, order, entries);
            place().checked_order(order, entries.size());
            add_name(names, layout_.column_names ? header[header.size() - order + from] : std::string_view());
        }
        if (has_row_ && !row_.after_blank && !is_title())
            place().fail("the matrix has {} columns, and more rows; put a blank line between two matrices{}",
                         order, hint());

        if (!promised() && !layout_.column_names && !layout_.row_names && loops_ % order != 0)
            top.fail("with both 0 and 1 on its diagonal, the square may be a map; for a matrix, use "
                     "`format=matrix`{}",
                     hint());

        NamedBoard graph = std::move(names).build(entries.checked_arcs(order, top, promised()), true);
        if (!options_->directed) require_symmetric(graph, top, hint());
        return graph;
    }

private:
    Input* input_;
    const ReadOptions* options_;
    Lookahead lines_;
    Dialect dialect_;
    MatrixLayout layout_;
    Row row_;
    bool has_row_ = false;
    bool is_packed_ = false;  ///< Nothing stands between the entries.
    std::size_t loops_ = 0;

    Place place() const { return input_->place(row_.line); }
    bool promised() const { return options_->format == Format::matrix; }

    /// What else the rows may be. nauty's gentourng writes the upper triangle of each matrix on one line.
    std::string_view hint() const {
        if (promised()) return "";
        return is_packed_
                   ? "; for tournaments, give gentourng its option -z, and for a map, use `walls=1` or "
                     "`walls=0`"
                   : "; for an edge list, use `format=edge-list`, and for a map, `walls=1` or `walls=0`";
    }

    bool advance() {
        has_row_ = read_row(lines_, dialect_, row_);
        lines_.commit();
        return has_row_;
    }

    std::size_t first_entry() const { return layout_.margin + (layout_.row_names ? 1 : 0); }
    bool has_both_names() const { return layout_.column_names && layout_.row_names; }
    bool packed(const Row& row) const {
        return row.size() == first_entry() + 1 && parse_count(row[first_entry()]) && !has_both_names();
    }
    bool is_title() const {
        return is_matrix_title(row_) || (!is_packed_ && row_.size() == 1 && row_[0].size() > 1);
    }

    std::size_t width() const {
        return packed(row_) ? row_[first_entry()].size() : row_.size() - std::min(row_.size(), first_entry());
    }

    void read_entries(Vertex from, std::size_t order, MatrixEntries& entries) {
        if (has_both_names() && dialect_.separator != blanks ? width() > order : width() != order)
            place().fail("the row has {} entries, where the matrix's first has {}{}", width(), order, hint());
        const bool digits = packed(row_);
        for (Vertex to = 0; to < order; ++to) {
            const auto entry = digits ? row_[first_entry()].substr(to, 1) : row_[first_entry() + to];
            const auto value = entry.empty() ? 0.0 : parse_entry(entry);
            if (!value || (digits && value > 1.0 && !promised()))
                place().fail("entry {} is {}; write 0 for no edge, and 1 for an edge", to + 1,
                             excerpt(entry));
            entries.add(from, to, *value);
            if (from == to && value == 1.0) ++loops_;
        }
    }

    void add_name(VertexNames& names, std::string_view column_name) const {
        const Vertex vertex = names.size();
        const std::string name = layout_.row_names      ? std::string(row_[layout_.margin])
                                 : layout_.column_names ? std::string(column_name)
                                                        : std::to_string(vertex);
        if (layout_.column_names && name != column_name)
            place().fail("the row is named {}, and its column {}; list both in the same order", excerpt(name),
                         excerpt(column_name));
        if (!promised() && is_total(name))
            place().fail("{} may head sums; if so, remove its row and column, and if it is a vertex, use "
                         "`format=matrix`",
                         excerpt(name));
        if (names.intern(name, place()) != vertex) place().fail("two vertices are named {}", excerpt(name));
    }
};

}  // namespace

Parser matrix_parser(Input& input, const ReadOptions& options) {
    return MatrixReader(input, options);
}

}  // namespace pursuit::io::detail
