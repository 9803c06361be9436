"""libcxx.py BUILD CLANG JOBS has clang check every unit of a build against libc++, the library of macOS.

Run it with the Python of the environment that made the build.
"""

import json
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def compiles(entry: dict[str, str], clang: str) -> bool:
    words = shlex.split(entry["command"])
    paths = [word for before, word in zip(words, words[1:])
             if word.startswith(("-I", "-D", "-isystem")) or before == "-isystem"]
    command = [clang, "-std=c++20", "-stdlib=libc++", "-fsyntax-only", "-w", *paths, entry["file"],
               f"-idirafter{sys.prefix}/include"]  # the build's compiler knew this folder by itself
    return subprocess.run(command, cwd=entry["directory"]).returncode == 0


def main() -> int:
    units = json.loads((Path(sys.argv[1]) / "compile_commands.json").read_text())
    with ThreadPoolExecutor(int(sys.argv[3])) as pool:
        good = list(pool.map(lambda entry: compiles(entry, sys.argv[2]), units))
    print(f"libc++: {sum(good)} of {len(good)} units compile")
    return 0 if good and all(good) else 1


if __name__ == "__main__":
    sys.exit(main())
