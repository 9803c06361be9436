"""Proofs in files, and checking them."""

import os
from collections.abc import Hashable
from typing import Any, NamedTuple

from . import _core
from ._conversion import to_graph
from ._errors import InvalidInput
from ._game import Game
from ._graphs import Graph, Path
from ._reading import reading_of
from ._settings import progress_bar, to_settings


class Verdict(NamedTuple):
    """The outcome of a check. It is true if there is no flaw."""

    claim: dict[str, Any]  # Its "kind" is "cop_number", "win", "loss" or "table".
    graph: Graph  # What the claim is about.
    flaw: str | None
    place: tuple[Hashable, ...]  # Of the flaw: the cops and then the robber, or vertices of a witness.

    def __bool__(self) -> bool:
        return self.flaw is None


def prove(graph: object, path: Path, of: str = "cop_number", **keywords: Any) -> dict[str, Any]:
    """Writes a proof of one invariant, such as "capture_time(cops=3)", and returns what it claims.

    The claim has "rules" if they are not the standard ones. Only an empty file or a proof is replaced.
    """
    if not isinstance(of, str):
        raise InvalidInput("a proof is of one invariant; give `of` one, or compare it with a number")
    ours = to_graph(graph, reading_of(keywords), in_full=True)
    settings = to_settings(keywords, ours)
    with progress_bar(settings, keywords.get("progress")):
        return _core.prove(ours._board, of, os.fspath(path), settings)


def verify(source: Path | Game, *, threads: int | None = None, memory: float | str | None = None,
           time_limit: float | None = None, progress: Any = None) -> Verdict:
    """Checks a proof, a certificate, a table file or a Game, without the solvers."""
    settings = to_settings(dict(threads=threads, memory=memory, time_limit=time_limit, progress=progress))
    with progress_bar(settings, progress):
        if isinstance(source, Game):
            graph = source._graph
            flaw, place, _, claim = _core.verify_solution(graph._board, source._solution, settings)
        else:
            flaw, place, board, claim = _core.verify_file(os.fspath(source), settings)
            graph = Graph(board)
    vertices = graph.vertices
    return Verdict(claim, graph, flaw or None,
                   tuple(vertices[vertex] if vertex < len(vertices) else vertex for vertex in place))
