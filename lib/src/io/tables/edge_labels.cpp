// The rules of the first row and of the labels. Counts, titles, headers, totals and notes all look like edges
// or lone vertices. What gives them away is that they do not belong with the other labels.
#include "io/tables/edge_table.hpp"
#include "io/text.hpp"

#include <algorithm>
#include <bitset>

namespace pursuit::io::detail {
namespace {

constexpr std::string_view as_they_are = "`format=edge-list`";

/// Whether most vertices have a row of their own, so that such rows declare them.
bool declares_vertices(const EdgeTable& table) {
    const auto alone = std::ranges::count_if(table.uses, [](const auto& use) { return use.alone_on > 0; });
    return 2 * static_cast<std::size_t>(alone) > table.uses.size();
}

bool is_numbered_within(const EdgeTable& table, std::span<const Edge> edges, std::uint64_t order) {
    const auto& names = table.names.all();
    const std::uint64_t least = table.names.find("0") ? 0 : 1;
    return std::ranges::all_of(edges, [&](const Edge& edge) {
        return parse_count(names[edge.first]).value_or(UINT64_MAX) - least < order &&
               parse_count(names[edge.second]).value_or(UINT64_MAX) - least < order;
    });
}

/// Whether the rows are several graphs, each below its own `n m`.
bool is_run_of_sized_lists(const EdgeTable& table) {
    const auto& names = table.names.all();
    for (std::span<const Edge> rest = table.edges; !rest.empty();) {
        const std::uint64_t order = parse_count(names[rest[0].first]).value_or(0);
        const std::uint64_t size = parse_count(names[rest[0].second]).value_or(0);
        if (size == 0 || size >= rest.size() || !is_numbered_within(table, rest.subspan(1, size), order))
            return false;
        rest = rest.subspan(1 + size);
    }
    return true;
}

/// Whether another vertex with edges has a label of the kind of this one's.
bool has_kin(const EdgeTable& table, Vertex vertex) {
    const std::string kind = kind_of_label(table.names.all()[vertex]);
    for (Vertex other = 0; other < table.uses.size(); ++other)
        if (table.uses[other].line != table.uses[vertex].line && table.uses[other].degree() > 0 &&
            kind_of_label(table.names.all()[other]) == kind)
            return true;
    return false;
}

/// What some labels are made of.
struct Spelling {
    std::bitset<128> marks;  ///< With '0' for any digit, and 'a' for any letter.
    std::ptrdiff_t spaces = 0;

    void add(std::string_view label) {
        spaces = std::max(spaces, std::ranges::count(label, ' '));
        for (const char byte : label) {
            const bool letter = is_letter(byte) || static_cast<unsigned char>(byte) > 127;
            if (std::string_view(" -'.").find(byte) == std::string_view::npos)
                marks.set(letter ? 'a' : is_digit(byte) ? '0' : static_cast<std::size_t>(byte));
        }
    }

