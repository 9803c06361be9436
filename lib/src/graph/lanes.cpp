// The three steps that settle nearly every graph of up to 16 vertices, with a vertex in each vector lane.
//
// At this size a mispredicted branch costs as much as comparing one neighbourhood with all the others,
// so these loops compare every pair and branch on none. From AVX2 on, the graph is one register; narrower
// vectors take it in parts. Highway includes this file once for each instruction set.
#include "base/dispatch.hpp"
#include "graph/bit_graph.hpp"
#include "graph/graph6.hpp"
#include "graph/lane_tables.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "graph/lanes.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pursuit::detail::small::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Set = std::uint16_t;
using Tag = hn::CappedTag<Set, capacity<Set>>;
using Vector = hn::Vec<Tag>;
constexpr std::size_t lanes = hn::MaxLanes(Tag{});

HWY_INLINE Vector load(const SetOfEachVertex& sets, Vertex first) {
    return hn::LoadU(Tag{}, &sets[first]);
}
HWY_INLINE Vector splat(Set set) {
    return hn::Set(Tag{}, set);
}

/// The vertices whose lanes are chosen, in the part that begins at `first`.
HWY_INLINE Set vertices_of(hn::Mask<Tag> chosen, Vertex first) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Tag{}, chosen, bytes.data());
    return static_cast<Set>((bytes[0] | bytes[1] << 8) << first);
}

HWY_INLINE hn::Mask<Tag> disjoint(Vector one, Vector other) {
    return hn::Eq(hn::And(one, other), splat(0));
}

bool decode_kernel(std::string_view line, BitGraph<Set>& graph) {
    const Vector vertices = splat(graph.vertices());
    for (Vertex first = 0; first < capacity<Set>; first += lanes) {
        Vector rows = hn::And(load(itself, first), vertices);
        for (std::size_t byte = 1; byte < line.size(); ++byte) {
            const unsigned sextet = static_cast<unsigned char>(line[byte]) - 63U;
            if (sextet > 63) return false;
            rows = hn::Or(rows, load(edges_of_byte[byte - 1][sextet], first));
        }
        if (!hn::AllTrue(Tag{}, disjoint(rows, hn::Not(vertices)))) return false;  // padding names a vertex
        hn::StoreU(rows, Tag{}, &graph.closed[first]);
    }
    return true;
}

/// In each lane, those of its `candidates` that are beside, or on, every one of its `targets`.
HWY_INLINE Vector covering(const BitGraph<Set>& graph, Vector candidates, Vector targets) {
    for (Vertex vertex = 0; vertex < graph.order; ++vertex) {
        const auto wanted = hn::TestBit(targets, splat(itself[vertex]));
        candidates = hn::And(candidates, hn::IfThenElse(wanted, splat(graph.closed[vertex]), splat(0xffff)));
    }
    return candidates;
}

// The corners that have a lower dominator can all go at once, since each has one that stays. That leaves
// no two equal neighbourhoods, so the other corners can then go at once too.
Set core_kernel(const BitGraph<Set>& graph) {
    for (Set alive = graph.vertices();;) {
        SetOfEachVertex dominators{};
        Set spared = 0;
        for (Vertex first = 0; first < capacity<Set>; first += lanes) {
            const Vector rows = hn::And(load(graph.closed, first), splat(alive));
            const Vector found = covering(graph, hn::AndNot(load(itself, first), rows), rows);
            spared |= alive & vertices_of(disjoint(found, hn::Sub(load(itself, first), splat(1))), first);
            hn::StoreU(found, Tag{}, &dominators[first]);
        }
        Set kept = 0;
        for (Vertex first = 0; first < capacity<Set>; first += lanes)
            kept |= spared & vertices_of(disjoint(load(dominators, first), splat(spared)), first);
        if (kept == alive || !several(kept)) return kept;
        alive = kept;
    }
}

bool dominating_pair_kernel(const BitGraph<Set>& graph, Set among) {
    Set paired = 0;
    for (Vertex first = 0; first < capacity<Set>; first += lanes) {
        const Vector missed = hn::AndNot(load(graph.closed, first), splat(among));
        paired |= vertices_of(hn::Ne(covering(graph, splat(among), missed), splat(0)), first);
    }
    return (paired & among) != 0;
}

}  // namespace
}  // namespace pursuit::detail::small::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pursuit::detail::small {

bool decode_graph6(std::string_view line, BitGraph<std::uint16_t>& graph) {
    return PURSUIT_DISPATCH(decode_kernel)(line, graph);
}

std::uint16_t core(const BitGraph<std::uint16_t>& graph) {
    return PURSUIT_DISPATCH(core_kernel)(graph);
}

bool has_dominating_pair(const BitGraph<std::uint16_t>& graph, std::uint16_t among) {
    return PURSUIT_DISPATCH(dominating_pair_kernel)(graph, among);
}

}  // namespace pursuit::detail::small
#endif
