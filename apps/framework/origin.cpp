#include "framework/origin.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace pursuit::cli {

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
    if (const auto teams = arguments.range("cops"))
        question.push_back({"cops", teams->low == teams->high && teams->low ? std::to_string(*teams->low)
                                                                            : *arguments.text("cops")});
    else if (options.cops) question.push_back({"cops", std::to_string(*options.cops)});
    for (const char* option : {"where", "first", "cop", "robber", "tom", "jerry"})
        if (arguments.has(option))
            question.push_back({option, fmt::to_string(fmt::join(arguments.texts(option), " "))});
    if (options.rules.robber_graph)
        question.push_back(
            {"robber-graph", fingerprint_text(pursuit::fingerprint(*options.rules.robber_graph))});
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
