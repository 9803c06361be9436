// What a proof is made of, as plain data. The prover fills it in, a file holds it, and the checker trusts
// none of it. Vertices are those of the whole board, also where a game is played on a core.
#pragma once

#include "game/cop_strategy.hpp"

#include <pursuit/proof.hpp>

#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace pursuit::detail::proof {

inline constexpr std::string_view cops_and_robber = "cops_and_robber";
inline constexpr std::array<std::string_view, 6> suspect_games{"localization", "hunter", "inspection",
                                                               "visibility",   "seeing", "cheating_robot"};

using detail::CopStrategy;

/// Positions, with the cops to move, that the robber can enter from every placement and never has to leave.
struct SafeSet {
    std::size_t cops = 0;
    std::vector<std::vector<Vertex>> generators{};  ///< Each gives the images of the core's vertices in turn.
    /// A row for each orbit of teams, in the order of `walk_orbits`. Bit i is the robber on vertex i of the
    /// core.
    std::string_view rows{};
    std::shared_ptr<const std::string> storage{};  ///< Keeps `rows` valid.
};

inline std::size_t bytes_in_row(std::size_t order) {
    return (order + 7) / 8;
}

/// How the cops win a game in which they know only a set of vertices that holds the robber.
struct SuspectStrategy {
    /// The play goes on at `step`, once the board has been turned by `symmetry`.
    struct Link {
        std::size_t step = 0;
        std::size_t symmetry = 0;

        auto operator<=>(const Link&) const = default;
    };
    struct Step {
        std::vector<Vertex> cops;  ///< None in the games of probes and shots.
        std::vector<Vertex> suspects;
        std::vector<Vertex> move;  ///< The probes, the shots, or where each of `cops` goes.
        std::size_t rounds = 0;
        std::vector<Link> next;
    };

    std::vector<std::vector<Vertex>> symmetries{};
    std::vector<Vertex> placement{};
    std::vector<Link> first{};
    std::vector<Step> steps{};
};

/// What backs the bounds of one part, beside the witnesses that they hold themselves.
struct PartGames {
    std::vector<SafeSet> safe_sets{};
    CopStrategy strategy{};
    std::vector<std::vector<Vertex>> generators{};  ///< Automorphisms that keep the part's free set.
};

struct Contents {
    Board board{};
    Rules rules{};
    Claim claim{};
    /// For a cop number, and for a loss that has no `safe_set` because it follows from a lower bound.
    std::vector<PartBounds> parts{};
    std::vector<PartGames> games{};  ///< One for each part.
    std::optional<SafeSet> safe_set{};
    CopStrategy strategy{};              ///< For a win of Cops and Robber,
    SuspectStrategy suspect_strategy{};  ///< and for one of another game.
};

}  // namespace pursuit::detail::proof
