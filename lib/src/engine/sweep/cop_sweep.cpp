#include "engine/sweep/cop_sweep.hpp"

#include "base/threads.hpp"

#include <array>
#include <numeric>

namespace pursuit::detail {
namespace {

/// Steps a whole plane of the game of one cop, who has no slabs to share.
void move_lone_cop(const CopStep& step, std::size_t plane) {
    const Layout& layout = step.layout;
    const Word* const safe = step.tables.safe.words(plane, 0);
    const Word* barred = step.barred.any() ? step.barred.plane(plane).data() : nullptr;
    const bool may_stay = layout.layers.back().front().stay_from.has_value();
    for (std::size_t tile = 0; tile < layout.tiles; ++tile) {
        std::array<Word, tile_teams> results{};
        const Vertex first = tile * tile_teams;
        const Vertex end = first + layout.teams_in(tile);
        step.budget.spend(steps_below(layout.steps.direct, end - 1) -
                          steps_below(layout.steps.direct, first));
        for (Vertex cop = first; cop < end; ++cop) {
            Word result = ~Word{0};
            if (barred != nullptr)
                for (const Vertex to : layout.steps.direct[cop]) result &= safe[to] | *barred++;
            else
                for (const Vertex to : layout.steps.direct[cop])
                    result &= to != cop || may_stay ? safe[to] : ~Word{0};
            results[cop - first] = result;
        }
        keep_alive(step.tables, step.tally, plane, first, std::span(results).first(end - first));
    }
}

/// How many planes share the lanes of a descent. Blocks of one plane read much the same words. But they
/// differ in their tops, and a lane is wasted once its block has ended, which is sooner the more cops there
/// are.
std::size_t planes_together(const Layout& layout) {
    const std::size_t tops = std::clamp<std::size_t>(
        layout.order / (8 * std::max<std::size_t>(layout.cops - 1, 1)), 2, cell_lanes);
    return cell_lanes / std::bit_floor(tops);
}

}  // namespace

CopSweep::CopSweep(const Layout& layout, SweepTables& tables, const Budget& budget, std::size_t threads,
                   std::span<const Vertex> robbers)
    : layout_(layout), tables_(tables), budget_(budget), planes_(tables.safe.planes()), threads_(threads),
      has_cliques_(layout.clique_words() > 0), barred_(layout, robbers, budget),
      clique_slabs_((layout.clique_words() + overrun_words) * sizeof(Word)) {
    for (std::size_t thread = 0; thread < threads && layout.cops > 1; ++thread) scratch_.emplace_back(layout);
    reopen();
}

void CopSweep::reopen() {
    finished_.assign(layout_.cops > 1 ? layout_.order * planes_ : 0, false);
}

void CopSweep::run(Vertex low, Vertex high, std::span<LossCount> tallies) {
    tallies_ = tallies;
    tables_.alive_changes.give_up_list();
    if (layout_.cops == 1)
        return parallel_for(planes_, threads_, [&](std::size_t plane, std::size_t thread) {
            move_lone_cop(step(thread), plane);
        });

    std::vector<Block> blocks = open_blocks(low, high);
    // The highest cop's clique slabs are kept for one plane at a time.
    for (auto first = blocks.begin(), end = first; first != blocks.end(); first = end) {
        const std::size_t plane = first->plane;
        end = std::find_if(first, blocks.end(),
                           [&](const Block& block) { return has_cliques_ && block.plane != plane; });
        if (has_cliques_) share_cliques(plane);
        move_blocks({first, end}, low, high);
    }
    for (const Block& block : blocks) finished_[block.top * planes_ + block.plane] = block.finished;
}

std::vector<Block> CopSweep::open_blocks(Vertex low, Vertex high) const {
    std::vector<Block> blocks;
    std::vector<std::size_t> changed_below(layout_.tiles + 1);
    for (std::size_t plane = 0; plane < planes_; ++plane) {
        budget_.spend(layout_.tiles + high - low);
        for (std::size_t tile = 0; tile < layout_.tiles; ++tile)
            changed_below[tile + 1] =
                changed_below[tile] + (tables_.safe_changes.marked(plane, tile) ? 1 : 0);
        for (Vertex top = high; top-- > low;) {
            const Rank first_read =
                layout_.first_team(std::min<Vertex>(top, layout_.variant->cop_steps[top].front()));
            const Rank end_read = layout_.first_team(layout_.reach[top] + 1);
            const bool changed =
                changed_below[divide_up(end_read, tile_teams)] > changed_below[first_read / tile_teams];
            if (changed && !finished_[top * planes_ + plane]) blocks.push_back({top, plane});
        }
    }
    // The rows of two cops go in the order of memory.
    const std::size_t together = planes_together(layout_);
    if (layout_.cops == 2) std::ranges::reverse(blocks);
    else if (!has_cliques_)
        std::ranges::stable_sort(blocks, std::greater{}, [&](const Block& block) {
            return std::pair(block.plane / together, block.top);
        });
    return blocks;
}

CopStep CopSweep::step(std::size_t thread) const {
    return {layout_,
            barred_,
            tables_,
            budget_,
            clique_slabs_.as<Word>(),
            tallies_.empty() ? nullptr : &tallies_[thread]};
}

void CopSweep::share_cliques(std::size_t plane) {
    const std::size_t batch = layout_.cops == 2 ? 64 : 1;
    const std::size_t jobs = divide_up(layout_.order, batch);
    parallel_for(jobs, threads_, [&](std::size_t job, std::size_t thread) {
        const Vertex low = (jobs - 1 - job) * batch;
        fill_clique_slabs(step(thread), plane, low, std::min(low + batch, layout_.order), scratch_[thread]);
    });
}

// The blocks of two cops are single rows, so a job has many that follow each other in memory. Each thread's
// share is the jobs in its part of the teams, as it is in the robber's step.
void CopSweep::move_blocks(std::span<Block> blocks, Vertex low, Vertex high) {
    const std::size_t batch = cell_lanes * (layout_.cops == 2 ? 16 : 1);
    const Rank first = layout_.first_team(low);
    const Rank share_teams = divide_up(layout_.first_team(high) - first, threads_);
    const auto share_of = [&](std::span<Block> job) {
        return (layout_.first_team(job[job.size() / 2].top) - first) / share_teams;
    };
    std::vector<std::span<Block>> jobs;
    std::vector<std::size_t> ends(threads_);
    for (std::size_t at = 0; at < blocks.size(); at += batch)
        ++ends[share_of(jobs.emplace_back(blocks.subspan(at, std::min(blocks.size() - at, batch))))];
    std::ranges::stable_sort(jobs, {}, share_of);
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    parallel_for_shares(ends, [&](std::size_t job, std::size_t thread) {
        for (std::size_t at = 0; at < jobs[job].size(); at += cell_lanes)
            move_cops(step(thread), jobs[job].subspan(at, std::min(jobs[job].size() - at, cell_lanes)),
                      scratch_[thread]);
    });
}

}  // namespace pursuit::detail
