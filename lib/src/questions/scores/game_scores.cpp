// The scores of the cop number and the capture time.
//
// How long the cops take says little of how near they are to losing, since paths are slow too. Traps do: the
// positions in which the robber is to move and is caught in the next round. In the standard game they are
// counted without playing, and if there are none the cops lose. Under other rules the game is played, and a
// restart counts either the positions that he loses soon, or the placements that win.
#include "questions/scores/covers.hpp"
#include "questions/scores/scores.hpp"
#include "questions/subject.hpp"

#include <cmath>
#include <cstring>
#include <utility>

namespace pursuit::detail::scores {
namespace {

/// The sum of log(1 + count), for which one trap more matters most at a vertex that has few.
class LogSum {
public:
    void add(std::uint64_t count) {
        product_ *= 1 + static_cast<double>(count);
        if (product_ > 1e200) sum_ += std::log(std::exchange(product_, 1));
    }
    double value() const { return sum_ + std::log(product_); }

private:
    double sum_ = 0;
    double product_ = 1;
};

/// Whether this many cops win. Empty if that takes a game that is not small.
std::optional<bool> small_team_wins(const Inquiry& inquiry, std::size_t cops) {
    const auto found = play_small<std::optional<std::size_t>>(
        inquiry, [&](auto& solver, const auto& graph) { return solver.cop_number(graph, cops); });
    return found ? std::optional(*found <= cops) : std::nullopt;
}

struct Traps {
    double log_sum = 0;
    std::size_t vertices = 0;  ///< Those that have any.
};

Traps count_traps(const Subject& subject, std::size_t cops) {
    const auto graph = subject.wide_bit_graph();
    LogSum sum;
    std::size_t trapped = 0;
    for (Vertex vertex = 0; vertex < graph.order; ++vertex) {
        const std::uint64_t around = graph.closed[vertex];
        const auto breadth = static_cast<std::size_t>(std::popcount(around));
        const std::uint64_t elsewhere = graph.vertices() & ~small::only<std::uint64_t>(vertex);
        // Where they are too slow to count, they count as more than all teams, and as fewer at a lower
        // degree.
        const std::uint64_t count = count_covers(graph, around, elsewhere, cops, breadth)
                                        .value_or(teams_on(graph.order, cops) * breadth);
        sum.add(count);
        trapped += count > 0 ? 1 : 0;
    }
    return {sum.value(), trapped};
}

double by_traps(const Inquiry& inquiry, std::size_t cops, double limit) {
    const Traps traps = count_traps(inquiry.subject(), cops);
    if (inquiry.context().rules() != Rules{}) {  // the traps are only a guide
        const double distance = 1 + traps.log_sum;
        return distance > limit || inquiry.knowledge().cop_number.at_most(cops).value_or(true) ? distance : 0;
    }
    // He may also escape among traps. The larger the game, the fewer they must be to make it worth playing.
    constexpr std::uint64_t quick_teams = 500;
    const std::size_t order = inquiry.subject().order();
    const bool few =
        traps.vertices <= std::max<std::uint64_t>(2, quick_teams * order / teams_on(order, cops));
    if (traps.vertices == 0 || !few || traps.log_sum > limit) return traps.log_sum;
    return small_team_wins(inquiry, cops).value_or(true) ? traps.log_sum : 0;
}

/// By the positions that the robber, who is to move, loses within `depth` rounds.
template <class Set>
double by_quick_losses(small::SmallGame<Set>& game, std::size_t cops, std::size_t depth, double limit,
                       const Budget& budget) {
    std::size_t round = 1;
    bool changing = game.begin_round(round, budget);
    while (round <= depth && changing) {
        game.move_cops();
        changing = game.begin_round(++round, budget);
    }
    std::array<std::uint32_t, small::capacity<Set>> losses{};
    const auto free = game.free(cops);
    const auto safe = game.safe(cops);
    for (std::size_t team = 0; team < free.size(); ++team)
        for (const Vertex robber : small::Members{static_cast<Set>(free[team] & ~safe[team])})
            ++losses[robber];
    LogSum sum;
    for (const std::uint32_t count : losses) sum.add(count);
    const double distance = 1 + sum.value();
    if (distance > limit) return distance;
    for (; changing && !game.has_winner(); changing = game.begin_round(++round, budget)) game.move_cops();
    return game.has_winner() ? distance : 0;
}

template <class Set> std::size_t count_winners(const small::SmallGame<Set>& game, std::size_t teams) {
    std::uint32_t winners = 0;
    for (Rank team = 0; team < teams; ++team) winners += game.wins(team) ? 1 : 0;
    return winners;
}

/// By the placements that win, where a slow one counts for less. Zombies cannot regroup, so theirs can be
/// few.
template <class Set>
double by_winners(small::SmallGame<Set>& game, std::size_t cops, double limit, const Budget& budget) {
    const std::size_t teams = game.alive(cops).size();
    std::size_t winners = 0;
    double weight = 0;
    double distance = 0;
    for (std::size_t round = 1; winners < teams && distance <= limit && game.begin_round(round, budget);
         ++round) {
        game.move_cops();
        const std::size_t before = std::exchange(winners, count_winners(game, teams));
        weight += static_cast<double>(winners - before) / static_cast<double>(round);
        if (winners > 0) distance = 1 + 4 * std::log1p(4 * weight);
    }
    return distance;
}

template <class Set> double count_members(std::span<const Set> sets) {
    constexpr std::size_t together = 64 / small::capacity<Set>;
    int members = 0;
    for (; sets.size() >= together; sets = sets.subspan(together)) {
        std::uint64_t word = 0;
        std::memcpy(&word, sets.data(), sizeof(word));
        members += std::popcount(word);
    }
    for (const Set set : sets) members += std::popcount(set);
    return members;
}

/// The rounds that are missing, where a round counts in part by the share of the positions that outlast it.
template <class Set>
double by_survivors(small::SmallGame<Set>& game, std::size_t cops, const Aim& aim, const Budget& budget) {
    const double positions = count_members(game.alive(cops));
    const double by_share = aim.style % 2 == 0 ? 0.1 : 0.5;
    double length = 0;
    for (std::size_t round = 1; !game.has_winner(); ++round) {
        if (static_cast<double>(round) > aim.threshold || !game.begin_round(round, budget)) return 0;
        const double share = count_members(game.alive(cops)) / std::max(positions, 1.0);
        length += 1 - by_share * (1 - share);
        game.move_cops();
    }
    return aim.threshold + 1 - length;
}

/// What `measure(game, budget)` gives, if the game is small.
template <class Measure> Score on_small_game(const Inquiry& inquiry, std::size_t cops, Measure measure) {
    return play_small<Score>(inquiry, [&](auto& solver, const auto& graph) -> Score {
        auto* game = solver.start_game(graph, cops);
        if (game == nullptr) return {};
        return measure(*game, inquiry.subject().clock());
    });
}

}  // namespace

Score cop_number(Inquiry& inquiry, const Aim& aim) {
    if (!inquiry.subject().is_small() || aim.threshold < 1 || aim.threshold > most_counted_cops) return {};
    const auto cops = static_cast<std::size_t>(aim.threshold);
    if (!aim.above) {  // the value itself would take the games of larger teams
        const auto wins = small_team_wins(inquiry, cops);
        return wins ? Score(*wins ? 0 : 1) : std::nullopt;
    }
    if (inquiry.context().rules() != Rules{})
        if (const Score played = on_small_game(inquiry, cops, [&](auto& game, const Budget& budget) {
                const unsigned depth = (aim.style + 2) % 4;
                return depth == 0 ? by_winners(game, cops, aim.limit, budget)
                                  : by_quick_losses(game, cops, depth, aim.limit, budget);
            }))
            return played;
    return by_traps(inquiry, cops, aim.limit);
}

Score capture_time(Inquiry& inquiry, const Aim& aim) {
    if (!aim.above) return {};
    const std::size_t cops = inquiry.arguments()[0];
    const Score missing = on_small_game(inquiry, cops, [&](auto& game, const Budget& budget) {
        return by_survivors(game, cops, aim, budget);
    });
    // The longest games are on graphs where the cops nearly lose, so most styles count the traps too.
    const double weight = std::array{0.0, 0.15, 0.5}.at(aim.style % 3);
    if (!missing || *missing == 0 || *missing > aim.limit || weight == 0) return missing;
    return *missing + weight * count_traps(inquiry.subject(), cops).log_sum;
}

}  // namespace pursuit::detail::scores
