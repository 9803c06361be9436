// Reads back what `pursuit compute --format json` wrote.
#pragma once

#include <pursuit/report_plots.hpp>

#include <filesystem>
#include <span>

namespace pursuit::cli {

/// The rows of all the files, joined by graph. One more than `report::max_rows` is enough. Throws
/// InvalidInput, naming the file and the line, for one that is no such row, or that answers another question
/// than those before it, or contradicts them.
report::Computed load_results(std::span<const std::filesystem::path> files);

}  // namespace pursuit::cli
