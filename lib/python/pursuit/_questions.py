"""Questions about one graph."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from . import _core
from ._conversion import to_graph
from ._errors import InvalidInput
from ._graphs import count
from ._reading import reading_of, switch
from ._settings import progress_bar, to_settings


class Explained(NamedTuple):
    """What an invariant gives with `explain=True`. It prints as the shell's --explain does."""

    value: Any
    explanations: dict[str, dict[str, Any]]  # For each invariant that was asked.

    def __str__(self) -> str:
        lines = []
        for name, why in self.explanations.items():
            value = why["value"] if "value" in why else "{} to {}".format(*why["bounds"])
            engines = ", ".join(why["engines"])
            lines += [f"{name} is {value}" + (engines and f" (engine: {engines})"),
                      *("  " + line for line in why["text"].splitlines())]
        return "\n".join(lines)


def _argument(name: str, value: object) -> str:
    if name != "pattern":
        return f"{name}={count(name, value)}"
    if not isinstance(value, str) or '"' in value:
        raise InvalidInput(f"`pattern` must name a family's member, such as 'path:5', not {value!r:.60}")
    return f'"{value}"'


def value_of(graph: object, invariant: str, arguments: dict[str, Any], explain: bool,
             keywords: dict[str, Any]) -> Any:
    """What the functions of the invariants call."""
    ours = to_graph(graph, reading_of(keywords), in_full=bool(switch("explain", explain)))
    given = ", ".join(_argument(name, value) for name, value in arguments.items() if value is not None)
    expression = f"{invariant}({given})" if given else invariant
    settings = to_settings(keywords, ours)
    with progress_bar(settings, keywords.get("progress")):
        if explain:
            return Explained(*_core.explain(ours._board, ours.vertices, expression, settings))
        return _core.evaluate(ours._board, expression, settings)


def guaranteed_capture_time(n: int, edges: Iterable[Iterable[int]], tom: int, jerry: int) -> int:
    """The second in which Tom catches Jerry, who moves first, on the vertices 0..n-1; -1 if he never does."""
    pairs = [tuple(count("edges", end) for end in edge) for edge in edges]
    if any(len(pair) != 2 for pair in pairs):
        raise InvalidInput("`edges` must hold pairs of vertices")
    board = _core.Board(count("n", n), [(one, other) for one, other in pairs], False)
    rounds, _ = _core.chase(board, ([count("tom", tom)], count("jerry", jerry), False), to_settings({}))
    return rounds if isinstance(rounds, int) else -1
