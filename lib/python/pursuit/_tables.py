"""Edges in rows, and tables whose columns have names: which two columns hold the ends, and whether a further
one says that a pair is not joined."""

import itertools
import math
import re
import unicodedata
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

from ._errors import InvalidInput
from ._graphs import Graph, numbered
from ._matrices import from_square, has_empty_diagonal, is_symmetric
from ._reading import Reading, are_numbers, is_weight, kinds_of, mark, spelled

Table = Mapping[Any, Sequence[Any]]  # The cells of each column.

_ENDS = [("source", "target"), ("from", "to"), ("u", "v"), ("src", "dst"), ("src", "dest"), ("tail", "head"),
         ("source", "destination"), ("origin", "destination"), ("parent", "child"), ("node1", "node2")]
_NO_ENDS = {"weight", "w", "length", "cost", "distance", "capacity", "key", "index", "unnamed: 0"}
_FLAGS = [{0, 1}, {"0", "1"}, {"false", "true"}, {"no", "yes"}, {"n", "y"}]


def _folded(name: object) -> str:
    return str(name).strip().casefold()


def named_ends(names: Iterable[Hashable]) -> list[tuple[Hashable, Hashable]]:
    """The pairs of these names that commonly stand for the ends of an edge."""
    found = {_folded(name): name for name in names if isinstance(name, str)}
    return [(found[one], found[other]) for one, other in _ENDS if one in found and other in found]


def vertices_among(labels: Iterable[Any]) -> list[Hashable]:
    """The distinct labels, in order."""
    try:
        vertices = list(dict.fromkeys(labels))
    except TypeError as error:
        raise InvalidInput(f"a vertex must be hashable, such as a number or a tuple ({error})") from None
    for vertex in vertices if kinds_of(vertices) != {"whole"} else ():
        if mark(vertex) is math.nan or (isinstance(vertex, str) and not vertex.strip()):
            raise InvalidInput(f"an edge has {vertex!r} as an end; drop it, or name that vertex")
    return vertices


def require_one_spelling(vertices: Sequence[Hashable]) -> None:
    """Data that has been text spells a vertex in several ways: 2 and "2", or "Market" and "market "."""
    seen: dict[str, Hashable] = {}
    for vertex in vertices if "text" in kinds_of(vertices) else ():
        text = unicodedata.normalize("NFKC", str(vertex)).strip().removesuffix(".0")
        if (other := seen.setdefault(text.casefold() if len(text) > 1 else text, vertex)) is not vertex:
            raise InvalidInput(f"{other!r} and {vertex!r} may be one vertex; spell them alike or, if they "
                               "are two, give a list of pairs or a graph of NetworkX")


def _marks(cells: Sequence[Any]) -> set[Any]:
    return set(map(mark, cells)) if kinds_of(cells).isdisjoint({"other", "tuple"}) else set()


def _denial(cells: Sequence[Any], all_pairs: bool) -> list[Any]:
    """The cell, if any, by which a further column may say that a pair is not joined."""
    marks = _marks(cells) - {math.nan}
    if {_folded(cell) if isinstance(cell, str) else cell for cell in marks} in _FLAGS:
        return [min(marks, key=lambda cell: _folded(int(cell) if are_numbers([cell]) else cell))]
    if all_pairs and are_numbers(cells) and any(map(is_weight, cells)):  # A matrix, an entry to a row.
        return [cell for cell in _marks(cells) if not is_weight(cell)][:1]
    return []


def from_edges(edges: Sequence[Sequence[Any]], further: Table, reading: Reading) -> Graph:
    """`edges` are pairs, or lone vertices, and `further` has what else their rows hold."""
    vertices = vertices_among(itertools.chain.from_iterable(edges))
    if len(vertices) <= 2 < len(edges) and not reading.format and any(len({*edge}) < 2 for edge in edges):
        raise InvalidInput(f"the ends are only {vertices!r}, as in a map or a matrix that is not square; "
                           "give `format='edge-list'` if the rows are edges")
    all_pairs = 2 * len(edges) >= len(vertices) * (len(vertices) - 1) > 2
    denials = {name: found[0] for name, cells in further.items() if (found := _denial(cells, all_pairs))}
    if reading.no_edge:
        if len(asked := list(denials or further)) != 1:
            raise InvalidInput("`no_edge` needs one column beside the ends, to say which pairs are joined")
        edges = [edge for edge, cell in zip(edges, further[asked[0]]) if mark(cell) not in reading.no_edge]
    elif denials and (reading.no_edge, reading.columns, reading.format) == (None, None, None):
        name, denial = next(iter(denials.items()))
        raise InvalidInput(f"column {name!r} may say which pairs are joined; give "
                           f"`no_edge={spelled(denial)}` if so, or `no_edge=[]` if every row is an edge")
    return numbered(vertices, (edge for edge in edges if len(edge) == 2), bool(reading.directed))


