"""The caller's own invariants. Any call takes them with `add_invariants(settings, invariants)`."""

import functools
import importlib
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from . import _core
from ._errors import InvalidInput
from ._graphs import Graph
from ._reading import kinds_of

Invariants = Mapping[str, Callable[[Any], Any]]
Subjects = Callable[[_core.Board], Sequence[object]]  # The objects that a board may have come from.


@functools.cache
def _networkx() -> Any:
    try:
        return importlib.import_module("networkx")
    except ModuleNotFoundError:
        return None


def for_function(graph: Graph) -> object:
    """One of our graphs as the caller's function gets it: a graph of NetworkX, if that is installed."""
    if (networkx := _networkx()) is None:
        return graph
    theirs = networkx.DiGraph() if graph.directed else networkx.Graph()
    theirs.add_nodes_from(graph.vertices)
    theirs.add_edges_from(graph.edges)
    return theirs


class OwnInvariant:
    """What ../src/own_invariants.cpp calls."""

    def __init__(self, name: str, function: Callable[[Any], Any], subjects: Subjects) -> None:
        if not isinstance(name, str) or not callable(function):
            raise InvalidInput(f"`invariants` maps names to functions, not {name!r} to {function!r:.60}")
        self._name = name
        self._function = function
        self._subjects = subjects
        self.is_truth = True  # So far. The library counts True as 1.

    def __call__(self, board: _core.Board) -> float:
        subjects = self._subjects(board) or [for_function(Graph(board))]
        value, *others = {self._number(self._function(subject)) for subject in subjects}
        if others:
            raise InvalidInput(f"{self._name} differs between graphs without vertices; ask about each alone")
        return value

    def _number(self, value: Any) -> float:
        (kind,) = kinds_of([value])
        self.is_truth &= kind == "truth"
        if kind in ("truth", "whole") and abs(int(value)) < 2**63:
            return int(value)
        if kind != "whole" and hasattr(value, "__float__") and float(value) > -math.inf:
            return float(value)
        raise InvalidInput(f"the invariant {self._name} gave {value!r:.60}; it must give True or False, a "
                           "whole number of 64 bits, a real number or math.inf")


def add_invariants(settings: _core.Settings, invariants: Invariants | None,
                   subjects: Subjects = lambda board: ()) -> dict[str, OwnInvariant]:
    if not isinstance(invariants, Mapping | None):
        raise InvalidInput("`invariants` is a dict from names to functions, such as {'leaves': count_leaves}")
    own = {name: OwnInvariant(name, function, subjects) for name, function in (invariants or {}).items()}
    settings.invariants = list(own.items())
    return own
