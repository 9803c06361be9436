#include "language/program.hpp"

#include "questions/rows.hpp"

#include <algorithm>

namespace pursuit::detail::expressions {
namespace {

std::array<float, 2> cost_of_call(const Call& call) {
    // By Invariant::Cost. A search is exponential in the graph, and a game only in the team.
    constexpr std::array<std::array<float, 2>, 6> weights{
        {{1, 1}, {1e1, 1e1}, {1e2, 1e3}, {1e3, 1e7}, {1e4, 1e5}, {1e6, 1e9}}};
    const auto [small, large] = weights.at(static_cast<std::size_t>(call.invariant->cost));
    const float variant = call.rules == Rules{} && call.varying_rules.empty() ? 1 : 4;
    return {small * variant, large * variant};
}

void depend_on(Node& node, const Node& operand) {
    node.depth = std::max(node.depth, operand.depth + 1);
    for (std::size_t size = 0; size < node.cost.size(); ++size) node.cost[size] += operand.cost[size];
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

const Invariant* Program::find(std::string_view name) const {
    const auto found = std::ranges::find(table_, name, &Invariant::name);
    return found == table_.end() ? nullptr : *found;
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
    for (Call& earlier : calls_)
        if (earlier.invariant == call.invariant && earlier.arguments == call.arguments &&
            earlier.rules == call.rules && earlier.varying_rules == call.varying_rules) {
            earlier.defaulted |= call.defaulted;
            return earlier.node;
        }
    Node node{.operation = Operator::call,
              .truth = call.invariant->kind == Number::Kind::truth,
              .left = static_cast<NodeId>(calls_.size()),
              .cost = cost_of_call(call)};
    for (const NodeId input : call.inputs()) depend_on(node, nodes_[input]);
    call.node = intern(node);
    return calls_.emplace_back(std::move(call)).node;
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
