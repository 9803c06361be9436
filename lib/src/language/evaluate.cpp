// One expression on one board.
#include "language/evaluator.hpp"

namespace pursuit {
namespace {

/// Also returns the limit that left the value undecided, if one did.
std::pair<Evaluation, std::optional<LimitExceeded>>
evaluation_of(const Board& board, std::string_view expression, const Options& options,
              std::span<const Invariant> own, detail::Wanted wanted) {
    using namespace detail::expressions;
    Program program(options, own);
    const NodeId node = parse_expression(program, expression);
    if (wanted.proof) program.require_rules_to_apply();
    const Call* to_prove = wanted.proof ? &program.call_to_prove(node) : nullptr;
    Evaluator evaluator(program, options, wanted);
    evaluator.start(board);
    std::optional<LimitExceeded> limit;
    if (!evaluator.settle(node) && !(evaluator.recall() && evaluator.settle(node)))
        limit = evaluator.obstacle(node);
    Evaluation found{.value = evaluator.bounds(node), .stopped_by = limit ? limit->what() : ""};
    if (wanted.explanations) found.explanations = evaluator.explanations();
    if (to_prove != nullptr) found.proof = evaluator.proof(*to_prove);
    return {std::move(found), limit};
}

}  // namespace

Number evaluate(const Board& board, std::string_view expression, const Options& options,
                std::span<const Invariant> own) {
    const auto [found, limit] = evaluation_of(board, expression, options, own, {});
    if (limit) throw LimitExceeded(*limit);
    return found.value.lower;
}

Evaluation evaluate_bounds(const Board& board, std::string_view expression, const Options& options,
                           std::span<const Invariant> own) {
    return evaluation_of(board, expression, options, own, {}).first;
}

Evaluation explain(const Board& board, std::string_view expression, const Options& options,
                   std::span<const Invariant> own) {
    return evaluation_of(board, expression, options, own, {.explanations = true}).first;
}

Evaluation prove(const Board& board, std::string_view expression, const Options& options,
                 std::span<const Invariant> own) {
    return evaluation_of(board, expression, options, own, {.proof = true}).first;
}

}  // namespace pursuit
