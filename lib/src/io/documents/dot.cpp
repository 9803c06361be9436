// Reads DOT with Graphviz's own parser, cgraph, and writes it. That parser keeps its state in globals and
// carries an open string or comment over to its next call, so a scan first cuts out one whole graph. The
// scan also enforces the limits, and refuses `1a`, which cgraph would split into two vertices.
#include "io/boards.hpp"
#include "io/parsers.hpp"
#include "io/text.hpp"
#include "io/vertex_names.hpp"
#include "io/writers.hpp"

#include <pursuit/errors.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <graphviz/cgraph.h>

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <unordered_map>

namespace pursuit::io::detail {
namespace {

constexpr std::size_t unclosed = std::string_view::npos;

/// cgraph renames vertices whose names start with '%', unless this comes first. It is not UTF-8.
constexpr char name_guard = '\xFF';

/// cgraph's parser has a stack of fixed size, on which each link of `a -- b -- c` takes four places.
constexpr std::size_t longest_chain = 2000;

constexpr bool is_id_byte(char byte) {
    return is_letter(byte) || is_digit(byte) || byte == '_' || byte == '.' ||
           static_cast<unsigned char>(byte) > 127;
}

std::size_t string_length(std::string_view text) {
    const bool html = text.front() == '<';
    std::size_t depth = 1;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (html && text[at] == '<') ++depth;
        else if (!html && text[at] == '\\') ++at;
        else if (text[at] == (html ? '>' : '"') && --depth == 0) return at + 1;
    }
    return unclosed;
}

/// The length of the token, blank or comment at the start of `text`.
std::size_t token_length(std::string_view text) {
    if (text.front() == '"' || text.front() == '<') return string_length(text);
    if (text.front() == '#' || text.starts_with("//")) return std::min(text.find('\n'), text.size());
    if (text.starts_with("/*")) {
        const std::size_t end = text.find("*/", 2);
        return end == unclosed ? unclosed : end + 2;
    }
    if (text.starts_with("--") || text.starts_with("->")) return 2;
    return std::max<std::size_t>(
        1, static_cast<std::size_t>(std::ranges::find_if_not(text, is_id_byte) - text.begin()));
}

bool is_filler(std::string_view token) {
    return is_blank(token.front()) || token.front() == '#' || token.starts_with("//") ||
           token.starts_with("/*");
}

/// Cuts the first graph out of the buffered input.
class DotScan {
public:
    explicit DotScan(Input& input) : input_(input) {}

    /// The graph's text, ready for cgraph; empty if only comments are left.
    std::string take() && {
        const auto all = input_.document();
        bool started = false;
        while (at_ < all.size() && !closed_) {
            const std::size_t length = token_length(all.substr(at_));
            if (length == unclosed)
                input_.place_at(at_).fail("a string or comment opens here and is never closed");
            const auto token = all.substr(at_, length);
            if (!is_filler(token)) add(token);
            else if (token.find('\n') == unclosed) text_ += ' ';
            else text_.append(static_cast<std::size_t>(std::ranges::count(token, '\n')), '\n');
            started = started || !is_filler(token);
            at_ += length;
        }
        if (started && !closed_)
            input_.place_at(at_ - 1).fail(
                "the DOT ends before its graph's closing brace; is the file cut off?");
        input_.take(at_);
        return started ? std::move(text_) : std::string();
    }

private:
    Input& input_;
    std::string text_;
    std::size_t at_ = 0;
    std::size_t links_ = 0;                   ///< In the statements that are open.
    std::vector<std::size_t> links_outside_;  ///< For each brace that is open.
    bool after_operand_ = false;
    bool closed_ = false;

    void add(std::string_view token) {
        if (token == "@" || token.find('\0') != unclosed)
            input_.place_at(at_).fail("{} cannot occur in DOT", excerpt(token));
        if (token.size() > 1 && (is_digit(token.front()) || token.front() == '.') &&
            (token.find_first_not_of("0123456789.") != unclosed || std::ranges::count(token, '.') > 1))
            input_.place_at(at_).fail("{} is neither a number nor a name; put it in double quotes",
                                      excerpt(token));
        count_nesting(token);
        text_ += token.front();
        if (token.starts_with("\"%") || token.starts_with("<%")) text_ += name_guard;
        text_ += token.substr(1);
    }