def may_be_ends(one: Sequence[Any], other: Sequence[Any]) -> bool:
    """Whether two columns hold labels of one kind."""
    kinds = kinds_of(one) - {"missing"}
    whole = all(mark(cell) is math.nan or cell % 1 == 0 for cell in [*one, *other] if isinstance(cell, float))
    return whole and "truth" not in kinds and not kinds.isdisjoint(kinds_of(other))


def _share_labels(one: Any, other: Any) -> bool:
    """Whether two columns have a label in common, and the second does not list several in a cell."""
    if kinds_of([*one, *other]) & {"other"} or not may_be_ends(one, other):
        return False
    labels = set(one)
    lists = any(isinstance(cell, str) and cell not in labels and len(parts := re.split("[,; ]+", cell)) > 1
                and labels.issuperset(parts) for cell in other)
    return not lists and not labels.isdisjoint(other)


def _ends_of(table: Table, reading: Reading) -> Sequence[Hashable]:
    if reading.columns:
        if missing := [name for name in reading.columns if name not in table]:
            raise InvalidInput(f"`columns`: there is no column {missing[0]!r}, only {list(table)!r:.200}")
        return reading.columns
    if len(named := named_ends(table)) == 1:
        return named[0]
    left = [name for name in table if _folded(name) not in _NO_ENDS]
    if len(words := [name for name in left if not are_numbers(table[name])]) == 2:
        left = words
    if len(left) != 2 or set(map(_folded, left)) == {"x", "y"} or not _share_labels(*map(table.get, left)):
        flagged = "".join(f", and `no_edge={spelled(cell)}` if that in column {name!r} stands for no edge"
                          for name, cells in table.items() for cell in _denial(cells, False))
        raise InvalidInput(f"it is not certain which of the columns {list(table)!r:.200} hold the ends of "
                           f"the edges; name them, as in `columns={tuple(table)[:2]!r}`{flagged}")
    labels = {_folded(cell) for name in left for cell in table[name]}
    if any(_folded(name) in labels or _folded(name)[:1].isdigit() for name in left):
        raise InvalidInput(f"the names of the columns, {left!r}, may be the first edge; if so, read the "
                           f"table with no header, and if not, give `columns={tuple(left)!r}`")
    return left


def _as_matrix(table: Table, reading: Reading) -> Graph | None:
    """A matrix has a column for each vertex. A first column may name the rows."""
    names, columns = list(table), list(table.values())
    if len(names) == len(columns[0]) + 1 and sorted(map(str, columns[0])) == sorted(map(str, names[1:])):
        by_name = {str(name): cells for name, cells in zip(names[1:], columns[1:])}
        rows = list(zip(*(by_name[str(vertex)] for vertex in columns[0])))
        if are_numbers(itertools.chain(*rows)):
            return from_square(rows, reading, tuple(columns[0]))
    rows = list(zip(*columns))
    fits = (len(rows) == len(names) > 2 and are_numbers(itertools.chain(*rows)) and not named_ends(names)
            and (is_symmetric(rows) or has_empty_diagonal(rows)))
    return from_square(rows, reading, tuple(names)) if fits or reading.format == "matrix" else None


def from_table(table: Table, reading: Reading) -> Graph:
    if reading.format == "adjacency-list":
        raise InvalidInput("a table holds edges or a matrix; give lists of neighbours as a dict")
    if len(table) < 2 and not reading.columns:
        raise InvalidInput(f"a table of edges has two columns or more, and this one has {list(table)!r:.200}")
    if not reading.columns and reading.format != "edge-list" and (graph := _as_matrix(table, reading)):
        return graph
    ends = _ends_of(table, reading)
    further = {name: cells for name, cells in table.items()
               if name not in ends and _folded(name) not in ("key", "index", "unnamed: 0")}
    half = len(ends) // 2  # As in x1, y1, x2, y2, each half of the columns makes one end.
    edges = [row if half == 1 else (row[:half], row[half:]) for row in zip(*(table[name] for name in ends))]
    vertices_among(itertools.chain.from_iterable(table[name] for name in ends))
    graph = from_edges(edges, further, reading)
    require_one_spelling(graph.vertices)
    return graph


def table_of(records: Sequence[Mapping[Any, Any]]) -> Table:
    names = dict.fromkeys(itertools.chain.from_iterable(records))
    return {name: [record.get(name) for record in records] for name in names}
