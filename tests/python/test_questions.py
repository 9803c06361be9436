"""The functions give the library's answers, and its errors in Python's words."""

import itertools
import math
import pickle
import re
from pathlib import Path

import networkx as nx
import pandas as pd
import pytest

import pursuit

ATLAS = [graph for graph in nx.graph_atlas_g()[1:209] if nx.is_connected(graph)]
LINES = [nx.to_graph6_bytes(graph, header=False).decode() for graph in ATLAS]


def test_tom_and_jerry():
    assert pursuit.guaranteed_capture_time(4, [[0, 1], [1, 2], [2, 3]], 0, 3) == 3
    assert pursuit.guaranteed_capture_time(4, [[0, 1], [2, 3]], 0, 2) == -1
    for edges, jerry in ([[0, 1, 2]], 1), ([[0, 4]], 1), ([[0, 1]], -1), ([[0, 1]], 4):
        with pytest.raises(ValueError):
            pursuit.guaranteed_capture_time(4, edges, 0, jerry)


def test_every_invariant_is_a_documented_function_that_agrees_with_compute():
    for name, summary, parameters, _, _ in pursuit._core.invariants():
        function = getattr(pursuit, name)
        assert summary[1:] in function.__doc__
        arguments, typed = {}, ""
        if "sight" in parameters:
            arguments, typed = {"sight": 1}, "(sight=1)"
        if "pattern" in parameters:
            arguments, typed = {"pattern": "path:4"}, '("path:4")'
        (row,) = pursuit.compute("DUW", f"value = {name}{typed}")
        assert function("DUW", **arguments) == row["value"]


def test_a_function_that_can_give_never_is_typed_so():
    never = 0
    for name, _, parameters, _, _ in pursuit._core.invariants():
        function = getattr(pursuit, name)
        if "pattern" not in parameters and function("B?", **dict.fromkeys(parameters, 0)) == math.inf:
            never += 1
            assert function.__annotations__["return"] == float | pursuit.Explained, name
    assert never > 3


def test_values_have_pythons_types():
    assert pursuit.planar("Cl") is True
    assert pursuit.capture_time("Cl", cops=1) == pursuit.girth([(0, 1)]) == math.inf
    assert repr(pursuit.capture_time(nx.dodecahedral_graph(), lazy=True)) == "5"
    assert pursuit.cop_number(nx.grid_2d_graph(5, 5), robber_speed=math.inf) == 4


@pytest.mark.parametrize("keywords, message", [
    ({"zombies": True, "attacking": True}, "`zombies`.*`attacking`"), ({"cop_speed": 0}, "`cop_speed`"),
    ({"cops": -1}, "`cops`"), ({"cops": "2) + (1"}, "`cops`"), ({"zombies": "no"}, "`zombies`"),
    ({"engine": "fast"}, "`engine`"), ({"time_limit": 0}, "`time_limit`"), ({"memory": "lots"}, "`memory`"),
    ({"memory": 0.5}, "`memory`"), ({"lazy": "no"}, "`lazy`"), ({"directed": "no"}, "`directed`"),
])
def test_a_message_names_the_keyword(keywords, message):
    with pytest.raises(pursuit.InvalidInput, match=message) as raised:
        pursuit.capture_time("Cl", **keywords)
    assert "--" not in str(raised.value)


@pytest.mark.parametrize("memory, limit", [(1e4, "10 kB"), ("10 kB", "10 kB"), ("10K", "10.2 kB"),
                                           ("0.01MiB", "10.5 kB"), ("9000", "9 kB")])
def test_memory_is_a_number_or_a_size(memory, limit):
    with pytest.raises(pursuit.LimitExceeded, match=f"limit is {limit}"):
        pursuit.solve(pursuit.family("torus:9"), cops=3, memory=memory)
    assert pursuit.cop_number("Cl", memory="4G") == pursuit.cop_number("Cl", memory=math.inf) == 2


def test_an_unknown_keyword_is_refused():
    with pytest.raises(TypeError, match="did you mean `zombies`"):
        pursuit.solve("Cl", zombie=True)
    with pytest.raises(TypeError, match="lazy"):
        pursuit.hunter_number("Cl", lazy=True)


def test_a_limit_carries_its_bounds_even_through_a_pickle():
    with pytest.raises(pursuit.LimitExceeded) as raised:
        pursuit.cop_number(pursuit.family("torus:6"), max_cops=2)
    error = pickle.loads(pickle.dumps(raised.value))
    assert error.lower == 3 < error.upper < math.inf


