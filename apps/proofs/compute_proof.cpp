#include "proofs/compute_proof.hpp"

#include "framework/console.hpp"
#include "framework/output_file.hpp"
#include "proofs/proof_option.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/prover.hpp>

#include <utility>

namespace pursuit::cli {
namespace {

constexpr const char* one_invariant_only =
    "--proof is for one invariant; give --of one, or compare it with a number";

void print_only_row(const ComputedRow& row, ComputeTable& table, Format format) {
    if (format == Format::text) return table.print_text(row);
    table.print_headings();
    std::string text;
    table.spell(row, text);
    print(text);
}

}  // namespace

Status compute_with_proof(const Arguments& arguments, ComputeOptions request, ComputeTable& table) {
    for (const char* option : {"where", "limit", "shard"}) arguments.refuse_both("proof", option);
    const std::string file = output_file(arguments, "proof").value();
    Questions questions(arguments);
    if (computed_columns(request, questions.options()).size() != 1) throw InvalidInput(one_invariant_only);
    questions.only("--proof");

    // The explanations say which invariants were asked, with what arguments, and how far.
    request.explain = true;
    std::optional<NamedBoard> unread = questions.graph();
    ComputedRow row;
    const ComputeCounts counts = compute([&] { return std::exchange(unread, {}); },
                                         [&](const ComputedRow& computed) { row = computed; }, request,
                                         leaving_time_for_proof(questions.options()));
    const std::vector<Explanation> asked =
        arguments.has("explain") ? row.explanations : std::exchange(row.explanations, {});
    row.values.emplace_back(graph_fingerprint(questions.board()));
    if (counts.rows > 0) print_only_row(row, table, output_format(arguments));

    if (counts.undecided > 0 && (asked.empty() || asked.back().invariant != "cop_number")) {
        complain(file + ": not written, since the value is undecided");
        return Status::over_limit;
    }
    // Those before the last can only have given it its team.
    if (asked.empty() || (asked.size() > 1 && !asked.back().invariant.ends_with("_time")))
        throw InvalidInput(one_invariant_only);
    write_proof(
        file, questions.graph(), [&] { return questions.options(); },
        [&](const Options& options) { return prove_invariant(questions.board(), asked.back(), options); });
    return counts.undecided > 0 ? Status::over_limit : Status::answered;
}

}  // namespace pursuit::cli
