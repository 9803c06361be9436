// Reads and writes GraphML: ids, endpoints, direction and positions. Each top-level `graph` element is a
// graph, and the nodes of the graphs nested in it are its own. yEd calls every graph directed, and makes a
// node of each group, so in its files the arrowheads say which edges are arcs, and a group is no vertex.
#include "io/boards.hpp"
#include "io/parsers.hpp"
#include "io/text.hpp"
#include "io/vertex_names.hpp"
#include "io/writers.hpp"

#include <pursuit/errors.hpp>

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <map>
#include <sstream>

namespace pursuit::io::detail {
namespace {

/// An element's name without its namespace prefix.
std::string_view local_name(const pugi::xml_node& element) {
    const std::string_view name = element.name();
    return name.substr(name.find(':') + 1);
}

/// An element of yEd's, such as `Arrows`, among the data of a node or an edge.
pugi::xml_node find_in_data(const pugi::xml_node& owner, std::string_view name) {
    for (const pugi::xml_node data : owner.children())
        if (local_name(data) == "data")
            if (const auto found =
                    data.find_node([&](const pugi::xml_node& part) { return local_name(part) == name; }))
                return found;
    return {};
}

Arrowheads arrowheads_of(const pugi::xml_node& edge, bool directed) {
    const auto arrows = find_in_data(edge, "Arrows");
    if (!arrows || !directed) return {.target = directed};
    const auto has_head = [&](const char* end) {
        return std::string_view(arrows.attribute(end).as_string("none")) != "none";
    };
    return {has_head("source"), has_head("target")};
}

/// Stays in the input's buffer, so that an element can be traced to its line.
class GraphmlDocument {
public:
    GraphmlDocument(Input& input, const ReadOptions& options) : input_(input), options_(options) {
        const auto text = input.document();
        if (trim(text).empty()) return;
        const auto encoding = is_text(text) ? pugi::encoding_utf8 : pugi::encoding_auto;
        const auto result = document_.load_buffer(text.data(), text.size(), pugi::parse_default, encoding);
        if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
        if (const auto at = static_cast<std::size_t>(result.offset); !result) {
            if (text.find("graphml>", at) == std::string_view::npos && trim(text).size() < at + 200)
                input.place_at(at).fail("the XML ends early; is the file cut off?");
            input.place_at(at).fail("bad XML: {}", lower_case(result.description()));
        }
        for (const pugi::xml_node root : document_.children()) {
            if (root.type() != pugi::node_element) continue;
            if (local_name(root) != "graphml")
                place_of(root).fail("the XML is {}, not 'graphml'; save the graph as GraphML",
                                    excerpt(root.name()));
            check_nesting(root, 1);
            for (const pugi::xml_node child : root.children()) {
                if (local_name(child) == "graph") graphs_.push_back(child);
                if (local_name(child) == "key")
                    key_names_[child.attribute("id").value()] =
                        lower_case(child.attribute("attr.name").value());
            }
        }
        if (graphs_.empty()) input.place(0).fail("the GraphML has no 'graph' element");
    }

    std::optional<NamedBoard> next() {
        if (done_ == graphs_.size()) return std::nullopt;
        VertexNames names;
        std::vector<Link> links;
        groups_ = {};
        collect(graphs_[done_++], options_.directed, names, links);

        std::vector<Edge> arcs;
        for (const auto& [element, directed] : links) {
            const Vertex from = endpoint(element, "source", names);
            const Vertex to = endpoint(element, "target", names);
            arrowheads_of(element, directed).add_arcs(from, to, arcs);
        }
        return std::move(names).build(std::move(arcs), true);
    }

private:
    using Link = std::pair<pugi::xml_node, bool>;

    Input& input_;
    const ReadOptions& options_;
    pugi::xml_document document_;
    std::vector<pugi::xml_node> graphs_;
    std::map<std::string_view, std::string> key_names_;
    VertexNames groups_;
    std::size_t done_ = 0;

    Place place_of(const pugi::xml_node& element) const {
        return input_.place_at(static_cast<std::size_t>(element.offset_debug()));
    }

    void check_nesting(const pugi::xml_node& element, std::size_t depth) const {
        if (depth > max_nesting) place_of(element).exceed_nesting("XML");
        for (const pugi::xml_node child : element.children())
            if (child.type() == pugi::node_element) check_nesting(child, depth + 1);
    }

