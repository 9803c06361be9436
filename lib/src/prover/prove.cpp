#include "prover/prove.hpp"

#include "engine/forward/forward.hpp"
#include "game/parts.hpp"
#include "proof/core.hpp"
#include "prover/extract.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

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

CopStrategy on_board(const Core& core, CopStrategy strategy) {
    const auto rename = [&](std::vector<CopStrategy::Turn>& turns) {
        for (CopStrategy::Turn& turn : turns) turn.robber = core.outer(turn.robber);
    };
    strategy.placement = core.outer(strategy.placement);
    rename(strategy.turns);
    for (CopStrategy::Move& move : strategy.moves) {
        move = {core.outer(move.cops), core.outer(move.robber), core.outer(move.to), move.rounds,
                std::move(move.turns)};
        rename(move.turns);
    }
    for (auto& symmetry : strategy.symmetries) symmetry = core.outer(symmetry);
    return strategy;
}

Request table_until_won(const Rules& rules, std::size_t cops, std::shared_ptr<Symmetry>* symmetry = nullptr) {
    return {.cops = cops, .until_won = true, .rules = rules, .symmetry = symmetry};
}

CopStrategy strategy_by_table(const Core& core, const Rules& rules, std::size_t cops, Pace pace,
                              const Budget& budget) {
    std::shared_ptr<Symmetry> symmetry;
    const Outcome outcome = play_core(core, table_until_won(rules, cops, &symmetry), true, budget);
    return extract_small_strategy(outcome, pace, symmetry, budget);
}

/// By the forward search, unless a table is likely to be quicker. `found_before` says that the search will
/// succeed.
CopStrategy any_strategy(const Core& core, const Rules& rules, std::size_t cops, bool found_before,
                         const Budget& budget) {
    constexpr double quick_table = 1e7;
    std::shared_ptr<Symmetry> symmetry;
    std::optional<double> table;
    std::optional<CopStrategy> found;
    unless_too_large(
        [&] { table = least_effort(core.board(), table_until_won(rules, cops, &symmetry), budget); });
    const double steps = table          ? *table / 5
                         : found_before ? std::numeric_limits<double>::max()
                                        : default_search_effort;
    if (table.value_or(quick_table) >= quick_table && may_search_forwards(budget) &&
        cops <= ForwardSearch::most_cops && Terrain::cost(core.board(), rules) < steps)
        unless_too_large([&] {
            if (!symmetry) symmetry = find_symmetry(core.board(), rules, steps, budget);
            Terrain terrain(core.board(), rules, budget);
            terrain.use_symmetry(symmetry);
            if (ForwardSearch search(terrain, cops, budget); search.advance(steps)) found = search.strategy();
        });
    return found ? std::move(*found) : strategy_by_table(core, rules, cops, Pace::any, budget);
}

SafeSet safe_set_on(const Core& core, const Rules& rules, std::size_t cops, const Budget& budget) {
    return extract_safe_set(
        *play_core(core, {.cops = cops, .goal = Goal::escapes, .rules = rules}, false, budget).solved,
        budget);
}

/// Only of the standard game does the checker assume that a smaller team loses where a larger one does.
std::vector<SafeSet> safe_sets_below(const Core& core, const Rules& rules, std::size_t lower,
                                     const std::vector<SafeSet>& kept, std::vector<Charge>& held,
                                     const Budget& budget) {
    std::vector<SafeSet> sets;
    for (std::size_t cops = is_standard(core.board(), rules) ? lower - 1 : 1; cops < lower; ++cops) {
        const auto known = std::ranges::find(kept, cops, &SafeSet::cops);
        SafeSet& set =
            sets.emplace_back(known != kept.end() ? *known : safe_set_on(core, rules, cops, budget));
        for (auto& generator : set.generators) generator = core.outer(generator);
        held.push_back(budget.charge(static_cast<double>(set.rows.size()), "the proof"));
    }
    return sets;
}

/// They spare the checker most of its tests, which are long only where the robber has many exits.
std::vector<std::vector<Vertex>> generators_of_free_set(const Core& core, const Budget& budget) {
    constexpr std::size_t many_exits = 16;
    std::vector<std::vector<Vertex>> generators;
    if (2 * core.board().size() < many_exits * core.order()) return generators;
    if (const auto symmetry = find_symmetry(core.board(), {}, default_search_effort, budget))
        for (const Permutation& generator : symmetry->generators())
            generators.push_back(core.outer(std::vector<Vertex>(generator.begin(), generator.end())));
    return generators;
}

void add_parts(Contents& contents, std::vector<PartBounds> parts, std::vector<proof::PartGames> kept,
               const Budget& budget) {
    std::vector<Charge> held;
    kept.resize(parts.size());
    for (const PartBounds& part : parts) {
        proof::PartGames& own = kept[contents.games.size()];
        proof::PartGames& games = contents.games.emplace_back();
        if (!std::ranges::is_sorted(part.core) ||
            (!part.core.empty() && part.core.back() >= contents.board.order()))
            throw InvalidInput("the bounds are of another graph");
        const Core core(contents.board, part.core, budget);
        const bool by_search = part.upper_proof == Proof::strategy;
        if ((by_search || part.upper_proof == Proof::search) && part.upper < core.order())
            games.strategy =
                on_board(core, own.strategy.placement.size() == part.upper
                                   ? std::move(own.strategy)
                                   : any_strategy(core, contents.rules, part.upper, by_search, budget));
        if (part.lower_proof == Proof::traps) games.generators = generators_of_free_set(core, budget);
        if (part.lower_proof == Proof::search && part.lower > 1)
            games.safe_sets = safe_sets_below(core, contents.rules, part.lower, own.safe_sets, held, budget);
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
        const Core core(board, std::move(part), budget);
        const Outcome outcome = play_core(core, table_until_won({}, cops), true, budget);
        const Team& own =
            strategies.emplace_back(on_board(core, extract_strategy(outcome, budget))).placement;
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
                        std::vector<PartBounds> parts, const Budget& budget,
                        std::vector<proof::PartGames> kept) {
    Contents contents{board, rules, claim};
    add_parts(contents, std::move(parts), std::move(kept), budget);
    return evidence_of(std::move(contents));
}

Evidence prove_win(const Board& board, const Rules& rules, const CaptureTime& time,
                   const std::vector<std::vector<Vertex>>& parts, const Budget& budget,
                   std::optional<CopStrategy> kept) {
    Contents contents{board, rules, {.kind = Claim::Kind::win, .cops = time.cops, .rounds = *time.rounds}};
    const bool standard = is_standard(board, rules);
    // If every capture is at once, a team too large for any table needs none.
    if (standard && *time.rounds <= 1) contents.strategy.placement = sorted_team(time.placement);
    else if (kept) contents.strategy = std::move(*kept);
    else if (standard && parts.size() > 1)
        contents.strategy = strategy_by_components(board, parts, time.placement, budget);
    else if (board.order() > 0)
        contents.strategy = strategy_by_table(Core(board, budget), rules, time.cops, Pace::quickest, budget);
    return evidence_of(std::move(contents));
}

Evidence prove_loss(const Board& board, const Rules& rules, std::size_t cops, const Budget& budget,
                    std::optional<SafeSet> kept) {
    Contents contents{board, rules, {.kind = Claim::Kind::loss, .cops = cops}};
    contents.safe_set = kept ? std::move(*kept) : safe_set_on(Core(board, budget), rules, cops, budget);
    return evidence_of(std::move(contents));
}

}  // namespace pursuit::detail::prover
