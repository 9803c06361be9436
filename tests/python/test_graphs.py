"""Every kind of graph comes in, and the answers go out in the caller's vertices."""

import gzip
import io
import math
import pickle
import subprocess
import sys
from pathlib import Path

import igraph
import networkx as nx
import numpy as np
import pytest
import scipy.sparse

import pursuit

PETERSEN = nx.petersen_graph()
MATRIX = nx.to_numpy_array(PETERSEN)


@pytest.mark.parametrize("graph", [
    PETERSEN, nx.MultiGraph([*PETERSEN.edges, *PETERSEN.edges, (0, 0)]), PETERSEN.to_directed(),
    igraph.Graph.Famous("Petersen"), "IheA@GUAo", nx.to_graph6_bytes(PETERSEN), nx.to_sparse6_bytes(PETERSEN),
    list(PETERSEN.edges), PETERSEN.edges(data=True), np.array(list(PETERSEN.edges)), MATRIX, MATRIX > 0,
    scipy.sparse.csr_matrix(MATRIX), scipy.sparse.dok_matrix(2.5 * MATRIX), pursuit.family("petersen"),
    next(iter(pursuit.family("petersen"))), [(*edge, None) for edge in PETERSEN.edges],
], ids=lambda graph: type(graph).__name__)
def test_each_kind_gives_the_same_graph(graph):
    assert [ask(graph) for ask in (pursuit.n, pursuit.m, pursuit.girth, pursuit.cop_number)] == [10, 15, 5, 3]


def test_arcs_keep_their_direction():
    arcs = [(0, 1), (1, 2), (2, 0)]
    assert pursuit.cop_number(arcs) == 1
    for graph in nx.DiGraph(arcs), igraph.Graph(arcs, directed=True), nx.to_numpy_array(nx.DiGraph(arcs)):
        assert pursuit.cop_number(graph) == 2


def test_isolated_vertices_count():
    assert pursuit.cop_number(nx.empty_graph(3)) == pursuit.cop_number(np.zeros((3, 3))) == 3
    assert pursuit.cop_number(nx.Graph()) == 0


@pytest.mark.parametrize("graph, cause", [
    ("petersen", "`family`"), (["A_", "A_"], "not a pair"),
    (np.ones((3, 4)), "square"), (np.full((3, 3), np.nan), "nan"), (pursuit.family("path:2..3"), "several"),
])
def test_what_is_not_one_graph_is_refused(graph, cause):
    with pytest.raises(pursuit.InvalidInput, match=cause):
        pursuit.cop_number(graph)


@pytest.mark.parametrize("other", [Path("edges.txt"), 5, None])
def test_another_type_is_refused(other):
    with pytest.raises(TypeError, match="not a graph"):
        pursuit.cop_number(other)


def test_any_hashable_is_a_vertex(tmp_path):
    path = [1, "1", (2, 3), frozenset(), 2.5]
    graph = nx.path_graph(path)
    game = pursuit.solve(graph)
    assert game.statistics()["placement"] == ((2, 3),)
    assert game.best_move([1], 2.5, "cops") == pursuit.Position(("1",), 2.5, "robber")
    assert game.best_play([1], 2.5)[-1].cops == (2.5,)
    game.save(tmp_path / "table")
    assert pursuit.load(tmp_path / "table", graph).value([1], 2.5) == 4
    assert pursuit.load(tmp_path / "table").value(["1"], "2.5") == 4
    with pytest.raises(pursuit.InvalidInput, match="another graph"):
        pursuit.load(tmp_path / "table", nx.path_graph(5))
    with pytest.raises(pursuit.InvalidInput, match="no vertex 7"):
        game.value([7], 1)


def test_igraph_answers_in_its_names():
    assert pursuit.solve(igraph.Graph.TupleList(["ab", "bc"])).statistics()["placement"] == ("b",)


def test_a_robbers_graph_is_matched_by_vertex():
    path = nx.path_graph("abcd")
    game = pursuit.solve(path, cops=1, robber_graph=nx.complete_graph("dcba"))
    assert game.value(["a"], "d") == math.inf
    assert pursuit.solve(path, cops=1, robber_graph=[("d", "c")]).value(["a"], "d") == 3
    with pytest.raises(pursuit.InvalidInput, match="no vertex 'z'"):
        pursuit.cop_number(path, robber_graph=[("a", "z")])


