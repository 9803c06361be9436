// A policy that is written in Python, against the robber's best play.
#include "binding.hpp"
#include "patience.hpp"

#include <pursuit/arena_policy.hpp>

#include <utility>

namespace pursuit::python {
namespace {

/// `choose` is the policy in vertex numbers, and `refuse` raises the error for an illegal move.
py::tuple worst_line(const Solution& solution, const py::object& choose, const py::object& refuse,
                     const std::vector<Vertex>& cops, std::optional<Vertex> robber, bool cops_move,
                     const Settings& settings) {
    const Patience patience(settings);
    const Policy policy = [&](const Position& now) {
        patience.check();
        return call_python(choose, now.cops, now.robber).cast<std::vector<Vertex>>();
    };
    try {
        const Play play =
            robber ? worst_play(solution, policy, {cops, *robber, side(cops_move)}, patience.options())
                   : worst_play_against(solution, policy, cops, patience.options());
        return py::make_tuple(to_python(play.rounds), plain(play.moves));
    } catch (const IllegalMove& move) {
        call_python(refuse, move.position.cops, move.position.robber, move.cops);
        throw;
    }
}

}  // namespace

void bind_policies(py::module_& module) {
    module.def("worst_play", &worst_line);
}

}  // namespace pursuit::python
