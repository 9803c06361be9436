// Graphs as results, in the format that --to names.
#pragma once

#include "framework/arguments.hpp"

#include <pursuit/io.hpp>

#include <functional>
#include <string>
#include <vector>

namespace pursuit::cli {

std::vector<std::string> writable_format_names();

inline constexpr Option graph_format_option{.name = "to",
                                            .argument = "NAME",
                                            .help = "the format to write (default graph6)",
                                            .suggestions = writable_format_names};

using GraphPrinter = std::function<void(const NamedBoard&)>;

/// Runs `work`, which prints graphs through its argument. They are a whole document even if it throws.
/// Without
/// --to they are graph6, or digraph6 if they have arcs. Throws InvalidInput at once for a bad --to.
Status print_graphs(const Arguments& arguments, const std::function<Status(const GraphPrinter&)>& work);

}  // namespace pursuit::cli
