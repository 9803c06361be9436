"""An object is read as the graph that its owner means, or refused with advice that leads to that graph."""

import csv
import io
import json
import math
import random
import re

import networkx as nx
import numpy as np
import pandas as pd
import pytest
import scipy.sparse

import pursuit

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

GRID = nx.convert_node_labels_to_integers(nx.grid_2d_graph(3, 4))
ARCS = nx.DiGraph([(0, 1), (1, 2), (2, 0), (2, 3), (3, 4), (4, 2), (4, 3)])
TOWN = nx.relabel_nodes(nx.house_graph(), dict(enumerate(["mill", "inn", "dock", "church", "market"])))
A = nx.to_numpy_array(GRID, dtype=int)
EDGES = list(GRID.edges)


def shape(graph):
    """The vertices and the arcs, with an edge as two arcs."""
    if isinstance(graph, nx.Graph):
        return set(graph), set(graph.to_directed().edges)
    return set(graph.vertices), {*graph.edges, *(edge[::-1] for edge in graph.edges if not graph.directed)}


def lists(graph):
    return [list(graph[vertex]) for vertex in sorted(graph)]


def frame(graph, *names, **further):
    return pd.DataFrame(list(graph.edges), columns=list(names) or None).assign(**further)


def through_csv(table, index=True, **keywords):
    return pd.read_csv(io.StringIO(table.to_csv(index=index)), **keywords)


def with_lone_vertex(graph):
    return nx.disjoint_union(graph, nx.empty_graph(1))


FORMS = {
    "edges": lambda graph: graph.edges,
    "edge data": lambda graph: graph.edges(data="weight", default=0),
    "adj": lambda graph: graph.adj,
    "node link": nx.node_link_data,
    "node link through JSON": lambda graph: json.loads(json.dumps(nx.node_link_data(graph))),
    "adjacency data": nx.adjacency_data,
    "adjacency frame": nx.to_pandas_adjacency,
    "shuffled columns": lambda graph: nx.to_pandas_adjacency(graph).iloc[:, ::-1],
    "adjacency frame through CSV": lambda graph: through_csv(nx.to_pandas_adjacency(graph), index_col=0),
    "the same with a column of labels": lambda graph: through_csv(nx.to_pandas_adjacency(graph)),
}
UNDIRECTED_FORMS = {
    "dict of lists": nx.to_dict_of_lists,
    "dict of dicts": nx.to_dict_of_dicts,
    "dict of sets": lambda graph: {vertex: set(graph[vertex]) for vertex in graph},
    "dict of weights": lambda graph: {vertex: dict.fromkeys(graph[vertex], 2.5) for vertex in graph},
    "dict of pairs": lambda graph: {vertex: [(other, 70) for other in graph[vertex]] for vertex in graph},
    "series": lambda graph: pd.Series(nx.to_dict_of_lists(graph)),
    "multigraph": lambda graph: nx.MultiGraph([*graph.edges] * 2).edges,
    "triples": lambda graph: [(*edge, 1 + place % 4) for place, edge in enumerate(graph.edges)],
    "real triples": lambda graph: [(*edge, 0.5) for edge in graph.edges],
    "keys and data": lambda graph: [(*edge, 0, {}) for edge in graph.edges],
    "set of edges": lambda graph: set(map(frozenset, graph.edges)),
    "edge frame": nx.to_pandas_edgelist,
    "edge frame through CSV": lambda graph: through_csv(frame(graph, "From", "To", weight=2)),
    "ends last": lambda graph: frame(graph, "u", "v", year=1999)[["year", "u", "v"]],
    "other names": lambda graph: frame(graph, "von", "nach", weight=3),
    "no names": frame,
    "ends in the index": lambda graph: frame(graph, "u", "v", weight=3).set_index(["u", "v"]),
    "records": lambda graph: frame(graph, "source", "target", weight=2).to_dict("records"),
    "columns": lambda graph: frame(graph, "source", "target").to_dict("list"),
    "columns by index": lambda graph: frame(graph, "source", "target").to_dict(),
    "rows by index": lambda graph: frame(graph, "source", "target").to_dict("index"),
    "named tuples": lambda graph: frame(graph, "source", "target").itertuples(),
    "record array": lambda graph: frame(graph, "source", "target").to_records(),
    "header": lambda graph: [["source", "target"], *graph.edges],
    "matrix dict": lambda graph: nx.to_pandas_adjacency(graph).to_dict(),
    "matrix columns": lambda graph: nx.to_pandas_adjacency(graph).to_dict("list"),
    "matrix records": lambda graph: nx.to_pandas_adjacency(graph).to_dict("records"),
}


