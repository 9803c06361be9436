// Bounds on a cop number that are narrowed on demand: split the graph into parts, and always take the
// cheapest step that any of them has. A limit throws nothing here: it leaves the bounds apart, and `finding`
// says why. A stop throws Cancelled.
#pragma once

#include "proof/contents.hpp"

#include <pursuit/detail/budget.hpp>
#include <pursuit/invariants_number.hpp>
#include <pursuit/results.hpp>

#include <cstddef>
#include <functional>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

namespace pursuit::detail {

class CopNumberPart;
class Knowledge;

class CopNumberSearch {
public:
    /// Starts from 1 and the number of vertices.
    explicit CopNumberSearch(Knowledge& known);
    ~CopNumberSearch();

    std::size_t lower() const { return lower_; }
    std::size_t upper() const { return upper_; }

    /// The bounds, with the first limit that keeps them apart.
    Finding finding() const;

    /// The bounds with their proofs and witnesses.
    CopNumberBounds witnessed();

    /// For each part, the strategy and the safe sets that were kept, in the numbers of its core.
    std::vector<proof::PartGames> witnesses() const;

    /// Takes the cheapest step that is left: one bound, one game, or one turn of a search.
    /// It need not move the bounds.
    /// Returns false if none is left, because they have met or because of limits.
    bool narrow() { return step(lower_, false); }

    /// Narrows until the bounds meet, or limits prevent it.
    Finding settle();

    /// Narrows until it is known whether this many cops win; empty if limits prevent it. It plays no
    /// larger team, and goes straight to this one unless a smaller one is far cheaper to try.
    std::optional<bool> at_most(std::size_t cops);

    /// The same without any game.
    void try_bounds_for(std::size_t cops);

    /// Takes the result of a game that another question has played on one of the Knowledge's parts.
    void learn(std::size_t part, std::size_t cops, bool wins);

private:
    using Part = CopNumberPart;
    using Waiting = std::pair<double, std::size_t>;  ///< The cost of a part's next step, and its index.

    void split();
    void schedule(std::size_t index);
    bool step(std::size_t asked, bool alone);
    bool is_open(std::size_t cops) const { return lower_ <= cops && cops < upper_; }
    void advance(Part& part, const std::function<void()>& work);

    Knowledge& known_;
    std::size_t lower_;
    std::size_t upper_;
    std::vector<Part> parts_;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting_;
    std::optional<LimitExceeded> limit_of_all_;  ///< One that ends the search on every part.
    Charge memory_;
};

}  // namespace pursuit::detail
