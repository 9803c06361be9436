// The depth-first part of the forward search: the cops' most promising moves, against every answer of the
// robber.
//
// A position is won once some move has only answers that are won already. That is the whole proof, so nothing
// else here can make a result wrong. A line is given up if it repeats, or if the robber's territory has not
// shrunk for some rounds. That proves nothing, and a higher level tries again with more moves and more
// patience. Most of the work goes on lines that fail, and a mistake is likeliest early, while he has the most
// room. So a line sinks by a level every few rounds, and at the lowest it tries just one move.
#pragma once

#include "engine/forward/position_table.hpp"
#include "engine/forward/promising_moves.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace pursuit::detail {

/// What is known of positions with the cops to move.
class Notebook : public PositionTable<std::uint16_t> {
public:
    /// The words of a value.
    enum Field : std::uint8_t {
        rounds,    ///< Within which it is won; 0 if it is not.
        given_up,  ///< How hard it was tried in vain.
        move,      ///< And on: where each cop goes.
    };

    explicit Notebook(std::size_t cops) : PositionTable(cops, move + cops), cops_(cops) {}

    /// Adds what `other` knows. A count of rounds only ever falls, so the counts that rest on it stay true.
    void merge(const Notebook& other);

private:
    std::size_t cops_;
};

/// The search from one start, on one thread.
class Lines {
public:
    static constexpr std::size_t levels = 11;

    /// It reads `shared`, which must not change meanwhile, and writes `own`.
    Lines(const Terrain& terrain, Symmetry* symmetry, const Notebook& shared, Notebook& own,
          const Budget& budget)
        : terrain_(terrain), symmetry_(symmetry), shared_(shared), own_(own), budget_(budget),
          promising_(terrain, budget) {}

    /// The rounds within which the cops, who are to move, capture; empty if this level finds no way, or if
    /// the steps run out.
    Rounds win(Standing start, std::size_t level, double most_steps);

    double steps() const { return steps_; }
    bool interrupted() const { return interrupted_; }

private:
    /// How a line has gone so far.
    struct Course {
        std::size_t level;
        std::size_t rounds_at_level;  ///< After so many more, it goes on a level lower.
        std::size_t least_territory;
        std::size_t patience;  ///< The further rounds for which it need not shrink.
        std::size_t depth;
    };
    struct Answers {
        std::vector<Standing> open;  ///< Not yet won, the most dangerous first.
        std::size_t rounds = 0;      ///< For the others.
    };

    Rounds ends_at_once(const Standing& position);
    void reduce(Standing& position);
    std::pair<std::size_t, std::size_t> look_up(const Standing& position);
    static std::size_t grade(const Course& course);
    static std::optional<Course> after(Course course, const PromisingMoves::Move& move);
    std::optional<Answers> answers(const Team& to, Vertex robber, std::size_t grade);
    Rounds win_from(const Standing& position, const Course& course);
    Rounds win_all(const Answers& answers, const Course& course);
    std::optional<std::pair<Team, std::size_t>> find_move(const Standing& position, const Course& course);

    const Terrain& terrain_;
    Symmetry* symmetry_;
    const Notebook& shared_;
    Notebook& own_;
    const Budget& budget_;
    PromisingMoves promising_;
    double steps_ = 0;
    double most_steps_ = 0;
    bool interrupted_ = false;
    Charge memory_;
};

}  // namespace pursuit::detail
