#include "proof/passes.hpp"

#include "base/threads.hpp"

#include <pursuit/errors.hpp>

#include <fmt/format.h>

#include <atomic>
#include <thread>

namespace pursuit::detail::proof {

double count_all_teams(const Game& game) {
    constexpr std::size_t most_cops = 10'000;
    if (game.cops() > most_cops)
        throw LimitExceeded(Limit::size,
                            fmt::format("{} cops are more than the limit of {}", game.cops(), most_cops));
    // A removed cop counts as one on a further vertex.
    return count_teams(game.board().order() + (game.fewest_cops() < game.cops() ? 1 : 0), game.cops());
}

Passes::Passes(const Game& game, const Teams& teams, std::size_t count, const Budget& budget)
    : game_(game), teams_(teams), budget_(budget),
      threads_(budget.threads_for(4 * count_all_teams(game) * static_cast<double>(teams.order()))),
      count_(count) {}

void Passes::run(std::size_t size, std::size_t pieces,
                 const std::function<void(std::size_t, std::size_t)>& work) {
    const auto report = [&](std::size_t done) {
        const double share = static_cast<double>(done) / static_cast<double>(pieces);
        budget_.report({.cops = size,
                        .decided = (static_cast<double>(finished_) + share) / static_cast<double>(count_)});
    };
    const bool full = size == game_.cops();
    const auto caller = std::this_thread::get_id();
    std::atomic<std::size_t> done = 0;
    parallel_for(pieces, threads_, [&](std::size_t piece, std::size_t thread) {
        work(piece, thread);
        const std::size_t so_far = ++done;
        if (full && std::this_thread::get_id() == caller) report(so_far);
    });
    if (!full) return;
    report(pieces);
    ++finished_;
}

void Passes::visit_teams(const std::function<void(const Team&, Rank, std::size_t)>& visit) {
    const Rank batch = 1 + (Rank{1} << 18) / teams_.order();
    for (std::size_t size = game_.fewest_cops(); size <= game_.cops(); ++size) {
        const Rank count = teams_.count(size, teams_.order());
        run(size, (count + batch - 1) / batch, [&](std::size_t piece, std::size_t thread) {
            Team team = teams_.unrank(piece * batch, size);
            for (Rank rank = piece * batch; rank < std::min(count, (piece + 1) * batch); ++rank) {
                budget_.spend(teams_.order() + size);
                visit(team, rank, thread);
                teams_.advance(team);
            }
        });
    }
}

}  // namespace pursuit::detail::proof
