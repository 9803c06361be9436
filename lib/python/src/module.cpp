// The module itself: its errors, the settings of a call, and the table of invariants.
#include "binding.hpp"
#include "call.hpp"

#include <pursuit/analysis.hpp>
#include <pursuit/errors.hpp>
#include <pursuit/invariants.hpp>
#include <pursuit/named_board.hpp>
#include <pursuit/version.hpp>

#include <tbb/global_control.h>

namespace pursuit::python {
namespace {

template <class... Arguments> void set_error(const char* name, std::string_view message, Arguments... more) {
    const py::module_ errors = py::module_::import("pursuit._errors");
    const py::object type = errors.attr(name);
    PyErr_SetObject(
        type.ptr(),
        call_python(type, call_python(errors.attr("in_python"), to_python(message)), more...).ptr());
}

void translate(std::exception_ptr thrown) {
    try {
        std::rethrow_exception(std::move(thrown));
    } catch (const BadExpression& error) {
        set_error("InvalidInput", std::string(error.what()) + '\n' + error.marked);
    } catch (const InvalidInput& error) {
        set_error("InvalidInput", error.what());
    } catch (const PartlyDecided& error) {
        set_error("LimitExceeded", error.what(), error.lower,
                  error.upper == SIZE_MAX ? to_python(Rounds()) : to_python(Rounds(error.upper)));
    } catch (const LimitExceeded& error) {
        set_error("LimitExceeded", error.what());
    } catch (const WriteFailed& error) {
        PyErr_SetObject(PyExc_OSError, to_python(std::string_view(error.what())).ptr());
    }
}

/// Most questions on a small graph take less time than starting a thread does, so they get a moment here.
std::optional<Number> value_at_once(const Board& board, std::string_view expression,
                                    const Settings& settings) {
    constexpr std::size_t small = 32;
    constexpr std::chrono::duration<double> moment(0.005);
    if (board.order() > small || !settings.progress.is_none()) return {};
    Options hurried = settings.options;
    hurried.time_limit = std::min(moment, hurried.time_limit.value_or(moment));
    const WithoutGil others_may_run;
    const Bounds value = evaluate_bounds(board, expression, hurried).value;
    return value.decided() ? std::optional(value.lower) : std::nullopt;
}

py::object value_of(const NamedBoard& graph, const std::string& expression, const Settings& settings) {
    if (const auto value = value_at_once(graph.board, expression, settings)) return to_python(*value);
    const Evaluation found = run(
        settings, [&](const Options& options) { return evaluate_bounds(graph.board, expression, options); });
    if (!found.value.decided()) raise_undecided(found.stopped_by, found.value);
    return to_python(found.value.lower);
}

Engine engine_named(std::string_view name) {
    if (name == "sweep") return Engine::sweep;
    if (name == "generic") return Engine::generic;
    if (name != "auto") throw InvalidInput("`engine` must be 'auto', 'sweep' or 'generic'");
    return Engine::automatic;
}

void bind_settings(py::module_& module) {
    using Count = std::optional<std::size_t>;
    py::class_<Settings>(module, "Settings")
        .def(py::init([](Count cops, Count max_cops, std::string_view engine, std::size_t threads,
                         Count memory, std::optional<double> seconds) {
            Settings settings{{.cops = cops,
                               .max_cops = max_cops,
                               .engine = engine_named(engine),
                               .threads = threads,
                               .memory = memory}};
            if (seconds) settings.options.time_limit.emplace(*seconds);
            return settings;
        }))
        .def("set_rule", [](Settings& settings, std::string_view name,
                            std::string_view value) { set_rule(settings.options.rules, name, value); })
        .def("set_robber_graph",
             [](Settings& settings, const NamedBoard& graph) {
                 settings.options.rules.robber_graph = graph.board;
             })
        .def("rules", [](const Settings& settings) { return to_string(settings.options.rules); })
        .def_readwrite("invariants", &Settings::invariants)
        .def_readwrite("progress", &Settings::progress);
    module.def("rule_options", [] {
        py::list rules;
        for (const auto& [name, argument, help] : rule_options())
            rules.append(py::make_tuple(name, argument, help));
        return rules;
    });
}

py::list invariant_table() {
    py::list rows;
    for (const Invariant& row : invariants()) {
        py::dict parameters;
        for (const auto& [name, fallback] : row.parameters) parameters[py::str(name)] = fallback;
        const char* kind = row.kind == Number::Kind::truth   ? "bool"
                           : row.kind == Number::Kind::whole ? "int"
                                                             : "float";
        rows.append(py::make_tuple(row.name, row.help, parameters, row.takes_rules, kind));
    }
    return rows;
}

/// Ends oneTBB's threads, unless a call is using them. They start again when they are needed.
void end_threads() {
    tbb::task_scheduler_handle scheduler{tbb::attach{}};
    tbb::finalize(scheduler, std::nothrow);
}

}  // namespace

py::object to_python(Number number) {
    if (number.kind() == Number::Kind::truth) return py::bool_(number.whole() != 0);
    if (number.is_whole()) return py::int_(number.whole());
    return py::float_(number.real());
}

py::str to_python(std::string_view text) {
    PyObject* decoded = PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "backslashreplace");
    if (decoded == nullptr) throw py::error_already_set();
    return py::reinterpret_steal<py::str>(decoded);
}

void raise_undecided(const std::string& reason, const Bounds& bounds) {
    set_error("LimitExceeded", reason + "; the value is " + to_string(bounds), to_python(bounds.lower),
              to_python(bounds.upper));
    throw py::error_already_set();
}

}  // namespace pursuit::python

PYBIND11_MODULE(_core, module) {
    using namespace pursuit::python;
    prepare_for_exit();
    py::register_local_exception_translator(translate);
    bind_graphs(module);
    bind_settings(module);
    bind_finding(module);
    bind_games(module);
    bind_arenas(module);
    bind_policies(module);
    bind_explanations(module);
    bind_proofs(module);
    bind_streams(module);
    module.def("version", &pursuit::version);
    module.def("invariants", &invariant_table);
    module.def("evaluate", &value_of);
    module.def("end_threads", &end_threads, py::call_guard<WithoutGil>());
}
