// Reads GML, the Graph Modelling Language: nested lists of keys and values, in which a `graph` holds `node`
// and `edge` lists. Edges name their ends by id. NetworkX and most others keep the user's names in the
// labels.
#include "io/boards.hpp"
#include "io/parsers.hpp"
#include "io/text.hpp"
#include "io/vertex_names.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>

namespace pursuit::io::detail {
namespace {

/// Removes a word, a bracket, or a string with its quotes. Empty at the end.
std::string_view take_gml_token(std::string_view& text) {
    for (text = trim_front(text); text.starts_with('#'); text = trim_front(text))
        text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    const std::size_t length = text.starts_with('"')
                                   ? std::min(text.find('"', 1), text.size() - 1) + 1
                                   : std::max<std::size_t>(text.find_first_of(" \t\r\n[]\""), 1);
    const auto token = text.substr(0, length);
    text.remove_prefix(token.size());
    return token;
}

/// The names that HTML gives to the characters from U+00A0 on.
constexpr std::string_view latin_entities =
    "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 "
    "acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde "
    "Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute "
    "Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde "
    "auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute "
    "ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml";

/// A value as text. Strings spell quotes and accents as HTML does: `Z&#252;rich` or `Z&uuml;rich`.
std::string gml_text(std::string_view value) {
    if (value.starts_with('"')) value = value.substr(1, value.size() - 2);
    if (value.find('&') == std::string_view::npos) return std::string(value);
    pugi::xml_document xml;
    std::string element = fmt::format("<a b=\"{}\"/>", value);
    int code = 0xA0;
    for (auto names = latin_entities; !names.empty(); ++code)
        boost::replace_all(element, fmt::format("&{};", take_word(names)), fmt::format("&#{};", code));
    if (!xml.load_string(element.c_str(), pugi::parse_escapes)) return std::string(value);
    return xml.first_child().first_attribute().value();
}

/// What is used of a node or an edge. Absent values are empty.
struct GmlItem {
    std::string_view start{};
    std::string_view id{};
    std::string_view label{};
    std::string_view source{};
    std::string_view target{};
    bool group = false;
    std::optional<double> x{};
    std::optional<double> y{};
    std::optional<Arrowheads> arrowheads{};  ///< Set if it has graphics.

    void add(std::string_view key, std::string_view value) {
        if (key == "id") id = value;
        else if (key == "label" || (key == "name" && label.empty())) label = value;
        else if (key == "source") source = value;
        else if (key == "target") target = value;
        else if (key == "isGroup") group = value == "1";
        else if (key == "x" || (key == "pos" && !x)) x = parse_number(value);  // A tuple is a repeated key.
        else if (const auto up = parse_number(value); up && (key == "y" || (key == "pos" && !y))) y = 0 - *up;
    }

    void add_graphics(std::string_view key, std::string_view value) {
        if (key == "x") x = parse_number(value);
        else if (key == "y") y = parse_number(value);
        else if (key == "sourceArrow") arrowheads->source = value != "\"none\"";
        else if (key == "targetArrow") arrowheads->target = value != "\"none\"";
    }
};

class GmlReader {
public:
    GmlReader(Input& input, const ReadOptions& options)
        : input_(input), rest_(input.document()), directed_(options.directed) {}

    std::optional<NamedBoard> read() && {
        while (const auto field = next_field(0)) {
            const auto [key, value] = *field;
            if (key == "graph" && value == "[") {
                read_graph();
                NamedBoard graph = build();
                input_.take(input_.buffered().size() - rest_.size());
                return graph;
            }
            if (key == "Creator") from_yed_ = value == "\"yFiles\"";
            skip(value, 0);
        }
        return std::nullopt;
    }

private:
    using Field = std::pair<std::string_view, std::string_view>;

    Input& input_;
    std::string_view rest_;
    bool directed_;
    bool from_yed_ = false;  ///< It calls every graph directed, and says the truth in its arrowheads.
    std::vector<GmlItem> nodes_;
    std::vector<GmlItem> edges_;

    Place place_of(std::string_view token) const {
        return input_.place_at(static_cast<std::size_t>(token.data() - input_.buffered().data()));
    }