def test_compute_gives_a_row_for_each_graph_of_any_kind_in_order():
    mixed = [line if place % 3 else graph for place, (line, graph) in enumerate(zip(LINES, ATLAS))]
    table = pd.DataFrame(pursuit.compute(mixed, "cop_number, wide = diameter > 2"))
    assert list(table["index"]) == list(range(1, len(ATLAS) + 1))
    assert list(table["graph"]) == [line.strip() for line in LINES]
    assert list(table["cop_number"]) == [pursuit.cop_number(graph, engine="generic") for graph in ATLAS]
    assert list(table["wide"]) == [nx.diameter(graph) > 2 for graph in ATLAS]


def test_a_row_names_its_parameters_its_seed_and_what_is_undecided():
    (row,) = pursuit.compute(pursuit.family("gnp:6,0.5", seed=7), "n")
    assert (row["seed"], row["sample"]) == (7, 1)
    (row,) = pursuit.compute(pursuit.family("torus:6"), "girth, cop_number", max_cops=2)
    assert (row["status"], row["girth"], row["rows"]) == ("undecided", 4, 6)
    assert "cop_number" not in row and row["bounds"]["cop_number"][0] == 3


def test_pick_gives_back_the_callers_own_objects():
    expected = [graph for graph in ATLAS if pursuit.cop_number(graph) == 2]
    assert list(map(id, pursuit.pick(ATLAS, "cop_number == 2"))) == list(map(id, expected))
    lines = ["", "Bw\n", "\n", "Cl\r\n", "A_"] * 3000
    assert list(pursuit.pick(lines, "cop_number == 2")) == ["Cl\r\n"] * 3000


def test_pick_notices_a_generator_that_changes_one_object():
    def growing(view):
        graph = nx.path_graph(6)
        for edge in [(0, 3), (0, 2), (3, 5), (0, 5), (0, 4), (2, 4)]:
            graph.add_edge(*edge)
            yield view(graph)

    for view in (lambda graph: graph), (lambda graph: graph.edges(data=True)), nx.subgraph_view:
        with pytest.raises(pursuit.InvalidInput, match="graph.copy"):
            list(pursuit.pick(growing(view), "cop_number == 2"))
    assert [graph.size() for graph in pursuit.pick(growing(nx.Graph.copy), "m == 6 or m == 9")] == [6, 9]
    assert [row["m"] for row in pursuit.compute(growing(lambda graph: graph), "m")] == list(range(6, 12))
    for graph in pursuit.pick(growing(nx.Graph.copy), "m > 0"):
        graph.clear()  # What has been given back is the caller's to change.
    assert len(list(pursuit.pick([ATLAS[9]] * 3, "n > 0"))) == 3


def test_a_dict_names_columns():
    graph = nx.dodecahedral_graph()
    (row,) = pursuit.compute([graph], {"capture_time": "capture_time(lazy)", "two or three": "min(3, n)"})
    assert (row["capture_time"], row["two or three"]) == (5, 3) and pursuit.capture_time(graph) != 5
    (found,) = pursuit.census([graph], {"capture_time": "capture_time(lazy)"}, summary={"most m": "max(m)"})
    assert (found["capture_time"], found["most m"]) == (5, 30)
    for columns in {"a": "n, m"}, {"a": 3}, {"status": "n"}:
        with pytest.raises(pursuit.InvalidInput):
            pursuit.compute([graph], columns)


def test_a_census_is_the_same_from_a_file_from_text_and_from_networkx(tmp_path):
    (tmp_path / "atlas.g6").write_text("".join(LINES))
    counts = [pursuit.census(graphs, by="cop_number, time = capture_time(cops=1)", where="n == 4")
              for graphs in (pursuit.read(tmp_path / "atlas.g6"), iter(LINES), ATLAS)]
    assert counts[0] == counts[1] == counts[2]
    assert [(found["cop_number"], found["time"], found["count"]) for found in counts[0]] == [
        (1, 1, 4), (1, 2, 1), (2, math.inf, 1)]
    assert pursuit.census(["A_", "Bw"], summary="mean(m)")[0]["mean(m)"] == 2


def test_a_census_never_drops_an_undecided_graph_unseen():
    with pytest.warns(UserWarning, match="undecided"):
        counts = pursuit.census(["Cl", "IheA@GUAo"], "cop_number(lazy)", max_cops=2)
    assert counts[-1] == {"status": "undecided", "count": 1, "examples": ["IheA@GUAo"]}


def test_a_bad_expression_is_refused_before_any_graph_is_read():
    graphs = iter(LINES)
    with pytest.raises(pursuit.InvalidInput, match=r"(?s)cop_number.*\^"):
        pursuit.compute(graphs, "cop_numbr")
    assert next(graphs) == LINES[0]


