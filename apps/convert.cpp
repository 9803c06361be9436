// pursuit generate and pursuit convert: graphs in, the same graphs out. They differ only in where the
// graphs come from.
#include "framework/console.hpp"
#include "framework/graph_output.hpp"
#include "framework/input.hpp"
#include "framework/output.hpp"

#include <pursuit/errors.hpp>

namespace pursuit::cli {
namespace {

Status run_convert(const Arguments& arguments) {
    Graphs graphs(arguments);
    return print_graphs(arguments, [&](const GraphPrinter& write) {
        while (const auto graph = graphs.next()) write(*graph);
        return Status::answered;
    });
}

void print_families() {
    std::vector<Record> rows;
    for (const FamilyDescription& family : list_families())
        rows.push_back({{"usage", family.usage}, {"summary", family.summary}});
    Sheet sheet(Format::text,
                {{"usage", "family", 0, Align::left}, {"summary", "what it is", 0, Align::left}});
    for (const Record& row : rows) sheet.fit(row);
    for (const Record& row : rows) sheet.add(row);
    print("\nAny number may be a range, as in grid:2..8,5. One number makes a board square.\n"
          "With --apply, and in an expression, G is the graph at hand.\n");
}

Status run_generate(const Arguments& arguments) {
    if (arguments.has("list")) {
        print_families();
        return Status::answered;
    }
    if (!arguments.has("family") && arguments.operands().empty())
        throw InvalidInput("no family was given; write 'pursuit generate petersen', or see them with --list");
    // An operand is a family here, and not a file.
    std::vector<std::string> words;
    for (const auto& [option, value] : arguments.given())
        if (value) words.insert(words.end(), {"--" + (option.empty() ? "family" : option), *value});
    return run_convert(Arguments(arguments.app(), words));
}

}  // namespace

App generate_app() {
    return {
        .name = "generate",
        .summary = "write the members of graph families",
        .operands = "[SPEC...]",
        .description =
            "A family is written NAME:A,B. Any number may be a range, and the last varies fastest. "
            "Operations nest, as in 'cartesian(cycle:5; path:3)'.",
        .options = {family_option,
                    {"list", "", "describe every family"},
                    apply_option,
                    graph_format_option,
                    seed_option,
                    samples_option},
        .examples = {{"pursuit generate --list", "The families and their parameters."},
                     {"pursuit generate petersen --to dot", "The Petersen graph, for Graphviz."},
                     {"pursuit generate --family gnp:12,0.3 --samples 100 --seed 7", "100 random graphs."}},
        .run = run_generate};
}

App convert_app() {
    return {.name = "convert",
            .summary = "write graphs in another format",
            .description =
                "Every vertex is kept, isolated ones too. nauty's formats have no names, so in them the "
                "vertices are numbered in the order of the input.",
            .options = {graph_format_option},
            .groups = {Group::input},
            .examples = {{"pursuit convert --edges '[[0,1],[1,2]]'", "A path, as graph6."},
                         {"nauty-geng -c 4 | pursuit convert --to json", "Six graphs, as JSON."},
                         {"pursuit convert --family petersen --to node-link",
                          "JSON for NetworkX's node_link_graph."}},
            .run = run_convert};
}

}  // namespace pursuit::cli
