"""A solved game as an oracle: its arrays, its judgement of a policy, and its pictures."""

import itertools
import math
import random

import networkx as nx
import numpy as np
import pytest

import pursuit
from minimax import policy_rounds

HOUSE = nx.relabel_nodes(nx.house_graph(), dict(enumerate("edcba")))
GRAPHS = [HOUSE, nx.lollipop_graph(3, 3), nx.disjoint_union(nx.cycle_graph(4), nx.empty_graph(1))]
RULES = [{}, {"lazy": True}, {"robber_must_move": True}, {"robber_speed": 2}, {"capture_radius": 1},
         {"cops_must_move": True}, {"active": True}, {"zombies": True}, {"attacking": True},
         {"surround": True}]
GAMES = [(graph, cops, rules) for graph in GRAPHS for cops in (1, 2) for rules in RULES]
GAMES += [(HOUSE, 3, {}), (nx.DiGraph([(0, 1), (1, 2), (2, 0), (2, 3)]), 1, {"robber_must_move": True})]


def positions_of(game):
    """Each as indices, and as the cops and the robber."""
    for indices in itertools.product(range(len(game.vertices)), repeat=game.cops + 1):
        *cops, robber = (game.vertices[index] for index in indices)
        yield indices, tuple(cops), robber


@pytest.mark.parametrize("side", ["robber", "cops"])
def test_the_arrays_hold_each_positions_value_and_best_move(side):
    for graph, team, rules in GAMES:
        game = pursuit.solve(graph, cops=team, **rules)
        batch = [indices for indices, _, _ in positions_of(game)]
        values, after = game.values(to_move=side), game.best_moves(batch, side)
        assert values.shape == (len(graph),) * (team + 1) and values.dtype == float
        assert game.values_of(batch, side).tolist() == values.ravel().tolist()
        later = game.values_of(after, "cops" if side == "robber" else "robber")
        for (indices, cops, robber), row, its_value in zip(positions_of(game), after, later):
            assert values[indices] == game.value(cops, robber, side)
            move = game.best_move(cops, robber, side) or pursuit.Position(cops, robber, side)
            assert [game.vertices[index] for index in row if index != -1] == [*move.cops, move.robber]
            assert its_value == game.value(*move)


@pytest.mark.parametrize("spec, team", [("grid:8", 2), ("hypercube:4", 3), ("paley:13", 3), ("path:70", 1)])
def test_the_arrays_are_the_same_from_each_kind_of_table(spec, team, tmp_path):
    expected = pursuit.solve(pursuit.family(spec), cops=team, engine="generic").values()
    batch = np.random.default_rng(1).integers(len(expected), size=(5000, team + 1))
    game = pursuit.solve(pursuit.family(spec), cops=team)
    game.save(tmp_path / "table")
    for table in game, pursuit.load(tmp_path / "table"):
        assert (table.values() == expected).all()
        assert (table.values_of(batch) == expected[tuple(batch.T)]).all()


def test_a_batch_may_have_any_shape_order_and_integer_type():
    game = pursuit.solve(nx.grid_2d_graph(5, 5), cops=2)
    batch = np.random.default_rng(1).integers(25, size=(3, 40, 50), dtype=np.uint8).T
    assert (game.values_of(batch) == game.values()[tuple(np.moveaxis(batch, -1, 0))]).all()
    assert game.best_moves(batch).shape == (50, 40, 3) and game.values_of([0, 1, 1]) == 0
    assert game.values_of([]).shape == (0,) and game.best_moves([]).shape == (0, 3)
    assert pursuit.solve(nx.Graph()).values().size == 0
    for bad in [[0, 1]], [[0, 1, 25]], [[0, -1, 2]], [[0, 1, -1]], [[0.5, 1, 2]], [["a", "b", "c"]]:
        for ask in game.values_of, game.best_moves:
            with pytest.raises(pursuit.InvalidInput):
                ask(bad)


def test_an_array_that_would_not_fit_is_refused():
    with pytest.raises(pursuit.LimitExceeded, match="array of all values"):
        pursuit.solve(nx.path_graph(5), cops=20).values()
    with pytest.raises(pursuit.LimitExceeded, match="array of all values needs 1 kB"):
        pursuit.solve(HOUSE, cops=2).values(memory=999)


def test_the_best_moves_are_a_policy_with_the_games_values():
    for graph, team, rules in GAMES[:-2] + GAMES[-1:]:
        game = pursuit.solve(graph, cops=team, **rules)

        def best(cops, robber):
            return game.best_move(cops, robber, "cops").cops

        for (_, cops, robber), side in itertools.product(list(positions_of(game))[::3], ["robber", "cops"]):
            assert game.evaluate(best, cops, robber, side) == game.value(cops, robber, side), rules
        if game.statistics()["placement"]:
            assert game.evaluate(best) == game.statistics()["capture_time"], rules


