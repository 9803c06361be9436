// Census, compute and pick over files.
#include <pursuit/census_io.hpp>

#include "stream/files/line_batches.hpp"
#include "stream/surveys.hpp"

#include <pursuit/errors.hpp>

#include <fmt/format.h>

#include <ostream>
#include <utility>

namespace pursuit::io {
namespace {

namespace streams = pursuit::detail::streams;

std::string matrix_word_of(const Board& board) {
    return board.directed() ? to_digraph6(board) : to_graph6(board);
}

/// The graphs of a format that cannot go on after an error, so that every error ends the run.
streams::EntrySource document_entries(const std::shared_ptr<Reader>& reader) {
    const Format format = reader->format();
    const bool holds_many =
        format == Format::planar_code || format == Format::matrix || format == Format::adjacency_list;
    return [reader, holds_many]() -> std::optional<streams::Entry> {
        auto graph = reader->next();
        if (!graph) return {};
        // The file's name would not say which of its graphs an example is.
        if (holds_many && graph->board.order() <= 1000) graph->label = matrix_word_of(graph->board);
        return streams::Entry{.graph = std::move(*graph), .source = reader->name()};
    };
}

streams::BatchSource batches_of(Input input, std::uint64_t& read) {
    if (auto* source = std::get_if<GraphSource>(&input))
        return streams::entry_batches(streams::entries_of(std::move(*source)), read);
    auto reader = std::make_shared<Reader>(std::get<Reader>(std::move(input)));
    if (reader->nauty_lines()) return streams::line_batches(std::move(reader), read);
    return streams::entry_batches(document_entries(reader), read);
}

streams::BatchSource batches_of_all(const Inputs& inputs, std::uint64_t& read) {
    return [&inputs, &read, current = streams::BatchSource{}](std::size_t weight) mutable {
        for (;; current = nullptr) {
            if (!current) {
                auto input = inputs();
                if (!input) return streams::Batch{};
                current = batches_of(std::move(*input), read);
            }
            if (auto batch = current(weight); batch.feed) return batch;
        }
    };
}

Inputs only_input(Reader& reader) {
    return [next = &reader]() mutable -> std::optional<Input> {
        if (next == nullptr) return {};
        return std::move(*std::exchange(next, nullptr));
    };
}

void write_batch(std::ostream& out, const std::string& text) {
    if (!text.empty() && !(out << text << std::flush)) throw WriteFailed("the results could not be written");
}

}  // namespace

Census census(const Inputs& inputs, const CensusOptions& what, const Options& options) {
    std::uint64_t read = 0;
    return streams::run_census(batches_of_all(inputs, read), what, options);
}

Census census(Reader reader, const CensusOptions& what, const Options& options) {
    return census(only_input(reader), what, options);
}

ComputeCounts compute(const Inputs& inputs, const std::function<void(const ComputedRow&)>& take,
                      const ComputeOptions& what, const Options& options) {
    std::uint64_t read = 0;
    return streams::run_compute(batches_of_all(inputs, read), {.take = take}, what, options);
}

ComputeCounts compute(const Inputs& inputs, std::ostream& out,
                      const std::function<void(const ComputedRow&, std::string&)>& spell,
                      const ComputeOptions& what, const Options& options) {
    std::uint64_t read = 0;
    const streams::RowSink sink{.spell = spell,
                                .write = [&](const std::string& text) { write_batch(out, text); }};
    return streams::run_compute(batches_of_all(inputs, read), sink, what, options);
}

PickCounts pick(const Inputs& inputs, std::ostream& out, const PickOptions& what, const Options& options) {
    streams::Question question(what.stream, options, what.invariants);
    question.require(what.where);
    question.program().require_rules_to_apply();
    if (what.negate) question.negate();

    const auto record = [](const streams::Answer& answer, streams::BatchResult& result) {
        if (!answer.graph.line.empty()) result.text += answer.graph.line;
        else result.text += matrix_word_of(answer.graph.named->board) + '\n';
    };
    std::uint64_t read = 0;
    const streams::StreamCounts counts = streams::run_survey(
        batches_of_all(inputs, read), {.question = question, .record = record, .limit = what.limit},
        [&](const streams::BatchResult& result) {
            write_batch(out, result.text);
            streams::report_undecided(result, what.undecided);
        });
    return {counts.graphs, counts.recorded, counts.undecided, counts.bad};
}

PickCounts pick(Reader reader, std::ostream& out, const PickOptions& what, const Options& options) {
    return pick(only_input(reader), out, what, options);
}

}  // namespace pursuit::io
