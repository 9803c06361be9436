"""A game that is written in Python has the values that a plain minimax gives it."""

import dataclasses
import doctest
import itertools
import math
import os
import random
import re
import signal
import threading
import time
import tracemalloc
from pathlib import Path
from types import SimpleNamespace

import networkx as nx
import pytest

import pursuit
from minimax import rounds_of


def hold_to_minimax(game):
    values, arena = rounds_of(game), pursuit.explore(game)
    best = min(map(values.get, game.starts()), default=math.inf)
    assert arena.rounds() == best == values.get(arena.best_start(), math.inf)
    assert pursuit.pursuer_wins(game) is (best < math.inf)
    for state, value in values.items():
        assert arena.rounds(state) == value
        options = [] if game.won(state) else list(game.moves(state))
        if (move := arena.best_move(state)) is None:
            assert not options
        else:
            assert move in options and values[move] + game.pursuer_moves(state) == value
    return arena


def game_of(moves, starts=(0,), pursuer_moves=lambda state: True, won=lambda state: False, **hooks):
    return SimpleNamespace(starts=lambda: starts, moves=moves, pursuer_moves=pursuer_moves, won=won, **hooks)


@dataclasses.dataclass(frozen=True)
class Boxed:
    number: int

    def __hash__(self):
        return self.number % 3  # So that equality has to decide.


@pytest.mark.parametrize("wrap", [
    int, str, Boxed, lambda number: (frozenset([number]), None),
    lambda number: ((number * 3001,), None, True),
    lambda number: (number // 2, -1 - number % 2),  # -1 and -2 have one hash,
    lambda number: (number // 2, (number % 2) * (2**61 - 1)),  # and so have these two.
    lambda number: (0,) * 20 + (number,),
])
def test_random_games_have_their_minimax_values(wrap):
    draw, wins = random.Random(1), 0
    for _ in range(60):
        states = list(map(wrap, range(draw.randint(3, 25))))
        moves = {state: draw.choices(states, k=draw.choice([0, 1, 2, 2, 3])) for state in states}
        his, won = set(draw.sample(states, len(states) // 2)), set(draw.sample(states, 2))
        game = game_of(moves.get, states[:draw.randint(0, 3)], his.__contains__, won.__contains__)
        wins += hold_to_minimax(game).rounds() < math.inf
    assert 10 < wins < 50


@pytest.fixture(scope="module")
def recipes():
    page = (Path(__file__).parents[2] / "docs/arena.md").read_text()
    names = {}
    blocks = "\n".join(re.findall(r"(?s)```pycon\n(.*?)```", page))
    for example in doctest.DocTestParser().get_examples(blocks):
        exec(example.source, names)
    return SimpleNamespace(**names)


def test_the_manuals_recipes_have_their_minimax_values(recipes):
    for graph in filter(nx.is_connected, nx.graph_atlas_g()[3:53]):
        lists = [list(graph[vertex]) for vertex in graph]
        if len(graph) > 2 and set(lists[2]) != {0} and all(set(others) != {0} for others in lists):
            for side in "cat", "mouse":
                hold_to_minimax(recipes.CatAndMouse(lists, side))
        two = hold_to_minimax(recipes.TwoRobbers(graph))
        assert (two.rounds() < math.inf) == (pursuit.cop_number(graph) == 1)
        assert hold_to_minimax(recipes.Periodic([graph])).rounds() == pursuit.capture_time(graph, cops=1)
        hold_to_minimax(recipes.Periodic([graph, nx.complement(graph), nx.empty_graph(graph)]))


def test_states_that_python_calls_equal_are_one():
    arena = pursuit.explore(game_of(lambda state: [(1, 0), (1.0, 0), (True, False)], [(1, 0)]))
    assert "1 states" in repr(arena)


def test_a_normal_form_keeps_one_state_for_each_orbit():
    size, expanded = 12, []

    def moves(state):
        expanded.append(state)
        cop, robber, turn = state
        steps = [((cop + step) % size, robber) for step in (-2, -1, 0, 1, 2)] if turn else [
            (cop, (robber + step) % size) for step in (-1, 0, 1)]
        return [(*step, not turn) for step in steps]

    game = game_of(moves, [(3, 9, True)], lambda state: state[2], lambda state: state[0] == state[1],
                   normal_form=lambda state: (0, (state[1] - state[0]) % size, state[2]))
    assert hold_to_minimax(game).rounds() == 5
    for engine, count in ("auto", range(2 * size)), ("generic", range(size * size, 2 * size * size)):
        expanded.clear()
        assert pursuit.explore(game, engine=engine).rounds() == 5 and len(expanded) in count


ENDLESS = [game_of(lambda state: [state + 1]), game_of(itertools.count),
           game_of(lambda state: itertools.repeat(1)), game_of(lambda state: time.sleep(0.01) or [state + 1])]


@pytest.mark.parametrize("solve", [pursuit.explore, pursuit.pursuer_wins])
@pytest.mark.parametrize("game", ENDLESS)
def test_the_time_limit_and_ctrl_c_end_an_endless_game(solve, game):
    with pytest.raises(pursuit.LimitExceeded, match="time limit"):
        solve(game, time_limit=0.03)
    earlier = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.03)
    with pytest.raises(KeyboardInterrupt):
        solve(game)
    signal.signal(signal.SIGALRM, earlier)


def test_other_threads_run_beside_a_game():
    threading.Timer(0.05, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        pursuit.explore(ENDLESS[0])


@pytest.mark.parametrize("solve", [pursuit.explore, pursuit.pursuer_wins])
def test_the_memory_limit_counts_what_states_own(solve):
    game = game_of(lambda state: [(state[0] + 1, frozenset(range(state[0], state[0] + 500)))], [(1000, None)])
    tracemalloc.start()
    with pytest.raises(pursuit.LimitExceeded, match="memory"):
        solve(game, memory=1e7)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert 3e6 < peak < 1.5e7


@pytest.mark.parametrize("solve", [pursuit.explore, pursuit.pursuer_wins])
@pytest.mark.parametrize("method", ["starts", "moves", "pursuer_moves", "won", "normal_form"])
def test_the_users_exception_passes_through(solve, method):
    mine = StopIteration("mine")

    def fail(*state):
        raise mine

    game = game_of(lambda state: [1 - state])
    setattr(game, method, fail)
    with pytest.raises(StopIteration) as raised:
        solve(game)
    assert raised.value is mine


@pytest.mark.parametrize("game, error, cause", [
    (nx.path_graph(2), TypeError, "lacks `starts`"), (game_of(lambda state: [[1]]), TypeError, "unhashable"),
    (game_of(lambda state: None), TypeError, "not iterable"),
    (game_of(range, pursuer_moves=lambda state: [1]), pursuit.InvalidInput, "pursuer's turn"),
    (game_of(range, pursuer_moves=lambda state: None), pursuit.InvalidInput, "pursuer's turn"),
    (game_of(range, won=lambda state: iter([])), pursuit.InvalidInput, "has won"),
])
def test_what_is_no_game_is_refused(game, error, cause):
    with pytest.raises(error, match=cause):
        pursuit.explore(game)


def test_a_state_that_play_does_not_reach_is_refused():
    with pytest.raises(pursuit.InvalidInput, match="not in the arena"):
        pursuit.explore(game_of(range, [3])).rounds(7)
