"""write_invariants.py PACKAGE writes PACKAGE/_invariants.py: a typed and documented function for each row of
the table of invariants, which it reads from the compiled module in that folder."""

import functools
import importlib
import sys
from pathlib import Path

SHARED = {"format": "str", "directed": "bool", "columns": "Iterable[Hashable]", "no_edge": "object",
          "max_cops": "int", "engine": "str", "threads": "int", "memory": "float | str",
          "time_limit": "float", "progress": "object"}

HEAD = '''"""A function for each invariant. The build writes this file from the library's table."""

from collections.abc import Hashable, Iterable
from typing import Literal, cast, overload

from ._questions import Explained, value_of

__all__ = {names}
'''

SIGNATURE = '''def {name}(
    graph: object,{pattern}
    *,
    {parameters},
    explain: {explain}
) -> {result}:'''

FUNCTION = '''

@overload
{plain} ...


@overload
{explained} ...


{either}
    """{documentation}
    """
    return cast("{result} | Explained", value_of(graph, "{name}", {{{arguments}}}, explain, {{{keywords}}}))
'''

Rule = tuple[str, str, str]  # Its name, what help calls its value, and its help.


def passed_on(names: list[str]) -> str:
    return ", ".join(f'"{name}": {name}' for name in names)


def function(name: str, summary: str, arguments: dict[str, str], rules: list[Rule], kind: str) -> str:
    keywords = {rule: "float" if value == "S" else "int" if value else "bool" for rule, value, _ in rules}
    lines = [f"{argument:18}by default, {fallback}" for argument, fallback in arguments.items() if fallback]
    lines += [f"{rule + (f'={value}' if value else ''):18}{text}" for rule, value, text in rules]
    if rules:
        keywords["robber_graph"] = "object"
        lines.append(f"{'robber_graph':18}the robber moves on this graph, over the same vertices")
    lines.append(f"{'explain':18}give the value with its reasons, as an Explained")
    keywords |= SHARED
    parameters = [f"{argument}: int" + (" | None = None" if fallback else "")
                  for argument, fallback in arguments.items() if argument != "pattern"]
    parameters += [f"{keyword}: {annotation} | None = None" for keyword, annotation in keywords.items()]
    paragraphs = [[summary[0].upper() + summary[1:] + "."], lines, ["`help(pursuit)` has the rest."]]
    may_be_never = "never" in summary or name.endswith("_time")
    result = "float" if may_be_never else kind
    signature = functools.partial(SIGNATURE.format, name=name, parameters=",\n    ".join(parameters),
                                  pattern=" pattern: str," if "pattern" in arguments else "")
    return FUNCTION.format(
        plain=signature(explain="Literal[False] = False", result=result),
        explained=signature(explain="Literal[True]", result="Explained"),
        either=signature(explain="bool = False", result=f"{result} | Explained"),
        name=name, result=result, arguments=passed_on(list(arguments)), keywords=passed_on(list(keywords)),
        documentation="\n\n    ".join("\n    ".join(paragraph) for paragraph in paragraphs if paragraph))


def main() -> None:
    package = Path(sys.argv[1])
    sys.path.insert(0, str(package))
    core = importlib.import_module("_core")
    rules: list[Rule] = [("lazy", "", "one cop moves in a round")]
    rules += [(name.replace("-", "_"), value, text) for name, value, text in core.rule_options()]
    rows = core.invariants()
    functions = [function(name, summary, arguments, rules if takes_rules else [], kind)
                 for name, summary, arguments, takes_rules, kind in rows]
    (package / "_invariants.py").write_text(HEAD.format(names=[row[0] for row in rows]) + "".join(functions))


if __name__ == "__main__":
    main()
