// The job that gives a row for each graph, and `compute` over a source of boards.
#include <pursuit/census_compute.hpp>

#include "stream/jobs.hpp"

#include <fmt/core.h>

namespace pursuit {
namespace detail::streams {
namespace {

void ask_for_rows(Question& question, const ComputeOptions& what) {
    question.require(what.where);
    question.add_columns(what.columns);
    question.require_rules_to_apply();
}

/// Reuses the storage that `row` has.
void fill_row(ComputedRow& row, const Answer& answer, std::span<const Item> columns, bool explain) {
    const Subject& subject = answer.evaluator.subject();
    const NamedBoard* named = answer.graph.named;
    row.graph.index = answer.graph.index;
    row.graph.label = answer.graph.label;
    row.n = subject.order();
    row.m = subject.size();
    row.directed = subject.directed();
    row.stopped_by = answer.stopped_by;
    row.values.clear();
    for (const Item& column : columns) row.values.push_back(answer.evaluator.bounds(column.node));
    row.parameters = named != nullptr ? named->parameters : std::vector<Parameter>{};
    if (!explain) return;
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
    const auto record = [&](const Answer& answer, BatchResult& result) {
        if (!sink.spell || result.rows.empty()) result.rows.emplace_back();
        fill_row(result.rows.back(), answer, question.columns(), what.explain);
        if (sink.spell) sink.spell(result.rows.back(), result.text);
    };
    const Job job{question, record, true, what.explain, what.limit};
    const StreamCounts counts = run_job(source, job, [&](const BatchResult& result) {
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
