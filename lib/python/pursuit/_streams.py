"""Questions about many graphs, which are read as they are needed and solved on all cores."""

import itertools
import json
import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar

from . import _core
from ._errors import InvalidInput, warn
from ._graphs import Graphs, count
from ._reading import reading_of
from ._settings import progress_bar, to_settings
from ._supplier import Supplier

_Item = TypeVar("_Item")
Expressions = str | Iterable[str] | Mapping[str, str]


def _text(keyword: str, expression: object) -> str:
    if not isinstance(expression, str):
        raise InvalidInput(f"`{keyword}` takes expressions as text, not {expression!r:.60}")
    return expression


def _lists(keyword: str, expressions: Expressions, aliases: dict[str, str]) -> list[str]:
    """A dict names its columns. A name that the language cannot spell goes by an alias until the end."""
    if not isinstance(expressions, Mapping):
        is_one = isinstance(expressions, str) or not isinstance(expressions, Iterable)
        return [_text(keyword, one) for one in ([expressions] if is_one else expressions)]
    lists = []
    for name, expression in expressions.items():
        depths = itertools.accumulate((mark == "(") - (mark == ")") for mark in _text(keyword, expression))
        if any(mark == "," and depth == 0 for mark, depth in zip(expression, depths)):
            raise InvalidInput(f"`{keyword}`: the column {name!r} needs one expression, not {expression!r}")
        if not (isinstance(name, str) and name.isidentifier() and name.isascii()):
            aliases[alias := f"_column{len(aliases)}"] = name
            name = alias
        lists.append(f"{name} = {expression}")
    return lists


def _renamed(row: dict[str, Any], aliases: dict[str, str]) -> dict[str, Any]:
    return {aliases.get(key, key): _renamed(value, aliases) if isinstance(value, dict) else value
            for key, value in row.items()}


def _results(supplier: Supplier, columns: list[str], where: str, constants: dict[str, Any],
             keywords: dict[str, Any]) -> Iterator[Any]:
    settings = to_settings(keywords)
    constants = constants | {"rules": settings.rules()}

    def pieces() -> Iterator[list[Any]]:
        with progress_bar(settings, keywords.get("progress")):
            stream = _core.Stream(supplier, columns, _text("where", where), constants, settings)
            yield []
            yield from iter(stream.next, None)

    started = pieces()
    next(started)  # A mistake in an expression is raised now, and not in the caller's loop.
    return itertools.chain.from_iterable(started)


def compute(graphs: object, of: Expressions, *, where: str = "", **keywords: Any) -> Iterator[dict[str, Any]]:
    """Yields a dict for each graph that meets the condition, with a key for each expression of `of`.

    A column that a limit leaves undecided has no key. The "status" is then "undecided", and "bounds" has it.
    """
    aliases: dict[str, str] = {}
    if not (columns := _lists("of", of, aliases)):
        raise InvalidInput("`of` needs an expression, such as 'cop_number'")
    seed = {"seed": graphs._seed} if isinstance(graphs, Graphs) and graphs._seed is not None else {}
    rows = _results(Supplier(graphs, reading_of(keywords)), columns, where, seed, keywords)
    return (_renamed(row, aliases) for row in rows) if aliases else rows


def pick(graphs: Iterable[_Item], where: str, **keywords: Any) -> Iterator[_Item]:
    """Yields those of the caller's graphs that meet the condition. An undecided one raises LimitExceeded."""
    if not _text("where", where).strip():
        raise InvalidInput("`where` needs a condition, such as 'cop_number >= 3'")
    supplier = Supplier(graphs, reading_of(keywords), gives_back=True)
    return map(supplier.item_of, _results(supplier, [], where, {}, keywords))


def census(graphs: object, by: Expressions | None = None, *, where: str = "", summary: Expressions = (),
           examples: int = 1, **keywords: Any) -> list[dict[str, Any]]:
    """Counts the graphs that meet the condition: a dict for each class, with its "count" and "examples".

    `by` is the cop number by default, or nothing if there is a `summary`, such as "mean(m)". Graphs that a
    limit leaves undecided make a last class, whose "status" says so.
    """
    aliases: dict[str, str] = {}
    summaries = _lists("summary", summary, aliases)
    columns = _lists("by", by, aliases) if by is not None else [] if summaries else ["cop_number"]
    settings = to_settings(keywords)
    with progress_bar(settings, keywords.get("progress")):
        result = json.loads(_core.census(Supplier(graphs, reading_of(keywords)), columns,
                                         _text("where", where), summaries, count("examples", examples),
                                         settings))
    classes = [{key: math.inf if value is None else value
                for key, value in _renamed(found, aliases).items() if key != "example_indices"}
               for found in result["counts"]]
    if undecided := result["undecided_graphs"]:
        warn(f"undecided graphs: {len(undecided)}; the first because {undecided[0]['reason']}")
        classes.append({"status": "undecided", "count": len(undecided),
                        "examples": [graph["graph"] for graph in undecided]})
    return classes
