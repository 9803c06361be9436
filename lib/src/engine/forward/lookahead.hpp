// The exact values of positions near a capture, on a board too large for a table. It asks "is he captured
// within so many moves?" for more and more moves, and so visits only what both sides can reach in that time.
//
// Two things keep it small. Cops who are too far away to matter are left out. And a line ends as soon as the
// robber has a walk that no cop can cut off in time, whatever the cops do.
#pragma once

#include "engine/forward/position_table.hpp"
#include "game/solved.hpp"

#include <pursuit/position.hpp>

#include <cstdint>
#include <mutex>
#include <vector>

namespace pursuit::detail {

class Lookahead final : public ValueTable {
public:
    /// The rules must be ones that the fast engines know.
    Lookahead(Game game, const Budget& budget);

    const Game& game() const { return game_; }

    /// Goes on with the value of `start` for about so many steps. Returns whether it is then known. The start
    /// must be the same each time.
    bool deepen(const Position& start, double steps);

    /// Its value is no less than this. Once it is known, it is this.
    Plies at_least() const { return at_least_; }

    /// From now on `at` looks this far ahead, and works within this budget.
    void limit(Plies horizon, const Budget& budget);

    /// The exact value if it is within the horizon. Otherwise that, or `never`.
    Plies at(const Team& cops, Vertex robber) const override;

private:
    /// The words of a record: the value is at least the first, and below the second unless that is 0.
    enum Field : std::uint8_t { cops_least, cops_below, robber_least, robber_below, fields };
    struct OutOfSteps {};

    bool ends_within(const Standing& position, Side side, Plies plies) const;
    bool cops_win_within(const Standing& position, Plies plies) const;
    bool robber_loses_within(const Standing& position, Plies plies) const;
    Standing without_far_cops(const Standing& position, Plies plies) const;
    void mark_dangers(const Team& cops, Plies moves) const;
    bool has_safe_walk(Vertex robber, Plies plies) const;
    std::uint32_t* record_of(const Standing& position) const;
    void remember(const Standing& position, Plies value) const;
    void spend(std::size_t steps) const;

    /// A number for each vertex, which can be cleared at once.
    class Marks {
    public:
        explicit Marks(std::size_t order) : marks_(order) {}
        void clear() { base_ += longest + 2; }
        Plies operator[](Vertex vertex) const {
            return marks_[vertex] < base_ ? never : static_cast<Plies>(marks_[vertex] - base_);
        }

        /// Returns false, and does nothing, if the vertex has a number.
        bool set(Vertex vertex, Plies number) {
            if (marks_[vertex] >= base_) return false;
            marks_[vertex] = base_ + number;
            return true;
        }

    private:
        std::vector<std::uint64_t> marks_;
        std::uint64_t base_ = 1;
    };

    static constexpr Plies longest = 600;  ///< Each move takes some of the stack.

    Game game_;
    Budget budget_;
    Charge for_marks_;
    bool can_be_forced_;
    Plies at_least_ = 0;
    Plies horizon_ = 0;

    // `at` finds its values when it is asked.
    mutable std::mutex mutex_;
    mutable double steps_left_ = 0;
    mutable PositionTable<std::uint32_t> known_;
    mutable Charge for_known_;
    mutable Marks visited_;
    mutable Marks dangers_;  ///< After how many moves some cop could capture on a vertex.
    mutable std::vector<Vertex> rim_;
    mutable std::vector<Vertex> next_rim_;
};

}  // namespace pursuit::detail
