"""Options as the named text that the library reads, and as pickles keep them."""

from __future__ import annotations

import functools
from collections.abc import Callable, Mapping
from typing import Any, SupportsFloat, SupportsIndex

from ._arguments import board_text, natural, piece_text, squares_text, wrong_type
from ._types import Cells

Options = dict[str, str | list[str]]
"""Each option that was given. A flag has empty text, and one that repeats a list."""

PICKLE_VERSION = 3


def given(**values: str | list[str] | None) -> Options:
    """The options that have a value."""
    return {name: value for name, value in values.items() if value not in (None, [])}


def pairs(options: Options) -> list[tuple[str, str]]:
    """A name with each value, as the library takes them."""
    listed = []
    for name, values in options.items():
        if isinstance(values, str):
            listed.append((name, values))
        else:
            listed.extend((name, value) for value in values)
    return listed


def flag(name: str, value: bool) -> str | None:
    if value not in (True, False):
        raise wrong_type(name, "True or False", value)
    return "" if value else None


def text(name: str, value: str | None) -> str | None:
    if value is not None and not isinstance(value, str):
        raise wrong_type(name, "text", value)
    return value


def number(name: str, value: SupportsIndex | None, bits: int = 64) -> str | None:
    return None if value is None else str(natural(name, value, bits))


def cells(name: str, value: Cells | None) -> str | None:
    """Text as it is, or a number with the comma that keeps it from naming its digits.

    >>> cells("open", "10"), cells("open", 10), cells("open", float("nan"))
    ('10', '10.0,', 'nan,')
    """
    if value is None or isinstance(value, str):
        return value
    if not isinstance(value, SupportsFloat) or getattr(value, "ndim", 0) > 0:
        raise wrong_type(name, "text or one number", value)
    return f"{float(value)},"


def memory(name: str, value: int | str) -> str | None:
    return value if isinstance(value, str) else number(name, value)


def seconds(name: str, value: float) -> str:
    if not hasattr(value, "__float__"):
        raise wrong_type(name, "a number of seconds", value)
    return str(float(value))


# For each option of a solver, what checks its value and writes it as text.
WRITERS: dict[str, Callable[[str, Any], str | None]] = {
    "piece": piece_text,
    "steps": squares_text,
    "board": board_text,
    "open": cells,
    "blocked": cells,
    "marks": lambda name, value: text(name, value) or None,
    "skip_lines": number,
    "cell": number,
    "corners": text,
    "breaks": number,
    "special": piece_text,
    "special_moves": number,
    "method": text,
    "row_col": flag,
    "one_based": flag,
    "max_memory": memory,
    "timeout": seconds,
    "max_moves": functools.partial(number, bits=128),
    "max_nodes": number,
}


def written(arguments: Mapping[str, Any]) -> Options:
    """The options among the `WRITERS` that have a value."""
    options: Options = {}
    for name, value in arguments.items():
        if name not in WRITERS:
            raise TypeError(f"there is no option {name!r}; see help(minmoves.Solver)")
        if value is not None and (as_text := WRITERS[name](name, value)) is not None:
            options[name] = as_text
    return options


def limits(
    max_memory: int | str | None,
    timeout: float | None,
    max_moves: int | None,
    max_nodes: int | None,
) -> Options:
    return written(locals())


def check_version(state: dict[str, Any]) -> None:
    if state["version"] > PICKLE_VERSION:
        raise ValueError("this pickle was made by a later minmoves; upgrade to open it")
