"""search.py PURSUIT [--seeds N]: how soon `search` finds rare graphs, with the scores and without them.

Each run has two threads, and its goal as a time limit. The baseline mostly uses that up, so it runs with the
first seed alone. With five seeds, all this takes about four minutes.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import time
from dataclasses import dataclass

from timing import print_header, print_row

NOT_FOUND = 3
# The order, the condition, and the seconds within which it should be met.
RARE_GRAPHS = [(10, "cop_number >= 3", 1),
               (19, "cop_number >= 4", 5),
               (20, "cop_number >= 3 and planar", 10),
               (16, "cop_number >= 3 and independence_number <= 3", 10),
               (30, "cop_number >= 5", 30)]
# The order, and the rounds that two cops should be made to need.
LONG_GAMES = [(14, 11), (16, 18), (20, 29)]
LONG_GAME_SECONDS = 10


@dataclass
class Search:
    found: bool
    value: int
    steps: int
    seconds: float


def search(pursuit: str, order: int, limit: int, seed: int, *question: str) -> Search:
    command = [pursuit, "search", "--order", str(order), "--time-limit", str(limit), "--seed", str(seed),
               "--threads", "2", "--format", "json", *question]
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True)
    seconds = time.perf_counter() - start
    if done.returncode == 0:
        row = json.loads(done.stdout)
        return Search(True, row.get("value", 0), row["steps"], seconds)
    steps = re.search(r"in (\d+) steps?", done.stderr)
    if done.returncode != NOT_FOUND or not steps:
        sys.exit(done.stderr)
    return Search(False, 0, int(steps[1]), seconds)


def pace(runs: list[Search]) -> float:
    return sum(run.steps for run in runs) / sum(run.seconds for run in runs)


def rare_graphs(pursuit: str, seeds: range) -> None:
    print_header("`--where`", "order", "goal, s", "found", "median steps", "slowest, s", "steps a second",
                 "baseline", "its steps a second")
    for order, condition, goal in RARE_GRAPHS:
        runs = [search(pursuit, order, goal, seed, "--where", condition) for seed in seeds]
        plain = search(pursuit, order, goal, seeds[0], "--where", condition, "--no-scores")
        print_row(f"`{condition}`", order, goal, f"{sum(run.found for run in runs)} of {len(runs)}",
                  statistics.median_low(run.steps for run in runs), max(run.seconds for run in runs),
                  pace(runs), f"{'found' if plain.found else 'none'} in {plain.steps:,} steps", pace([plain]))


def long_games(pursuit: str, seeds: range) -> None:
    question = ["--where", "cop_number == 2", "--maximize", "capture_time(cops=2)"]
    print_header(f"Two cops, {LONG_GAME_SECONDS} s", "goal, rounds", "rounds by seed", "steps a second",
                 "baseline", "its steps a second")
    for order, goal in LONG_GAMES:
        runs = [search(pursuit, order, LONG_GAME_SECONDS, seed, *question) for seed in seeds]
        plain = search(pursuit, order, LONG_GAME_SECONDS, seeds[0], *question, "--no-scores")
        print_row(f"order {order}", goal, ", ".join(str(run.value) for run in runs), pace(runs), plain.value,
                  pace([plain]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pursuit")
    parser.add_argument("--seeds", type=int, default=5, help="how many seeds each task gets")
    given = parser.parse_args()
    if given.seeds < 1:
        parser.error("--seeds must be at least 1")
    seeds = range(1, given.seeds + 1)
    rare_graphs(given.pursuit, seeds)
    print()
    long_games(given.pursuit, seeds)


if __name__ == "__main__":
    main()
