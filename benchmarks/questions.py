"""Times expressions beside the fixed options that they generalise, and compute on one thread and on all.

Usage: questions.py PROGRAM. It needs nauty, and 110 MB of disk for the connected graphs on 10 vertices.
"""

import os
import shlex
import subprocess
import sys
import tempfile

from timing import Run, best_run, print_header, print_row, require_same

CONDITION = "n > 2 and cop_number >= 3"
COLUMNS = "cop_number, capture_time, girth"


def verdict(value: float, most: float) -> str:
    return f"at most {most}: {'met' if value <= most else 'MISSED'}"


def time_conditions(pursuit: str, graphs: str) -> None:
    def run(app: str, *options: str) -> Run:
        return best_run([pursuit, app, graphs, "--threads", "1", *options])

    fixed = run("pick", "--cop-number", "3:")
    general = run("pick", "--where", CONDITION)
    require_same("the picked graphs", fixed.output, general.output)
    ratio = general.seconds / fixed.seconds
    print_header("One thread", "seconds", "against the first", "target")
    print_row("`pick --cop-number 3:`", fixed.seconds, 1.0, "")
    print_row(f"`pick --where '{CONDITION}'`", general.seconds, ratio, verdict(ratio, 1.3))
    for options in (["--by", "cop-number"], ["--by", "cop_number, girth"],
                    ["--by", "cop_number", "--summary", "mean(m), stdev(m)"]):
        seconds = run("census", *options).seconds
        print_row(f"`census {shlex.join(options)}`", seconds, seconds / fixed.seconds, "")


def time_patterns(pursuit: str, graphs: str) -> None:
    geng = best_run(["nauty-geng", "-cq", "10", os.devnull]).seconds
    print_header("One thread", "seconds", "against `geng`", "target")
    print_row("`nauty-geng -c 10`", geng, 1.0, "")
    for condition, most in (('not has_induced("path:5")', 2), ('not has_subgraph("cycle:4")', 0),
                            ('not has_induced("cycle:4..10")', 0),
                            ('min(cop_number("delete-vertex(G)")) > 1', 0)):
        seconds = best_run([pursuit, "census", graphs, "--threads", "1", "--where", condition]).seconds
        print_row(f"`census --where '{condition}'`", seconds, seconds / geng,
                  verdict(seconds / geng, most) if most else "")


def time_rows(pursuit: str, graphs: str, count: int) -> None:
    """Only the last row is kept, which says that every graph before it came out."""
    def run(threads: int, rows: int) -> Run:
        command = [pursuit, "compute", graphs, "--of", COLUMNS, "--format", "csv", f"--limit={rows}"]
        done = best_run(["sh", "-c", f"{shlex.join(command)} --threads {threads} | tail -n 1"])
        require_same("the last index", done.output.split(",")[0], str(rows))
        return done

    cores = len(os.sched_getaffinity(0))
    print_header(f"`compute --of '{COLUMNS}'`", "seconds", "ns a graph", "peak MB")
    for threads, rows in ((1, count), (cores, count), (cores, count // 10)):
        done = run(threads, rows)
        title = f"{rows:,} rows, `--threads {threads}`"
        print_row(title, done.seconds, 1e9 * done.seconds / rows, done.megabytes)


def main() -> None:
    with tempfile.NamedTemporaryFile(suffix=".g6") as graphs:
        subprocess.run(["nauty-geng", "-cq", "10", graphs.name], check=True)
        time_conditions(sys.argv[1], graphs.name)
        print()
        time_patterns(sys.argv[1], graphs.name)
        print()
        time_rows(sys.argv[1], graphs.name, 3_000_000)


if __name__ == "__main__":
    main()
