#include "explanations.hpp"

#include "call.hpp"

#include <span>
#include <utility>

namespace pursuit::python {
namespace {

py::object fact_of(const Fact& fact, const py::object& vertices);

/// Facts with keys make a dict, and others a list.
py::object facts_of(std::span<const Fact> facts, const py::object& vertices) {
    py::dict keyed;
    py::list plain;
    for (const Fact& fact : facts)
        if (fact.key.empty()) plain.append(fact_of(fact, vertices));
        else keyed[py::str(fact.key)] = fact_of(fact, vertices);
    return keyed.empty() ? py::object(plain) : py::object(keyed);
}

py::object fact_of(const Fact& fact, const py::object& vertices) {
    if (const auto* number = std::get_if<Number>(&fact.value)) return to_python(*number);
    if (const auto* text = std::get_if<std::string>(&fact.value)) return to_python(std::string_view(*text));
    if (const auto* place = std::get_if<Fact::At>(&fact.value)) return vertices[py::int_(place->vertex)];
    return facts_of(std::get<std::vector<Fact>>(fact.value), vertices);
}

/// By way of a stream, since only that takes the vertices' names.
py::tuple explained(const NamedBoard& graph, const py::object& vertices, const std::string& expression,
                    const Settings& settings) {
    const ComputedRow row = run(settings, [&](const Options& options) {
        std::optional<NamedBoard> unread = graph;
        ComputedRow only;
        compute([&] { return std::exchange(unread, {}); }, [&](const ComputedRow& found) { only = found; },
                {.columns = {expression}, .explain = true}, options);
        return only;
    });
    if (!row.values.at(0).decided()) raise_undecided(row.stopped_by, row.values[0]);
    return py::make_tuple(to_python(row.values[0].lower), explanations_of(row, vertices));
}

}  // namespace

py::dict explanations_of(const ComputedRow& row, const py::object& vertices) {
    py::dict all;
    for (const Explanation& why : row.explanations) {
        py::dict found;
        if (why.value.decided()) found["value"] = to_python(why.value.lower);
        else found["bounds"] = py::make_tuple(to_python(why.value.lower), to_python(why.value.upper));
        found["engines"] = why.engines;
        found["text"] = to_python(std::string_view(why.text));
        for (const Fact& fact : why.facts) found[py::str(fact.key)] = fact_of(fact, vertices);
        all[to_python(std::string_view(why.name))] = found;
    }
    return all;
}

void bind_explanations(py::module_& module) {
    module.def("explain", &explained);
}

}  // namespace pursuit::python