@pytest.mark.parametrize("bad, error", [("C", ValueError), ("A_\nA_", ValueError), (5, TypeError)])
def test_the_rows_before_a_bad_graph_stand(bad, error):
    rows = pursuit.compute([*LINES, bad, "A_"], "n")
    assert len(list(itertools.islice(rows, len(LINES)))) == len(LINES)
    with pytest.raises(error, match=r"graphs\["):
        next(rows)


def test_proofs_certificates_and_tables_are_verified(tmp_path):
    graph = nx.relabel_nodes(nx.dodecahedral_graph(), lambda vertex: (vertex, "v"))
    claim = {"kind": "cop_number", "lower": 3, "upper": 3}
    assert pursuit.prove(graph, tmp_path / "proof") == claim
    verdict = pursuit.verify(tmp_path / "proof")
    assert verdict and verdict.claim == claim | {"rules": "standard"} and len(verdict.graph.edges) == 30
    assert pursuit.verify(Path(__file__).parents[1] / "data/proofs/version-1.certificate")
    assert pursuit.prove(graph, tmp_path / "loss", "capture_time(cops=2)") == {"kind": "loss", "cops": 2}
    assert pursuit.verify(tmp_path / "loss")
    game = pursuit.solve(graph, lazy=True)
    game.save(tmp_path / "table")
    assert pursuit.verify(game).claim == pursuit.verify(tmp_path / "table").claim
    with pytest.raises(OSError, match="cannot write"):
        game.save(tmp_path / "no/such/folder")


@pytest.mark.parametrize("of, keywords, cause", [
    ("min(cop_number, cop_number(zombies))", {}, "one invariant"),
    ("min(capture_time(cops=1), capture_time(cops=2))", {}, "one invariant"),
    ("cop_number + capture_time", {}, "one invariant"), ("2", {}, "one invariant"),
    ("hunter_number", {"zombies": True}, "takes no rules"),
])
def test_a_proof_of_another_question_is_refused(of, keywords, cause, tmp_path):
    with pytest.raises(pursuit.InvalidInput, match=cause):
        pursuit.prove("Cl", tmp_path / "proof", of, **keywords)
    assert not (tmp_path / "proof").exists()


def test_a_claim_has_the_rules_that_are_not_standard(tmp_path):
    path = tmp_path / "proof"
    assert pursuit.prove("Cl", path, zombies=True) == pursuit.verify(path).claim
    assert pursuit.prove("Cl", path, "capture_time(lazy, cops=cop_number + 1) < 5")["rules"] == "movers=1"
    assert pursuit.prove("Cl", path, "cop_number > 1 and cop_number < 3")["upper"] == 2


def test_no_output_replaces_a_graph_or_a_file_of_another_kind(tmp_path):
    graph, proof, table = tmp_path / "graph.g6", tmp_path / "proof", tmp_path / "table"
    graph.write_text("Cl\n")
    proof.touch()
    game = pursuit.solve(pursuit.read(graph))
    for _ in range(2):
        pursuit.prove(pursuit.read(graph), proof), game.save(table)
    before = [file.read_bytes() for file in (graph, proof, table)]
    for write in (lambda: pursuit.prove(pursuit.read(graph), graph), lambda: pursuit.prove("Cl", table),
                  lambda: game.save(graph), lambda: game.save(proof), lambda: game.save(graph, robber=0)):
        with pytest.raises((pursuit.InvalidInput, OSError)):
            write()
    assert [file.read_bytes() for file in (graph, proof, table)] == before


def test_a_false_claim_gives_a_false_verdict(tmp_path):
    pursuit.prove(nx.path_graph(9), tmp_path / "proof", "capture_time(cops=1)")
    text = (tmp_path / "proof").read_text()
    (tmp_path / "proof").write_text(re.sub(r'"rounds": ?4', '"rounds": 3', text))
    verdict = pursuit.verify(tmp_path / "proof")
    assert not verdict and verdict.flaw and verdict.claim["rounds"] == 3


def test_one_position_on_a_large_map_has_its_value_or_bounds() -> None:
    grid = pursuit.family("grid:100")
    play = pursuit.chase(grid, [301, 104], 0, memory="10M")
    assert play.rounds == 4 and len(play.moves) == 8 and play.moves[-1].robber in play.moves[-1].cops
    with pytest.raises(pursuit.LimitExceeded) as limit:
        pursuit.chase(grid, [301, 104], 5050, memory="10M", time_limit=0.5)
    assert limit.value.lower > 4 and limit.value.upper == math.inf
