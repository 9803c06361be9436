#include "own_state.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace pursuit::python {
namespace {

/// The bytes of an object, with its share of those of its parts. Each that refers to a part has one share.
double weigh(py::handle object, int depth) {
    constexpr double overhead = 24;  // the collector's and the allocator's
    constexpr int deepest = 8;
    if (PyType_Check(object.ptr()) != 0) return 0;
    const py::object own = owned(enter(PyObject_CallMethod, object.ptr(), "__sizeof__", nullptr));
    double bytes = overhead + own.cast<double>();
    if (depth == deepest || PyObject_IS_GC(object.ptr()) == 0) return bytes;

    std::vector<py::object> parts;
    const auto collect = [](PyObject* part, void* all) {
        constexpr Py_ssize_t widely_shared = 16;
        if (Py_REFCNT(part) < widely_shared)
            static_cast<std::vector<py::object>*>(all)->push_back(py::reinterpret_borrow<py::object>(part));
        return 0;
    };
    Py_TYPE(object.ptr())->tp_traverse(object.ptr(), collect, &parts);
    for (const py::object& part : parts)
        bytes += weigh(part, depth + 1) / std::max(part.ref_count() - 1.0, 1.0);
    return bytes;
}

}  // namespace

OwnState::OwnState(py::object object) : object_(std::move(object)) {
    std::size_t length = 0;
    if (!spell(object_.ptr(), length)) spelling_[0] = 0;
}

bool OwnState::spell(PyObject* part, std::size_t& length) {
    enum Mark : std::uint8_t { none = 1, open, close, two_bytes, zero };
    const auto add = [&](long byte) {
        if (length == spelling_.size()) return false;
        spelling_[length++] = static_cast<std::uint8_t>(byte);
        return true;
    };
    if (PyTuple_CheckExact(part)) {
        if (!add(open)) return false;
        for (Py_ssize_t item = 0; item < PyTuple_GET_SIZE(part); ++item)
            if (!spell(PyTuple_GET_ITEM(part, item), length)) return false;
        return add(close);
    }
    if (!PyLong_CheckExact(part) && !PyBool_Check(part)) return part == Py_None && add(none);
    int overflow = 0;  // which gives -1
    const long number = PyLong_AsLongAndOverflow(part, &overflow);
    if (number < 0 || number > 0xffff) return false;
    return number + zero <= 0xff ? add(number + zero)
                                 : add(two_bytes) && add(number >> 8) && add(number & 0xff);
}

std::size_t OwnState::bytes() const {
    return static_cast<std::size_t>(weigh(object_, 0));
}

bool OwnState::operator==(const OwnState& other) const {
    if (spelling_[0] != 0 && spelling_ == other.spelling_) return true;
    const int equal = enter(PyObject_RichCompareBool, object_.ptr(), other.object_.ptr(), Py_EQ);
    if (equal < 0) throw py::error_already_set();
    return equal != 0;
}

std::size_t hash_value(const OwnState& state) {
    const Py_hash_t hash = enter(PyObject_Hash, state.object_.ptr());
    if (hash == -1) throw py::error_already_set();
    return static_cast<std::size_t>(hash);
}

}  // namespace pursuit::python
