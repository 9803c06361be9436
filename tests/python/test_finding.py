"""search and shrink."""

import pickle

import networkx as nx
import pytest

import pursuit


def leaves(graph):
    return sum(degree == 1 for _, degree in graph.degree)


def test_search_finds_the_petersen_graph_and_other_calls_take_it():
    found = pursuit.search(order=10, where="cop_number >= 3")
    assert nx.is_isomorphic(nx.Graph(found.edges), nx.petersen_graph())
    assert pursuit.cop_number(found) == pursuit.cop_number(found.label) == 3
    assert found.value is None and pursuit.search(10, "cop_number >= 3", threads=1).steps == found.steps


def test_a_search_from_a_graph_keeps_its_vertices_and_gives_the_value():
    found = pursuit.search(nx.path_graph("abcdef"), "planar", maximize="m", steps=2000)
    again = pickle.loads(pickle.dumps(found))
    assert (again.value, again.steps, set(again.vertices), len(again.edges)) == (12, 2000, set("abcdef"), 12)


def test_rules_and_own_invariants_reach_the_search():
    found = pursuit.search(8, "cop_number >= 3", zombies=True)
    assert pursuit.cop_number(found, zombies=True) == 3
    found = pursuit.search(7, "cop_number == 2", maximize="leaves", invariants={"leaves": leaves}, steps=1500)
    assert found.value == leaves(nx.Graph(found.edges)) == 3


def test_a_miss_raises_and_says_how_near_it_came():
    with pytest.raises(pursuit.LimitExceeded, match="500 steps, which proves nothing.*cop_number is 2"):
        pursuit.search(9, "cop_number >= 3", steps=500)


def test_an_error_in_a_function_is_never_silent():
    with pytest.raises(ZeroDivisionError):
        pursuit.search(6, "bad > 1", invariants={"bad": lambda graph: 1 / 0})
    with pytest.warns(Warning, match="ZeroDivisionError"):
        pursuit.search(5, maximize="odd", invariants={"odd": lambda graph: 1 / leaves(graph)}, steps=200)


def test_shrink_keeps_the_callers_vertices():
    graph = nx.grid_2d_graph(3, 4)
    square = pursuit.shrink(graph, "cop_number >= 2", induced=True)
    assert nx.is_isomorphic(graph.subgraph(square.vertices), nx.cycle_graph(4))
    claw = pursuit.shrink(nx.balanced_tree(2, 3), "leaves >= 3", invariants={"leaves": leaves})
    assert nx.is_isomorphic(nx.Graph(claw.edges), nx.star_graph(3))


@pytest.mark.parametrize("call", [lambda: pursuit.search(where="planar"),
                                  lambda: pursuit.search("Cl", "planar", order=4),
                                  lambda: pursuit.search(5),
                                  lambda: pursuit.search(True, "planar"),
                                  lambda: pursuit.search(5, "planar", steps=0),
                                  lambda: pursuit.shrink("Cl", "cop_number >= 3")])
def test_a_bad_question_is_refused(call):
    with pytest.raises(pursuit.InvalidInput):
        call()
