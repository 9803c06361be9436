// A game that is written in Python, as a game of the library's arena. Its states stay Python's objects, with
// their own hash and equality, so all of it runs on Python's thread and holds the GIL.
#include "binding.hpp"
#include "own_state.hpp"
#include "patience.hpp"

#include <pursuit/arena.hpp>

#include <fmt/format.h>

#include <memory>
#include <optional>
#include <utility>

namespace pursuit::python {
namespace {

class OwnGame {
public:
    using State = OwnState;

    /// The limits apply for as long as `patience` lives elsewhere.
    OwnGame(const py::tuple& methods, const std::shared_ptr<const Patience>& patience)
        : starts_(methods[0]), moves_(methods[1]), pursuer_moves_(methods[2]), won_(methods[3]),
          normal_form_(methods[4]), patience_(patience) {}

    void starts(auto visit) const { visit_all(call_python(starts_), visit); }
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
        return normal_form_.is_none() ? state : State(ask(normal_form_, state));
    }

    /// Weighing is slow beside the rest, so it goes by samples.
    std::size_t bytes(const State& state) const {
        constexpr std::size_t between_samples = 31;
        if (states_++ % between_samples == 0) sample_ = state.bytes();
        return sample_;
    }

private:
    static py::object ask(const py::object& method, const State& state) {
        return owned(enter(PyObject_CallOneArg, method.ptr(), state.object().ptr()));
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
            if (patience && count % between_signals == 0) patience->check();
            else if (patience) patience->check_time();
            py::object next = next_of(iterator);
            if (!next) return;
            visit(State(std::move(next)));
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
    return state ? state->object() : py::none();
}

}  // namespace

void bind_arenas(py::module_& module) {
    py::class_<OwnArena>(module, "Arena")
        .def("states", [](const OwnArena& arena) { return num_vertices(arena.graph()); })
        .def("rounds",
             [](const OwnArena& arena, const py::object& state) {
                 return to_python(state.is_none() ? arena.rounds() : arena.rounds(OwnState(state)));
             })
        .def("best_start", [](const OwnArena& arena) { return or_none(arena.best_start()); })
        .def("best_move", [](const OwnArena& arena, const py::object& state) {
            return or_none(arena.best_move(OwnState(state)));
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
