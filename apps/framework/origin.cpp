#include "framework/origin.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace pursuit::cli {

std::uint64_t graph_fingerprint(const Board& board) {
    std::uint64_t hash = 0;
    const auto add = [&](std::uint64_t number) {
        hash = (hash + number + 1) * 0x9e3779b97f4a7c15;
        hash ^= hash >> 32U;
    };
    for (Vertex from = 0; from < board.order(); ++from) {
        add(board.neighbours(from).size());
        for (const Vertex to : board.neighbours(from)) add(to);
    }
    return hash >> 1U;
}

std::string fingerprint_text(std::uint64_t fingerprint) {
    return fmt::format("{:016x}", fingerprint);
}

Origin::Origin(const Arguments& arguments, const Options& options, std::span<const NamedExpression> columns)
    : families_(arguments.texts("family")) {
    std::vector<std::string> names;
    names.reserve(columns.size());
    Record expressions;
    for (const NamedExpression& column : columns)
        if (column.name != column.expression)
            expressions.push_back({names.emplace_back(json_key(column.name)), column.expression});
    Json object;
    append_json(object.text, expressions);

    Record question{{"app", arguments.app().name}};
    if (!expressions.empty()) question.push_back({"columns", std::move(object)});
    if (options.cops) question.push_back({"cops", std::to_string(*options.cops)});
    else if (arguments.has("cops")) question.push_back({"cops", arguments.text("cops")});
    for (const char* option : {"where", "first", "cop", "robber", "tom", "jerry"})
        if (arguments.has(option))
            question.push_back({option, fmt::to_string(fmt::join(arguments.texts(option), " "))});
    if (options.rules.robber_graph)
        question.push_back(
            {"robber-graph", fingerprint_text(graph_fingerprint(*options.rules.robber_graph))});
    append_json(question_, question);
    question_.pop_back();
    for (const char* option : {"shard", "shard-label"})
        if (const auto shard = arguments.text(option)) shard_ = to_string(parse_shard(*shard));
}

Field Origin::field(std::string_view label, bool has_parameters, std::uint64_t fingerprint) const {
    Json origin{question_};
    if (has_parameters || std::ranges::count(families_, label) > 0) {
        origin.text += R"(,"family":)";
        Value(label.substr(0, label.find_first_of(":(#"))).append_json(origin.text);
    } else if (!shard_.empty()) {
        origin.text += fmt::format(R"(,"shard":"{}")", shard_);
    }
    origin.text += fmt::format(R"(,"fingerprint":"{}"}})", fingerprint_text(fingerprint));
    return {origin_key, std::move(origin)};
}

}  // namespace pursuit::cli
