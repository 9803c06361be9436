// The expressions of one question, parsed into one graph of nodes. A node comes after its operands, and equal
// nodes are one, which is why a value is found once however often it is named.
#pragma once

#include "language/arithmetic.hpp"

#include <pursuit/invariants.hpp>

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <tuple>

namespace pursuit::detail::expressions {

class Answerer;
using NodeId = std::uint32_t;

struct Node {
    Operator operation = Operator::constant;
    bool truth = false;  ///< Whether its value is true or false.
    NodeId left = 0;     ///< Of a call, its place among the calls.
    NodeId right = 0;    ///< Of an operator of one number, the same as `left`.
    std::uint32_t depth = 0;
    std::array<float, 2> cost{};            ///< Roughly, on a small graph and on a large one.
    std::array<bool, 2> left_is_cheaper{};  ///< Likewise.
    Number value{};                         ///< Of a constant.
};

/// A rule whose value is an expression that depends on the graph.
struct VaryingRule {
    RuleOption rule;
    NodeId value;

    bool operator==(const VaryingRule& other) const {
        return rule.name == other.rule.name && value == other.value;
    }
};

/// An invariant with its arguments.
struct Call {
    const Invariant* invariant = nullptr;
    std::vector<NodeId> arguments{};  ///< One for each of its parameters.
    Rules rules{};                    ///< Without the varying ones.
    std::vector<VaryingRule> varying_rules{};
    std::string text{};  ///< As it was first typed.
    NodeId node = 0;
    // The next three are for a call with a specification in quotes.
    std::function<std::unique_ptr<Answerer>(Subject&)> make_answerer{};
    float graphs = 1;           ///< Its cost, roughly, against that of asking the graph at hand.
    bool may_be_never = false;  ///< Even if it is otherwise true or false.

    /// The nodes that it waits for.
    std::vector<NodeId> inputs() const;
};

class Program {
public:
    /// Calls inherit the rules and the cops of `options`. Both arguments must outlive the program. Throws
    /// InvalidInput for invalid rules, or if a row of `own` is malformed or has the name of an earlier one.
    Program(const Options& options, std::span<const Invariant> own);

    const Options& options() const { return *options_; }

    /// The library's invariants, and then the user's.
    const std::vector<const Invariant*>& table() const { return table_; }

    /// A user's invariant shadows the library's. With `user`, the name has the meaning that it had before
    /// that row joined the table.
    const Invariant* find(std::string_view name, const Invariant* user = nullptr) const;

    /// Keeps a row that is in no table, unless one with the same key is kept already. Returns the kept one.
    const Invariant& derived_row(const std::string& key, const Invariant& row) {
        return derived_.try_emplace(key, row).first->second;
    }

    NodeId constant(Number value);
    NodeId apply(Operator operation, NodeId left, NodeId right);
    NodeId apply(Operator operation, NodeId operand) { return apply(operation, operand, operand); }
    NodeId call(Call call);

    /// The node of `Options::cops`, which must be set. An evaluator may give it another value.
    NodeId team();
    std::optional<NodeId> team_if_used() const { return team_; }

    /// The one invariant of an expression, apart from those in its arguments. Throws InvalidInput if there
    /// are more or none, or if it has no proof.
    const Call& call_to_prove(NodeId root) const;

    /// Throws InvalidInput if there are rules, and the program plays only games that would ignore them.
    void require_rules_to_apply() const;

    /// As a condition, every number but 0 is true.
    NodeId truth_of(NodeId node);
    NodeId negation_of(NodeId node) { return apply(Operator::equal, node, constant(0)); }

    const std::vector<Node>& nodes() const { return nodes_; }
    const std::vector<Call>& calls() const { return calls_; }

private:
    NodeId intern(const Node& node);

    const Options* options_;
    std::vector<const Invariant*> table_;
    std::map<std::string, Invariant> derived_;
    std::vector<Node> nodes_;
    std::vector<Call> calls_;
    std::optional<NodeId> team_;
    std::map<std::tuple<Operator, NodeId, NodeId, Number::Kind, Number>, NodeId> known_;
};

}  // namespace pursuit::detail::expressions
