"""A solved game, in the caller's vertices."""

import html
import importlib
import os
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, NoReturn, cast

from . import _core
from ._conversion import as_graph, to_graph
from ._errors import InvalidInput, LimitExceeded
from ._graphs import Graph, Path
from ._reading import reading_of
from ._settings import progress_bar, to_settings

if TYPE_CHECKING:
    from numpy import float64, intp
    from numpy.typing import ArrayLike, NDArray

Side = Literal["robber", "cops"]
Team = Iterable[Hashable]
Policy = Callable[[tuple[Any, ...], Any], Team]
_Plain = tuple[list[int], int, bool]

# The library refuses those that it does not draw, which is better than a table under such a name.
_PICTURES = (".html", ".htm", ".svg", ".tikz", ".tex", ".pdf", ".png", ".jpg", ".jpeg", ".eps", ".gif")


class Position(NamedTuple):
    """Where the pieces stand, and whose turn it is. `game.value(*position)` takes it."""

    cops: tuple[Hashable, ...]
    robber: Hashable
    to_move: Side = "robber"


class Play(NamedTuple):
    """The round of the capture, or math.inf, and the position after each move."""

    rounds: float
    moves: list[Position]


def _team(graph: Graph, cops: Team) -> list[int]:
    if isinstance(cops, str) or not isinstance(cops, Iterable):
        raise InvalidInput(f"`cops` is a list of vertices; write [{cops!r}]")
    return [graph._number(cop) for cop in cops]


def _position(graph: Graph, plain: _Plain) -> Position:
    cops, robber, cops_move = plain
    vertices = graph.vertices
    return Position(tuple(vertices[cop] for cop in cops), vertices[robber], "cops" if cops_move else "robber")


def _cops_move(keyword: str, side: str) -> bool:
    if side not in ("robber", "cops"):
        raise InvalidInput(f"`{keyword}` must be 'robber' or 'cops', not {side!r}")
    return side == "cops"


def _numpy() -> Any:
    return importlib.import_module("numpy")


