// The cop number as a step of a longer question, which shares its budget.
#pragma once

#include <pursuit/board.hpp>
#include <pursuit/detail/budget.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/results.hpp>

#include <cstddef>
#include <functional>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

namespace pursuit::detail {

/// Whether the shortcuts of the standard game on an undirected graph hold.
inline bool is_standard(const Board& board, const Rules& rules) {
    return !board.directed() && rules == Rules{};
}

/// Bounds on a cop number, under the rules in the budget's options, that are narrowed on demand. A limit
/// throws nothing here: it leaves the bounds apart, and `limit` says why. A stop throws Cancelled.
class CopNumberSearch {
public:
    /// Starts from 1 and the number of vertices. Throws InvalidInput if the rules do not fit the board.
    /// The board and the budget must outlive the search.
    CopNumberSearch(const Board& board, const Budget& budget);
    ~CopNumberSearch();

    std::size_t lower() const { return lower_; }
    std::size_t upper() const { return upper_; }

    /// Takes the cheapest step that is left: one bound, or one game. It need not move the bounds.
    /// Returns false if none is left, because they have met or because of limits.
    bool narrow();

    /// Narrows until it is known whether this many cops win; empty if limits prevent it. It plays no
    /// larger team, and goes straight to this one unless a smaller one is far cheaper to try.
    std::optional<bool> at_most(std::size_t cops);

    /// Narrows until the bounds meet. Throws PartlyDecided if limits prevent it.
    std::size_t decide();

    /// The first limit that keeps the bounds apart; null if there is none.
    const LimitExceeded* limit() const;

    /// The bounds with their proofs and witnesses. This ends the search.
    CopNumberBounds take_bounds() &&;

private:
    class Part;
    using Waiting = std::pair<double, std::size_t>;  ///< The cost of a part's next step, and its index.

    void split();
    void schedule(std::size_t index);
    bool step(std::size_t asked);

    const Board& board_;
    const Budget& budget_;
    std::size_t lower_;
    std::size_t upper_;
    std::vector<Part> parts_;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting_;
    std::optional<LimitExceeded> limit_of_all_;  ///< One that ends the search on every part.
    Charge memory_;
};

/// Throws PartlyDecided if a limit leaves it undecided.
std::size_t decide_cop_number(const Board& board, const Budget& budget);

/// Checks the options, and returns the size of the team that they ask for.
std::size_t team_size(const Board& board, const Budget& budget);

}  // namespace pursuit::detail
