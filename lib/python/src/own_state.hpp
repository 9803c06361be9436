// Any hashable object of Python as a state of the arena, with Python's own hash and equality.
//
// Most moves lead to a state that is known already, and comparing with that one would fetch each of its
// tuples from memory. So a state that is made of tuples and small numbers also carries its spelling in a few
// bytes, and two that are spelt alike are equal at once.
#pragma once

#include "interpreter.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace pursuit::python {

class OwnState {
public:
    OwnState() = default;
    explicit OwnState(py::object object);

    const py::object& object() const { return object_; }

    /// An estimate of the memory that it keeps alive.
    std::size_t bytes() const;

    bool operator==(const OwnState& other) const;
    friend std::size_t hash_value(const OwnState& state);

private:
    bool spell(PyObject* part, std::size_t& length);

    py::object object_;
    std::array<std::uint8_t, 16> spelling_{};  ///< It begins with 0 if there is none.
};

}  // namespace pursuit::python
