// search and shrink.
#include "call.hpp"
#include "own_invariants.hpp"

#include <pursuit/io.hpp>
#include <pursuit/search.hpp>

#include <variant>

namespace pursuit::python {
namespace {

/// Such a graph prints as its graph6, which is short enough to show on up to 64 vertices.
NamedBoard labelled(const Board& board) {
    return {.board = board, .label = board.directed() || board.order() > 64 ? "" : io::to_graph6(board)};
}

py::dict search_from(const std::variant<std::size_t, NamedBoard>& start, std::string where,
                     std::string maximize, std::string minimize, std::optional<std::uint64_t> steps,
                     std::uint64_t seed, const Settings& settings) {
    SearchOptions what{.where = std::move(where),
                       .maximize = std::move(maximize),
                       .minimize = std::move(minimize),
                       .steps = steps,
                       .seed = seed};
    SearchResult result;
    Call(settings, [&](Call& call, const Options& options) {
        what.invariants = own_invariants(settings, &call);
        what.progress = [&](const SearchResult& best) { call.count_graphs(best.steps); };
        const auto* graph = std::get_if<NamedBoard>(&start);
        result = graph != nullptr ? search(graph->board, what, options)
                                  : search(std::get<std::size_t>(start), what, options);
    }).wait_until([] { return false; });

    py::dict found;
    if (result.graph) found["graph"] = labelled(*result.graph);
    if (result.value) found["value"] = to_python(*result.value);
    if (result.nearest) found["nearest"] = labelled(*result.nearest);
    found["nearest_values"] = result.nearest_values;
    found["steps"] = result.steps;
    found["stopped_by"] = result.stopped_by;
    return found;
}

std::optional<std::tuple<NamedBoard, std::vector<Vertex>, std::string>>
shrink_graph(const NamedBoard& graph, std::string where, bool induced, std::uint64_t seed,
             const Settings& settings) {
    ShrinkOptions what{.where = std::move(where), .induced = induced, .seed = seed};
    std::optional<ShrunkGraph> result;
    Call(settings, [&](Call& call, const Options& options) {
        what.invariants = own_invariants(settings, &call);
        result = shrink(graph.board, what, options);
    }).wait_until([] { return false; });
    if (!result) return {};
    return {{labelled(result->graph), result->vertices, result->stopped_by}};
}

}  // namespace

void bind_finding(py::module_& module) {
    module.def("search", &search_from);
    module.def("shrink", &shrink_graph);
}

}  // namespace pursuit::python
