// The two things that can be verified, each put together from the checks: a proof, and a table.
#include "proof/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace pursuit {
namespace detail::proof {
namespace {

std::pair<std::size_t, std::size_t> check_parts(const Contents& proof, const Budget& budget,
                                                std::uint64_t& positions) {
    const auto check_game = [&](std::size_t part, const Core& core, std::size_t cops, bool win) {
        const PartGames& games = proof.games.at(part);
        if (win) {
            constexpr std::size_t any_time = std::numeric_limits<std::size_t>::max();
            positions += check_strategy(core, proof.rules, games.strategy, cops, any_time, budget);
            return;
        }
        if (const PartBounds& bounds = proof.parts[part]; bounds.lower_proof == Proof::traps) {
            positions += check_free_set(core, bounds.free_set, games.generators, cops, budget);
            return;
        }
        const auto set = std::ranges::find(games.safe_sets, cops, &SafeSet::cops);
        demand(set != games.safe_sets.end(), fmt::format("the safe set for a team of {} is missing", cops));
        positions += check_safe_set(core, proof.rules, *set, budget);
    };
    return check_bounds(proof.board, proof.rules, proof.parts, check_game, budget);
}

void check_claim(const Contents& proof, const Budget& budget, std::uint64_t& positions) {
    const Claim& claim = proof.claim;
    if (claim.game != cops_and_robber) {
        demand(claim.kind == Claim::Kind::win, "only a win of this game can be proved");
        demand(proof.rules == Rules{} && !proof.board.directed(),
               "this game is played on an undirected graph, and takes no rules");
        positions += check_suspect_strategy(proof.board, claim, proof.suspect_strategy, budget);
        return;
    }
    demand(!claim.sight, "this game takes no sight");
    if (claim.kind == Claim::Kind::cop_number) {
        demand(check_parts(proof, budget, positions) == std::pair(claim.lower, claim.upper), not_the_sums);
    } else if (claim.kind == Claim::Kind::win) {
        positions += check_strategy(Core(proof.board, budget), proof.rules, proof.strategy, claim.cops,
                                    claim.rounds, budget);
    } else if (proof.safe_set) {
        demand(proof.safe_set->cops == claim.cops, "the safe set is for another team than the claim");
        positions += check_safe_set(Core(proof.board, budget), proof.rules, *proof.safe_set, budget);
    } else {
        demand(check_parts(proof, budget, positions).first > claim.cops,
               "the parts' lower bounds do not add up to more than the team");
    }
}

}  // namespace

Verdict verdict_of(const std::function<void(std::uint64_t& positions)>& check, const Budget& budget) {
    budget.check();
    Verdict verdict;
    std::uint64_t positions = 0;
    try {
        check(positions);
    } catch (const Refuted& refuted) {
        verdict = refuted.verdict;
    }
    verdict.positions = positions;
    return verdict;
}

}  // namespace detail::proof

Evidence::Evidence(std::shared_ptr<const detail::proof::Contents> contents)
    : contents_(std::move(contents)) {}

const Board& Evidence::board() const {
    return contents_->board;
}

const Rules& Evidence::rules() const {
    return contents_->rules;
}

const Claim& Evidence::claim() const {
    return contents_->claim;
}

Verdict verify(const Evidence& evidence, const Options& options) {
    const detail::Budget budget(options);
    return detail::proof::verdict_of(
        [&](auto& positions) { detail::proof::check_claim(evidence.detail(), budget, positions); }, budget);
}

Verdict verify(const Solution& solution, const Options& options) {
    const detail::Budget budget(options);
    return detail::proof::verdict_of(
        [&](auto& positions) { detail::proof::check_table(solution.detail(), budget, positions); }, budget);
}

}  // namespace pursuit
