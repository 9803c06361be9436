"""A solved game, in the caller's vertices."""

import html
import os
from collections.abc import Hashable, Iterable
from typing import Any, Literal, NamedTuple

from . import _core
from ._conversion import to_graph
from ._errors import InvalidInput, LimitExceeded
from ._graphs import Graph, Path
from ._reading import reading_of
from ._settings import progress_bar, to_settings

Side = Literal["robber", "cops"]
Team = Iterable[Hashable]
_Plain = tuple[list[int], int, bool]


class Position(NamedTuple):
    """Where the pieces stand, and whose turn it is. `game.value(*position)` takes it."""

    cops: tuple[Hashable, ...]
    robber: Hashable
    to_move: Side = "robber"


def _cops_move(keyword: str, side: str) -> bool:
    if side not in ("robber", "cops"):
        raise InvalidInput(f"`{keyword}` must be 'robber' or 'cops', not {side!r}")
    return side == "cops"


class Game:
    """The value of every position, and the moves that keep it. It comes from `solve` or `load`.

    In Jupyter it shows as a page on which the game can be played.
    """

    def __init__(self, graph: Graph, solution: _core.Solution) -> None:
        self._graph = graph
        self._solution = solution

    @property
    def cops(self) -> int:
        """The size of the team."""
        return self._solution.cops()

    def value(self, cops: Team, robber: Hashable, to_move: Side = "robber") -> float:
        """The round of the capture under best play, as an int; math.inf if the robber escapes."""
        return self._solution.value(self._plain(cops, robber, to_move))

    def best_move(self, cops: Team, robber: Hashable, to_move: Side = "robber") -> Position | None:
        """The position after a best move of whoever is to move; None after the capture."""
        move = self._solution.best_move(self._plain(cops, robber, to_move))
        return None if move is None else self._position(move)

    def best_play(self, cops: Team, robber: Hashable, to_move: Side = "robber") -> list[Position]:
        """The position after each best move, up to the capture or the first repetition."""
        return [self._position(move) for move in self._solution.best_play(self._plain(cops, robber, to_move))]

    def statistics(self, first: Side = "robber") -> dict[str, Any]:
        """The capture time with a best placement, and how the values of all positions are distributed."""
        found = self._solution.statistics(_cops_move("first", first))
        return found | {"placement": tuple(self._graph.vertices[cop] for cop in found["placement"])}

    def save(self, path: Path) -> None:
        """Writes a table file, which `load`, `verify` and the apps' --table read."""
        self._solution.save(self._graph._board, os.fspath(path))

    def __repr__(self) -> str:
        order = len(self._graph.vertices)
        return f"<pursuit.Game: cops={self.cops} on {order} vertices, {self._solution.rules()}>"

    def _repr_html_(self) -> str | None:
        try:
            page = self._solution.page(self._graph._board)
        except (InvalidInput, LimitExceeded):  # The graph is empty, or too large to draw.
            return None
        return f'<iframe srcdoc="{html.escape(page)}" style="width: 100%; height: 46rem; border: 0"></iframe>'

    def _plain(self, cops: Team, robber: Hashable, to_move: str) -> _Plain:
        if isinstance(cops, str) or not isinstance(cops, Iterable):
            raise InvalidInput(f"`cops` is a list of vertices; write [{cops!r}]")
        number = self._graph._number
        return [number(cop) for cop in cops], number(robber), _cops_move("to_move", to_move)

    def _position(self, plain: _Plain) -> Position:
        cops, robber, cops_move = plain
        vertices = self._graph.vertices
        team = tuple(vertices[cop] for cop in cops)
        return Position(team, vertices[robber], "cops" if cops_move else "robber")


def solve(graph: object, cops: int | None = None, **keywords: Any) -> Game:
    """Solves every position, for `cops` cops or else for the cop number. It keeps about a byte for each."""
    ours = to_graph(graph, reading_of(keywords), in_full=True)
    settings = to_settings(keywords | {"cops": cops}, ours)
    with progress_bar(settings, keywords.get("progress")):
        return Game(ours, _core.solve(ours._board, settings))


def load(path: Path, graph: object = None) -> Game:
    """Opens a table file. It keeps vertices as text; give the solved `graph` to get its own back."""
    board, solution = _core.load_table(os.fspath(path))
    if graph is None:
        return Game(Graph(board), solution)
    ours = to_graph(graph, in_full=True)
    if (ours.directed, ours._board.edges(), list(Graph(ours._board).vertices)) != (
            board.directed(), board.edges(), list(Graph(board).vertices)):
        raise InvalidInput(f"{path} holds another graph than `graph`, or its vertices in another order")
    return Game(ours, solution)
