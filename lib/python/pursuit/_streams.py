"""Questions about many graphs, which are read as they are needed and solved on all cores."""

import itertools
import json
import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from . import _core
from ._columns import Columns, Expressions, text_of
from ._errors import InvalidInput, warn
from ._graphs import Graphs, count
from ._own import Invariants, add_invariants
from ._reading import reading_of, switch
from ._settings import progress_bar, to_settings
from ._supplier import Supplier

_Item = TypeVar("_Item")
_NextPiece = Callable[[], list[Any] | None]


def _results(start: Callable[[], _NextPiece], settings: _core.Settings, progress: Any) -> Iterator[Any]:
    """Starts the stream now, so that a mistake in an expression is not raised in the caller's loop."""

    def pieces() -> Iterator[Iterable[Any]]:
        with progress_bar(settings, progress):
            next_piece = start()
            yield []
            yield from iter(next_piece, None)

    all_pieces = pieces()
    next(all_pieces)
    return itertools.chain.from_iterable(all_pieces)


def compute(graphs: object, of: Expressions, *, where: str = "", invariants: Invariants | None = None,
            explain: bool = False, **keywords: Any) -> Iterator[dict[str, Any]]:
    """Yields a dict for each graph that meets the condition, with a key for each expression of `of`.

    `invariants` maps further names to functions of a graph. `explain` adds the key "explanations". A column
    that a limit leaves undecided has no key. The "status" is then "undecided", and "bounds" has it.
    """
    explain = bool(switch("explain", explain))
    settings = to_settings(keywords)
    supplier = Supplier(graphs, reading_of(keywords), has_own=bool(invariants), explains=explain)
    columns = Columns(add_invariants(settings, invariants, supplier.subjects))
    if not (lists := columns.lists("of", of)):
        raise InvalidInput("`of` needs an expression, such as 'cop_number'")
    expressions: dict[str, str] = {}

    def start() -> _NextPiece:
        constants: dict[str, Any] = {"rules": settings.rules()}
        if isinstance(graphs, Graphs) and graphs._seed is not None:
            constants = {"seed": graphs._seed} | constants
        stream = _core.Stream(supplier, lists, text_of("where", where), explain, constants, settings)
        expressions.update(stream.columns())
        return stream.next

    rows = _results(start, settings, keywords.get("progress"))
    return (columns.finished(row, expressions) for row in rows) if columns.changes_rows() else rows


def pick(graphs: Iterable[_Item], where: str, *, invariants: Invariants | None = None,
         **keywords: Any) -> Iterator[_Item]:
    """Yields those of the caller's graphs that meet the condition. An undecided one raises LimitExceeded."""
    if not text_of("where", where).strip():
        raise InvalidInput("`where` needs a condition, such as 'cop_number >= 3'")
    settings = to_settings(keywords)
    supplier = Supplier(graphs, reading_of(keywords), picks=True, has_own=bool(invariants))
    add_invariants(settings, invariants, supplier.subjects)
    kept = _results(lambda: _core.Stream(supplier, [], where, False, {}, settings).next, settings,
                    keywords.get("progress"))
    return map(supplier.item_of, kept)


def census(graphs: object, by: Expressions | None = None, *, where: str = "", summary: Expressions = (),
           examples: int = 1, invariants: Invariants | None = None, **keywords: Any) -> list[dict[str, Any]]:
    """Counts the graphs that meet the condition: a dict for each class, with its "count" and "examples".

    `by` is the cop number by default, or nothing if there is a `summary`, such as "mean(m)". Graphs that a
    limit leaves undecided make a last class, whose "status" says so.
    """
    settings = to_settings(keywords)
    supplier = Supplier(graphs, reading_of(keywords), has_own=bool(invariants))
    columns = Columns(add_invariants(settings, invariants, supplier.subjects))
    summaries = columns.lists("summary", summary)
    lists = columns.lists("by", by) if by is not None else [] if summaries else ["cop_number"]
    with progress_bar(settings, keywords.get("progress")):
        result = json.loads(_core.census(supplier, lists, text_of("where", where), summaries,
                                         count("examples", examples), settings))
    expressions = {column["name"]: column["expression"] for column in result.get("columns", ())}
    classes = [{key: math.inf if value is None else value
                for key, value in columns.finished(found, expressions).items() if key != "example_indices"}
               for found in result["counts"]]
    if undecided := result["undecided_graphs"]:
        warn(f"undecided graphs: {len(undecided)}; the first because {undecided[0]['reason']}")
        classes.append({"status": "undecided", "count": len(undecided),
                        "examples": [graph["graph"] for graph in undecided]})
    return classes
