// The ways to probe a set of suspects. Probes are chosen one at a time, and each refines the classes of
// suspects that those before it left. Of vertices that split the suspects alike only one is tried, and twins
// are tried in one order.
#pragma once

#include "arena/distance_table.hpp"
#include "arena/vertex_set.hpp"

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

namespace pursuit::detail::arena {

/// Classes of suspects that give the same answers. Those of one suspect are left out.
struct Classes {
    std::vector<ShortVertex> members;  ///< Class after class.
    std::vector<ShortVertex> ends;

    std::size_t size() const { return ends.size(); }
    std::span<const ShortVertex> operator[](std::size_t which) const {
        const std::size_t begin = which == 0 ? 0 : ends[which - 1];
        return {members.data() + begin, ends[which] - begin};
    }
};

class ProbeChoices {
public:
    /// Returns true to end the listing.
    using Visit = std::function<bool(std::span<const ShortVertex> probes, const Classes& classes)>;

    /// There are two suspects or more. `twins` may be empty.
    ProbeChoices(const VertexSet& suspects, std::size_t cops, const DistanceTable& distances,
                 std::span<const ShortVertex> twins, const Budget& budget);

    /// Whether listing them all takes no longer than finding the best of this width.
    bool all_within(std::size_t width) const;

    /// Lists enough choices that any other is no better than one of them. Returns whether `visit` ended it.
    bool for_all(const Visit& visit);

    /// The same for up to `width` choices that leave few pairs of suspects together, the fewest first.
    /// They are found by a beam search.
    bool for_best(std::size_t width, const Visit& visit);

    /// The classes that these probes leave.
    Classes classes_of(std::span<const ShortVertex> probes);

private:
    struct Candidate {
        ShortVertex vertex;
        ShortVertex after;  ///< The twin that must be probed before it, or else itself.
    };

    void find_candidates(std::span<const ShortVertex> twins);
    std::size_t pairs_left(const Classes& classes, Vertex probe);
    void refine(const Classes& classes, Vertex probe, Classes& refined);
    bool extend(std::size_t first, const Visit& visit);

    std::size_t cops_;
    const DistanceTable& distances_;
    const Budget& budget_;
    std::vector<Candidate> candidates_;
    double count_ = 0;  ///< Of all choices.
    std::vector<ShortVertex> probes_;
    std::vector<Classes> classes_;     ///< After no probe, after the first of `probes_`, and so on.
    std::vector<ShortVertex> counts_;  ///< By distance; all 0 between calls.
    std::vector<ShortVertex> places_;  ///< By distance.
};

}  // namespace pursuit::detail::arena
