"""Questions about one graph."""

from collections.abc import Iterable
from typing import Any

from . import _core
from ._conversion import to_graph
from ._errors import InvalidInput
from ._graphs import count
from ._reading import reading_of
from ._settings import progress_bar, to_settings


def value_of(graph: object, invariant: str, arguments: dict[str, Any], keywords: dict[str, Any]) -> Any:
    """What the functions of the invariants call."""
    ours = to_graph(graph, reading_of(keywords))
    given = ", ".join(f"{name}={count(name, value)}"
                      for name, value in arguments.items() if value is not None)
    settings = to_settings(keywords, ours)
    with progress_bar(settings, keywords.get("progress")):
        return _core.evaluate(ours._board, f"{invariant}({given})" if given else invariant, settings)


def guaranteed_capture_time(n: int, edges: Iterable[Iterable[int]], tom: int, jerry: int) -> int:
    """The second in which Tom catches Jerry, who moves first, on the vertices 0..n-1; -1 if he never does."""
    pairs = [tuple(count("edges", end) for end in edge) for edge in edges]
    if any(len(pair) != 2 for pair in pairs):
        raise InvalidInput("`edges` must hold pairs of vertices")
    board = _core.Board(count("n", n), [(one, other) for one, other in pairs], False)
    rounds = _core.chase(board, ([count("tom", tom)], count("jerry", jerry), False), to_settings({}))
    return -1 if rounds is None else rounds
