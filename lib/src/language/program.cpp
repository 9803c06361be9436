#include "language/program.hpp"

#include "language/binding.hpp"
#include "language/parser.hpp"
#include "language/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pursuit::detail::expressions {
namespace {

std::array<float, 2> cost_of_call(const Call& call) {
    // By Invariant::Cost. A search is exponential in the graph, and a game only in the team.
    constexpr std::array<std::array<float, 2>, 7> weights{
        {{1, 1}, {1, 1}, {1e1, 1e1}, {1e2, 1e3}, {1e3, 1e7}, {1e4, 1e5}, {1e6, 1e9}}};
    const auto [small, large] = weights.at(static_cast<std::size_t>(call.invariant->cost));
    const float variant = call.rules == Rules{} && call.varying_rules.empty() ? 1 : 4;
    return {small * variant * call.graphs, large * variant * call.graphs};
}

void depend_on(Node& node, const Node& operand) {
    node.depth = std::max(node.depth, operand.depth + 1);
    for (std::size_t size = 0; size < node.cost.size(); ++size) node.cost[size] += operand.cost[size];
}

/// Throws InvalidInput unless a user's row may join the `earlier` ones.
void check_new_row(const Invariant& row, std::span<const Invariant* const> earlier) {
    const auto require = [&](bool holds, std::string_view problem) {
        if (!holds) throw InvalidInput(fmt::format("the invariant '{}': {}", row.name, problem));
    };
    const auto is_among = [](auto rows, const std::string& name) {
        return std::ranges::count(rows, name, &Invariant::name) > 0;
    };
    require(is_name(row.name), "a name has only letters, digits and '_', and begins with no digit");
    require(!is_among(earlier.subspan(invariants().size()), row.name) && !is_reserved_name(row.name),
            "that name is taken; choose another");
    require(row.function != nullptr, "it has no function");
    require(row.kind != Number::Kind::never, "its kind must be truth, whole or real");
    for (const auto& [name, fallback] : row.parameters) {
        require(is_name(name) && std::ranges::count(rule_words(), name) == 0 &&
                    std::ranges::count(row.parameters, name, &Invariant::Parameter::name) == 1,
                fmt::format("'{}' is no name for a parameter, or is taken", name));
        const bool number =
            fallback.size() < 19 && fallback.find_first_not_of("0123456789") == std::string::npos;
        require(
            number || is_among(earlier, fallback),
            fmt::format("the fallback '{}' is neither a whole number nor an earlier invariant", fallback));
    }
}

}  // namespace

std::vector<NodeId> Call::inputs() const {
    std::vector<NodeId> all = arguments;
    for (const VaryingRule& varying : varying_rules) all.push_back(varying.value);
    return all;
}

Program::Program(const Options& options, std::span<const Invariant> own) : options_(&options) {
    validate(options.rules);
    for (const Invariant& row : invariants()) table_.push_back(&row);
    for (const Invariant& row : own) {
        check_new_row(row, table_);
        table_.push_back(&row);
    }
}

const Invariant* Program::find(std::string_view name, const Invariant* user) const {
    for (auto row = std::ranges::find(table_, user); row != table_.begin();)
        if ((*--row)->name == name) return *row;
    return nullptr;
}

NodeId Program::constant(Number value) {
    return intern({.truth = value.kind() == Number::Kind::truth, .value = value});
}

NodeId Program::apply(Operator operation, NodeId left, NodeId right) {
    if (operation >= Operator::both) {
        left = truth_of(left);
        right = truth_of(right);
    }
    if (nodes_[left].operation == Operator::constant && nodes_[right].operation == Operator::constant)
        if (const auto value = calculate(operation, nodes_[left].value, nodes_[right].value))
            return constant(*value);
    Node node{.operation = operation, .truth = gives_truth(operation), .left = left, .right = right};
    depend_on(node, nodes_[left]);
    if (right != left) depend_on(node, nodes_[right]);
    for (std::size_t size = 0; size < node.cost.size(); ++size)
        node.left_is_cheaper[size] = nodes_[left].cost[size] <= nodes_[right].cost[size];
    return intern(node);
}

NodeId Program::call(Call call) {
    for (const Call& earlier : calls_)
        if (earlier.invariant == call.invariant && earlier.arguments == call.arguments &&
            earlier.rules == call.rules && earlier.varying_rules == call.varying_rules)
            return earlier.node;
    Node node{.operation = Operator::call,
              .truth = call.invariant->kind == Number::Kind::truth && !call.may_be_never,
              .left = static_cast<NodeId>(calls_.size()),
              .cost = cost_of_call(call)};
    for (const NodeId input : call.inputs()) depend_on(node, nodes_[input]);
    call.node = intern(node);
    return calls_.emplace_back(std::move(call)).node;
}

NodeId Program::team() {
    const Number cops =
        std::min<std::uint64_t>(options_->cops.value(), std::numeric_limits<std::int64_t>::max());
    if (!team_) {  // not interned, since its value may change
        team_ = static_cast<NodeId>(nodes_.size());
        nodes_.push_back({.value = cops});
    }
    return *team_;
}

const Call& Program::call_to_prove(NodeId root) const {
    std::vector<bool> outer(nodes_.size());
    outer[root] = true;
    std::vector<const Call*> found;
    for (NodeId id = root + 1; id-- > 0;) {
        const Node& node = nodes_[id];
        if (!outer[id] || node.operation == Operator::constant) continue;
        if (node.operation == Operator::call) found.push_back(&calls_[node.left]);
        else outer[node.left] = outer[node.right] = true;
    }
    if (found.size() != 1)
        throw InvalidInput("a proof is for one invariant; name one, or compare it with a number");
    if (!found.front()->invariant->prove)
        throw InvalidInput(fmt::format("{} has no proof; cop_number and capture_time have, and so have the "
                                       "numbers and times of the other games but damage",
                                       found.front()->invariant->name));
    return *found.front();
}

void Program::require_rules_to_apply() const {
    const Invariant* game = nullptr;
    for (const Call& call : calls_) {
        if (call.invariant->takes_rules && call.rules == options_->rules) return;
        if (!call.invariant->takes_rules && call.invariant->cost >= Invariant::Cost::game)
            game = call.invariant;
    }
    if (game != nullptr && options_->rules != Rules{})
        throw InvalidInput(fmt::format("{} takes no rules, so {} would be ignored; leave that out",
                                       game->name,
                                       options_->rules.movers == 1U ? "`lazy`" : to_string(options_->rules)));
}

NodeId Program::truth_of(NodeId node) {
    return nodes_[node].truth ? node : apply(Operator::not_equal, node, constant(0));
}

NodeId Program::intern(const Node& node) {
    const auto [place, is_new] =
        known_.try_emplace({node.operation, node.left, node.right, node.value.kind(), node.value},
                           static_cast<NodeId>(nodes_.size()));
    if (is_new) nodes_.push_back(node);
    return place->second;
}

}  // namespace pursuit::detail::expressions
