// The forward search: a winning strategy for one team, without a table of all positions. It can only prove a
// win.
//
// The cops spread out, and each start of the robber is a task for `Lines`. The tasks go in batches. Those of
// a batch see only what earlier batches have found, and what they add is merged in their order. Work is
// counted in steps of about a nanosecond, and never timed. So the result is the same on any number of
// threads.
#pragma once

#include "engine/forward/lines.hpp"
#include "game/cop_strategy.hpp"

#include <deque>
#include <memory>

namespace pursuit::detail {

/// The steps after which a search ends if no time limit ends it.
inline constexpr double default_search_effort = 4e9;

/// Whether the options allow the forward search.
inline bool may_search_forwards(const Budget& budget) {
    return budget.allows(&Shortcuts::forward_search) && budget.engine() == Engine::automatic;
}

/// The board's symmetry, sought with a small share of the steps of a search. Null if none is found, or
/// allowed.
std::shared_ptr<Symmetry> find_symmetry(const Board& board, const Rules& rules, double steps,
                                        const Budget& budget);

class ForwardSearch {
public:
    static constexpr std::string_view name = "forward";

    /// The largest team that it takes.
    static constexpr std::size_t most_cops = 256;

    /// From a placement of its own choice, against every start. The terrain must outlive the search.
    ForwardSearch(Terrain& terrain, std::size_t cops, const Budget& budget);

    /// From these positions, with the cops to move. None has more than `cops` cops.
    ForwardSearch(Terrain& terrain, std::size_t cops, const std::vector<Standing>& starts,
                  const Budget& budget);

    /// Goes on for about so many steps, or to the end. Returns whether the cops have won.
    bool advance(double steps);

    std::size_t cops() const { return cops_; }
    double steps() const { return steps_; }

    /// How many of the robber's starts are won. It takes the hardest first.
    std::size_t starts_won() const { return tasks_won_; }

    /// Whether it has tried all that it ever would, in vain.
    bool exhausted() const { return exhausted_; }

    /// After a win: within how many rounds, and, from its own placement, how.
    std::size_t rounds() const { return rounds_; }
    CopStrategy strategy() const;

private:
    struct Task {
        Standing start;
        std::size_t level = 0;
    };

    void place();
    void run_batch();

    Terrain& terrain_;
    const Budget& budget_;
    std::size_t cops_;
    bool symmetric_;
    std::size_t placements_left_ = 0;
    Team placement_;
    std::deque<Task> tasks_;
    std::size_t tasks_won_ = 0;
    std::size_t rounds_ = 0;
    double steps_ = 0;
    bool exhausted_ = false;
    Notebook notebook_;
    Charge memory_;
};

}  // namespace pursuit::detail
