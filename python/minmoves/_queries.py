"""Many queries, as an array or a table with named columns. pandas is not imported."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core, _notes
from ._arguments import board_text, piece_text, square_text
from ._arrays import INTEGERS, TEXT_OR_OBJECTS, as_array, is_missing

# A float past this may have been rounded.
MAX_EXACT_FLOAT = 2**53

Table = list[tuple[str, Any]]
"""Each column's name and cells."""


def distances(
    solver: _core.Solver,
    queries: Any,
    columns: str | Sequence[str | int] | None,
    row_col: bool,
) -> NDArray[np.int64]:
    if columns is not None and not isinstance(columns, str):
        columns = ",".join(map(str, columns))
    table = _named_columns(queries)
    if table is not None:
        return _answer_table(solver, table, columns, row_col)
    array = as_array("queries", queries)
    if array.ndim == 2:
        holds_squares = array.shape[1] == 2 and array.dtype.kind in TEXT_OR_OBJECTS
        if holds_squares or columns:
            numbered = enumerate(array.T, start=1)
            table = [(f"column {number}", cells) for number, cells in numbered]
            return _answer_table(solver, table, columns or "1,2", row_col)
    is_list = not isinstance(queries, np.ndarray)
    return _answer(solver, _checked_array(array, is_list), row_col)


def _answer(
    solver: _core.Solver, numbers: NDArray[np.int64], row_col: bool
) -> NDArray[np.int64]:
    """`row_col` says whether each pair of the numbers is a row and a column."""
    answers = np.empty(len(numbers), np.int64)
    solver.distances(numbers, row_col, answers)
    return answers


def _named_columns(queries: Any) -> Table | None:
    """The columns of a DataFrame, mapping, structured array or list of records."""
    is_frame = hasattr(queries, "columns") and hasattr(queries, "items")
    if isinstance(queries, np.ndarray):
        labels = queries.dtype.names
    elif is_frame or isinstance(queries, Mapping):
        return [(str(label), column) for label, column in queries.items()]
    elif isinstance(queries, list) and queries and isinstance(queries[0], Mapping):
        return [
            (str(label), [record.get(label) for record in queries])
            for label in queries[0]
        ]
    else:
        # As Arrow and Polars name them.
        labels = getattr(queries, "column_names", getattr(queries, "columns", None))
    if labels is None:
        return None
    return [(str(label), queries[label]) for label in labels]


def _answer_table(
    solver: _core.Solver, table: Table, columns: str | None, row_col: bool
) -> NDArray[np.int64]:
    found = solver.choose_columns([name for name, _ in table], columns)
    _notes.tell(found["notes"])
    chosen = [table[index] for index in found["query"]]
    options = [(option, table[index][1]) for option, index in found["options"]]
    if len({len(column) for _, column in chosen + options}) > 1:
        raise ValueError("the columns of queries differ in length; make them equal")
    if options:
        return _answer_with_options(solver, chosen, options, found["row_col"])
    if len(chosen) == 2:
        squares = [_squares(solver, name, column) for name, column in chosen]
        return _answer(solver, np.hstack(squares), row_col)
    numbers = [_integers(name, column) for name, column in chosen]
    return _answer(solver, np.stack(numbers, axis=1), found["row_col"])


def _answer_with_options(
    solver: _core.Solver, chosen: Table, options: Table, row_col: bool
) -> NDArray[np.int64]:
    """Each row has its own piece, board or breaks."""
    if len(chosen) == 2:
        starts, targets = (_square_texts(name, column) for name, column in chosen)
        ends = list(zip(starts, targets, strict=True))
    else:
        numbers = [_integers(name, column).tolist() for name, column in chosen]
        ends = [(f"{a},{b}", f"{c},{d}") for a, b, c, d in zip(*numbers, strict=True)]
    texts = [(option, _option_texts(option, column)) for option, column in options]
    answers = np.empty(len(ends), np.int64)
    solver.own_distances(texts, ends, row_col, answers)
    return answers


def _option_texts(option: str, column: Any) -> list[str]:
    cells = _cells(column)
    _refuse_empty_cells(option, cells)
    write = piece_text if option == "piece" else board_text
    return [
        write(option, cell) if isinstance(cell, tuple) else str(cell) for cell in cells
    ]


def _cells(column: Any) -> list[Any]:
    return list(column.tolist() if hasattr(column, "tolist") else column)


def _refuse_empty_cells(name: str, cells: list[Any]) -> None:
    for index, cell in enumerate(cells):
        if is_missing(cell):
            place = f"queries[{index}], {name}"
            raise ValueError(f"{place}: the cell is empty; fill it, or drop the row")


def _square_texts(name: str, column: Any) -> list[str]:
    cells = _cells(column)
    if all(isinstance(cell, str) for cell in cells):
        return cells
    _refuse_empty_cells(name, cells)
    return [square_text(f"each cell of {name}", cell) for cell in cells]


def _squares(solver: _core.Solver, name: str, column: Any) -> NDArray[np.int64]:
    pairs = solver.read_column(name, _square_texts(name, column))
    return np.array(pairs, np.int64).reshape(-1, 2)


def _integers(name: str, column: Any) -> NDArray[np.int64]:
    """Whole floats will do, since pandas turns to them in a column that had a gap."""
    array = as_array("queries", column)
    has_nan = array.dtype.kind == "f" and np.isnan(array).any()
    if has_nan or array.dtype.kind == "O":
        _refuse_empty_cells(name, array.tolist())
        array = np.array(array.tolist())
    if array.dtype.kind == "f":
        _refuse_inexact_floats(name, array)
        return array.astype(np.int64)
    if array.dtype.kind == "U":
        try:
            return array.astype(np.int64)
        except (ValueError, OverflowError) as error:
            message = f"queries, {name}: not every cell is a whole number ({error})"
            raise ValueError(message) from None
    return _as_int64(array)


def _refuse_inexact_floats(name: str, array: NDArray[Any]) -> None:
    is_inexact = (np.floor(array) != array) | (np.abs(array) >= MAX_EXACT_FLOAT)
    if is_inexact.any():
        index = np.flatnonzero(is_inexact)[0]
        place = f"queries[{index}], {name}"
        raise ValueError(f"{place}: {array[index]} is no exact whole number")


def _checked_array(array: NDArray[Any], is_list: bool) -> NDArray[np.int64]:
    if array.shape == (0,) and is_list:
        return np.empty((0, 4), np.int64)
    checked = _as_int64(array)
    if array.ndim != 2 or array.shape[1] != 4:
        raise ValueError(
            "queries must have the shape (n, 4), with two squares a row, "
            f"not {array.shape}"
        )
    return checked


def _as_int64(array: NDArray[Any]) -> NDArray[np.int64]:
    """Contiguous int64 is passed on as it is."""
    if array.dtype.kind not in INTEGERS:
        raise TypeError(
            f"queries must be integers of up to 64 bits, not {array.dtype}; "
            "convert them first"
        )
    may_overflow = not np.can_cast(array.dtype, np.int64)
    if may_overflow and array.max(initial=0) > np.iinfo(np.int64).max:
        raise ValueError(f"queries: {array.max()} is too large; numbers go up to 10^18")
    checked: NDArray[np.int64] = np.require(
        array, np.int64, ["C_CONTIGUOUS", "ALIGNED"]
    )
    return checked
