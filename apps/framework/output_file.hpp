// The files that an app writes, checked before the work that they would hold. No output replaces an input.
#pragma once

#include "framework/arguments.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace pursuit::cli {

/// The file that `option` names, if it was given. Throws InvalidInput if the command also reads that file, or
/// if --proof or --save would replace a file of another kind, and WriteFailed if it cannot be written.
/// From then on, an interruption removes what has been written of the file.
std::optional<std::string> output_file(const Arguments& arguments, std::string_view option);

/// Throws InvalidInput if standard output is a file that the command reads graphs from.
void refuse_printing_into_input(const Arguments& arguments);

}  // namespace pursuit::cli