@pytest.mark.parametrize("form", [*FORMS, *UNDIRECTED_FORMS])
def test_a_usual_form_is_its_graph(form):
    for graph in [GRID, TOWN, ARCS] if form in FORMS else [GRID, TOWN]:
        assert shape(pursuit.as_graph((FORMS | UNDIRECTED_FORMS)[form](graph))) == shape(graph)


@pytest.mark.parametrize("data, graph", [
    (lists(GRID), GRID), (lists(nx.petersen_graph()), nx.petersen_graph()),
    (lists(with_lone_vertex(GRID)), with_lone_vertex(GRID)), (A.tolist(), GRID), (list(A), GRID),
    (np.matrix(A), GRID), (pd.DataFrame(A), GRID), (A + np.diag([np.inf] * 12), GRID),
    ([[0, 1, 0], [1, 0, 1], [0, 1, 0]], nx.path_graph(3)), ([[0, 1], [1, 2]], nx.path_graph(3)),
    ([[0, 1], [1, 0]], nx.path_graph(2)), ([[1, 2], [0, 2], [0, 1]], nx.cycle_graph(3)),
    ([(0, 1, 5), (1, 2, 3), (2, 0, 4)], nx.cycle_graph(3)), ([(0, 1, 5), (1, 2, 3)], nx.path_graph(3)),
    ([[2], [1, 3], [2]], nx.path_graph([1, 2, 3])), (np.array([(*edge, 0.5) for edge in EDGES]), GRID),
    (np.array([[0, 2, 7], [2, 0, 4], [7, 4, 0]]), nx.cycle_graph(3)), ([], nx.Graph()), ({}, nx.Graph()),
    ([[(other, 7) for other in row] for row in lists(GRID)], GRID),
    (nx.to_pandas_adjacency(nx.path_graph("uvw")), nx.path_graph("uvw")),
    (nx.to_numpy_array(ARCS).tolist(), ARCS), (nx.grid_2d_graph(2, 3).edges, nx.grid_2d_graph(2, 3)),
    (nx.to_dict_of_lists(nx.grid_2d_graph(2, 3)), nx.grid_2d_graph(2, 3)), (GRID.subgraph(GRID).adj, GRID),
    (nx.to_dict_of_lists(nx.empty_graph(3)), nx.empty_graph(3)), ([("u", "v")], nx.path_graph("uv")),
])
def test_one_reading_is_taken_in_silence(data, graph):
    assert shape(pursuit.as_graph(data)) == shape(graph)


