#include "own_invariants.hpp"

#include <pursuit/named_board.hpp>

namespace pursuit::python {
namespace {

NamedBoard subject_of(const Inquiry& inquiry) {
    NamedBoard graph{inquiry.board()};
    bool numbered = true;
    for (Vertex vertex = 0; vertex < graph.board.order(); ++vertex)
        numbered &= graph.names.emplace_back(inquiry.name(vertex)) == std::to_string(vertex);
    if (numbered) graph.names.clear();
    return graph;
}

/// A bool, an int that fits, or a float other than NaN.
Number to_number(const py::object& value) {
    if (PyFloat_Check(value.ptr())) return value.cast<double>();
    return value.cast<std::int64_t>();
}

}  // namespace

std::vector<Invariant> own_invariants(const Settings& settings, Call* call) {
    std::vector<Invariant> rows;
    rows.reserve(settings.invariants.size());
    for (const auto& [name, own] : settings.invariants) {
        const auto function = [call, answer = own.ptr()](Inquiry& inquiry) -> Bounds {
            NamedBoard graph = subject_of(inquiry);
            Number value;
            call->in_python([&] { value = to_number(call_python(answer, std::move(graph))); });
            return value;
        };
        // On a small graph, a call of Python takes longer than most games do.
        rows.push_back({.name = name, .cost = Invariant::Cost::long_game, .function = function});
    }
    return rows;
}

}  // namespace pursuit::python
