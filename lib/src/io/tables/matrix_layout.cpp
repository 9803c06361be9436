// Recognises an adjacency matrix. Read as an edge list, a matrix would silently become a graph on the two
// vertices 0 and 1, so whatever resembles one is taken for one, and then read strictly.
#include "io/boards.hpp"
#include "io/tables/table_layout.hpp"
#include "io/text.hpp"

#include <algorithm>

namespace pursuit::io::detail {
namespace {

using RowSpan = std::span<const Row>;

/// 0 or 1, also as 1.0 or 1e+00; but 001 is a label.
bool is_bit(std::string_view cell) {
    const auto value = parse_entry(cell);
    const bool padded = cell.size() > 1 && is_digit(cell[0]) && is_digit(cell[1]);
    return (value == 0.0 || value == 1.0) && !padded;
}

bool is_entry(std::string_view cell) {
    return cell.empty() || parse_entry(cell);
}

bool all_cells(const Row& row, std::size_t first, bool (*test)(std::string_view)) {
    for (std::size_t cell = first; cell < row.size(); ++cell)
        if (!test(row[cell])) return false;
    return first < row.size();
}

std::size_t left_margin(RowSpan rows) {
    std::size_t margin = 0;
    while (rows.front()[margin].empty() && margin < rows.front().size()) ++margin;
    return margin;
}

/// Judges the hypothesis that the entries start in `body.front()`.
class MatrixSearch {
public:
    MatrixSearch(const TableHead& head, std::size_t first_row)
        : head_(head), body_(RowSpan(head.rows).subspan(first_row)),
          above_(first_row == 0 ? nullptr : &head.rows[first_row - 1]),
          layout_{.first_row = first_row, .margin = left_margin(body_)},
          width_(body_.front().size() - layout_.margin) {}

    std::optional<MatrixLayout> find() {
        if (has_names_on_both_sides()) {
            layout_.column_names = layout_.row_names = true;
        } else if (is_plain() || is_weighted()) {
            layout_.also_edges = width_ == 2 || (width_ == 3 && !is_plain() &&
                                                 !(is_hollow(square(3)) && is_symmetric(square(3))));
            layout_.column_names =
                above_ != nullptr && width_ > 1 && above_->size() == body_.front().size() &&
                !(*above_)[layout_.margin].empty() && above_->has_distinct_cells(layout_.margin) &&
                (head_.is_delimited() || all_cells(*above_, 0, is_number));
        } else if (has_row_names()) {
            // If the columns have the same names in another order, the reader must see that, and refuse.
            for (std::size_t cell = 0;
                 above_ != nullptr && above_->size() + 1 >= width_ && cell < above_->size(); ++cell)
                layout_.column_names |= (*above_)[cell] == body_.front()[layout_.margin];
            layout_.row_names = true;
        } else {
            return std::nullopt;
        }
        if (above_ != nullptr && !layout_.row_names && width_ < 4 &&
            name_the_ends((*above_)[0], (*above_)[1]) && !name_the_ends((*above_)[1], (*above_)[2]))
            return std::nullopt;
        // Pairs of numbers above it would be edges, not titles, unless one alone gives its size.
        const auto titles = RowSpan(head_.rows).first(layout_.first_row - (layout_.column_names ? 1 : 0));
        const bool sized = titles.size() == 1 && titles[0].size() == 2 && width_ > 3 &&
                           parse_count(titles[0][0]) == width_ && !square(width_).empty();
        if (!sized && std::ranges::any_of(
                          titles, [](const Row& row) { return is_number(row[0]) && is_number(row[1]); }))
            return std::nullopt;
        return layout_;
    }

private:
    const TableHead& head_;
    RowSpan body_;
    const Row* above_;
    MatrixLayout layout_;
    std::size_t width_;

    /// The first `side` rows, if they can be a square: as wide as each other, and not followed by more.
    RowSpan square(std::size_t side) const {
        const bool fits =
            body_.size() > side ? body_[side].after_blank : body_.size() == side || !head_.whole;
        const auto rows = body_.first(std::min(side, body_.size()));
        const auto as_wide = [&](const Row& row) { return row.size() == body_.front().size(); };
        return fits && std::ranges::all_of(rows, as_wide) ? rows : RowSpan();
    }

    bool is_packed(const Row& row) const {
        return row.size() == layout_.margin + 1 && is_bit_string(row[layout_.margin]);
    }

    bool is_plain() const {
        const auto is_entries = [&](const Row& row) {
            return is_packed(row) || all_cells(row, layout_.margin, is_bit);
        };
        if (!is_entries(body_.front())) return false;
        const bool all = std::ranges::all_of(body_, [&](const Row& row) {
            return is_entries(row) || (is_matrix_title(row) && (row.after_blank || row.size() > 2));
        });
        if (width_ == 1 && body_.front()[layout_.margin].size() > 2)
            return all || std::ranges::all_of(
                              body_, [&](const Row& row) { return row.size() == layout_.margin + 1; });
        if (width_ <= 2)
            return all && !square(width_ == 1 ? body_.front()[layout_.margin].size() : 2).empty() &&
                   (width_ == 1 || layout_.first_row == 0);
        if (width_ == 3) return all && body_.size() > 1;
        return body_.size() > 1 &&
               2 * static_cast<std::size_t>(std::ranges::count_if(body_, is_entries)) > body_.size();
    }

