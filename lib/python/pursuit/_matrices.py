"""Adjacency matrices. Each entry but 0 is an arc, unless another may be the mark for no edge."""

import itertools
import math
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from . import _core
from ._errors import InvalidInput
from ._graphs import Graph
from ._reading import Reading, are_numbers, is_weight, mark, spelled

Entry = tuple[int, int, Any]  # The row, the column and the value.


def _require_square(shape: Sequence[int]) -> None:
    if len(shape) != 2 or shape[0] != shape[1]:
        raise InvalidInput(f"an adjacency matrix is square, and this one has the shape {tuple(shape)}")


def _doubtful_marks(values: set[Any], has_zero: bool) -> list[Any]:
    """The values off the diagonal that may stand for no edge."""
    if odd := [value for value in values if not is_weight(value)]:
        return odd[:8]
    if has_zero or len(values) < 2:
        return []
    weights = sorted(values)
    if weights == list(range(1, len(weights) + 1)):  # Distances.
        return weights[1:]
    return weights[-1:] if weights[-1] >= max(99, 3 * weights[-2]) else []  # Such as 999 for infinity.


def _arcs(order: int, entries: list[Entry], no_edge: frozenset[Any] | None) -> list[tuple[int, int]]:
    values = [value for _, _, value in entries]
    if not are_numbers(values):
        odd = next(value for value in values if not are_numbers([value]))
        raise InvalidInput(f"an adjacency matrix holds real numbers, and this one holds {spelled(odd)}")
    distinct = set(map(mark, set(values)))
    if no_edge is None:
        has_zero = len(entries) < order * (order - 1)
        if marks := _doubtful_marks(distinct, has_zero):
            shown = [spelled(value) for value in [0] * has_zero + marks]
            named = shown[0] if len(shown) == 1 else f"[{', '.join(shown)}]"
            weights = "" if math.nan in marks else ", or `no_edge=0` if every other entry is a weight"
            raise InvalidInput(f"the matrix holds {spelled(marks[0])}, which may stand for no edge; give "
                               f"`no_edge={named}` if so{weights}")
        return [(row, column) for row, column, _ in entries]
    if math.nan not in no_edge and math.nan in distinct:
        raise InvalidInput("the matrix has an empty entry; if that is no edge, add math.nan to `no_edge`")
    if 0 in no_edge:
        return [(row, column) for row, column, value in entries if mark(value) not in no_edge]
    absent = {(row, column) for row, column, value in entries if mark(value) in no_edge}
    return [arc for arc in itertools.product(range(order), range(order)) if arc not in absent]


def from_entries(vertices: Sequence[Hashable], entries: Iterable[Entry], reading: Reading) -> Graph:
    """`entries` are those that are not 0. The diagonal means nothing."""
    arcs = _arcs(len(vertices), [entry for entry in entries if entry[0] != entry[1]], reading.no_edge)
    if reading.directed is None and len({row < column for row, column in arcs}) == 1:
        raise InvalidInput("the matrix is triangular; give `directed=False` if it has each edge once, or "
                           "`directed=True` if its entries are one-way arcs")
    return Graph(_core.Board(len(vertices), arcs, reading.directed is not False), vertices)


def from_square(rows: Sequence[Sequence[Any]], reading: Reading,
                vertices: Sequence[Hashable] | None = None) -> Graph:
    """A matrix as nested lists."""
    for row in rows:
        _require_square((len(rows), len(row)))
    entries = ((one, other, value) for one, row in enumerate(rows)
               for other, value in enumerate(map(mark, row)) if value != 0)
    return from_entries(range(len(rows)) if vertices is None else vertices, entries, reading)


def from_numpy(matrix: Any, reading: Reading, vertices: Sequence[Hashable] | None = None) -> Graph:
    _require_square(matrix.shape)
    if matrix.dtype.kind not in "biuf":
        return from_square(matrix.tolist(), reading, vertices)
    rows, columns = matrix.nonzero()
    entries = zip(rows.tolist(), columns.tolist(), matrix[rows, columns].tolist())
    return from_entries(range(len(matrix)) if vertices is None else vertices, entries, reading)


def from_scipy(matrix: Any, reading: Reading) -> Graph:
    _require_square(matrix.shape)
    stored = matrix.tocsr().tocoo()  # which adds up repeated entries
    entries = zip(stored.row.tolist(), stored.col.tolist(), stored.data.tolist())
    return from_entries(range(matrix.shape[0]), (entry for entry in entries if entry[2] != 0), reading)


def is_symmetric(rows: Sequence[Sequence[Any]]) -> bool:
    marks = [tuple(map(mark, row)) for row in rows]
    return marks == list(zip(*marks))


def has_empty_diagonal(rows: Sequence[Sequence[Any]]) -> bool:
    return not any(is_weight(row[place]) for place, row in enumerate(rows))
