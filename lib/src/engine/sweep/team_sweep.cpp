#include "engine/sweep/team_sweep.hpp"

#include "base/threads.hpp"
#include "engine/sweep/frontier.hpp"
#include "engine/sweep/room.hpp"
#include "engine/sweep/runs.hpp"
#include "engine/sweep/survivors.hpp"

#include <numeric>

namespace pursuit::detail {

TeamSweep::TeamSweep(Renumbered game, const Request& request, const Budget& budget, SweepPaths& paths)
    : budget_(budget), paths_(paths), layout_(std::move(game), request.cops, budget),
      plan_(layout_, request, budget),
      tables_{BitTable(layout_.planes, layout_.tiles), BitTable(layout_.planes, plan_.alive_tiles),
              ChangeLog(layout_.planes, layout_.tiles, plan_.listed_cop_changes),
              ChangeLog(layout_.planes, layout_.tiles, plan_.listed_robber_changes)},
      cops_(layout_, tables_, budget, plan_.threads),

      winning_tiles_(layout_.tiles) {
    if (keeps_round_counts(request) && !robber_can_be_forced(layout_.rules())) {
        counts_ = std::make_shared<RoundCounts>(layout_.planes, layout_.tiles);
    } else if (request.goal == Goal::table) {
        const Rank positions = layout_.teams.count() * layout_.order;
        values_charge_ = budget.charge(static_cast<double>(positions), "the table of values");
        values_ = std::make_shared<ValueStore>(positions);
    }
    tally_wanted_ = values_ || (request.goal == Goal::histogram && request.first == Side::cops);
    tallies_.assign(plan_.threads, LossCount{values_.get(), layout_.order});
    for (std::size_t thread = 0; thread < plan_.threads; ++thread) robber_scratch_.emplace_back(layout_);
    paths.threads = std::max(paths.threads, plan_.threads);
    paths.cop_cliques = std::max(paths.cop_cliques, layout_.steps.cliques.order());
    paths.robber_cliques = std::max(paths.robber_cliques, layout_.robber_quads.cliques.heads.size());
}

template <class Work> void TeamSweep::for_tiles(std::size_t first, std::size_t end, Work work) {
    const std::size_t batch = std::clamp<std::size_t>((end - first) / (8 * plan_.threads), 1, 64);
    const std::size_t tile_steps =
        (layout_.variant->robber_steps.size() + layout_.order * layout_.cops) / 16 + 1;
    std::vector<std::size_t> ends(plan_.threads);
    for (std::size_t share = 0; share < plan_.threads; ++share)
        ends[share] = divide_up(end - first, batch) * (share + 1) / plan_.threads;
    parallel_for_shares(ends, [&](std::size_t item, std::size_t thread) {
        for (std::size_t tile = first + item * batch; tile < std::min(end, first + (item + 1) * batch);
             ++tile) {
            budget_.spend(tile_steps);
            work(tile, thread);
        }
    });
}

std::uint64_t TeamSweep::start(Side first) {
    const bool forced = robber_can_be_forced(layout_.rules());
    begin_tallies(0);
    cops_.reopen();
    has_winner_ = false;
    std::ranges::fill(winning_tiles_, 0);
    for_tiles(0, layout_.tiles, [&](std::size_t tile, std::size_t thread) {
        layout_.fill_free(tables_.safe, tile);
        tally_captured(tile, thread);
        if (plan_.in_place()) return;
        for (std::size_t plane = 0; plane < layout_.planes; ++plane)
            std::copy_n(tables_.safe.tile(plane, tile), tile_teams, tables_.alive.tile(plane, tile));
        seek_winner(standing_room(layout_, tables_.alive, tile, robber_scratch_[thread].spare), tile);
    });
    note_winners();
    safe_left_ = layout_.teams.count() * layout_.order - tallied();
    few_survivors_ = static_cast<std::uint64_t>(plan_.survivors_allowance / SweepCosts::survivor);
    if (forced && !plan_.in_place()) {
        tables_.alive_changes.mark_all();  // `safe` does not yet follow from `alive`
        if (first == Side::cops) sweep_robber(0, layout_.tiles, nullptr);
    }
    tables_.safe_changes.mark_all();
    opening_ = layout_.cops > 1 && !forced;
    count_round();
    return tallied();
}

std::uint64_t TeamSweep::move_cops(Plies plies) {
    if (plan_.in_place()) return 0;  // each wave has both halves
    begin_tallies(plies);
    if (std::exchange(opening_, false)) {
        capture_at_once();
    } else if (survivors_are_cheapest() && step_survivors()) {
        ++paths_.survivor_steps;
    } else if (tables_.safe_changes.listed()) {
        paths_.listed_cop_changes += tables_.safe_changes.list().size();
        push_cop_moves(layout_, tables_, tallies_.front(), budget_);
    } else {
        ++paths_.swept_cop_steps;
        cops_.run(0, layout_.order, tally_wanted_ ? std::span(tallies_) : std::span<LossCount>());
    }
    tables_.safe_changes.clear();
    count_round();
    return tallied();
}

std::uint64_t TeamSweep::move_robber(const TeamSweep* fewer) {
    assert(fewer == nullptr || (fewer->layout_.cops + 1 == layout_.cops && !fewer->plan_.in_place()));
    if (plan_.in_place()) return play_waves(fewer);
    if (fewer != nullptr) mark_attacks(layout_, fewer->tables_.alive_changes, tables_.alive_changes);
    return robber_step_is_sparse() ? push_robber() : sweep_robber(0, layout_.tiles, fewer);
}

// Most teams can be passed over, since their least vertex is past that of the best so far.
Team TeamSweep::first_winner() {
    assert(has_winner_ && !plan_.in_place());
    std::vector<Team> bests(plan_.threads);
    for_tiles(0, layout_.tiles, [&](std::size_t tile, std::size_t thread) {
        if (winning_tiles_[tile] == 0) return;
        budget_.spend(tile_teams);
        Team best = bests[thread];
        const BitTable& room = standing_room(layout_, tables_.alive, tile, robber_scratch_[thread].spare);
        for_each_run(layout_.teams, tile, 1, [&](const Run& run) {
            const auto may_lead = [&](Vertex cop) {
                return best.empty() || layout_.originals[cop] <= best.front();
            };
            const bool higher_may_lead = std::ranges::any_of(run.higher, may_lead);
            for (std::size_t at = 0; at < run.count; ++at) {
                if (!(higher_may_lead || may_lead(run.lowest + at)) || !room.row_is_empty(run.first + at))
                    continue;
                Team team(1, run.lowest + at);
                team.insert(team.end(), run.higher.begin(), run.higher.end());
                layout_.keep_least(std::move(team), best);
            }
        });
        bests[thread] = best;
    });
    std::erase(bests, Team());
    return std::ranges::min(bests);
}

void TeamSweep::begin_tallies(Plies plies) {
    // The old entries are a third of the peak, and are charged already.
    if (values_)
        values_->make_room_for(
            plies,
            [&](double peak) {
                budget_.require(peak * 2 / 3, layout_.cops, layout_.order);
                budget_.recharge(values_charge_, peak * 2 / 3, "the table of values");
            },
            budget_);
    for (LossCount& tally : tallies_) tally = {tally.values, tally.order, plies};
}

void TeamSweep::tally_captured(std::size_t tile, std::size_t thread) {
    LossCount& tally = tallies_[thread];
    if (!values_) {
        tally.count += layout_.teams_in(tile) * layout_.order - count_bits(layout_, tables_.safe, tile);
        return;
    }
    BitTable& all = robber_scratch_[thread].spare;
    all.slide_to(tile);
    fill_all(layout_.teams, all, tile);
    for (std::uint32_t plane = 0; plane < layout_.planes; ++plane)
        for (Rank team = tile * tile_teams; team < (tile + 1) * tile_teams; ++team)
            if (const Word lost = *all.words(plane, team) ^ *tables_.safe.words(plane, team); lost != 0)
                tally.add({team, plane, lost});
}

std::uint64_t TeamSweep::tallied() const {
    return std::transform_reduce(tallies_.begin(), tallies_.end(), std::uint64_t{0}, std::plus{},
                                 std::mem_fn(&LossCount::count));
}

void TeamSweep::seek_winner(const BitTable& room, std::size_t tile) {
    if (!has_winner_ && has_empty_row(layout_, room, tile)) winning_tiles_[tile] = 1;
}

void TeamSweep::note_winners() {
    has_winner_ = has_winner_ || std::ranges::find(winning_tiles_, 1) != winning_tiles_.end();
}

void TeamSweep::count_round() {
    if (!counts_) return;
    counts_->next_round(budget_, values_charge_);
    for_tiles(0, layout_.tiles,
              [&](std::size_t tile, std::size_t /*thread*/) { counts_->add(tables_.alive, tile); });
}

/// The cops' step of the first round, in which each cop captures on its own.
void TeamSweep::capture_at_once() {
    const Zones zones(layout_.teams, layout_.threats_within_a_move(budget_), budget_);
    for_tiles(0, layout_.tiles, [&](std::size_t tile, std::size_t thread) {
        if (!tally_wanted_) return zones.fill_outside(layout_.teams, tables_.alive, tile);
        BitTable& outside = robber_scratch_[thread].spare;
        outside.slide_to(tile);
        zones.fill_outside(layout_.teams, outside, tile);
        for (std::size_t plane = 0; plane < layout_.planes; ++plane)
            keep_alive(tables_, &tallies_[thread], plane, tile * tile_teams,
                       {outside.tile(plane, tile), tile_teams});
    });
    tables_.alive_changes.mark_all();
}

bool TeamSweep::survivors_are_cheapest() const {
    if (safe_left_ >= few_survivors_) return false;
    if (!tables_.safe_changes.listed()) return true;
    const double cost = plan_.costs.scan + static_cast<double>(safe_left_) * SweepCosts::survivor;
    return cost / static_cast<double>(plan_.threads) <
           static_cast<double>(tables_.safe_changes.list().size()) * plan_.costs.cop_push;
}

/// Returns whether the step is complete. If not, too many positions outlast it, and another way must finish.
bool TeamSweep::step_survivors() {
    tables_.alive_changes.give_up_list();
    const auto most_steps = static_cast<std::uint64_t>(plan_.survivors_allowance / SweepCosts::tried_step);
    std::vector<SurvivorStep> steps;
    steps.reserve(plan_.threads);
    for (LossCount& tally : tallies_)
        steps.emplace_back(layout_, tables_, tally, most_steps / plan_.threads + 1, budget_);
    for_tiles(0, layout_.tiles, [&](std::size_t tile, std::size_t thread) { steps[thread].run(tile); });
    if (std::ranges::none_of(steps, &SurvivorStep::gave_up)) return true;
    ++paths_.survivor_steps_given_up;
    few_survivors_ = safe_left_ / 8;
    return false;
}

std::uint64_t TeamSweep::play_waves(const TeamSweep* fewer) {
    std::uint64_t lost = 0;
    for (std::size_t wave = 1;
         wave < plan_.waves.size() && !(has_winner_ && budget_.allows(&Shortcuts::early_stop)); ++wave) {
        ++paths_.waves;
        const Vertex low = plan_.waves[wave];
        const Vertex high = plan_.waves[wave - 1];
        const std::size_t first = layout_.first_team(low) / tile_teams;
        const std::size_t end = divide_up(layout_.first_team(high), tile_teams);
        assert(end - first <= plan_.alive_tiles);
        tables_.alive.slide_to(first);
        for_tiles(first, end,
                  [&](std::size_t tile, std::size_t /*thread*/) { layout_.fill_free(tables_.alive, tile); });
        cops_.reopen();  // and `safe` stays marked throughout, so no block of the fresh wave is skipped
        cops_.run(low, high);
        tables_.alive_changes.mark_all();
        lost += sweep_robber(first, end, fewer);
    }
    return lost;
}

bool TeamSweep::robber_step_is_sparse() const {
    return tables_.alive_changes.listed() && layout_.robber_takes_plain_steps() &&
           static_cast<double>(tallies_.front().count) * plan_.costs.robber_push <
               plan_.costs.robber_step / static_cast<double>(plan_.threads);
}

std::uint64_t TeamSweep::push_robber() {
    paths_.listed_robber_changes += tables_.alive_changes.list().size();
    if (!has_winner_)
        for (const Change& change : tables_.alive_changes.list())
            if (*tables_.alive.words(change.plane, change.team) == 0 &&
                tables_.alive.row_is_empty(change.team)) {
                winning_tiles_[change.team / tile_teams] = 1;
                has_winner_ = true;
            }
    const std::uint64_t lost = push_robber_moves(layout_, tables_, budget_);
    tables_.alive_changes.clear();
    safe_left_ -= lost;
    return lost;
}

std::uint64_t TeamSweep::sweep_robber(std::size_t first, std::size_t end, const TeamSweep* fewer) {
    const bool attacks = layout_.variant->robber_removes_cops();
    for_tiles(first, end, [&](std::size_t tile, std::size_t thread) {
        if (!tables_.alive_changes.marked(tile)) return;
        RobberScratch& scratch = robber_scratch_[thread];
        const BitTable* room = &standing_room(layout_, tables_.alive, tile, scratch.spare);
        seek_winner(*room, tile);
        if (attacks)
            room = &attacking_room(layout_, tables_.alive, fewer != nullptr ? &fewer->tables_.alive : nullptr,
                                   tile, scratch.spare);
        detail::move_robber(layout_, tables_, *room, tile, scratch, budget_);
    });
    note_winners();
    tables_.alive_changes.clear();
    std::uint64_t lost = 0;
    for (RobberScratch& scratch : robber_scratch_) {
        lost += std::exchange(scratch.lost, 0);
        for (const Change& change : scratch.changes) tables_.safe_changes.add(change);
        scratch.changes.clear();
    }
    safe_left_ -= lost;
    return lost;
}

}  // namespace pursuit::detail
