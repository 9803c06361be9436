#include "stream/question.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

namespace pursuit::detail::streams {
namespace {

Options checked_options(const StreamOptions& stream, Options options) {
    parse_shard(to_string(stream.shard));  // refuses a shard that does not exist
    if (options.cops == 0U) throw InvalidInput("`cops` is 0: a team needs at least one cop");
    if (options.max_cops == 0U) throw InvalidInput("`max_cops` is 0: a team needs at least one cop");
    if (stream.robber_graph && !options.rules.robber_graph) options.rules.robber_graph.emplace();
    return options;
}

}  // namespace

Question::Question(const StreamOptions& stream, Options options, std::span<const Invariant> own)
    : stream_(stream), options_(checked_options(stream, std::move(options))), program_(options_, own) {}

void Question::require(std::string_view condition) {
    if (condition.empty()) return;
    const NodeId added = program_.truth_of(parse_expression(program_, condition, items_));
    condition_ = condition_ ? program_.apply(expressions::Operator::both, *condition_, added) : added;
}

void Question::negate() {
    condition_ = program_.negation_of(condition_.value_or(program_.constant(true)));
}

void Question::add_columns(std::span<const std::string> lists) {
    assert(columns_ == items_.size());
    for (const std::string& list : lists) parse_columns(program_, list, items_);
    columns_ = items_.size();
}

void Question::add_summaries(std::span<const std::string> lists) {
    for (const std::string& list : lists) parse_summaries(program_, list, items_);
}

bool Question::takes_cops() const {
    return std::ranges::any_of(program_.calls(), [](const expressions::Call& call) {
        return std::ranges::count(call.invariant->parameters, "cops", &Invariant::Parameter::name) > 0;
    });
}

std::vector<NamedExpression> named_expressions(std::span<const Item> items) {
    std::vector<NamedExpression> named;
    for (const Item& item : items) named.push_back({item.name, item.text});
    return named;
}

}  // namespace pursuit::detail::streams
