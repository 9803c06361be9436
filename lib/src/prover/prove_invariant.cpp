// The proof of an invariant's value, for those that have one. The evaluator keeps no evidence, so the
// question is asked again, and no further than its bounds went.
#include "questions/cop_number.hpp"
#include "arena/games.hpp"
#include "proof/contents.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/prover.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace pursuit {
namespace detail::prover {
namespace {

/// A branch also says which suspects it is for, which a checker works out for itself.
proof::SuspectStrategy to_steps(Strategy strategy, std::size_t order, const Budget& budget) {
    proof::SuspectStrategy steps{.placement = std::move(strategy.placement)};
    std::vector<Vertex>& identity = steps.symmetries.emplace_back(order);
    std::iota(identity.begin(), identity.end(), Vertex{0});
    std::map<std::vector<Vertex>, std::size_t> numbers{{{}, 0}, {identity, 0}};
    const auto to_links = [&](const std::vector<Strategy::Branch>& branches) {
        std::vector<proof::SuspectStrategy::Link> links;
        for (const Strategy::Branch& branch : branches) {
            budget.spend(1 + branch.automorphism.size());
            const auto [known, fresh] = numbers.try_emplace(branch.automorphism, steps.symmetries.size());
            if (fresh) steps.symmetries.push_back(branch.automorphism);
            links.push_back({branch.position, known->second});
        }
        std::ranges::sort(links);
        links.erase(std::unique(links.begin(), links.end()), links.end());
        return links;
    };
    steps.first = to_links(strategy.first);
    for (Strategy::Position& position : strategy.positions) {
        steps.steps.push_back({std::move(position.cops), std::move(position.suspects),
                               std::move(position.move), position.rounds, to_links(position.branches)});
        position.branches = {};
    }
    return steps;
}

std::optional<std::size_t> argument_of(const Explanation& found, std::string_view parameter) {
    const auto row = std::ranges::find(invariants(), found.invariant, &Invariant::name);
    const auto place = std::ranges::find(row->parameters, parameter, &Invariant::Parameter::name);
    if (place == row->parameters.end()) return {};
    return found.arguments.at(static_cast<std::size_t>(place - row->parameters.begin()));
}

Evidence prove_win(const Board& board, GameKind kind, const Explanation& found, const Budget& budget) {
    const std::optional<std::size_t> sight = argument_of(found, "sight");
    const std::optional<std::size_t> given = argument_of(found, "cops");
    const bool only_the_trivial_team = !given && !found.value.decided() && found.value.upper >= board.order();
    if (found.value.upper.is_never() || only_the_trivial_team)
        throw InvalidInput(
            fmt::format("{}: the cops have not won, and in this game only a win has a proof", found.name));
    const std::size_t cops = given.value_or(static_cast<std::size_t>(found.value.upper.whole()));
    proof::Contents contents{
        board,
        {},
        {.kind = Claim::Kind::win, .game = std::string(name_of(kind)), .sight = sight, .cops = cops}};
    if (board.order() > 0) {
        auto strategy = winning_strategy(board, {kind, cops, sight.value_or(0)},
                                         given ? Haste::fewest_rounds : Haste::any_win, budget);
        if (!strategy) throw InvalidInput(fmt::format("{}: the value is not that of this graph", found.name));
        contents.claim.rounds = strategy->rounds;
        contents.suspect_strategy = to_steps(*std::move(strategy), board.order(), budget);
    }
    return Evidence(std::make_shared<const proof::Contents>(std::move(contents)));
}

CopNumberBounds bounds_as_tight_as(const Board& board, const Bounds& wanted, const Budget& budget) {
    CopNumberSearch search(board, budget);
    const auto lower = static_cast<std::size_t>(wanted.lower.whole());
    const std::size_t upper =
        wanted.upper.is_never() ? board.order() : static_cast<std::size_t>(wanted.upper.whole());
    if ((lower > 0 && !search.at_most(lower - 1)) || !search.at_most(upper))
        throw LimitExceeded(*search.limit());
    return std::move(search).take_bounds();
}

}  // namespace
}  // namespace detail::prover

Evidence prove_invariant(const Board& board, const Explanation& found, const Options& options) {
    using detail::GameKind;
    Options of_call = options;
    of_call.rules = found.rules;
    const detail::Budget budget(of_call);
    if (found.invariant == "cop_number") {
        const CopNumberBounds bounds = detail::prover::bounds_as_tight_as(board, found.value, budget);
        return prove_cop_number(board, bounds, budget.remaining());
    }
    if (found.invariant == "capture_time") {
        of_call.cops = found.arguments.at(0);
        const CaptureTime time = capture_time(board, of_call);
        return prove_capture_time(board, time, budget.remaining());
    }
    for (const GameKind kind : {GameKind::localization, GameKind::hunter, GameKind::inspection,
                                GameKind::visibility, GameKind::seeing, GameKind::cheating_robot})
        for (const std::string_view ending : {"number", "time"})
            if (found.invariant == fmt::format("{}_{}", name_of(kind), ending))
                return detail::prover::prove_win(board, kind, found, budget);
    throw InvalidInput(
        fmt::format("{} has no proof; cop_number and capture_time have, and so have the numbers and "
                    "times of the other games but damage",
                    found.invariant));
}

}  // namespace pursuit
