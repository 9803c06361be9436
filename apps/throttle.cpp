// pursuit throttle: the best trade between the number of cops and the time that they take.
#include "survey/preset.hpp"

namespace pursuit::cli {
namespace {

void add_best_team(Record& record, const ComputedRow& row) {
    const Bounds& number = row.values.front();
    if (!number.decided()) return;
    record.push_back({"throttling", number.lower});
    const Explanation& why = explanation_of(row, "throttling_number");
    for (const char* key : {"cops", "capture_time", "placement"}) add_fact(record, key, why, row);
    if (why.text.empty()) record.push_back({"placement", Value::List{}});
}

Status run_throttle(const Arguments& arguments) {
    const Settings settings(arguments);
    return run_preset(arguments, settings, settings.options(),
                      {.invariant = "throttling_number",
                       .key = "throttling",
                       .columns = {{"throttling", "throttling"},
                                   {"cops", "cops"},
                                   {"capture_time", "capture time"},
                                   {"placement", "placement", 0, Align::left}},
                       .needs_facts = true,
                       .answer = add_best_team});
}

}  // namespace

App throttle_app() {
    return {.name = "throttle",
            .summary = "the throttling number: the least sum of cops and capture time",
            .description = "Finds the least k + (capture time with k cops), the smallest team that reaches "
                           "it, and that team's best placement.",
            .groups = {Group::input, Group::search, Group::format, Group::rules, Group::resources,
                       Group::shortcuts},
            .examples = {{"pursuit throttle --family petersen", "The Petersen graph's throttling number."},
                         {"pursuit throttle --family path:2..20 --format csv", "How it grows along paths."}},
            .run = run_throttle};
}

}  // namespace pursuit::cli
