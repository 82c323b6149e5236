"""Tells apart the forms of `walls`: listed squares, a table, or rows of text."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from . import _core
from ._arguments import is_integer, refuse_coordinate_arrays, squares_text
from ._types import Grid

CHESS_SQUARE = r"[A-Za-z]+\d+"
DIGIT = re.compile(r"\d")
WORD = re.compile(r"[^\s,;()\[\]]+")
FENCE = r"[+o]-+[+o]"


class Walls(NamedTuple):
    """At most one is set."""

    listed: str | None = None
    grid: Grid | None = None
    file: bytes | None = None
    """Squares below a header."""


def read(walls: Any, *, is_sized: bool, has_legend: bool) -> Walls:
    """Walls in a form that the library reads.

    `is_sized` says that the user gave a board. `has_legend` says that they told how to
    read a grid, so that this is one if it can be.
    """
    if walls is None:
        return Walls()
    if not has_legend and (plain := _core.plain_grid(walls)):
        return Walls(None, plain)
    if hasattr(walls, "getpixel"):
        raise TypeError("walls is a picture; save it as PNG, and give the file as grid")
    refuse_coordinate_arrays("walls", walls, "give the mask itself")
    rows = _rows(walls)
    if rows and all(isinstance(row, str) for row in rows):
        text = "\n".join(row.rstrip("\r\n") for row in rows)
        if _is_drawn(text, has_legend):
            return Walls(grid=text.encode())
        return Walls(listed=text)
    if hasattr(walls, "__array__") or (rows and _is_table(rows, is_sized, has_legend)):
        from . import _arrays

        if squares := _arrays.squares_file(walls):
            return Walls(file=squares)
        return Walls(grid=_arrays.grid(walls, has_legend))
    return Walls(listed=squares_text("walls", walls))


def file_bytes(name: str, path: object) -> bytes:
    if not isinstance(path, str | os.PathLike):
        raise TypeError(
            f"{name} must be a file's path; "
            "give an array, a list or rows of text as walls"
        )
    return Path(path).read_bytes()


def _rows(walls: object) -> Sequence[Any]:
    if isinstance(walls, str):
        return [walls]
    return walls if isinstance(walls, Sequence) else []


def _is_drawn(text: str, has_legend: bool) -> bool:
    r"""Whether a text is a grid, and not a list of squares.

    >>> [_is_drawn(text, False) for text in [".#.", "010\n000", "0 1 0\n0 0 0"]]
    [True, True, True]
    >>> [_is_drawn(text, False) for text in ["c3 d4", "2,5 3,4", "0,1\n1,0"]]
    [False, False, False]
    """
    # Every square's name has a digit.
    if not DIGIT.search(text):
        return WORD.search(text) is not None
    words = WORD.findall(text)
    if all(re.fullmatch(CHESS_SQUARE, word) for word in words):
        return False
    if has_legend or re.search(FENCE, text):
        return True
    # A closing bracket ends a row too, as in [[0, 1, 0], [0, 0, 0]].
    rows = [re.findall(r"[^\s,;(\[]+", row) for row in re.split(r"[\n\])]", text)]
    words_per_row = {len(row) for row in rows if row}
    if words_per_row == {1}:
        widths = {len(word) for word in words}
        return len(words) > 1 and len(widths) == 1 and widths != {1}
    is_binary = set(words) <= {"0", "1"}
    if not is_binary or len(rows) == 1 or words_per_row == {2}:
        return False
    # A list has whole pairs in each row, and names no square twice. Only four squares
    # are written with 0 and 1 alone, so all but the smallest grids fail that.
    pairs = list(zip(words[::2], words[1::2], strict=False))
    repeats_a_square = len(set(pairs)) < len(pairs)
    return repeats_a_square or any(count % 2 == 1 for count in words_per_row)


def _is_table(rows: Sequence[Any], is_sized: bool, has_legend: bool) -> bool:
    """Nested lists are a table, unless their rows are pairs of integers."""
    if isinstance(rows[0], str) or not isinstance(rows[0], Iterable):
        return False
    cells = list(rows[0])
    is_pair = len(cells) == 2 and is_integer(cells[0])
    if has_legend or not is_pair:
        return True
    if not is_sized and len(rows) > 1 and all(map(_is_list_of_bits, rows)):
        raise ValueError(
            "walls could be squares or a table two wide; "
            "give tuples or board, or else an array"
        )
    return False


def _is_list_of_bits(row: object) -> bool:
    return isinstance(row, list) and set(row) <= {0, 1}
