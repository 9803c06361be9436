// pursuit cop-number: the least number of cops that win, or the bounds that a limit left.
#include "engine_log.hpp"
#include "framework/console.hpp"
#include "framework/output_file.hpp"
#include "framework/results.hpp"
#include "proofs/proof_option.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/analysis_explanation.hpp>
#include <pursuit/certificate_file.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/prover.hpp>

#include <fmt/format.h>

namespace pursuit::cli {
namespace {

/// Prints the result for the present graph, and returns its bounds.
std::optional<CopNumberBounds> answer_cop_number(Questions& questions, Results& results,
                                                 const Arguments& arguments) {
    const bool explain = arguments.has("explain");
    Options options = questions.options();
    if (arguments.has("certificate")) {  // its format does not know these bounds
        Shortcuts& shortcuts = options.shortcuts;
        shortcuts.planarity = shortcuts.treewidth = shortcuts.guarded_paths = shortcuts.high_girth = false;
    }
    if (arguments.has("proof")) options = leaving_time_for_proof(options);
    EngineLog engines(options);
    auto bounds = questions.attempt([&] { return cop_number_bounds(questions.board(), options); });
    if (!bounds) {
        results.undecided({}, "cop_number", 1, questions.board().order());
        return {};
    }
    std::vector<std::string> reasons;
    if (explain) {
        const VertexNames names(questions.graph());
        reasons = detail::explain_bounds(*bounds, [&](Vertex vertex) { return names(vertex).text(); });
        if (!engines.empty()) reasons.push_back(engines.sentence());
    }
    Record answer;
    if (explain) answer.push_back({"explanation", fmt::to_string(fmt::join(reasons, "; "))});
    if (bounds->decided()) {
        answer.insert(
            answer.begin(),
            {{"cop_number", bounds->lower}, {"lower_bound", bounds->lower}, {"upper_bound", bounds->upper}});
        results.solved(std::move(answer));
    } else {
        questions.give_up(bounds->stopped_by);
        results.undecided(std::move(answer), "cop_number", bounds->lower, bounds->upper);
    }
    if (explain && results.format() == Format::text) {
        for (const std::string& line : describe_cop_number(questions.graph(), *bounds, questions.options()))
            reasons.push_back(printable(line));
        print(fmt::format("  {}\n", fmt::join(reasons, "\n  ")));
    }
    return bounds;
}

void write_certificate(const std::string& file, const Questions& questions, const CopNumberBounds& bounds) {
    try {
        io::save_certificate(file, questions.graph(),
                             certify(questions.board(), bounds, questions.options()));
    } catch (const LimitExceeded& error) {
        throw LimitExceeded(fmt::format("{}: not written: {}", file, error.what()));
    }
}

Status run_cop_number(const Arguments& arguments) {
    const bool explain = arguments.has("explain");
    Questions questions(arguments);
    std::vector<Column> columns{{"cop_number", "cop number"}};
    if (explain)
        columns.push_back(
            {"explanation", output_format(arguments) == Format::latex ? "explanation" : "", 0, Align::left});
    Results results(output_format(arguments), questions, columns, placing_order);

    arguments.refuse_both("proof", "certificate");
    if (const auto proof = output_file(arguments, "proof")) {
        questions.only("--proof");
        if (const auto bounds = answer_cop_number(questions, results, arguments))
            write_proof(*proof, questions, *bounds);
        else complain(*proof + ": not written, since no bounds were found");
    } else if (const auto file = output_file(arguments, "certificate")) {
        questions.only("--certificate");
        if (const auto bounds = answer_cop_number(questions, results, arguments); bounds && bounds->decided())
            write_certificate(*file, questions, *bounds);
        else complain(*file + ": not written, since the cop number is undecided");
    } else {
        while (questions.next()) answer_cop_number(questions, results, arguments);
    }
    return questions.status();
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
                         "save a proof of the bounds for one graph, which 'pursuit verify' checks"},
                        {"certificate", "FILE", "save the older kind of proof, which holds whole tables"}},
            .groups = {Group::input, Group::search, Group::format, Group::rules, Group::resources,
                       Group::shortcuts},
            .examples = {{"pursuit cop-number --family petersen --explain", "Three cops, and why."},
                         {"pursuit cop-number --family queen:4..8 --format csv", "Five chessboards, as CSV."},
                         {"pursuit cop-number --family rook:3,3 --lazy", "Cops who move one at a time."}},
            .run = run_cop_number};
}

}  // namespace pursuit::cli