    void count_nesting(std::string_view token) {
        const bool link = token == "--" || token == "->";
        const bool operand =
            token == "{" || token.front() == '"' || token.front() == '<' || is_id_byte(token.front());
        // An operand after another, with no link between, starts a statement.
        if (token == ";" || (operand && after_operand_))
            links_ = links_outside_.empty() ? 0 : links_outside_.back();
        if (link && ++links_ > longest_chain)
            input_.place_at(at_).exceed(fmt::format(
                "a chain of edges is longer than the limit of {}; split the statement", longest_chain));
        after_operand_ = (operand && token != "{") || token == "}" || token == "]";

        if (token == "{") {
            if (links_outside_.size() == max_nesting) input_.place_at(at_).exceed_nesting("DOT");
            links_outside_.push_back(links_);
        } else if (token == "}") {
            closed_ = links_outside_.size() <= 1;
            if (closed_) return;
            links_ = links_outside_.back();
            links_outside_.pop_back();
        }
    }
};

/// cgraph's last message, such as "syntax error in line 2 near 'x'", as an error of ours.
[[noreturn]] void report_syntax_error(Place place) {
    const std::unique_ptr<char, void (*)(void*)> last(aglasterr(), std::free);
    std::string_view message = last ? last.get() : "";
    if (const std::size_t at = message.find("in line "); at != unclosed) {
        message.remove_prefix(at + 8);
        place.number += parse_count(take_word(message)).value_or(1) - 1;
    }
    message = trim(message);
    if (message.starts_with("near '")) {
        const auto near = message.substr(6, message.size() - 7);
        place.fail("a DOT syntax error near {}{}", excerpt(near),
                   near.starts_with('-') ? "; a graph has --, and a digraph has ->" : "");
    }
    place.fail("a DOT syntax error, or a string too long for Graphviz");
}

/// An attribute of a node or an edge, or its default; empty if it has neither.
std::string_view dot_attribute(void* object, std::string key) {
    const char* value = agget(object, key.data());
    return value == nullptr ? "" : value;
}

NamedBoard parse_dot(const std::string& text, const Place& place, const ReadOptions& options) {
    static std::mutex cgraph_globals;
    const std::scoped_lock lock(cgraph_globals);
    const agerrlevel_t printed = agseterr(AGMAX);  // Messages are kept, not printed.
    agreseterrors();
    const std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> graph(agmemread(text.c_str()), agclose);
    agseterr(printed);
    if (!graph || agreseterrors() != 0) report_syntax_error(place);

    VertexNames names;
    std::unordered_map<const Agnode_t*, Vertex> vertices;
    for (Agnode_t* node = agfstnode(graph.get()); node != nullptr; node = agnxtnode(graph.get(), node)) {
        std::string name = agnameof(node);
        if (const std::size_t guard = name.find({name_guard, '%'}); guard != unclosed) name.erase(guard, 1);
        vertices[node] = names.intern(name, place);
        if (const auto point = parse_point(dot_attribute(node, "pos")))
            names.locate(vertices[node], flipped(*point));
    }
    const bool directed = agisdirected(graph.get()) != 0;
    std::vector<Edge> arcs;
    for (Agnode_t* node = agfstnode(graph.get()); node != nullptr; node = agnxtnode(graph.get(), node))
        for (Agedge_t* edge = agfstout(graph.get(), node); edge != nullptr;
             edge = agnxtout(graph.get(), edge)) {
            const auto dir = dot_attribute(edge, "dir");
            if ((dir == "back" || (dir == "forward" && !directed)) && !options.undirected)
                place.fail("dir={} draws an edge otherwise than it is written; write each arc as 'tail -> "
                           "head' in a digraph, or use `undirected`",
                           dir);
            if (dot_attribute(edge, "style").starts_with("invis"))
                place.fail(
                    "an edge with style=invis may only serve the layout; remove the edge, or its style");
            const Arrowheads heads{.target = directed && dir != "none" && dir != "both"};
            heads.add_arcs(vertices[node], vertices[aghead(edge)], arcs);
        }
    return std::move(names).build(std::move(arcs), true);
}

/// A quoted id escapes only its quotes, so Graphviz may misread a backslash or a line break in it. An id in
/// angle brackets is free of both faults.
std::string dot_id(const std::string& name) {
    if (name.find_first_of("\\\n") == unclosed)
        return '"' + boost::replace_all_copy(name, "\"", "\\\"") + '"';
    if (name.find_first_of("<>") == unclosed) return fmt::format("<{}>", name);
    throw InvalidInput(
        fmt::format("DOT cannot spell the name {}; write GraphML or JSON instead", excerpt(name)));
}

/// Graphviz draws `\n` and `&lt;` as something else, so a name that holds either kind gets a label.
std::string dot_label(std::string_view name) {
    if (name.find_first_of("\\&") == unclosed && !name.starts_with('%')) return "";
    std::string label;
    for (const char byte : name)
        label += byte == '&'                   ? "&amp;"
                 : byte == '\\' || byte == '"' ? std::string{'\\', byte}
                                               : std::string(1, byte);
    return fmt::format(" [label=\"{}\"]", label);
}

}  // namespace

bool starts_like_dot(std::string_view text) {
    std::vector<std::string> tokens;
    while (!text.empty() && tokens.size() < 3) {
        const auto token = text.substr(0, token_length(text));
        text.remove_prefix(token.size());
        if (!is_filler(token) && lower_case(token) != "strict") tokens.push_back(lower_case(token));
    }
    tokens.resize(3);
    return (tokens[0] == "graph" || tokens[0] == "digraph") &&
           (tokens[1] == "{" || (tokens[1] != "[" && tokens[2] == "{"));
}

std::optional<NamedBoard> read_dot(Input& input, const ReadOptions& options) {
    const Place place = input.place_at(0);
    const std::string text = DotScan(input).take();
    if (text.empty()) return std::nullopt;
    return parse_dot(text, place, options);
}

std::string dot_text(const NamedBoard& graph) {
    const bool directed = graph.board.directed();
    std::string text = directed ? "digraph {\n" : "graph {\n";
    std::vector<std::string> ids;
    for (Vertex vertex = 0; vertex < graph.board.order(); ++vertex) {
        const std::string name = graph.name(vertex);
        ids.push_back(parse_count(name) ? name : dot_id(name));
        text += fmt::format("  {}{};\n", ids.back(), dot_label(name));
    }
    for (const auto& [from, to] : graph.board.edges())
        text += fmt::format("  {} {} {};\n", ids[from], directed ? "->" : "--", ids[to]);
    return text + "}\n";
}

}  // namespace pursuit::io::detail
