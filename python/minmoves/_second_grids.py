"""Rewrites a grid of a version 2 pickle, or its options, to keep the board it gave."""

from __future__ import annotations

import codecs
import io
import re
import struct
from typing import Any

from . import _core
from ._options import pairs
from ._types import Grid

Options = dict[str, Any]

WORD = r"[^\s,;|\"'`()\[\]{}]+"
HEADING = r"[A-Za-z]{3}|^\d+ \d+$"
VISIBLE_SPACE = "\N{OPEN BOX}"

# What an array's cells become, unless they are digits, which a question may name.
OPEN_CELL = 10
WALL_CELL = 11


def as_it_was_read(grid: bytes, options: Options) -> Grid:
    """The grid to keep. `options` is changed in place."""
    # A Moving AI map had no rule of its own.
    options["corners"] = "cut"
    if grid.startswith(b"\x89PNG"):
        return _picture(grid, options)
    if grid.startswith(b"\x93NUMPY"):
        return _array(grid, options)
    return _text(grid, options)


def _picture(grid: bytes, options: Options) -> Grid:
    """One of several light colours was all open."""
    if "comes out open" not in _refusal(grid, options):
        return grid
    width, height = struct.unpack_from(">II", grid, offset=16)
    for name in ["open", "blocked"]:
        options.pop(name, None)
    return width, height, bytes((width + 7) // 8 * height)


def _array(grid: bytes, options: Options) -> Grid:
    """Numbers were compared in full precision, and NaN was always open."""
    import numpy as np

    array = np.load(io.BytesIO(grid))
    if array.dtype.kind in "SU" or not options.keys() & {"open", "blocked"}:
        return _settled(grid, options)
    lists_walls = "blocked" in options
    named = _numbers(options["blocked" if lists_walls else "open"])
    values = array.astype(float)
    is_wall = (np.isin(values, named) == lists_walls) & ~np.isnan(values)
    others = np.where(is_wall, WALL_CELL, OPEN_CELL)
    cells = np.where(np.isin(values, range(10)), values, others)
    open_digits = [digit for digit in range(10) if (digit in named) != lists_walls]
    options.pop("blocked", None)
    options["open"] = "".join(f"{cell}," for cell in [*open_digits, OPEN_CELL])
    file = io.BytesIO()
    np.save(file, cells.astype(np.uint8))
    return file.getvalue()


def _numbers(names: str) -> list[float]:
    """The numbers that `open` or `blocked` named. 0.5 named its digits too."""
    names = {"true": "1", "false": "0"}.get(names.lower(), names)
    digits = [float(digit) for digit in re.findall("[0-9]", names)]
    try:
        numbers = [float(word) for word in re.findall(WORD, names)]
    except ValueError:
        return digits
    if re.match(r"0\d", names):
        return digits
    has_repeat = len(set(names)) < len(names)
    is_list = len(numbers) > 1 or has_repeat or re.search("^-|,$", names)
    return numbers if is_list else numbers + digits


def _text(grid: bytes, options: Options) -> Grid:
    """Under `blocked` alone, a margin and a chessboard's labels were open squares."""
    if " " in options.get("open", ""):
        return _settled(_with_visible_spaces(grid, options), options)
    if "blocked" not in options or "open" in options:
        return _settled(grid, options)
    text = decoded(grid)
    rows = [row for row in text.splitlines() if row.strip()]
    # Titles and sizes stood above the rows, and were skipped.
    drawn = [row for row in rows if not re.search(r"[A-Za-z]{3}.* |^\d+ \d+$", row)]
    is_packed = not re.search(r"[,;\t\[{\"]", "".join(drawn))
    is_spaced = all(
        re.fullmatch(r" *\S( \S)+ *|[-+.\de ]+ [-+.\de ]+", r) for r in drawn
    )
    if is_packed and not is_spaced and " " in "".join(drawn):
        # To name a character makes it a square.
        _add_marks(options, " ")
        width, padded = max(map(len, drawn)), set(drawn)
        lines = text.splitlines()
        grid = "\n".join(r.ljust(width) if r in padded else r for r in lines).encode()
    labels = re.match(r"\W*([aA]\W+[bB]\b.*)\n\W*(?![01]\b)\d", text)
    if labels and "skip_lines" not in options:
        _add_marks(options, "".join(re.findall(r"\w", labels[1])))
        options["skip_lines"] = "0"
    return _settled(grid, options)


def _with_visible_spaces(grid: bytes, options: Options) -> bytes:
    """Where spaces were named as open, a line of words or numbers was a row too."""
    text = decoded(grid)
    if " " not in text or re.search(r"[,;\t\[{\"'`]", text):
        return grid
    rows = [
        row for row in text.splitlines()[int(options.get("skip_lines", 0)) :] if row
    ]
    # A title or a size was skipped, unless it was as wide as the row below.
    while (
        len(rows) > 1 and len(rows[0]) != len(rows[1]) and re.search(HEADING, rows[0])
    ):
        del rows[0]
    width = max(map(len, rows))
    options["open"] += VISIBLE_SPACE
    options["skip_lines"] = "0"
    return (
        "\n".join(row.ljust(width) for row in rows).replace(" ", VISIBLE_SPACE).encode()
    )


def _settled(grid: bytes, options: Options) -> Grid:
    """Gives the options that settle what was a warning, and is now a refusal."""
    if keeps := re.search(r"skip_lines=(\d+) keeps it", _refusal(grid, options)):
        options["skip_lines"] = keeps[1]
    refusal = _refusal(grid, options)
    if both := re.search(r"(\d+) could name that number or its digits", refusal):
        name = "open" if options.get("open") == both[1] else "blocked"
        options[name] = ",".join([both[1], *both[1]])
    # All that it holds was open, as a mark is. A refusal lists only the first few.
    while held := re.search("names no cell.*holds(.*)", _refusal(grid, options)):
        if not _add_marks(options, "".join(re.findall(r"'(.)'", held[1]))):
            break
    return grid


def _add_marks(options: Options, characters: str) -> bool:
    """Returns whether any was new."""
    new = set(characters) - set(options["blocked"] + options.get("marks", ""))
    options["marks"] = options.get("marks", "") + "".join(sorted(new))
    return bool(new)


def _refusal(grid: Grid, options: Options) -> str:
    try:
        _core.Solver(pairs(options), grid, None)
    except ValueError as error:
        return str(error)
    return ""


def decoded(file: bytes) -> str:
    is_wide = file.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return file.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")
