// The survey that counts, and the census of a source of boards.
#include <pursuit/census.hpp>

#include "stream/fingerprint.hpp"
#include "stream/surveys.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>

#include <charconv>
#include <set>

namespace pursuit {
namespace detail::streams {
namespace {

/// The lists as typed or, if they name only the commonest things to count by, those in their fixed order.
std::vector<std::string> lists_to_count_by(const CensusOptions& what) {
    if (what.columns.empty() && !what.one_class) return {"cop_number"};
    std::string typed = boost::to_lower_copy(boost::join(what.columns, ","));
    std::erase(typed, ' ');
    std::ranges::replace(typed, '-', '_');
    std::set<std::string> words;
    boost::split(words, typed, [](char letter) { return letter == ','; });
    std::vector<std::string> common{"n", "m", "cop_number", "capture_time"};
    std::erase_if(common, [&](const std::string& name) { return !words.contains(name); });
    return common.size() == words.size() ? common : what.columns;
}

/// Puts the census's expressions into `question`, and returns what the result will say of them.
CensusRun ask_for_census(Question& question, const CensusOptions& what, const Options& options) {
    question.add_columns(lists_to_count_by(what));
    question.require(what.where);
    question.add_summaries(what.summaries);
    question.program().require_rules_to_apply();
    CensusRun run{.rules = to_string(question.options().rules),
                  .examples = what.examples,
                  .columns = named_expressions(question.columns()),
                  .where = what.where,
                  .summaries = named_expressions(question.summaries())};
    if (question.takes_cops()) run.cops = options.cops;
    if (options.rules.robber_graph)
        run.robber_graph = fmt::format("{:016x}", fingerprint(*options.rules.robber_graph));
    return run;
}

}  // namespace

Census run_census(const BatchSource& source, const CensusOptions& what, const Options& options) {
    Question question(what.stream, options, what.invariants);
    Census census{
        .run = ask_for_census(question, what, options), .shard = what.stream.shard, .arcs_mattered = false};
    const Survey survey{question, [&](const Answer& answer, BatchResult& result) {
                            if (!result.tally) result.tally.emplace(census.run);
                            result.tally->count(answer.values, answer.graph.index, answer.graph.label);
                        }};
    Tally tally(census.run);
    std::uint64_t input = 0;
    const StreamCounts counts = run_survey(source, survey, [&](BatchResult& result) {
        input += result.fingerprint;
        if (result.arcs_mattered) census.arcs_mattered = true;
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

std::uint64_t fingerprint(const Board& board) {
    using namespace detail::streams;
    std::uint64_t hash = empty_fingerprint;
    for (Vertex from = 0; from < board.order(); ++from) {
        hash = with_symbol(hash, board.neighbours(from).size());
        for (const Vertex to : board.neighbours(from)) hash = with_symbol(hash, to);
    }
    return hash;
}

std::vector<std::string> column_names(const CensusRun& run) {
    std::vector<std::string> names;
    names.reserve(run.columns.size());
    for (const NamedExpression& column : run.columns) names.push_back(column.name);
    return names;
}

std::vector<Number> column_values(const CensusRun& /*run*/, const CensusClass& graphs) {
    return graphs.values;
}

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
