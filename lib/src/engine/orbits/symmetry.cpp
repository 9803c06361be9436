#include "engine/orbits/symmetry.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace pursuit::detail {

struct Symmetry::Stabiliser {
    /// A vertex's place in a spanning tree of its orbit, whose root is the least vertex.
    struct Member {
        ShortVertex least = 0;
        ShortVertex orbit_size = 0;  ///< Kept at the root.
        ShortVertex parent = 0;
        ShortVertex generator = 0;  ///< Takes the parent here.
    };

    double order = 1;
    std::vector<ShortVertex> fixed;
    std::vector<Permutation> generators;  ///< If there are none, the rest is empty too.
    std::vector<Member> members;
    std::vector<Permutation> maps;  ///< By vertex: one that takes it to the least of its orbit, once needed.
    std::vector<std::unique_ptr<Stabiliser>> children;
};

Symmetry::Symmetry(const Board& board, const std::optional<Board>& robber_graph, const Budget& budget,
                   double most_nanoseconds)
    : order_(board.order()) {
    const Board* const second = robber_graph ? &*robber_graph : nullptr;
    Automorphisms found =
        automorphisms(board, budget, {.robber_graph = second, .most_nanoseconds = most_nanoseconds});
    search_nanoseconds_ = found.nanoseconds;
    if (!found.generators.empty()) {
        grow_by(2 * (board.size() + (robber_graph ? robber_graph->size() : 0)) * sizeof(Vertex), budget);
        board_ = board;
        robber_graph_ = robber_graph;
    }
    if (found.order <= most_listed && order_ <= most_symmetric_vertices)
        elements_ = list_group(found.generators, order_);
    root_ = make_stabiliser({}, std::move(found), budget);
}

Symmetry::~Symmetry() = default;

double Symmetry::group_order() const {
    return root_->order;
}

std::span<const Permutation> Symmetry::generators() const {
    return root_->generators;
}

std::size_t Symmetry::vertex_orbits() const {
    if (root_->generators.empty()) return order_;
    return static_cast<std::size_t>(
        std::ranges::count_if(root_->members, [](const auto& member) { return member.orbit_size > 0; }));
}

void Symmetry::grow_by(std::size_t bytes, const Budget& budget) {
    budget.recharge(charge_, static_cast<double>(bytes_ + bytes), "the graph's symmetry");
    bytes_ += bytes;
}

std::unique_ptr<Symmetry::Stabiliser> Symmetry::make_stabiliser(std::vector<ShortVertex> fixed,
                                                                Automorphisms found, const Budget& budget) {
    auto group = std::make_unique<Stabiliser>();
    if (found.generators.empty()) return group;

    grow_by(order_ * (sizeof(Stabiliser::Member) + sizeof(Permutation) + sizeof(void*) +
                      found.generators.size() * sizeof(ShortVertex)),
            budget);
    budget.spend(order_ * found.generators.size());
    group->order = found.order;
    group->fixed = std::move(fixed);
    group->generators = std::move(found.generators);
    group->members.resize(order_);
    group->maps.resize(order_);
    group->children.resize(order_);
    std::vector<bool> seen(order_);
    std::vector<ShortVertex> orbit;
    for (Vertex root = 0; root < order_; ++root) {
        if (seen[root]) continue;
        const auto least = static_cast<ShortVertex>(root);
        orbit.assign(1, least);
        seen[least] = true;
        for (std::size_t next = 0; next < orbit.size(); ++next)
            for (std::size_t generator = 0; generator < group->generators.size(); ++generator) {
                const ShortVertex image = group->generators[generator][orbit[next]];
                if (seen[image]) continue;
                seen[image] = true;
                group->members[image] = {least, 0, orbit[next], static_cast<ShortVertex>(generator)};
                orbit.push_back(image);
            }
        group->members[least] = {least, static_cast<ShortVertex>(orbit.size())};
    }
    return group;
}

// Take `vertex` to another of its orbit, apply a generator, and come back. Such loops generate the stabiliser
// (Schreier's lemma), and its order tells when there are enough of them.
Automorphisms Symmetry::small_stabiliser(Stabiliser& parent, ShortVertex vertex, const Budget& budget) {
    Automorphisms found{.generators = {},
                        .order = std::round(parent.order / parent.members[vertex].orbit_size)};
    if (found.order == 1) return found;
    std::vector<Permutation> listed = list_group({}, order_);
    const Permutation identity = listed.front();
    const auto back_from = [&](Vertex member) {
        return member == vertex ? identity.data()
                                : map_to_least(parent, static_cast<ShortVertex>(member), budget);
    };
    Permutation loop(order_);
    for (Vertex member = vertex; member < order_; ++member) {
        if (parent.members[member].least != vertex) continue;
        for (const Permutation& generator : parent.generators) {
            const ShortVertex* const there = back_from(member);
            const ShortVertex* const back = back_from(generator[member]);
            for (Vertex point = 0; point < order_; ++point) loop[there[point]] = back[generator[point]];
            budget.spend(order_ / 8);
            if (std::ranges::find(listed, loop) != listed.end()) continue;
            found.generators.push_back(loop);
            listed = list_group(found.generators, order_);
            budget.spend(listed.size() * order_ / 8);
            if (static_cast<double>(listed.size()) == found.order) return found;
        }
    }
    return found;
}

