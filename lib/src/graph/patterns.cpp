#include "graph/patterns.hpp"

#include "graph/workspace.hpp"

#include <algorithm>
#include <numeric>
#include <queue>
#include <tuple>
#include <utility>

namespace pursuit::detail {
namespace {

constexpr std::string_view search_for_pattern = "the search for a pattern";

/// Of the vertices with the most neighbours before them, one of the largest degree comes next. Of those it is
/// the one that was met first, so that the search stays near its start.
std::vector<Vertex> order_of_steps(const Board& shape, const Budget& budget) {
    const Charge memory = charge_workspace(budget, shape, {64, 64}, search_for_pattern);
    std::priority_queue<std::tuple<std::size_t, std::size_t, std::ptrdiff_t, Vertex>> waiting;
    std::vector<std::size_t> placed_beside(shape.order());
    std::vector<bool> placed(shape.order());
    std::vector<Vertex> steps;
    const auto offer = [&](Vertex vertex) {
        budget.spend(4);
        waiting.emplace(placed_beside[vertex], shape.neighbours(vertex).size(), -std::ssize(steps), vertex);
    };
    for (Vertex vertex = 0; vertex < shape.order(); ++vertex) offer(vertex);
    while (steps.size() < shape.order()) {
        const Vertex next = std::get<3>(waiting.top());
        waiting.pop();
        budget.spend(4);
        if (placed[next]) continue;
        placed[next] = true;
        steps.push_back(next);
        for (const Vertex near : shape.neighbours(next))
            if (++placed_beside[near]; !placed[near]) offer(near);
    }
    return steps;
}

}  // namespace

class Pattern::BoardSearch {
public:
    BoardSearch(const Pattern& pattern, const Board& host, const Budget& budget)
        : pattern_(pattern), host_(host), budget_(budget),
          memory_(charge_workspace(budget, host, {24}, search_for_pattern)), used_(host.order()),
          images_beside_(host.order()), tried_(pattern.order() + 1) {}

    /// Whether there is a copy in which the first steps take the vertices `pinned`. Call it once.
    bool run(std::span<const Vertex> pinned) {
        for (const Vertex vertex : pinned) {
            if (!fits(vertex)) return false;
            place(vertex);
        }
        while (images_.size() < pattern_.order()) {
            if (place_next()) continue;
            if (images_.size() == pinned.size()) return false;
            take_back();
        }
        return true;
    }

private:
    std::span<const Vertex> earlier_neighbours() const {
        const auto all = pattern_.shape_.neighbours(images_.size());
        return {all.begin(), std::ranges::lower_bound(all, images_.size())};
    }

    bool fits(Vertex vertex) const {
        const Vertex step = images_.size();
        const auto earlier = earlier_neighbours();
        budget_.spend(1 + earlier.size());
        if (used_[vertex] || host_.neighbours(vertex).size() < pattern_.shape_.neighbours(step).size())
            return false;
        if (pattern_.copy_ == Copy::induced && images_beside_[vertex] != earlier.size()) return false;
        return std::ranges::all_of(pattern_.lower_steps_[step],
                                   [&](Vertex other) { return images_[other] < vertex; }) &&
               std::ranges::all_of(earlier,
                                   [&](Vertex other) { return host_.adjacent(vertex, images_[other]); });
    }

    /// The candidates are the neighbours of one vertex that is placed, or else all.
    bool place_next() {
        const auto earlier = earlier_neighbours();
        std::span<const Vertex> near;
        for (const Vertex other : earlier)
            if (near.empty() || host_.neighbours(images_[other]).size() < near.size())
                near = host_.neighbours(images_[other]);
        for (std::size_t& tried = tried_[images_.size()];
             tried < (earlier.empty() ? host_.order() : near.size());) {
            const Vertex vertex = earlier.empty() ? tried : near[tried];
            ++tried;
            if (!fits(vertex)) continue;
            place(vertex);
            return true;
        }
        return false;
    }

    void place(Vertex vertex) {
        budget_.spend(host_.neighbours(vertex).size());
        used_[vertex] = true;
        for (const Vertex near : host_.neighbours(vertex)) ++images_beside_[near];
        images_.push_back(vertex);
        tried_[images_.size()] = 0;
    }

    void take_back() {
        used_[images_.back()] = false;
        for (const Vertex near : host_.neighbours(images_.back())) --images_beside_[near];
        images_.pop_back();
    }