def test_a_policy_needs_the_rounds_that_a_plain_minimax_finds():
    draw, outcomes = random.Random(1), set()
    for graph, team in itertools.product(GRAPHS + [nx.path_graph(6)], (1, 2, 2, 2)):
        game = pursuit.solve(graph, cops=team)
        table = {(cops, robber): draw.choice([*game.moves(cops, robber, "cops")[:2],
                                              *[game.best_move(cops, robber, "cops")] * 9]).cops
                 for _, cops, robber in positions_of(game) if robber not in cops}

        def policy(cops, robber):
            asked.append((cops, robber))
            return table[cops, robber]

        for (_, cops, robber), side in itertools.product(list(positions_of(game))[::4], ["robber", "cops"]):
            asked = []
            line = game.worst_play(policy, cops=cops, robber=robber, to_move=side)
            assert len(asked) == len(set(asked))
            moves = policy_rounds(graph, policy, cops, robber, side == "cops")
            rounds = game.evaluate(policy, cops=cops, robber=robber, to_move=side)
            assert rounds == (moves if moves == math.inf else math.ceil(moves / 2))
            outcomes.add("never" if rounds == math.inf else rounds > game.value(cops, robber, side))
            line.insert(0, pursuit.Position(cops, robber, side))
            for now, after in zip(line, line[1:]):
                assert after in game.moves(*now) if now.to_move == "robber" else after.cops == table[now[:2]]
            assert line[-1] in line[:-1] if rounds == math.inf else not game.moves(*line[-1])
            assert rounds in (math.inf, len(line) // 2)
    assert outcomes == {"never", True, False}


def test_the_robber_picks_his_start_against_the_policy():
    game = pursuit.solve(nx.path_graph("abcde"))

    def rightwards(cops, robber):
        return [min(chr(ord(cops[0]) + 1), "e")]

    assert game.evaluate(rightwards, ["a"]) == 4 and game.evaluate(rightwards) == math.inf
    assert game.worst_play(rightwards, ["a"])[-1] == (("e",), "e", "robber")
    assert game.worst_play(rightwards)[0].robber in "ab"
    assert game.best_start(["b"]) in "de" and game.value(["b"], game.best_start(["b"]), "cops") == 3
    with pytest.raises(pursuit.InvalidInput, match="give `cops`"):
        pursuit.solve("Cl", cops=1).evaluate(rightwards)


@pytest.mark.parametrize("answer, rules", [
    (["c", "a"], {}), (["a"], {}), (["a", "z"], {}), ("a", {}), (None, {}), ([["a"], "b"], {}),
    (["b", "b"], {"lazy": True}), (["a", "a"], {"zombies": True}),
])
def test_an_illegal_move_names_the_position(answer, rules):
    game = pursuit.solve(nx.path_graph("abcde"), cops=2, **rules)
    with pytest.raises(pursuit.InvalidInput, match=r"cops=\('a', 'a'\), robber='e' the policy gives"):
        game.evaluate(lambda cops, robber: answer, cops=["a", "a"], robber="e", to_move="cops")


def test_a_policys_exception_passes_through_and_limits_hold():
    game = pursuit.solve(nx.path_graph(400))
    with pytest.raises(ZeroDivisionError):
        game.evaluate(lambda cops, robber: 1 / 0)
    for limit in {"memory": 9000}, {"time_limit": 1e-6}:
        with pytest.raises(pursuit.LimitExceeded):
            game.evaluate(lambda cops, robber: cops, **limit)


def test_the_moves_are_the_legal_ones():
    game = pursuit.solve(nx.path_graph("abc"), cops=1)
    assert {move.robber for move in game.moves(["a"], "c")} == {"b", "c"}
    assert {move.cops for move in game.moves(["b"], "c", "cops")} == {("a",), ("b",), ("c",)}
    assert game.moves(["a"], "a") == []


def test_the_suffix_says_what_is_saved(tmp_path):
    game = pursuit.solve(nx.petersen_graph())
    for name, part in ("a.svg", "<svg"), ("a.tikz", "tikzpicture"), ("a.HTML", "<html"), ("a.tex", "class"):
        game.save(tmp_path / name)
        assert part in (tmp_path / name).read_text()
    game.save(tmp_path / "b.svg", cops=[0, 0, 0], robber=7)
    assert (tmp_path / "b.svg").read_text() != (tmp_path / "a.svg").read_text()
    with pytest.raises(pursuit.InvalidInput, match=".svg"):
        game.save(tmp_path / "a.png")


def test_the_page_gives_the_cop_number_that_solve_has_found():
    assert "at most 3" not in pursuit.solve(nx.petersen_graph())._repr_html_()
    assert "at most 3" in pursuit.solve(nx.cycle_graph(5), cops=3)._repr_html_()