ALL_PAIRS = [(one, other, A[one, other]) for one in GRID for other in range(one)]
DOUBTS = [
    (np.triu(A), "directed=False", GRID),
    (np.triu(A), "directed=True", nx.DiGraph(EDGES)),
    (scipy.sparse.tril(A), "directed=False", GRID),
    (np.where(A, 3, np.inf), "no_edge=math.inf", GRID),
    (np.where(A, 3, np.nan), "no_edge=math.nan", GRID),
    (np.where(A, 3, None).tolist(), "no_edge=math.nan", GRID),
    (np.where(A, 3, -1), "no_edge=-1", GRID),
    (np.where(A, 3, 9999), "no_edge=9999", GRID),
    (nx.floyd_warshall_numpy(GRID).astype(int), "no_edge=[2, 3, 4, 5]", GRID),
    (np.diag(A.sum(0)) - A, "no_edge=0", GRID),
    (np.array([[0, 1], [1, 2]]), "format='edge-list'", nx.path_graph(3)),
    (np.array([[0, 5], [5, 0]]), "format='matrix'", nx.path_graph(2)),
    (np.array([(0, 1, 5), (1, 2, 3), (2, 3, 4)]), "format='edge-list'", nx.path_graph(4)),
    (pd.DataFrame([[0, 1], [1, 2]]), "format='edge-list'", nx.path_graph(3)),
    (lists(nx.cycle_graph(6)), "format='adjacency-list'", nx.cycle_graph(6)),
    ([[2, 4], [1, 3], [2, 4], [1, 3]], "format='adjacency-list'", nx.cycle_graph([1, 2, 3, 4])),
    ([[], [2], [1]], "format='adjacency-list'", nx.Graph({0: [], 1: [2]})),
    ([[1, 2], [2], [0, 3], []], "directed=True", nx.DiGraph({0: [1, 2], 1: [2], 2: [0, 3]})),
    ([(0, 1), (1, 2), (3,)], "format='edge-list'", with_lone_vertex(nx.path_graph(3))),
    (nx.to_dict_of_lists(ARCS), "directed=True", ARCS),
    (nx.to_dict_of_lists(nx.DiGraph(EDGES)), "directed=False", GRID),
    ({0: {1: 2, 2: 0}, 1: {0: 2}, 2: {0: 0}}, "no_edge=0", nx.Graph({0: [1], 2: []})),
    (with_lone_vertex(GRID).edges, "format='edge-list'", GRID),
    (ALL_PAIRS, "no_edge=0", GRID),
    ([(one, other, 2.5 * joined) for one, other, joined in ALL_PAIRS], "no_edge=0.0", GRID),
    (pd.DataFrame(ALL_PAIRS, columns=["u", "v", "met"]).astype({"met": bool}), "no_edge=False", GRID),
    (frame(GRID, "u", "v", oneway=[True] + [False] * 16), "no_edge=[]", GRID),
    (frame(GRID, "here", "there", year=1999), "columns=('here', 'there')", GRID),
    (frame(nx.path_graph("abc"), "a", "b"), "columns=('a', 'b')", nx.path_graph("abc")),
    ([["von", "nach"], *EDGES], "columns=('von', 'nach')", GRID),
    ({"von": [0, 1, 2], "nach": [1, 2, 3]}, "columns=('von', 'nach')", nx.path_graph(4)),
]


@pytest.mark.parametrize("data, advice, graph", DOUBTS, ids=[advice for _, advice, _ in DOUBTS])
def test_a_doubt_is_refused_and_its_advice_leads_to_the_graph(data, advice, graph):
    with pytest.raises(pursuit.InvalidInput, match=re.escape(f"`{advice}`")):
        pursuit.cop_number(data)
    keywords = eval(f"dict({advice})", {"math": math})
    assert shape(pursuit.as_graph(data, **keywords)) == shape(graph)
    (row,) = pursuit.compute([data], "cop_number", **keywords)
    assert row["cop_number"] == pursuit.cop_number(data, **keywords) == pursuit.solve(data, **keywords).cops


