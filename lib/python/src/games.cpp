// Solved games: their values and moves, one at a time and as arrays, and their files.
#include "arrays.hpp"
#include "binding.hpp"
#include "call.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/atomic_file.hpp>
#include <pursuit/report.hpp>
#include <pursuit/table_file.hpp>

namespace pursuit::python {
namespace {

Position position(const PlainPosition& plain) {
    return {get<0>(plain), get<1>(plain), side(get<2>(plain))};
}

/// Asks a solution something that may take long.
template <class Question>
auto ask(const Solution& solution, const Question& question, const Settings& settings = {}) {
    return run(settings, [&](const Options& options) { return question(solution.with_limits(options)); });
}

/// The same for what mostly takes less time than starting a thread does, and so gets a moment here first.
template <class Question> auto ask_at_once(const Solution& solution, const Question& question) {
    constexpr std::chrono::duration<double> moment(0.02);
    try {
        const WithoutGil others_may_run;
        return question(solution.with_limits({.time_limit = moment}));
    } catch (const LimitExceeded& limit) {
        if (limit.limit != Limit::time) throw;
    }
    return ask(solution, question);
}

/// Asks for a member of Solution that takes a batch of positions.
template <auto member> Array ask_batch(const Solution& solution, const py::buffer& batch, bool cops_move) {
    constexpr std::size_t few = 4096;
    const py::buffer_info buffer = batch.request();
    const std::span<const Vertex> cells = vertices_in(buffer);
    const auto question = [&](const Solution& game) { return (game.*member)(cells, side(cops_move)); };
    return {cells.size() <= few ? ask_at_once(solution, question) : ask(solution, question)};
}

/// The cops, the robber, whether the cops move, and the cop number if it is known.
using PlainView = std::tuple<std::vector<Vertex>, std::optional<Vertex>, bool, std::optional<std::size_t>>;

std::string drawing(const Solution& solution, const NamedBoard& graph, const std::filesystem::path& file,
                    const PlainView& asked) {
    const auto& [cops, robber, cops_move, number] = asked;
    report::View view{.cops = cops, .robber = robber, .first = side(cops_move)};
    if (number) view.cop_number = CopNumberBounds{.lower = *number, .upper = *number};
    const report::Format format = report::format_of(file);
    return run(
        {}, [&](const Options& options) { return report::render(format, graph, solution, view, options); });
}

py::dict statistics_of(const Solution& solution, bool cops_first) {
    using namespace py::literals;
    const Statistics all =
        ask(solution, [&](const Solution& game) { return game.statistics(side(cops_first)); });
    return py::dict("cops"_a = all.capture_time.cops, "capture_time"_a = to_python(all.capture_time.rounds),
                    "placement"_a = all.capture_time.placement, "positions"_a = all.positions,
                    "escapes"_a = all.escapes, "histogram"_a = all.histogram, "mean"_a = all.mean,
                    "median"_a = all.median, "max"_a = all.max);
}

void bind_solution(py::module_& module) {
    py::class_<Solution>(module, "Solution")
        .def("cops", &Solution::cops)
        .def("rules", [](const Solution& solution) { return to_string(solution.rules()); })
        .def("value", [](const Solution& solution,
                         const PlainPosition& now) { return to_python(solution.value(position(now))); })
        .def("best_move",
             [](const Solution& solution, const PlainPosition& now) -> std::optional<PlainPosition> {
                 const auto next = ask_at_once(
                     solution, [&](const Solution& game) { return game.best_move(position(now)); });
                 return next ? std::optional(plain({*next}).front()) : std::nullopt;
             })
        .def("best_play",
             [](const Solution& solution, const PlainPosition& now) {
                 return ask(solution,
                            [&](const Solution& game) { return plain(game.best_play(position(now)).moves); });
             })
        .def("statistics", &statistics_of)
        .def("moves",
             [](const Solution& solution, const PlainPosition& now) {
                 return plain(
                     ask_at_once(solution, [&](const Solution& game) { return game.moves(position(now)); }));
             })
        .def("best_start", &Solution::best_start)
        .def("values",
             [](const Solution& solution, bool cops_move, const Settings& settings) {
                 return Array{ask(
                     solution, [&](const Solution& game) { return game.values(side(cops_move)); }, settings)};
             })
        .def("values_of", &ask_batch<&Solution::values_of>)
        .def("best_moves", &ask_batch<&Solution::best_moves>)
        .def("drawing", &drawing)
        .def("save_drawing",
             [](const Solution& solution, const NamedBoard& graph, const std::filesystem::path& file,
                const PlainView& view) { io::write_file(file, drawing(solution, graph, file, view)); })
        .def("save",
             [](const Solution& solution, const NamedBoard& graph, const std::filesystem::path& file) {
                 ask(solution, [&](const Solution& game) { return io::save_table(file, graph, game), true; });
             });
}

}  // namespace

std::vector<PlainPosition> plain(const std::vector<Position>& positions) {
    std::vector<PlainPosition> all;
    all.reserve(positions.size());
    for (const auto& [cops, robber, to_move] : positions)
        all.emplace_back(cops, robber, to_move == Side::cops);
    return all;
}

void bind_games(py::module_& module) {
    py::class_<Array>(module, "Array", py::buffer_protocol()).def_buffer(&Array::buffer);
    bind_solution(module);
    module.def("solve", [](const NamedBoard& graph, const Settings& settings) {
        return run(settings, [&](const Options& options) { return solve(graph.board, options); });
    });
    module.def("load_table", [](const std::filesystem::path& file) {
        io::Table table = run({}, [&](const Options& options) { return io::load_table(file, options); });
        return std::pair(std::move(table.graph), std::move(table.solution));
    });
    module.def("chase", [](const NamedBoard& graph, const PlainPosition& start, const Settings& settings) {
        const Play play = run(
            settings, [&](const Options& options) { return chase(graph.board, position(start), options); });
        return py::make_tuple(to_python(play.rounds), plain(play.moves));
    });
}

}  // namespace pursuit::python
