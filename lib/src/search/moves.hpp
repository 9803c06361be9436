// How a search draws a graph, and changes it. Edges come and go in whole orbits of the restart's symmetry.
#pragma once

#include "search/group.hpp"

namespace pursuit::detail::searching {

/// Adds orbits until the graph is connected.
void connect(Adjacency& graph, const Group& symmetry, Dice& dice);

/// Replaces the graph by a connected one with this symmetry. Most are sparse, but any density may come.
void draw_graph(Adjacency& graph, const Group& symmetry, Dice& dice);

/// Adds, deletes or moves an edge of a connected graph, or swaps the ends of two, or moves a vertex. The
/// result may be the same graph, or not connected.
void change_graph(Adjacency& graph, const Group& symmetry, Dice& dice);

}  // namespace pursuit::detail::searching
