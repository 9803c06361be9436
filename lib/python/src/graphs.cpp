// Boards, and the files and families that give them.
#include "graphs.hpp"

#include "binding.hpp"

#include <pursuit/families.hpp>

#include <utility>

namespace pursuit::python {
namespace {

NamedBoard make_board(std::size_t order, const std::vector<Edge>& edges, bool directed) {
    return {directed ? Board::from_arcs(order, edges) : Board(order, edges)};
}

NamedBoard described(NamedBoard graph, std::string label, std::vector<std::string> names,
                     const std::vector<std::pair<double, double>>& points,
                     const std::vector<std::pair<std::string, double>>& parameters) {
    graph = {std::move(graph.board), std::move(label), std::move(names)};
    for (const auto& [x, y] : points) graph.coordinates.push_back({x, y});
    for (const auto& [name, value] : parameters) graph.parameters.push_back({name, value});
    return graph;
}

py::tuple description(const NamedBoard& graph) {
    py::list names;
    py::list points;
    py::list parameters;
    for (const std::string_view name : graph.names) names.append(to_python(name));
    for (const auto& [x, y] : graph.coordinates) points.append(py::make_tuple(x, y));
    for (const auto& [name, value] : graph.parameters) parameters.append(py::make_tuple(name, value));
    return py::make_tuple(to_python(std::string_view(graph.label)), names, points, parameters);
}

NamedBoard without_directions(NamedBoard graph) {
    if (graph.board.directed()) graph.board = Board(graph.board.order(), graph.board.edges());
    return graph;
}

/// `contents` are those of a file that the caller had open.
std::unique_ptr<Source> open_file(const std::filesystem::path& file, std::optional<std::string> contents,
                                  const std::optional<std::string>& format, std::optional<bool> directed,
                                  std::optional<bool> header, std::vector<std::string> columns,
                                  std::string encoding, std::string walls, bool diagonals) {
    io::ReadOptions options{.directed = directed == true,
                            .header = header,
                            .undirected = directed == false,
                            .columns = std::move(columns),
                            .encoding = std::move(encoding),
                            .walls = std::move(walls),
                            .diagonals = diagonals};
    if (format) options.format = io::parse_format(*format);
    if (!contents) return std::make_unique<Source>(io::Reader(file, std::move(options)));
    if (!format) options.format = io::format_of(file);
    return std::make_unique<Source>(io::Reader::from_text(*std::move(contents), file, std::move(options)));
}

std::unique_ptr<Source> open_family(std::string_view spec, std::uint64_t seed, std::size_t samples,
                                    bool undirected) {
    const auto family = std::make_shared<Family>(spec, Sampling{seed, samples});
    return std::make_unique<Source>(GraphSource([family, undirected] {
        std::optional<NamedBoard> member = family->next();
        if (member && undirected) member = without_directions(*std::move(member));
        return member;
    }));
}

std::unique_ptr<Source> open_boards(std::vector<NamedBoard> boards) {
    return std::make_unique<Source>(
        GraphSource([boards = std::move(boards), next = std::size_t{0}]() mutable {
            return next < boards.size() ? std::optional(std::move(boards[next++])) : std::nullopt;
        }));
}

std::unique_ptr<Source> open_applied(std::string_view spec, std::uint64_t seed, std::size_t samples,
                                     Source& graphs) {
    const auto taken = std::make_shared<Source>(graphs.take().value());
    return std::make_unique<Source>(
        Operation(spec, {seed, samples}).of_each([taken] { return taken->next(); }));
}

}  // namespace

std::optional<NamedBoard> Source::next() {
    const std::scoped_lock lock(mutex_);
    if (!input_) return {};
    if (auto* reader = std::get_if<io::Reader>(&*input_)) return reader->next();
    return std::get<GraphSource>(*input_)();
}

std::optional<io::Input> Source::take() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(input_, {});
}

void bind_graphs(py::module_& module) {
    py::class_<NamedBoard>(module, "Board")
        .def(py::init(&make_board))
        .def("described", &described)
        .def("description", &description)
        .def("undirected", &without_directions)
        .def("same", [](const NamedBoard& one, const NamedBoard& other) { return one.board == other.board; })
        .def("order", [](const NamedBoard& graph) { return graph.board.order(); })
        .def("directed", [](const NamedBoard& graph) { return graph.board.directed(); })
        .def("edges", [](const NamedBoard& graph) { return graph.board.edges(); });
    py::class_<Source>(module, "Source").def("next", &Source::next, py::call_guard<WithoutGil>());
    module.def("open_file", &open_file, py::call_guard<WithoutGil>());
    module.def("open_family", &open_family);
    module.def("open_boards", &open_boards);
    module.def("open_applied", &open_applied);
    module.def("is_random", [](std::string_view spec, bool is_applied) {
        const auto names = is_applied ? Operation(spec).parameter_names() : Family(spec).parameter_names();
        return std::ranges::count(names, "sample") > 0;
    });
    module.def("parse_graph6", [](std::string text) {
        return io::parse_board(std::move(text), "graph6 text", {.format = io::Format::graph6});
    });
}

}  // namespace pursuit::python
