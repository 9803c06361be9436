"""The keywords that calls share: the rules, the limits and the progress."""

import contextlib
import difflib
import importlib
import math
import numbers
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from . import _core
from ._conversion import to_graph
from ._errors import InvalidInput
from ._graphs import Graph, count
from ._reading import Reading, switch

# Each rule's keyword, with its name in the library and whether it takes a number.
_RULES = {name.replace("-", "_"): (name, bool(argument)) for name, argument, _ in _core.rule_options()}
_COUNTS = {"cops": 0, "max_cops": 1, "threads": 0}
_KEYWORDS = {*_RULES, *_COUNTS, *Reading._fields, "lazy", "robber_graph", "engine", "memory", "time_limit",
             "progress"}


class Progress(NamedTuple):
    """How far a call has come. A stream counts `graphs`, and a call on one graph fills in the rest."""

    graphs: int
    cops: int
    round: int
    decided: float  # The share of the positions, from 0 to 1, that the cops are known to win.


def _set_rule(settings: _core.Settings, keyword: str, value: Any) -> None:
    name, takes_number = _RULES[keyword]
    if takes_number:
        settings.set_rule(name, "inf" if value == math.inf else str(count(keyword, value)))
    elif switch(keyword, value):
        settings.set_rule(name, "")


def _bytes(memory: Any) -> int | None:
    """As in the shell, "4G" and "4GiB" count in 1024s, and "4GB" in 1000s."""
    if memory is None:
        return None
    size: Any = memory if isinstance(memory, numbers.Real) and not isinstance(memory, bool) else 0
    if found := re.fullmatch(r"(\d+\.?\d*(?:e\d+)?) ?(?:([kmgtp])(i?b?)|b?)", str(memory).lower()):
        number, unit, ending = found.groups()
        size = float(number) * (1000 if ending == "b" else 1024) ** " kmgtp".index(unit or " ")
    if not size >= 1:
        raise InvalidInput(f"`memory` must be a number of bytes or a size such as '512M', not {memory!r}")
    return int(min(size, 2**63))


def _robber_board(given: object, graph: Graph | None, directed: bool | None) -> _core.Board:
    if graph is None:
        raise InvalidInput("`robber_graph` goes with one graph, and not with a stream")
    try:
        own = to_graph(given, Reading(directed=directed))
    except InvalidInput as error:
        raise InvalidInput(f"`robber_graph`, whose own keywords go to `as_graph`: {error}") from None
    for vertex in own.vertices:
        graph._number(vertex)
    edges = [(graph._number(one), graph._number(other)) for one, other in own.edges]
    return _core.Board(len(graph.vertices), edges, own.directed)


def to_settings(keywords: dict[str, Any], graph: Graph | None = None) -> _core.Settings:
    """A keyword that is None counts as left out."""
    for keyword in keywords.keys() - _KEYWORDS:
        meant = difflib.get_close_matches(keyword, _KEYWORDS, 1)
        hint = f"; did you mean `{meant[0]}`?" if meant else ""
        raise TypeError(f"there is no keyword `{keyword}`{hint}")
    given = {keyword: value for keyword, value in keywords.items() if value is not None}
    if switch("lazy", given.pop("lazy", None)) and given.setdefault("movers", 1) != 1:
        raise InvalidInput("`lazy` cannot be combined with `movers`; drop one of them")
    counts = {keyword: count(keyword, given[keyword], _COUNTS[keyword]) for keyword in given.keys() & _COUNTS}
    seconds = float(given["time_limit"]) if "time_limit" in given else None
    if seconds is not None and not seconds > 0:
        raise InvalidInput(f"`time_limit` must be a positive number of seconds, not {seconds}")

    settings = _core.Settings(counts.get("cops"), counts.get("max_cops"), given.get("engine", "auto"),
                              counts.get("threads", 0), _bytes(given.get("memory")), seconds)
    for keyword in given.keys() & _RULES:
        _set_rule(settings, keyword, given[keyword])
    if "robber_graph" in given:
        settings.set_robber_graph(_robber_board(given["robber_graph"], graph, given.get("directed")))
    callback: Any = given.get("progress")
    if callable(callback):
        settings.progress = lambda *fields: callback(Progress(*fields))
    return settings


@contextlib.contextmanager
def progress_bar(settings: _core.Settings, progress: Any) -> Iterator[None]:
    """Shows the progress on a tqdm bar: the caller's own, or for True a new one."""
    if progress is None or progress is False or callable(progress):
        yield
        return
    bar = importlib.import_module("tqdm.auto").tqdm(leave=False) if progress is True else progress

    def show(graphs: int, cops: int, last_round: int, decided: float) -> None:
        if not graphs:
            bar.total = 100
            bar.set_description(f"{cops} cops, " * bool(cops) + f"round {last_round}", refresh=False)
        bar.update((graphs or round(100 * decided)) - bar.n)

    settings.progress = show
    with contextlib.closing(bar) if progress is True else contextlib.nullcontext():
        yield
