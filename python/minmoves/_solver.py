"""One piece on one board."""

from __future__ import annotations

import functools
import math
import os
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Literal, overload

from . import _arguments, _notes, _options, _walls
from ._arguments import optional_natural
from ._base_solver import BaseSolver
from ._errors import UnnamedMark
from ._route import Route
from ._survey import Survey
from ._types import BoardSize, Cells, Corners, Ends, Name, Pair, Square, Squares
from ._verdict import Verdict

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    Map = NDArray[np.int32]

# The options that say how to read a grid.
LEGEND = {"open", "blocked", "skip_lines", "cell"}


class Solver(BaseSolver):
    """Answers questions about one piece on one board, and keeps its preparation.

    Threads may share it, and it pickles. A square is `"e4"`, or `(x, y)` from 0 at the
    top left. A `start` or `target` may also be a list of squares, or one character or
    colour of the grid, such as `"S"` or `"#00ff00"`, which stands for all its squares.
    The answer is then for the nearest pair.

    Args:
        piece: A name, Betza notation, a leaper such as `(1, 3)`, or several joined by
            `+`. By default the knight.
        board: A side, `(width, height)`, `"10x8"` or `"inf"`. By default 8, or the size
            of the walls' array.
        walls: Squares, as text or a list. Or the whole board: an array, a DataFrame or
            nested lists, indexed `[row, column]`, or rows of text. In those, `.` and 0
            are open, and `#` and 1 are walls.
        walls_file: The path of a file of walls as squares.
        steps: The piece's leaps as `(dx, dy)`, with `dy` growing downward, in place of
            `piece`.
        grid: The path of a grid: text, CSV, a maze drawn with `+-|`, a literal, a
            Moving AI map, `.npy` or PNG.
        open: The grid's open characters or colours, or one number. All others are then
            walls.
        blocked: The grid's walls, in the same forms. All else is then open.
        marks: Characters or colours of the grid that are open, and that questions may
            name. A letter or digit need only be listed if some question does not name
            it.
        skip_lines: How many lines of the grid's text to skip. No title or size is then
            guessed at.
        cell: In a picture, a square is so many pixels each way, and its middle one
            decides.
        corners: "cut", or "avoid" if a diagonal step needs both squares beside it open.
            By default "cut", but "avoid" on a Moving AI map.
        breaks: How many moves may end on a wall. The ends must still be open.
        special, special_moves: A second piece, and how many moves may be its own. A
            move that both pieces can make is free.
        method: "auto", "formula", "bfs", "bidirectional", "astar" or "dfs". All give
            the same answers. Breaks and special moves need "auto" or "bfs".
        row_col: Pairs are `(row, column)`, so that they index a map directly.
        one_based: Pairs count from 1.
        max_memory, timeout, max_moves, max_nodes: Limits on each question, past which
            it raises `LimitReached`: bytes or a size such as "256MiB" (by default at
            most 4 GiB), seconds, moves and visits.

    >>> rook = Solver("rook", walls="a5 e1 h4 f8")
    >>> rook.distance("a1", "h8"), rook.distance((0, 7), (3, 7))
    (4, 1)
    """

    def __init__(
        self,
        piece: str | Pair | None = None,
        board: BoardSize | None = None,
        *,
        walls: Squares | ArrayLike | None = None,
        steps: str | Iterable[Pair] | None = None,
        grid: str | os.PathLike[str] | None = None,
        open: Cells | None = None,
        blocked: Cells | None = None,
        marks: str | None = None,
        skip_lines: int | None = None,
        walls_file: str | os.PathLike[str] | None = None,
        cell: int | None = None,
        corners: Corners | None = None,
        breaks: int | None = None,
        special: str | Pair | None = None,
        special_moves: int | None = None,
        method: str = "auto",
        row_col: bool = False,
        one_based: bool = False,
        max_memory: int | str | None = None,
        timeout: float | None = None,
        max_moves: int | None = None,
        max_nodes: int | None = None,
    ) -> None:
        arguments = dict(locals())
        del arguments["self"]
        self._read(arguments)

    def _read(self, arguments: dict[str, Any]) -> None:
        """Sets the solver up from any of its arguments. Those left out cost no time."""
        walls = arguments.pop("walls", None)
        grid = arguments.pop("grid", None)
        walls_file = arguments.pop("walls_file", None)
        options = _options.written(arguments)
        has_legend = not LEGEND.isdisjoint(options)
        listed, table, file = _walls.read(
            walls, is_sized="board" in options, has_legend=has_legend and grid is None
        )
        if table is not None and grid is not None:
            raise ValueError(
                "grid and walls both lay out the whole board; give only one"
            )
        if file is not None and walls_file is not None:
            raise ValueError(
                "walls_file and walls both hold a table of squares; give only one"
            )
        if has_legend and table is None and grid is None:
            option = next(name for name in options if name in LEGEND)
            raise ValueError(f"{option} says how to read a grid; give grid too")
        if listed:
            options["walls"] = listed
        if grid is not None:
            table = _walls.file_bytes("grid", grid)
        if walls_file is not None:
            file = _walls.file_bytes("walls_file", walls_file)
        self._state = {
            "version": _options.PICKLE_VERSION,
            "options": options,
            "grid": table,
            "walls_file": file,
        }
        try:
            self._native = self._new_native()
        except UnnamedMark:
            # The first question may name the character, or else it raises this again.
            return
        _notes.tell(self._native.notes())

    @functools.cached_property
    def _by_marks(self) -> dict[str, Solver]:
        return {}

    def __repr__(self) -> str:
        options = self._state["options"]
        piece = options.get("steps") or options.get("piece", "knight")
        try:
            size = self._native.size()
        except UnnamedMark:
            return f"<Solver for {piece} on a grid>"
        board = "infinite" if size is None else f"{size[0]}x{size[1]}"
        return f"<Solver for {piece} on the {board} board>"

    def distance(self, start: Square | Squares, target: Square | Squares) -> int | None:
        """The fewest moves, or `None` if the target is proven unreachable."""
        solver, starts, targets = self._prepare(start, target)
        return solver._native.distance(starts, targets)

    def why_unreachable(
        self, start: Square | Squares, target: Square | Squares
    ) -> str | None:
        """The reason that there is no route, or `None` if there is one.

        >>> Solver("bishop").why_unreachable("a1", "a2")
        'wrong colour: the piece never leaves the colour it starts on'
        """
        solver, starts, targets = self._prepare(start, target)
        return solver._native.why_unreachable(starts, targets)

    def path(self, start: Square | Squares, target: Square | Squares) -> Route | None:
        """One shortest route, or `None`."""
        solver, starts, targets = self._prepare(start, target)
        legs = solver._native.path(starts, targets)
        if legs is None:
            return None
        return Route(solver, legs, solver._is_chess(starts, targets))

    def paths(
        self, start: Square | Squares, target: Square | Squares
    ) -> Iterator[Route]:
        """Every shortest route, each found when it is asked for. They may never end."""
        solver, starts, targets = self._prepare(start, target)
        routes = solver._native.paths(starts, targets)
        is_chess = solver._is_chess(starts, targets)
        # Unlike a generator, a map may be advanced by several threads at once.
        return map(functools.partial(Route, solver, is_chess=is_chess), routes)

    def count(self, start: Square | Squares, target: Square | Squares) -> int | float:
        """The number of shortest routes: an `int`, or `math.inf` for endlessly many."""
        solver, starts, targets = self._prepare(start, target)
        routes = solver._native.count(starts, targets)
        return math.inf if routes is None else routes

    def distances(
        self, queries: Any, *, columns: str | Sequence[str | int] | None = None
    ) -> NDArray[np.int64]:
        """The fewest moves for each query, or -1. Searches run on all cores.

        `queries` has rows `x1, y1, x2, y2` or rows of two squares. Or it is a
        DataFrame, whose columns are found by their names, as in a file for
        `minmoves batch`. `columns` gives other names, or numbers from 1.

        >>> table = {"pupil": ["Ann", "Bo"], "to": ["h8", "b2"], "from": ["a1", "a1"]}
        >>> Solver().distances(table).tolist()
        [6, 4]
        """
        from . import _queries

        row_col = "row_col" in self._state["options"]
        return _queries.distances(self._native, queries, columns, row_col)

    @overload
    def distance_map(
        self,
        start: Square | Squares,
        *,
        within: int | None = None,
        return_origin: Literal[False] = False,
    ) -> Map: ...
    @overload
    def distance_map(
        self,
        start: Square | Squares,
        *,
        within: int | None = None,
        return_origin: Literal[True],
    ) -> tuple[Map, Name]: ...
    def distance_map(
        self,
        start: Square | Squares,
        *,
        within: int | None = None,
        return_origin: bool = False,
    ) -> Map | tuple[Map, Name]:
        """Every square's distance, indexed `[row, column]`, or -1 if it is not reached.

        `within` stops at that many moves. The array is the whole board, unless the
        board is infinite or `return_origin` is set. Then it is the box around what was
        reached, and `return_origin` also returns the box's top left square.

        >>> king = Solver("king", "inf")
        >>> box, origin = king.distance_map((0, 0), within=1, return_origin=True)
        >>> box.tolist(), origin
        ([[1, 1, 1], [1, 0, 1], [1, 1, 1]], (-1, -1))
        """
        from . import _arrays

        starts = _arguments.ends("start", start)
        solver = self._for_ends(starts)
        within = optional_natural("within", within)
        distances = solver._native.distance_map(starts, within)
        if return_origin:
            origin = solver._name(distances.origin(), solver._is_chess(starts))
            return _arrays.map_array(distances, None), origin
        return _arrays.map_array(distances, solver._native.size())

    def histogram(
        self, start: Square | Squares, *, within: int | None = None
    ) -> list[int]:
        """How many squares lie at each distance, from 0."""
        starts = _arguments.ends("start", start)
        within = optional_natural("within", within)
        return self._for_ends(starts)._native.histogram(starts, within)

    def survey(self) -> Survey:
        """Looks at every ordered pair of open squares, on all cores."""
        return Survey(**self._native.survey())

    def verify(self, squares: Squares) -> Verdict[Route]:
        """Judges whether the route through these squares is legal and shortest."""
        text = _arguments.ordered_text("squares", squares)
        judgement = self._native.verify(text)
        if legs := judgement["shorter"]:
            judgement["shorter"] = Route(self, legs, self._native.is_chess(text))
        return Verdict(**judgement)

    def _prepare(
        self, start: Square | Squares, target: Square | Squares
    ) -> tuple[Solver, Ends, Ends]:
        """The solver to ask, and the two ends as the library takes them."""
        starts = _arguments.ends("start", start)
        targets = _arguments.ends("target", target)
        return self._for_ends(starts, targets), starts, targets

    def _for_ends(self, *ends: Ends) -> Solver:
        """This solver, or a twin whose grid has the marks among `ends`.

        A mark is an open square, so a new one may change the board.
        """
        named = _arguments.marks_among(ends)
        if not named or self._state["grid"] is None:
            return self
        options = self._state["options"]
        known = options.get("marks", "")
        new = "".join(sorted(set(named) - set(_arguments.each_mark(known))))
        if not new:
            return self
        if new not in self._by_marks:
            twin = Solver.__new__(Solver)
            twin_options = options | {"marks": known + new}
            twin.__setstate__(self._state | {"options": twin_options})
            has_read_grid = "_native" in vars(self)
            if not has_read_grid:
                _notes.tell(twin._native.notes())
            self._by_marks[new] = twin
        return self._by_marks[new]

    def _is_chess(self, *ends: Ends) -> bool:
        """Whether the first end that is given as squares is in chess notation."""
        for end in ends:
            if not isinstance(end, str):
                return False
            if not _arguments.marks_among([end]):
                return self._native.is_chess(end)
        return False
