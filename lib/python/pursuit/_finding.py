"""Finding a graph that meets a condition, and making one minimal."""

import contextlib
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any

from . import _core
from ._columns import text_of
from ._conversion import to_graph
from ._errors import InvalidInput, LimitExceeded, warn
from ._graphs import Graph, count, names_of
from ._own import Invariants, add_invariants
from ._reading import reading_of, switch
from ._settings import progress_bar, to_settings


class Found(Graph):
    """The graph that `search` has found."""

    def __init__(self, board: _core.Board, vertices: Sequence[Hashable] | None, value: float | None,
                 steps: int) -> None:
        super().__init__(board, vertices)
        self.value = value  # Of `maximize` or `minimize`.
        self.steps = steps

    def __reduce__(self) -> tuple[Any, ...]:
        return _found_again, (Graph(self._board, self._vertices), self.value, self.steps)


def _found_again(graph: Graph, value: float | None, steps: int) -> Found:
    return Found(graph._board, graph._vertices, value, steps)


def _named(board: _core.Board, vertices: Sequence[Hashable]) -> _core.Board:
    return board.described(board.description()[0], names_of(vertices), [], [])


@contextlib.contextmanager
def _own_invariants(settings: _core.Settings, invariants: Invariants | None) -> Iterator[None]:
    """A graph on which a function raises is passed over. That may hide a mistake, so it gets a warning."""
    failures: dict[str, str] = {}

    def watched(name: str, function: Callable[[Any], Any]) -> Callable[[Any], Any]:
        def call(graph: Any) -> Any:
            try:
                return function(graph)
            except Exception as error:
                failures.setdefault(name, repr(error))
                raise
        return call if callable(function) else function

    if isinstance(invariants, Mapping):
        invariants = {name: watched(name, function) for name, function in invariants.items()}
    add_invariants(settings, invariants)
    yield
    for name, error in failures.items():
        warn(f"the graphs on which {name} raised were passed over; the first error was {error}")


def search(start: object = None, where: str = "", *, order: int | None = None, maximize: str = "",
           minimize: str = "", steps: int | None = None, seed: int = 1, invariants: Invariants | None = None,
           **keywords: Any) -> Found:
    """A connected graph that meets the condition: the first, or else the best by `maximize` or `minimize`.

    It has `order` vertices, or else those of the graph `start`; a number as `start` is an order. The search
    ends after `steps` graphs or at the `time_limit`, and by default after 2,000,000. The same `seed` and
    `steps` give the same graph. If none is found this raises LimitExceeded, which proves nothing.
    """
    if (start is None) == (order is None):
        raise InvalidInput("give either `order`, such as 10, or a graph to start from")
    is_order = start is None or (hasattr(start, "__index__") and not hasattr(start, "__len__"))
    ours = None if is_order else to_graph(start, reading_of(keywords))
    origin: _core.Board | int
    origin = ours._board if ours else count("order", order if start is None else start, 1)
    settings = to_settings(keywords, ours)
    with _own_invariants(settings, invariants), progress_bar(settings, keywords.get("progress")):
        result = _core.search(origin, text_of("where", where), text_of("maximize", maximize),
                              text_of("minimize", minimize),
                              None if steps is None else count("steps", steps, 1), count("seed", seed),
                              settings)
    if result["stopped_by"]:
        warn(f"a limit kept some steps from being taken: {result['stopped_by']}")
    if "graph" not in result:
        message = f"no graph was found in {result['steps']} steps, which proves nothing"
        if "nearest" in result:
            message += f"; on the nearest, {Graph(result['nearest'])}, {result['nearest_values']}"
        raise LimitExceeded(message)
    board = _named(result["graph"], ours.vertices) if ours else result["graph"]
    return Found(board, ours.vertices if ours else None, result.get("value"), result["steps"])


def shrink(graph: object, where: str, *, induced: bool = False, seed: int = 1,
           invariants: Invariants | None = None, **keywords: Any) -> Graph:
    """A graph that meets the condition, and loses it if a vertex or an edge is deleted or an edge contracted.

    It keeps the names of the vertices that are left. A connected graph stays connected. `induced` only
    deletes vertices. A step that a limit leaves undecided is not taken, and gets a warning.
    """
    ours = to_graph(graph, reading_of(keywords))
    settings = to_settings(keywords, ours)
    with _own_invariants(settings, invariants), progress_bar(settings, keywords.get("progress")):
        result = _core.shrink(ours._board, text_of("where", where), bool(switch("induced", induced)),
                              count("seed", seed), settings)
    if result is None:
        raise InvalidInput(f"the graph does not meet the condition {where!r}, so there is nothing to keep")
    board, kept, stopped_by = result
    if stopped_by:
        warn(f"the graph may shrink further, since a step was undecided: {stopped_by}")
    vertices = tuple(ours.vertices[vertex] for vertex in kept)
    return Graph(_named(board, vertices), vertices)
