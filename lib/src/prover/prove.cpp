#include "prover/prove.hpp"

#include "game/parts.hpp"
#include "proof/core.hpp"
#include "prover/extract.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pursuit::detail::prover {
namespace {

using proof::Contents;
using proof::CopStrategy;
using proof::Core;
using proof::SafeSet;

Outcome play_core(const Core& core, const Request& request, bool win, const Budget& budget) {
    Outcome outcome = run(core.board(), request, budget);
    if (outcome.cops_win != win)
        throw InvalidInput(fmt::format("the bounds are of another graph or other rules: a team of {} {} here",
                                       request.cops, win ? "loses" : "wins"));
    return outcome;
}

CopStrategy strategy_on(const Core& core, const Rules& rules, std::size_t cops, const Budget& budget) {
    CopStrategy strategy = extract_strategy(
        play_core(core, {.cops = cops, .until_won = true, .rules = rules}, true, budget), budget);
    strategy.placement = core.outer(strategy.placement);
    for (CopStrategy::Move& move : strategy.moves)
        move = {core.outer(move.cops), core.outer(move.robber), core.outer(move.to), move.rounds};
    return strategy;
}

SafeSet safe_set_on(const Core& core, const Rules& rules, std::size_t cops, const Budget& budget) {
    SafeSet set = extract_safe_set(
        *play_core(core, {.cops = cops, .goal = Goal::escapes, .rules = rules}, false, budget).solved,
        budget);
    for (auto& generator : set.generators) generator = core.outer(generator);
    return set;
}

/// Only of the standard game does the checker assume that a smaller team loses where a larger one does.
void add_parts(Contents& contents, std::vector<PartBounds> parts, const Budget& budget) {
    std::vector<Charge> held;
    for (const PartBounds& part : parts) {
        auto& games = contents.games.emplace_back();
        if (!std::ranges::is_sorted(part.core) ||
            (!part.core.empty() && part.core.back() >= contents.board.order()))
            throw InvalidInput("the bounds are of another graph");
        const Core core(contents.board, part.core, budget);
        if (part.upper_proof == Proof::search && part.upper < core.order())
            games.strategy = strategy_on(core, contents.rules, part.upper, budget);
        if (part.lower_proof != Proof::search || part.lower <= 1) continue;
        for (std::size_t cops = is_standard(contents.board, contents.rules) ? part.lower - 1 : 1;
             cops < part.lower; ++cops) {
            games.safe_sets.push_back(safe_set_on(core, contents.rules, cops, budget));
            held.push_back(
                budget.charge(static_cast<double>(games.safe_sets.back().rows.size()), "the proof"));
        }
    }
    contents.parts = std::move(parts);
}

/// The cops of each component play there, while all the others rest.
CopStrategy strategy_by_components(const Board& board, std::vector<std::vector<Vertex>> parts,
                                   const std::vector<Vertex>& placement, const Budget& budget) {
    std::vector<CopStrategy> strategies;
    CopStrategy whole;
    for (std::vector<Vertex>& part : parts) {
        const auto cops = static_cast<std::size_t>(std::ranges::count_if(
            placement, [&](Vertex cop) { return std::ranges::binary_search(part, cop); }));
        const Team& own =
            strategies.emplace_back(strategy_on(Core(board, std::move(part), budget), {}, cops, budget))
                .placement;
        whole.placement.insert(whole.placement.end(), own.begin(), own.end());
    }
    Charge memory;
    for (std::size_t first = 0; const CopStrategy& strategy : strategies) {
        const std::size_t bytes_each = sizeof(CopStrategy::Move) + 2 * placement.size() * sizeof(Vertex);
        budget.recharge(memory,
                        static_cast<double>((whole.moves.size() + strategy.moves.size()) * bytes_each),
                        "the strategy");
        for (const CopStrategy::Move& move : strategy.moves) {
            budget.spend(placement.size());
            auto& joined = whole.moves.emplace_back(
                CopStrategy::Move{whole.placement, move.robber, whole.placement, move.rounds});
            std::ranges::copy(move.cops, joined.cops.data() + first);
            std::ranges::copy(move.to, joined.to.data() + first);
        }
        first += strategy.placement.size();
    }
    return whole;
}

Evidence evidence_of(Contents contents) {
    return Evidence(std::make_shared<const Contents>(std::move(contents)));
}

}  // namespace

Evidence prove_by_parts(const Board& board, const Rules& rules, const Claim& claim,
                        std::vector<PartBounds> parts, const Budget& budget) {
    Contents contents{board, rules, claim};
    add_parts(contents, std::move(parts), budget);
    return evidence_of(std::move(contents));
}

Evidence prove_win(const Board& board, const Rules& rules, const CaptureTime& time,
                   const std::vector<std::vector<Vertex>>& parts, const Budget& budget) {
    Contents contents{board, rules, {.kind = Claim::Kind::win, .cops = time.cops, .rounds = *time.rounds}};
    const bool standard = is_standard(board, rules);
    // If every capture is at once, a team too large for any table needs none.
    if (standard && *time.rounds <= 1) contents.strategy.placement = sorted_team(time.placement);
    else if (standard && parts.size() > 1)
        contents.strategy = strategy_by_components(board, parts, time.placement, budget);
    else if (board.order() > 0)
        contents.strategy = strategy_on(Core(board, budget), rules, time.cops, budget);
    return evidence_of(std::move(contents));
}

Evidence prove_loss(const Board& board, const Rules& rules, std::size_t cops, const Budget& budget) {
    Contents contents{board, rules, {.kind = Claim::Kind::loss, .cops = cops}};
    contents.safe_set = safe_set_on(Core(board, budget), rules, cops, budget);
    return evidence_of(std::move(contents));
}

}  // namespace pursuit::detail::prover
