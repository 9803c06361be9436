// What the first rows of a table say about the rest: whether it is a matrix or an edge list, which rows are
// titles or a header, and which columns hold an edge's ends.
#pragma once

#include "io/tables/rows.hpp"

namespace pursuit::io::detail {

/// The first line of an edge list that we wrote, where the rules for other people's files might misread it.
inline constexpr std::string_view edge_list_mark = "# pursuit edge list";
inline constexpr std::string_view arc_list_mark = "# pursuit edge list, to be read with --directed";

/// The columns of the ends. The first half of them make one end, and the second half the other.
struct EndColumns {
    std::vector<std::size_t> places;

    /// The label of end 0 or 1; empty if a cell of it is.
    std::string label(const Row& row, std::size_t end) const;

    /// The option that chooses them, for a message.
    std::string option() const;
};

/// The first two columns that are in use. Spreadsheets keep the empty ones beside a table.
EndColumns first_columns(const TableHead& head);

struct EdgeLayout {
    std::size_t first_row = 0;  ///< Below the titles and the header.
    EndColumns ends;
    bool has_header = false;
    bool named = false;  ///< The header or the user says that these are the ends.
};

/// Throws InvalidInput if the header fits several choices of ends, or lacks a column that the user named.
EdgeLayout find_edge_layout(const Input& input, const TableHead& head, const ReadOptions& options);

/// Whether two cells are what people call the ends: `source` and `target`, or `Station A` and `Station B`.
bool name_the_ends(std::string_view from, std::string_view to);

/// What is left of a label without its digits. `v1` and `v12` are of one kind, and so are `a` and `b`.
std::string kind_of_label(std::string_view label);

/// Whether the table opens with `n m`, and its m rows leave no other reading. Takes nothing from the input.
bool has_size_line(Input& input, const TableHead& head);

struct MatrixLayout {
    std::size_t first_row = 0;  ///< Of the entries.
    bool column_names = false;  ///< In the row before.
    bool row_names = false;     ///< In the first column.
    std::size_t margin = 0;     ///< Empty columns on the left.
    bool also_edges = false;    ///< It is a list of edges as well.
};

/// Nothing if the table does not look like a matrix. A damaged matrix still does, so that it is refused.
std::optional<MatrixLayout> find_matrix_layout(const TableHead& head, std::optional<bool> header);

/// The value of an entry of a matrix: a number, true or false, or a mark for no edge such as `inf`.
std::optional<double> parse_entry(std::string_view cell);

/// Whether the cell is a run of 0 and 1, as in a matrix with nothing between its entries.
bool is_bit_string(std::string_view cell);

/// Whether a row between two matrices is a title, such as `Graph 2, order 5.` or a count.
bool is_matrix_title(const Row& row);

/// Whether `line` starts like the title that nauty's listg puts above each graph.
bool is_listg_title(std::string_view line);

}  // namespace pursuit::io::detail
