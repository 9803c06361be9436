"""The errors, and the library's messages as Python spells them."""

import math
import re
import warnings


class InvalidInput(ValueError):
    """A malformed graph, file, vertex, expression or keyword, or rules that do not combine."""


class LimitExceeded(RuntimeError):
    """The question needs more memory, time or cops than it is allowed.

    The work so far has proved that the answer lies from `lower` to `upper`.
    """

    def __init__(self, message: str, lower: float = 0, upper: float = math.inf) -> None:
        super().__init__(message)
        self.lower = lower
        self.upper = upper


def in_python(message: str) -> str:
    """The library writes an option as `field` or `field=value`."""

    def keyword(found: re.Match[str]) -> str:
        field, value = found.groups()
        spelled = {"true": "True", "false": "False", "automatic": "'auto'"}
        is_number = value.isdigit() and field != "walls"
        return f"`{field}={value if is_number else spelled.get(value, repr(value))}`"

    message = message.replace("`directed`", "`directed=true`").replace("`undirected`", "`directed=false`")
    return re.sub(r"`(\w+)=([^`]+)`", keyword, message)


def warn(message: str) -> None:
    warnings.warn(in_python(message), stacklevel=3)
