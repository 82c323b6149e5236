"""Walls in each form that they come in: listed squares, an array, rows of text or a file."""

from __future__ import annotations

import codecs
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from . import _core
from ._arguments import squares_text

Grid = tuple[int, int, bytes]


def read(
    walls: Any, grid: str | os.PathLike[str] | None, open: str | None, is_sized: bool
) -> tuple[Grid | None, str]:
    """The board square by square, and the walls that are listed."""
    laid_out = _laid_out(walls, open, is_sized)
    if laid_out and grid is not None:
        raise ValueError("grid and walls both lay out the whole board; give only one")
    listed = "" if laid_out or walls is None else squares_text("walls", walls)
    if grid is not None:
        return _read_file(grid, open), listed
    if open is not None and not laid_out:
        raise ValueError("open names a grid's open characters; give grid too")
    return laid_out, listed


def _laid_out(walls: Any, open: str | None, is_sized: bool) -> Grid | None:
    rows = [walls] if isinstance(walls, str) else walls if isinstance(walls, Sequence) else []
    if rows and all(isinstance(row, str) for row in rows):
        # Every square's name has a digit.
        is_grid = any(row.strip() for row in rows) and not any(
            letter.isdigit() for row in rows for letter in row
        )
        return (
            _core.read_grid("\n".join(rows).encode(), open)
            if is_grid and (open or "." in "".join(rows))
            else None
        )
    if hasattr(walls, "__array__") or (rows and _is_table(rows, is_sized)):
        from . import _arrays

        return _arrays.packed_walls(walls)
    return None


def _is_table(rows: Sequence[Any], is_sized: bool) -> bool:
    """Nested lists are a table, unless their rows are pairs."""
    if isinstance(rows, tuple) and len(rows) == 2 and all(hasattr(row, "__array__") for row in rows):
        raise TypeError("walls looks like the result of np.where; give the mask itself")
    if isinstance(rows[0], str) or not isinstance(rows[0], Iterable):
        return False
    cells = list(rows[0])
    if len(cells) != 2 or isinstance(cells[0], bool) or not hasattr(cells[0], "__index__"):
        return True
    if not is_sized and len(rows) > 1 and all(isinstance(row, list) and set(row) <= {0, 1} for row in rows):
        raise ValueError("walls could be squares or a table two wide; give tuples or board, or else an array")
    return False


def _read_file(grid: object, open: str | None) -> Grid:
    if not isinstance(grid, str | os.PathLike):
        raise TypeError("grid must be a file's path; give an array or rows of text as walls")
    text = Path(grid).read_bytes()
    if text.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = text.decode("utf-16").encode()
    return _core.read_grid(text, open)
