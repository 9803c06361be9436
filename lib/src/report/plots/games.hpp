// How a figure tells the games and the teams of its columns.
#pragma once

#include "report/plots/figure.hpp"

#include <string>
#include <vector>

namespace pursuit::report::detail {

/// Whether the columns are about more than one game.
bool has_games(const Dataset& data);

/// One for each column of y. A game has the same look in all figures, and the other columns take looks that
/// no game has.
std::vector<std::size_t> column_looks(const Dataset& data, const FigurePlan& plan);

/// What the headings leave out: that a team is each graph's own.
std::vector<std::string> team_sentences(const Dataset& data, const FigurePlan& plan);

}  // namespace pursuit::report::detail
