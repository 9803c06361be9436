#include "engine/folded/folded.hpp"

#include "base/threads.hpp"
#include "engine/folded/folded_table.hpp"
#include "engine/folded/unfolded_step.hpp"
#include "engine/sweep/cop_sweep.hpp"
#include "engine/sweep/plan.hpp"

#include <atomic>
#include <utility>

namespace pursuit::detail {
namespace {

struct FoldedSizes {
    FoldedSizes(const Symmetry& symmetry, const Job& job)
        : teams(job.teams), images(count_images(symmetry.elements(), job.request.cops)),
          planes(static_cast<double>(divide_up(symmetry.vertex_orbits(), word_bits))) {}

    double bytes() const {
        return 2 * BitTable::bytes(static_cast<std::size_t>(planes), teams) + images * sizeof(std::uint32_t);
    }

    double teams;
    double images;
    double planes;
};

/// As many threads as pay and fit. Throws LimitExceeded if not even one fits.
std::size_t threads_that_fit(const Layout& layout, const FoldedSizes& sizes, const Budget& budget) {
    const double shared = sizes.bytes() + static_cast<double>(layout.clique_words() * sizeof(Word));
    const double each = CopScratch::bytes(layout) + static_cast<double>(3 * layout.order * sizeof(Cell));
    budget.require(shared + each, layout.cops, layout.order);
    std::size_t threads = budget.threads_for(8 * sizes.images * sizes.planes);
    while (threads > 1 && !budget.fits(shared + static_cast<double>(threads) * each)) --threads;
    return threads;
}

class FoldedSweep final : public RoundSolver {
public:
    FoldedSweep(const Symmetry& symmetry, const Job& job)
        : budget_(job.budget), layout_(job.board, job.rules, job.request.cops, budget_),
          threads_(threads_that_fit(layout_, FoldedSizes(symmetry, job), budget_)),
          charge_(budget_.charge(FoldedSizes(symmetry, job).bytes(), "the folded table")),
          folding_(layout_, symmetry.elements(), budget_, threads_),
          tables_{BitTable(folding_.planes, layout_.tiles), BitTable(folding_.planes, layout_.tiles),
                  ChangeLog(folding_.planes, layout_.tiles, 0), ChangeLog(folding_.planes, layout_.tiles, 0)},
          cops_(layout_, tables_, budget_, threads_, folding_.homes),
          scratch_(threads_, UnfoldedScratch(layout_)) {
        if (job.request.goal == Goal::table)
            counts_ = std::make_shared<RoundCounts>(folding_.planes, layout_.tiles);
    }

    Captures start(Side first) override {
        fill_outside(layout_.variant->threats, tables_.safe);
        std::uint64_t captured = layout_.teams.count() * layout_.order;
        for (std::size_t plane = 0; plane < folding_.planes; ++plane) {
            budget_.check();
            const std::span words(tables_.safe.words(plane, 0), layout_.teams.count());
            for (const Word word : words) captured -= folding_.count(plane, word);
            std::ranges::copy(words, tables_.alive.words(plane, 0));
        }
        count_round();
        has_winner_ = !first_winner().empty();
        cops_.reopen();
        opening_ = !robber_can_be_forced(layout_.rules());
        if (!opening_ && first == Side::cops) move_robber();
        tables_.safe_changes.mark_all();
        return {captured, captured};
    }

    Captures play_round(Plies /*plies*/) override {
        if (opening_) fill_outside(layout_.threats_within_a_move(budget_), tables_.alive);
        else cops_.run(0, layout_.order);
        count_round();
        tables_.safe_changes.give_up_list();
        tables_.safe_changes.clear();
        if (std::exchange(opening_, false)) tables_.safe_changes.mark_all();
        return {0, move_robber()};
    }

    bool has_winner() const override { return has_winner_; }

    Team first_winner() override {
        Team best;
        const std::size_t group_order = folding_.group.size();
        for (const std::span<const std::uint32_t> images : folding_.images)
            for (std::size_t at = 0; at < images.size(); at += group_order) {
                budget_.spend();
                const auto orbit = images.subspan(at, group_order);
                if (!std::ranges::all_of(orbit, [&](Rank team) { return tables_.alive.row_is_empty(team); }))
                    continue;
                for (const Rank team : orbit) layout_.keep_least(layout_.teams.unrank(team), best);
            }
        return best;
    }

