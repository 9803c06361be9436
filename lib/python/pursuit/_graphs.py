"""Graphs with the caller's vertices, and the files and families that give them."""

import functools
import math
import operator
import os
import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import IO, Any

from . import _core
from ._errors import InvalidInput
from ._reading import Reading, reading_of, switch

Path = str | os.PathLike[str]


class Graph:
    """A graph as pursuit holds it. `family` and `read` give these."""

    def __init__(self, board: _core.Board, vertices: Sequence[Hashable] | None = None) -> None:
        self._board = board
        self._vertices = vertices
        self._numbers: dict[Hashable, int] | None = None

    @property
    def label(self) -> str:
        """The family member, the graph6 text, or the file's name."""
        return self._board.description()[0]

    @property
    def vertices(self) -> Sequence[Hashable]:
        """Names from a file are strings, unless all of them are whole numbers."""
        if self._vertices is None:
            names = self._board.description()[1]
            numbered = all(re.fullmatch("0|-?[1-9][0-9]{0,17}", name) for name in names)
            self._vertices = tuple(map(int, names) if numbered else names) or range(self._board.order())
        return self._vertices

    @property
    def edges(self) -> list[tuple[Hashable, Hashable]]:
        """The edges or, if the graph is directed, the arcs."""
        return [(self.vertices[one], self.vertices[other]) for one, other in self._board.edges()]

    @property
    def directed(self) -> bool:
        """Whether some arc is one-way."""
        return self._board.directed()

    def __repr__(self) -> str:
        return f"<pursuit.Graph {self.label}: {self._board.order()} vertices>"

    def __reduce__(self) -> tuple[Any, ...]:
        board = self._board
        return _unpickle, (board.order(), board.edges(), self.directed, board.description(), self._vertices)

    def _number(self, vertex: Hashable) -> int:
        if self._numbers is None:
            self._numbers = {own: number for number, own in enumerate(self.vertices)}
        if vertex not in self._numbers:
            known = ", ".join(map(repr, self.vertices[:3]))
            raise InvalidInput(f"the graph has no vertex {vertex!r}; its first vertices are {known}")
        return self._numbers[vertex]


def _unpickle(order: int, edges: Any, directed: bool, description: Any, vertices: Any) -> Graph:
    return Graph(_core.Board(order, edges, directed).described(*description), vertices)


def numbered(vertices: Iterable[Hashable], edges: Iterable[Any], directed: bool) -> Graph:
    """The graph whose edges join these vertices, which are distinct."""
    numbers = {vertex: number for number, vertex in enumerate(vertices)}
    pairs = [(numbers[one], numbers[other]) for one, other in edges]
    return Graph(_core.Board(len(numbers), pairs, directed), tuple(numbers))


def _point(position: Any) -> tuple[float, float] | None:
    """A `pos` that is no pair of numbers means something else, such as a part of speech."""
    try:
        x, y = float(position[0]), -float(position[1])  # Our y runs downwards.
    except (TypeError, ValueError, LookupError, OverflowError):
        return None
    return (x, y) if math.isfinite(x + y) and not isinstance(position, (str, bytes)) else None


def names_of(vertices: Sequence[Hashable]) -> list[str]:
    """Distinct names, or none."""
    spellings = [list(map(str, vertices)), list(map(repr, vertices))]
    return next((names for names in spellings if len(set(names)) == len(names)), [])


def described(graph: Graph, label: object, positions: Mapping[Hashable, Any] | None) -> Graph:
    """The same graph with what a page or a file shows of it: a label, distinct names and a drawing."""
    points = [_point((positions or {}).get(vertex)) for vertex in graph.vertices]
    drawing = [] if None in points else [point for point in points if point]
    return Graph(graph._board.described(str(label or ""), names_of(graph.vertices), drawing, []),
                 graph.vertices)


