// The rule of the columns. Rows have one shape. If there are further columns and nothing names the ends, the
// first two must join up as the ends of edges do, and no other reading of the columns may fit as well.
#include "io/boards.hpp"
#include "io/tables/edge_table.hpp"
#include "io/text.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace pursuit::io::detail {
namespace {

/// How the rows would do as edges, with a choice of ends.
struct Fit {
    bool shares_labels = false;
    bool has_waste = false;  ///< A loop, or the same pair twice.
    bool is_walk = true;     ///< Each row goes on from the one above.

    Fit(std::span<const Row> rows, const EndColumns& ends) {
        std::set<std::string> froms;
        std::set<std::string> tos;
        std::set<std::pair<std::string, std::string>> pairs;
        std::pair<std::string, std::string> above;
        for (const Row& row : rows) {
            const std::pair pair(ends.label(row, 0), ends.label(row, 1));
            if (pair.second.empty()) continue;
            is_walk = is_walk && (pairs.empty() || above.second == pair.first || above.first == pair.second);
            has_waste = !pairs.insert(pair).second || pair.first == pair.second || has_waste;
            froms.insert(pair.first);
            tos.insert(pair.second);
            above = pair;
        }
        const auto shared =
            std::ranges::count_if(tos, [&](const auto& label) { return froms.contains(label); });
        shares_labels =
            shared > 0 && 4 * static_cast<std::size_t>(shared) >= std::min(froms.size(), tos.size());
    }
};

/// Other columns that could be the ends: two side by side, or four as in x1, y1, x2, y2.
std::optional<EndColumns> find_rival(const EdgeTable& table, bool may_waste) {
    const std::size_t first = table.layout.ends.places[0];
    std::vector<EndColumns> others{{{first, first + 1, first + 2, first + 3}}};
    for (std::size_t column = 0; column + 1 < std::min<std::size_t>(table.widest.size(), 64); ++column)
        if (column != first) others.push_back({{column, column + 1}});
    if (!is_number(table.widest[first + 1])) others.push_back({{first, first + 2}});
    for (const EndColumns& choice : others)
        if (const Fit fit(table.body(), choice); fit.shares_labels && (may_waste || !fit.has_waste) &&
                                                 !is_fraction(table.widest[choice.places.back()]))
            return choice;
    return std::nullopt;
}

std::string choices(const EdgeTable& table, const std::optional<EndColumns>& rival) {
    return (rival ? rival->option() + " or " : "") + table.layout.ends.option();
}

std::size_t count_uses(const EdgeTable& table, const auto& test) {
    return static_cast<std::size_t>(std::ranges::count_if(table.uses, test));
}

bool starts_each_row_anew(const EdgeTable& table) {
    return count_uses(table, [](const auto& use) { return use.as_from > 1; }) == 0;
}

bool counts_up(std::span<const Row> rows, std::size_t column) {
    return rows.size() > 2 && std::ranges::adjacent_find(rows, [&](const Row& row, const Row& next) {
                                  return !parse_count(row[column]) ||
                                         parse_count(row[column]) >= parse_count(next[column]);
                              }) == rows.end();
}

/// Whether each row could be a vertex of its own, and then its neighbours.
bool has_rows_of_neighbours(const EdgeTable& table) {
    const auto& places = table.layout.ends.places;
    const auto rows = table.body().subspan(table.body()[0].size() > places[1] + 1 ? 0 : 1);
    const auto is_wide = [&](const Row& row) { return row.size() > places[1] + 1; };
    if (table.body().size() < 3 || std::ranges::none_of(rows, is_wide) || !starts_each_row_anew(table))
        return false;
    // The leaves of a tree have no rows, and so are no labels yet.
    const std::size_t leaves = Fit(rows, table.layout.ends).is_walk ? 0 : 2 * rows.size() + 2;
    return std::ranges::all_of(rows, [&](const Row& row) {
        for (std::size_t cell = places[1] + 1; cell < row.size(); ++cell)
            if (!table.names.find(row[cell]) && parse_count(row[cell]).value_or(leaves) >= leaves)
                return false;
        const bool has_degree =
            row.size() > places[1] + 2 && parse_count(row[places[1]]) == row.size() - places[1] - 1;
        return has_degree || row.has_distinct_cells(places[0]);
    });
}

/// Whether row i could list the neighbours of vertex i, and so give another graph.
bool has_lines_of_neighbours(const EdgeTable& table) {
    std::vector<std::vector<std::uint64_t>> lists;
    for (const Row& row : table.body()) {
        lists.emplace_back();
        for (std::size_t cell = 0; cell < row.size(); ++cell)
            lists.back().push_back(parse_count(row[cell]).value_or(UINT64_MAX));
    }
    return table.head.whole && lists.size() > 3 && from_neighbour_lists(lists);
}

void require_one_shape(const EdgeTable& table, const Row& wide, const Row& narrow) {
    const std::size_t headed =
        table.layout.has_header ? table.head.rows[table.layout.first_row - 1].columns : 0;
    if (narrow.size() < 2 || wide.size() <= std::max(narrow.columns, headed)) return;
    // In a list that is named as one, weights may come and go. A word there is more likely part of a name.
    if (table.format_is_named() && (table.head.is_delimited() || is_number(wide[2]))) return;
    table.at(wide.line).fail(
        "{} has {} cells, and line {} has {}; give each edge a row, put a name that holds the separator in "
        "double quotes, and # before a note or counts, or use {} to ignore the further cells",
        excerpt(wide.text()), wide.size(), narrow.line, narrow.columns, table.layout.ends.option());
}

/// Points, and the ids of two kinds of things, give themselves away by what would be loops.
void refuse_loops(const EdgeTable& table, const Row& first) {
    const auto loop =
        std::ranges::find_if(table.edges, [](const Edge& edge) { return edge.first == edge.second; });
    if ((table.layout.has_header || table.head.dialect.enclosed) && loop != table.edges.end() &&
        is_number(first[0]))
        table.at(first.line)
            .fail("{} is in both cells of a row, so the columns may count different things; if "
                  "so, put a letter before the labels of one, and if not, use {}",
                  excerpt(table.names.all()[loop->first]), table.layout.ends.option());
}

}  // namespace