class Game:
    """The value of every position, and the moves that keep it. It comes from `solve` or `load`.

    In Jupyter it shows as a page on which the game can be played.
    """

    def __init__(self, graph: Graph, solution: _core.Solution, cop_number: int | None = None) -> None:
        self._graph = graph
        self._solution = solution
        self._cop_number = cop_number

    @property
    def cops(self) -> int:
        """The size of the team."""
        return self._solution.cops()

    @property
    def vertices(self) -> Sequence[Hashable]:
        """The graph's vertices, in the order by which arrays index them."""
        return self._graph.vertices

    def value(self, cops: Team, robber: Hashable, to_move: Side = "robber") -> float:
        """The round of the capture under best play, as an int; math.inf if the robber escapes."""
        return self._solution.value(self._plain(cops, robber, to_move))

    def moves(self, cops: Team, robber: Hashable, to_move: Side = "robber") -> list[Position]:
        """The positions that one legal move reaches, each once; none after the capture."""
        return [self._position(move) for move in self._solution.moves(self._plain(cops, robber, to_move))]

    def best_start(self, cops: Team) -> Hashable | None:
        """The robber's best vertex against this placement, with the cops to move; None if he has none."""
        start = self._solution.best_start(self._team(cops))
        return None if start is None else self.vertices[start]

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

    def values(self, to_move: Side = "robber", *, memory: float | str | None = None) -> "NDArray[float64]":
        """Every value as a NumPy array of floats, with an axis for each cop and the robber's last."""
        cells = self._solution.values(_cops_move("to_move", to_move), to_settings({"memory": memory}))
        return cast("NDArray[float64]", _numpy().reshape(cells, [len(self.vertices)] * (self.cops + 1)))

    def values_of(self, positions: "ArrayLike", to_move: Side = "robber") -> "NDArray[float64]":
        """An array of the values of positions, each a row of indices into `vertices`, the robber's last."""
        batch = self._indices(positions)
        cells = self._solution.values_of(batch.ravel(), _cops_move("to_move", to_move))
        return cast("NDArray[float64]", _numpy().reshape(cells, batch.shape[:-1]))

    def best_moves(self, positions: "ArrayLike", to_move: Side = "robber") -> "NDArray[intp]":
        """The same rows after a best move each. One in which the robber is captured stays as it is.

        A cop whom an attacking robber has removed is -1.
        """
        batch = self._indices(positions)
        cells = self._solution.best_moves(batch.ravel(), _cops_move("to_move", to_move))
        return cast("NDArray[intp]", _numpy().reshape(cells, batch.shape).view("intp"))

    def evaluate(self, policy: Policy, cops: Team | None = None, robber: Hashable = None,
                 to_move: Side | None = None, *, memory: float | str | None = None,
                 time_limit: float | None = None) -> float:
        """The rounds that a policy needs against the robber's best play; math.inf if he escapes it.

        `policy(cops, robber)` returns where the cops go, and is asked once for each position. The cops start
        from a best placement unless `cops` is given. Without `robber` he picks his start, and they move
        first. With it he moves first, as in `value`, unless `to_move` is "cops".
        """
        return self._against(policy, cops, robber, to_move, dict(memory=memory, time_limit=time_limit))[0]

    def worst_play(self, policy: Policy, cops: Team | None = None, robber: Hashable = None,
                   to_move: Side | None = None, *, memory: float | str | None = None,
                   time_limit: float | None = None) -> list[Position]:
        """The line behind `evaluate`: the position after each move, up to the capture or a repetition."""
        _, line = self._against(policy, cops, robber, to_move, dict(memory=memory, time_limit=time_limit))
        return [self._position(move) for move in line]

    def save(self, path: Path, cops: Team = (), robber: Hashable = None, to_move: Side = "robber") -> None:
        """Writes a page or a figure if the name ends in .html, .svg, .tikz or .tex, and else a table file.

        A figure shows a best placement and the robber's best start, unless `cops` or `robber` is given.
        `load`, `verify` and the apps' --table read a table file.
        """
        name = os.fspath(path)
        start = None if robber is None else self._graph._number(robber)
        view = (self._team(cops), start, _cops_move("to_move", to_move), self._cop_number)
        if name.lower().endswith(_PICTURES) or view[0] or start is not None:
            self._solution.save_drawing(self._graph._board, name, view)
        else:
            self._solution.save(self._graph._board, name)

    def __repr__(self) -> str:
        order = len(self._graph.vertices)
        return f"<pursuit.Game: cops={self.cops} on {order} vertices, {self._solution.rules()}>"

    def _repr_html_(self) -> str | None:
        try:
            view: Any = ([], None, False, self._cop_number)
            page = self._solution.drawing(self._graph._board, "page.html", view)
        except (InvalidInput, LimitExceeded):  # The graph is empty, or too large to draw.
            return None
        return f'<iframe srcdoc="{html.escape(page)}" style="width: 100%; height: 46rem; border: 0"></iframe>'

    def _plain(self, cops: Team, robber: Hashable, to_move: str) -> _Plain:
        return self._team(cops), self._graph._number(robber), _cops_move("to_move", to_move)

    def _team(self, cops: Team) -> list[int]:
        return _team(self._graph, cops)

    def _indices(self, positions: Any) -> Any:
        batch = _numpy().asarray(positions)
        if batch.shape == (0,):
            batch = batch.reshape(0, self.cops + 1).astype(int)
        if batch.dtype.kind not in "iu" or batch.shape[-1:] != (self.cops + 1,):
            raise InvalidInput(f"a position is {self.cops + 1} indices into `vertices`, the robber's last; "
                               f"`positions` holds {batch.dtype} and has the shape {batch.shape}")
        return _numpy().ascontiguousarray(batch, dtype="intp")

    def _against(self, policy: Policy, cops: Team | None, robber: Hashable, to_move: Side | None,
                 limits: dict[str, Any]) -> tuple[float, list[_Plain]]:
        vertices = self.vertices

        def refuse(team: list[int], he: int, answer: object, why: str) -> NoReturn:
            place = f"cops={self._position((team, he, True)).cops!r}, robber={vertices[he]!r}"
            raise InvalidInput(f"at {place} the policy gives {answer!r:.200}: {why}") from None

        def choose(team: list[int], he: int) -> list[int]:
            answer = policy(tuple(vertices[cop] for cop in team), vertices[he])
            chosen: Any = list(answer) if isinstance(answer, Iterator) else answer
            try:
                return self._team(chosen)
            except (InvalidInput, TypeError) as error:
                refuse(team, he, chosen, f"that is no list of the cops' vertices ({error})")

        def illegal(team: list[int], he: int, chosen: list[int]) -> NoReturn:
            refuse(team, he, tuple(vertices[cop] for cop in chosen), "that move is illegal")

        if robber is None and to_move is not None and not _cops_move("to_move", to_move):
            raise InvalidInput("once the robber has picked his start the cops move; give `robber` too")
        team = self._team(self.statistics()["placement"] if cops is None else cops)
        if cops is None and len(team) < self.cops:
            raise InvalidInput("these cops lose, so they have no best placement; give `cops`")
        return _core.worst_play(self._solution, choose, illegal, team,
                                None if robber is None else self._graph._number(robber),
                                _cops_move("to_move", to_move or "robber"), to_settings(limits))

    def _position(self, plain: _Plain) -> Position:
        return _position(self._graph, plain)


def solve(graph: object, cops: int | None = None, **keywords: Any) -> Game:
    """Solves every position, for `cops` cops or else for the cop number. It keeps about a byte for each."""
    ours = to_graph(graph, reading_of(keywords), in_full=True)
    settings = to_settings(keywords | {"cops": cops}, ours)
    with progress_bar(settings, keywords.get("progress")):
        solution = _core.solve(ours._board, settings)
    return Game(ours, solution, solution.cops() if cops is None else None)


def chase(graph: object, cops: Team, robber: Hashable, to_move: Side = "robber", **keywords: Any) -> Play:
    """The value of one position and the best play from it. A near capture needs no table, on any graph.

    Where a limit leaves the value open, LimitExceeded has its bounds.
    """
    ours = to_graph(graph, reading_of(keywords), in_full=True)
    settings = to_settings(keywords, ours)
    start = _team(ours, cops), ours._number(robber), _cops_move("to_move", to_move)
    with progress_bar(settings, keywords.get("progress")):
        rounds, moves = _core.chase(ours._board, start, settings)
    return Play(rounds, [_position(ours, move) for move in moves])


def load(path: Path, graph: object = None, **keywords: Any) -> Game:
    """Opens a table file. It keeps vertices as text; give the solved `graph` to get its own back."""
    board, solution = _core.load_table(os.fspath(path))
    if graph is None:
        return Game(Graph(board), solution)
    ours = as_graph(graph, **keywords)
    if (ours.directed, ours._board.edges(), list(Graph(ours._board).vertices)) != (
            board.directed(), board.edges(), list(Graph(board).vertices)):
        raise InvalidInput(f"{path} holds another graph than `graph`, or its vertices in another order")
    return Game(ours, solution)
