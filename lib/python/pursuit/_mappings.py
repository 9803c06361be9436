"""Dicts: of neighbours, of a table's columns or rows, and of nodes and links as NetworkX writes them."""

import itertools
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

from ._errors import InvalidInput
from ._graphs import Graph, numbered
from ._matrices import from_square, is_symmetric
from ._reading import Reading, are_numbers, is_weight, kinds_of, mark, spelled
from ._tables import from_table, named_ends, require_one_spelling, table_of, vertices_among


def from_neighbours(lists: Mapping[Any, Sequence[Any]], reading: Reading) -> Graph:
    vertices = vertices_among(itertools.chain(lists, *lists.values()))
    if len(vertices) > len(lists):
        require_one_spelling(vertices)
    arcs = [(vertex, other) for vertex, others in lists.items() for other in others]
    graph = numbered(vertices, arcs, reading.directed is not False)
    if graph.directed and reading.directed is None:
        known = set(arcs)
        one, other = next(arc for arc in arcs if arc[::-1] not in known)
        raise InvalidInput(f"{one!r} has the neighbour {other!r}, but not the other way round; give "
                           "`directed=False` if an edge may be listed once, or `directed=True` for arcs")
    return graph


def _without_weights(lists: dict[Any, list[Any]]) -> dict[Any, list[Any]]:
    """Neighbours are often listed as (vertex, weight)."""
    pairs = [item for items in lists.values() for item in items if isinstance(item, (tuple, list))]
    if not pairs or "tuple" in kinds_of(lists):
        return lists
    if len(pairs) == sum(map(len, lists.values())) and all(len(pair) == 2 for pair in pairs):
        first, second = ([isinstance(cell, Hashable) and cell in lists for cell in cells]
                         for cells in zip(*pairs))
        if all(first) and not all(second):
            return {vertex: [pair[0] for pair in items] for vertex, items in lists.items()}
    raise InvalidInput(f"the neighbour {spelled(pairs[0])} is no key of the dict; list the neighbours alone, "
                       "or give each vertex a dict from neighbour to weight")


def _from_weights(rows: Mapping[Any, Mapping[Any, Any]], reading: Reading) -> Graph | None:
    """A dict of dicts of numbers is a matrix if one of them may stand for no edge."""
    cells = [(one, other, cell) for one, row in rows.items() for other, cell in row.items() if one != other]
    values = [cell for _, _, cell in cells]
    if not are_numbers(values) or kinds_of(values) <= {"missing"}:
        return None
    if reading.no_edge is not None:
        joined = {one: [other for other, cell in row.items() if mark(cell) not in reading.no_edge]
                  for one, row in rows.items()}
        return from_neighbours({other: [] for _, other, _ in cells} | joined, reading)
    if all(row.keys() == rows.keys() for row in rows.values()):
        square = [[row[other] for other in rows] for row in rows.values()]
        if reading.directed is None and not is_symmetric(square):
            raise InvalidInput("the matrix is not symmetric; give `directed=True` if its arcs lead from the "
                               "outer keys, as in `to_dict('index')`, or `directed=False` for edges")
        return from_square(square, reading, tuple(rows))
    for one, other, cell in cells:
        if not is_weight(cell):
            raise InvalidInput(f"{one!r} has {cell!r} for {other!r}; give `no_edge={spelled(cell)}` if that "
                               "stands for no edge, or `no_edge=[]` if it is a weight")
    return None


def _tupled(label: Any) -> Any:
    """JSON makes a list of a tuple."""
    return tuple(map(_tupled, label)) if isinstance(label, list) else label


def _from_nodes(data: Mapping[Any, Any], key: str, reading: Reading) -> Graph:
    nodes = list(data["nodes"])
    vertices = [_tupled(node.get("id", place) if isinstance(node, Mapping) else node)
                for place, node in enumerate(nodes)]
    try:
        if key == "adjacency":
            links = [(one, other["id"]) for one, others in zip(vertices, data[key]) for other in others]
        else:
            links = [(link["source"], link["target"]) if isinstance(link, Mapping) else (link[0], link[1])
                     for link in data[key]]
    except (KeyError, IndexError, TypeError):
        raise InvalidInput(f"each of the dict's {key!r} needs a 'source' and a 'target'") from None
    edges = [(_tupled(one), _tupled(other)) for one, other in links]
    if len(known := vertices_among(vertices)) < len(vertices):
        raise InvalidInput("two of the dict's 'nodes' have the same id")
    if strangers := vertices_among(itertools.chain(known, *edges))[len(known):]:
        raise InvalidInput(f"the dict's {key!r} name {strangers[0]!r}, which is the id of no node")
    return numbered(known, edges, bool(data.get("directed", reading.directed)))


def _as_table(data: Mapping[Any, Any], lists: dict[Any, list[Any]], nested: bool,
              reading: Reading) -> Graph | None:
    """What `DataFrame.to_dict` makes of edges or of a matrix."""
    cells = {key: list(value.values()) for key, value in data.items()} if nested else lists
    lengths = set(map(len, lists.values()))
    listed = [item[0] if isinstance(item, tuple) and item and item not in data else item
              for items in lists.values() for item in items]
    apart = not any(isinstance(item, Hashable) and item in data for item in listed)
    if len(lengths) == 1 and (reading.columns or (apart and named_ends(data))):
        return from_table(cells, reading)
    if nested and apart and named_ends(next(iter(lists.values()))):
        return from_table(table_of(list(data.values())), reading)
    if not nested and (reading.format == "matrix" or (lengths == {len(data)} and len(data) > 1)):
        rows = list(lists.values())
        if reading.format == "matrix" or (are_numbers(itertools.chain(*rows)) and is_symmetric(rows)):
            return from_square(rows, reading, tuple(data))
        raise InvalidInput("the dict is square; give `format='matrix'` if it has a row of a matrix for each "
                           "vertex, or `format='adjacency-list'` if it lists neighbours")
    if apart and len(data) > 1 and len(lengths) == 1 and lengths != {0}:
        raise InvalidInput("no key of the dict is a neighbour; give `format='adjacency-list'` if it lists "
                           f"neighbours, or `columns={tuple(data)[:2]!r}` if those hold the ends of edges")
    return None


def from_mapping(data: Mapping[Any, Any], reading: Reading) -> Graph:
    for key in "links", "edges", "adjacency":
        if key in data and "nodes" in data and reading.format is None:
            return _from_nodes(data, key, reading)
    for key, value in data.items():
        if isinstance(value, (str, bytes)) or not isinstance(value, Iterable) or hasattr(value, "edges"):
            raise InvalidInput(f"the dict has {spelled(value)} for {key!r}, which is no list of neighbours; "
                               "give edges, or several graphs, as a list")
    lists = {key: list(value) for key, value in data.items()}
    nested = bool(data) and all(isinstance(value, Mapping) for value in data.values())
    if reading.format != "adjacency-list" and (graph := _as_table(data, lists, nested, reading)):
        return graph
    return (nested and _from_weights(data, reading)) or from_neighbours(_without_weights(lists), reading)
