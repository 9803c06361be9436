// A game that is written in Python, as a game of the library's arena. Its states stay Python's objects, with
// their own hash and equality, so all of it runs on Python's thread and holds the GIL.
#include "binding.hpp"
#include "patience.hpp"

#include <pursuit/arena.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace pursuit::python {
namespace {

constexpr int deepest = 8;

std::span<PyObject* const> items_of(PyObject* tuple) {
    return {PySequence_Fast_ITEMS(tuple), static_cast<std::size_t>(PyTuple_GET_SIZE(tuple))};
}

/// Most states are tuples of small numbers, which Python compares by several calls for each item.
bool are_equal(PyObject* one, PyObject* other, int depth = 0) {
    if (PyTuple_CheckExact(one) && PyTuple_CheckExact(other) && depth < deepest)
        return std::ranges::equal(items_of(one), items_of(other), [&](PyObject* left, PyObject* right) {
            return left == right || are_equal(left, right, depth + 1);
        });
    const int equal = enter(PyObject_RichCompareBool, one, other, Py_EQ);
    if (equal < 0) throw py::error_already_set();
    return equal != 0;
}

struct OwnState {
    py::object object;

    bool operator==(const OwnState& other) const { return are_equal(object.ptr(), other.object.ptr()); }

    friend std::size_t hash_value(const OwnState& state) {
        const Py_hash_t hash = enter(PyObject_Hash, state.object.ptr());
        if (hash == -1) throw py::error_already_set();
        return static_cast<std::size_t>(hash);
    }
};

/// The bytes of an object, with its share of those of its parts. Each that refers to a part has one share.
class Weigher {
public:
    static std::size_t weigh(PyObject* object) {
        Weigher whole{1, 0};
        whole.add(object);
        return static_cast<std::size_t>(whole.bytes_);
    }

private:
    Weigher(double share, int depth) : share_(share), depth_(depth) {}

    void add(PyObject* object) {
        constexpr double overhead = 24;  // the collector's and the allocator's
        const PyTypeObject* type = Py_TYPE(object);
        Py_ssize_t size = type->tp_basicsize;
        if (PyTuple_Check(object)) size += PyTuple_GET_SIZE(object) * type->tp_itemsize;
        else if (!PyType_Check(object))
            size = owned(enter(PyObject_CallMethod, object, "__sizeof__", nullptr)).cast<Py_ssize_t>();
        bytes_ += share_ * (static_cast<double>(size) + overhead);
        if (depth_ == deepest || !PyObject_IS_GC(object)) return;

        std::vector<py::object> parts;
        const auto collect = [](PyObject* part, void* all) {
            constexpr Py_ssize_t widely_shared = 16;
            if (Py_REFCNT(part) < widely_shared)
                static_cast<std::vector<py::object>*>(all)->push_back(
                    py::reinterpret_borrow<py::object>(part));
            return 0;
        };
        type->tp_traverse(object, collect, &parts);
        for (const py::object& part : parts) {
            Weigher inner{share_ / std::max(part.ref_count() - 1.0, 1.0), depth_ + 1};
            inner.add(part.ptr());
            bytes_ += inner.bytes_;
        }
    }

    double share_;
    int depth_;
    double bytes_ = 0;
};

class OwnGame {
public:
    using State = OwnState;

    /// The limits apply for as long as `patience` lives elsewhere.
    OwnGame(const py::tuple& methods, const std::shared_ptr<const Patience>& patience)
        : starts_(methods[0]), moves_(methods[1]), pursuer_moves_(methods[2]), won_(methods[3]),
          normal_form_(methods[4]), patience_(patience) {}

    void starts(auto visit) const { visit_all(invoke(starts_), visit); }
    void moves(const State& state, auto visit) const { visit_all(ask(moves_, state), visit); }

    bool pursuer_moves(const State& state) const {
        const py::object answer = ask(pursuer_moves_, state);
        if (PyNumber_Check(answer.ptr()) == 0) refuse("pursuer_moves", "it is the pursuer's turn", answer);
        return is_true(answer);
    }

    bool won(const State& state) const {
        const py::object answer = ask(won_, state);
        if (PyIter_Check(answer.ptr()) != 0) refuse("won", "the pursuer has won", answer);
        return is_true(answer);
    }

    State normal_form(const State& state) const {
        return normal_form_.is_none() ? state : State{ask(normal_form_, state)};
    }

    /// Weighing is slow beside the rest, so it goes by samples.
    std::size_t bytes(const State& state) const {
        constexpr std::size_t between_samples = 31;
        if (states_++ % between_samples == 0) sample_ = Weigher::weigh(state.object.ptr());
        return sample_;
    }

private:
    static py::object ask(const py::object& method, const State& state) {
        return owned(enter(PyObject_CallOneArg, method.ptr(), state.object.ptr()));
    }

    static bool is_true(const py::object& answer) {
        const int truth = enter(PyObject_IsTrue, answer.ptr());
        if (truth < 0) throw py::error_already_set();
        return truth != 0;
    }

    [[noreturn]] static void refuse(const char* method, const char* meaning, const py::object& answer) {
        throw InvalidInput(fmt::format("`{}` gave a {}; it must say whether {}, with True or False", method,
                                       Py_TYPE(answer.ptr())->tp_name, meaning));
    }

    void visit_all(const py::object& states, auto& visit) const {
        const std::shared_ptr<const Patience> patience = patience_.lock();
        const py::object iterator = owned(enter(PyObject_GetIter, states.ptr()));
        for (std::size_t count = 0;; ++count) {
            constexpr std::size_t between_signals = 64;
            if (patience) count % between_signals == 0 ? patience->check() : patience->check_time();
            const State next{next_of(iterator)};
            if (!next.object) return;
            visit(next);
        }
    }

    py::object starts_;
    py::object moves_;
    py::object pursuer_moves_;
    py::object won_;
    py::object normal_form_;
    std::weak_ptr<const Patience> patience_;
    mutable std::size_t states_ = 0;
    mutable std::size_t sample_ = 0;
};

using OwnArena = Arena<OwnGame>;

py::object or_none(const std::optional<OwnState>& state) {
    return state ? state->object : py::none();
}

}  // namespace

void bind_arenas(py::module_& module) {
    py::class_<OwnArena>(module, "Arena")
        .def("states", [](const OwnArena& arena) { return num_vertices(arena.graph()); })
        .def("rounds",
             [](const OwnArena& arena, const py::object& state) {
                 return to_python(state.is_none() ? arena.rounds() : arena.rounds({state}));
             })
        .def("best_start", [](const OwnArena& arena) { return or_none(arena.best_start()); })
        .def("best_move", [](const OwnArena& arena, const py::object& state) {
            return or_none(arena.best_move({state}));
        });
    module.def("explore", [](const py::tuple& methods, const Settings& settings) {
        const auto patience = std::make_shared<const Patience>(settings);
        return explore(OwnGame(methods, patience), patience->options());
    });
    module.def("pursuer_wins", [](const py::tuple& methods, const Settings& settings) {
        const auto patience = std::make_shared<const Patience>(settings);
        return pursuer_wins(OwnGame(methods, patience), patience->options());
    });
}

}  // namespace pursuit::python
