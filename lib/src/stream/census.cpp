// The job that counts, and the census of a source of boards.
#include <pursuit/census.hpp>

#include "stream/fingerprint.hpp"
#include "stream/jobs.hpp"

#include <fmt/core.h>

#include <charconv>

namespace pursuit {
namespace detail::streams {
namespace {

/// Puts the census's expressions into `question`, and returns what the result will say of them.
CensusRun ask_for_census(Question& question, const CensusOptions& what, const Options& options) {
    const auto keys = what.columns.empty() ? what.by : parse_census_keys(what.columns);
    CensusRun run{.rules = to_string(question.options().rules),
                  .by = keys.value_or(CensusKeys{}),
                  .examples = what.examples,
                  .where = what.where};
    question.require(what.where);
    question.add_columns(keys ? column_names(run) : what.columns);
    question.add_summaries(what.summaries);
    if (!keys) run.columns = named_expressions(question.columns());
    run.summaries = named_expressions(question.summaries());
    question.require_rules_to_apply();
    if (question.takes_cops()) run.cops = options.cops;
    if (options.rules.robber_graph)
        run.robber_graph = fmt::format("{:016x}", fingerprint(*options.rules.robber_graph));
    return run;
}

}  // namespace

Census run_census(const BatchSource& source, const CensusOptions& what, const Options& options) {
    Question question(what.stream, options, what.invariants);
    Census census{.run = ask_for_census(question, what, options), .shard = what.stream.shard};
    const Job job{question, [&](const Answer& answer, BatchResult& result) {
                      if (!result.tally) result.tally.emplace(census.run);
                      result.tally->count(answer.values, answer.graph.index, answer.graph.label);
                  }};
    Tally tally(census.run);
    std::uint64_t input = 0;
    const StreamCounts counts = run_job(source, job, [&](BatchResult& result) {
        input += result.fingerprint;
        if (result.tally) tally.add(std::move(*result.tally));
        for (BatchResult::Undecided& open : result.undecided)
            census.undecided.push_back(std::move(open.graph));
    });
    census.graphs = counts.graphs - counts.unmatched;
    census.unmatched = counts.unmatched;
    census.bad = counts.bad;
    census.counts = tally.take();
    if (census.shard.modulus > 1) census.run.input = fmt::format("{:016x}", input);
    return census;
}

}  // namespace detail::streams

std::string to_string(Shard shard) {
    return fmt::format("{}/{}", shard.residue, shard.modulus);
}

Shard parse_shard(std::string_view text) {
    const auto whole_number = [](std::string_view digits, std::size_t& number) {
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
        return error == std::errc{} && end == digits.data() + digits.size();
    };
    Shard shard;
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos || !whole_number(text.substr(0, slash), shard.residue) ||
        !whole_number(text.substr(slash + 1), shard.modulus) || shard.residue >= shard.modulus)
        throw InvalidInput(
            fmt::format("'{}' is not a shard: write res/mod with res below mod, such as 0/4 to 3/4", text));
    return shard;
}

Census census(const GraphSource& source, const CensusOptions& what, const Options& options) {
    using namespace detail::streams;
    std::uint64_t read = 0;
    return run_census(entry_batches(entries_of(std::cref(source)), read), what, options);
}

}  // namespace pursuit
