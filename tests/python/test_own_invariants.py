"""The caller's functions serve as invariants, and explanations come in the caller's vertices."""

import collections
import itertools
import math
import subprocess
import sys
import threading

import networkx as nx
import numpy as np
import pytest

import pursuit

ATLAS = nx.graph_atlas_g()[:209]


def leaves(graph):
    return sum(degree == 1 for _, degree in graph.degree)


def test_a_function_is_an_invariant_in_every_stream(tmp_path):
    own, graphs = {"leaves": leaves}, ATLAS[1:]
    lines = [nx.to_graph6_bytes(graph, header=False) for graph in graphs]
    (tmp_path / "atlas.g6").write_bytes(b"".join(lines))
    expected = list(map(leaves, graphs))
    for source in graphs, lines, pursuit.read(tmp_path / "atlas.g6"):
        assert [row["leaves"] for row in pursuit.compute(source, "leaves", invariants=own)] == expected
        counts = pursuit.census(source, "leaves", invariants=own)
        assert {found["leaves"]: found["count"] for found in counts} == collections.Counter(expected)
        assert len(list(pursuit.pick(source, "leaves == 2", invariants=own))) == expected.count(2)
    (row,) = pursuit.compute(nx.path_graph(9), {"time": "capture_time(cops=leaves)"}, invariants=own)
    assert row["time"] == 2


def test_the_function_gets_the_callers_own_object_on_the_callers_thread():
    graphs = [nx.cycle_graph(4) for _ in range(500)] + [nx.Graph(), np.ones((3, 3)), [("a", "b")]]
    places = {id(graph): place for place, graph in enumerate(graphs)}
    threads = set()

    def place(graph):
        threads.add(threading.current_thread())
        return places[id(graph)]

    rows = pursuit.compute(iter(graphs), "place", invariants={"place": place}, threads=2)
    assert [row["place"] for row in rows] == list(range(503)) and threads == {threading.current_thread()}
    assert pursuit.census(graphs, summary="max(place)", invariants={"place": place})[0]["max(place)"] == 502


def test_a_file_comes_as_networkx_with_its_names_and_directions(tmp_path):
    (tmp_path / "arcs.txt").write_text("a b\nb c\n")
    graphs, seen = pursuit.read(tmp_path / "arcs.txt", directed=True), []
    own = {"note": lambda graph: seen.append((type(graph), list(graph.edges))) or 1}
    pursuit.census(graphs, "note", invariants=own), list(pursuit.pick(graphs, "note", invariants=own))
    assert seen == [(nx.DiGraph, [("a", "b"), ("b", "c")])] * 2


def test_without_networkx_the_function_gets_our_graph():
    script = """
import sys, pursuit
sys.modules["networkx"] = None
print(next(pursuit.compute("Cl", "size", invariants={"size": lambda graph: len(graph.edges)}))["size"])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "4\n"


@pytest.mark.parametrize("value", [True, False, -3, 2**62 + 1, 2.5, -0.25, math.inf, np.True_, np.int8(7)])
def test_a_value_keeps_its_type(value):
    own, plain = {"mine": lambda graph: value}, np.asarray(value).item()
    (row,) = pursuit.compute("Cl", "mine, low = mine < 2.6, high = mine > 2", invariants=own)
    assert (repr(row["mine"]), row["low"], row["high"]) == (repr(plain), plain < 2.6, plain > 2)
    assert repr(pursuit.census("Cl", "mine", invariants=own)[0]["mine"]) == repr(plain)


def test_real_values_are_summarised():
    (found,) = pursuit.census(ATLAS[1:], summary="mean(density)", invariants={"density": nx.density})
    assert found["mean(density)"] == pytest.approx(np.mean(list(map(nx.density, ATLAS[1:]))))


@pytest.mark.parametrize("value", [None, "3", math.nan, 2**64, [1]])
def test_what_is_no_number_is_refused(value):
    with pytest.raises(pursuit.InvalidInput, match="the invariant mine gave"):
        pursuit.census("Cl", "mine", invariants={"mine": lambda graph: value})


def test_the_function_is_asked_only_where_it_matters_and_may_call_pursuit():
    asked = []
    own = {"lazy_number": lambda graph: asked.append(graph) or pursuit.cop_number(graph, lazy=True)}
    picked = list(pursuit.pick(ATLAS, "connected and cop_number == 2 and lazy_number == 2", invariants=own))
    assert len(asked) == len(picked) == len(list(pursuit.pick(ATLAS, "connected and cop_number == 2"))) > 0


@pytest.mark.parametrize("error", [KeyError("mine"), KeyboardInterrupt(), pursuit.LimitExceeded("mine")])
def test_the_users_exception_passes_through(error):
    def fail(graph):
        if len(graph) == 5:
            raise error
        return 0

    rows = pursuit.compute(ATLAS, "fail", invariants={"fail": fail})
    with pytest.raises(type(error)) as raised:
        if isinstance(error, Exception):  # It waits for its turn.
            assert len(list(itertools.islice(rows, 19))) == 19
        list(rows)
    assert raised.value is error


def test_a_condition_guards_a_function_that_would_raise():
    own = {"whole": lambda graph: len(graph) > 0 and nx.is_connected(graph), "leaves": leaves,
           "wide": nx.diameter}
    expected = [graph for graph in ATLAS[1:]
                if nx.is_connected(graph) and leaves(graph) and nx.diameter(graph) > 3]
    for where in "whole and leaves and wide > 3", "wide > 3 and leaves and connected":
        assert list(pursuit.pick(ATLAS, where, invariants=own)) == expected


def test_an_object_that_a_generator_reuses_is_refused():
    def reweighted(graph):
        for weight in range(50):
            nx.set_edge_attributes(graph, weight, "weight")
            yield graph

    with pytest.raises(pursuit.InvalidInput, match="graph.copy"):
        pursuit.census(reweighted(nx.path_graph(3)), "size", invariants={"size": lambda g: g.size("weight")})


def test_a_function_in_place_of_an_expression_gets_advice():
    for call in (lambda: pursuit.compute("Cl", leaves), lambda: pursuit.compute("Cl", {"leaves": leaves}),
                 lambda: pursuit.pick(["Cl"], leaves), lambda: pursuit.census("Cl", [leaves]),
                 lambda: pursuit.census("Cl", invariants=[leaves]),
                 lambda: pursuit.census("Cl", invariants={"leaves": 3})):
        with pytest.raises(pursuit.InvalidInput, match="invariants"):
            call()


@pytest.mark.parametrize("own", [None, {"leaves": leaves}])
def test_explanations_are_in_the_callers_vertices(own):
    graph = nx.Graph([((0, "hub"), leaf) for leaf in "abc"])
    first, text = pursuit.compute([graph, "Bo"], "capture_time", explain=True, invariants=own)
    why = first["explanations"]["capture_time"]
    assert (why["value"], why["placement"]) == (1, [(0, "hub")])
    assert why["text"] == "a best placement is (0, 'hub')"
    assert text["explanations"]["capture_time"]["placement"] == [0]
    assert pursuit.capture_time(graph, explain=True) == (1, first["explanations"])
    assert first["graph"] == next(pursuit.compute(graph, "n"))["graph"]


def test_an_explained_value_is_never_a_mere_bound():
    with pytest.raises(pursuit.LimitExceeded):
        pursuit.cop_number(pursuit.family("torus:6"), max_cops=2, explain=True)
    (row,) = pursuit.compute(pursuit.family("torus:6"), "cop_number", max_cops=2, explain=True)
    assert row["explanations"]["cop_number"]["bounds"] == row["bounds"]["cop_number"]
