// Writes JSON, a graph to a line: {"n", "edges"} where the vertices are 0..n-1, and NetworkX's node-link
// where they have names, or where that is asked for.
#include "io/boards.hpp"
#include "io/writers.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace pursuit::io::detail {

std::string json_text(const NamedBoard& graph, Format format) {
    using nlohmann::json;
    const std::size_t order = graph.board.order();
    const bool node_link = format == Format::node_link || !graph.names.empty();
    const bool drawn = format == Format::node_link && graph.coordinates.size() == order;
    std::vector<std::string> quoted;
    quoted.reserve(graph.names.size());
    for (const std::string& name : graph.names) quoted.push_back(json(name).dump());
    const auto id = [&](Vertex vertex) {
        return quoted.empty() ? std::to_string(vertex) : quoted.at(vertex);
    };

    std::string edges;
    for (const auto& [from, to] : graph.board.edges()) {
        if (!edges.empty()) edges += ", ";
        edges += node_link ? fmt::format(R"({{"source": {}, "target": {}}})", id(from), id(to))
                           : fmt::format("[{}, {}]", from, to);
    }
    std::string text = fmt::format(R"({{"n": {}, )", order);
    if (node_link || graph.board.directed())
        text += fmt::format(R"("directed": {}, )", graph.board.directed());
    if (node_link) {
        text += R"("multigraph": false, "nodes": [)";
        for (Vertex vertex = 0; vertex < order; ++vertex) {
            text += fmt::format(R"({}{{"id": {})", vertex == 0 ? "" : ", ", id(vertex));
            if (drawn) {
                const auto [x, y] = flipped(graph.coordinates[vertex]);
                text += fmt::format(R"(, "pos": [{}, {}])", json(x).dump(), json(y).dump());
            }
            text += '}';
        }
        text += fmt::format(R"(], "links": [{}], )", edges);  // NetworkX looks for "links" up to 3.5.
    }
    text += fmt::format(R"("edges": [{}])", edges);
    if (graph.start && graph.start->cops.size() == 1)
        text += fmt::format(R"(, "tom": {}, "jerry": {})", id(graph.start->cops.front()),
                            id(graph.start->robber));
    return text + "}\n";
}

}  // namespace pursuit::io::detail
