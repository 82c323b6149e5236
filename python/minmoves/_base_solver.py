"""The part of a solver that its routes need too: to pickle, name squares and draw."""

from __future__ import annotations

import functools
from typing import Any

from . import _core, _first_pickles, _options, _second_pickles
from ._types import Name, Pair


class BaseSolver:
    """A piece on a board, with no questions yet. `Solver` adds those.

    All that it knows is in `_state`, which a pickle holds: a version, the options, the
    grid and the file of walls. The native solver is built from that on first use.
    """

    def __getstate__(self) -> dict[str, Any]:
        return self._state

    def __setstate__(self, state: dict[str, Any] | tuple[Any, ...]) -> None:
        if isinstance(state, tuple):
            state = _first_pickles.solver_state(state)
        _options.check_version(state)
        if state["version"] == 2:
            state = _second_pickles.solver_state(state)
        self._state = state

    @functools.cached_property
    def _native(self) -> _core.Solver:
        return self._new_native()

    def _new_native(self) -> _core.Solver:
        options, grid = self._state["options"], self._state["grid"]
        if isinstance(grid, tuple) and "marks" in options:
            from . import _arrays

            grid = _arrays.unpacked(*grid)
        return _core.Solver(_options.pairs(options), grid, self._state["walls_file"])

    def _name(self, square: Pair, is_chess: bool) -> Name:
        """A square of the library's as the user writes it, such as "e4" or (4, 4)."""
        if is_chess:
            return self._native.chess_name(square)
        return self._native.numbers(square)
