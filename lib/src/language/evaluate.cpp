// One expression on one board.
#include "language/evaluator.hpp"

namespace pursuit {
namespace {

/// Calls `use` with the evaluator and the expression's node, once that is as narrow as the limits allow.
template <class Use>
auto with_settled(const Board& board, std::string_view expression, const Options& options,
                  std::span<const Invariant> own, bool explains, Use use) {
    using namespace detail::expressions;
    Program program(options, own);
    const NodeId node = parse_expression(program, expression);
    Evaluator evaluator(program, options, explains);
    evaluator.start(board);
    evaluator.settle(node);
    return use(evaluator, node);
}

Evaluation evaluation_of(const Board& board, std::string_view expression, const Options& options,
                         std::span<const Invariant> own, bool explains) {
    return with_settled(board, expression, options, own, explains, [&](auto& evaluator, auto node) {
        Evaluation found{.value = evaluator.bounds(node)};
        if (!evaluator.is_exact(node)) found.stopped_by = evaluator.obstacle(node).what();
        if (explains) found.explanations = evaluator.explanations();
        return found;
    });
}

}  // namespace

Number evaluate(const Board& board, std::string_view expression, const Options& options,
                std::span<const Invariant> own) {
    return with_settled(board, expression, options, own, false, [](const auto& evaluator, auto node) {
        if (!evaluator.is_exact(node)) throw evaluator.obstacle(node);
        return evaluator.value(node);
    });
}

Evaluation evaluate_bounds(const Board& board, std::string_view expression, const Options& options,
                           std::span<const Invariant> own) {
    return evaluation_of(board, expression, options, own, false);
}

Evaluation explain(const Board& board, std::string_view expression, const Options& options,
                   std::span<const Invariant> own) {
    return evaluation_of(board, expression, options, own, true);
}

}  // namespace pursuit
