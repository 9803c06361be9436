// How far the evaluator's present graph is from meeting a condition, or from a better value of an expression.
//
// `and` adds the distances of its sides, and `or` takes the smaller. A comparison finds the value of one
// side, and hands it to the other as a level to pass. The level goes down through the arithmetic to a call,
// whose row may have a score for it. Where it meets none, the distance is the plain difference of the two
// sides.
//
// A distance only guides. It may be 0 on a graph that fails, so the evaluator has the last word.
#pragma once

#include "language/evaluator.hpp"

namespace pursuit::detail {

/// Every distance is infinite if a limit is in the way, and any result above `limit` stands for all such.
/// They throw as `Evaluator::settle` does.
class Distances {
public:
    using NodeId = expressions::NodeId;

    /// Both must outlive this. Without `scores`, all distances are plain differences.
    Distances(const expressions::Program& program, expressions::Evaluator& evaluator, bool scores);

    /// Chooses the measures for a restart; see `Aim::style`.
    void set_style(unsigned style);

    double to_truth(NodeId condition, bool wanted, double limit);

    /// To a value that is larger than `record`, or else smaller.
    double to_beat(NodeId id, Number record, bool larger, double limit);

private:
    /// A value is wanted above this level or below it, or else, unless that is `strict`, at it.
    struct Level {
        double at;
        bool above;
        bool strict;
    };

    double to_either(NodeId one, NodeId other, bool wanted, double limit);
    double to_comparison(NodeId id, bool wanted, double limit);
    double plain_difference(NodeId id, bool wanted);
    std::optional<double> score_order(NodeId low, NodeId high, bool strict, double limit);
    std::optional<double> score(NodeId id, Level level, double limit);
    std::optional<double> score_arithmetic(const expressions::Node& node, Level level, double limit);
    std::optional<double> score_call(NodeId id, Level level, double limit);
    bool is_moved(NodeId raised, NodeId other) const;
    std::optional<double> held_value(NodeId id, bool lower_is_easier);

    const expressions::Program& program_;
    std::span<const expressions::Node> nodes_;
    expressions::Evaluator& evaluator_;
    std::vector<bool> scored_;        ///< By node: whether a level can reach a score from it.
    std::vector<bool> varies_;        ///< By node: whether it depends on more than the order.
    std::vector<Inquiry> inquiries_;  ///< By call.
    std::vector<std::optional<double>> first_values_;  ///< By node, since the style was set.
    unsigned style_ = 0;
};

}  // namespace pursuit::detail