Symmetry::Stabiliser& Symmetry::child(Stabiliser& parent, ShortVertex vertex, const Budget& budget) {
    const ShortVertex orbit_size = parent.members[vertex].orbit_size;
    if (orbit_size == 1) return parent;
    if (!parent.children[vertex]) {
        std::vector<ShortVertex> fixed = parent.fixed;
        fixed.push_back(vertex);
        // Most stabilisers are trivial, and most others so small that a search would cost far more.
        constexpr double most_generated = 150;
        Automorphisms found;
        if (parent.order <= most_generated * orbit_size) found = small_stabiliser(parent, vertex, budget);
        else found = automorphisms(board_, budget, {robber_graph_ ? &*robber_graph_ : nullptr, fixed});
        parent.children[vertex] = make_stabiliser(std::move(fixed), std::move(found), budget);
    }
    return *parent.children[vertex];
}

const ShortVertex* Symmetry::map_to_least(Stabiliser& group, ShortVertex vertex, const Budget& budget) {
    Permutation& map = group.maps[vertex];
    if (map.empty()) {
        const Stabiliser::Member& member = group.members[vertex];
        const ShortVertex* rest =
            member.parent == member.least ? nullptr : map_to_least(group, member.parent, budget);
        const Permutation& generator = group.generators[member.generator];
        grow_by(order_ * sizeof(ShortVertex), budget);
        budget.spend(order_);
        map.resize(order_);
        for (Vertex from = 0; from < order_; ++from)
            map[generator[from]] = rest != nullptr ? rest[from] : static_cast<ShortVertex>(from);
    }
    return map.data();
}

/// Fills `place` with the least vertex that any cop in [place, end) of any candidate can be carried to.
ShortVertex Symmetry::place_next(Stabiliser& group, std::size_t place, std::size_t end, std::size_t size,
                                 const Budget& budget) {
    budget.spend(candidates_.size() * size);
    ShortVertex least = std::numeric_limits<ShortVertex>::max();
    for (const Candidate& candidate : candidates_)
        for (std::size_t cop = place; cop < end; ++cop)
            least = std::min(least, group.members[candidate.cops[cop]].least);

    next_candidates_.clear();
    for (const Candidate& candidate : candidates_)
        for (std::size_t cop = place; cop < end; ++cop) {
            const ShortVertex vertex = candidate.cops[cop];
            if (group.members[vertex].least != least ||
                std::find(&candidate.cops[place], &candidate.cops[cop], vertex) != &candidate.cops[cop])
                continue;
            Candidate& next = next_candidates_.emplace_back(candidate);
            std::swap(next.cops[place], next.cops[cop]);
            if (vertex == least) continue;
            const ShortVertex* map = map_to_least(group, vertex, budget);
            for (std::size_t other = place; other < size; ++other) next.cops[other] = map[next.cops[other]];
            trails_.push_back({map, candidate.trail});
            next.trail = static_cast<std::uint32_t>(trails_.size() - 1);
        }
    candidates_.swap(next_candidates_);
    return least;
}

/// Sorts the candidates, and the cops from `place` on in each, and merges those that are then equal.
void Symmetry::merge_candidates(std::size_t place, std::size_t split, std::size_t size) {
    for (Candidate& candidate : candidates_) {
        ShortVertex* const cops = candidate.cops.data();
        std::sort(cops + place, cops + std::max(place, split));
        std::sort(cops + std::max(place, split), cops + size);
    }
    std::ranges::sort(candidates_, {}, &Candidate::cops);
    std::size_t last = 0;
    for (const Candidate& candidate : std::span(candidates_).subspan(1)) {
        if (candidate.cops == candidates_[last].cops) candidates_[last].ways += candidate.ways;
        else candidates_[++last] = candidate;
    }
    candidates_.resize(last + 1);
}

Image Symmetry::least_image(const ShortTeam& cops, std::size_t split, std::size_t size,
                            const Budget& budget) {
    // Unless they were merged, the candidates on a graph like a clique would be all orders of the cops.
    constexpr std::size_t most_unmerged = 32;
    candidates_.assign(1, {cops, 0, 1});
    trails_.resize(1);
    std::uint64_t sequences = 1;  // in the orbit of the image, taken as a sequence
    std::size_t place = 0;
    for (Stabiliser* group = root_.get(); place < size && !group->generators.empty();) {
        const ShortVertex least = place_next(*group, place, place < split ? split : size, size, budget);
        sequences *= group->members[least].orbit_size;
        if (++place < size) group = &child(*group, least, budget);
        if (candidates_.size() > most_unmerged) merge_candidates(place, split, size);
    }
    merge_candidates(place, split, size);

    const Candidate& best = candidates_.front();
    Image image{best.cops, {}, sequences / best.ways};
    ComposedMap& map = image.map;
    for (std::uint32_t trail = best.trail; trail != 0; trail = trails_[trail].before)
        map.factors[map.size++] = trails_[trail].factor;
    std::reverse(map.factors.data(), map.factors.data() + map.size);
    return image;
}

}  // namespace pursuit::detail
