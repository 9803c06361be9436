// Plots of the results of `compute` and `census`, in which any column can be drawn against any other. Link
// `pursuit::io`. docs/report.md shows the kinds of figure, and how one is chosen.
#pragma once

#include <pursuit/census_compute.hpp>
#include <pursuit/report.hpp>

namespace pursuit::report {

/// The rows of one call of `compute`, and what was asked.
struct Computed {
    std::vector<std::string> columns{};  ///< The names of each row's `values`.
    std::vector<ComputedRow> rows{};
    std::string rules = to_string(Rules{});
    std::optional<std::size_t> cops{};    ///< As in the Options of that call.
    std::string where{};                  ///< The condition that the graphs meet.
    std::optional<std::uint64_t> seed{};  ///< If the graphs are random.
    std::uint64_t left_out = 0;           ///< The graphs that a limit left without a row.
    /// By row and column, the values that nobody asked for, as when several calls are joined. They are left
    /// blank, and are not undecided. May be empty.
    std::vector<std::vector<bool>> unasked{};
    std::vector<NamedExpression> expressions{};  ///< Of the columns whose name is not their expression.
    bool default_teams =
        true;  ///< Whether, without `cops`, each call had its default team. If not, none is claimed.
};

/// The teams that `Options::cops` would replace in an expression: "cop_number" for "capture_time(lazy)", and
/// none for "capture_time(cops=2)". Each once.
std::vector<std::string> default_teams(std::string_view expression);

/// What to draw. Each name is that of a column, of a family's parameter, "n" or "m". What is left empty is
/// chosen to suit the data.
struct Plot {
    enum class Kind {
        automatic,
        lines,   ///< The value at each x or, of several graphs, their mean and spread.
        map,     ///< A cell for each x and series, with the value or the mean.
        counts,  ///< A cell for each x and y, with the number of graphs.
    };

    std::string x{};
    /// These share one figure, which is then the only one. "count" alone gives a histogram of x.
    std::vector<std::string> y{};
    std::string series{};  ///< Each value of this gets a line, a row of the map or a panel.
    Kind kind = Kind::automatic;
};

/// The figures, one below the other; as HTML, also a sortable table. `title` names the graphs. O(r log r) for
/// r rows, within the memory, the time limit and the stop of `limits`. Throws InvalidInput if the plot does
/// not fit the columns, and LimitExceeded past `max_rows`.
std::string render(Format format, const std::string& title, const Computed& computed, const Plot& plot,
                   const Options& limits = {});

/// The same for the classes and summaries of a census.
std::string render(Format format, const std::string& title, const Census& census, const Plot& plot,
                   const Options& limits = {});

}  // namespace pursuit::report
