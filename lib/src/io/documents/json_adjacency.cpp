// Reads the shapes of JSON that list no edges: neighbour lists in an object or an array, and a square matrix.
#include "io/boards.hpp"
#include "io/documents/json.hpp"
#include "io/text.hpp"
#include "io/vertex_names.hpp"

#include <algorithm>

namespace pursuit::io::detail {
namespace {

using nlohmann::json;

/// Calls `visit` with each name in an array of neighbours, or each key of an object of them.
void for_each_neighbour(const json& neighbours, const auto& visit) {
    for (auto item = neighbours.begin(); item != neighbours.end(); ++item)
        visit(neighbours.is_object() ? item.key() : id_text(*item));
}

/// Columns of data are an object of arrays too, but there no item is also a key.
bool is_object_of_neighbours(const json& document) {
    if (!document.is_object() || document.empty()) return false;
    for (const char* key : {"edges", "links", "nodes", "vertices"})
        if (document.contains(key)) return false;
    std::size_t listed = 0;
    std::size_t known = 0;
    for (const json& neighbours : document) {
        const auto is_no_id = [](const json& item) { return item.is_object() || item.is_null(); };
        if (!neighbours.is_structured() ||
            (neighbours.is_array() && std::ranges::any_of(neighbours, is_no_id)))
            return false;
        listed += neighbours.size();
        for_each_neighbour(neighbours, [&](const std::string& name) { known += document.count(name); });
    }
    return listed == 0 || known > 0;
}

NamedBoard read_neighbours(const json& document, const Place& place, const ReadOptions& options) {
    VertexNames names;
    for (auto row = document.begin(); row != document.end(); ++row) names.intern(row.key(), place);
    std::vector<Edge> arcs;
    for (auto row = document.begin(); row != document.end(); ++row) {
        const Vertex from = names.intern(row.key(), place);
        // `[["b", 2.5]]` is a neighbour with a weight, unless it is a tuple that has a list of its own.
        // pandas writes a matrix as an object of objects, with a 0 where there is no edge.
        for (const json& item : *row)
            if (row->is_array() ? item.is_array() && !document.contains(id_text(item))
                                : item == 0 || item == false || item.is_null())
                place.fail("{} is no vertex; list the neighbours by name alone", excerpt(item.dump()));
        for_each_neighbour(
            *row, [&](const std::string& name) { arcs.emplace_back(from, names.intern(name, place)); });
    }
    return from_listed_arcs(std::move(names).build(std::move(arcs), true), place, options);
}

bool is_square(const json& document) {
    const auto is_entry = [](const json& entry) { return entry.is_primitive() && !entry.is_string(); };
    return std::ranges::all_of(document, [&](const json& row) {
        return row.is_array() && row.size() == document.size() && std::ranges::all_of(row, is_entry);
    });
}

/// Two pairs and three weighted edges are squares as well.
bool is_matrix(const json& rows, const Place& place) {
    if (!is_square(rows)) return false;
    if (rows.size() > 3 || rows.size() == 1 || rows[0][0].is_boolean()) return true;
    bool bits = true;
    bool symmetric = true;
    bool hollow = true;
    for (std::size_t from = 0; from < rows.size(); ++from)
        for (std::size_t to = 0; to < rows.size(); ++to) {
            bits = bits && (rows[from][to] == 0 || rows[from][to] == 1);
            symmetric = symmetric && rows[from][to] == rows[to][from];
            hollow = hollow && rows[from][from] == 0;
        }
    if (rows.size() == 3 && (bits || (symmetric && hollow))) return true;
    if (symmetric && (rows.size() == 3 || (bits && rows[0][0] == rows[1][1] && (!hollow || rows[0][1] == 0))))
        place.fail("the square is both a matrix and a list of edges; give the edges as {\"n\": 3, \"edges\": "
                   "[...]}");
    return false;
}

NamedBoard read_square(const json& rows, const Place& place, const ReadOptions& options) {
    MatrixEntries entries;
    for (Vertex from = 0; from < rows.size(); ++from)
        for (Vertex to = 0; to < rows.size(); ++to) {
            const json& entry = rows[from][to];
            entries.add(from, to,
                        entry.is_null()      ? no_entry
                        : entry.is_boolean() ? (entry.get<bool>() ? 1.0 : 0.0)
                                             : entry.get<double>());
        }
    NamedBoard graph{.board = Board::from_arcs(rows.size(), entries.checked_arcs(rows.size(), place, false))};
    if (!options.directed) require_symmetric(graph, place);
    return graph;
}

std::optional<NamedBoard> read_lists(const json& rows, const Place& place) {
    std::vector<std::vector<std::uint64_t>> lists;
    for (const json& row : rows) {
        const auto is_near = [&](const json& item) {
            return item.is_number_unsigned() && item <= rows.size();
        };
        if (!row.is_array() || !std::ranges::all_of(row, is_near)) return std::nullopt;
        lists.push_back(row.get<std::vector<std::uint64_t>>());
    }
    auto graph = from_neighbour_lists(lists);
    const std::size_t width = lists[0].size();
    const bool as_wide = std::ranges::all_of(lists, [&](const auto& list) { return list.size() == width; });
    // The lists of a triangle are its edges.
    if (graph && as_wide && (width == 2 || width == 3) && lists.size() > 3)
        place.fail("the arrays may be edges, or the neighbours of each vertex in turn; write edges as "
                   "{\"edges\": [...]}, and neighbours as {\"0\": [1, 2], ...}");
    return graph;
}

}  // namespace

std::optional<NamedBoard> read_json_adjacency(const json& document, const Place& place,
                                              const ReadOptions& options) {
    if (is_object_of_neighbours(document)) return read_neighbours(document, place, options);
    if (!document.is_array() || document.empty()) return std::nullopt;
    if (is_matrix(document, place)) return read_square(document, place, options);
    return read_lists(document, place);
}

}  // namespace pursuit::io::detail
