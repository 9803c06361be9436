// The evaluator's short way, for the plain questions that are put to billions of small graphs.
//
// There an invariant's first answer nearly always settles its comparison, and the walks and updates of
// evaluator.cpp would cost more than the game. This goes down once, asks what that would have asked first,
// and gives up as soon as an answer is not enough. The answers are kept, so nothing is asked twice.
#include "language/evaluator.hpp"

namespace pursuit::detail::expressions {

bool Evaluator::settle_at_once(NodeId id) {
    Estimate& result = slots_[id].estimate;
    if (result.final()) return result.state == Estimate::State::exact;
    const Node& node = nodes_[id];
    // It takes a bool or an integer where it can: a copy of a Number that has just been made stalls the
    // processor.
    const auto conclude = [&](auto value) {
        result.lower = value;
        result.upper = value;
        result.finite_upper = value;
        result.state = Estimate::State::exact;
        stale_ = true;
        return true;
    };
    if (node.operation == Operator::call) {
        const Bounds* known = first_answer(sites_[node.left], -1);
        return known != nullptr && known->decided() &&
               (known->lower.kind() == Number::Kind::whole ? conclude(known->lower.whole())
                                                           : conclude(known->lower));
    }
    if (!gives_truth(node.operation)) return false;

    const bool left_first = is_left_cheaper(node);
    const NodeId cheaper = left_first ? node.left : node.right;
    if (!is_exact(cheaper) && !settle_at_once(cheaper)) return false;
    const Number& first = slots_[cheaper].estimate.lower;
    const NodeId second = left_first ? node.right : node.left;
    if (node.operation >= Operator::both) {
        const bool decisive = node.operation == Operator::either;
        if ((first.whole() != 0) == decisive) return conclude(decisive);
        return settle_at_once(second) && conclude(slots_[second].estimate.lower.whole() != 0);
    }
    if (nodes_[second].operation != Operator::call || !first.is_whole() || first.whole() < 0) return false;

    // Each comparison with a whole number asks whether the invariant is at most some number, or equal to it.
    const bool ordering = node.operation <= Operator::less_equal;
    const std::int64_t most =
        first.whole() - (ordering && (node.operation == Operator::less) != left_first ? 1 : 0);
    const Bounds* known = first_answer(sites_[nodes_[second].left], steered_ ? most : -1);
    if (known == nullptr || !known->lower.is_whole()) return false;
    if (known->lower.whole() > most)
        return conclude(ordering ? left_first : node.operation == Operator::not_equal);
    if (!known->upper.is_whole() || known->upper.whole() > most) return false;
    if (ordering) return conclude(!left_first);
    if (known->upper.whole() == most && known->lower.whole() < most) return false;
    return conclude((known->upper.whole() == most) == (node.operation == Operator::equal));
}

const Bounds* Evaluator::first_answer(Site& site, std::int64_t threshold) {
    try {
        if (site.state == nullptr) {
            for (const NodeId input : site.inputs)
                if (!settle_at_once(input)) return nullptr;
            resolve(site);
        }
        if (site.state->first()) site.state->ask_first(threshold);
        return &site.state->known();
    } catch (const InvalidInput&) {
        site.state = nullptr;  // the long way meets the refusal again, and records it
        return nullptr;
    }
}

}  // namespace pursuit::detail::expressions
