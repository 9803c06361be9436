"""The keywords that say how an object is to be read as a graph, and what its cells may hold.

An object is read in silence if one reading fits it. Otherwise it is refused, with a keyword for each reading.
"""

import functools
import math
import numbers
from collections.abc import Hashable, Iterable, Mapping
from typing import Any, NamedTuple

from ._errors import InvalidInput


class Reading(NamedTuple):
    """What the caller has settled. None leaves it to the object."""

    format: str | None = None
    directed: bool | None = None
    columns: tuple[Hashable, ...] | None = None
    no_edge: frozenset[Any] | None = None


def switch(keyword: str, value: Any) -> bool | None:
    """A keyword's value as True or False, or None if it is left out."""
    if value is not None and value not in (True, False):
        raise InvalidInput(f"`{keyword}` must be True or False, not {value!r}")
    return None if value is None else bool(value)


def _is_several(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str)


def reading_of(keywords: Mapping[str, Any]) -> Reading:
    """Picks the reading from the keywords of a call."""
    form, directed, columns, no_edge = map(keywords.get, Reading._fields)
    if columns is not None:
        columns = tuple(columns if _is_several(columns) else map(str.strip, str(columns).split(",")))
        if not columns or len(columns) % 2 or len(set(columns)) < len(columns):
            raise InvalidInput(f"`columns` must name the two columns that hold the ends, not {columns!r}")
    if no_edge is not None:
        no_edge = frozenset(map(mark, no_edge if _is_several(no_edge) else [no_edge]))
    return Reading(form and str(form).replace("_", "-"), switch("directed", directed), columns, no_edge)


@functools.cache
def _kind_of_type(cell: type) -> str:
    if cell.__name__ in ("bool", "bool_"):  # NumPy's is no number.
        return "truth"
    if cell.__name__ in ("NoneType", "NAType", "NaTType"):
        return "missing"
    kinds = [(numbers.Integral, "whole"), (numbers.Real, "real"), (str, "text"), (tuple, "tuple")]
    return next((kind for base, kind in kinds if issubclass(cell, base)), "other")


def kinds_of(cells: Iterable[object]) -> set[str]:
    """Those of "truth", "whole", "real", "text", "tuple", "missing" and "other" that occur."""
    return set(map(_kind_of_type, set(map(type, cells))))


def are_numbers(cells: Iterable[object]) -> bool:
    """Whether they could be the entries of a matrix."""
    return kinds_of(cells) <= {"truth", "whole", "real", "missing"}


def mark(cell: Any) -> Any:
    """The cell, with one NaN for every way to leave it empty, so that a set can hold it."""
    kind = _kind_of_type(cell.__class__)
    return math.nan if kind == "missing" or (kind == "real" and cell != cell) else cell


def is_weight(number: Any) -> bool:
    """Whether a number cannot be meant to say that there is no edge."""
    return bool(0 < mark(number) < math.inf)


def spelled(value: Any) -> str:
    """A value as it is typed, and kept short."""
    return f"math.{value}" if value is math.nan or value == math.inf else f"{value!r:.60}"
