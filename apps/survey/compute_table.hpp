// The layout of compute's own rows: a key for each column, and bounds and explanations.
#pragma once

#include "survey/rows.hpp"

namespace pursuit::cli {

RowLayout compute_layout(std::span<const NamedExpression> columns, Format format, bool explain);

}  // namespace pursuit::cli
