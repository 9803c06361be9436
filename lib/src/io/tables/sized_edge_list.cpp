// Reads edge lists that open with `n m`, as contests, textbooks and small programs store them. The vertices
// are 0..n-1 or 1..n, and those that no edge names are isolated. The first row could also be an edge, so it
// is taken for a size line only where the rest of the file proves it.
#include "io/boards.hpp"
#include "io/parsers.hpp"
#include "io/tables/table_layout.hpp"
#include "io/text.hpp"

#include <algorithm>
#include <utility>

namespace pursuit::io::detail {
namespace {

struct SizeLine {
    std::size_t line = 0;
    std::uint64_t order = 0;
    std::optional<std::uint64_t> size{};
};

/// The rows of a table in turn, by the numbers in its first two columns.
class NumberRows {
public:
    Row row;
    std::optional<std::uint64_t> first;
    std::optional<std::uint64_t> second;

    NumberRows(Input& input, const TableHead& head)
        : lines_(input), dialect_(head.dialect), ends_(first_columns(head).places) {}

    bool advance() {
        if (!read_row(lines_, dialect_, row)) row = {};
        first = parse_count(row[ends_[0]]);
        second = parse_count(row[ends_[1]]);
        return !ended();
    }

    bool ended() const { return row.size() == 0; }
    bool is_lone_count() const { return first && row.size() == ends_[0] + 1; }
    bool is_pair() const { return first && second; }
    bool is_bare_pair() const { return is_pair() && row.size() == ends_[1] + 1; }
    std::string shown() const { return excerpt(row[first ? ends_[1] : ends_[0]]); }
    Lookahead& lines() { return lines_; }

    /// Reads `n m`, or n and m on a line each, or n alone, and stands on the row after them.
    SizeLine take_size_line() {
        SizeLine stated{.line = row.line, .order = *first, .size = second};
        advance();
        if (!stated.size && is_lone_count()) {
            stated.size = first;
            advance();
        }
        return stated;
    }

private:
    Lookahead lines_;
    Dialect dialect_;
    std::vector<std::size_t> ends_;
};

/// Whether the ends count from 0 or from 1.
struct EndRange {
    bool has_zero = false;
    std::uint64_t largest = 0;

    /// Returns whether the ends so far fit `order` vertices.
    bool add(std::uint64_t from, std::uint64_t to, std::uint64_t order) {
        has_zero = has_zero || from == 0 || to == 0;
        largest = std::max({largest, from, to});
        return has_zero ? largest < order : largest <= order;
    }
};

class SizedReader {
public:
    SizedReader(Input& input, const ReadOptions& options)
        : input_(&input), options_(&options), rows_(input, TableHead(input)) {
        // A title with a number in it may be the counts.
        while (rows_.advance() && std::ranges::none_of(rows_.row.text(), is_digit)) rows_.lines().commit();
    }

    std::optional<NamedBoard> operator()() {
        if (rows_.ended()) return std::nullopt;
        if (!rows_.is_lone_count() && !rows_.is_pair()) refuse_row("the numbers of vertices and edges");
        const SizeLine stated = rows_.take_size_line();
        const Place top = input_->place(stated.line);
        const std::size_t order = top.checked_order(stated.order);
        // Contests end a run of graphs with `0 0`.
        if (std::exchange(has_given_a_graph_, true) && order == 0 && rows_.ended()) return std::nullopt;

        std::vector<Edge> edges;
        EndRange ends;
        for (; edges.size() != stated.size && !rows_.ended(); rows_.advance()) {
            if (!rows_.is_pair()) refuse_row("two vertex numbers");
            if (!ends.add(*rows_.first, *rows_.second, order))
                input_->place(rows_.row.line)
                    .fail("line {} gives {} vertices, but the ends so far run from {} to {}", stated.line,
                          order, ends.has_zero ? 0 : 1, ends.largest);
            edges.emplace_back(*rows_.first, *rows_.second);
            rows_.lines().commit();
        }
        if (edges.size() < stated.size)
            top.fail("{} edges are promised, but {} follow; is the file cut off?", *stated.size,
                     edges.size());
        if (ends.has_zero) return NamedBoard{.board = make_board(order, edges, options_->directed)};
        for (auto& [from, to] : edges) --from, --to;
        return counted_from_one(order, edges, options_->directed);
    }

private:
    Input* input_;
    const ReadOptions* options_;
    NumberRows rows_;
    bool has_given_a_graph_ = false;

    [[noreturn]] void refuse_row(std::string_view expected) const {
        input_->place(rows_.row.line).fail("expected {}, found {}", expected, rows_.shown());
    }
};

}  // namespace

bool has_size_line(Input& input, const TableHead& head) {
    NumberRows rows(input, head);
    while (rows.advance() && rows.row.size() > 1 && std::ranges::none_of(rows.row.text(), is_digit))
        if (rows.row.line > 3) return false;
    if (!rows.is_lone_count() && !rows.is_bare_pair()) return false;
    const SizeLine stated = rows.take_size_line();
    EndRange ends;
    std::uint64_t edges = 0;
    for (; !rows.ended() && !rows.lines().has_proof(); rows.advance(), ++edges)
        if (!rows.is_pair() || !ends.add(*rows.first, *rows.second, stated.order) || edges >= stated.size)
            return false;
    return (!rows.ended() || edges == stated.size) && stated.size > stated.order;
}

Parser sized_edge_list_parser(Input& input, const ReadOptions& options) {
    return SizedReader(input, options);
}

}  // namespace pursuit::io::detail
