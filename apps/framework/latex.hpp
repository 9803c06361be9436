// The frame of a `tabular` round the rows of --format latex. It needs no package.
#pragma once

#include "framework/output.hpp"

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace pursuit::cli {

/// Each line of `text` as a comment.
std::string latex_comment(std::string_view text);

/// All that comes before the rows.
std::string tabular_head(std::span<const Column> columns, std::string_view caption);

inline constexpr std::string_view tabular_foot = "\\hline\n\\end{tabular}\n";

/// Prints the tabulars of shards, which have the same columns, as one.
void print_joined_tabulars(std::span<const std::filesystem::path> files);

}  // namespace pursuit::cli
