// Reads JSON: {"n", "edges"} with "tom" and "jerry", NetworkX's node-link, a bare array of pairs, and the
// shapes of json_adjacency.cpp. A stream may hold several, one after another or in an array.
#include "io/documents/json.hpp"
#include "io/boards.hpp"
#include "io/parsers.hpp"
#include "io/text.hpp"
#include "io/vertex_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace pursuit::io::detail {
namespace {

using nlohmann::json;

/// The value of 3, 3.0 or "3".
std::optional<std::uint64_t> whole_number(const json& value) {
    if (value.is_number_unsigned()) return value.get<std::uint64_t>();
    if (value.is_string()) return parse_count(value.get_ref<const std::string&>());
    if (!value.is_number_float()) return std::nullopt;
    const auto number = value.get<double>();
    if (number < 0 || number != std::floor(number)) return std::nullopt;
    return number < 1e19 ? static_cast<std::uint64_t>(number) : UINT64_MAX;
}

/// The value of the first of `keys` that the object has. They have spaces between them.
const json* member(const json& object, std::string_view keys) {
    while (!keys.empty())
        if (const auto found = object.find(take_word(keys)); found != object.end() && !found->is_null())
            return &*found;
    return nullptr;
}

/// A node's `pos`, or its `x` and `y`, with y upwards as NetworkX has it.
std::optional<Point> node_position(const json& node) {
    const json* x = member(node, "x");
    const json* y = member(node, "y");
    if (const json* pos = member(node, "pos"); pos != nullptr && pos->is_array() && pos->size() >= 2) {
        x = &(*pos)[0];
        y = &(*pos)[1];
    }
    if (x == nullptr || y == nullptr || !x->is_number() || !y->is_number()) return std::nullopt;
    return flipped({x->get<double>(), y->get<double>()});
}

/// Whether all rows have a third item, which does more than say whether the pair is joined.
bool are_weighted(const json& rows) {
    const auto is_triple = [](const json& row) { return row.is_array() && row.size() == 3; };
    const auto says_yes = [](const json& row) { return row[2] == 1 || row[2] == true; };
    const auto is_weight = [&](const json& row) { return !says_yes(row) && row[2] != 0 && row[2] != false; };
    return std::ranges::all_of(rows, is_triple) &&
           (std::ranges::any_of(rows, is_weight) || std::ranges::all_of(rows, says_yes));
}

class JsonGraph {
public:
    JsonGraph(const json& document, const Place& place, const ReadOptions& options)
        : document_(document), place_(place), options_(options) {}

    NamedBoard read() && {
        const json& pairs = edge_array();
        read_vertices();
        triples_ = document_.is_object() || are_weighted(pairs);
        std::vector<Edge> edges;
        edges.reserve(pairs.size());
        for (const json& pair : pairs) {
            item_ = edges.size();
            edges.push_back(read_edge(pair));
        }
        item_.reset();
        if (!closed_ && !order_) check_labels();
        closed_ = true;

        const json* directed = member(document_, "directed");
        if (directed != nullptr && !directed->is_boolean()) fail("'directed' must be true or false");
        const bool arcs = directed != nullptr ? directed->get<bool>() : options_.directed;
        auto start = read_start();
        if (order_ && names_.size() == 0)
            return {.board = make_board(*order_, edges, arcs), .start = std::move(start)};
        return std::move(names_).build(std::move(edges), arcs, std::move(start));
    }

private:
    const json& document_;
    Place place_;
    const ReadOptions& options_;
    VertexNames names_;
    std::optional<std::size_t> order_;  ///< Set if ends are indices.
    bool closed_ = false;               ///< Whether an unknown name is an error.
    bool triples_ = false;
    const char* key_ = "edges";
    const char* piece_ = "";  ///< Of the start, while that is read.
    std::optional<std::size_t> item_;

    [[noreturn]] void fail(std::string_view what) const {
        place_.fail(item_ ? fmt::format("{}[{}]: {}", key_, *item_, what)
                          : fmt::format("{}{}", piece_, what));
    }

    /// Where no nodes are listed, any text makes a vertex.
    void check_labels() const {
        constexpr std::string_view as_they_are = R"(write {"nodes": [...], "edges": [...]})";
        names_.require_one_spelling([&](Vertex) { return place_; }, as_they_are);
        const auto& names = names_.all();
        if (names.size() > 1 && is_among(lower_case(names[0]), "from source") &&
            is_among(lower_case(names[1]), "to target"))
            place_.fail("the first pair may be a header; if so, remove it, and if not, {}", as_they_are);
    }

    const json& edge_array() {
        if (document_.is_array()) return document_;
        const json* edges = member(document_, "edges");
        const json* links = member(document_, "links");
        if (const json* format = member(document_, "format");
            format != nullptr && *format == "pursuit-census")
            fail("this is the result of a census, not a graph; give it to merge, or to report as `census`");
        if (edges == nullptr && links == nullptr)
            fail("the object has neither 'edges' nor 'links'; give {\"n\": 2, \"edges\": [[0, 1]]}, "
                 "NetworkX's node-link, or a list of neighbours for every vertex");
        if (edges != nullptr && links != nullptr && *edges != *links)
            fail("'edges' and 'links' differ; keep one");
        if (edges == nullptr) key_ = "links";
        const json& pairs = edges != nullptr ? *edges : *links;
        if (!pairs.is_array())
            fail(fmt::format("'{}' must be an array, but is {}", key_, excerpt(pairs.dump())));
        return pairs;
    }