void check_rows_are_edges(const EdgeTable& table) {
    if (!table.format_is_named() && !table.layout.named) {
        const auto last = table.body().last(std::min<std::size_t>(table.body().size() - 1, 3));
        const auto is_bits = [](const Row& row) {
            const std::string text = row.text();
            return text.size() > 3 && text.find_first_not_of("01 ") == std::string::npos;
        };
        if (last.size() > 1 && std::ranges::all_of(last, is_bits) &&
            (last[0].size() == 1 || table.names.size() < 5) && !find_rival(table, false))
            table.at(last[0].line)
                .fail("{} is no edge; for a map, use `walls=1` or `walls=0`, for a matrix, make it square, "
                      "and for edges, use `format=edge-list`",
                      excerpt(last[0].text()));
        if (has_lines_of_neighbours(table))
            table.at(table.body()[0].line)
                .fail(
                    "row i may list the neighbours of vertex i; if so, start each row with its vertex and a "
                    "colon, and if each row is an edge, use `format=edge-list`");
        if (has_rows_of_neighbours(table))
            table.at(table.widest.line)
                .fail("{} may be a vertex and its neighbours; if so, remove any heading or count and use "
                      "`format=adjacency-list`, and if each row is an edge, name its ends, as in {}",
                      excerpt(table.widest.text()), choices(table, find_rival(table, true)));
    }
    require_one_shape(table, table.widest, table.narrowest);
}

void check_choice_of_ends(const EdgeTable& table) {
    const Row& first = table.body().front();
    const EndColumns& ends = table.layout.ends;
    require_one_shape(table, first, table.narrowest);
    require_one_shape(table, table.widest, first);
    // Names as weak as `start,end` may stand beside the true ends.
    const bool in_front = std::ranges::min(ends.places) < 2;
    if (table.layout.named &&
        (in_front || !Fit(table.body(), {{0, 1}}).shares_labels || counts_up(table.body(), 0)))
        return;

    if (first.size() == 2 && !table.layout.named) refuse_loops(table, first);

    const std::size_t froms = count_uses(table, [](const auto& use) { return use.as_from > 0; });
    const std::size_t tos = count_uses(table, [](const auto& use) { return use.as_to > 0; });
    const std::size_t shared =
        count_uses(table, [](const auto& use) { return use.as_from > 0 && use.as_to > 0; });
    const Row& row = table.widest.size() > 0 ? table.widest : first;
    const std::string from = ends.label(row, 0);
    const std::string to = ends.label(row, 1);
    const std::size_t further = row.size() - std::min(row.size(), ends.places[1] + 1);
    const Fit fit(table.body(), ends);
    const bool numbered = counts_up(table.body(), ends.places[0]) && !fit.is_walk;

    bool doubtful = table.layout.named;
    auto rival = table.layout.named ? std::optional(EndColumns{{0, 1}}) : std::nullopt;
    if (!rival && further > 0) rival = find_rival(table, false);
    if (!rival && further > 0 && !fit.has_waste) rival = find_rival(table, true);
    if (shared > 0 && 4 * shared >= std::min(froms, tos)) {
        doubtful = doubtful || (rival && (fit.has_waste || numbered));
    } else {
        // The ends of a bipartite graph share no label either, but they are alike, and have a weight at most.
        const bool alike = is_number(from) == is_number(to);
        const bool listed = table.edges.size() > 2 && starts_each_row_anew(table) && tos > 1;
        const bool measured = table.edges.size() > 2 && (is_fraction(from) || is_fraction(to));
        const bool weighted =
            further == 1 && is_number(row[ends.places[1] + 1]) && alike && !listed && !rival;
        const bool dashed =
            shared == 0 && std::ranges::all_of(std::array{from, to}, [](const std::string& label) {
                return label.size() > 2 && label.find_first_not_of("0123456789-") == std::string::npos &&
                       std::ranges::count(label, '-') == 1 && label[0] != '-';
            });
        doubtful = doubtful || measured || dashed || (listed && (!alike || table.layout.has_header)) ||
                   (further > 0 && !weighted);
    }
    if (doubtful)
        table.at(row.line).fail("it is not certain which columns of {} are the ends of an edge; if the rows "
                                "are edges, name them, as in {}",
                                excerpt(row.text()), choices(table, rival));
}

}  // namespace pursuit::io::detail