    bool allows(std::string_view label) const {
        Spelling own;
        own.add(label);
        return (own.marks & ~marks).none() && own.marks.any() && own.spaces <= spaces + (spaces > 0 ? 1 : 0);
    }
};

/// Whether the label is several others, as in `"Lima, Quito"`.
bool is_list_of_labels(const VertexNames& names, std::string_view label) {
    if (label.starts_with('[') && label.ends_with(']')) label = label.substr(1, label.size() - 2);
    const char* between = label.find_first_of(",;|") == std::string_view::npos ? " " : ",;|";
    const bool seldom_in_names = label.find_first_of(";|") != std::string_view::npos;
    std::size_t parts = 0;
    std::size_t known = 0;
    for (; !label.empty(); ++parts) {
        const auto part = label.substr(0, label.find_first_of(between));
        if (names.find(trim(part))) ++known;
        label.remove_prefix(std::min(part.size() + 1, label.size()));
    }
    return parts > 1 && known >= (seldom_in_names ? 1 : parts);
}

/// A total, a mark for the end or for no vertex, a row of types, or the header of a file that was joined on.
bool is_no_part_of_the_graph(const EdgeTable& table, Vertex vertex) {
    const EdgeTable::Use& use = table.uses[vertex];
    const auto& names = table.names.all();
    const std::string& name = names[vertex];
    const bool last = use.line == table.last_line && table.edges.size() > 1;
    const bool headed = table.layout.first_row > 0;
    if (is_placeholder(name) || (name.starts_with('#') && is_among(name, "#REF! #VALUE! #NAME? #DIV/0!")))
        return true;
    if (name == "-1") return (headed || (last && use.degree() != 1)) && !table.names.find("-2");
    if (last && use.degree() == 2) return name == "0" || !has_kin(table, vertex);
    if ((last || use.degree() == 0) && is_total(name)) return true;
    if (last && use.degree() == 0) return is_among(lower_case(name), "end ende eof fin");
    if (vertex == 0 && headed && use.degree() == 2 && table.edges[0] == Edge(0, 0)) return !has_kin(table, 0);
    const bool apart = use.degree() == 1 && vertex > 0 && vertex + 1 < names.size() &&
                       table.uses[vertex + 1].line == use.line && table.uses[vertex + 1].degree() == 1;
    return apart &&
           (name_the_ends(name, names[vertex + 1]) ||
            (headed && name == table.head.rows[table.layout.first_row - 1][0])) &&
           !has_kin(table, vertex);
}

}  // namespace

void check_first_row_is_no_count(const EdgeTable& table) {
    const Row& row = table.body().front();
    const auto& places = table.layout.ends.places;
    const auto order = parse_count(row[places[0]]);
    const bool counts_are_skipped = table.layout.first_row > 0 && is_number(table.head.rows[0][places[0]]);
    if (!order || table.options.header == false || counts_are_skipped ||
        (table.layout.named && table.layout.has_header))
        return;
    const bool lone = row[places[1]].empty();
    const auto edges = std::span(table.edges).subspan(lone ? 0 : 1);
    const std::uint64_t rows = edges.size();
    const auto size = parse_count(row[places[1]]);
    bool exact = lone || size == rows;
    if (lone) {
        const bool harmless = *order == table.names.size() && table.uses[0].degree() > 0 &&
                              table.body().size() > 1 && table.body()[1].size() > places[1];
        if (harmless || (declares_vertices(table) && parse_count(table.body()[1][places[0]]) > order)) return;
        exact = is_numbered_within(table, edges, *order);
    } else {
        // Starts may follow the edges, or each edge be listed twice. A tree needs no count of its edges.
        const bool counted = size && (rows - *size <= 2 || rows == 2 * *size || rows + 1 == *order ||
                                      (rows > 2 && rows == *order) || (rows > 1 && *size > *order + 1) ||
                                      parse_count(row[places[1] + 1]) == rows);
        const bool run = is_run_of_sized_lists(table);
        if (!run && (rows == 0 || !counted || size == 0U || !is_numbered_within(table, edges, *order)))
            return;
        exact = (exact || run) && !declares_vertices(table);
    }
    table.at(row.line).fail("{} may count the vertices, or be part of the graph; if it counts, {}use "
                            "`format=sized-edge-list`, and if not, {}",
                            excerpt(row.text()),
                            exact ? "" : "keep only the number of vertices and the edges, and ",
                            table.layout.first_row == 0 ? "`header=false`" : as_they_are);
}

void check_first_row_is_no_header(const EdgeTable& table) {
    for (const Row& title : std::span(table.head.rows).first(table.layout.first_row)) {
        const std::string text = lower_case(title.text());
        const bool states_order =
            std::ranges::any_of(text, is_digit) && !table.layout.named &&
            (text.starts_with("n=") || text.starts_with("n =") ||
             text.find("vertices") != std::string::npos || text.find("nodes") != std::string::npos);
        if (states_order && text.find(std::to_string(table.names.size())) == std::string::npos)
            table.at(title.line)
                .fail("{} may count vertices that have no edge; give each of those a row of its own, or skip "
                      "the count with `header=true`",
                      excerpt(title.text()));
    }
    if (table.layout.first_row > 0) {
        const Row& header = table.head.rows[table.layout.first_row - 1];
        for (const std::size_t column : table.layout.ends.places)
            if (!is_number(header[column]) && table.names.find(header[column]))
                table.at(header.line)
                    .fail("{} is in the header, and is also a vertex; choose `header=true` or `header=false`",
                          excerpt(header[column]));
        return;
    }
    const Row& row = table.body().front();
    const std::string from = table.layout.ends.label(row, 0);
    const std::string to = table.layout.ends.label(row, 1);
    const Vertex last = table.names.find(to).value_or(0);
    // Joined files repeat their header.
    const auto copies =
        static_cast<std::size_t>(to.empty() ? 0 : std::ranges::count(table.edges, Edge(0, last)));
    if (row.has_braces || table.edges.size() <= copies ||
        table.uses[0].degree() + table.uses[last].degree() > 2 * copies)
        return;
    if (name_the_ends(from, to) || !has_kin(table, 0) || !has_kin(table, last))
        table.at(row.line).fail("{} shares no label with the other rows; if it is a {}, use `header=true`, "
                                "and if it is part of the graph, `header=false`",
                                excerpt(row.text()), to.empty() ? "title" : "header");
}

void check_spellings(const EdgeTable& table) {
    const auto& names = table.names.all();
    for (Vertex vertex = 0; vertex < names.size(); ++vertex)
        if (table.uses[vertex].as_from == 0 && is_list_of_labels(table.names, names[vertex]))
            table.at(table.uses[vertex].line)
                .fail("{} may be a list of neighbours; if so, give each its own row, and if it is one name, "
                      "use {}",
                      excerpt(names[vertex]), as_they_are);
    table.names.require_one_spelling([&](Vertex vertex) { return table.at(table.uses[vertex].line); },
                                     "use `format=edge-list`");
}

namespace {

/// A row of its own tells nothing new of a vertex with edges, so it is a count, or half of an edge.
void check_lone_row(const EdgeTable& table, Vertex vertex) {
    const EdgeTable::Use& use = table.uses[vertex];
    const std::string& name = table.names.all()[vertex];
    if (use.alone_on > table.uses[0].line && use.degree() > 0 &&
        (is_number(name) || use.alone_on == table.last_line))
        table.at(use.alone_on)
            .fail("{} stands alone, though it has edges; if it is a count, or the file is cut off, mend "
                  "that, and if not, remove the row",
                  excerpt(name));
}

/// Whether one column of ends holds both words and numbers.
bool has_mixed_column(const EdgeTable& table) {
    const auto is_number_at = [&](Vertex vertex) { return is_number(table.names.all()[vertex]); };
    const auto is_like_last = [&](const Edge& edge) {
        return is_number_at(edge.first) == is_number_at(table.edges.back().first) &&
               is_number_at(edge.second) == is_number_at(table.edges.back().second);
    };
    return !std::all_of(table.edges.begin() + (table.options.header == false ? 1 : 0), table.edges.end(),
                        is_like_last);
}

}  // namespace

void check_kinds_of_labels(const EdgeTable& table) {
    const auto& names = table.names.all();
    Spelling of_ends;
    std::bitset<2> occurs;  // Whether a word, and a number, is an end at all,
    std::bitset<2> recurs;  // and more than once.
    for (Vertex vertex = 0; vertex < names.size(); ++vertex) {
        const std::size_t degree = table.uses[vertex].degree();
        if (degree == 0) continue;
        of_ends.add(names[vertex]);
        const std::size_t kind = is_number(names[vertex]) ? 1 : 0;
        occurs.set(kind);
        if (degree > 1) recurs.set(kind);
    }
    const bool mixed = occurs.all() && has_mixed_column(table);
    const bool declared = declares_vertices(table);
    // A list of names, of which a few have a space, is lone words and a few edges between other words.
    const bool listed =
        declared && !table.head.is_delimited() && std::ranges::none_of(table.uses, [](const auto& use) {
            return use.alone_on > 0 && use.degree() > 0;
        });

    for (Vertex vertex = 0; vertex < names.size(); ++vertex) {
        const EdgeTable::Use& use = table.uses[vertex];
        const std::string& name = names[vertex];
        if (table.options.header == false && use.line == table.uses[0].line) continue;
        if (!declared) check_lone_row(table, vertex);
        const bool stray = use.degree() == 0 ? (!of_ends.allows(name) || (listed && !is_number(name))) &&
                                                   !has_kin(table, vertex)
                                             : mixed && !recurs.test(is_number(name) ? 1 : 0);
        if (stray || is_no_part_of_the_graph(table, vertex))
            table.at(use.line).fail("{} is unlike the other labels; if it is a note, a total or a missing "
                                    "value, remove it, and if it is a vertex, use {}",
                                    excerpt(name), as_they_are);
    }
}

}  // namespace pursuit::io::detail
