"""The graphs of a stream as the library takes them, and the way back to the caller's objects.

The library reads ahead, so an object that is used again must not have changed. An invariant is told a board
and its names, but not its place in the stream. So the place rides on the name of the first vertex.
"""

import dataclasses
import itertools
import re
import weakref
from collections.abc import Hashable, Iterator, Sequence, Sized
from typing import Any

from . import _core
from ._conversion import is_one_graph, to_graph
from ._errors import InvalidInput
from ._graphs import Graph, Graphs, names_of
from ._own import for_function
from ._reading import Reading, kinds_of

PLACE = re.compile("\0([0-9]+)\0")


@dataclasses.dataclass
class Converted:
    """An item of the stream that is not text."""

    item: Any
    place: int
    graph: Graph
    board: _core.Board


def _require_same(place: int, read: Graph, now: Graph | None) -> None:
    if now is None or not now._board.same(read._board) or now.vertices != read.vertices:
        raise InvalidInput(f"graphs[{place}] was reused or changed after it was read, and pursuit reads "
                           "ahead; give a new object for each graph, such as `graph.copy()`")


class Supplier:
    """What ../src/feed.hpp reads. That `keeps` each Converted until its graph is done."""

    def __init__(self, graphs: Any, reading: Reading, *, picks: bool = False, has_own: bool = False,
                 explains: bool = False) -> None:
        if isinstance(graphs, Graphs):
            graphs, reading = graphs._read_as(reading), Reading()
            graphs = graphs if picks else graphs._open()  # That is read without Python.
        self.graphs = [graphs] if is_one_graph(graphs) else graphs
        self._is_generated = not isinstance(self.graphs, Sized | Graphs | _core.Source)
        if self._is_generated and (picks or has_own):
            rest = iter(self.graphs)
            self.graphs = itertools.chain(self._watched(itertools.islice(rest, 32)), rest)
        self.undirected = reading.directed is False
        self.keeps = picks or has_own or explains
        self._reading = reading
        self._picks, self._has_own, self._explains = picks, has_own, explains
        self._last: Converted | None = None
        self._under_way: weakref.WeakValueDictionary[int, Converted] = weakref.WeakValueDictionary()

    def convert(self, item: object, place: int) -> Converted:
        is_edge = isinstance(item, tuple) and len(item) == 2 and kinds_of(item) == {"tuple"}
        try:
            if is_edge and not self._reading.format:
                raise InvalidInput(f"{item!r:.60} may be one edge; if so, give `[edges]`, and if it is a "
                                   "graph, `format='edge-list'`")
            graph = to_graph(item, self._reading)
        except (InvalidInput, TypeError) as error:
            raise type(error)(f"graphs[{place}]: {error}") from None
        last, self._last = self._last, Converted(item, place, graph, self._named(graph, place))
        if last and last.item is item and (self._picks or self._has_own):
            # A function may read what we cannot compare, such as weights.
            unseen = self._has_own and self._is_generated and not isinstance(item, Graph)
            _require_same(last.place, last.graph, None if unseen else graph)
        if self._has_own:
            self._under_way[place] = self._last
        return self._last

    def item_of(self, kept: Converted | str | bytes) -> Any:
        """The caller's own object."""
        if not isinstance(kept, Converted):
            return kept
        _require_same(kept.place, kept.graph, self._as_now(kept.item))
        return kept.item

    def subjects(self, board: _core.Board) -> list[object]:
        """What the caller's invariant gets for a board; nothing if that came from text."""
        if board.order() == 0:
            found = [kept for kept in self._under_way.values() if not kept.graph.vertices]
        else:
            places = PLACE.findall("".join(board.description()[1][:1]))[-1:]
            found = [self._under_way[int(place)] for place in places if int(place) in self._under_way]
        return [for_function(kept.graph) if isinstance(kept.item, Graph | Graphs) else self.item_of(kept)
                for kept in found]

    def vertices_of(self, kept: object, named: _core.Board) -> Sequence[Hashable]:
        return (kept.graph if isinstance(kept, Converted) else Graph(named)).vertices

    def _named(self, graph: Graph, place: int) -> _core.Board:
        if not graph.vertices or not (self._has_own or self._explains):
            return graph._board
        label, _, _, parameters = graph._board.description()
        names = (self._explains and names_of(graph.vertices)) or list(map(str, range(len(graph.vertices))))
        if self._has_own:
            names[0] += f"\0{place}\0"
        return graph._board.described(label, names, [], parameters)

    def _as_now(self, item: object) -> Graph | None:
        try:
            return to_graph(item, self._reading)
        except InvalidInput:
            return None

    def _watched(self, items: Iterator[Any]) -> Iterator[Any]:
        """Sees whether making an item changes the one before, as with views of one graph.

        That shows from the start, and costs too much to do throughout.
        """
        before = None
        for place, item in enumerate(items):
            if before and self._last:
                _require_same(place - 1, before, self._as_now(self._last.item))
            yield item
            before = None if isinstance(item, (str, bytes)) else self._as_now(item)
