// Finds an edge list's header, and the columns of its ends. Taking a header for an edge invents two vertices,
// and the reverse drops an edge, so a row is a header only if it names the ends, or has words above numbers.
#include "io/tables/table_layout.hpp"
#include "io/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace pursuit::io::detail {
namespace {

constexpr std::string_view certain_names = "source target from to src dst src dest src tgt src trg "
                                           "source destination source dest origin destination";
/// These are also what people call vertices, or other columns.
constexpr std::string_view likely_names =
    "tail head start end parent child first second 0 1 1 2 a b u v i j ? neighbour ? neighbor "
    "sender receiver sender recipient follower followee";

/// `Source Node`, `source_id` and `FromNodeId` lose all but the word that tells the two ends apart.
std::string column_key(std::string_view cell) {
    std::string key = lower_case(cell.substr(cell.starts_with('#') ? 1 : 0, 40));
    if (std::ranges::none_of(key, is_letter) || key == "a" || key == "b") return "";
    std::erase_if(key, [](char byte) { return byte == ' ' || byte == '_' || byte == '-' || byte == '.'; });
    for (const std::string_view noun : {"node", "vertex", "endpoint", "name", "label", "id"})
        if (const std::size_t at = key.find(noun); at != std::string::npos) key.erase(at, noun.size());
    return key.empty() ? "?" : key;
}

/// Whether the keys are a pair of `names`, or with `in_part` differ only by such a pair.
bool differ_by(const std::string& from, const std::string& to, std::string_view names, bool in_part) {
    while (!names.empty()) {
        const auto first = take_word(names);
        const auto second = take_word(names);
        if (from == first && to == second) return true;
        const std::size_t at = first.size() == 1 ? from.rfind(first) : from.find(first);
        const bool is_mark = at + 1 == from.size() || first.size() > 1;
        if (in_part && at != std::string::npos && is_mark &&
            std::string(from).replace(at, first.size(), second) == to)
            return true;
    }
    return false;
}

bool is_word(std::string_view cell) {
    return !cell.empty() && !is_number(cell);
}

class HeaderSearch {
public:
    HeaderSearch(const Input& input, const TableHead& head, EndColumns ends, bool settled)
        : input_(input), rows_(head.rows), plain_(std::move(ends)), settled_(settled) {
        for (const Row& row : below(rows_.size() / 2)) width_ = std::max(width_, row.size());
        while (top_ < std::min(rows_.size(), most_titles))
            if (is_edge(top_++)) break;
    }

    EdgeLayout by_given_names(const std::vector<std::string>& names) const {
        for (std::size_t index = 0; index < std::min(rows_.size(), most_titles); ++index) {
            EndColumns ends;
            for (const std::string& name : names)
                for (std::size_t cell = 0; cell < rows_[index].size(); ++cell)
                    if (lower_case(rows_[index][cell]) == lower_case(plain_name(trim(name))))
                        ends.places.push_back(cell);
            if (ends.places.size() == names.size()) return under_header(index, ends, true);
        }
        input_.place(0).fail("no header has the `columns` {} once each; give their places from 1",
                             excerpt(fmt::format("{}", fmt::join(names, ","))));
    }

    EdgeLayout find(bool promised) const {
        for (std::size_t index = 0; index < top_; ++index) {
            if (const auto layout = by_names(index)) return *layout;
            if (const auto layout = by_pandas(index)) return *layout;
        }
        for (std::size_t index = top_; index-- > 0;)
            if (heads_numbers(index)) return {index + 1, plain_, rows_[index].size() > 1, false};
        if (!promised) return {.ends = plain_};
        // Below a title, the next row is a header only if it is no part of the graph.
        std::size_t index = 0;
        while (index + 1 < rows_.size() && plain_.label(rows_[index], 1).empty()) ++index;
        const bool header = index == 0 || !has_kin(index, plain_);
        return {header ? index + 1 : index, plain_, false, false};
    }

private:
    static constexpr std::size_t most_titles = 20;
    const Input& input_;
    std::span<const Row> rows_;
    EndColumns plain_;
    bool settled_;
    std::size_t width_ = 2;  ///< Of the body.
    std::size_t top_ = 0;    ///< The rows that may be titles or the header.

    std::span<const Row> below(std::size_t first) const { return rows_.subspan(first); }

