"""Operations on the caller's graphs, and specifications in expressions, against NetworkX."""

import networkx as nx
import pytest

import pursuit


def test_an_operation_takes_one_graph_a_list_or_a_family() -> None:
    cube = nx.hypercube_graph(3)
    (line,) = pursuit.apply("line(G)", cube)
    assert nx.is_isomorphic(nx.Graph(line.edges), nx.line_graph(cube))
    assert len(list(pursuit.apply("add-edge(G)", [nx.complete_graph(4), cube]))) == 16
    leafy = pursuit.apply("add-leaf(G; 0)", pursuit.family("cycle:3..4"))
    assert [row["cop_number"] for row in pursuit.compute(leafy, "cop_number")] == [1, 2]
    assert [graph.label for graph in leafy] == ["add-leaf(cycle:3; 0)", "add-leaf(cycle:4; 0)"]


def test_vertices_keep_their_names() -> None:
    (rest,) = pursuit.apply("delete-vertex(G; 0)", [("a", "b"), ("b", "c")])
    assert rest.edges == [("b", "c")]


def test_mistakes_are_refused() -> None:
    with pytest.raises(pursuit.InvalidInput, match="line"):
        pursuit.apply("lime(G)", "Bw")
    with pytest.raises(pursuit.InvalidInput, match="undirected"):
        list(pursuit.apply("line(G)", nx.DiGraph([(0, 1)])))


def test_patterns_agree_with_networkx() -> None:
    for seed in range(30):
        graph = nx.gnp_random_graph(8, 0.6, seed)
        matcher = nx.isomorphism.GraphMatcher(graph, nx.path_graph(5))
        assert pursuit.has_induced(graph, "path:5") == matcher.subgraph_is_isomorphic()
