"""Other libraries' objects as our graphs. None is imported: whoever holds its objects has imported it."""

import io
import os
import sys
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any

from . import _core
from ._errors import InvalidInput
from ._graphs import Graph, Graphs, described, numbered
from ._mappings import from_mapping
from ._matrices import from_numpy, from_scipy
from ._reading import Reading, reading_of
from ._rows import from_array, from_rows, require_known_format
from ._tables import from_table, named_ends


def _from_ours(graph: Graph, in_full: bool) -> Graph:
    return graph


def _from_adjacency(adjacency: Iterable[tuple[Hashable, Any]], vertices: Any, directed: bool) -> Graph:
    return numbered(vertices, ((vertex, other) for vertex, others in adjacency for other in others), directed)


def _from_networkx(graph: Any, in_full: bool) -> Graph:
    ours = _from_adjacency(graph.adjacency(), graph, graph.is_directed())
    return described(ours, graph.name, dict(graph.nodes(data="pos"))) if in_full else ours


def _from_sage(graph: Any, in_full: bool) -> Graph:
    ours = numbered(graph.vertex_iterator(), graph.edge_iterator(labels=False), graph.is_directed())
    return described(ours, graph.name(), graph.get_pos()) if in_full else ours


def _from_igraph(graph: Any, in_full: bool) -> Graph:
    names = graph.vs["name"] if "name" in graph.vertex_attributes() else []
    vertices = tuple(names) if len(set(names)) == graph.vcount() else range(graph.vcount())
    ours = Graph(_core.Board(graph.vcount(), graph.get_edgelist(), graph.is_directed()), vertices)
    return described(ours, "", None) if in_full else ours


def _from_text(text: str | bytes, in_full: bool) -> Graph:
    try:
        return Graph(_core.parse_graph6(text))
    except InvalidInput as error:
        raise InvalidInput(f"{error}; for a name or a file, use `family` or `read`") from None


def _from_view(view: Any, reading: Reading) -> Graph:
    """`G.adj`, `G.edges` and their relatives, which know whether their graph is directed."""
    name = type(view).__name__
    if name.endswith("AdjacencyView"):
        return _from_adjacency(view.items(), view, True)
    if "Edge" not in name:
        raise InvalidInput(f"NetworkX's {name} has no edges; give the graph itself")
    graph = getattr(view, "_viewer", view)._graph
    edges = [edge[:2] for edge in view]
    ends = {end for edge in edges for end in edge}
    if len(ends) < len(graph) and getattr(view, "_nbunch", None) is None and reading.format != "edge-list":
        lone = next(vertex for vertex in graph if vertex not in ends)
        raise InvalidInput(f"the vertex {lone!r} is on none of these edges; give the graph itself to keep "
                           "it, or `format='edge-list'` to leave it out")
    return numbered((vertex for vertex in graph if vertex in ends), edges, graph.is_directed())


def _from_frame(frame: Any, reading: Reading) -> Graph:
    names, index = frame.columns.tolist(), frame.index.tolist()
    if len(set(names)) < len(names):
        raise InvalidInput(f"two columns of the DataFrame have one name: {names!r:.200}")
    unnamed = names == list(range(len(names)))
    labelled = not (unnamed and index == names and len(names) <= 3)  # Else it may be two or three edges.
    by_text = {str(name): name for name in names}
    if reading.columns is None and reading.format != "edge-list" and labelled:
        if sorted(map(str, index)) == sorted(by_text):
            return from_numpy(frame[[by_text[str(row)] for row in index]].to_numpy(), reading, tuple(index))
    if any(frame.index.names) and frame.index.name not in names:
        frame = frame.reset_index()
    elif unnamed and reading.columns is None:
        is_square = len(index) == len(names) and len(set(frame.dtypes)) == 1
        rows = frame.itertuples(index=False, name=None)
        return from_array(frame.to_numpy(), reading) if is_square else from_rows(rows, reading)
    elif frame.index.dtype.kind == "O" and len(index) and reading.columns is None and not named_ends(names):
        frame = frame.rename_axis("the index").reset_index()
    return from_table({name: frame[name].tolist() for name in frame.columns}, reading)


def _from_numpy(array: Any, reading: Reading) -> Graph:
    return from_array(sys.modules["numpy"].asarray(array.filled(0) if hasattr(array, "mask") else array),
                      reading)


def _is_a(thing: object, module: str, name: str) -> bool:
    return isinstance(thing, getattr(sys.modules.get(module), name, ()))


def _graph_converter(graph: object) -> Callable[[Any, bool], Graph] | None:
    """For what is a graph by its type."""
    if isinstance(graph, (str, bytes)):
        return _from_text
    if isinstance(graph, Graph):
        return _from_ours
    if _is_a(graph, "networkx", "Graph"):
        return _from_networkx
    if _is_a(graph, "sage.graphs.generic_graph", "GenericGraph"):
        return _from_sage
    return _from_igraph if _is_a(graph, "igraph", "Graph") else None


def _data_converter(data: Any) -> Callable[[Any, Reading], Graph] | None:
    """For data that is one graph whatever it holds, which a list is not."""
    if type(data).__module__ in ("networkx.classes.reportviews", "networkx.classes.coreviews"):
        return _from_view
    if _is_a(data, "numpy", "ndarray") and (data.ndim == 2 or data.dtype.names):
        return _from_numpy
    if _is_a(data, "pandas", "DataFrame"):
        return _from_frame
    if "scipy.sparse" in sys.modules and sys.modules["scipy.sparse"].issparse(data):
        return from_scipy
    return from_mapping if isinstance(data, Mapping) else None


def is_one_graph(thing: object) -> bool:
    return bool(_graph_converter(thing) or _data_converter(thing))


def _from_data(data: Any, reading: Reading) -> Graph:
    require_known_format(reading)
    if converter := _data_converter(data):
        return converter(data, reading)
    if _is_a(data, "pandas", "Series") and data.index.tolist() != list(range(len(data))):
        return from_mapping(data.to_dict(), reading)
    if isinstance(data, (os.PathLike, io.IOBase)):
        raise TypeError("a file is not a graph; give it to `read`")
    if not isinstance(data, Iterable) or hasattr(data, "columns"):
        raise TypeError(f"a {type(data).__name__} is not a graph; give one of NetworkX, Sage or igraph, "
                        "graph6 text, edges, neighbours, a matrix, or what `family` or `read` gives")
    return from_rows(data, reading)


def to_graph(graph: object, reading: Reading = Reading(), in_full: bool = False) -> Graph:
    """`in_full` adds the label, the names and the drawing, which only pages and files need."""
    if isinstance(graph, Graphs):
        return graph._read_as(reading)._only()
    if converter := _graph_converter(graph):
        if reading.columns or reading.no_edge:
            raise InvalidInput(f"`columns` and `no_edge` are for tables, not for a {type(graph).__name__}")
        ours = converter(graph, in_full)
    else:
        ours = _from_data(graph, reading)
        ours = described(ours, "", None) if in_full else ours
    if reading.directed is False and ours.directed:
        return Graph(ours._board.undirected(), ours.vertices)
    return ours


def as_graph(graph: object, *, format: str | None = None, directed: bool | None = None,
             columns: Iterable[Hashable] | None = None, no_edge: object = None) -> Graph:
    """The graph that any other call would read from `graph`, with these keywords. See `help(pursuit)`."""
    keywords = {"format": format, "directed": directed, "columns": columns, "no_edge": no_edge}
    return to_graph(graph, reading_of(keywords), in_full=True)
