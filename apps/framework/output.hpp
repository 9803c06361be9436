// Records, printed one a line as they come: aligned text, CSV, JSON or a LaTeX tabular.
#pragma once

#include "framework/arguments.hpp"
#include "framework/record.hpp"

#include <cstddef>
#include <ostream>
#include <span>
#include <string>
#include <vector>

namespace pursuit::cli {

enum class Format { text, csv, json, latex };

/// Text and LaTeX are for people: they have the same columns, and give bounds in the place of a value.
inline bool is_for_people(Format format) {
    return format == Format::text || format == Format::latex;
}

/// What --format asks for.
Format output_format(const Arguments& arguments);

enum class Align { right, left };

struct Column {
    std::string key{};      ///< The field that it shows, and its heading in CSV.
    std::string heading{};  ///< In text and LaTeX. Without one, the column is for CSV only.
    std::size_t width = 0;  ///< The least in text. Rows are not held back, so a wider value shifts the rest.
    Align align = Align::right;
    int decimals = 2;  ///< Of a fraction in text and LaTeX.
};

/// JSON shows every field. The others show the columns, and leave a cell empty if its field is missing.
class Sheet {
public:
    /// Prints nothing yet. In text, `caption` goes above the headings, and in LaTeX it is a comment.
    Sheet(Format format, std::vector<Column> columns, std::string caption = {});
    Sheet(const Sheet&) = delete;
    Sheet& operator=(const Sheet&) = delete;

    /// Closes a tabular, so that the results before an error compile too.
    ~Sheet();

    /// Widens the columns for a record that is yet to be added, where all are known in advance.
    void fit(std::span<const Field> record);

    /// Prints a record, and the headings before the first. Text repeats them once its columns have shifted.
    void add(std::span<const Field> record);

    // For all but text: the rows do not depend on each other, and so can be spelled on any thread.
    void print_headings();
    void append_row(std::string& out, std::span<const Field> record) const;

private:
    void append_headings();
    std::size_t indent_of_last_column() const;
    void append_cell(const Column& column, std::string_view text);
    void end_text_row();

    Format format_;
    std::vector<Column> columns_;
    std::string caption_;
    bool headed_ = false;
    std::size_t headed_at_ = 0;  ///< The indent of the last column when the headings were printed.
    std::string line_;
};

/// Hands what the library writes, which is whole lines, to `print`.
class PrintStream final : private std::streambuf, public std::ostream {
public:
    PrintStream();

private:
    std::streamsize xsputn(const char* text, std::streamsize size) override;
};

/// `label` in at most 40 characters, with the middle of a longer one left out.
std::string shortened(std::string_view label);

}  // namespace pursuit::cli
