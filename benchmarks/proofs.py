"""proofs.py PURSUIT [--large]: the size of proofs, and what it costs to write and to check them.

Writing is compared with the same command without `--proof`. The large rows take some minutes.
"""

import os
import sys
import tempfile
from dataclasses import dataclass

from timing import best_run, print_header, print_row, require_same, run_once


@dataclass
class Claim:
    words: str
    command: list[str]
    second_checker: bool = True


def outcome(family: str, cops: int) -> list[str]:
    return ["capture-time", "--family", family, "--cops", str(cops)]


SMALL = [
    Claim("`queen:7` has cop number 3", ["cop-number", "--family", "queen:7"]),
    Claim("`torus:30` has cop number 3", ["cop-number", "--family", "torus:30"]),
    Claim("`hypercube:9` has cop number 5", ["cop-number", "--family", "hypercube:9"]),
    Claim("`paley:197` has cop number 4", ["cop-number", "--family", "paley:197"]),
    Claim("`projective-plane:16` has cop number 17", ["cop-number", "--family", "projective-plane:16"]),
    Claim("3 cops win on `queen:17`", outcome("queen:17", 3)),
    Claim("3 cops win on `grid:14,15`", outcome("grid:14,15", 3)),
    Claim("3 cops lose on `random-regular:200,4`", outcome("random-regular:200,4", 3), second_checker=False),
    Claim("4 cops lose on `tutte-12-cage`", outcome("tutte-12-cage", 4), second_checker=False),
    Claim("6 probes locate on `hoffman-singleton`",
          ["compute", "--family", "hoffman-singleton", "--of", "localization_number <= 6"]),
]
LARGE = [
    Claim("`tutte-12-cage` has cop number 5", ["cop-number", "--family", "tutte-12-cage"]),
    Claim("3 cops win on `queen:19`", outcome("queen:19", 3)),
    Claim("3 cops lose on `queen:22`", outcome("queen:22", 3), second_checker=False),
]


def measure(pursuit: str, claim: Claim, file: str) -> None:
    written = best_run([pursuit, *claim.command, "--proof", file])
    plain = best_run([pursuit, *claim.command])
    require_same(claim.words, written.output, plain.output)
    checked = best_run([pursuit, "verify", file])
    checker = os.path.join(os.path.dirname(pursuit), "pursuit_check.py")
    second = run_once([sys.executable, checker, file], "").seconds if claim.second_checker else ""
    print_row(claim.words, os.path.getsize(file) / 1000, written.seconds, written.seconds / plain.seconds,
              written.megabytes / plain.megabytes, checked.seconds, checked.megabytes, second)


def measure_table(pursuit: str, file: str) -> None:
    game = ["--family", "random-regular:200,4", "--cops", "3"]
    solved = best_run([pursuit, "stats", *game])
    run_once([pursuit, "solve", *game, "--save", file], "")
    checked = best_run([pursuit, "verify", file])
    print_header("Table", "solving, s", "`verify`, s", "ratio", "`verify`, MB")
    print_row("3 cops on `random-regular:200,4`", solved.seconds, checked.seconds,
              checked.seconds / solved.seconds, checked.megabytes)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        print_header("Claim", "kB", "writing, s", "times the default run", "times its memory", "`verify`, s",
                     "`verify`, MB", "`pursuit_check.py`, s")
        for row in SMALL + (LARGE if "--large" in sys.argv[2:] else []):
            measure(sys.argv[1], row, os.path.join(folder, "proof"))
        print()
        measure_table(sys.argv[1], os.path.join(folder, "table"))
