#include "engine/forward/promising_moves.hpp"

#include "engine/forward/bit_count.hpp"
#include "engine/forward/position_table.hpp"
#include "game/variant.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

namespace pursuit::detail {

void PromisingMoves::list_contested(const Standing& position) {
    const std::size_t order = terrain_.order();
    terrain_.find_nearest_times(position.cops, nearest_);
    Terrain::Time* const nearest = nearest_.data();
    const Relation::List exits = terrain_.game().variant().robber_steps[position.robber];
    exits_ = exits.size();
    contested_.assign(exits.begin(), exits.end());
    arrivals_.assign(exits_, 1);
    for (const Vertex exit : exits) nearest[exit] = -1;
    nearest[position.robber] = -1;
    const Terrain::Time* const arrivals = terrain_.robber_times(position.robber);
    for (Vertex vertex = 0; vertex < order; ++vertex)
        if (arrivals[vertex] <= nearest[vertex]) {
            contested_.push_back(static_cast<std::uint32_t>(vertex));
            arrivals_.push_back(arrivals[vertex]);
        }
    words_ = (contested_.size() + 63) / 64;
    work_ += order * (4 + position.cops.size()) / 4 + 4 * contested_.size();
}

void PromisingMoves::list_steps(Vertex cop, Vertex robber) {
    const Variant& variant = terrain_.game().variant();
    const Terrain::Time* const times = terrain_.cop_times(cop);
    at_stake_.resize(contested_.size());
    std::size_t stakes = 0;
    for (std::uint32_t index = 0; index < contested_.size(); ++index) {
        at_stake_[stakes] = index;
        stakes += times[contested_[index]] - 1 <= arrivals_[index] ? 1 : 0;
    }
    at_stake_.resize(stakes);

    const std::size_t first = steps_.size();
    for (const Vertex to : variant.cop_steps[cop]) {
        if (variant.cops_follow_robber() && !variant.cop_may_step(cop, to, robber)) continue;
        // From two rounds away he is as much of a threat as from one, and keeps more choices.
        const auto distance = std::max<std::uint64_t>(2, terrain_.cop_times(to)[robber]);
        steps_.push_back({to, 4 * distance + (to == cop ? 0 : 1)});
    }
    work_ += contested_.size() + 10 * (steps_.size() - first);
    // A cop who can take nothing from him only comes nearer, unless that would keep another from moving.
    if (stakes == 0 && most_movers_ == cops_.size() && fewest_movers_ == 0) {
        steps_[first] = std::ranges::min(std::span(steps_).subspan(first), {}, &Step::price);
        steps_.resize(first + 1);
    }
    first_steps_.push_back(steps_.size());
    for (const Step& step : std::span(steps_).subspan(first)) add_what_is_left(step.to, robber);
    budget_.spend((steps_.size() - first) * words_);
}

void PromisingMoves::add_what_is_left(Vertex post, Vertex robber) {
    left_.resize(left_.size() + words_, ~Bits{0});
    Bits* const left = left_.data() + left_.size() - words_;
    if (contested_.size() % 64 != 0) left[words_ - 1] = (Bits{1} << contested_.size() % 64) - 1;
    const Terrain::Time* const times = terrain_.cop_times(post);
    for (std::size_t next = 0; next < at_stake_.size();) {
        const std::size_t word = at_stake_[next] / 64;
        Bits taken = 0;
        for (; next < at_stake_.size() && at_stake_[next] / 64 == word; ++next) {
            const std::uint32_t index = at_stake_[next];
            taken |= static_cast<Bits>(times[contested_[index]] <= arrivals_[index]) << index % 64;
        }
        left[word] &= ~taken;
    }
    work_ += 10 + words_ + 3 * at_stake_.size() / 2;

    // Cops who surround close only the exit that they stand on. That is just the one that a cop leaves open
    // to a robber who attacks.
    const Rules& rules = terrain_.game().rules();
    if (!rules.surround && !rules.attacking) return;
    for (std::size_t exit = 0; exit < exits_; ++exit)
        if (contested_[exit] != robber && (contested_[exit] == post) == rules.attacking)
            left[exit / 64] |= Bits{1} << exit % 64;
}

double PromisingMoves::count_moves() const {
    if (most_movers_ == cops_.size()) {
        double moves = 1;
        for (std::size_t cop = 0; cop < cops_.size(); ++cop)
            moves *= static_cast<double>(first_steps_[cop + 1] - first_steps_[cop]);
        return moves;
    }
    boost::container::small_vector<double, 32> by_movers(most_movers_ + 1, 0.0);
    by_movers[0] = 1;
    for (std::size_t cop = 0; cop < cops_.size(); ++cop) {
        std::size_t away = 0;
        for (std::size_t step = first_steps_[cop]; step < first_steps_[cop + 1]; ++step)
            away += moves_by(cop, step);
        const auto stays = static_cast<double>(first_steps_[cop + 1] - first_steps_[cop] - away);
        for (std::size_t movers = most_movers_; movers > 0; --movers)
            by_movers[movers] =
                std::min(1e18, stays * by_movers[movers] + static_cast<double>(away) * by_movers[movers - 1]);
        by_movers[0] *= stays;
    }
    return std::accumulate(by_movers.begin(), by_movers.end(), 0.0);
}

/// Keeps the move of `chosen_`, with this step for `cop`, if it is among the best. Returns its price.
std::uint64_t PromisingMoves::offer(const Bits* others, std::size_t cop, std::size_t step,
                                    std::uint64_t price) {
    const std::size_t territory = count_shared(others, left_by(step), words_);
    price += steps_[step].price + (territory << 32U);
    work_ += 6 + 2 * words_;
    if (best_.size() == wanted_ && price >= best_.back().price) return price;

    const auto end_of = [&](std::size_t other) { return steps_[other == cop ? step : chosen_[other]].to; };
    std::uint64_t signature = 0;
    for (std::size_t other = 0; other < cops_.size(); ++other) signature += scramble(end_of(other));
    work_ += 20 + 2 * (cops_.size() + best_.size());
    if (std::ranges::find(best_, signature, &Move::signature) != best_.end()) return price;
    if (best_.size() < wanted_) best_.emplace_back().to.resize(cops_.size());
    Move& move = best_.back();
    for (std::size_t other = 0; other < cops_.size(); ++other) move.to[other] = end_of(other);
    move.territory = territory;
    move.price = price;
    move.signature = signature;
    const auto last = best_.end() - 1;
    std::rotate(std::ranges::upper_bound(best_.begin(), last, price, {}, &Move::price), last, best_.end());
    work_ += 100;
    return price;
}

void PromisingMoves::try_all(std::size_t cop, std::size_t movers, std::uint64_t price) {
    for (std::size_t step = first_steps_[cop]; step < first_steps_[cop + 1]; ++step) {
        const std::size_t movers_now = movers + moves_by(cop, step);
        if (movers_now > most_movers_) continue;
        if (cop + 1 == cops_.size()) {
            if (movers_now >= fewest_movers_) offer(partial(cop), cop, step, price);
            continue;
        }
        chosen_[cop] = step;
        for (std::size_t word = 0; word < words_; ++word)
            partial(cop + 1)[word] = partial(cop)[word] & left_by(step)[word];
        work_ += 10 + words_;
        try_all(cop + 1, movers_now, price + steps_[step].price);
    }
}

/// With the seed 0 each cop heads for the robber, and with any other he steps at random.
void PromisingMoves::begin_at(std::uint64_t seed) {
    for (std::size_t turn = 0, movers = 0; turn < cops_.size(); ++turn) {
        const std::size_t cop = (turn + seed) % cops_.size();
        const std::span steps(steps_.data() + first_steps_[cop], steps_.data() + first_steps_[cop + 1]);
        auto step = steps.begin() + static_cast<std::ptrdiff_t>(scramble(seed << 16U | cop) % steps.size());
        // Where only some may move, every cop may stay.
        if (movers == most_movers_) step = std::ranges::find(steps, cops_[cop], &Step::to);
        else if (seed == 0) step = std::ranges::min_element(steps, {}, &Step::price);
        chosen_[cop] = first_steps_[cop] + static_cast<std::size_t>(step - steps.begin());
        movers += moves_by(cop, chosen_[cop]);
    }
}

/// Gives each cop in turn his best step beside the others'. Returns whether any but the first changed it.
bool PromisingMoves::improve_each_cop() {
    const std::size_t count = cops_.size();
    std::size_t movers = 0;
    std::uint64_t price = 0;
    std::fill_n(partial(count), 2 * words_, ~Bits{0});
    Bits* const before = partial(count + 1);
    for (std::size_t cop = count; cop-- > 0;) {
        for (std::size_t word = 0; word < words_; ++word)
            partial(cop)[word] = partial(cop + 1)[word] & left_by(chosen_[cop])[word];
        movers += moves_by(cop, chosen_[cop]);
        price += steps_[chosen_[cop]].price;
    }
    bool changed = false;
    for (std::size_t cop = 0; cop < count; ++cop) {
        Bits* const others = partial(cop + 1);
        for (std::size_t word = 0; word < words_; ++word) others[word] &= before[word];
        const std::size_t old = chosen_[cop];
        movers -= moves_by(cop, old);
        price -= steps_[old].price;
        std::uint64_t least = UINT64_MAX;
        for (std::size_t step = first_steps_[cop]; step < first_steps_[cop + 1]; ++step) {
            const std::size_t movers_now = movers + moves_by(cop, step);
            if (movers_now < fewest_movers_ || movers_now > most_movers_) continue;
            const std::uint64_t found = offer(others, cop, step, price);
            if (found > least || (found == least && step != old)) continue;
            least = found;
            chosen_[cop] = step;
        }
        changed |= cop > 0 && chosen_[cop] != old;
        movers += moves_by(cop, chosen_[cop]);
        price += steps_[chosen_[cop]].price;
        for (std::size_t word = 0; word < words_; ++word) before[word] &= left_by(chosen_[cop])[word];
    }
    work_ += count * (20 + 2 * words_);
    budget_.spend(steps_.size());
    return changed;
}

std::vector<PromisingMoves::Move> PromisingMoves::best(const Standing& position, std::size_t wanted,
                                                       std::size_t tries, double& steps) {
    if (position.cops.empty()) return {};
    const Variant& variant = terrain_.game().variant();
    cops_ = position.cops;
    fewest_movers_ = variant.team_may_rest(cops_) ? 0 : 1;
    most_movers_ = std::min(cops_.size(), variant.rules.movers.value_or(cops_.size()));
    wanted_ = wanted;
    work_ = 300;
    list_contested(position);
    steps_.clear();
    left_.clear();
    first_steps_.assign(1, 0);
    for (const Vertex cop : cops_) list_steps(cop, position.robber);
    chosen_.resize(cops_.size());
    partial_.assign((cops_.size() + 2) * words_, ~Bits{0});
    best_.clear();
    best_.reserve(wanted);
    // To list the steps costs far more than a try if each cop has many.
    tries *= std::clamp<std::size_t>(steps_.size() / (3 * cops_.size()), 1, 8);
    if (count_moves() <= static_cast<double>(tries * (64 + 3 * steps_.size()))) {
        try_all(0, 0, 0);
    } else {
        // A move with no territory leaves nothing to gain.
        for (std::size_t seed = 0; seed < tries && (best_.empty() || best_.front().territory > 0); ++seed) {
            begin_at(seed);
            while (improve_each_cop()) {
            }
        }
    }
    budget_.spend(work_ / 16);
    steps += static_cast<double>(work_);
    return std::exchange(best_, {});
}

}  // namespace pursuit::detail
