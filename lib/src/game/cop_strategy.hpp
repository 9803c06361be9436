// How the cops win, as plain data. A search or a table gives it, and a proof holds it.
#pragma once

#include "game/teams.hpp"

#include <cstddef>
#include <vector>

namespace pursuit::detail {

/// It lists the positions that its own play reaches, with the cops to move, except those in which one cop
/// captures at once.
struct CopStrategy {
    /// Once the robber has gone to `robber`, the play goes on at the image of the position under these of
    /// the `symmetries`, applied one after the other.
    struct Turn {
        Vertex robber = 0;
        std::vector<std::size_t> symmetries{};
    };
    struct Move {
        Team cops;
        Vertex robber = 0;
        Team to;                    ///< Where each of `cops` goes.
        std::size_t rounds = 0;     ///< The capture comes within so many, this one included.
        std::vector<Turn> turns{};  ///< For some of the robber's answers.
    };

    Team placement{};
    std::vector<Move> moves{};
    std::vector<Turn> turns{};                      ///< For some of the robber's starts.
    std::vector<std::vector<Vertex>> symmetries{};  ///< Automorphisms, each as the images of the vertices.
};

}  // namespace pursuit::detail
