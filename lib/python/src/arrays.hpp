// Arrays cross as plain buffers, so that the module needs no NumPy and serves any version of it.
#pragma once

#include "binding.hpp"

#include <pursuit/board.hpp>
#include <pursuit/errors.hpp>

#include <span>
#include <variant>
#include <vector>

namespace pursuit::python {

/// Numbers that Python reads in place.
struct Array {
    std::variant<std::vector<double>, std::vector<Vertex>> cells;

    py::buffer_info buffer() {
        return std::visit([](auto& all) { return py::buffer_info(all.data(), std::ssize(all)); }, cells);
    }
};

/// `buffer` must outlive the result.
inline std::span<const Vertex> vertices_in(const py::buffer_info& buffer) {
    constexpr auto width = static_cast<py::ssize_t>(sizeof(Vertex));
    if (buffer.ndim != 1 || buffer.itemsize != width || (buffer.size > 1 && buffer.strides[0] != width))
        throw InvalidInput("a batch must be a flat array of indices");
    return {static_cast<const Vertex*>(buffer.ptr), static_cast<std::size_t>(buffer.size)};
}

}  // namespace pursuit::python