    bool is_hollow(RowSpan rows) const {
        return std::ranges::all_of(rows, [&](const Row& row) {
            const auto value =
                parse_entry(row[layout_.margin + static_cast<std::size_t>(&row - rows.data())]);
            return value == 0.0 || value == no_entry;
        });
    }

    bool is_symmetric(RowSpan rows) const {
        for (std::size_t row = 0; row < rows.size(); ++row)
            for (std::size_t column = 0; column < row; ++column)
                if (rows[row][layout_.margin + column] != rows[column][layout_.margin + row]) return false;
        return true;
    }

    /// A square of other numbers that is symmetric, or has an empty diagonal.
    bool is_weighted() const {
        const auto rows = width_ < 3 ? RowSpan() : square(width_);
        const auto is_entries = [&](const Row& row) { return all_cells(row, layout_.margin, is_entry); };
        return !rows.empty() && std::ranges::all_of(rows, is_entries) &&
               (is_symmetric(rows) || is_hollow(rows));
    }

    bool has_names_on_both_sides() const {
        if (above_ == nullptr || above_->size() <= layout_.margin) return false;
        const bool corner = (*above_)[layout_.margin] != body_.front()[layout_.margin];
        const std::size_t start = layout_.margin + (corner ? 1 : 0);
        const std::size_t side = above_->size() - start;
        const auto rows = body_.first(std::min(side, body_.size()));
        // Below an empty corner, one name on both sides is enough. The reader then finds those that differ.
        for (std::size_t cell = start; cell < above_->size() && side > 2 && (*above_)[layout_.margin].empty();
             ++cell)
            if (!is_number((*above_)[cell]) && (*above_)[cell] == rows.back()[layout_.margin]) return true;
        for (std::size_t row = 0; row < std::min<std::size_t>(rows.size(), 3); ++row)
            if (rows[row][layout_.margin] != (*above_)[start + row] ||
                (rows[row].size() > layout_.margin + 1 &&
                 !all_cells(rows[row], layout_.margin + 1, is_entry)))
                return false;
        // pandas numbers the rows and columns of an edge list too, and three numbers may be an edge.
        const bool square = body_.size() <= side || body_[side].after_blank;
        if (side == 0 || (side < 4 && !square && is_number(body_.front()[layout_.margin]))) return false;
        return corner ? (*above_)[layout_.margin].empty() || rows.size() >= 3
                      : rows.size() >= 3 && width_ == side + 1;
    }

    bool has_row_names() const {
        const auto rows = width_ < 4 ? RowSpan() : square(width_ - 1);
        return !rows.empty() && std::ranges::all_of(rows, [&](const Row& row) {
            return all_cells(row, layout_.margin + 1, is_bit);
        });
    }
};

}  // namespace

std::optional<double> parse_entry(std::string_view cell) {
    if (const auto number = parse_number(cell)) return number;
    const std::string word = lower_case(cell.substr(0, 10));
    if (word == "true" || word == "false") return word == "true" ? 1 : 0;
    if (is_among(word, "inf infinity ∞") || (is_placeholder(cell) && cell != "?")) return no_entry;
    return std::nullopt;
}

bool is_bit_string(std::string_view cell) {
    return !cell.empty() && cell.find_first_not_of("01") == std::string_view::npos;
}

bool is_matrix_title(const Row& row) {
    return row.size() == 1 ? !row[0].empty() && !is_bit_string(row[0]) &&
                                 (parse_count(row[0]) || !is_digit(row[0].front()))
                           : !row[0].empty() && is_letter(row[0].front()) && !parse_entry(row[0]);
}

bool is_listg_title(std::string_view line) {
    return take_word(line) == "Graph" && take_word(line).ends_with(',') && take_word(line) == "order";
}

std::optional<MatrixLayout> find_matrix_layout(const TableHead& head, std::optional<bool> header) {
    const std::size_t candidates = std::min<std::size_t>(head.rows.size(), header == false ? 1 : 20);
    for (std::size_t first_row = 0; first_row < candidates; ++first_row) {
        // A size such as 10 or 100 is also a row of bits.
        const Row& row = head.rows[first_row];
        if (const auto size = row.size() == 1 && row[0][0] != '0' ? parse_count(row[0]) : std::nullopt;
            size > row[0].size() && first_row + 1 < head.rows.size() &&
            (size == head.rows[first_row + 1].size() || size == head.rows[first_row + 1][0].size()))
            continue;
        if (const auto layout = MatrixSearch(head, first_row).find()) return layout;
        // Titles are not rows of a table: where two rows in turn share a label, the table has begun.
        for (const Row& earlier : RowSpan(head.rows).first(first_row))
            if (row.size() > 1 && earlier.size() > 1 && !row[0].empty() &&
                (row[0] == earlier[0] || row[0] == earlier[1]))
                return std::nullopt;
    }
    return std::nullopt;
}

}  // namespace pursuit::io::detail
