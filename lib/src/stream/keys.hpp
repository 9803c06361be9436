// CensusKeys as columns: the one place that ties its four members, and those of CensusClass, to invariants.
#pragma once

#include <pursuit/census.hpp>

namespace pursuit::detail::streams {

/// The inverse of `column_values`. Throws InvalidInput for a value that its key cannot hold.
void set_column_values(const CensusRun& run, CensusClass& graphs, std::vector<Number> values);

}  // namespace pursuit::detail::streams
