// Puts a proof together. The witnesses come with the bounds. Each game that a bound rests on is solved again
// here, since a cop number alone is found without keeping anything.
#include "questions/cop_number.hpp"
#include "graph/graph_invariants.hpp"
#include "proof/core.hpp"
#include "prover/extract.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/prover.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace pursuit {
namespace {

using detail::Budget;
using detail::Charge;
using detail::Outcome;
using detail::Request;
using detail::Team;
using detail::proof::Contents;
using detail::proof::CopStrategy;
using detail::proof::Core;
using detail::proof::SafeSet;
using detail::prover::extract_safe_set;
using detail::prover::extract_strategy;

Outcome play_core(const Core& core, const Request& request, bool win, const Budget& budget) {
    Outcome outcome = run(core.board(), request, budget);
    if (outcome.cops_win != win)
        throw InvalidInput(fmt::format("the bounds are of another graph or other rules: a team of {} {} here",
                                       request.cops, win ? "loses" : "wins"));
    return outcome;
}

CopStrategy strategy_on(const Core& core, std::size_t cops, const Budget& budget) {
    CopStrategy strategy =
        extract_strategy(play_core(core, {.cops = cops, .until_won = true}, true, budget), budget);
    strategy.placement = core.outer(strategy.placement);
    for (CopStrategy::Move& move : strategy.moves)
        move = {core.outer(move.cops), core.outer(move.robber), core.outer(move.to), move.rounds};
    return strategy;
}

SafeSet safe_set_on(const Core& core, std::size_t cops, const Budget& budget) {
    SafeSet set =
        extract_safe_set(*play_core(core, {cops, detail::Goal::escapes}, false, budget).solved, budget);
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
            games.strategy = strategy_on(core, part.upper, budget);
        if (part.lower_proof != Proof::search || part.lower <= 1) continue;
        for (std::size_t cops = detail::is_standard(contents.board, contents.rules) ? part.lower - 1 : 1;
             cops < part.lower; ++cops) {
            games.safe_sets.push_back(safe_set_on(core, cops, budget));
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
            strategies.emplace_back(strategy_on(Core(board, std::move(part), budget), cops, budget))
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

/// A team loses if the cop numbers of the components add up to more. Their upper bounds are not needed.
void add_loss_by_components(Contents& contents, std::size_t cops, const Budget& budget) {
    detail::CopNumberSearch search(contents.board, budget);
    if (!search.at_most(cops)) throw LimitExceeded(*search.limit());
    std::vector<PartBounds> parts = std::move(search).take_bounds().parts;
    for (PartBounds& part : parts) {
        part.upper = part.core.size();
        part.upper_proof = Proof::trivial;
    }
    add_parts(contents, std::move(parts), budget);
}

}  // namespace

Evidence prove_cop_number(const Board& board, const CopNumberBounds& bounds, const Options& options) {
    const Budget budget(options);
    detail::check_options(board, options);
    Contents contents{board, options.rules, {.lower = bounds.lower, .upper = bounds.upper}};
    add_parts(contents, bounds.parts, budget);
    return Evidence(std::make_shared<const Contents>(std::move(contents)));
}

Evidence prove_capture_time(const Board& board, const CaptureTime& time, const Options& options) {
    const Budget budget(options);
    detail::check_options(board, options);
    Contents contents{board,
                      options.rules,
                      {.kind = time.rounds ? Claim::Kind::win : Claim::Kind::loss,
                       .cops = time.cops,
                       .rounds = time.rounds.value_or(0)}};
    auto parts = budget.allows(&Shortcuts::components) && detail::is_standard(board, contents.rules)
                     ? detail::components(board, budget)
                     : std::vector<std::vector<Vertex>>{};
    if (time.rounds && *time.rounds <= 1 && detail::is_standard(board, contents.rules)) {
        // Every capture is at once, so a team too large for any table needs none.
        contents.strategy.placement = detail::sorted_team(time.placement);
    } else if (parts.size() > 1) {
        if (time.rounds)
            contents.strategy = strategy_by_components(board, std::move(parts), time.placement, budget);
        else add_loss_by_components(contents, time.cops, budget);
    } else if (board.order() > 0) {
        const Core whole(board, budget);
        if (time.rounds) contents.strategy = strategy_on(whole, time.cops, budget);
        else contents.safe_set = safe_set_on(whole, time.cops, budget);
    }
    return Evidence(std::make_shared<const Contents>(std::move(contents)));
}

}  // namespace pursuit