    std::string_view required(const pugi::xml_node& element, const char* key) const {
        const auto attribute = element.attribute(key);
        if (!attribute) place_of(element).fail("the {} has no '{}'", local_name(element), key);
        return attribute.value();
    }

    bool direction(const pugi::xml_node& element, const char* key, bool by_default) const {
        const std::string value = lower_case(trim(element.attribute(key).value()));
        if (value == "directed" || value == "true" || value == "1") return true;
        if (value == "undirected" || value == "false" || value == "0") return false;
        if (!value.empty()) place_of(element).fail("'{}' is {}, which is no direction", key, excerpt(value));
        return by_default;
    }

    void collect(const pugi::xml_node& graph, bool directed, VertexNames& names, std::vector<Link>& links) {
        directed = direction(graph, "edgedefault", directed);
        for (const pugi::xml_node child : graph.children()) {
            const auto kind = local_name(child);
            if (kind == "hyperedge" || kind == "locator")
                place_of(child).fail("a {} is not read; list nodes, and edges with two ends", kind);
            if (kind == "edge") links.emplace_back(child, direction(child, "directed", directed));
            else if (kind == "node") add_node(child, names);
            else continue;
            for (const pugi::xml_node nested : child.children())
                if (local_name(nested) == "graph") collect(nested, directed, names, links);
        }
    }

    void add_node(const pugi::xml_node& node, VertexNames& names) {
        const auto id = required(node, "id");
        if (names.find(id) || groups_.find(id)) place_of(node).fail("two nodes have the id {}", excerpt(id));
        const Place place = is_text(id) ? input_.place(0) : place_of(node);
        if (node.attribute("yfiles.foldertype")) groups_.intern(id, place);
        else names.locate(names.intern(id, place), position_of(node));
    }

    /// yEd's box, with y downwards; or the data `pos`, or `x` and `y`, with y upwards.
    std::optional<Point> position_of(const pugi::xml_node& node) const {
        if (const auto box = find_in_data(node, "Geometry")) {
            const auto number = [&](const char* key) {
                return parse_number(box.attribute(key).value()).value_or(0);
            };
            return Point{number("x") + number("width") / 2, number("y") + number("height") / 2};
        }
        std::optional<double> x;
        std::optional<double> y;
        for (const pugi::xml_node data : node.children()) {
            const auto key = key_names_.find(data.attribute("key").value());
            if (key == key_names_.end()) continue;
            const auto value = trim(data.child_value());
            if (key->second == "x") x = parse_number(value);
            if (key->second == "y") y = parse_number(value);
            if (const auto point = key->second == "pos" ? parse_point(value) : std::nullopt)
                return flipped(*point);
        }
        return x && y ? std::optional(flipped({*x, *y})) : std::nullopt;
    }

    Vertex endpoint(const pugi::xml_node& edge, const char* key, const VertexNames& names) const {
        const auto id = required(edge, key);
        if (const auto vertex = names.find(id)) return *vertex;
        place_of(edge).fail("the edge's {} is {}, {}", key, excerpt(id),
                            groups_.find(id) ? "which is a group; join the edge to a node inside it"
                                             : "and no node has that id");
    }
};

}  // namespace

Parser graphml_parser(Input& input, const ReadOptions& options) {
    return [document = std::make_shared<GraphmlDocument>(input, options)] { return document->next(); };
}

std::string graphml_text(const NamedBoard& graph) {
    pugi::xml_document document;
    pugi::xml_node element = document.append_child("graph");
    element.append_attribute("edgedefault") = graph.board.directed() ? "directed" : "undirected";
    for (Vertex vertex = 0; vertex < graph.board.order(); ++vertex) {
        const std::string name = graph.name(vertex);
        if (std::ranges::any_of(
                name, [](char byte) { return static_cast<unsigned char>(byte) < ' ' && !is_blank(byte); }))
            throw InvalidInput(fmt::format(
                "XML cannot hold the control character in the name {}; write JSON instead", excerpt(name)));
        element.append_child("node").append_attribute("id") = name.c_str();
    }
    for (const auto& [from, to] : graph.board.edges()) {
        pugi::xml_node edge = element.append_child("edge");
        edge.append_attribute("source") = graph.name(from).c_str();
        edge.append_attribute("target") = graph.name(to).c_str();
    }
    std::ostringstream text;
    element.print(text, "  ", pugi::format_default, pugi::encoding_utf8, 1);
    return std::move(text).str();
}

}  // namespace pursuit::io::detail
