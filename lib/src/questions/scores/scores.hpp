// The scores of the library's own rows: how far a graph is from a threshold. See `Invariant::score`.
//
// Each counts the flaws that keep the value on the wrong side, so that one edge more or less changes it. They
// work on bit rows and allocate nothing. Past 64 vertices they have no answer.
#pragma once

#include <pursuit/invariants.hpp>

#include <optional>

namespace pursuit::detail::scores {

using Score = std::optional<double>;

Score cop_number(Inquiry& inquiry, const Aim& aim);
Score capture_time(Inquiry& inquiry, const Aim& aim);

Score min_degree(Inquiry& inquiry, const Aim& aim);           ///< The edge ends that are missing.
Score max_degree(Inquiry& inquiry, const Aim& aim);           ///< The edge ends that are too many.
Score girth(Inquiry& inquiry, const Aim& aim);                ///< About the number of short cycles.
Score diameter(Inquiry& inquiry, const Aim& aim);             ///< The pairs that are too far apart.
Score domination_number(Inquiry& inquiry, const Aim& aim);    ///< By the dominating sets that are too small.
Score independence_number(Inquiry& inquiry, const Aim& aim);  ///< The independent sets that are too large.
Score clique_number(Inquiry& inquiry, const Aim& aim);        ///< The cliques that are too large.

}  // namespace pursuit::detail::scores
