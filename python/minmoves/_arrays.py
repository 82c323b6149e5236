"""NumPy arrays in and out. This is imported on first use, so that the command starts without NumPy."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core

MAX_MAP_SQUARES = 2**31


def _array(name: str, value: ArrayLike) -> NDArray[Any]:
    if hasattr(value, "mask") and np.ma.is_masked(value):
        raise ValueError(f"{name} has masked items; fill them or drop them")
    try:
        return np.asarray(value)
    except ValueError:
        raise ValueError(f"the rows of {name} differ in length; make them equal") from None


def distances(solver: _core.Solver, queries: ArrayLike) -> NDArray[np.int64]:
    checked = _checked_queries(queries)
    answers = np.empty(len(checked), np.int64)
    solver.distances(checked, answers)
    return answers


def _checked_queries(queries: ArrayLike) -> NDArray[np.int64]:
    """Contiguous int64 is passed on as it is."""
    array = _array("queries", queries)
    if array.shape == (0,) and not isinstance(queries, np.ndarray):
        return np.empty((0, 4), np.int64)
    if array.dtype.kind == "U":
        raise TypeError("queries must be integers; for squares such as 'e4', call distance() for each")
    if array.dtype.kind not in "iu":
        raise TypeError(f"queries must be integers of up to 64 bits, not {array.dtype}; convert them first")
    if array.ndim != 2 or array.shape[1] != 4:
        raise ValueError(f"queries must have the shape (n, 4), with two squares a row, not {array.shape}")
    if not np.can_cast(array.dtype, np.int64) and array.max(initial=0) > np.iinfo(np.int64).max:
        raise ValueError(f"queries: {array.max()} is too large; numbers go up to 10^18")
    checked: NDArray[np.int64] = np.require(array, np.int64, ["C", "A"])
    return checked


def packed_walls(walls: ArrayLike) -> tuple[int, int, bytes]:
    array = _array("walls", walls)
    if array.dtype.kind not in "biu":
        raise TypeError(f"an array of walls must be of bool or integers, not {array.dtype}; try walls != 0")
    if array.ndim != 2:
        raise ValueError(f"an array of walls must be indexed [row, column], not of the shape {array.shape}")
    if array.dtype.kind != "b" and array.size and not 0 <= array.min() <= array.max() <= 1:
        raise ValueError("an array of walls must hold 0 and 1; try walls != 0, or for squares walls.tolist()")
    return array.shape[1], array.shape[0], np.packbits(array, axis=1, bitorder="little").tobytes()


def map_array(distances: _core.Map, board: tuple[int, int] | None) -> NDArray[np.int32]:
    """The map's own box, or the whole of a board of this size."""
    width, height = distances.size()
    if board is None or board == (width, height):
        whole = box = np.empty((height, width), np.int32)
    elif board[0] * board[1] > MAX_MAP_SQUARES:
        raise ValueError("the whole board is too large to hold; return_origin=True gives what was reached")
    else:
        left, top = distances.origin()
        whole = np.full(board[::-1], -1, np.int32)
        box = whole[top : top + height, left : left + width]
    distances.fill(box)
    return whole