    /// The next key and value of a list at this depth. The value "[" opens a list, which must be read next.
    std::optional<Field> next_field(std::size_t depth) {
        const auto key = take_gml_token(rest_);
        if (depth == 0 ? key.empty() : key == "]") return std::nullopt;
        if (!key.empty() && !is_letter(key.front()) && key.front() != '_')
            place_of(key).fail("expected a GML key, such as 'node', found {}", excerpt(key));
        const auto value = take_gml_token(rest_);
        if (value.empty())
            place_of(key).fail("the GML ends early; is a bracket missing, or the file cut off?");
        if (value == "]") place_of(key).fail("the key {} has no value", excerpt(key));
        if (value.starts_with('"') && (value.size() == 1 || !value.ends_with('"')))
            place_of(value).fail("a quote opens here and is never closed");
        if (value == "[" && depth == max_nesting) place_of(value).exceed_nesting("GML");
        return Field(key, value);
    }

    void skip(std::string_view value, std::size_t depth) {
        if (value != "[") return;
        while (const auto field = next_field(depth + 1)) skip(field->second, depth + 1);
    }

    void read_graph() {
        while (const auto field = next_field(1)) {
            const auto [key, value] = *field;
            if (key == "directed" && value != "0" && value != "1")
                place_of(key).fail("'directed' must be 0 or 1, but is {}", excerpt(value));
            if (key == "directed") directed_ = value == "1";
            else if (key == "node" && value == "[") nodes_.push_back(read_item(key));
            else if (key == "edge" && value == "[") edges_.push_back(read_item(key));
            else skip(value, 1);
        }
    }

    GmlItem read_item(std::string_view start) {
        GmlItem item{.start = start};
        while (const auto field = next_field(2)) {
            if (field->second != "[") {
                item.add(field->first, field->second);
            } else if (field->first == "graphics") {
                item.arrowheads.emplace();
                while (const auto drawn = next_field(3)) {
                    item.add_graphics(drawn->first, drawn->second);
                    skip(drawn->second, 3);
                }
            } else {
                skip(field->second, 2);
            }
        }
        return item;
    }

    Vertex endpoint(const GmlItem& edge, std::string_view key, std::string_view id,
                    const VertexNames& ids) const {
        if (id.empty()) place_of(edge.start).fail("the edge has no '{}'", key);
        const auto vertex = ids.find(gml_text(id));
        if (!vertex)
            place_of(id).fail("the edge's {} is {}, and no vertex has that id", key, excerpt(gml_text(id)));
        return *vertex;
    }

    NamedBoard build() {
        std::erase_if(nodes_, [](const GmlItem& node) { return node.group; });
        VertexNames ids;
        std::vector<std::string> labels;
        for (const GmlItem& node : nodes_) {
            if (node.id.empty()) place_of(node.start).fail("the node has no 'id'");
            const std::string id = gml_text(node.id);
            if (ids.intern(id, is_text(id) ? input_.place(0) : place_of(node.id)) != labels.size())
                place_of(node.id).fail("two nodes have the id {}", excerpt(id));
            labels.push_back(gml_text(node.label));
        }
        std::vector<Edge> arcs;
        for (const GmlItem& edge : edges_) {
            const Vertex from = endpoint(edge, "source", edge.source, ids);
            const Arrowheads heads =
                from_yed_ && edge.arrowheads ? *edge.arrowheads : Arrowheads{.target = directed_};
            heads.add_arcs(from, endpoint(edge, "target", edge.target, ids), arcs);
        }
        VertexNames names = VertexNames::from_labels(labels, input_.place(0)).value_or(std::move(ids));
        for (Vertex vertex = 0; vertex < nodes_.size(); ++vertex)
            if (const GmlItem& node = nodes_[vertex]; node.x && node.y)
                names.locate(vertex, Point{*node.x, *node.y});
        return std::move(names).build(std::move(arcs), true);
    }
};

}  // namespace

bool starts_like_gml(std::string_view text) {
    constexpr int most_fields = 8;  // Such as the creator and the version.
    for (int field = 0; field < most_fields; ++field) {
        const auto key = take_gml_token(text);
        if (take_gml_token(text) == "[") return key == "graph";
    }
    return false;
}

std::optional<NamedBoard> read_gml(Input& input, const ReadOptions& options) {
    return GmlReader(input, options).read();
}

}  // namespace pursuit::io::detail
