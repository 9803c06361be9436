"""Operations on the caller's own graphs."""

from typing import Any

from . import _core
from ._conversion import is_one_graph, to_graph
from ._graphs import Graphs, count
from ._reading import Reading


def apply(spec: str, graphs: object, *, seed: int = 1, samples: int = 1) -> Graphs:
    """For each graph G, the members of a specification such as "line(G)" or "add-leaf(G)".

    `graphs` is one graph or several. Those of `family`, `read` and `apply` are made as they are needed, and
    any others are copied now. Vertices that stay keep their names, as text unless all are whole numbers.
    `seed` and `samples` are as in `family`.
    """
    seed = count("seed", seed)
    samples = count("samples", samples, 1)
    is_random = _core.is_random(spec, True)
    source = graphs if isinstance(graphs, Graphs) else _copied(graphs)

    def opener(reading: Reading) -> _core.Source:
        return _core.open_applied(spec, seed, samples, source._opener(reading))

    return Graphs(opener, spec, seed if is_random else source._seed, source._reading)


def _has_flat_rows(data: object) -> bool:
    """Whether it is a list of edges, or of rows: no graph is a plain list of numbers or words."""
    first = data[0] if isinstance(data, (list, tuple)) and data else None
    return isinstance(first, (list, tuple)) and any(isinstance(cell, (int, float, str)) for cell in first)


def _copied(graphs: Any) -> Graphs:
    several = [graphs] if is_one_graph(graphs) or _has_flat_rows(graphs) else graphs
    boards = [to_graph(graph, in_full=True)._board for graph in several]

    def opener(reading: Reading) -> _core.Source:
        dropping = reading.directed is False
        return _core.open_boards([board.undirected() for board in boards] if dropping else boards)

    return Graphs(opener, "graphs")
