"""tidy.py BUILD JOBS runs clang-tidy on every tracked C++ source.

Nearly all of clang-tidy's time goes on the headers of Boost and the standard library, so it reads the
batches of a unity build. A source that no target compiles, such as a fuzzer, is read on its own.
"""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NAUTY = subprocess.check_output(["pkg-config", "--cflags", "nauty"], text=True).replace("-I", "-isystem")
OWN_FLAGS = ["-std=c++20", f"-I{ROOT}/lib/include", f"-I{ROOT}/lib/src", f"-I{ROOT}/tests", *NAUTY.split()]


def commands(build: Path) -> list[list[str]]:
    """What to tell clang-tidy, once for each unit, the largest first."""
    tracked = subprocess.check_output(["git", "ls-files", "*.cpp"], cwd=ROOT, text=True).splitlines()
    unread = {ROOT / name for name in tracked}
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        unit = Path(entry["file"])
        if unit.parent.name == "Unity":
            sources = {Path(name).resolve() for name in re.findall(r'#include "(.*)"', unit.read_text())}
        else:
            sources = {unit}
        if sources & unread:
            units.append((len(sources), [str(unit), f"-p={build}", "--checks=-bugprone-suspicious-include"]))
        unread -= sources
    return [unit for _, unit in sorted(units, reverse=True)] + [
        [str(source), "--", *OWN_FLAGS] for source in sorted(unread)
    ]


def is_clean(arguments: list[str]) -> bool:
    run = subprocess.run(
        ["clang-tidy-19", "--quiet", f"--config-file={ROOT}/.clang-tidy", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if run.returncode != 0:
        print(f"{arguments[0]}:\n{run.stdout}", flush=True)
    return run.returncode == 0


def main() -> int:
    with ThreadPoolExecutor(int(sys.argv[2])) as pool:
        clean = list(pool.map(is_clean, commands(Path(sys.argv[1]))))
    print(f"clang-tidy: {sum(clean)} of {len(clean)} units are clean")
    return 0 if clean and all(clean) else 1


if __name__ == "__main__":
    sys.exit(main())
