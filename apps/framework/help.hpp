// What the program says of itself, written from the table of apps.
#pragma once

#include "framework/app.hpp"

#include <array>
#include <string>
#include <string_view>

namespace pursuit::cli {

inline constexpr std::string_view program_summary = "solve Cops and Robber games on graphs, exactly";

inline constexpr std::string_view program_description =
    "Graphs come from the files, from --family, or else from standard input, and each gives one result, in "
    "input order. Results go to standard output, as aligned text, CSV or JSON lines.";

/// Indexed by Status.
inline constexpr std::array<std::string_view, 5> status_meanings{"answered, also when the robber escapes",
                                                                 "verification failed", "bad input or usage",
                                                                 "over a limit", "could not write"};

/// For `pursuit --help`.
std::string program_help();

/// For `pursuit APP --help`, or with `all` for --help-all.
std::string app_help(const App& app, bool all = false);

/// "--cops K", or "-o, --output FILE".
std::string synopsis(const Option& option);

/// The option's help, and the values that it suggests if they are few.
std::string explanation(const Option& option);

}  // namespace pursuit::cli
