// Why invariants have their values, as dicts with the keys of the app's JSON.
#pragma once

#include "binding.hpp"

#include <pursuit/census_compute.hpp>

namespace pursuit::python {

/// `vertices` is the sequence of the caller's own.
py::dict explanations_of(const ComputedRow& row, const py::object& vertices);

}  // namespace pursuit::python