    const Pattern& pattern_;
    const Board& host_;
    const Budget& budget_;
    Charge memory_;
    std::vector<bool> used_;
    std::vector<std::uint32_t> images_beside_;
    std::vector<Vertex> images_;      ///< By step.
    std::vector<std::size_t> tried_;  ///< By step.
};

template <class Set> class Pattern::BitSearch {
public:
    using Candidates = std::array<Set, small::capacity<Set>>;  ///< By step.

    BitSearch(const Pattern& pattern, const small::BitGraph<Set>& host, const Budget& budget)
        : links_(pattern.links_.data()), steps_(pattern.order()), host_(host), budget_(budget) {}

    /// Requires a later step.
    bool extend(std::size_t step, const Candidates& open) {
        constexpr unsigned calls_a_payment = 256;
        if (++calls_ % calls_a_payment == 0) budget_.spend(calls_a_payment * steps_);
        const Link* links = links_ + step * steps_;
        for (const Vertex vertex : small::Members{open[step]}) {
            const std::uint64_t self = small::only<std::uint64_t>(vertex);
            const std::uint64_t near = host_.closed[vertex] ^ self;
            const std::uint64_t far = ~(near | self);
            Candidates left;
            bool blocked = false;
            for (std::size_t later = step + 1; later < steps_; ++later) {
                const Link& link = links[later];
                left[later] = static_cast<Set>(open[later] & ((near & link.near) | (far & link.far)) &
                                               (~(self - 1) | link.lower));
                blocked |= left[later] == 0;
            }
            if (!blocked && (step + 2 == steps_ || extend(step + 1, left))) return true;
        }
        return false;
    }

private:
    const Link* links_;
    std::size_t steps_;
    const small::BitGraph<Set>& host_;
    const Budget& budget_;
    unsigned calls_ = 0;
};

Pattern::Pattern(const Board& shape, Copy copy, const Budget& budget)
    : shape_(shape.induced(order_of_steps(shape, budget), budget)), copy_(copy), lower_steps_(order()) {
    if (order() > small::capacity<std::uint64_t>) return;
    break_symmetry(budget);
    constexpr std::uint64_t all = ~std::uint64_t{0};
    links_.reserve(order() * order());
    for (Vertex step = 0; step < order(); ++step)
        for (Vertex later = 0; later < order(); ++later) {
            const bool joined = shape_.adjacent(step, later);
            links_.push_back({.near = joined || copy == Copy::subgraph ? all : 0,
                              .far = joined ? 0 : all,
                              .lower = std::ranges::count(lower_steps_[later], step) > 0 ? 0 : all});
        }
}

// An automorphism is a copy of the pattern in itself. The last steps go first, since what is known of them
// shortens the searches for the others.
void Pattern::break_symmetry(const Budget& budget) {
    const Copy wanted = std::exchange(copy_, Copy::induced);
    std::vector<Vertex> pinned(order());
    std::iota(pinned.begin(), pinned.end(), Vertex{0});
    for (; !pinned.empty(); pinned.pop_back()) {
        const Vertex step = pinned.size() - 1;
        std::vector<Vertex> orbit;
        for (pinned.back() = step + 1; pinned.back() < order(); ++pinned.back())
            if (BoardSearch(*this, shape_, budget).run(pinned)) orbit.push_back(pinned.back());
        for (const Vertex later : orbit) lower_steps_[later].push_back(step);
    }
    copy_ = wanted;
}

double Pattern::bytes() const {
    return static_cast<double>(sizeof(Pattern) + 32 * order() + 16 * shape_.size() + 32 * links_.size());
}

bool Pattern::occurs_in(const Board& host, const Budget& budget) const {
    return order() <= host.order() && shape_.size() <= host.size() &&
           BoardSearch(*this, host, budget).run({});
}

template <class Set> bool Pattern::occurs_in(const small::BitGraph<Set>& host, const Budget& budget) const {
    if (order() > host.order || order() < 2) return order() <= host.order;
    typename BitSearch<Set>::Candidates open;
    open.fill(host.vertices());
    constexpr std::size_t few_steps = 6;  // for these, to count degrees costs more than it saves
    if (order() > few_steps) {
        if (shape_.size() > count_edges(host)) return false;
        for (Vertex vertex = 0; vertex < host.order; ++vertex) {
            const auto degree = static_cast<std::size_t>(std::popcount(host.closed[vertex]) - 1);
            for (Vertex step = 0; step < order(); ++step)
                if (degree < shape_.neighbours(step).size()) open[step] ^= small::only<Set>(vertex);
        }
    }
    return BitSearch<Set>(*this, host, budget).extend(0, open);
}

template bool Pattern::occurs_in(const small::BitGraph<std::uint16_t>&, const Budget&) const;
template bool Pattern::occurs_in(const small::BitGraph<std::uint32_t>&, const Budget&) const;
template bool Pattern::occurs_in(const small::BitGraph<std::uint64_t>&, const Budget&) const;

}  // namespace pursuit::detail
