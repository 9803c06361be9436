#include "prover/likely_moves.hpp"

#include "engine/forward/bit_count.hpp"
#include "game/variant.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace pursuit::detail::prover {
namespace {

constexpr std::size_t most_exits = 64;
constexpr std::size_t largest_batch = 1 << 13;

}  // namespace

LikelyMoves::LikelyMoves(const Game& game, const Budget& budget)
    : game_(game), budget_(budget), most_movers_(game.rules().movers.value_or(game.cops())),
      closes_(game.board().order()), threatened_from_(game.variant().threats.reversed(budget)) {
    posts_.reserve(largest_batch * game.cops());
    if (game.cops() == 1) return;  // his few moves can all be looked up
    const std::size_t order = game.board().order();
    memory_ =
        budget.charge(static_cast<double>(order * order * sizeof(std::uint32_t)), "the table of distances");
    distances_.resize(order);
}

const std::vector<std::uint32_t>& LikelyMoves::distances_to(Vertex robber) {
    if (distances_[robber].empty()) {
        budget_.spend(game_.variant().cop_steps.size());
        distances_[robber] = distances(game_.variant().cop_steps_back, {&robber, 1});
    }
    return distances_[robber];
}

void LikelyMoves::list_steps(const Team& cops, Vertex robber) {
    const Variant& variant = game_.variant();
    const Relation::List ends = variant.robber_steps[robber];
    const auto mark_closers = [&](std::uint64_t bit) {
        for (std::size_t exit = 0; exit < std::min(most_exits, ends.size()); ++exit)
            for (const Vertex post : threatened_from_[ends[exit]]) {
                budget_.spend(variant.cop_steps_back[post].size());
                for (const Vertex cop : variant.cop_steps_back[post])
                    closes_[cop] = (closes_[cop] | bit << exit) * bit;
            }
    };
    mark_closers(1);
    cops_ = cops;
    fewest_movers_ = variant.team_may_rest(cops) ? 0 : 1;
    steps_.resize(cops.size());
    chosen_.resize(cops.size());
    for (std::size_t cop = 0; cop < cops.size(); ++cop) {
        steps_[cop].clear();
        for (const Vertex to : variant.cop_steps[cops[cop]])
            if (!variant.cops_follow_robber() || variant.cop_may_step(cops[cop], to, robber))
                steps_[cop].push_back({to, closes_[to], distances_.empty() ? 0 : distances_to(robber)[to]});
    }
    mark_closers(0);
    most_closed_.assign(cops.size() + 1, 0);
    for (std::size_t cop = cops.size(); cop-- > 0;)
        for (const Step& step : steps_[cop])
            most_closed_[cop] = std::max(most_closed_[cop], most_closed_[cop + 1] + count_ones(step.closes));
}

/// Calls `visit(exits)` for each choice of steps of the cops from `cop` on, until it returns true. Cops on
/// one vertex take their steps in ascending order, which spares most repeats. It may pass over moves that
/// leave too many exits.
template <class Visit>
bool LikelyMoves::walk(std::size_t cop, std::size_t first_step, std::size_t movers, std::uint64_t exits,
                       const Visit& visit) {
    if (count_ones(exits) >= too_many_exits_ + most_closed_[cop]) return false;
    const std::span<const Step> steps = steps_[cop];
    const bool last = cop + 1 == cops_.size();
    const Vertex from = cops_[cop];
    budget_.spend(1 + steps.size() / 8);
    for (std::size_t index = first_step; index < steps.size(); ++index) {
        const Step& step = steps[index];
        const std::size_t movers_now = movers + (step.to == from ? 0 : 1);
        if (movers_now > most_movers_ || (last && movers_now < fewest_movers_)) continue;
        chosen_[cop] = &step;
        const std::uint64_t left = exits & ~step.closes;
        if (last ? visit(left) : walk(cop + 1, cops_[cop + 1] == from ? index : 0, movers_now, left, visit))
            return true;
    }
    return false;
}

/// Offers the batch, but for the moves that now leave too many exits, and empties it.
bool LikelyMoves::offer(const Take& take) {
    std::erase_if(batch_, [&](const Move& move) { return move.price >> 48U >= too_many_exits_; });
    std::ranges::sort(batch_, {}, [](const Move& move) { return std::pair(move.price, move.to.data()); });
    const bool taken = take(batch_);
    batch_.clear();
    posts_.clear();
    return taken;
}

bool LikelyMoves::search(const Team& cops, Vertex robber, const Take& take) {
    list_steps(cops, robber);
    const std::size_t ends = game_.variant().robber_steps[robber].size();
    const std::uint64_t all_exits = ends >= most_exits ? ~std::uint64_t{0} : (std::uint64_t{1} << ends) - 1;
    // Each walk collects the moves with the next few numbers of exits, from `low` on. It takes fewer of those
    // numbers as it finds more moves than it wants, and each walk wants more than the last.
    for (std::size_t low = 0, wanted = 256; low <= most_exits; wanted *= 4) {
        std::array<std::size_t, most_exits + 1> moves_by_exits{};
        too_many_exits_ = most_exits + 1;
        std::size_t found = 0;
        const auto keep = [&](std::uint64_t exits, std::size_t count) {
            Move move{{posts_.data() + posts_.size(), cops.size()}, exits, std::uint64_t{count} << 48U};
            for (const Step* step : chosen_) {
                posts_.push_back(step->to);
                move.price += step->distance;
            }
            batch_.push_back(move);
            ++moves_by_exits[count];
            for (++found; found > std::max(wanted, moves_by_exits[too_many_exits_ - 1]);)
                found -= moves_by_exits[--too_many_exits_];
            return batch_.size() == largest_batch && offer(take);
        };
        const auto collect = [&](std::uint64_t exits) {
            const std::size_t count = count_ones(exits);
            return count - low < too_many_exits_ - low && keep(exits, count);
        };
        if (walk(0, 0, 0, all_exits, collect) || offer(take)) return true;
        low = too_many_exits_;
    }
    return false;
}

}  // namespace pursuit::detail::prover
