// The table of engines, and the choice among them: the quickest that can play the game and fits the memory.
#include "engine/engine.hpp"

#include "engine/crowd/crowd.hpp"
#include "engine/folded/folded.hpp"
#include "engine/generic.hpp"
#include "engine/job.hpp"
#include "engine/known_rules.hpp"
#include "engine/orbits/orbits.hpp"
#include "engine/small/small_engine.hpp"
#include "engine/sweep/plan.hpp"
#include "engine/sweep/sweep.hpp"

#include <pursuit/errors.hpp>
#include <pursuit/version.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace pursuit::detail {
namespace {

struct EngineRow {
    std::string_view name;
    /// The choice of `Options::engine` that it counts as. `Engine::automatic` allows every row.
    Engine kind;
    /// By the rules, the goal and the sizes. It takes no time.
    bool (*can_play)(const Job&);
    /// Empty if a closer look rules the engine out, or shows that it takes longer than `to_beat`.
    std::optional<Effort> (*estimate)(Job&, double to_beat);
    Outcome (*run)(Job&);
    /// Whether it has a way of its own to `Goal::escapes`. The others are asked for a table.
    bool finds_escapes = false;
};

std::optional<Effort> estimate_sweep(Job& job, double /*to_beat*/) {
    const SweepCosts round(job.board.order(), job.request.cops, job.cop_degree, job.robber_degree);
    const double bytes =
        sweep_table_bytes(job.board.order(), job.request, may_sweep_in_place(job.request, job.budget));
    constexpr double setting_up = 20'000;
    const double recording = job.request.goal == Goal::table ? 2 * bytes : 0;
    return Effort{setting_up + job.likely_rounds * (job.crowding() * round.cop_step + round.robber_step) +
                      recording,
                  bytes};
}

Outcome run_sweep(Job& job) {
    return play_rounds(*make_sweep(job.board, job.request, job.budget), job.board, job.request, job.budget);
}

std::optional<Effort> estimate_generic(Job& job, double /*to_beat*/) {
    const double positions = job.occurring_teams() * static_cast<double>(job.board.order());
    const double moves = std::min(job.teams, std::pow(job.cop_degree, job.request.cops)) + job.robber_degree;
    constexpr double a_position = 1000;
    constexpr double a_move = 50;
    constexpr double bytes_a_position = 40;
    return Effort{positions * (a_position + moves * a_move), positions * bytes_a_position};
}

Outcome run_generic_job(Job& job) {
    return run_generic(job.board, job.request, job.budget);
}

// The rows that look for symmetry come last, when the time that they have to beat is known.
constexpr std::array engine_table{
    EngineRow{"generic", Engine::generic, [](const Job& /*job*/) { return true; }, estimate_generic,
              run_generic_job},
    EngineRow{"small", Engine::automatic, small_can_play, estimate_small, run_small},
    EngineRow{"sweep", Engine::sweep, [](const Job& job) { return job.board.order() > 0; }, estimate_sweep,
              run_sweep, true},
    EngineRow{"crowd", Engine::automatic, crowd_can_play, estimate_crowd, run_crowd},
    EngineRow{"folded", Engine::sweep, folded_can_play, estimate_folded, run_folded, true},
    EngineRow{"orbits", Engine::sweep, orbits_can_play, estimate_orbits, run_orbits},
};

/// One request, and the form in which each engine is given it.
class Chooser {
public:
    Chooser(const Board& board, const Request& request, const Budget& budget)
        : goal_(request.goal), request_(request), budget_(budget), job_(board, request_, budget_),
          rules_known_(fast_engines_know(job_.rules)) {}

    struct Offer {
        const EngineRow* row;
        Effort estimate;
    };

