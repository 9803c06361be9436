#include "survey/preset.hpp"

#include "framework/console.hpp"
#include "survey/request.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <set>

namespace pursuit::cli {
namespace {

std::string place_in_input(const ListedGraph& graph) {
    if (graph.label.empty()) return fmt::format("graph {}", graph.index);
    const std::string label = shortened(graph.label);
    return graph.index == 1 ? label : fmt::format("graph {} ({})", graph.index, label);
}

/// The library's reason begins with the bounds, which a preset's row has.
std::string_view without_bounds(std::string_view reason, const std::string& invariant) {
    return reason.starts_with(invariant + " is ") ? reason.substr(reason.find(": ") + 2) : reason;
}

}  // namespace

Status run_preset(const Arguments& arguments, const Settings& settings, const Options& options,
                  const Preset& preset) {
    const Format format = output_format(arguments);
    const bool explain = arguments.has("explain");
    const auto tell_of_limit = [&](const UndecidedGraph& open) {
        complain(fmt::format("{}: undecided: {}", place_in_input(open.graph),
                             without_bounds(open.reason, preset.invariant)));
    };
    std::atomic<bool> lacks_facts = false;
    RowLayout layout{
        .columns = preset.columns, .caption = std::string(placing_order), .remarks = preset.remarks};
    layout.columns.insert(layout.columns.end(), {{"lower_bound"}, {"upper_bound"}});
    layout.answer = [&](Record& record, const ComputedRow& row) {
        preset.answer(record, row);
        const Bounds& value = row.values.front();
        if (!value.decided()) {
            if (is_for_people(format))
                record.push_back({preset.key, value.lower <= 0 && value.upper.is_never() ? "undecided"
                                                                                         : to_string(value)});
            record.push_back({"lower_bound", value.lower});
            if (!value.upper.is_never()) record.push_back({"upper_bound", value.upper});
        } else if (preset.needs_facts) {
            const std::string& limit = explanation_of(row, preset.invariant).stopped_by;
            if (limit.empty()) return;
            complain(fmt::format("{}: the value is found, but not its placement: {}",
                                 place_in_input(row.graph), limit));
            lacks_facts = true;
        }
    };
    const ComputeOptions request{.columns = {preset.invariant},
                                 .explain = explain || preset.needs_facts,
                                 .stream = stream_request(arguments, settings),
                                 .undecided = tell_of_limit,
                                 .last_team = preset.last_team,
                                 .tell_strategies = explain && format == Format::text && preset.remarks};
    const ComputeCounts counts =
        print_rows(arguments, options, request, [&](auto /*columns*/) { return layout; });
    return counts.undecided > 0 || lacks_facts ? Status::over_limit : Status::answered;
}

const Explanation& explanation_of(const ComputedRow& row, std::string_view invariant) {
    static const Explanation none;
    const auto found = std::ranges::find(row.explanations, invariant, &Explanation::invariant);
    return found == row.explanations.end() ? none : *found;
}

void add_fact(Record& record, std::string_view key, const Explanation& why, const ComputedRow& row) {
    const auto fact = std::ranges::find(why.facts, key, &Fact::key);
    if (fact == why.facts.end()) return;
    const NamedBoard named{.names = row.names};
    record.push_back({key, fact_value(*fact, VertexNames(named))});
}

std::string engines_of(const ComputedRow& row) {
    std::map<std::string_view, std::set<std::size_t>> teams_by_engine;
    for (const Explanation& why : row.explanations)
        for (const PlayedGame& game : why.games) teams_by_engine[game.engine].insert(game.cops);
    std::vector<std::string> uses;
    uses.reserve(teams_by_engine.size());
    for (const auto& [engine, teams] : teams_by_engine)
        uses.push_back(fmt::format("{} for {} cop{}", engine, fmt::join(teams, " and "),
                                   *teams.rbegin() == 1 ? "" : "s"));
    return uses.empty() ? "" : fmt::format("engine: {}", fmt::join(uses, ", "));
}

}  // namespace pursuit::cli
