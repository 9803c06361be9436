"""Nested lists and arrays, whose rows may be edges, the rows of a matrix, or each vertex's neighbours."""

import functools
import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence, Set, Sized
from typing import Any, NoReturn

from ._errors import InvalidInput
from ._graphs import Graph
from ._mappings import from_mapping, from_neighbours
from ._matrices import from_numpy, from_square, has_empty_diagonal, is_symmetric
from ._reading import Reading, are_numbers, is_weight, kinds_of, spelled
from ._tables import Table, from_edges, from_table, may_be_ends, named_ends, table_of

Rows = Sequence[Sequence[Any]]

_MEANINGS = {"edge-list": "each row begins with the ends of an edge", "matrix": "it is an adjacency matrix",
             "adjacency-list": "each row lists the neighbours of one vertex"}


def _refuse(rows: Rows, *formats: str, other: str = "") -> NoReturn:
    ways = ", or ".join(f"`format={name!r}` if {_MEANINGS[name]}" for name in formats)
    raise InvalidInput(f"it is not certain what the rows mean, of which the first is {spelled(rows[0])}; "
                       f"give {ways}{other and ', or ' + other}")


def _as_edges(rows: Rows, reading: Reading) -> Graph:
    further: Table = {place: [row[place] if place < len(row) else None for row in rows]
                      for place in range(2, max(map(len, rows), default=0))}
    return from_edges([row[:2] for row in rows], further, reading)


def _first_vertex(rows: Rows) -> int | None:
    """0 or 1, if the rows can list the neighbours of the vertices from there up."""
    if kinds_of(itertools.chain.from_iterable(rows)) <= {"whole"}:
        listed = set(itertools.chain.from_iterable(rows))
        for first in 0, 1:
            if listed <= set(range(first, first + len(rows))):
                return 1 if _are_mutual(rows, 1) and listed else first
    return None


def _are_mutual(rows: Rows, first: int) -> bool:
    listed = functools.cache(lambda place: set(rows[place]))
    return all(0 <= other - first < len(rows) and vertex in listed(other - first)
               for vertex, row in enumerate(rows, first) for other in row)


def _without_weights(rows: Rows) -> Rows:
    """Neighbours are often listed as (vertex, weight)."""
    weighted = all(isinstance(cell, (tuple, list)) and len(cell) == 2 for row in rows for cell in row)
    return [[cell[0] for cell in row] for row in rows] if weighted else rows


def _as_neighbours(rows: Rows, reading: Reading) -> Graph:
    rows = _without_weights(rows)
    if (first := _first_vertex(rows)) is None:
        raise InvalidInput(f"{len(rows)} lists of neighbours hold the numbers 0 to {len(rows) - 1}, or 1 to "
                           f"{len(rows)}; for other vertices, give a dict")
    return from_neighbours(dict(enumerate(rows, first)), reading)


def _either(rows: Rows, reading: Reading, other: str) -> Graph:
    """Pairs that also fit another reading. It does not matter if both give one graph."""
    edges, rival = _as_edges(rows, reading), _READERS[other](rows, reading._replace(directed=True))
    shapes = [(set(graph.vertices), graph.directed, {*graph.edges, *(edge[::-1] for edge in graph.edges)})
              for graph in (edges, rival)]
    return edges if shapes[0] == shapes[1] else _refuse(rows, "edge-list", other)


def _square_is_matrix(rows: Rows, is_array: bool) -> bool:
    """For a square of numbers. If not, its rows are edges."""
    zeros_and_ones = set(itertools.chain(*rows)) <= {0, 1}
    if len(rows) == 2:
        if is_array and not zeros_and_ones:
            _refuse(rows, "edge-list", "matrix")
        return zeros_and_ones
    may_be_edges = all(end == 0 or (is_weight(end) and end % 1 == 0) for row in rows for end in row[:2])
    if len(rows) == 1 or has_empty_diagonal(rows) or not may_be_edges or (is_array and zeros_and_ones):
        return True
    if is_symmetric(rows) and (zeros_and_ones or len(rows) > 3):
        return True
    if is_array or len(rows) > 3 or zeros_and_ones or is_symmetric(rows):
        _refuse(rows, "edge-list", "matrix")
    return False


def _has_header(rows: Rows) -> bool:
    if len(rows) < 2 or kinds_of(rows[0]) != {"text"}:
        return False
    labels = [str(label) for row in rows[1:] for label in row[:2]]
    if not set(rows[0][:2]).isdisjoint(labels):
        return False
    if any(len(str(one)) > 1 for one, _ in named_ends(rows[0])):
        return True
    if not rows[0][0].isdigit() and len(rows) > 2 and all(map(str.isdigit, labels)):
        _refuse(rows, "edge-list", other=f"`columns={tuple(rows[0][:2])!r}` if it is a header")
    return False


def _require_ends_first(rows: Rows) -> None:
    """For rows of three cells or more."""
    one, other, third = ([row[place] for row in rows] for place in range(3))
    if all(row[-1] is None or isinstance(row[-1], dict) for row in rows) and len(rows[0]) <= 4:
        return  # As NetworkX and Sage list their edges.
    alike = kinds_of(third) == kinds_of(one)
    if alike and len(rows) == 2 and (len(rows[0]) > 3 or not isinstance(rows[0], tuple)):
        _refuse(rows, "edge-list", other="`zip(*rows)` if each of the two rows has one end of every edge")
    certain = may_be_ends(one, other)
    if certain and alike and kinds_of(one) != {"other"} and may_be_ends(other, third) and len(rows) > 1:
        counts_rows = len(rows) > 3 and one in (list(range(len(rows))), list(range(1, len(rows) + 1)))
        numbered = counts_rows and one[1:] != other[:-1] and len(set(other) & set(third)) > 1
        more_ends = len(rows[0]) > 3 and kinds_of(row[3] for row in rows) == kinds_of(one)
        third_fits_better = set(one).isdisjoint(other) and not set(third).isdisjoint(one + other)
        certain = not (third_fits_better or numbered or more_ends)
    if not certain:
        _refuse(rows, "edge-list", other="a list of the two ends alone")


