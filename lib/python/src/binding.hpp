// What the files of the module `pursuit._core` share. The module speaks in vertex numbers; the package's
// Python files translate them to and from the caller's vertices.
#pragma once

#include "interpreter.hpp"

#include <pursuit/invariants_number.hpp>
#include <pursuit/position.hpp>

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include <string_view>
#include <tuple>
#include <vector>

namespace pursuit::python {

/// A bool, an int or a float. Never is infinity.
py::object to_python(Number number);

/// Bytes of a file's names that are not UTF-8 show as escapes.
py::str to_python(std::string_view text);

/// A position crosses as the cops, the robber, and whether the cops move.
using PlainPosition = std::tuple<std::vector<Vertex>, Vertex, bool>;
std::vector<PlainPosition> plain(const std::vector<Position>& positions);

inline Side side(bool cops_move) {
    return cops_move ? Side::cops : Side::robber;
}

/// Raises pursuit.LimitExceeded.
[[noreturn]] void raise_undecided(const std::string& reason, const Bounds& bounds);

void bind_graphs(py::module_& module);
void bind_finding(py::module_& module);
void bind_games(py::module_& module);
void bind_arenas(py::module_& module);
void bind_policies(py::module_& module);
void bind_explanations(py::module_& module);
void bind_proofs(py::module_& module);
void bind_streams(py::module_& module);

}  // namespace pursuit::python
