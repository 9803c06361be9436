// The checks that a proof is made of. Each throws Refuted at its first flaw. Those of games return how many
// positions they checked.
#pragma once

#include "game/solved.hpp"
#include "proof/contents.hpp"
#include "proof/core.hpp"

#include <functional>
#include <span>

namespace pursuit::detail::proof {

inline constexpr std::string_view not_the_sums = "the bounds are not the sums of the parts' bounds";

/// Runs checks, which add to the count of positions, and takes a flaw into the verdict.
Verdict verdict_of(const std::function<void(std::uint64_t& positions)>& check, const Budget& budget);

/// That `cops` cops capture within `rounds` rounds on the core.
std::uint64_t check_strategy(const Core& core, const Rules& rules, const CopStrategy& strategy,
                             std::size_t cops, std::size_t rounds, const Budget& budget);

/// Whether one cop's move captures, whatever the others do. A strategy leaves such positions out.
bool captures_at_once(const Game& game, const Team& cops, Vertex robber, const Budget& budget);

/// That `set.cops` cops lose on the core.
std::uint64_t check_safe_set(const Core& core, const Rules& rules, const SafeSet& set, const Budget& budget);

/// That `cops` cops lose the standard game on the core.
std::uint64_t check_free_set(const Core& core, std::span<const Vertex> free_set,
                             std::span<const std::vector<Vertex>> generators, std::size_t cops,
                             const Budget& budget);

/// That the claimed win of a game with suspects holds.
std::uint64_t check_suspect_strategy(const Board& board, const Claim& claim, const SuspectStrategy& strategy,
                                     const Budget& budget);

/// That every value is right.
void check_table(const Solved& table, const Budget& budget, std::uint64_t& positions);

/// Whether, by this table, the cops have a placement that wins wherever the robber starts.
bool table_has_winner(const Solved& table, const Budget& budget);

/// Checks that a team of `cops` wins, or loses, on the core of the part of that number.
using CheckGame = std::function<void(std::size_t part, const Core& core, std::size_t cops, bool win)>;

/// That the cop number lies between the sums of the parts' bounds, which it returns.
std::pair<std::size_t, std::size_t> check_bounds(const Board& board, const Rules& rules,
                                                 std::span<const PartBounds> parts,
                                                 const CheckGame& check_game, const Budget& budget);

/// The bounds of the standard game that a part has from a theorem and its witness.
void check_lower_witness(const Core& core, const PartBounds& part, const Budget& budget);
void check_upper_witness(const Core& core, const PartBounds& part, const Budget& budget);

}  // namespace pursuit::detail::proof
