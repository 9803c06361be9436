"""The graphs of a stream, as the library takes them. It reads ahead, so an object must not change."""

import dataclasses
from typing import Any

from . import _core
from ._conversion import is_one_graph, to_graph
from ._errors import InvalidInput
from ._graphs import Graph, Graphs
from ._reading import Reading, kinds_of


@dataclasses.dataclass
class Converted:
    """An item of the stream that is not text."""

    item: Any
    place: int
    graph: Graph
    board: _core.Board


class Supplier:
    """What ../src/feed.hpp reads. `gives_back` says that the caller's objects are used again later."""

    def __init__(self, graphs: Any, reading: Reading, gives_back: bool = False) -> None:
        if isinstance(graphs, Graphs):
            graphs, reading = graphs._read_as(reading), Reading()
            graphs = graphs if gives_back else graphs._open()  # That is read without Python.
        self.graphs = [graphs] if is_one_graph(graphs) else graphs
        self.undirected = reading.directed is False
        self._reading = reading
        self._gives_back = gives_back
        self._last: Converted | None = None

    def convert(self, item: object, place: int) -> Converted:
        try:
            if isinstance(item, tuple) and len(item) == 2 and kinds_of(item) == {"tuple"}:
                raise InvalidInput(f"{item!r:.60} may be one edge; put a list of edges in a list of graphs")
            graph = to_graph(item, self._reading)
        except (InvalidInput, TypeError) as error:
            raise type(error)(f"graphs[{place}]: {error}") from None
        last, self._last = self._last, Converted(item, place, graph, graph._board)
        if self._gives_back and last and last.item is item:
            self._require_same(last, graph)
        return self._last

    def item_of(self, kept: Converted | str | bytes) -> Any:
        """The caller's own object."""
        if not isinstance(kept, Converted):
            return kept
        try:
            now = to_graph(kept.item, self._reading)
        except InvalidInput:
            now = None
        self._require_same(kept, now)
        return kept.item

    def _require_same(self, kept: Converted, now: Graph | None) -> None:
        if now is None or not now._board.same(kept.graph._board) or now.vertices != kept.graph.vertices:
            raise InvalidInput(f"graphs[{kept.place}] was changed or used up after it was read, and pursuit "
                               "reads ahead; give a new object for each graph, such as `graph.copy()`")
