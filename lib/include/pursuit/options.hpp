// What goes into every question: the game, and the means that may be spent on it.
#pragma once

#include <pursuit/position.hpp>
#include <pursuit/rules.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string_view>

namespace pursuit {

enum class Engine {
    automatic,  ///< The fastest that knows the rules.
    sweep,      ///< Bit-parallel. Rules that it cannot play are an error.
    generic,    ///< Retrograde analysis of the product graph, and no shortcuts.
};

/// Each shortcut is used only where it is proved. It changes the time taken, and so what the limits leave
/// undecided, but never an answer.
struct Shortcuts {
    bool symmetry = true;        ///< Solve a position once for its orbit under the automorphism group.
    bool components = true;      ///< Play each component alone, where the rules allow it.
    bool corners = true;         ///< Delete dominated vertices before finding a cop number.
    bool bounds = true;          ///< Bound cop numbers and capture times without a game.
    bool forests = true;         ///< Play one cop on a forest by distances.
    bool early_stop = true;      ///< Stop as soon as the question asked is answered.
    bool in_place = true;        ///< Decide who wins in one table.
    bool frontier = true;        ///< Go by single positions in rounds where few change, or few are left.
    bool cliques = true;         ///< Move cops through shared neighbourhoods on dense graphs.
    bool forward_search = true;  ///< Search forwards from a position, where a table would be large.
    // Further bounds on a cop number. Without `bounds`, none is used.
    bool planarity = true;      ///< Three cops win on a planar graph, and two on an outerplanar one.
    bool treewidth = true;      ///< A tree decomposition gives an upper bound.
    bool guarded_paths = true;  ///< So do cops that each guard a shortest path.
    bool high_girth = true;     ///< Frankl's lower bound.
    bool traps = true;  ///< The cops lose if the robber can keep to vertices where they cannot trap him.
    // For the games of the arena, which also heed `symmetry` and `early_stop`.
    bool dominance = true;   ///< Skip a state that is no better than one already met.
    bool steps = true;       ///< Make a move one cop, or one probe, at a time.
    bool move_order = true;  ///< Try the most promising moves first.
};

/// How far a solver has come with one team size.
struct Progress {
    std::size_t cops = 0;
    std::size_t round = 0;
    double decided = 0;         ///< The share of positions, from 0 to 1, known so far to be won by the cops.
    std::string_view engine{};  ///< The name of the solver, such as "sweep". The text lives for ever.
};

struct Options {
    std::optional<std::size_t> cops{};  ///< The size of the team; by default, the cop number.
    Rules rules{};
    Side first = Side::robber;              ///< For `statistics` alone. A Position says itself who moves.
    std::optional<std::size_t> max_cops{};  ///< The search for a cop number tries no larger team.
    Engine engine = Engine::automatic;
    Shortcuts shortcuts{};
    std::size_t threads = 0;                ///< 0 uses every core.
    std::optional<std::uint64_t> memory{};  ///< Bytes; by default, `default_memory_limit()`.
    std::optional<std::chrono::duration<double>> time_limit{};  ///< For one call of the library.
    std::function<void(const Progress&)> progress{};            ///< Called often, on the calling thread.
    std::stop_token stop{};                                     ///< A request makes the call throw Cancelled.
};

/// Most of the memory that the machine, the process's cgroup and its resource limits allow, in bytes.
std::uint64_t default_memory_limit();

}  // namespace pursuit
