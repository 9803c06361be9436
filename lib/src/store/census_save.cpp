// Writes the result file of a census.
#include "store/census_file.hpp"

#include <pursuit/census_io.hpp>
#include <pursuit/version.hpp>

namespace pursuit::io {
namespace census_file {
namespace {

Json number_or_null(std::optional<std::size_t> number) {
    return number ? Json(*number) : Json();
}

Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json write_value(Number value) {
    if (value.is_never()) return {};
    if (value.kind() == Number::Kind::truth) return value.whole() != 0;
    return value.is_whole() ? Json(value.whole()) : Json(value.real());
}

Json write_expressions(const std::vector<NamedExpression>& all) {
    Json list = Json::array();
    for (const auto& [name, expression] : all) list.push_back({{"name", name}, {"expression", expression}});
    return list;
}

Json write_class(const CensusClass& graphs, const CensusRun& run) {
    Json object = Json::object();
    for (std::size_t place = 0; const NamedExpression& column : run.columns)
        object[column.name] = write_value(graphs.values.at(place++));
    Json reached_by;
    for (std::size_t place = 0; const NamedExpression& named : run.summaries) {
        const Summary& summary = graphs.summaries.at(place++);
        if (summary.value) object[named.name] = write_value(*summary.value);
        if (summary.graph) reached_by[named.name] = summary.graph->label;
    }
    if (!reached_by.is_null()) object["graph"] = std::move(reached_by);
    object["count"] = graphs.count;
    object["examples"] = Json::array();
    for (const ListedGraph& example : graphs.examples) object["examples"].push_back(example.label);
    return object;
}

/// What merging needs of a class, beside what users read.
Json write_details(const CensusClass& graphs) {
    Json details{{"example_indices", Json::array()}};
    for (const ListedGraph& example : graphs.examples) details["example_indices"].push_back(example.index);
    for (const Summary& summary : graphs.summaries)
        details["summaries"].push_back(summary.graph ? Json{{"index", summary.graph->index}}
                                                     : Json{{"sums", summary.sums}});
    return details;
}

}  // namespace
}  // namespace census_file

std::string to_json(const Census& census) {
    using namespace census_file;
    using census_file::Json;
    const CensusRun& run = census.run;
    Json counts = Json::array();
    Json details = Json::array();
    for (const CensusClass& graphs : census.counts) {
        counts.push_back(write_class(graphs, run));
        details.push_back(write_details(graphs));
    }
    Json undecided = Json::array();
    for (const auto& [graph, reason] : census.undecided)
        undecided.push_back({{"index", graph.index}, {"graph", graph.label}, {"reason", reason}});

    Json file{{"format", format_tag},
              {"version", latest_version},
              {"status", census.undecided.empty() ? "solved" : "undecided"},
              {"rules", run.rules},
              {"robber_graph", text_or_null(run.robber_graph)},
              {"keys", column_names(run)},
              {"cops", number_or_null(run.cops)},
              {"examples_kept", run.examples == all_examples ? Json() : Json(run.examples)},
              {"shard", census.shard == Shard{} ? Json() : Json(to_string(census.shard))},
              {"generator", text_or_null(run.generator)},
              {"input", text_or_null(run.input)},
              {"graphs", census.graphs},
              {"undecided", census.undecided.size()},
              {"bad", census.bad},
              {"counts", std::move(counts)},
              {"undecided_graphs", std::move(undecided)},
              {"made_by", "pursuit " + std::string(version())},
              {"columns", write_expressions(run.columns)},
              {"where", text_or_null(run.where)},
              {"summaries", write_expressions(run.summaries)},
              {"unmatched", census.unmatched},
              {"details", std::move(details)}};
    if (run.seed) file["seed"] = *run.seed;
    if (census.arcs_mattered) file["arcs_mattered"] = *census.arcs_mattered;
    return file.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace pursuit::io