    std::shared_ptr<const ValueTable> table() const override {
        return folded_table(layout_, folding_, tables_.alive, counts_);
    }

private:
    void count_round() {
        if (!counts_) return;
        counts_->next_round(budget_, counts_charge_);
        for (std::size_t tile = 0; tile < layout_.tiles; ++tile) {
            budget_.spend(8 * folding_.planes);
            counts_->add(tables_.alive, tile);
        }
    }

    /// Sets a table to the positions in which the robber is in the zone of no cop.
    void fill_outside(const Relation& zones, const BitTable& table) const {
        parallel_for(folding_.planes, threads_, [&](std::size_t plane, std::size_t /*thread*/) {
            budget_.check();
            std::vector<Word> outside(layout_.order);
            for (Vertex cop = 0; cop < layout_.order; ++cop)
                for (std::size_t bit = 0; const Vertex home : folding_.homes_in(plane))
                    outside[cop] |= Word{zones.contains(cop, home) ? 0U : 1U} << bit++;
            // The teams whose highest cop is on `top` are that cop with the first teams of a cop fewer.
            Word* const words = table.words(plane, 0);
            std::ranges::copy(outside, words);
            for (std::size_t cops = 2; cops <= layout_.cops; ++cops)
                for (Vertex top = layout_.order; top-- > 0;)
                    for (Rank rest = layout_.teams.count(cops - 1, top + 1); rest-- > 0;)
                        words[layout_.teams.count(cops, top) + rest] = words[rest] & outside[top];
        });
    }

    std::uint64_t move_robber() {
        const std::size_t batch = tile_teams * folding_.group.size();
        std::atomic<bool> won = false;
        parallel_for(layout_.order, threads_, [&](std::size_t top, std::size_t thread) {
            const std::span<const std::uint32_t> images = folding_.images[top];
            for (std::size_t at = 0; at < images.size(); at += batch) {
                budget_.check();
                const auto part = images.subspan(at, std::min(batch, images.size() - at));
                if (move_unfolded_robber(layout_, folding_, tables_, part, scratch_[thread])) won = true;
            }
        });
        has_winner_ = has_winner_ || won;
        std::uint64_t lost = 0;
        for (UnfoldedScratch& scratch : scratch_) lost += std::exchange(scratch.lost, 0);
        return lost;
    }

    const Budget& budget_;
    const Layout layout_;
    std::size_t threads_;
    Charge charge_;
    const Folding folding_;
    SweepTables tables_;
    CopSweep cops_;
    std::vector<UnfoldedScratch> scratch_;  ///< By thread.
    std::shared_ptr<RoundCounts> counts_;
    Charge counts_charge_;
    bool has_winner_ = false;
    bool opening_ = false;  ///< Whether the next round is the first, in which each cop captures on its own.
};

}  // namespace

bool folded_can_play(const Job& job) {
    const Rules& rules = job.rules;
    const Goal goal = job.request.goal;
    return job.may_use_symmetry() && job.teams < 0x1p32 &&
           (goal != Goal::table || (job.request.until_won && !robber_can_be_forced(rules))) &&
           (goal != Goal::histogram || job.request.first == Side::robber) && rules.robber_speed == 1 &&
           !rules.surround && !rules.attacking;
}

std::optional<Effort> estimate_folded(Job& job, double to_beat) {
    if (to_beat < worth_a_look_for_symmetry) return {};
    const Symmetry& symmetry = *job.symmetry(to_beat);
    if (symmetry.elements().size() < 2) return {};
    const FoldedSizes sizes(symmetry, job);
    const std::size_t order = job.board.order();
    const SweepCosts round(order, job.request.cops, job.cop_degree, job.robber_degree);
    const double share = sizes.planes / static_cast<double>(divide_up(order, word_bits));
    constexpr double listing_an_image = 50;
    constexpr double unfolding_a_word = 15;
    const double a_round =
        share * job.crowding() * round.cop_step + sizes.images * sizes.planes * unfolding_a_word;
    const double digits = job.request.goal == Goal::table ? std::ceil(std::log2(job.likely_rounds + 2)) : 0;
    return Effort{sizes.images * listing_an_image + job.likely_rounds * a_round,
                  sizes.bytes() + digits * sizes.teams * sizes.planes * sizeof(Word)};
}

Outcome run_folded(Job& job) {
    FoldedSweep solver(*job.symmetry(), job);
    return play_rounds(solver, job.board, job.request, job.budget);
}

}  // namespace pursuit::detail
