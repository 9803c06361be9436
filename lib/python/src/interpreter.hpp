// Leaving the interpreter and entering it. Once Python has begun to exit, it ends any other thread that asks
// for the GIL by unwinding its stack, which C++ does not survive. So such a thread sleeps here instead, until
// the process ends. Whatever lets go of the GIL, or runs Python code, must therefore go through this file.
#pragma once

#include <pybind11/pybind11.h>

#include <stop_token>

namespace pursuit::python {

namespace py = pybind11;

/// Makes the exit stop the library, and wait for it, before the process destroys what it uses.
void prepare_for_exit();

/// Requests a stop once Python has ended.
std::stop_token exit_request();

/// While one lives, the exit waits.
class InLibrary {
public:
    InLibrary();
    InLibrary(const InLibrary&) = delete;
    InLibrary& operator=(const InLibrary&) = delete;
    ~InLibrary();
};

/// While one lives, other threads of Python may run.
class WithoutGil {
private:
    struct Released {
        Released() = default;
        Released(const Released&) = delete;
        Released& operator=(const Released&) = delete;
        ~Released();

        PyThreadState* state = PyEval_SaveThread();
    };

    Released released_;
    InLibrary in_library_;
};

[[noreturn]] void sleep_until_exit();

/// Calls a function of Python's C interface that may run Python code.
template <class Function, class... Arguments> auto enter(Function* function, Arguments... arguments) {
    try {
        return function(arguments...);
    } catch (...) {
        sleep_until_exit();
    }
}

/// Takes a new reference, or throws the error that a null stands for.
inline py::object owned(PyObject* result) {
    if (result == nullptr) throw py::error_already_set();
    return py::reinterpret_steal<py::object>(result);
}

/// `function(arguments...)`.
template <class... Arguments> py::object call_python(py::handle function, Arguments&&... arguments) {
    const py::tuple all = py::make_tuple(std::forward<Arguments>(arguments)...);
    return owned(enter(PyObject_CallObject, function.ptr(), all.ptr()));
}

/// The next item of an iterator, or null at its end.
inline py::object next_of(py::handle iterator) {
    PyObject* item = enter(PyIter_Next, iterator.ptr());
    return item == nullptr && PyErr_Occurred() == nullptr ? py::object() : owned(item);
}

}  // namespace pursuit::python
