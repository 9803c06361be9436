// A table, read as an edge list. Nearly any text can be read so, and therefore the reading stands only if the
// table keeps the rules of docs/formats.md. Each refusal says the way out for each reading that fits.
#pragma once

#include "io/tables/table_layout.hpp"
#include "io/vertex_names.hpp"

namespace pursuit::io::detail {

struct EdgeTable {
    /// How a label is used.
    struct Use {
        std::size_t line = 0;  ///< Where it first occurs.
        std::size_t as_from = 0;
        std::size_t as_to = 0;
        std::size_t alone_on = 0;  ///< The last line that holds nothing else, if there is one.

        std::size_t degree() const { return as_from + as_to; }
    };

    const Input& input;
    const ReadOptions& options;
    TableHead head;
    EdgeLayout layout;
    VertexNames names{};
    std::vector<Use> uses{};
    std::vector<Edge> edges{};
    Row widest{};  ///< Of the edges below the first row, as is the next.
    Row narrowest{};
    std::size_t last_line = 0;

    /// The rows of the head that are below the header.
    std::span<const Row> body() const { return std::span(head.rows).subspan(layout.first_row); }
    bool format_is_named() const { return options.format == Format::edge_list; }
    Place at(std::size_t line) const { return input.place(line); }
};

/// The rule of the columns: rows have one shape, and no other choice of ends fits as well.
void check_rows_are_edges(const EdgeTable& table);
void check_choice_of_ends(const EdgeTable& table);

/// The rule of the first row: it could not be counts, a title or a header.
void check_first_row_is_no_count(const EdgeTable& table);
void check_first_row_is_no_header(const EdgeTable& table);

/// The rule of the labels: each is one name of one vertex, and of a kind with the rest.
void check_spellings(const EdgeTable& table);
void check_kinds_of_labels(const EdgeTable& table);

}  // namespace pursuit::io::detail
