// Cuts the lines of a table into cells, for edge lists, matrices and adjacency lists. One splitter serves
// spreadsheets (commas, semicolons, tabs, quotes) and NetworkX (blanks, tuples as labels, a trailing {...}).
#pragma once

#include "io/input.hpp"

#include <vector>

namespace pursuit::io::detail {

/// The separator that stands for any run of spaces and tabs.
inline constexpr char blanks = ' ';

/// How a table is written. CSV takes brackets and '#' for text, but people and NetworkX write tuples and
/// comments into it, so the first rows decide.
struct Dialect {
    char separator = blanks;
    bool tuples = true;              ///< Brackets hold a cell together, as in `(0, 1),(1, 1)`.
    bool hash_opens_rows = false;    ///< `#3,Lobby` is a row.
    bool hash_within_cells = false;  ///< `Gate #A` is a label.
    std::string_view link{};         ///< What stands for the separator, as in `1-2` or `a -- b`.
    bool enclosed = false;           ///< Each row is in brackets, as Python prints `(0, 1)`.
};

/// The dialect of the first rows, which stay in the input.
Dialect find_dialect(Input& input);

/// Excel's own way to name the separator, as a first line `sep=;`.
std::optional<char> declared_separator(std::string_view line);

/// What a line such as `(0, 1),` has in its brackets; nothing if it is more than that.
std::optional<std::string_view> inside_brackets(std::string_view line);

/// Whether `text` starts like the label `#3`, and not like the comments `# 3` and `###`.
bool starts_with_hash_label(std::string_view text);

/// The cells of a row, unquoted and trimmed, without the empty ones at its end.
class Row {
public:
    std::size_t line = 0;
    std::size_t columns = 0;       ///< With the empty cells at its end.
    bool after_blank = false;      ///< An empty row comes before it.
    bool has_braces = false;       ///< The cells end at NetworkX's attributes.
    bool other_separator = false;  ///< An unquoted label holds what separates cells in other files.

    /// Returns false if the text ends inside quotes. Linear.
    bool split(std::string_view text, const Dialect& dialect);

    std::size_t size() const { return ends_.size(); }

    /// Empty past the end.
    std::string_view operator[](std::size_t cell) const;

    /// The first cells with spaces between them, for a message.
    std::string text() const;

    /// Whether no two cells from `first` on are equal.
    bool has_distinct_cells(std::size_t first) const;

private:
    std::string cells_;
    std::vector<std::uint32_t> ends_;

    bool opens_attributes(std::string_view text, char separator) const;
    std::optional<std::string_view> take_quoted(std::string_view text, char separator);
    std::string_view take_bare(std::string_view text, Dialect& dialect);
};

/// Reads the next row that has a cell. Returns false at the end. The first few comments that could be rows,
/// such as `#3,Lobby`, are added to `commented`.
bool read_row(Lookahead& lines, const Dialect& dialect, Row& row, std::vector<Row>* commented = nullptr);

/// The first rows of a table, by which its layout is judged. They stay in the input.
struct TableHead {
    Dialect dialect;
    std::vector<Row> rows;
    bool whole = false;  ///< No row follows them.

    explicit TableHead(Input& input) : TableHead(input, find_dialect(input)) {}
    TableHead(Input& input, const Dialect& given);

    bool is_delimited() const { return dialect.separator != blanks; }
};

}  // namespace pursuit::io::detail
