// The Writer, and edge lists. A graph's text is made whole before any of it is written, so that a graph that
// the format cannot hold leaves nothing behind.
#include "io/tables/table_layout.hpp"
#include "io/text.hpp"
#include "io/vertex_names.hpp"
#include "io/writers.hpp"

#include <pursuit/errors.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <sstream>

namespace pursuit::io {
namespace {

constexpr std::string_view graphml_opening = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                             "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";

/// Two vertices with one name would come back as one.
void require_distinct_names(const NamedBoard& graph) {
    if (graph.names.empty()) return;
    if (graph.names.size() != graph.board.order())
        throw InvalidInput(fmt::format("{} names for {} vertices; give one each, or none", graph.names.size(),
                                       graph.board.order()));
    detail::VertexNames seen;
    for (const std::string& name : graph.names) {
        if (seen.find(name) || !detail::is_text(name))
            throw InvalidInput(
                fmt::format("the name {} is used twice, or is not UTF-8 text", detail::excerpt(name)));
        seen.intern(name, {});
    }
}

std::string edge_list_label(const std::string& name) {
    if (name.empty() || name.find('\r') != std::string::npos)
        throw InvalidInput(
            fmt::format("an edge list cannot hold the name {}; write JSON instead", detail::excerpt(name)));
    if (name.find_first_of(" \t\n\",;#%/([{") == std::string::npos && detail::as_it_looks(name) == name &&
        !name.starts_with("sep=") && !detail::is_ruler(name))
        return name;
    return '"' + boost::replace_all_copy(name, "\"", "\"\"") + '"';
}

std::string edge_list_text(const NamedBoard& graph) {
    const Board& board = graph.board;
    if (board.order() == 0)
        throw InvalidInput(
            "an edge list cannot hold the graph without vertices; write graph6 or JSON instead");
    std::vector<std::string> labels;
    labels.reserve(board.order());
    for (Vertex vertex = 0; vertex < board.order(); ++vertex)
        labels.push_back(edge_list_label(graph.name(vertex)));

    // Ascending numbers cannot be taken for anything else. Words could be a header or graph6, and a first row
    // with a large number could count the vertices.
    const bool plain = board.size() > 0 && detail::parse_count(labels.front()) &&
                       std::ranges::is_sorted(labels, {}, detail::parse_count);
    std::string text;
    if (board.directed() || !plain)
        text = fmt::format("{}\n", board.directed() ? detail::arc_list_mark : detail::edge_list_mark);

    std::vector<bool> written(board.order());
    for (const auto& [from, to] : board.edges()) {
        text.append(labels[from]).append(" ").append(labels[to]).append("\n");
        written[from] = written[to] = true;
    }
    for (Vertex vertex = 0; vertex < board.order(); ++vertex)
        if (!written[vertex]) text.append(labels[vertex]).append("\n");
    return text;
}

std::string graph_text(const NamedBoard& graph, Format format, bool first) {
    if (format == Format::graph6) return to_graph6(graph.board) + '\n';
    if (format == Format::sparse6) return to_sparse6(graph.board) + '\n';
    if (format == Format::digraph6) return to_digraph6(graph.board) + '\n';
    require_distinct_names(graph);
    if (format == Format::json || format == Format::node_link) return detail::json_text(graph, format);
    if (format == Format::dot) return detail::dot_text(graph);
    if (format == Format::graphml)
        return std::string(first ? graphml_opening : "") + detail::graphml_text(graph);
    if (!first)
        throw InvalidInput("an edge list holds one graph, and this is the second; write graph6, JSON, "
                           "GraphML or DOT instead");
    return edge_list_text(graph);
}

void require_good(const std::ostream& stream) {
    if (!stream) throw WriteFailed("cannot write the graphs: the disk is full, or the output is closed");
}

}  // namespace

Writer::Writer(std::ostream& stream, Format format) : stream_(&stream), format_(format) {
    if (std::ranges::count(writable_formats(), format) > 0) return;
    std::string known;
    for (const Format writable : writable_formats())
        known += fmt::format("{}{}", known.empty() ? "" : ", ", format_name(writable));
    throw InvalidInput(fmt::format("{} is read but not written; use one of {}", format_name(format), known));
}

void Writer::write(const NamedBoard& graph) {
    const auto placed = [&](const std::exception& error) {
        return graph.label.empty() ? error.what()
                                   : fmt::format("{}: {}", detail::excerpt(graph.label), error.what());
    };
    try {
        *stream_ << graph_text(graph, format_, written_ == 0);
    } catch (const InvalidInput& error) {
        throw InvalidInput(placed(error));
    } catch (const LimitExceeded& error) {
        throw LimitExceeded(placed(error));
    }
    ++written_;
    require_good(*stream_);
}

void Writer::finish() {
    if (format_ == Format::graphml && written_ > 0) *stream_ << "</graphml>\n";
    require_good(stream_->flush());
}

std::string to_text(const NamedBoard& graph, Format format) {
    std::ostringstream text;
    Writer writer(text, format);
    writer.write(graph);
    writer.finish();
    return std::move(text).str();
}

}  // namespace pursuit::io
