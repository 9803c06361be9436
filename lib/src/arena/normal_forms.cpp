#include "arena/normal_forms.hpp"

#include "arena/distance_table.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <random>

namespace pursuit::detail::arena {
namespace {

// Below the first, a whole game takes less time than nauty does. Past the second, a normal form costs too
// much.
constexpr std::size_t least_symmetric_order = 10;
constexpr std::size_t most_symmetric_order = 1024;

// Trees have long chains, which are slow to find and save little.
constexpr double most_nanoseconds = 1e8;
constexpr std::size_t most_levels = 32;
constexpr std::size_t most_ties = 64;

}  // namespace

std::vector<ShortVertex> least_twins(const Board& board, const Budget& budget) {
    std::vector<ShortVertex> twins(board.order());
    std::iota(twins.begin(), twins.end(), ShortVertex{0});
    for (const bool adjacent : {false, true}) {
        std::vector<VertexSet> rows = robber_steps<VertexSet>(board, true);
        for (Vertex vertex = 0; vertex < board.order(); ++vertex) {
            budget.spend(vertex);
            if (!adjacent) rows[vertex].erase(vertex);
            const auto least = static_cast<Vertex>(std::ranges::find(rows, rows[vertex]) - rows.begin());
            if (least < vertex) twins[vertex] = static_cast<ShortVertex>(least);
        }
    }
    return twins;
}

NormalForms::NormalForms(const Board& board, const Budget& budget)
    : order_(board.order()), budget_(budget), map_(order_) {
    std::iota(map_.begin(), map_.end(), ShortVertex{0});
    if (!budget.allows(&Shortcuts::symmetry) || order_ < least_symmetric_order) return;
    const std::vector<ShortVertex> ranks = find_twins(board);
    if (order_ > most_symmetric_order) return;
    std::vector<ShortVertex> base;
    double allowance = most_nanoseconds;
    while (levels_.size() < most_levels && allowance > 0) {
        const Automorphisms stabiliser =
            automorphisms(board, budget, {.fixed = base, .colours = ranks, .most_nanoseconds = allowance});
        if (stabiliser.generators.empty()) break;
        if (base.empty()) generators_ = stabiliser.generators;
        allowance -= stabiliser.nanoseconds;
        levels_.push_back(largest_orbit(stabiliser.generators));
        charge_.add(levels_.back().orbit.size() * order_ * sizeof(ShortVertex), budget);
        base.push_back(levels_.back().orbit.front());
    }
    if (levels_.empty()) return;

    std::mt19937_64 bits;
    std::vector<std::uint32_t> by_distance(order_ + 1);
    for (std::uint32_t& weight : by_distance) weight = static_cast<std::uint32_t>(bits());
    charge_.add(order_ * order_ * sizeof(std::uint32_t), budget);
    const DistanceTable distances(board, budget);
    for (Vertex vertex = 0; vertex < order_; ++vertex) {
        salts_.push_back(bits() | 1);
        for (const ShortVertex distance : distances.from(vertex)) weights_.push_back(by_distance[distance]);
    }
    signatures_.resize(order_);
}

/// Returns the rank of each vertex among its twins.
std::vector<ShortVertex> NormalForms::find_twins(const Board& board) {
    twins_ = least_twins(board, budget_);
    std::vector<ShortVertex> ranks;
    classes_.resize(order_);
    for (Vertex vertex = 0; vertex < order_; ++vertex) {
        ranks.push_back(static_cast<ShortVertex>(classes_[twins_[vertex]].size()));
        classes_[twins_[vertex]].push_back(static_cast<ShortVertex>(vertex));
    }
    std::erase_if(classes_, [](const auto& twins) { return twins.size() < 2; });
    if (classes_.empty()) twins_.clear();
    return ranks;
}

/// Makes the one candidate, in which the twins that hold the least come first.
void NormalForms::sort_twins(std::span<const Word> set, std::span<const ShortVertex> cops,
                             std::optional<Vertex> robber) {
    candidates_.resize(order_);
    std::iota(candidates_.begin(), candidates_.end(), ShortVertex{0});
    for (const std::vector<ShortVertex>& twins : classes_) {
        budget_.spend(twins.size());
        loads_.clear();
        for (const ShortVertex twin : twins) {
            const bool in_set =
                twin / word_bits < set.size() && (set[twin / word_bits] >> twin % word_bits & 1) != 0;
            const auto team = static_cast<std::size_t>(std::ranges::count(cops, twin));
            loads_.emplace_back(4 * team + (robber == twin ? 2 : 0) + (in_set ? 1 : 0), twin);
        }
        std::ranges::sort(loads_);
        for (std::size_t rank = 0; rank < twins.size(); ++rank)
            candidates_[twins[rank]] = loads_[rank].second;
    }
}

NormalForms::Level NormalForms::largest_orbit(const std::vector<Permutation>& generators) const {
    Level largest;
    std::vector<bool> seen(order_);
    for (Vertex base = 0; base < order_; ++base) {
        if (seen[base]) continue;
        seen[base] = true;
        Level level{{static_cast<ShortVertex>(base)}, {Permutation(order_)}};
        std::iota(level.from_base[0].begin(), level.from_base[0].end(), ShortVertex{0});
        for (std::size_t next = 0; next < level.orbit.size(); ++next)
            for (const Permutation& generator : generators) {
                budget_.spend();
                const ShortVertex image = generator[level.orbit[next]];
                if (seen[image]) continue;
                seen[image] = true;
                Permutation further = level.from_base[next];
                for (ShortVertex& vertex : further) vertex = generator[vertex];
                level.orbit.push_back(image);
                level.from_base.push_back(std::move(further));
            }
        if (level.orbit.size() > largest.orbit.size()) largest = std::move(level);
    }
    return largest;
}

/// The pieces count for more than the set, so that like teams get one image, and their sets can be compared.
void NormalForms::sign(std::span<const Word> set, std::span<const ShortVertex> cops,
                       std::optional<Vertex> robber) {
    const std::size_t order = order_;
    sums_.assign(2 * order, 0);
    const auto add = [&](std::uint32_t* sums, Vertex from) {
        const std::uint32_t* const weights = &weights_[from * order];
        for (Vertex vertex = 0; vertex < order; ++vertex) sums[vertex] += weights[vertex];
    };
    std::uint32_t* const by_set = sums_.data();
    std::uint32_t* const by_pieces = by_set + order;
    if (robber) {
        add(by_pieces, *robber);
        for (Vertex vertex = 0; vertex < order; ++vertex)
            by_pieces[vertex] = std::rotl(by_pieces[vertex], 13);
    }
    for (const Vertex cop : cops) add(by_pieces, cop);
    for_each_bit(set, [&](Vertex member) { add(by_set, member); });
    for (Vertex vertex = 0; vertex < order; ++vertex)
        signatures_[vertex] = std::uint64_t{by_pieces[vertex]} << 32 | by_set[vertex];
    budget_.spend(order * order / 128);
}

void NormalForms::descend(const Level& level) {
    std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
    for (std::size_t row = 0; row < candidates_.size(); row += order_)
        for (const ShortVertex place : level.orbit)
            least = std::min(least, signatures_[candidates_[row + place]]);

    next_candidates_.clear();
    hashes_.clear();
    for (std::size_t row = 0; row < candidates_.size(); row += order_)
        for (std::size_t member = 0; member < level.orbit.size() && hashes_.size() < most_ties; ++member) {
            const ShortVertex* const origins = &candidates_[row];
            if (signatures_[origins[level.orbit[member]]] != least) continue;
            budget_.spend(1 + order_ / 16);
            const Permutation& from_base = level.from_base[member];
            std::uint64_t hash = 0;
            for (Vertex place = 0; place < order_; ++place) {
                map_[place] = origins[from_base[place]];
                hash += signatures_[map_[place]] * salts_[place];
            }
            if (std::ranges::find(hashes_, hash) != hashes_.end()) continue;
            hashes_.push_back(hash);
            next_candidates_.insert(next_candidates_.end(), map_.begin(), map_.end());
        }
    candidates_.swap(next_candidates_);
}

const Permutation& NormalForms::map(std::span<const Word> set, std::span<const ShortVertex> cops,
                                    std::optional<Vertex> robber) {
    if (trivial()) return map_;
    sort_twins(set, cops, robber);
    if (!levels_.empty()) sign(set, cops, robber);
    for (const Level& level : levels_) descend(level);
    const auto best = static_cast<std::size_t>(std::ranges::min_element(hashes_) - hashes_.begin());
    for (Vertex place = 0; place < order_; ++place)
        map_[candidates_[best * order_ + place]] = static_cast<ShortVertex>(place);
    return map_;
}

}  // namespace pursuit::detail::arena
