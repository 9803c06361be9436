// The drunk robber, by value iteration with a proved bound on the error.
//
// Let T be one round of best play, and E the expectations with the cops to move. From V = 0, the iterates
// of T rise to E. If TV - V <= d < 1 everywhere, then U = V / (1 - d) has TU <= U, and so E <= U. Rounding
// is added to d, and bounds V from above in the same way, so the figure that is reported is certain.
#include "base/threads.hpp"
#include "game/game.hpp"
#include "graph/graph_invariants.hpp"
#include "questions/capture_time.hpp"
#include "questions/table.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/errors.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace pursuit {
namespace {

using detail::Budget;
using detail::Rank;
using detail::Team;

constexpr double drunk_tolerance = 2e-10;

template <class Real> class DrunkGame {
public:
    DrunkGame(const Board& board, std::size_t cops, const Budget& budget)
        : game_(board, {}, cops, budget), teams_(board.order(), cops), budget_(budget), order_(board.order()),
          component_(order_), before_(teams_.count() * order_), after_(before_.size()) {
        for (const std::vector<Vertex>& vertices : detail::components(board, budget))
            for (const Vertex vertex : vertices) {
                component_[vertex] = vertices.front();
                widest_ = std::max(widest_, board.neighbours(vertex).size());
            }
    }

    /// Empty if rounding in `Real` is too coarse for the tolerance.
    std::optional<DrunkCapture> solve() {
        const std::size_t threads = budget_.threads_for(10.0 * static_cast<double>(before_.size()));
        for (std::size_t round = 1;; ++round) {
            std::vector<Change> changes(threads);
            detail::parallel_for(teams_.count(), threads,
                                 [&](Rank team, std::size_t /*thread*/) { move_robber(team); });
            detail::parallel_for(teams_.count(), threads,
                                 [&](Rank team, std::size_t thread) { move_cops(team, changes[thread]); });
            const Real rise = std::ranges::max(changes, {}, &Change::rise).rise;
            const Real largest = std::ranges::max(changes, {}, &Change::largest).largest;
            budget_.report(
                {game_.cops(), round, static_cast<double>(1 - std::min<Real>(rise, 1)), "value iteration"});

            const Real rounding =
                largest * static_cast<Real>(widest_ + 4) * std::numeric_limits<Real>::epsilon();
            const Real slack = rise + rounding;
            if (slack < 1 && largest * slack / (1 - slack) <= drunk_tolerance) return best_placement();
            if (largest * rounding > drunk_tolerance / 2) return std::nullopt;
        }
    }

private:
    static constexpr Real infinite = std::numeric_limits<Real>::infinity();

    struct Change {
        Real rise = 0;
        Real largest = 0;
    };

    std::span<Real> row(std::vector<Real>& table, Rank team) const { return {&table[team * order_], order_}; }

    /// The further rounds to expect once the cops have moved here.
    void move_robber(Rank team) {
        budget_.spend(order_ + game_.board().size());
        const auto expected = row(before_, team);
        const auto averaged = row(after_, team);
        for (Vertex robber = 0; robber < order_; ++robber) {
            const auto exits = game_.board().neighbours(robber);
            Real sum = 0;
            for (const Vertex exit : exits) sum += expected[exit];
            averaged[robber] = exits.empty() ? 0 : sum / static_cast<Real>(exits.size());
        }
        for (const Vertex cop : teams_.unrank(team)) averaged[cop] = 0;
    }

    /// A robber with no cop in his component keeps the value 0 here, and is counted as free in `mean`.
    void move_cops(Rank team, Change& change) {
        const Team cops = teams_.unrank(team);
        std::vector<Real> least(order_, infinite);
        for (const Team& moved : game_.cop_moves(cops, 0, budget_)) {
            budget_.spend(1 + order_ / 8);
            std::ranges::transform(least, row(after_, teams_.rank(moved)), least.begin(),
                                   [](Real one, Real other) { return std::min(one, other); });
        }
        const auto expected = row(before_, team);
        Change here = change;
        for (Vertex robber = 0; robber < order_; ++robber) {
            if (detail::holds(cops, robber) || !hunted(cops, robber)) continue;
            const Real value = 1 + least[robber];
            here = {std::max(here.rise, std::abs(value - expected[robber])), std::max(here.largest, value)};
            expected[robber] = value;
        }
        change = here;
    }

    bool hunted(const Team& cops, Vertex robber) const {
        return std::ranges::any_of(cops, [&](Vertex cop) { return component_[cop] == component_[robber]; });
    }

    double mean(const Team& cops) {
        budget_.spend(order_ + cops.size());
        for (Vertex robber = 0; robber < order_; ++robber)
            if (!hunted(cops, robber)) return std::numeric_limits<double>::infinity();
        const auto expected = row(before_, teams_.rank(cops));
        return static_cast<double>(std::accumulate(expected.begin(), expected.end(), 0.0L) /
                                   static_cast<long double>(order_));
    }

    /// Placements that the tolerance cannot tell apart count as equal.
    DrunkCapture best_placement() {
        double least = std::numeric_limits<double>::infinity();
        Team cops(game_.cops(), 0);
        do least = std::min(least, mean(cops));
        while (teams_.advance(cops));

        DrunkCapture result{.cops = game_.cops(), .error_bound = 1e-9};
        if (std::isinf(least)) return result;
        result.expected_rounds = least;
        do {
            if (mean(cops) <= least + 2 * drunk_tolerance &&
                (result.placement.empty() || std::ranges::lexicographical_compare(cops, result.placement)))
                result.placement.assign(cops.begin(), cops.end());
        } while (teams_.advance(cops));
        return result;
    }

    detail::Game game_;
    detail::Teams teams_;
    const Budget& budget_;
    std::size_t order_;
    std::size_t widest_ = 0;
    std::vector<Vertex> component_;
    std::vector<Real> before_;  ///< With the cops to move.
    std::vector<Real> after_;   ///< With the robber to move.
};

template <class Real>
std::optional<DrunkCapture> solve_drunk(const Board& board, std::size_t cops, const Budget& budget) {
    const double positions = detail::count_teams(board.order(), cops) * static_cast<double>(board.order());
    const double bytes = positions * 2 * sizeof(Real);
    budget.require(bytes, cops, board.order());
    const detail::Charge memory = budget.charge(bytes, "the drunk robber's table");
    return DrunkGame<Real>(board, cops, budget).solve();
}

void require_undirected(const Board& board) {
    if (board.directed()) throw InvalidInput("`drunk` cannot be played on a directed graph");
}

/// Without the capture time against best play.
const DrunkCapture& drunk_capture(detail::Knowledge& known, std::size_t cops) {
    std::optional<DrunkCapture>& result = known.team(cops).drunk;
    if (known.board.order() == 0) return result.emplace(DrunkCapture{.cops = cops, .expected_rounds = 0});
    if (cops == 0) return result.emplace();
    detail::check_team(cops);
    if (!result) result = solve_drunk<double>(known.board, cops, known.budget);
    if (!result) result = solve_drunk<long double>(known.board, cops, known.budget);
    if (!result) throw LimitExceeded("the expected capture times are too large to be found to within 1e-9");
    return *result;
}

DrunkCapture with_best_play(detail::Knowledge& known, std::size_t cops) {
    DrunkCapture result = drunk_capture(known, cops);
    const Finding time = settle_capture_time(known, cops);
    detail::require_decided(time);
    if (!time.bounds.lower.is_never()) result.capture_time = time.bounds.lower.whole();
    if (result.expected_rounds > 0.0)
        result.cost_of_drunkenness = time.bounds.lower.real() / *result.expected_rounds;
    return result;
}

Finding narrow_drunk_time(Inquiry& inquiry) {
    require_undirected(inquiry.board());
    if (inquiry.first()) return inquiry.known();
    const auto& expected = drunk_capture(inquiry.knowledge(), inquiry.argument("cops")).expected_rounds;
    // Later digits are noise, which would make 1.5 differ from 1.5.
    return expected ? Number(std::round(*expected * 1e9) / 1e9) : Number::never();
}

Explanation explain_drunk_time(Inquiry& inquiry) {
    if (!inquiry.known().decided()) return {};
    const DrunkCapture found = with_best_play(inquiry.knowledge(), inquiry.argument("cops"));
    Explanation why = detail::explain_placement(inquiry, found.placement);
    why.facts.insert(why.facts.end(), {{"capture_time", Number(found.capture_time)},
                                       {"expected_capture_time", Number(found.expected_rounds)},
                                       {"error_bound", Number(found.error_bound)}});
    // With a cop on every vertex the ratio is 0/0, which is not never.
    if (found.capture_time != 0U)
        why.facts.push_back({"cost_of_drunkenness", Number(found.cost_of_drunkenness)});
    return why;
}

}  // namespace

Invariant detail::drunk_row() {
    return {.name = "drunk_capture_time",
            .help = "the expected rounds against a robber who walks at random, to nine decimals",
            .parameters = {{"cops", "cop_number"}},
            .kind = Number::Kind::real,
            .cost = Invariant::Cost::long_game,
            .function = narrow_drunk_time,
            .explain = explain_drunk_time};
}

DrunkCapture drunk_capture_time(const Board& board, const Options& options) {
    if (options.rules != Rules{}) {
        std::string rule = to_string(options.rules);
        rule = rule.substr(0, rule.find_first_of(" ="));
        std::ranges::replace(rule, '-', '_');
        throw InvalidInput(fmt::format("`drunk` cannot be combined with `{}`; drop one of them", rule));
    }
    require_undirected(board);
    if (options.engine == Engine::sweep)
        throw InvalidInput("`engine=sweep` cannot play `drunk`; use `engine=auto`");
    const Budget budget(options);
    detail::Knowledge known(board, {}, budget);
    return with_best_play(known, team_size(known, options));
}

}  // namespace pursuit
