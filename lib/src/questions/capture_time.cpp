// The capture time as a question: the small-graph solver if it can answer, and otherwise the bounds that are
// cheap beside the game, and then the game.
#include "questions/capture_time.hpp"

#include "engine/forward/forward.hpp"
#include "prover/prove.hpp"
#include "questions/capture_bounds.hpp"
#include "questions/forest.hpp"
#include "questions/scores/scores.hpp"
#include "questions/subject.hpp"
#include "questions/table.hpp"
#include "questions/team_division.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/prover.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace pursuit {
namespace detail {
namespace {

void bound_by_game(Knowledge& known, std::size_t cops, Rounds last_round) {
    CaptureTime time = play_for_time(known, cops, last_round);
    if (time.rounds) known.team(cops).placement = std::move(time.placement);
    known.learn_rounds(cops, time.rounds || !last_round ? Bounds(time.rounds)
                                                        : Bounds(*last_round + 1, Number::never()));
}

/// Plays the largest smaller team whose game is quick, and far quicker than this one's.
void bound_by_smaller_team(Knowledge& known, std::size_t cops) {
    const double quick = std::min(4e8, known.positions(cops) / 100);
    std::size_t fewer = 0;
    while (fewer + 1 < cops && known.positions(fewer + 1) <= quick &&
           known.budget.fits(known.positions(fewer + 1) / 4))
        ++fewer;
    if (!known.rounds(fewer).decided() && known.rounds(cops).upper > 1) bound_by_game(known, fewer, {});
}

/// On the whole board, since a core's game is shorter.
void bound_by_strategy(Knowledge& known, std::size_t cops) {
    const Budget& budget = known.budget;
    if (!may_search_forwards(budget) || cops > ForwardSearch::most_cops || known.rounds(cops).upper <= 1)
        return;
    const auto game = least_effort(
        known.board,
        {.cops = cops, .goal = Goal::capture_time, .rules = known.rules, .symmetry = &known.symmetry()},
        budget);
    if (game && !budget.has_time_limit()) return;
    const double steps = std::min(game ? *game / 25 : default_search_effort, default_search_effort / 4);
    if (2 * Terrain::cost(known.board, known.rules) > steps) return;
    Terrain terrain(known.board, known.rules, budget);
    terrain.use_symmetry(known.symmetry() ? known.symmetry()
                                          : find_symmetry(known.board, known.rules, steps, budget));
    if (ForwardSearch search(terrain, cops, budget); search.advance(steps)) {
        known.note({ForwardSearch::name, cops});
        known.learn_rounds(cops, {0, search.rounds()});
        if (known.team(cops).keeps_witness)
            known.team(cops).found_forwards = {search.rounds(), search.strategy()};
    }
}

struct TimeBound {
    void (*apply)(Knowledge& known, std::size_t cops);
    /// It is tried before a game that may not fit, and before one of more positions than this.
    double (*worth)(const Knowledge& known);
};

double game_that_may_not_end(const Knowledge& known) {
    return known.budget.has_time_limit() ? 1e8 : std::numeric_limits<double>::max();
}

constexpr std::array<TimeBound, 5> time_bounds{{
    {bound_by_distances, [](const Knowledge&) { return 2e3; }},
    {bound_by_covers, [](const Knowledge&) { return 2e3; }},
    {[](Knowledge& known, std::size_t cops) { known.cop_number.try_bounds_for(cops); },
     [](const Knowledge& known) {
         return 1e4 * static_cast<double>(known.board.order() + known.board.size());
     }},
    // These can only leave better bounds.
    {bound_by_smaller_team, game_that_may_not_end},
    {bound_by_strategy, game_that_may_not_end},
}};

/// Tries the next bound, or else plays the game, until `enough(bounds)`. A bound that meets a limit is passed
/// over.
template <class Enough>
Finding narrow_until(Knowledge& known, std::size_t cops, Rounds last_round, Enough enough) {
    const bool by_distances = is_one_cop_on_a_forest(known.board, known.rules, cops, known.budget);
    std::size_t& tried = known.team(cops).bounds_tried;
    for (Bounds now; now = known.rounds(cops), !now.decided() && !enough(now); ++tried) {
        if (tried >= time_bounds.size() || by_distances || !known.budget.allows(&Shortcuts::bounds)) {
            auto limit = attempt([&] { bound_by_game(known, cops, last_round); });
            return {known.rounds(cops), limit};
        }
        const double positions = known.positions(cops);
        if (positions > time_bounds[tried].worth(known) || !known.budget.fits(positions / 4))
            attempt([&] { time_bounds[tried].apply(known, cops); });
    }
    return known.rounds(cops);
}

Finding narrow_capture_time(Inquiry& inquiry) {
    const std::size_t cops = inquiry.arguments()[0];
    const Rounds horizon = inquiry.threshold();
    if (cops > 0)
        if (const auto rounds =
                play_small<std::optional<Rounds>>(inquiry, [&](auto& solver, const auto& graph) {
                    return solver.capture_time(graph, cops, horizon.value_or(no_threshold));
                }))
            return *rounds ? Finding(**rounds, **rounds)
                           : Finding(horizon ? *horizon + 1 : Number::never(), Number::never());

    Knowledge& known = inquiry.knowledge();
    if (inquiry.subject().wanted().proof) known.team(cops).keeps_witness = true;
    if (inquiry.first() && !horizon) return known.rounds(cops);
    const Bounds& had = inquiry.known();
    return narrow_until(known, cops, horizon, [&](const Bounds& now) {
        return horizon ? now.upper <= *horizon || now.lower > *horizon
                       : now.lower > had.lower || now.upper < had.upper;
    });
}

Explanation explain_capture_time(Inquiry& inquiry) {
    if (!inquiry.known().decided()) return {};
    return explain_placement(inquiry,
                             placed_capture_time(inquiry.knowledge(), inquiry.arguments()[0]).placement);
}

/// A team also loses if the cop numbers of the parts add up to more. That takes theorems on trust, so a small
/// game on one part has a safe set instead.
Evidence prove_time(Knowledge& known, const CaptureTime& time) {
    if (time.rounds)
        return prover::prove_win(known.board, known.rules, time, known.parts(), known.budget,
                                 known.team(time.cops).strategy);
    CopNumberSearch& search = known.cop_number;
    const bool is_large = known.positions(time.cops) > 1e7;
    if (is_large) search.try_bounds_for(time.cops);
    if (known.parts().size() > 1 && !search.at_most(time.cops)) require_decided(search.finding());
    std::vector<PartBounds> parts = search.witnessed().parts;
    if (search.lower() <= time.cops ||
        (parts.size() == 1 && (!is_large || parts.front().lower_proof == Proof::search)))
        return prover::prove_loss(known.board, known.rules, time.cops, known.budget,
                                  known.team(time.cops).safe_set);
    for (PartBounds& part : parts) {  // the upper bounds are not needed
        part.upper = part.core.size();
        part.upper_proof = Proof::trivial;
    }
    return prover::prove_by_parts(known.board, known.rules, {.kind = Claim::Kind::loss, .cops = time.cops},
                                  std::move(parts), known.budget, search.witnesses());
}

/// Where the game is out of reach, a strategy may still prove a bound on the time, or the time itself.
Evidence prove_what_is_known(Inquiry& inquiry) {
    Knowledge& known = inquiry.knowledge();
    const std::size_t cops = inquiry.arguments()[0];
    const auto& found = known.team(cops).found_forwards;
    const Finding time = found ? known.rounds(cops) : settle_capture_time(known, cops);
    const bool strategy_decided = found && time.bounds.upper == found->first && !known.team(cops).placement;
    if (time.bounds.decided() && !strategy_decided)
        return prove_time(known, placed_capture_time(known, cops));
    if (!found) throw LimitExceeded(time.stopped_by.value());
    const auto& [rounds, strategy] = *found;
    const CaptureTime bound{cops, rounds, {strategy.placement.begin(), strategy.placement.end()}};
    return prover::prove_win(known.board, known.rules, bound, {}, known.budget, strategy);
}

}  // namespace

Finding settle_capture_time(Knowledge& known, std::size_t cops, Rounds last_round) {
    return narrow_until(known, cops, last_round,
                        [&](const Bounds& now) { return now.lower > Number(last_round); });
}

CaptureTime placed_capture_time(Knowledge& known, std::size_t cops) {
    if (cops > known.board.order()) check_team(cops);
    const Finding found = settle_capture_time(known, cops);
    require_decided(found);
    if (found.bounds.lower.is_never()) return {cops};
    const auto rounds = static_cast<std::size_t>(found.bounds.lower.whole());
    if (known.board.order() == 0) return {cops, rounds};
    auto& placement = known.team(cops).placement;
    if (!placement && known.budget.allows(&Shortcuts::bounds)) placement = first_cover(known, cops, rounds);
    if (!placement) bound_by_game(known, cops, rounds);
    return {cops, rounds, placement.value()};
}

Explanation explain_placement(const Inquiry& inquiry, const std::vector<Vertex>& placement) {
    if (placement.empty()) return {};
    std::vector<std::string> names;
    std::vector<Fact> vertices;
    for (const Vertex cop : placement) {
        names.push_back(inquiry.name(cop));
        vertices.push_back({.value = Fact::At{cop}});
    }
    return {.text = fmt::format("a best placement is {}", fmt::join(names, " ")),
            .facts = {{"placement", std::move(vertices)}}};
}

Invariant capture_time_row() {
    return {.name = "capture_time",
            .help = "the rounds that the cops need from their best placement, or never",
            .parameters = {{"cops", "cop_number"}},
            .takes_rules = true,
            .cost = Invariant::Cost::game,
            .function = narrow_capture_time,
            .explain = explain_capture_time,
            .prove = prove_what_is_known,
            .recall = [](Inquiry& inquiry) { return inquiry.knowledge().rounds(inquiry.arguments()[0]); },
            .score = scores::capture_time};
}

}  // namespace detail

CaptureTime capture_time(const Board& board, const Options& options) {
    const detail::Budget budget(options);
    detail::Knowledge known(board, options.rules, budget);
    return placed_capture_time(known, team_size(known, options));
}

Evidence prove_capture_time(const Board& board, const CaptureTime& time, const Options& options) {
    const detail::Budget budget(options);
    detail::Knowledge known(board, options.rules, budget);
    return detail::prove_time(known, time);
}

}  // namespace pursuit