def _if_neighbours(rows: Rows, widths: set[int], reading: Reading) -> Graph | None:
    """Edges seldom happen to be lists of neighbours that are mutual, or that leave out their own vertex."""
    if (first := _first_vertex(lists := _without_weights(rows))) is None:
        return None
    simple = all(len({*row, vertex}) > len(row) for vertex, row in enumerate(lists, first))
    mutual = _are_mutual(lists, first)
    if widths == {2}:
        return _either(rows, reading, "adjacency-list") if simple and mutual else None
    if first == 0 and mutual and not rows[0] and any(rows):
        _refuse(rows, "adjacency-list", other="`dict(enumerate(rows[1:], 1))` if there is no vertex 0")
    if mutual or (len(widths) > 1 and not widths <= {1, 2, 3}):
        return _as_neighbours(rows, reading)
    if len(widths) > 1 or simple:
        _refuse(rows, "edge-list", "adjacency-list")
    return None


def _from_lists(rows: Rows, reading: Reading, ordered: bool = True, is_array: bool = False) -> Graph:
    widths = set(map(len, rows))
    if len(widths) == 1 and (reading.columns or (not reading.format and _has_header(rows))):
        return from_table({name: cells for name, *cells in zip(*rows)}, reading)
    if reading.format or not rows:
        return _READERS[reading.format or "edge-list"](rows, reading)
    if ordered and widths == {len(rows)} and are_numbers(itertools.chain(*rows)):
        if _square_is_matrix(rows, is_array):
            pairs = widths == {2} and not is_array
            return _either(rows, reading, "matrix") if pairs else from_square(rows, reading)
    if ordered and (graph := _if_neighbours(rows, widths, reading)):
        return graph
    if min(widths) < 2 or (len(widths) > 1 and kinds_of(row[0] for row in rows) &
                           kinds_of(cell for row in rows for cell in row[2:])):
        _refuse(rows, "edge-list", other="a dict from each vertex to its neighbours")
    if min(widths) > 2:
        _require_ends_first(rows)
    return _as_edges(rows, reading)


_READERS: dict[str, Callable[[Rows, Reading], Graph]] = {
    "edge-list": _as_edges, "matrix": from_square, "adjacency-list": _as_neighbours}


def require_known_format(reading: Reading) -> None:
    if reading.format is not None and reading.format not in _READERS:
        raise InvalidInput(f"`format` must be one of {list(_READERS)} here, not {reading.format!r}")


def from_array(array: Any, reading: Reading) -> Graph:
    """A plain array of NumPy."""
    if array.dtype.names:
        return from_table({name: array[name].tolist() for name in array.dtype.names}, reading)
    if array.ndim == 1 and (array.dtype.kind == "O" or not array.size):
        return from_rows(array.tolist(), reading)
    if array.ndim != 2 or reading.format == "matrix":
        return from_numpy(array, reading)
    height, width = array.shape
    if not reading.format and not reading.columns:
        if height == width > 3 or array.dtype.kind == "b":
            return from_numpy(array, reading)
        if height != width and array.dtype.kind in "iuf" and height > 2 and set(array.flat) <= {0, 1}:
            return from_numpy(array, reading)
    rows = array.tolist()
    if array.dtype.kind == "f":  # One weight, or one NaN, makes floats of all the labels.
        for place in range(width):
            if all(row[place] % 1 == 0 for row in rows):
                for row in rows:
                    row[place] = int(row[place])
        if height != width == 2 and not reading.format and not may_be_ends(*zip(*rows, (0, 0))):
            _refuse(rows, "edge-list")
    return _from_lists(rows, reading, is_array=True)


def _cells(row: Any, place: int) -> Sequence[Any]:
    if isinstance(row, (list, tuple)):
        return row
    if hasattr(row, "tolist") and getattr(row, "ndim", 0) == 1:
        return list(row.tolist())
    if isinstance(row, Set) or (isinstance(row, Sized) and isinstance(row, Iterable)
                                and not isinstance(row, (str, bytes, Mapping)) and not hasattr(row, "edges")):
        return list(row)
    raise InvalidInput(f"edge {place} is {spelled(row)}, which is not a pair of vertices; give several "
                       "graphs to `compute`, and a file to `read`")


def from_rows(items: Iterable[Any], reading: Reading) -> Graph:
    rows = list(items)
    if rows and all(isinstance(row, Mapping) for row in rows):
        if kinds_of(itertools.chain(*rows)) == {"text"} or reading.columns:
            return from_table(table_of(rows), reading)
        if any(list(row) != list(range(len(rows[0]))) for row in rows):
            return from_mapping(dict(enumerate(rows)), reading)
        rows = [list(row.values()) for row in rows]
    elif rows and all(hasattr(row, "_asdict") for row in rows):
        fields = rows[0]._fields
        if fields[0] == "Index" or reading.columns or (len(fields) > 2 and named_ends(fields)):
            return from_table(table_of([row._asdict() for row in rows]), reading)
    return _from_lists([_cells(row, place) for place, row in enumerate(rows)], reading,
                       ordered=not isinstance(items, Set))
