// Reads the result file of a census, of any version, and checks that it is consistent.
#include "store/census_file.hpp"
#include "store/legacy/census_1.hpp"
#include "stream/tally.hpp"

#include <pursuit/census_io.hpp>
#include <pursuit/errors.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace pursuit::io {
namespace census_file {
namespace {

std::uint64_t read_number(const Json& value) {
    if (!value.is_number_unsigned())
        throw InvalidInput(fmt::format("found a {} where a whole number belongs", value.type_name()));
    return value.get<std::uint64_t>();
}

std::optional<std::size_t> read_number_or_null(const Json& value) {
    if (value.is_null()) return {};
    return read_number(value);
}

std::string read_text_or_null(const Json& value) {
    return value.is_null() ? std::string() : value.get<std::string>();
}

Number read_value(const Json& value) {
    if (value.is_null()) return Number::never();
    if (value.is_boolean()) return value.get<bool>();
    if (value.is_number_unsigned()) return value.get<std::uint64_t>();
    if (value.is_number_integer()) return value.get<std::int64_t>();
    return value.get<double>();
}

std::vector<NamedExpression> read_expressions(const Json& list) {
    std::vector<NamedExpression> all;
    for (const Json& named : list)
        all.push_back({named.at("name").get<std::string>(), named.at("expression").get<std::string>()});
    return all;
}

CensusRun read_run(const Json& file) {
    CensusRun run{.rules = file.at("rules").get<std::string>(),
                  .robber_graph = read_text_or_null(file.at("robber_graph")),
                  .cops = read_number_or_null(file.at("cops")),
                  .examples = read_number_or_null(file.at("examples_kept")).value_or(all_examples),
                  .generator = read_text_or_null(file.at("generator")),
                  .input = read_text_or_null(file.at("input"))};
    if (file.contains("seed")) run.seed = read_number(file["seed"]);
    run.columns = read_expressions(file.at("columns"));
    run.where = read_text_or_null(file.at("where"));
    run.summaries = read_expressions(file.at("summaries"));
    // Where each key is the name of an invariant, the columns may be left out.
    if (run.columns.empty())
        for (const Json& key : file.at("keys"))
            run.columns.push_back({key.get<std::string>(), key.get<std::string>()});
    return run;
}

/// A mean or a deviation is found again from its sums, which checks them.
Summary read_summary(const Json& object, const Json& details, const NamedExpression& named,
                     std::uint64_t count) {
    Summary stored;
    if (details.contains("sums")) stored.sums = details["sums"].get<std::string>();
    else
        stored = {read_value(object.at(named.name)),
                  ListedGraph{read_number(details.at("index")),
                              object.at("graph").at(named.name).get<std::string>()}};
    return pursuit::detail::streams::Accumulator(pursuit::detail::expressions::aggregate_of(named.expression),
                                                 stored)
        .summary(count);
}

CensusClass read_class(const Json& object, const Json& details, const CensusRun& run) {
    CensusClass counted{.count = read_number(object.at("count"))};
    std::vector<Number> values;
    for (const std::string& name : column_names(run)) values.push_back(read_value(object.at(name)));
    pursuit::detail::streams::set_values(counted, run, std::move(values));
    if (counted.count == 0 && !run.summaries.empty())
        throw InvalidInput("a class has summaries, but no graph");
    for (const NamedExpression& named : run.summaries)
        counted.summaries.push_back(
            read_summary(object, details.at("summaries").at(counted.summaries.size()), named, counted.count));
    const Json& indices = details.at("example_indices");
    for (const Json& label : object.at("examples"))
        counted.examples.push_back(
            {read_number(indices.at(counted.examples.size())), label.get<std::string>()});
    if (counted.examples.size() != std::min<std::uint64_t>(counted.count, run.examples) ||
        !std::ranges::is_sorted(counted.examples, {}, &ListedGraph::index))
        throw InvalidInput("the examples of a class do not fit its count");
    return counted;
}

Census read_census(const Json& file) {
    const std::string label = read_text_or_null(file.at("shard"));
    Census census{.run = read_run(file),
                  .shard = label.empty() ? Shard{} : parse_shard(label),
                  .graphs = read_number(file.at("graphs")),
                  .bad = read_number(file.at("bad"))};
    census.unmatched = read_number(file.at("unmatched"));
    if (file.contains("arcs_mattered")) census.arcs_mattered = file["arcs_mattered"].get<bool>();
    for (const Json& object : file.at("counts"))
        census.counts.push_back(read_class(object, file.at("details").at(census.counts.size()), census.run));
    for (const Json& object : file.at("undecided_graphs"))
        census.undecided.push_back({{read_number(object.at("index")), object.at("graph").get<std::string>()},
                                    object.at("reason").get<std::string>()});

    std::uint64_t sum = census.undecided.size();
    bool overflow = false;
    for (const CensusClass& counted : census.counts)
        overflow |= __builtin_add_overflow(sum, counted.count, &sum);
    if (overflow || sum != census.graphs || read_number(file.at("undecided")) != census.undecided.size())
        throw InvalidInput(fmt::format("its counts do not add up to its {} graphs", census.graphs));
    return census;
}

Json parse_file(const std::filesystem::path& path) {
    if (std::error_code ignored; is_directory(path, ignored))
        throw InvalidInput("it is a folder; name the files in it");
    std::ifstream stream(path, std::ios::binary);
    if (!stream) throw InvalidInput("cannot open it: " + std::generic_category().message(errno));
    if ((stream >> std::ws).eof()) throw InvalidInput("the file is empty, so cut off; run that shard again");
    constexpr const char* no_result = "not a census result; write one with 'pursuit census --format json'";
    if (stream.peek() != '{') throw InvalidInput(no_result);

    const auto limit_nesting = [&](int depth, Json::parse_event_t, const Json&) {
        if (static_cast<std::size_t>(depth) > max_nesting) throw InvalidInput(no_result);
        return true;
    };
    Json file;
    try {
        file = Json::parse(stream, limit_nesting);
    } catch (const Json::parse_error& error) {
        throw InvalidInput(fmt::format("the file is {} at byte {}; run that shard again",
                                       stream.eof() ? "cut off" : "damaged", error.byte));
    }
    if (!file.contains("format") || file["format"] != std::string(format_tag)) throw InvalidInput(no_result);
    if (const auto found = read_number(file.at("version")); found == 0 || found > latest_version)
        throw InvalidInput(fmt::format("it has version {} of the format, and this release reads up to {}; "
                                       "use the release that wrote it",
                                       found, latest_version));
    if (file["version"] == 1) upgrade_from_version_1(file);
    return file;
}

}  // namespace
}  // namespace census_file

Census load_census(const std::filesystem::path& file) {
    try {
        return census_file::read_census(census_file::parse_file(file));
    } catch (const InvalidInput& error) {
        throw InvalidInput(fmt::format("{}: {}", file.string(), error.what()));
    } catch (const nlohmann::json::exception& error) {
        const std::string_view what = error.what();
        throw InvalidInput(fmt::format("{}: the file is damaged: {}; run that shard again", file.string(),
                                       what.substr(what.find(' ') + 1)));
    }
}

}  // namespace pursuit::io
