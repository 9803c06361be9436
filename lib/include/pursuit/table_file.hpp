// Solved games, kept in files. Part of pursuit::io. docs/proof-files.md gives the format.
#pragma once

#include <pursuit/named_board.hpp>
#include <pursuit/options.hpp>
#include <pursuit/solution.hpp>

#include <filesystem>
#include <stop_token>

namespace pursuit::io {

/// What a table file holds.
struct Table {
    NamedBoard graph;
    Solution solution;
};

/// Writes the graph, the rules and every value, in about a byte a position, through an AtomicFile.
/// Throws WriteFailed, Cancelled, and InvalidInput if `solution` is of another graph or `path` is a file that
/// is neither empty nor a table. A solution `with_limits` is saved within them.
void save_table(const std::filesystem::path& path, const NamedBoard& graph, const Solution& solution,
                const std::stop_token& stop = {});

/// Throws what `save_table` would throw for the path itself, so that one can ask before solving.
void check_table_target(const std::filesystem::path& path);

/// Maps the file into memory, where it stays while a copy of the solution lives, and reads it once for its
/// checksum. Throws InvalidInput, with the cause, if it is missing, cut off, damaged or of a newer version.
/// The values are taken on trust: `verify` proves them. Of `options`, the limits and the stop apply.
Table load_table(const std::filesystem::path& path, const Options& options = {});

}  // namespace pursuit::io