    /// In the order of the table. If `cheapest_only`, an estimate is not pursued once it cannot win.
    std::vector<Offer> offers(bool cheapest_only) {
        std::vector<Offer> found;
        double to_beat = endless_time;
        for (const EngineRow& row : engine_table) {
            if (!allowed(row) || !row.can_play(job_for(row))) continue;
            const std::optional<Effort> estimate = row.estimate(job_, to_beat);
            if (!estimate) continue;
            found.push_back({&row, *estimate});
            if (cheapest_only && fits(found.back())) to_beat = std::min(to_beat, estimate->nanoseconds);
        }
        return found;
    }

    Outcome run_cheapest() {
        std::vector<Offer> all = offers(true);
        if (all.empty())
            throw InvalidInput(fmt::format("there is no engine '{}' for this game", request_.engine));
        // If none fits, the smallest says how much memory the game takes.
        const auto bytes = [](const Offer& offer) { return offer.estimate.bytes; };
        budget_.require(bytes(std::ranges::min(all, {}, bytes)), request_.cops, job_.board.order());
        std::erase_if(all, [&](const Offer& offer) { return !fits(offer); });
        std::ranges::stable_sort(all, {}, [](const Offer& offer) { return offer.estimate.nanoseconds; });
        // An estimate of memory can be too low, and then the next engine has its turn.
        for (const Offer& offer : std::span(all).first(all.size() - 1)) {
            try {
                return run_row(*offer.row);
            } catch (const LimitExceeded& limit) {
                if (limit.limit != Limit::memory) throw;
            }
        }
        return run_row(*all.back().row);
    }

private:
    bool allowed(const EngineRow& row) const {
        if (row.kind != Engine::generic && !rules_known_) return false;
        if (!request_.engine.empty()) return row.name == request_.engine;
        const Engine wanted = budget_.engine();
        return wanted == Engine::automatic || wanted == row.kind ||
               (row.kind == Engine::generic && job_.board.order() == 0);
    }

    bool fits(const Offer& offer) const { return budget_.fits(offer.estimate.bytes); }

    Job& job_for(const EngineRow& row) {
        if (goal_ == Goal::escapes) {
            request_.goal = row.finds_escapes ? Goal::escapes : Goal::table;
            request_.until_won = !row.finds_escapes;
        }
        return job_;
    }

    Outcome run_row(const EngineRow& row) {
        budget_.name_engine(row.name);
        Outcome outcome = row.run(job_for(row));
        outcome.engine = row.name;
        return outcome;
    }

    Goal goal_;
    Request request_;
    Budget budget_;
    Job job_;
    bool rules_known_;
};

}  // namespace

void check_rules(const Board& board, const Rules& rules, Engine engine) {
    validate(rules, board);
    if (engine == Engine::sweep && !fast_engines_know(rules))
        throw InvalidInput(
            fmt::format("`engine=sweep` cannot play `{}`; use `engine=automatic`", to_string(rules)));
}

void check_team(std::size_t cops) {
    if (cops > largest_team)
        throw LimitExceeded(fmt::format("{} cops are more than the limit of {}", cops, largest_team));
}

Outcome run(const Board& board, const Request& request, const Budget& budget) {
    budget.check();
    check_team(request.cops);
    return Chooser(board, request, budget).run_cheapest();
}

std::optional<double> least_effort(const Board& board, const Request& request, const Budget& budget) {
    if (request.cops > largest_team) return {};
    std::optional<double> least;
    for (const auto& [row, estimate] : Chooser(board, request, budget).offers(true))
        if (budget.fits(estimate.bytes)) least = std::min(estimate.nanoseconds, least.value_or(endless_time));
    return least;
}

std::vector<EngineCost> estimate_engines(const Board& board, const Request& request, const Budget& budget) {
    std::vector<EngineCost> costs;
    for (const auto& [row, estimate] : Chooser(board, request, budget).offers(false))
        costs.push_back({row->name, estimate});
    return costs;
}

}  // namespace pursuit::detail

std::string_view pursuit::version() {
    return PURSUIT_VERSION;
}
