"""Times this build beside an earlier release, by turns, and checks that they agree.

Usage: release.py PROGRAM EARLIER. It needs nauty, and 110 MB of disk for the connected graphs on 10 vertices.
"""

import shlex
import subprocess
import sys
import tempfile

from timing import print_header, print_row, require_same, run_once

# What to run, and the order of the connected graphs that it reads, if any.
COMMANDS = [
    ("census --threads 1", 10),
    ("census --by cop-number,capture-time", 10),
    ("compute --of cop_number", 9),
    ("cop-number", 9),
    ("capture-time", 8),
    ("stats --cops 3 --symmetry off --family random-regular:200,3", None),
    ("stats --cops 4 --symmetry off --family random-regular:96,3", None),
    ("capture-time --cops 3 --family queen:17", None),
    ("capture-time --cops 2 --symmetry off --family grid:24,24", None),
    ("cop-number --family tutte-12-cage", None),
    ("cop-number --family hypercube:8", None),
    ("cop-number --family petersen", None),
]


def main() -> None:
    print_header("Command", "Earlier, s", "This, s", "Ratio")
    with tempfile.TemporaryDirectory() as folder:
        for wanted in {order for _, order in COMMANDS if order}:
            subprocess.run(["nauty-geng", "-cq", str(wanted), f"{folder}/{wanted}.g6"], check=True)
        for command, order in COMMANDS:
            words = [*shlex.split(command), "--format", "csv", *([f"{folder}/{order}.g6"] if order else [])]
            turns = [[run_once([program, *words], "") for program in sys.argv[1:3]] for _ in range(3)]
            require_same(command, turns[0][0].output, turns[0][1].output)
            this, earlier = (min(run.seconds for run in runs) for runs in zip(*turns))
            title = f"`{command}`" + (f", {order} vertices" if order else "")
            print_row(title, earlier, this, this / earlier)


if __name__ == "__main__":
    main()