def test_files_keep_their_names_and_can_be_read_again(tmp_path):
    (tmp_path / "house.txt").write_text("hall kitchen\nhall study\nstudy attic\n")
    (tmp_path / "two.g6.gz").write_bytes(gzip.compress(b"IheA@GUAo\nCl\n"))
    (house,) = pursuit.read(tmp_path / "house.txt")
    house = pickle.loads(pickle.dumps(house))
    assert house.edges == [("hall", "kitchen"), ("hall", "study"), ("study", "attic")]
    two = pursuit.read(tmp_path / "two.g6.gz")
    assert [graph.label for graph in two] == [graph.label for graph in two] == ["IheA@GUAo", "Cl"]
    with pytest.raises(FileNotFoundError):
        pursuit.read(tmp_path / "missing")


@pytest.mark.parametrize("name, text, keywords, size", [
    ("roads.csv", b"id,here,there\n7,a,b\n8,b,c\n", {"columns": ("here", "there")}, (3, 2)),
    ("roads.csv", b"id,here,there\n7,a,b\n8,b,c\n", {"columns": (2, 3), "header": True}, (3, 2)),
    ("towns.txt", "Köln Bonn\nBonn Trier\n".encode("latin1"), {"encoding": "latin1"}, (3, 2)),
    ("maze.map", b"..%\n..%\n", {"walls": "%"}, (4, 4)),
    ("maze.map", b"..%\n..%\n", {"walls": "%", "diagonals": True}, (4, 6)),
])
def test_read_has_the_shells_keywords(name, text, keywords, size, tmp_path):
    (tmp_path / name).write_bytes(text)
    with pytest.raises(pursuit.InvalidInput, match=f"`{next(iter(keywords))}"):
        pursuit.n(pursuit.read(tmp_path / name))
    with open(tmp_path / name, "rb") as file:
        for graph in pursuit.read(tmp_path / name, **keywords), pursuit.read(file, **keywords):
            assert (pursuit.n(graph), pursuit.m(graph)) == size


def test_an_open_file_is_read_and_can_be_looped_over_again(tmp_path):
    (tmp_path / "two.g6.gz").write_bytes(gzip.compress(b"IheA@GUAo\nCl\n"))
    for opener, mode in (open, "rb"), (gzip.open, "rb"), (gzip.open, "rt"):
        with opener(tmp_path / "two.g6.gz", mode) as file:
            two = pursuit.read(file)
            with pytest.raises(pursuit.InvalidInput, match="at its end"):
                pursuit.read(file)
        assert [graph.label for graph in two] == [graph.label for graph in two] == ["IheA@GUAo", "Cl"]
    (path,) = pursuit.read(io.StringIO("Köln Bonn\nBonn Trier\n"))
    assert path.vertices == ("Köln", "Bonn", "Trier")


@pytest.mark.parametrize("pos", [5, "NOUN", "12", ("a", "b"), (1,), {"x": 1}, (math.nan, 0), [(1, 2), (3,)]])
def test_a_pos_that_is_no_pair_of_numbers_draws_nothing(pos):
    graph = nx.path_graph(3)
    plain = pursuit.solve(graph)._repr_html_()
    nx.set_node_attributes(graph, dict.fromkeys(graph, pos), "pos")
    assert pursuit.solve(graph)._repr_html_() == plain


def test_the_page_is_drawn_at_pos_and_keeps_names_as_text():
    graph = nx.path_graph(['"><b>', "b", "c"])
    plain = pursuit.solve(graph)._repr_html_()
    nx.set_node_attributes(graph, dict(zip(graph, np.array([[0, 0], [5, 1], [1, 7]]))), "pos")
    drawn = pursuit.solve(graph)._repr_html_()
    assert drawn != plain and drawn.count("<") == 2


def test_no_other_library_is_imported():
    script = "import sys, pursuit; pursuit.cop_number([(0, 1)]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "pursuit" in loaded and not {"networkx", "numpy", "scipy", "igraph", "sage", "tqdm"} & set(loaded)
