// Pictures of answers: a page to play on or to sort, and figures for papers. Link `pursuit::io`. Each call
// returns a whole file, which needs no other file and no network. The same arguments give the same bytes.
#pragma once

#include <pursuit/census.hpp>
#include <pursuit/named_board.hpp>
#include <pursuit/options.hpp>
#include <pursuit/proof.hpp>
#include <pursuit/results.hpp>
#include <pursuit/rules.hpp>
#include <pursuit/solution.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pursuit::report {

/// Past these limits, `render` throws LimitExceeded.
inline constexpr std::size_t max_drawn_vertices = 10'000;
inline constexpr std::size_t max_drawn_edges = 200'000;
inline constexpr std::size_t max_rows = 20'000;

/// Past any of these limits, a page holds one strategy of the cops in place of the game. The moves, of both
/// sides from all positions, are estimated from one position for each team.
inline constexpr std::size_t max_playable_positions = 1'000'000;
inline constexpr std::size_t max_playable_moves = 40'000'000;
inline constexpr std::size_t max_playable_cops = 12;

/// If that strategy has more positions, of both sides, or the cops have none, it holds the best line only.
inline constexpr std::size_t max_strategy_positions = 500'000;

enum class Format {
    html,
    svg,
    tikz,  ///< A tikzpicture, to \input.
    tex,   ///< The same in a LaTeX document of its own.
};

/// The format that a file's suffix names, in any letter case. Throws InvalidInput, listing the suffixes.
Format format_of(const std::filesystem::path& file);

/// LaTeX that prints `text` as it is, on one line, and needs no package. It belongs in a group, such as a
/// cell.
std::string latex_text(std::string_view text);

/// What a report on one graph shows.
struct View {
    std::vector<Vertex> cops{};      ///< By default, a best placement.
    std::optional<Vertex> robber{};  ///< By default he places himself best, and the cops move first.
    Side first = Side::robber;       ///< Who moves first if `robber` is set, and in the histogram.
    /// From `cop_number_bounds`. Without them, a page says only what its own game shows.
    std::optional<CopNumberBounds> cop_number{};
    std::optional<std::uint64_t> seed{};  ///< Of a random graph, for the report to name.
    /// Whether a game that is too large for a page may be solved again, for the smaller strategy of a proof.
    bool may_solve = true;
    std::function<void(const std::string&)> left_out{};  ///< Told what a page cannot hold, as its reader is.
};

/// Throws what `render` would throw for the graph itself, so that one can ask before solving: InvalidInput
/// if it has no vertices or its names or coordinates do not fit it, and LimitExceeded if it is too large.
void check_drawable(const NamedBoard& graph);

/// A solved graph, with each vertex coloured by its value. As HTML, the game can be played on it. Reads the
/// whole table once, and takes O(n^2 + nm) to draw, bounded to seconds. Throws as `check_drawable` does, and
/// InvalidInput if the solution is of another graph or the view does not fit it.
std::string render(Format format, const NamedBoard& graph, const Solution& solution, const View& view = {});

/// The same within the memory, the time limit and the stop of `limits`, whose other fields are not used.
std::string render(Format format, const NamedBoard& graph, const Solution& solution, const View& view,
                   const Options& limits);

/// A page on which the reader plays the robber against the strategy of `win`, such as `prove_capture_time`
/// gives. It needs no table. Throws InvalidInput if `win` proves no win on this graph or the view places a
/// piece, and LimitExceeded past `max_strategy_positions`.
std::string render_strategy(const NamedBoard& graph, const Evidence& win, const View& view = {},
                            const Options& limits = {});

/// One graph of a family or a stream.
struct Row {
    std::string label{};
    std::vector<Parameter> parameters{};
    std::size_t n = 0;
    std::size_t m = 0;
    CopNumberBounds cop_number{};               ///< Only `lower` and `upper` are used.
    std::optional<CaptureTime> capture_time{};  ///< Empty if a limit left it undecided.
};

/// Plots of cop number and capture time against the parameter with the most values, or else against n or m.
/// As HTML, also a sortable table. O(r log r) for r rows.
std::string render(Format format, const std::string& title, std::span<const Row> rows,
                   const Rules& rules = {});

/// The same for the classes of a census. <pursuit/report_plots.hpp> draws any column against any other.
std::string render(Format format, const std::string& title, const Census& census);

}  // namespace pursuit::report