    bool is_edge(std::size_t index) const {
        const Row& row = rows_[index];
        const auto comes_again = [&](std::size_t end) {
            const std::string label = plain_.label(row, end);
            return is_word(label) && std::ranges::any_of(below(index + 1), [&](const Row& other) {
                       return other.size() > 1 && (other[0] != row[0] || other[1] != row[1]) &&
                              (plain_.label(other, 0) == label || plain_.label(other, 1) == label);
                   });
        };
        const bool numbers = is_number(plain_.label(row, 0)) && is_number(plain_.label(row, 1));
        return row.size() > 1 && row.size() <= width_ && (numbers || comes_again(0) || comes_again(1));
    }

    /// Whether the row's ends are like the labels below it, or nothing is below it.
    bool has_kin(std::size_t index, const EndColumns& ends) const {
        const std::set kinds{kind_of_label(ends.label(rows_[index], 0)),
                             kind_of_label(ends.label(rows_[index], 1))};
        const auto is_kin = [&](const auto& label) {
            return !label.empty() && kinds.contains(kind_of_label(label));
        };
        return index + 1 == rows_.size() || std::ranges::any_of(below(index + 1), [&](const Row& row) {
                   return is_kin(ends.label(row, 0)) || is_kin(ends.label(row, 1));
               });
    }

    bool has_numbers_below(std::size_t index, std::size_t column) const {
        return std::ranges::none_of(below(index + 1), [&](const Row& row) { return is_word(row[column]); }) &&
               std::ranges::any_of(below(index + 1), [&](const Row& row) { return !row[column].empty(); });
    }

    bool has_numbered_ends(std::size_t index) const {
        return std::ranges::all_of(plain_.places,
                                   [&](std::size_t at) { return has_numbers_below(index, at); });
    }

    /// Whether no row above this one would be an edge of the table below it.
    bool is_below_titles(std::size_t index) const {
        const bool numbered = has_numbered_ends(index);
        return std::ranges::none_of(rows_.first(index), [&](const Row& row) {
            const std::string from = plain_.label(row, 0);
            return row.size() <= width_ && !plain_.label(row, 1).empty() && !(numbered && is_word(from));
        });
    }

    bool never_repeats(std::size_t index, std::size_t column) const {
        std::set<std::string_view> cells;
        return std::ranges::all_of(below(index + 1), [&](const Row& row) {
            return !row[column].empty() && cells.insert(row[column]).second;
        });
    }

    /// R writes no heading above its row names, and so shifts the header by one column.
    EdgeLayout under_header(std::size_t index, const EndColumns& ends, bool named) const {
        const auto is_longer = [&](const Row& row) { return row.size() == rows_[index].columns + 1; };
        if (!settled_ && index + 1 < rows_.size() && std::ranges::all_of(below(index + 1), is_longer) &&
            never_repeats(index, 0)) {
            EndColumns shifted = ends;
            for (std::size_t& place : shifted.places) ++place;
            input_.place(rows_[index].line)
                .fail("the header is one cell shorter than the rows; if they start with a name or number of "
                      "their own, use {}, and if not, {}",
                      shifted.option(), ends.option());
        }
        return {index + 1, ends, true, named};
    }

    std::vector<EndColumns> named_pairs(std::size_t index, bool certain) const {
        const Row& row = rows_[index];
        std::vector<EndColumns> pairs;
        for (std::size_t from = 0; from < std::min<std::size_t>(width_, 64); ++from)
            for (std::size_t to = 0; to < std::min<std::size_t>(width_, 64); ++to)
                if (certain ? differ_by(column_key(row[from]), column_key(row[to]), certain_names, false)
                            : name_the_ends(row[from], row[to]))
                    pairs.push_back({{from, to}});
        return pairs;
    }

    std::optional<EdgeLayout> by_names(std::size_t index) const {
        const Row& row = rows_[index];
        auto pairs = named_pairs(index, true);
        const bool certain = !pairs.empty();
        if (!certain) pairs = named_pairs(index, false);
        if (pairs.empty()) return std::nullopt;
        const auto& places = pairs[0].places;
        if (!certain && (has_kin(index, pairs[0]) || !is_below_titles(index))) return std::nullopt;
        if (pairs.size() == 1 || settled_) return under_header(index, pairs[0], true);
        // `V1,V2,V3` only counts the columns.
        const auto& others = pairs[1].places;
        if (others[0] == places[1]) return under_header(index, plain_, false);
        input_.place(row.line).fail(
            "the ends may be {} and {}, or {} and {}; choose {} or {}, or {} if two cells make one end",
            excerpt(row[places[0]]), excerpt(row[places[1]]), excerpt(row[others[0]]),
            excerpt(row[others[1]]), pairs[0].option(), pairs[1].option(),
            EndColumns{{places[0], others[0], places[1], others[1]}}.option());
    }

