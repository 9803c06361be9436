// pursuit cop-number: the least number of cops that win, or the bounds that a limit left.
#include "survey/preset.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

namespace pursuit::cli {
namespace {

void append_lines(std::vector<std::string>& lines, const std::string& text) {
    std::istringstream rest(text);
    for (std::string line; std::getline(rest, line);) lines.push_back(line);
}

std::vector<std::string> reasons_of(const ComputedRow& row) {
    const Explanation& why = explanation_of(row, "cop_number");
    std::vector<std::string> lines;
    for (const std::string& text : {why.text, engines_of(row), why.strategies}) append_lines(lines, text);
    return lines;
}

Status run_cop_number(const Arguments& arguments) {
    const bool explain = arguments.has("explain");
    const Format format = output_format(arguments);
    Preset preset{.invariant = "cop_number", .key = "cop_number", .columns = {{"cop_number", "cop number"}}};
    if (explain)
        preset.columns.push_back(
            {"explanation", format == Format::latex ? "explanation" : "", 0, Align::left});
    if (explain && format == Format::text) preset.remarks = reasons_of;
    preset.answer = [explain](Record& record, const ComputedRow& row) {
        if (const Bounds& cops = row.values.front(); cops.decided())
            for (const char* key : {"cop_number", "lower_bound", "upper_bound"})
                record.push_back({key, cops.lower});
        if (explain) record.push_back({"explanation", fmt::to_string(fmt::join(reasons_of(row), "; "))});
    };
    const Settings settings(arguments);
    return run_preset(arguments, settings, settings.options(), preset);
}

}  // namespace

App cop_number_app() {
    return {.name = "cop-number",
            .summary = "the least number of cops that capture the robber",
            .description =
                "The cops choose their vertices, the robber chooses his, and the cops move first. If "
                "--max-cops, --memory or --time-limit stops the search, the result is undecided: it "
                "gives the bounds that were proved, and the exit status is 3.",
            .options = {{"explain", "", "say what proved each bound, and which engine ran"},
                        {"proof", "FILE",
                         "save a proof of the bounds for one graph, which 'pursuit verify' checks"}},
            .groups = {Group::input, Group::search, Group::format, Group::rules, Group::resources,
                       Group::shortcuts},
            .examples = {{"pursuit cop-number --family petersen --explain", "Three cops, and why."},
                         {"pursuit cop-number --family queen:4..8 --format csv", "Five chessboards, as CSV."},
                         {"pursuit cop-number --family rook:3,3 --lazy", "Cops who move one at a time."}},
            .run = run_cop_number};
}

}  // namespace pursuit::cli
