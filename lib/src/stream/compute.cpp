// The survey that gives a row for each graph, and `compute` over a source of boards.
#include <pursuit/census_compute.hpp>

#include "stream/fingerprint.hpp"
#include "stream/surveys.hpp"

#include <fmt/format.h>

namespace pursuit {
namespace detail::streams {
namespace {

void ask_for_rows(Question& question, const ComputeOptions& what) {
    question.add_columns(what.columns);
    question.require(what.where);
    question.program().require_rules_to_apply();
    if (what.last_team && !question.options().cops) throw InvalidInput("`last_team` needs `cops`, the first");
}

const expressions::Call& call_to_prove(const Question& question) {
    if (question.columns().size() != 1)
        throw InvalidInput("a proof is for one invariant; name one, or compare it with a number");
    return question.program().call_to_prove(question.columns().front().node);
}

void add_proof(ComputedRow& row, expressions::Evaluator& evaluator, const expressions::Call& call) {
    row.proof.reset();
    row.no_proof = nullptr;
    try {
        row.proof = evaluator.proof(call);
    } catch (...) {  // the value stands without its proof
        row.no_proof = std::current_exception();
    }
}

/// Reuses the storage that `row` has.
void fill_row(ComputedRow& row, const Answer& answer, std::span<const Item> columns,
              const ComputeOptions& what) {
    const Subject& subject = answer.evaluator.subject();
    const NamedBoard* named = answer.graph.named;
    row.graph.index = answer.graph.index;
    row.graph.label = answer.graph.label;
    row.n = subject.order();
    row.m = subject.size();
    row.directed = subject.directed();
    row.stopped_by = answer.stopped_by;
    row.cops = answer.cops;
    row.values.clear();
    for (const Item& column : columns) row.values.push_back(answer.evaluator.bounds(column.node));
    row.parameters = named != nullptr ? named->parameters : std::vector<Parameter>{};
    if (what.fingerprints)
        row.fingerprint = named != nullptr
                              ? fingerprint(named->board)
                              : subject.with_bit_graph([](const auto& graph) { return fingerprint(graph); });
    if (!what.explain) return;
    row.explanations = answer.evaluator.explanations(columns);
    row.names = named != nullptr ? named->names : std::vector<std::string>{};
}

}  // namespace

void report_undecided(const BatchResult& result, const std::function<void(const UndecidedGraph&)>& listener) {
    for (const auto& [open, limit, recorded] : result.undecided)
        if (listener) listener(open);
        else if (!recorded)
            throw LimitExceeded(limit, fmt::format("graph {}: {}", open.graph.index, open.reason));
}

ComputeCounts run_compute(const BatchSource& source, const RowSink& sink, const ComputeOptions& what,
                          const Options& options) {
    Question question(what.stream, options, what.invariants);
    ask_for_rows(question, what);
    const expressions::Call* to_prove = what.prove ? &call_to_prove(question) : nullptr;
    if (what.begin) what.begin(named_expressions(question.columns()));
    const auto record = [&](const Answer& answer, BatchResult& result) {
        if (!sink.spell || result.rows.empty()) result.rows.emplace_back();
        fill_row(result.rows.back(), answer, question.columns(), what);
        if (to_prove != nullptr) add_proof(result.rows.back(), answer.evaluator, *to_prove);
        if (sink.spell) sink.spell(result.rows.back(), result.text);
    };
    const Survey survey{question,   record,        true, {what.explain, what.tell_strategies, what.prove},
                        what.limit, what.last_team};
    const StreamCounts counts = run_survey(source, survey, [&](const BatchResult& result) {
        if (sink.spell) sink.write(result.text);
        else
            for (const ComputedRow& row : std::span(result.rows).first(result.counts.recorded))
                sink.take(row);
        report_undecided(result, what.undecided);
    });
    return {counts.graphs, counts.recorded, counts.undecided, counts.bad};
}

}  // namespace detail::streams

std::vector<NamedExpression> computed_columns(const ComputeOptions& what, const Options& options) {
    detail::streams::Question question(what.stream, options, what.invariants);
    detail::streams::ask_for_rows(question, what);
    return detail::streams::named_expressions(question.columns());
}

ComputeCounts compute(const GraphSource& source, const std::function<void(const ComputedRow&)>& take,
                      const ComputeOptions& what, const Options& options) {
    using namespace detail::streams;
    std::uint64_t read = 0;
    return run_compute(entry_batches(entries_of(std::cref(source)), read), {.take = take}, what, options);
}

}  // namespace pursuit