@pytest.mark.parametrize("data, cause", [
    ([(0, 1), (1, None)], "None as an end"), (np.array([[0, 1], [1, 2], [2, np.nan]]), "nan as an end"),
    (pd.DataFrame({"u": ["a", "b"], "v": ["b", pd.NA]}), "as an end"), ([("a", "b"), ("b", "")], "as an end"),
    (json.loads(json.dumps(nx.to_dict_of_lists(GRID))), "may be one vertex"),
    (pd.DataFrame({"from": ["Market", "inn"], "to": ["dock", " market"]}), "may be one vertex"),
    (through_csv(frame(GRID), False, skiprows=1), "may be the first edge"),
    (pd.crosstab(*frame(TOWN).T.to_numpy()), "columns="), (np.array(EDGES).T, "zip"), (A.nonzero(), "zip"),
    (np.array([[vertex in edge for edge in EDGES] for vertex in GRID], int), "square"),
    (A[:, :3].tolist(), "format=|no_edge="),
    (np.random.default_rng(1).random((5, 2)), "format="), ([(0.5, *edge) for edge in EDGES], "format="),
    ([(place, *edge) for place, edge in enumerate(EDGES)], "format="), (GRID.degree, "graph itself"),
    (GRID.nodes, "graph itself"), (list(GRID.adjacency()), "hashable"), ({1: 0, 2: 0}, "no list"),
    ({"grid": GRID}, "several graphs"), ([nx.path_graph(2)] * 2, "several graphs"),
    ([(one, "knows", other) for one, other in TOWN.edges], "format="),
    (list(csv.reader(["0,1,1,0", "1,0,1,0", "1,1,0,1", "0,0,1,0"])), "format="),
    ({"nodes": [{"id": "a"}], "links": [{"source": "a", "target": "b"}]}, "no node"),
    ([list(".#"), list(".."), list("#.")], "map"), (pd.DataFrame({"x": [0, 1], "y": [1, 5]}), "columns="),
    (pd.DataFrame({"node": ["a", "b", "c"], "next": ["b", "a,c", "b"]}), "columns="),
    ([[(other, 7) for other in row] for row in lists(nx.cycle_graph(5))], "adjacency-list"),
    (nx.to_pandas_adjacency(ARCS).to_dict(), "not symmetric"),
])
def test_what_would_be_another_graph_is_refused(data, cause):
    with pytest.raises(pursuit.InvalidInput, match=cause):
        pursuit.cop_number(data)


def test_no_form_of_a_small_graph_is_read_as_another():
    """Small graphs are where one form looks like another."""
    forms = FORMS | UNDIRECTED_FORMS | {
        "lists": lists, "pairs": lambda graph: list(map(list, graph.edges)),
        "array": lambda graph: np.array(graph.edges), "matrix": nx.to_numpy_array,
        "nested matrix": lambda graph: nx.to_numpy_array(graph, dtype=int).tolist()}
    needs_edges = {"multigraph", "triples", "real triples", "keys and data", "set of edges", "pairs", "array",
                   "no names", "header", *(name for name, form in UNDIRECTED_FORMS.items()
                                           if "frame" in form.__code__.co_names), "edge frame"}
    read = 0
    for atlas in nx.graph_atlas_g()[1:53]:
        labels = random.Random(atlas.size()).sample(range(len(atlas)), len(atlas))
        graph = nx.empty_graph(len(atlas))
        graph.add_edges_from(nx.relabel_nodes(atlas, dict(enumerate(labels))).edges)
        for name, form in forms.items():
            if name in needs_edges and nx.number_of_isolates(graph):
                continue
            try:
                assert shape(pursuit.as_graph(form(graph))) == shape(graph), (name, graph.edges)
                read += 1
            except pursuit.InvalidInput:
                pass
    assert read > 1400


def test_several_columns_may_make_one_end():
    grid = nx.grid_2d_graph(2, 3)
    table = pd.DataFrame([(*one, *other) for one, other in grid.edges], columns=["x1", "y1", "x2", "y2"])
    assert shape(pursuit.as_graph(table, columns="x1, y1, x2, y2")) == shape(grid)


def test_directions_can_be_dropped_from_any_graph(tmp_path):
    text = "&BP_"  # The directed triangle.
    (tmp_path / "arcs.d6").write_text(text + "\n")
    for graph in text, nx.cycle_graph(3, nx.DiGraph), pursuit.read(tmp_path / "arcs.d6"):
        assert (pursuit.cop_number(graph), pursuit.cop_number(graph, directed=False)) == (2, 1)
        assert next(pursuit.compute(graph, "cop_number", directed=False))["cop_number"] == 1


def test_the_edges_of_a_grid_are_no_stream_of_graphs():
    with pytest.raises(pursuit.InvalidInput, match="one edge"):
        list(pursuit.compute(list(nx.grid_2d_graph(3, 3).edges), "n"))
    assert [row["n"] for row in pursuit.compute(nx.grid_2d_graph(3, 3).edges, "n")] == [9]
