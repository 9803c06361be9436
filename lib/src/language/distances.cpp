#include "language/distances.hpp"

#include <algorithm>
#include <cmath>

namespace pursuit::detail {
namespace {

using expressions::Node;
using expressions::Operator;

constexpr double barred = std::numeric_limits<double>::infinity();

/// Between two values of which one must pass the other, or if it is not `strict`, reach it. Always positive.
double gap_between(Number one, Number other, bool strict) {
    constexpr double to_never = 1e6;
    constexpr double least_real = 1e-6;
    if (one.is_never() || other.is_never()) return to_never;
    const bool whole = one.is_whole() && other.is_whole();
    return std::abs(one.real() - other.real()) + (!whole ? least_real : strict ? 1 : 0);
}

}  // namespace

Distances::Distances(const expressions::Program& program, expressions::Evaluator& evaluator, bool scores)
    : program_(program), nodes_(program.nodes()), evaluator_(evaluator), first_values_(nodes_.size()) {
    for (const expressions::Call& call : program.calls())
        inquiries_.push_back(Inquiry(*call.invariant, evaluator.subject()));
    for (const Node& node : nodes_)
        if (node.operation == Operator::call) {
            const Invariant& row = *program.calls()[node.left].invariant;
            scored_.push_back(scores && row.score);
            varies_.push_back(row.cost != Invariant::Cost::by_order);
        } else {
            const bool has_operands = node.operation != Operator::constant;
            scored_.push_back(has_operands && !node.truth && (scored_[node.left] || scored_[node.right]));
            varies_.push_back(has_operands && (varies_[node.left] || varies_[node.right]));
        }
}

void Distances::set_style(unsigned style) {
    style_ = style;
    std::ranges::fill(first_values_, std::nullopt);
}

double Distances::to_truth(NodeId condition, bool wanted, double limit) {
    const Node& node = nodes_[condition];
    if (node.operation == Operator::both || node.operation == Operator::either) {
        const NodeId cheaper = node.left_is_cheaper[0] ? node.left : node.right;
        const NodeId costlier = node.left_is_cheaper[0] ? node.right : node.left;
        if ((node.operation == Operator::both) != wanted) return to_either(cheaper, costlier, wanted, limit);
        const double first = to_truth(cheaper, wanted, limit);
        return first > limit || first == barred ? first : first + to_truth(costlier, wanted, limit - first);
    }
    if (node.operation >= Operator::less && node.operation <= Operator::not_equal)
        return to_comparison(condition, wanted, limit);
    if (const auto scored = score(condition, {0, wanted, wanted}, limit)) return *scored;
    if (!evaluator_.settle(condition)) return barred;
    return (evaluator_.value(condition) != 0) == wanted ? 0 : 1;
}

// One side is enough, even where the other has no value.
double Distances::to_either(NodeId one, NodeId other, bool wanted, double limit) {
    double least = barred;
    try {
        least = to_truth(one, wanted, limit);
        return least == 0 ? 0 : std::min(least, to_truth(other, wanted, std::min(limit, least)));
    } catch (const InvalidInput&) {
        return least == barred ? to_truth(other, wanted, limit) : least;
    }
}

double Distances::to_beat(NodeId id, Number record, bool larger, double limit) {
    if (const auto scored = score(id, {record.real(), larger, true}, limit)) return *scored;
    if (!evaluator_.settle(id)) return barred;
    const Number value = evaluator_.value(id);
    return (larger ? value > record : value < record) ? 0 : gap_between(value, record, true);
}

double Distances::to_comparison(NodeId id, bool wanted, double limit) {
    const Node& node = nodes_[id];
    const Node& right = nodes_[node.right];
    std::optional<double> scored;
    if (node.operation <= Operator::less_equal) {
        const bool strict = (node.operation == Operator::less) == wanted;
        scored = wanted ? score_order(node.left, node.right, strict, limit)
                        : score_order(node.right, node.left, strict, limit);
    } else if (const bool same = (node.operation == Operator::equal) == wanted;
               nodes_[node.left].truth && right.operation == Operator::constant && right.value == 0) {
        return to_truth(node.left, !same, limit);  // this is how `not` is written
    } else {
        // A value that is known to be on one side need not be measured against the other.
        const auto one_way = score_order(node.right, node.left, !same, limit);
        if (one_way && (*one_way > 0) == same) return *one_way;
        scored = score_order(node.left, node.right, !same, limit);
        if (!same && scored && one_way) scored = std::min(*scored, *one_way);
        else if (!one_way && scored && (*scored > 0) != same) scored.reset();
    }
    return scored ? *scored : plain_difference(id, wanted);
}

double Distances::plain_difference(NodeId id, bool wanted) {
    const Node& node = nodes_[id];
    if (!evaluator_.settle(id)) return barred;
    if ((evaluator_.value(id) != 0) == wanted) return 0;
    // The comparison is settled, so bounds will do for a side that limits leave open.
    evaluator_.settle(node.left);
    evaluator_.settle(node.right);
    const Bounds left = evaluator_.bounds(node.left);
    const Bounds right = evaluator_.bounds(node.right);
    const bool left_is_below = left.upper <= right.lower;
    const bool strict = node.operation == (wanted ? Operator::less : Operator::less_equal) ||
                        node.operation == (wanted ? Operator::not_equal : Operator::equal);
    return left_is_below ? gap_between(left.upper, right.lower, strict)
                         : gap_between(left.lower, right.upper, strict);
}

// Of two sides with scores, the far costlier is moved, and else the one that must rise.
bool Distances::is_moved(NodeId raised, NodeId other) const {
    return scored_[raised] && (!scored_[other] || 8 * nodes_[raised].cost[0] >= nodes_[other].cost[0]);
}

// A side that is held and varies is taken in one of three ways. As it is. Or not at all, so that the plain
// difference rewards each change of it. Or as no easier than it was at first: if one game must need more cops
// than another, the nearest graphs are those on which both need few, and that may lead nowhere.
std::optional<double> Distances::held_value(NodeId id, bool lower_is_easier) {
    const unsigned way = varies_[id] ? style_ / (std::numeric_limits<unsigned>::max() / 3) : 0;
    if (way == 1 || !evaluator_.settle(id) || evaluator_.value(id).is_never()) return {};
    const double value = evaluator_.value(id).real();
    if (way == 0) return value;
    std::optional<double>& first = first_values_[id];
    if (!first) first = value;
    return lower_is_easier ? std::max(value, *first) : std::min(value, *first);
}

std::optional<double> Distances::score_order(NodeId low, NodeId high, bool strict, double limit) {
    if (!scored_[low] && !scored_[high]) return {};
    const bool raise = is_moved(high, low);
    const auto level = held_value(raise ? low : high, raise);
    return level ? score(raise ? high : low, {*level, raise, strict}, limit) : std::nullopt;
}

std::optional<double> Distances::score(NodeId id, Level level, double limit) {
    const Node& node = nodes_[id];
    if (!scored_[id] || !std::isfinite(level.at)) return {};
    if (node.operation == Operator::call) return score_call(id, level, limit);
    if (node.operation == Operator::negate)
        return score(node.left, {-level.at, !level.above, level.strict}, limit);
    if (node.operation != Operator::min && node.operation != Operator::max)
        return node.left == node.right ? std::nullopt : score_arithmetic(node, level, limit);
    const auto side = [&](NodeId operand) {
        const auto scored = score(operand, level, limit);
        if (scored || !evaluator_.settle(operand)) return scored.value_or(barred);
        const Number value = evaluator_.value(operand);
        const bool met = value == level.at ? !level.strict : (value > level.at) == level.above;
        return met ? 0 : std::max(1.0, gap_between(value, level.at, level.strict));
    };
    const double left = side(node.left);
    return (node.operation == Operator::min) == level.above ? left + side(node.right)
                                                            : std::min(left, side(node.right));
}

std::optional<double> Distances::score_arithmetic(const Node& node, Level level, double limit) {
    const Operator operation = node.operation;
    if (operation < Operator::add || operation > Operator::divide) return {};
    const bool opposed = operation == Operator::subtract || operation == Operator::divide;
    const bool left_moves =
        opposed && !level.above ? !is_moved(node.right, node.left) : is_moved(node.left, node.right);
    if (operation == Operator::divide && !left_moves) return {};
    const auto held = held_value(left_moves ? node.right : node.left, level.above == (opposed && left_moves));
    if (!held) return {};
    if (operation == Operator::add) level.at -= *held;
    else if (operation == Operator::subtract && left_moves) level.at += *held;
    else if (operation == Operator::subtract) level = {*held - level.at, !level.above, level.strict};
    else if (*held == 0) return {};
    else level = {opposed ? level.at * *held : level.at / *held, level.above == (*held > 0), level.strict};
    return score(left_moves ? node.left : node.right, level, limit);
}

std::optional<double> Distances::score_call(NodeId id, Level level, double limit) {
    const Invariant& row = *program_.calls()[nodes_[id].left].invariant;
    Aim aim{.above = level.above, .threshold = level.at, .limit = limit, .style = style_};
    // An aim has the threshold itself on its lower side. The slack undoes the rounding of a quotient.
    constexpr double slack = 1e-9;
    const bool at_is_low = level.above == level.strict;
    if (row.kind != Number::Kind::real) aim.threshold = std::floor(level.at + (at_is_low ? slack : -slack));
    else if (!at_is_low) aim.threshold = std::nextafter(level.at, -barred);
    if (Number(aim.threshold) < row.least) return {};

    CallState* call = evaluator_.prepare_call(id);
    if (call == nullptr) return {};
    Inquiry& inquiry = inquiries_[nodes_[id].left];
    inquiry.arguments_ = call->arguments();
    inquiry.context_ = call->context();
    inquiry.state_.reset();
    std::optional<double> scored;
    if (attempt([&] { scored = row.score(inquiry, aim); })) return {};
    if (scored && !(*scored >= 0))
        throw InvalidInput("the score of " + row.name + " must be a number from 0 up");
    return scored;
}

}  // namespace pursuit::detail
