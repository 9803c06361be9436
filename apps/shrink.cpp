// pursuit shrink: for each graph that meets a condition, a minimal one that does.
#include "finding/interruption.hpp"
#include "finding/search_request.hpp"
#include "framework/console.hpp"
#include "framework/graph_output.hpp"
#include "framework/input.hpp"
#include "framework/output.hpp"
#include "survey/request.hpp"

#include <fmt/format.h>

namespace pursuit::cli {
namespace {

NamedBoard with_names_of(const NamedBoard& whole, const ShrunkGraph& part) {
    NamedBoard named{.board = part.graph};
    for (const Vertex vertex : part.vertices) {
        named.names.push_back(whole.name(vertex));
        if (!whole.coordinates.empty()) named.coordinates.push_back(whole.coordinates[vertex]);
    }
    return named;
}

/// Returns false if a limit or Ctrl-C was in the way.
bool shrink_one(const NamedBoard& graph, const std::string& name, ShrinkOptions what, Options options,
                const GraphPrinter& print_graph) {
    const Interruption interruption;
    options.stop = interruption.token();
    std::optional<ShrunkGraph> result;
    what.progress = [&](const ShrunkGraph& best) {
        result = best;
        show_progress(
            [&] { return fmt::format("{}: n = {}, m = {}", name, best.graph.order(), best.graph.size()); });
    };
    try {
        result = shrink(graph.board, what, options);
        if (!result) warn(name + " does not meet the condition, and is left out");
    } catch (const Cancelled&) {
        if (result) result->stopped_by = "interrupted";
    } catch (const LimitExceeded& limit) {
        complain(fmt::format("{} is undecided, and is left out: {}", name, limit.what()));
        return false;
    } catch (const InvalidInput& error) {
        throw InvalidInput(fmt::format("{}: {}", name, error.what()));
    }
    if (!result) return true;
    print_graph(with_names_of(graph, *result));
    if (result->stopped_by.empty()) return true;
    complain(fmt::format("{} may shrink further, since a step was undecided: {}", name, result->stopped_by));
    return false;
}

Status run_shrink(const Arguments& arguments) {
    const Settings settings(arguments);
    const ShrinkOptions what{.where = typed_expression(arguments, "where"),
                             .induced = arguments.has("induced"),
                             .seed = arguments.number("seed").value_or(ShrinkOptions{}.seed)};
    validate(what, settings.options());
    Graphs graphs(arguments);
    const Status status = print_graphs(arguments, [&](const GraphPrinter& print_graph) {
        bool decided = true;
        std::size_t index = 0;
        for (std::optional<NamedBoard> graph; !was_interrupted() && (graph = graphs.next());) {
            const std::string name = fmt::format("graph {} ({})", ++index, shortened(graph->label));
            decided &= shrink_one(*graph, name, what, settings.options(), print_graph);
        }
        return decided ? Status::answered : Status::over_limit;
    });
    end_if_interrupted();
    return status;
}

}  // namespace

App shrink_app() {
    return {
        .name = "shrink",
        .summary = "make an example minimal",
        .description =
            "For each graph that meets the condition, it writes one from which no vertex or edge can be "
            "deleted, and no edge contracted, without losing the condition. A connected graph stays "
            "connected. "
            "It tries several orders, which --seed draws, and keeps the result with the fewest vertices. A "
            "format with names, such as --to json, shows which vertices are left.\n"
            "A step that a limit leaves undecided is not taken, and the exit status is 3.",
        .options = {{"where", "CONDITION", "what the graph must still meet"},
                    {"induced", "", "only delete vertices"},
                    graph_format_option},
        .groups = survey_groups(),
        .examples = {{"pursuit shrink --family dodecahedron --where 'cop_number(zombies) >= 3'",
                      "A small graph on which two zombies lose."},
                     {"pursuit shrink --family grid:4 --where 'cop_number >= 2' --induced --to json",
                      "A part of the grid that one cop cannot hold."}},
        .run = run_shrink};
}

}  // namespace pursuit::cli
