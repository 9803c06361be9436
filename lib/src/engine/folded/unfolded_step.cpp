#include "engine/folded/unfolded_step.hpp"

#include "base/dispatch.hpp"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/folded/unfolded_step.cpp"
#include <hwy/foreach_target.h>

#include "engine/sweep/transposes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pursuit::detail::HWY_NAMESPACE {
namespace {

class UnfoldedStep {
public:
    UnfoldedStep(const Layout& layout, const Folding& folding, SweepTables& tables,
                 std::span<const std::uint32_t> images, UnfoldedScratch& scratch)
        : layout_(layout), folding_(folding), tables_(tables), images_(images), scratch_(scratch),
          group_order_(folding.group.size()), orbits_(images.size() / group_order_) {}

    bool run() {
        for (std::size_t element = 0; element < group_order_; ++element)
            for (std::size_t plane = 0; plane < folding_.planes; ++plane) collect(element, plane);

        const auto& [cliques, moves] = layout_.robber_quads;
        Word* const slices = scratch_.slices.data()->lanes;
        combine<Either>(cliques, 0, cliques.heads.size(), slices, slices + layout_.order * cell_lanes);
        combine<Either>(moves, 0, layout_.order, slices, scratch_.outcome.data()->lanes);

        for (std::size_t element = 0; element < group_order_; ++element)
            for (std::size_t plane = 0; plane < folding_.planes; ++plane) deal_out(element, plane);
        return std::ranges::count(std::span(anywhere_).first(orbits_), 0) > 0;
    }

private:
    Rank image(std::size_t orbit, std::size_t element) const {
        return images_[orbit * group_order_ + element];
    }

    void collect(std::size_t element, std::size_t plane) {
        const Word* const alive = tables_.alive.words(plane, 0);
        for (std::size_t orbit = 0; orbit < orbits_; ++orbit) words_[orbit] = alive[image(orbit, element)];
        for (std::size_t at = 0; at < tile_teams; at += vector_lanes)
            store(hn::Or(load(&anywhere_[at]), load(&words_[at])), &anywhere_[at]);
        slice(words_.data(), cells_[0].lanes);
        const Cell* cell = cells_.data();
        for (const Vertex home : folding_.homes_in(plane))
            scratch_.slices[folding_.group[element][home]] = *cell++;
    }

    void deal_out(std::size_t element, std::size_t plane) {
        Cell* cell = cells_.data();
        for (const Vertex home : folding_.homes_in(plane))
            *cell++ = scratch_.outcome[folding_.group[element][home]];
        unslice(cells_[0].lanes, [&](WideVector(&rows)[4], std::size_t at) HWY_ATTR {
            for (const std::size_t row : {0, 1, 2, 3}) store_wide(rows[row], &words_[row * octet_words + at]);
        });
        Word* const safe = tables_.safe.words(plane, 0);
        // The reads miss the cache, and overlap only in a loop without branches.
        for (std::size_t orbit = 0; orbit < orbits_; ++orbit)
            words_[orbit] = safe[image(orbit, element)] & ~words_[orbit];
        for (std::size_t orbit = 0; orbit < orbits_; ++orbit) {
            const Word lost = words_[orbit];
            if (lost == 0) continue;
            const Rank team = image(orbit, element);
            safe[team] ^= lost;
            scratch_.lost += folding_.count(plane, lost);
            tables_.safe_changes.mark(plane, team / tile_teams);
        }
    }

    const Layout& layout_;
    const Folding& folding_;
    SweepTables& tables_;
    std::span<const std::uint32_t> images_;
    UnfoldedScratch& scratch_;
    std::size_t group_order_;
    std::size_t orbits_;
    std::array<Word, tile_teams> words_{};
    std::array<Word, tile_teams> anywhere_{};  ///< By orbit, the union of its words of `alive`.
    std::array<Cell, word_bits> cells_{};
};

bool move_unfolded_robber_kernel(const Layout& layout, const Folding& folding, SweepTables& tables,
                                 std::span<const std::uint32_t> images, UnfoldedScratch& scratch) {
    return UnfoldedStep(layout, folding, tables, images, scratch).run();
}

}  // namespace
}  // namespace pursuit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pursuit::detail {

bool move_unfolded_robber(const Layout& layout, const Folding& folding, SweepTables& tables,
                          std::span<const std::uint32_t> images, UnfoldedScratch& scratch) {
    return PURSUIT_DISPATCH(move_unfolded_robber_kernel)(layout, folding, tables, images, scratch);
}

}  // namespace pursuit::detail
#endif
