"""games.py PURSUIT [FOXHOLE64_SOLVER]: the games of the arena, on one thread.

The first table has hard single questions. The second has the gain of the fast searches over the plain arena,
and the third a census of the connected graphs on 9 vertices, or of every so many of them. Given the path of
foxhole64_solver (GitHub, alfille/foxholes), a fourth compares one hunt with it.
"""

import re
import subprocess
import sys

from timing import Run, best_run, print_header, print_row, require_same, run_once

HARD = [("grid:5,6", "hunter_time(cops=3)"), ("grid:6", "hunter_time(cops=4)"),
        ("hypercube:5", "hunter_time"), ("grid:5", "inspection_time"),
        ("grid:8", "hunter_number"), ("hypercube:6", "hunter_number"),
        ("tutte-coxeter", "localization_time(cops=2)"), ("hypercube:5", "localization_number"),
        ("hypercube:8", "localization_number"), ("hoffman-singleton", "localization_number <= 6"),
        ("hoffman-singleton", "localization_number"), ("dodecahedron", "damage_number"),
        ("torus:5", "damage_number"), ("path:200", "hunter_time"), ("star:200", "localization_number"),
        ("complete-bipartite:20", "inspection_time"), ("random-tree:1000000", "diameter"),
        ("random-tree:10000", "metric_dimension")]
PLAIN = [("grid:4,5", "hunter_time(cops=3)"), ("dodecahedron", "localization_time(cops=2)"),
         ("grid:3,4", "visibility_number(sight=0)"), ("petersen", "cheating_robot_number"),
         ("hypercube:4", "damage_number")]
# An invariant, and one in how many graphs it is asked of.
CENSUSES = [("hunter_number", 1), ("inspection_number", 1), ("localization_number", 1),
            ("seeing_number(sight=1)", 10), ("visibility_number(sight=1)", 10), ("damage_number", 10),
            ("visibility_number(sight=0)", 100), ("cheating_robot_number", 100)]


def compute(pursuit: str, family: str, question: str, *options: str) -> Run:
    return best_run([pursuit, "compute", "--family", family, "--of", f"value = {question}",
                     "--threads", "1", "--format", "json", *options])


def hard_questions(pursuit: str) -> None:
    print_header("graph", "question", "answer", "s", "MB")
    for family, question in HARD:
        run = compute(pursuit, family, question)
        answer = str(run.answer["value"]).lower()
        print_row(f"`{family}`", f"`{question}`", answer, run.seconds, run.megabytes)


def beside_the_plain_arena(pursuit: str) -> None:
    print_header("graph", "question", "plain, s", "fast, s", "ratio")
    for family, question in PLAIN:
        plain = compute(pursuit, family, question, "--engine", "generic")
        fast = compute(pursuit, family, question)
        require_same(family, plain.answer["value"], fast.answer["value"])
        print_row(f"`{family}`", f"`{question}`", plain.seconds, fast.seconds, plain.seconds / fast.seconds)


def censuses(pursuit: str) -> None:
    graphs = subprocess.check_output(["nauty-geng", "-cq", "9"], text=True).splitlines(keepends=True)
    print_header("census by", "graphs", "s", "µs a graph")
    for invariant, stride in CENSUSES:
        sample = graphs[::stride]
        run = run_once([pursuit, "census", "--by", invariant, "--threads", "1", "--quiet"], "".join(sample))
        print_row(f"`{invariant}`", len(sample), run.seconds, 1e6 * run.seconds / len(sample))


def beside_the_peer(pursuit: str, peer: str) -> None:
    ours = compute(pursuit, "grid:5,6", "hunter_time(cops=3)")
    theirs = best_run([peer, "-g", "-l6", "-w5", "-v3"])
    days = max(map(int, re.findall(r"Day +(\d+) Move", theirs.output)))
    require_same("grid:5,6", ours.answer["value"], days)
    print_header("3 hunters on", "peer, s", "pursuit, s", "ratio")
    print_row("`grid:5,6`", theirs.seconds, ours.seconds, theirs.seconds / ours.seconds)


if __name__ == "__main__":
    for table in (hard_questions, beside_the_plain_arena, censuses):
        table(sys.argv[1])
        print()
    if len(sys.argv) > 2:
        beside_the_peer(sys.argv[1], sys.argv[2])
