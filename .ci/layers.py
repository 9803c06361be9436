"""Checks that includes run one way.

Each file of lib/ and apps/ belongs to a part, and may include only its own part and those that USES lists.
The apps and the public headers may include, of lib/, only public headers.
"""

import re
import sys
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PUBLIC = ROOT / "lib/include"
PRIVATE = ROOT / "lib/src"

# Each part may also use whatever the parts that it lists may use.
USES: dict[str, set[str]] = {
    "base": set(),
    "graph": {"base"},
    "game": {"graph"},
    "families": {"graph"},
    "io": {"game"},
    "proof": {"game"},  # the verifier shares nothing with the solvers
    "engine": {"game"},
    "arena": {"engine"},
    "prover": {"engine", "proof"},
    "questions": {"arena", "prover"},
    "language": {"questions", "families"},
    "stream": {"language", "io"},
    "search": {"stream"},
    "store": {"stream"},
    "report": {"stream"},
    "umbrella": {"search"},
    "apps": {"store", "report", "search"},
}
for part in list(TopologicalSorter(USES).static_order()):  # raises if the table itself has a cycle
    USES[part] = USES[part].union(*(USES[used] for used in USES[part]))

# A public header belongs to the part given here, by its name or the first word of it; or else to store if its
# name ends in _file; or else to the part that its name begins with; or else to game.
HEADERS = {
    **dict.fromkeys(["board", "budget", "errors", "named_board", "options", "position", "rules"], "base"),
    **dict.fromkeys(["invariants_number", "spelling", "version"], "base"),
    **dict.fromkeys(["analysis", "boost_graph", "invariants", "prover"], "questions"),
    "census": "stream",
    "family_graph": "families",
    "pursuit": "umbrella",
}


def part_of(file: Path) -> str:
    if file.is_relative_to(PRIVATE):
        return file.relative_to(PRIVATE).parts[0]
    if file.is_relative_to(PUBLIC):
        prefix = "store" if file.stem.endswith("_file") else file.stem.split("_")[0]
        by_prefix = HEADERS.get(prefix, prefix if prefix in USES else "game")
        return HEADERS.get(file.stem, by_prefix)
    return "apps"


def faults(file: Path) -> list[str]:
    found = []
    for number, line in enumerate(file.read_text().splitlines(), 1):
        include = re.match(r'\s*#\s*include\s*[<"](.*?)[>"]', line)
        if not include:
            continue
        candidates = (folder / include[1] for folder in (file.parent, PUBLIC, PRIVATE, ROOT / "apps"))
        header = next((path.resolve() for path in candidates if path.is_file()), None)
        if header is None:
            continue
        place = f"{file.relative_to(ROOT)}:{number}"
        user, used = part_of(file), part_of(header)
        if header.is_relative_to(PRIVATE) and not file.is_relative_to(PRIVATE):
            found.append(f"{place}: {include[1]} is not a public header")
        elif used != user and used not in USES[user]:
            found.append(f"{place}: {user} may not include {include[1]}, which is part of {used}")
    return found


def main() -> int:
    files = sorted(file for folder in ("lib", "apps") for file in (ROOT / folder).rglob("*.[ch]pp"))
    found = [fault for file in files for fault in faults(file)]
    print("\n".join(found) or f"The includes of {len(files)} files run one way.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
