"""bounds.py PURSUIT: the brackets on cop numbers too large to solve, and how their time grows."""

import json
import resource
import subprocess
import sys

from timing import print_header, print_row

OLDER_BOUNDS_ALONE = ["--no-planarity", "--no-treewidth", "--no-guarded-paths", "--no-high-girth",
                      "--no-traps"]
GRAPHS = ["cycle:100000", "grid:100,100", "random-regular:2000,3", "torus:200", "cylinder:50,400",
          "generalized-petersen:5000,7", "random-geometric:20000,0.015", "cartesian(grid:25; path:25)"]
# The second of each pair has four times the vertices.
GROWTH = [("cycle:250000", "cycle:1000000"), ("grid:400", "grid:800"), ("torus:300", "torus:600"),
          ("random-regular:100000,3", "random-regular:400000,3")]
UNDECIDED = 3


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def bracket(pursuit: str, family: str, *options: str) -> tuple[str, float]:
    """The bounds, and the seconds that they took together with building the graph."""
    before = processor_seconds()
    command = [pursuit, "cop-number", "--family", family, "--format", "json", "--threads", "1",
               "--no-forward-search", *options]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode not in (0, UNDECIDED) or not done.stdout:
        sys.exit(done.stderr)
    answer = json.loads(done.stdout)
    lower, upper = answer["lower_bound"], answer["upper_bound"]
    return str(lower) if lower == upper else f"{lower} to {upper}", processor_seconds() - before


def brackets(pursuit: str) -> None:
    print_header("`cop-number --memory 200M`", "by girth and domination", "by all bounds", "seconds")
    for family in GRAPHS:
        older, _ = bracket(pursuit, family, "--memory", "200M", *OLDER_BOUNDS_ALONE)
        print_row(f"`{family}`", older, *bracket(pursuit, family, "--memory", "200M"))


def growth(pursuit: str) -> None:
    print_header("`cop-number --max-cops 1`", "bounds", "seconds", "times a quarter of the vertices")
    for small, large in GROWTH:
        _, quarter = bracket(pursuit, small, "--max-cops", "1")
        bounds, seconds = bracket(pursuit, large, "--max-cops", "1")
        print_row(f"`{large}`", bounds, seconds, seconds / quarter)


if __name__ == "__main__":
    brackets(sys.argv[1])
    print()
    growth(sys.argv[1])
