"""`Solver`'s methods, for one question at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, overload

from . import _arguments, _core
from ._solver import Solver

if TYPE_CHECKING:
    import os
    from collections.abc import Iterable, Iterator, Sequence

    import numpy as np
    from numpy.typing import ArrayLike, NDArray
    from typing_extensions import Unpack

    from ._route import Route
    from ._solver import Map
    from ._survey import Survey
    from ._types import (
        BoardSize,
        Cells,
        Corners,
        LimitOptions,
        Name,
        Pair,
        Square,
        Squares,
    )
    from ._verdict import Verdict

    class Options(LimitOptions, total=False):
        piece: str | Pair | None
        board: BoardSize | None
        walls: Squares | ArrayLike | None
        steps: str | Iterable[Pair] | None
        grid: str | os.PathLike[str] | None
        open: Cells | None
        blocked: Cells | None
        marks: str | None
        skip_lines: int | None
        walls_file: str | os.PathLike[str] | None
        cell: int | None
        corners: Corners | None
        breaks: int | None
        special: str | Pair | None
        special_moves: int | None
        method: str
        row_col: bool
        one_based: bool


def _solver(options: Options, *ends: object) -> Solver:
    """A solver that is told of the marks among `ends`, and so reads its grid once."""
    if marks := _arguments.marks_among(ends):
        options["marks"] = (options.get("marks") or "") + "".join(marks)
    solver = Solver.__new__(Solver)
    solver._read(dict(options))
    return solver


def distance(
    start: Square | Squares, target: Square | Squares, **options: Unpack[Options]
) -> int | None:
    """The fewest moves, or `None` if the target is proven unreachable.

    `Solver` lists the options.

    >>> distance((0, 0), (10**18, 10**18), board="inf")
    666666666666666668
    >>> distance("a1", "a2", piece="bishop") is None
    True
    """
    return _solver(options, start, target).distance(start, target)


def why_unreachable(
    start: Square | Squares, target: Square | Squares, **options: Unpack[Options]
) -> str | None:
    """The reason that there is no route, or `None` if there is one.

    `Solver` lists the options.

    >>> why_unreachable("a1", "b2", board=3)
    'board too narrow: the edges leave no room for a route'
    """
    return _solver(options, start, target).why_unreachable(start, target)


def path(
    start: Square | Squares, target: Square | Squares, **options: Unpack[Options]
) -> Route | None:
    """One shortest route, or `None`. It draws itself in a notebook.

    `Solver` lists the options.

    >>> path("a1", "c2")
    <Route of 1 move: a1 c2>
    """
    return _solver(options, start, target).path(start, target)


def paths(
    start: Square | Squares, target: Square | Squares, **options: Unpack[Options]
) -> Iterator[Route]:
    """Every shortest route, each found when it is asked for.

    `Solver` lists the options.

    >>> [route[1] for route in paths("a1", "h8", piece="rook")]
    ['a8', 'h1']
    """
    return _solver(options, start, target).paths(start, target)


def count(
    start: Square | Squares, target: Square | Squares, **options: Unpack[Options]
) -> int | float:
    """The number of shortest routes: an `int`, or `math.inf`.

    `Solver` lists the options.

    >>> count((0, 0), (85, 85), board=86)
    42262219681415275696
    """
    return _solver(options, start, target).count(start, target)


def distances(
    queries: Any,
    *,
    columns: str | Sequence[str | int] | None = None,
    **options: Unpack[Options],
) -> NDArray[np.int64]:
    """The fewest moves for each row `x1, y1, x2, y2`, or -1.

    See `Solver` and `Solver.distances`.

    >>> distances([[0, 0, 2, 2], [0, 0, 1, 1]], board=3).tolist()
    [4, -1]
    """
    return Solver(**options).distances(queries, columns=columns)


@overload
def distance_map(
    start: Square | Squares,
    *,
    within: int | None = None,
    return_origin: Literal[False] = False,
    **options: Unpack[Options],
) -> Map: ...
@overload
def distance_map(
    start: Square | Squares,
    *,
    within: int | None = None,
    return_origin: Literal[True],
    **options: Unpack[Options],
) -> tuple[Map, Name]: ...
def distance_map(
    start: Square | Squares,
    *,
    within: int | None = None,
    return_origin: bool = False,
    **options: Unpack[Options],
) -> Map | tuple[Map, Name]:
    """Every square's distance, indexed `[row, column]`, or -1.

    See `Solver` and `Solver.distance_map`.

    >>> distance_map((0, 0), piece="rook", walls=[".#.", "..."]).tolist()
    [[0, -1, 3], [1, 2, 2]]
    """
    if return_origin:
        return _solver(options, start).distance_map(
            start, within=within, return_origin=True
        )
    return _solver(options, start).distance_map(start, within=within)


def histogram(
    start: Square | Squares, *, within: int | None = None, **options: Unpack[Options]
) -> list[int]:
    """How many squares lie at each distance, from 0.

    `Solver` lists the options.

    >>> histogram((0, 0), within=3, board="inf")
    [1, 8, 32, 68]
    """
    return _solver(options, start).histogram(start, within=within)


def survey(**options: Unpack[Options]) -> Survey:
    """Looks at every ordered pair of open squares, on all cores.

    `Solver` lists the options.

    >>> survey(board=100).diameter
    67
    """
    return Solver(**options).survey()


def verify(squares: Squares, **options: Unpack[Options]) -> Verdict[Route]:
    """Judges whether a route is legal and shortest.

    `Solver` lists the options.

    >>> bool(verify("a1 b3 c5")), verify(["a1", "b3", "a1", "c2"]).shorter
    (True, <Route of 1 move: a1 c2>)
    """
    return Solver(**options).verify(squares)


def pieces() -> dict[str, str]:
    """The named pieces, each with its definition.

    >>> pieces()["amazon"]
    'QN'
    """
    return dict(_core.pieces())
