// pursuit compute: a row of invariants and expressions for each graph, and the list of the invariants.
#include "framework/console.hpp"
#include "survey/census_table.hpp"
#include "survey/compute_table.hpp"
#include "survey/request.hpp"

#include <fmt/format.h>

namespace pursuit::cli {
namespace {

Status list_invariants(Format format) {
    if (format == Format::text) {
        for (const Invariant& invariant : invariants())
            print(signature(invariant) + "\n    " + invariant.help + '\n');
        return Status::answered;
    }
    Sheet sheet(format,
                {{"name"}, {"usage", "invariant", 0, Align::left}, {"help", "meaning", 0, Align::left}});
    for (const Invariant& invariant : invariants())
        sheet.add(
            Record{{"name", invariant.name}, {"usage", signature(invariant)}, {"help", invariant.help}});
    return Status::answered;
}

Status run_compute(const Arguments& arguments) {
    const Format format = output_format(arguments);
    if (arguments.has("list")) return list_invariants(format);
    const Settings settings(arguments);
    ComputeOptions request = compute_request(arguments, settings);
    request.undecided = [](const UndecidedGraph& open) { complain(describe_undecided(open)); };

    const ComputeCounts counts = print_rows(arguments, settings.options(), request, [&](auto columns) {
        return compute_layout(columns, format, request.explain);
    });
    if (counts.rows == 0 && !request.where.empty() && request.limit != 0U)
        warn(fmt::format("0 of {} met the condition", counted(counts.graphs, "graph")));
    return conclude_stream(counts.graphs, counts.undecided, counts.bad, "");
}

}  // namespace

App compute_app() {
    std::vector<Group> groups = survey_groups();
    groups.push_back(Group::format);
    return {
        .name = "compute",
        .summary = "any invariants, and expressions over them, for each graph",
        .description =
            "Expressions read as in Python, and 'name = expression' names a column. RULES are the options "
            "below, with _ for -, as in cop_number(lazy) or capture_time(cops=2, robber_speed=inf). A call "
            "that names no rule has those of the command line, and --cops fills in a missing cops.\n"
            "Only the games that the question needs are played. If a limit leaves a value undecided, the "
            "row gives its bounds, and the exit status is 3.",
        .options = with_stream_options(
            {{"of", "LIST", "the columns: expressions, parted by commas; may be repeated", Arity::repeated},
             {"explain", "", "say how each invariant was found, and by which engine"},
             {"proof", "FILE",
              "for one graph and one invariant, save a proof, which 'pursuit verify' checks"},
             {"limit", "N", "stop reading after N rows"},
             {"list", "", "list the invariants"}}),
        .groups = std::move(groups),
        .examples =
            {{"pursuit compute --family grid:2..6 --of 'cop_number, capture_time(cops=3), domination_number'",
              "Three invariants of five grids."},
             {"nauty-geng -c 7 | pursuit compute --where 'girth >= 5' --of 'gap = cop_number(lazy) - "
              "cop_number' --format csv",
              "A named column, for some of the graphs."}},
        .run = run_compute};
}

}  // namespace pursuit::cli
