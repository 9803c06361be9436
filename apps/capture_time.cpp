// pursuit capture-time: how long the best placement takes, for one size of team or a range of them, against
// a robber who plays his best or one who walks at random.
#include "survey/preset.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pursuit::cli {
namespace {

void add_times(Record& record, const ComputedRow& row, const std::string& invariant, bool drunk) {
    const Explanation& why = explanation_of(row, invariant);
    if (row.cops || !why.arguments.empty())
        record.push_back({"cops", row.cops ? *row.cops : why.arguments.front()});
    const Bounds& time = row.values.front();
    if (!time.decided()) return;
    if (!drunk) record.push_back({"capture_time", time.lower});
    for (const char* key :
         {"capture_time", "expected_capture_time", "error_bound", "cost_of_drunkenness", "placement"})
        add_fact(record, key, why, row);
    if (why.text.empty()) record.push_back({"placement", Value::List{}});
}

std::vector<Column> capture_time_columns(bool drunk, bool explain) {
    std::vector<Column> columns{{"cops", "cops"}, {"capture_time", "capture time"}};
    if (drunk)
        columns.insert(columns.end(), {{"expected_capture_time", "expected if drunk", 0, Align::right, 9},
                                       {"error_bound"},
                                       {"cost_of_drunkenness", "cost of drunkenness", 0, Align::right, 4}});
    columns.push_back({"placement", drunk ? "placement if drunk" : "placement", 0, Align::left});
    if (explain) columns.push_back({"explanation", "explanation", 0, Align::left});
    return columns;
}

std::optional<Range> typed_teams(const Arguments& arguments) {
    const std::optional<Range> teams = arguments.range("cops");
    if (teams && (teams->low == 0 || teams->high == 0))
        throw InvalidInput(
            fmt::format("--cops: found '{}', but a team has at least 1 cop", *arguments.text("cops")));
    if (arguments.has("proof") && teams && teams->low.value_or(1) != teams->high)
        throw InvalidInput("--proof is for one size of team; give --cops one number");
    return teams;
}

void refuse_options_against_drunk(const Arguments& arguments) {
    for (const char* option : {"proof", "lazy", "robber-graph"}) arguments.refuse_both("drunk", option);
    for (const RuleOption& rule : rule_options()) arguments.refuse_both("drunk", rule.name);
    if (arguments.text("engine") == "sweep")
        throw InvalidInput("--engine sweep cannot play --drunk; use --engine auto");
}

Status run_capture_time(const Arguments& arguments) {
    const bool drunk = arguments.has("drunk");
    const bool explain = arguments.has("explain");
    const std::optional<Range> teams = typed_teams(arguments);
    if (drunk) refuse_options_against_drunk(arguments);
    Preset preset{.invariant = drunk ? "drunk_capture_time" : "capture_time",
                  .key = drunk ? "expected_capture_time" : "capture_time",
                  .columns = capture_time_columns(drunk, explain),
                  .needs_facts = true};
    preset.answer = [&](Record& record, const ComputedRow& row) {
        add_times(record, row, preset.invariant, drunk);
        if (!explain || !row.stopped_by.empty()) return;
        const std::string engines = engines_of(row);
        record.push_back({"explanation", engines.empty() ? "no engine was needed" : engines});
    };
    const Settings settings(arguments);
    Options options = settings.options();
    if (teams) options.cops = teams->low.value_or(1);
    if (teams && teams->high != options.cops) preset.last_team = teams->high.value_or(every_team);
    return run_preset(arguments, settings, options, preset);
}

}  // namespace

App capture_time_app() {
    return {
        .name = "capture-time",
        .summary = "the rounds that the cops need, and where they should start",
        .description = "The cops choose their vertices, the robber chooses his, and the cops move first. "
                       "Placing is not a round. With too few cops, the capture time is never.\n"
                       "A range of teams gives a result for each. One with no upper end stops at a cop for "
                       "every vertex, or at the first team that is over a limit.",
        .options = {{"cops", "K", "the number of cops, or a range such as 1..5 (default: the cop number)"},
                    {"drunk", "", "the robber walks at random: also find the least expected capture time"},
                    {"explain", "", "say which engine solved each game"},
                    {"proof", "FILE",
                     "for one graph, save a proof that the team wins in that time, or loses"}},
        .groups = {Group::input, Group::search, Group::format, Group::rules, Group::resources,
                   Group::shortcuts},
        .examples =
            {{"pursuit capture-time --family grid:4,7", "Two cops on a grid."},
             {"pursuit capture-time --family dodecahedron --cops 1..4", "What each further cop saves."},
             {"pursuit capture-time --family cycle:8 --drunk", "Against a robber who walks at random."},
             {"nauty-geng -c 7 | pursuit capture-time --format csv", "Every connected graph of 7 vertices."}},
        .run = run_capture_time};
}

}  // namespace pursuit::cli
