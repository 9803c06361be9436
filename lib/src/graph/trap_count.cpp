// Counts the traps of k cops: the teams, off the robber's vertex, that threaten it and all its neighbours.
//
// For each vertex this counts covers. Some cop threatens the first target that is still safe, so the teams
// fall into classes by the first such guard that they hold. Once no target is safe, the other cops may stand
// on any vertex that was not passed over, and a binomial coefficient counts the ways.
#include "graph/graph_invariants.hpp"
#include "graph/relation.hpp"
#include "graph/workspace.hpp"

#include <boost/dynamic_bitset.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace pursuit::detail {
namespace {

constexpr std::string_view count_of_traps = "the count of traps";

[[noreturn]] void refuse_many_traps() {
    throw LimitExceeded("there are more traps than the limit of 2^63 - 1");
}

/// The ways to put `cops` cops on `places` vertices, of which there is one at least.
std::int64_t ways_to_place(std::size_t cops, std::size_t places) {
    const std::size_t fewer = std::min(cops, places - 1);
    const std::size_t more = std::max(cops, places - 1);
    std::int64_t ways = 1;
    for (std::size_t taken = 1; taken <= fewer; ++taken) {
        const std::size_t common = std::gcd(static_cast<std::size_t>(ways), taken);
        if (__builtin_mul_overflow(static_cast<std::size_t>(ways) / common, (more + taken) / (taken / common),
                                   &ways))
            refuse_many_traps();
    }
    return ways;
}

class TrapCounter {
public:
    TrapCounter(const Board& board, std::size_t cops, const Budget& budget)
        : cops_(cops), budget_(budget), memory_(charge_workspace(budget, board, {80, 32}, count_of_traps)),
          threats_(within(board, 1, false, budget)), guards_(threats_.reversed(budget)),
          threatened_(board.order()), barred_(board.order()) {}

    void add_traps_at(Vertex robber) {
        targets_.assign(threats_[robber].begin(), threats_[robber].end());
        std::ranges::sort(targets_, {}, [&](Vertex target) { return guards_[target].size(); });
        near_.clear();
        for (const Vertex target : targets_) {
            budget_.spend(guards_[target].size());
            for (const Vertex guard : guards_[target])
                if (guard != robber && threatened_[guard].count++ == 0) near_.push_back(guard);
        }
        widest_ = 0;
        for (const Vertex guard : near_) widest_ = std::max(widest_, threatened_[guard].count);
        if (could_cover(targets_.size(), cops_)) count_covers(robber);
        for (const Vertex guard : near_) threatened_[guard] = {};
    }

    std::int64_t total() const { return total_; }

private:
    using Targets = boost::dynamic_bitset<std::uint64_t>;

    struct Threatened {
        std::size_t count = 0;
        Targets which;
    };

    bool could_cover(std::size_t targets, std::size_t cops) const {
        return targets <= std::min(cops, targets) * widest_;
    }

    void count_covers(Vertex robber) {
        constexpr std::size_t deepest = 1000;
        const std::size_t depth = std::min(cops_, targets_.size());
        if (depth > deepest)
            throw LimitExceeded(
                fmt::format("{} is for up to {} cops round a vertex", count_of_traps, deepest));
        Charge rows;
        const std::size_t row_bytes = targets_.size() / 8 + 32;
        recharge_workspace(budget_, rows, static_cast<double>((near_.size() + depth) * row_bytes),
                           count_of_traps);
        for (const Vertex guard : near_) threatened_[guard].which.resize(targets_.size());
        for (std::size_t place = 0; place < targets_.size(); ++place)
            for (const Vertex guard : guards_[targets_[place]])
                if (guard != robber) threatened_[guard].which.set(place);
        safe_.resize(depth + 1);
        safe_[0] = ~Targets(targets_.size());
        barred_[robber] = true;
        passed_.assign(1, robber);
        descend(0);
        barred_[robber] = false;
    }

    void add(std::int64_t teams) {
        if (__builtin_add_overflow(total_, teams, &total_)) refuse_many_traps();
    }

    void descend(std::size_t chosen) {
        const Targets& safe = safe_[chosen];
        if (safe.none()) return add(ways_to_place(cops_ - chosen, barred_.size() - passed_.size()));
        if (!could_cover(safe.count(), cops_ - chosen)) return;
        const std::size_t passed_before = passed_.size();
        for (const Vertex guard : guards_[targets_[safe.find_first()]]) {
            budget_.spend(safe.num_blocks());
            if (barred_[guard]) continue;
            if (chosen + 1 == cops_) {
                if (safe.is_subset_of(threatened_[guard].which)) add(1);
                continue;
            }
            (safe_[chosen + 1] = safe) -= threatened_[guard].which;
            descend(chosen + 1);
            barred_[guard] = true;
            passed_.push_back(guard);
        }
        for (; passed_.size() > passed_before; passed_.pop_back()) barred_[passed_.back()] = false;
    }

    std::size_t cops_;
    const Budget& budget_;
    Charge memory_;
    Relation threats_;
    Relation guards_;
    std::int64_t total_ = 0;
    // Of the robber's present vertex:
    std::vector<Vertex> targets_;         ///< Those with the fewest guards first.
    std::vector<Vertex> near_;            ///< The vertices that threaten any of them.
    std::vector<Threatened> threatened_;  ///< By vertex.
    std::size_t widest_ = 0;              ///< The most that one vertex threatens.
    std::vector<Targets> safe_;           ///< By the number of cops chosen.
    std::vector<bool> barred_;
    std::vector<Vertex> passed_;  ///< The vertices that are barred.
};

}  // namespace

Finding count_traps(const Board& board, std::size_t cops, const Budget& budget) {
    if (cops == 0 || board.order() == 0) return 0;
    TrapCounter counter(board, cops, budget);
    const auto limit = attempt([&] {
        for (Vertex robber = 0; robber < board.order(); ++robber) counter.add_traps_at(robber);
    });
    return {{counter.total(), limit ? Number::never() : counter.total()}, limit};
}

}  // namespace pursuit::detail
