"""python_package.py PURSUIT times the Python package beside the program, NetworkX's graph6, and a game's own
functions."""

import collections
import itertools
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable, Iterator

import networkx as nx
import numpy as np

import pursuit
from timing import print_header, print_row


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    return min(timeit.repeat(work, number=repeats, repeat=3)) / repeats


def compare_streams(program: str, columns: str, generator: list[str]) -> None:
    with tempfile.NamedTemporaryFile("w+", suffix=".g6") as file:
        subprocess.run(generator, stdout=file, check=True)
        file.seek(0)
        lines = file.readlines()
        command = [program, "compute", file.name, "--of", columns, "--format", "csv"]
        app = seconds(lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True))
    ours = seconds(lambda: collections.deque(pursuit.compute(lines, columns), maxlen=0))
    print_row(f"`compute` of `{columns}` on {len(lines):,} lines, against the app", 1e3 * ours, 1e3 * app,
              ours / app)


State = tuple[tuple[int, ...], int, bool]


class CopsAndRobber:
    """The standard game, as a user would write it for the arena."""

    def __init__(self, spec: str, team: int) -> None:
        (graph,) = pursuit.family(spec)
        self.near = {vertex: [vertex, *others] for vertex, others in nx.Graph(graph.edges).adjacency()}
        self.team = team

    def starts(self) -> list[State]:
        return [((0,) * self.team, len(self.near) - 1, True)]

    def moves(self, state: State) -> Iterator[State]:
        cops, robber, cops_move = state
        if cops_move:
            for steps in itertools.product(*(self.near[cop] for cop in cops)):
                yield tuple(sorted(steps)), robber, False
        else:
            for step in self.near[robber]:
                yield cops, step, True

    def pursuer_moves(self, state: State) -> bool:
        return state[2]

    def won(self, state: State) -> bool:
        return state[1] in state[0]


def compare_arena(spec: str, team: int) -> None:
    game = CopsAndRobber(spec, team)
    teams = itertools.combinations_with_replacement(range(len(game.near)), team)
    states = list(itertools.product(teams, game.near, (True, False)))

    def own_functions() -> None:
        for state in states:
            game.pursuer_moves(state)
            if not game.won(state):
                collections.deque(game.moves(state), maxlen=0)

    ours, theirs = seconds(lambda: pursuit.explore(game)), seconds(own_functions)
    print_row(f"`explore` of a team of {team} on `{spec}`, against the game's own functions", 1e3 * ours,
              1e3 * theirs, ours / theirs)


def compare_batches(spec: str, team: int) -> None:
    game = pursuit.solve(pursuit.family(spec), cops=team)
    batch = np.random.default_rng(1).integers(len(game.vertices), size=(10**6, team + 1))
    for side in "cops", "robber":
        ours = seconds(lambda: game.values_of(batch, side))  # type: ignore[arg-type]
        print_row(f"`values_of` a million positions of a team of {team} on `{spec}`, {side} to move, against "
                  "a microsecond each", 1e3 * ours, 1e3, ours)


def main() -> None:
    print_header("Work", "Python, ms", "The other, ms", "Ratio")
    compare_streams(sys.argv[1], "cop_number", ["nauty-geng", "-cq", "10", "0/8"])
    compare_streams(sys.argv[1], "cop_number(lazy), domination_number", ["nauty-geng", "-cq", "9"])
    for name, graph in ("Petersen", nx.petersen_graph()), ("random", nx.gnp_random_graph(10, 0.4, seed=1)):
        ours = seconds(lambda: pursuit.cop_number(graph), 2000)  # type: ignore[attr-defined]  # generated
        theirs = seconds(lambda: nx.to_graph6_bytes(graph), 2000)
        print_row(f"`cop_number` of a {name} graph of NetworkX, against `to_graph6_bytes`", 1e3 * ours,
                  1e3 * theirs, ours / theirs)
    for spec, team in ("grid:16", 1), ("grid:7", 2), ("dodecahedron", 3):
        compare_arena(spec, team)
    for spec, team in ("grid:20", 2), ("torus:10", 3), ("random-regular:100,3", 3), ("hypercube:6", 4):
        compare_batches(spec, team)


if __name__ == "__main__":
    main()
