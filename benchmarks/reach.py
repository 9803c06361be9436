"""reach.py PURSUIT: the cop numbers that 2 GB and 5 seconds reach, with and without the forward search and
the traps, and what those two cost where they gain nothing."""

import json
import subprocess
import sys
import time

from timing import best_run, print_header, print_row, require_same

TABLES_ALONE = ["--no-forward-search", "--no-traps"]
GRAPHS = ["projective-plane:7", "projective-plane:16", "paley:197", "polarity:11", "gnp:200,0.1",
          "gnp:300,0.1", "random-regular:200,3", "random-regular:500,3", "kneser:11,5", "torus:200",
          "hypercube:12"]
SOLVED_BY_TABLES = ["hypercube:8", "random-regular:100,3", "torus:30", "queen:15", "gnp:100,0.1"]
UNDECIDED = 3


def bracket(command: list[str]) -> tuple[str, float]:
    start = time.perf_counter()
    done = subprocess.run([*command, "--memory", "2G", "--time-limit", "5", "--format", "json"],
                          capture_output=True, text=True)
    if done.returncode not in (0, UNDECIDED) or not done.stdout:
        sys.exit(done.stderr)
    answer = json.loads(done.stdout)
    lower, upper = answer["lower_bound"], answer["upper_bound"]
    return str(lower) if lower == upper else f"{lower} to {upper}", time.perf_counter() - start


if __name__ == "__main__":
    cop_number = [sys.argv[1], "cop-number", "--family"]
    print_header("`cop-number --memory 2G --time-limit 5`", "by tables and theorems", "seconds",
                 "with strategies and traps", "seconds")
    for family in GRAPHS:
        print_row(f"`{family}`", *bracket([*cop_number, family, *TABLES_ALONE]),
                  *bracket([*cop_number, family]))
    print()
    print_header("`cop-number`", "by tables and theorems, s", "with strategies and traps, s", "ratio")
    for family in SOLVED_BY_TABLES:
        without, default = best_run([*cop_number, family, *TABLES_ALONE]), best_run([*cop_number, family])
        require_same(family, without.output, default.output)
        print_row(f"`{family}`", without.seconds, default.seconds, default.seconds / without.seconds)
