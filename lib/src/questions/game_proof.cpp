#include "questions/game_proof.hpp"

#include "proof/contents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace pursuit::detail {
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

}  // namespace

Evidence prove_game_won(const Board& board, const GameQuestion& question, bool has_sight, Haste haste,
                        const Budget& budget) {
    proof::Contents contents{
        board,
        {},
        {.kind = Claim::Kind::win, .game = std::string(name_of(question.kind)), .cops = question.cops}};
    if (has_sight) contents.claim.sight = question.sight;
    if (board.order() > 0) {
        Strategy strategy = winning_strategy(board, question, haste, budget).value();
        contents.claim.rounds = strategy.rounds;
        contents.suspect_strategy = to_steps(std::move(strategy), board.order(), budget);
    }
    return Evidence(std::make_shared<const proof::Contents>(std::move(contents)));
}

void refuse_proof_without_win(GameKind kind) {
    throw InvalidInput(
        fmt::format("the cops have not won, and in the {} game only a win has a proof", name_of(kind)));
}

}  // namespace pursuit::detail