    /// pandas numbers the columns that have no names, and leaves the corner above its index empty.
    std::optional<EdgeLayout> by_pandas(std::size_t index) const {
        const Row& row = rows_[index];
        if (index + 1 == rows_.size() || !is_below_titles(index)) return std::nullopt;
        if (row[0].empty() && row.size() > 2 && has_numbers_below(index, 0) && never_repeats(index, 0))
            return EdgeLayout{index + 1, {{1, 2}}, true, row.size() == 3 && row[1] == "0"};
        if (row[0] == "0" && row[1] == "1" && index + 2 < rows_.size() && !has_kin(index, plain_))
            return EdgeLayout{index + 1, plain_, true, row.size() == 2};
        return std::nullopt;
    }

    /// Words above numbers are a header, and so is a sentence. One word alone could be a vertex.
    bool heads_numbers(std::size_t index) const {
        const Row& row = rows_[index];
        const std::string from = plain_.label(row, 0);
        const std::string to = plain_.label(row, 1);
        if (!is_word(from) || !is_below_titles(index)) return false;
        if (has_numbered_ends(index))
            return is_word(to) || row.size() > width_ || (to.empty() && from.find(' ') != std::string::npos);
        for (std::size_t column = 0; column < std::min<std::size_t>(row.size(), 64); ++column)
            if (is_word(row[column]) && !is_placeholder(row[column]) && has_numbers_below(index, column))
                return is_word(to) && !has_kin(index, plain_);
        return false;
    }
};

}  // namespace

std::string EndColumns::label(const Row& row, std::size_t end) const {
    std::string text;
    for (const std::size_t place : std::span(places).subspan(end * places.size() / 2, places.size() / 2)) {
        if (row[place].empty()) return "";
        text.append(text.empty() ? "" : ",").append(row[place]);
    }
    return text;
}

std::string EndColumns::option() const {
    std::string text = "`columns=";
    for (const std::size_t place : places) text += fmt::format("{},", place + 1);
    text.back() = '`';
    return text;
}

EndColumns first_columns(const TableHead& head) {
    const auto first_used = [&](std::size_t start) {
        for (std::size_t column = start; column < start + 64; ++column)
            if (std::ranges::any_of(head.rows,
                                    [&](const Row& row) { return row.size() > 1 && !row[column].empty(); }))
                return column;
        return start;
    };
    const std::size_t from = first_used(0);
    return {{from, first_used(from + 1)}};
}

bool name_the_ends(std::string_view from, std::string_view to) {
    const std::string first = column_key(from);
    const std::string second = column_key(to);
    return differ_by(first, second, certain_names, true) || differ_by(first, second, likely_names, true);
}

std::string kind_of_label(std::string_view label) {
    if (is_number(label)) return "";
    std::string kind(label.substr(0, 80));
    std::erase_if(kind, is_digit);
    // Letters count vertices too, alone or after a word; but `u` and `x` are not of a kind with `a`.
    if (!kind.empty() && is_letter(kind.back()) && (label.size() == 1 || label[label.size() - 2] == ' '))
        kind.back() = static_cast<char>((kind.back() & 0xE0) | ((kind.back() & 0x1F) < 14 ? 1 : 14));
    return kind;
}

EdgeLayout find_edge_layout(const Input& input, const TableHead& head, const ReadOptions& options) {
    EndColumns given;
    for (const std::string& column : options.columns)
        if (const auto place = parse_count(trim(column)); place > 0U) given.places.push_back(*place - 1);
    const bool by_place = !options.columns.empty() && given.places.size() == options.columns.size();
    const EndColumns plain = by_place ? given : first_columns(head);
    const HeaderSearch search(input, head, plain, by_place);
    if (!options.columns.empty() && !by_place) return search.by_given_names(options.columns);
    EdgeLayout layout =
        options.header == false ? EdgeLayout{.ends = plain} : search.find(options.header == true);
    if (by_place) layout = {layout.first_row, given, layout.has_header, true};
    return layout;
}

}  // namespace pursuit::io::detail
