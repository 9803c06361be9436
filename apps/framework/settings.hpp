// Turns the options for rules, resources and shortcuts into the library's Options.
#pragma once

#include "framework/arguments.hpp"

#include <pursuit/named_board.hpp>
#include <pursuit/options.hpp>

#include <array>
#include <optional>
#include <string_view>

namespace pursuit::cli {

struct ShortcutSwitch {
    std::string_view name;
    bool Shortcuts::* shortcut;
    std::string_view help;
};

/// With --symmetry, one for each member of Shortcuts.
inline constexpr std::array<ShortcutSwitch, 17> shortcut_switches{{
    {"no-components", &Shortcuts::components, "do not add up the cop numbers of the components"},
    {"no-corners", &Shortcuts::corners, "do not delete corners before finding a cop number"},
    {"no-bounds", &Shortcuts::bounds, "do not bracket a cop number by any bound"},
    {"no-forests", &Shortcuts::forests, "do not play one cop on a forest by distances"},
    {"no-early-stop", &Shortcuts::early_stop, "go on solving after the question is answered"},
    {"no-in-place", &Shortcuts::in_place, "use two tables to decide who wins"},
    {"no-frontier", &Shortcuts::frontier,
     "sweep the whole table even in rounds where little changes or is left"},
    {"no-cliques", &Shortcuts::cliques, "move cops edge by edge, on dense graphs too"},
    {"no-forward-search", &Shortcuts::forward_search, "do not search forwards where a table would be large"},
    {"no-planarity", &Shortcuts::planarity, "do not bound the cop number of a planar or outerplanar graph"},
    {"no-treewidth", &Shortcuts::treewidth, "do not bound a cop number by a tree decomposition"},
    {"no-guarded-paths", &Shortcuts::guarded_paths, "do not bound a cop number by guarding shortest paths"},
    {"no-high-girth", &Shortcuts::high_girth, "do not use Frankl's bound for graphs of high girth"},
    {"no-traps", &Shortcuts::traps, "do not bound a cop number by where the robber cannot be trapped"},
    {"no-dominance", &Shortcuts::dominance, "in the arena, keep states that are no better than others"},
    {"no-steps", &Shortcuts::steps, "in the arena, make each move whole, not a cop at a time"},
    {"no-move-order", &Shortcuts::move_order, "in the arena, do not try promising moves first"},
}};
static_assert(sizeof(Shortcuts) == (shortcut_switches.size() + 1) * sizeof(bool), "a shortcut has no switch");

class Settings {
public:
    /// Throws InvalidInput for a bad value or combination, before any graph is read. --cops is read only
    /// for an app in Group::team.
    explicit Settings(const Arguments& arguments);

    /// The options for every graph. Their robber's graph, if any, is still numbered as in its own file.
    const Options& options() const { return options_; }

    /// The options for `graph`, with the robber's graph matched to it by name. Throws InvalidInput if the
    /// names differ. O(1) without --robber-graph.
    Options options_for(const NamedBoard& graph) const;

private:
    Board robber_board_for(const NamedBoard& graph) const;

    Options options_;
    std::optional<NamedBoard> robber_graph_;
    bool robber_graph_lists_all_vertices_ = true;
};

}  // namespace pursuit::cli
