"""The columns of a stream, from the caller's expressions to the keys and values of its results."""

import itertools
from collections.abc import Iterable, Mapping
from typing import Any

from ._errors import InvalidInput
from ._own import OwnInvariant
from ._supplier import PLACE

Expressions = str | Iterable[str] | Mapping[str, str]


def text_of(keyword: str, expression: object) -> str:
    if callable(expression):
        raise InvalidInput(f"`{keyword}` takes expressions as text; name a function with "
                           "`invariants={'name': function}`, and use that name")
    if not isinstance(expression, str):
        raise InvalidInput(f"`{keyword}` takes expressions as text, not {expression!r:.60}")
    return expression


class Columns:
    def __init__(self, own: Mapping[str, OwnInvariant]) -> None:
        self._own = own
        self._aliases: dict[str, str] = {}

    def lists(self, keyword: str, expressions: Expressions) -> list[str]:
        """A dict names its columns. A name that the language cannot spell goes by an alias until the end."""
        if not isinstance(expressions, Mapping):
            is_one = isinstance(expressions, str) or not isinstance(expressions, Iterable)
            return [text_of(keyword, one) for one in ([expressions] if is_one else expressions)]
        lists = []
        for name, text in expressions.items():
            depths = itertools.accumulate((mark == "(") - (mark == ")") for mark in text_of(keyword, text))
            if any(mark == "," and depth == 0 for mark, depth in zip(text, depths)):
                raise InvalidInput(f"`{keyword}`: the column {name!r} needs one expression, not {text!r}")
            if not (isinstance(name, str) and name.isidentifier() and name.isascii()):
                self._aliases[alias := f"_column{len(self._aliases)}"] = name
                name = alias
            lists.append(f"{name} = {text}")
        return lists

    def changes_rows(self) -> bool:
        return bool(self._own or self._aliases)

    def finished(self, row: dict[str, Any], expressions: Mapping[str, str]) -> dict[str, Any]:
        """A row in the caller's terms. `expressions` has that of each column."""
        for name, expression in expressions.items():
            if name in row and expression in self._own and self._own[expression].is_truth:
                row[name] = bool(row[name])
        for why in row.get("explanations", {}).values():
            why["text"] = PLACE.sub("", why["text"])
        return self._renamed(row)

    def _renamed(self, row: dict[str, Any]) -> dict[str, Any]:
        return {self._aliases.get(key, key): self._renamed(value) if isinstance(value, dict) else value
                for key, value in row.items()}