    void read_vertices() {
        if (const json* count = member(document_, "n N num_nodes num_vertices node_count vertex_count")) {
            const auto order = whole_number(*count);
            if (!order)
                fail(fmt::format("'n' must be a number of vertices, but is {}", excerpt(count->dump())));
            order_ = place_.checked_order(*order);
        }
        const json* nodes = member(document_, "nodes vertices V");
        if (nodes == nullptr) return;
        if (!nodes->is_array()) fail("the nodes must be an array; give their number as 'n'");
        if (order_ && *order_ != nodes->size())
            fail(fmt::format("'n' is {}, but there are {} nodes", *order_, nodes->size()));
        order_.reset();
        closed_ = true;
        for (const json& node : *nodes) {
            const json* id = node.is_object() ? member(node, "id") : &node;
            const Vertex vertex = names_.size();
            if (id == nullptr) fail(fmt::format("nodes[{}] has no 'id'", vertex));
            if (names_.intern(id_text(*id), place_) != vertex)
                fail(fmt::format("nodes[{}]: two nodes have the id {}", vertex, excerpt(id_text(*id))));
            names_.locate(vertex, node_position(node));
        }
    }

    Vertex read_vertex(const json& id) {
        if (id.is_null() || id.is_object())
            fail(fmt::format("expected a vertex, found {}", excerpt(id.dump())));
        if (order_) {
            const auto vertex = whole_number(id);
            if (vertex && *vertex < *order_) return *vertex;
            const std::string shown = id.is_number() ? id.dump() : excerpt(id_text(id));
            if (*order_ == 0) fail(fmt::format("vertex {} is in a graph whose 'n' is 0", shown));
            fail(fmt::format("vertex {} is outside 0..{}", shown, *order_ - 1));
        }
        if (!closed_) return names_.intern(id_text(id), place_);
        const auto vertex = names_.find(id_text(id));
        if (!vertex) fail(fmt::format("vertex {} is not among the nodes", excerpt(id_text(id))));
        return *vertex;
    }

    Edge read_edge(const json& pair) {
        const bool has_target = pair.contains("target");
        const json* from = member(pair, has_target ? "source" : "from");
        const json* to = member(pair, has_target ? "target" : "to");
        // A third item is a weight or attributes. Bare rows of several lengths may be lists of neighbours.
        if (pair.is_array() &&
            (pair.size() == 2 || (pair.size() == 3 && (triples_ || pair[2].is_object())))) {
            from = &pair[0];
            to = &pair[1];
        }
        if (from == nullptr || to == nullptr)
            fail(fmt::format(
                "expected a pair, or an object with 'source' and 'target', found {}; write weighted "
                "edges as {{\"edges\": [...]}}, and neighbours as {{\"0\": [1, 2], ...}}",
                excerpt(pair.dump())));
        const Vertex first = read_vertex(*from);
        return {first, read_vertex(*to)};
    }

    std::optional<Position> read_start() {
        const json* tom = member(document_, "tom");
        const json* jerry = member(document_, "jerry");
        if (tom == nullptr && jerry == nullptr) return std::nullopt;
        if (tom == nullptr || jerry == nullptr)
            fail("a start needs both 'tom' and 'jerry'; give both, or neither");
        piece_ = "'tom': ";
        const Vertex cop = read_vertex(*tom);
        piece_ = "'jerry': ";
        return Position{.cops = {cop}, .robber = read_vertex(*jerry)};
    }
};

bool is_array_of_graphs(const json& document) {
    return document.is_array() && !document.empty() &&
           (document.front().contains("edges") || document.front().contains("links"));
}

}  // namespace

std::string id_text(const json& id, bool in_tuple) {
    if (id.is_string()) return in_tuple ? "'" + id.get<std::string>() + "'" : id.get<std::string>();
    if (id.is_number_unsigned()) return std::to_string(id.get<std::uint64_t>());
    if (!id.is_array()) {
        std::string text = id.dump();
        if (text.ends_with(".0")) text.resize(text.size() - 2);  // 1.0 is the same number as 1.
        return text;
    }
    std::string text = "(";
    for (const json& part : id) text += (text.size() > 1 ? ", " : "") + id_text(part, true);
    return text + (id.size() == 1 ? ",)" : ")");
}

Parser json_parser(Input& input, const ReadOptions& options) {
    return [&, graphs = json::array(), done = std::size_t{0},
            place = Place{}]() mutable -> std::optional<NamedBoard> {
        if (done == graphs.size()) {
            while (!input.peek(1).empty() && is_blank(input.buffered().front())) input.take(1);
            if (input.buffered().empty()) return std::nullopt;
            place = input.place_at(0);
            json document = take_json(input);
            if (is_array_of_graphs(document)) graphs = std::move(document);
            else (graphs = json::array()).push_back(std::move(document));
            done = 0;
        }
        const json graph = std::move(graphs[done++]);
        if (auto adjacency = read_json_adjacency(graph, place, options)) return adjacency;
        return JsonGraph(graph, place, options).read();
    };
}

}  // namespace pursuit::io::detail
