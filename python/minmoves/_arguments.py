"""Python values, checked and turned into the text that the library reads."""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from typing import Any, SupportsIndex

from . import _core
from ._types import BoardSize, Ends, Pair, Square, Squares

# More squares than this are passed as numbers, which is quicker than text.
FEW_SQUARES = 100

COLOUR = r"#[0-9a-fA-F]{6}"


def wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"{name} must be {wanted}, not {value!r:.60}")


def is_integer(value: object) -> bool:
    """Whether it is one of Python's or NumPy's integers. A `bool` does not count."""
    return hasattr(value, "__index__") and not isinstance(value, bool)


def natural(name: str, value: SupportsIndex, bits: int = 64) -> int:
    if not is_integer(value):
        raise wrong_type(name, "an integer", value)
    number = operator.index(value)
    if not 0 <= number < 2**bits:
        raise ValueError(f"{name} must be from 0 to 2**{bits} - 1")
    return number


def optional_natural(name: str, value: SupportsIndex | None) -> int | None:
    return None if value is None else natural(name, value)


def pair_text(name: str, value: Any, wanted: str, separator: str = ",") -> str:
    """Text as it is, or two integers with the separator between them."""
    if isinstance(value, str):
        return value
    # These would unpack, but have no order or are text in disguise.
    if isinstance(value, Set | Mapping | bytes):
        raise wrong_type(name, wanted, value)
    try:
        first, second = value
        if not isinstance(first, bool) and not isinstance(second, bool):
            return f"{operator.index(first)}{separator}{operator.index(second)}"
    except (TypeError, ValueError):
        pass
    raise wrong_type(name, wanted, value)


def square_text(name: str, square: Square) -> str:
    wanted = "a square such as 'e4' or a pair of integers such as (3, 4)"
    return pair_text(name, square, wanted)


def squares_text(name: str, squares: Squares) -> str:
    if isinstance(squares, str):
        return squares
    if not isinstance(squares, Iterable):
        raise wrong_type(name, "squares, such as 'c3 d4' or [(2, 5), (3, 4)]", squares)
    return " ".join(square_text(f"each of {name}", square) for square in squares)


def ends(name: str, value: Square | Squares) -> Ends:
    """One square, a list of them, or a mark of the grid."""
    if isinstance(value, str):
        return value
    # The commonest form is spared the slow checks for abstract classes.
    if type(value) is tuple and len(value) == 2:
        x, y = value
        if type(x) is int and type(y) is int:
            return f"{x},{y}"
    fix = "give np.argwhere of the mask, with row_col=True"
    refuse_coordinate_arrays(name, value, fix)
    items: Any = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(items, Iterator):
        items = list(items)
    if not _holds_squares(items):
        return square_text(name, items)
    if isinstance(items, list) and len(items) > FEW_SQUARES and _core.are_pairs(items):
        return items
    return squares_text(name, items)


def _holds_squares(items: object) -> bool:
    """Whether it is like `["a1"]` or `[(3, 4)]`, and not one square like `(3, 4)`."""
    if not isinstance(items, Collection):
        return False
    return not items or isinstance(next(iter(items)), Iterable)


def marks_among(ends: Iterable[object]) -> list[str]:
    """The characters and colours among the ends. Each stands for its squares."""
    marks: list[str] = []
    for end in ends:
        if isinstance(end, str) and (len(end) == 1 or "#" in end):
            marks += [end] if len(end) == 1 else re.findall(COLOUR, end)
    return marks


def each_mark(marks: str) -> list[str]:
    """The characters and colours in a text.

    >>> each_mark("S#00ff00#")
    ['S', '#00ff00', '#']
    """
    return re.findall(f"{COLOUR}|.", marks, re.DOTALL)


def refuse_coordinate_arrays(name: str, value: object, fix: str) -> None:
    """Refuses `(rows, columns)`, which for two squares would pass for two others."""
    if not isinstance(value, tuple) or len(value) != 2:
        return
    if all(getattr(part, "ndim", 0) == 1 for part in value):
        raise TypeError(f"{name} looks like the result of np.where; {fix}")


def ordered_text(name: str, squares: Squares) -> str:
    if isinstance(squares, Set):
        raise TypeError(f"the order of {name} matters, and a set has none; give a list")
    return squares_text(name, squares)


def check_type(name: str, value: object, kind: type, wanted: str) -> None:
    if not isinstance(value, kind):
        raise wrong_type(name, wanted, value)


def board_text(name: str, board: BoardSize) -> str:
    if isinstance(board, float) and board == math.inf:
        return "inf"
    if isinstance(board, SupportsIndex) and not isinstance(board, bool | Iterable):
        return str(operator.index(board))
    wanted = "a side such as 8, a width and height such as (10, 8), or 'inf'"
    return pair_text(name, board, wanted, separator="x")


def piece_text(name: str, piece: str | Pair) -> str:
    wanted = "a name, Betza notation, or a leaper such as (1, 3)"
    return pair_text(name, piece, wanted)