class Graphs:
    """The graphs of a file or a family. They are made as they are needed, and anew for each loop.

    If there is just one, this may also be given wherever a graph is expected.
    """

    def __init__(self, opener: Callable[[Reading], _core.Source], name: str, seed: int | None = None,
                 reading: Reading = Reading()) -> None:
        self._opener = opener
        self._name = name
        self._seed = seed
        self._reading = reading

    def __iter__(self) -> Iterator[Graph]:
        return map(Graph, iter(self._open().next, None))

    def __repr__(self) -> str:
        return f"<pursuit.Graphs {self._name}>"

    def _open(self) -> _core.Source:
        return self._opener(self._reading)

    def _read_as(self, reading: Reading) -> "Graphs":
        """The same with the keywords of a later call."""
        if reading.no_edge is not None:
            raise InvalidInput(f"`no_edge` is for matrices and tables in memory, not for {self._name}")
        given = {keyword: value for keyword, value in reading._asdict().items() if value is not None}
        return Graphs(self._opener, self._name, self._seed, self._reading._replace(**given))

    def _only(self) -> Graph:
        graphs = iter(self)
        first = next(graphs, None)
        if first is None or next(graphs, None) is not None:
            found = "no graph" if first is None else "several graphs; loop over them, or use `compute`"
            raise InvalidInput(f"{self._name} has {found}")
        return first


def count(keyword: str, value: Any, least: int = 0) -> int:
    """A keyword's value as a whole number. Sage's and NumPy's integers will do."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or not least <= value < 2**63:
        raise InvalidInput(f"`{keyword}` must be a whole number from {least} up, not {value!r}")
    return operator.index(value)


def _open_family(spec: str, seed: int, samples: int, reading: Reading) -> _core.Source:
    return _core.open_family(spec, seed, samples, reading.directed is False)


def family(spec: str, *, seed: int = 1, samples: int = 1) -> Graphs:
    """The members of a family, such as "petersen", "grid:2..6" or "gnp:30,0.2".

    A random family gives `samples` graphs for each choice of parameters, the same for the same `seed`.
    """
    seed = count("seed", seed)
    opener = functools.partial(_open_family, spec, seed, count("samples", samples, 1))
    return Graphs(opener, spec, seed if _core.is_random(spec, False) else None)


def _open_file(name: str, contents: bytes | None, header: bool | None, encoding: str, walls: str,
               diagonals: bool, reading: Reading) -> _core.Source:
    return _core.open_file(name, contents, reading.format, reading.directed, header,
                           list(map(str, reading.columns or ())), encoding, walls, diagonals)


def read(path: Path | IO[str] | IO[bytes], *, format: str | None = None, directed: bool | None = None,
         header: bool | None = None, columns: Iterable[Hashable] | None = None, encoding: str | None = None,
         walls: str | None = None, diagonals: bool = False) -> Graphs:
    """The graphs of a file in any format that pursuit reads, compressed or not.

    By default the file decides its `format`, whether its pairs are `directed`, and whether a table has a
    `header`. `columns` hold the ends, each by its name or its place from 1. `encoding` is that of text other
    than UTF-8. A grid map has the marks of `walls`, and may have `diagonals`. A file that is open is read to
    its end at once.
    """
    contents = None
    if isinstance(path, (str, bytes, os.PathLike)):
        os.stat(path)  # A missing file is found now, with Python's own error.
        name = os.fsdecode(path)
    else:
        if not (text := path.read()) and path.seekable() and path.tell() > 0:
            raise InvalidInput("the open file is at its end; open it again, or call `seek(0)`")
        if isinstance(text, str):  # Python has decoded it.
            text, encoding = text.encode(errors="surrogateescape"), "utf-8"
        contents = text
        name = own if isinstance(own := getattr(path, "name", None), str) and own else "the open file"
    if not isinstance(walls, str | None):
        raise InvalidInput(f"`walls` is text with a character for each mark, such as '%*', not {walls!r}")
    opener = functools.partial(_open_file, name, contents, switch("header", header), encoding or "",
                               walls or "", bool(switch("diagonals", diagonals)))
    return Graphs(opener, name, reading=reading_of(dict(format=format, directed=directed, columns=columns)))
