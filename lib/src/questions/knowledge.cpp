#include "questions/knowledge.hpp"

#include "game/parts.hpp"
#include "graph/workspace.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace pursuit::detail {

Knowledge::Knowledge(const Board& game_board, Rules game_rules, const Budget& game_budget,
                     std::vector<PlayedGame>* log)
    : board(game_board), rules(std::move(game_rules)), budget(game_budget),
      standard(is_standard(board, rules)), cop_number(*this), log_(log) {
    check_rules(board, rules, budget.engine());
}

const std::vector<std::vector<Vertex>>& Knowledge::parts() {
    if (parts_) return *parts_;
    std::vector<std::vector<Vertex>> found;
    if (budget.allows(&Shortcuts::components)) {
        found = independent_parts(board, rules, budget);
    } else if (board.order() > 0) {
        found.emplace_back(board.order());
        std::iota(found.front().begin(), found.front().end(), Vertex{0});
    }
    recharge_workspace(budget, memory_of_parts_, static_cast<double>(8 * board.order() + 56 * found.size()),
                       "the list of components");
    return parts_.emplace(std::move(found));
}

Outcome Knowledge::play(const Board& subgraph, Request request) {
    request.rules = rules;
    if (&subgraph == &board) request.symmetry = &symmetry_;
    Outcome outcome = run(subgraph, request, budget);
    note({outcome.engine, request.cops});
    return outcome;
}

void Knowledge::note(PlayedGame game) {
    if (log_ != nullptr) log_->push_back(game);
}

// A cop whom an attacking robber has removed counts as one on a further vertex.
double Knowledge::positions(std::size_t cops) const {
    return count_teams(board.order() + (rules.attacking ? 1 : 0), cops) * static_cast<double>(board.order());
}

void Knowledge::learn_rounds(std::size_t cops, const Bounds& found) {
    Bounds& own = team(cops).rounds;
    own = {std::max(own.lower, found.lower), std::min(own.upper, found.upper)};
}

// A further cop does no harm, and in a quickest win no position comes twice.
Bounds Knowledge::rounds(std::size_t cops) const {
    if (cops >= board.order()) return 0;
    if (cops < cop_number.lower()) return Number::never();
    Bounds known{0, Number::never()};
    if (cops >= cop_number.upper()) {
        constexpr double rounding = 1 + 1e-9;
        const double most = positions(cop_number.upper()) * rounding;
        known.upper = most < 0x1p62 ? Number(static_cast<std::int64_t>(most)) : Number(most);
    }
    for (const auto& [size, facts] : teams_) {
        if (size >= cops) known.lower = std::max(known.lower, facts.rounds.lower);
        if (size <= cops) known.upper = std::min(known.upper, facts.rounds.upper);
    }
    return known;
}

std::size_t decided_count(const Finding& found) {
    const auto lower = static_cast<std::size_t>(found.bounds.lower.whole());
    if (found.bounds.decided()) return lower;
    throw PartlyDecided(found.stopped_by.value(), lower,
                        static_cast<std::size_t>(found.bounds.upper.whole()));
}

std::size_t team_size(Knowledge& known, const Options& options) {
    if (options.cops == 0U && known.board.order() > 0) throw InvalidInput("a team needs at least one cop");
    if (options.cops) return *options.cops;
    require_decided(known.cop_number.settle());
    return known.cop_number.lower();
}

}  // namespace pursuit::detail
