"""A route of any length, in little memory."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from . import _core
    from ._solver import Solver

Pair = tuple[int, int]
# Text or a pair, as the start was given. A union would make every use of one need a check.
Name = Any
SHOWN_SQUARES = 12


class Leg(NamedTuple):
    """A pattern of `(dx, dy)` steps, with `dy` growing downward, and how often it repeats."""

    steps: tuple[Pair, ...]
    times: int


class Route:
    """A shortest route. Iterating gives its squares lazily, in the form in which the start was given.

    >>> import minmoves
    >>> route = minmoves.path("a1", "c3", piece="king")
    >>> route.moves, list(route), route[-1]
    (2, ['a1', 'b2', 'c3'], 'c3')
    >>> minmoves.path((0, 0), (10**18, 0), board="inf", piece="wazir").legs
    (Leg(steps=((1, 0),), times=1000000000000000000),)
    """

    def __init__(self, solver: Solver, legs: _core._Legs, is_chess: bool) -> None:
        self._solver, self._legs, self._is_chess = solver, legs, is_chess

    @property
    def moves(self) -> int:
        """The number of moves, which is one less than the number of squares."""
        return sum(len(steps) * times for steps, times in self._legs[1])

    @property
    def squares(self) -> list[Name]:
        """All its squares at once. Iterate over a very long route instead."""
        return list(self)

    @property
    def legs(self) -> tuple[Leg, ...]:
        """The route as repeated patterns."""
        return tuple(Leg(tuple(steps), times) for steps, times in self._legs[1])

    def to_svg(self) -> str:
        """The numbered route on its board, as an SVG document."""
        return self._solver._core.draw(self._legs, self._is_chess, False).decode()

    def to_png(self) -> bytes:
        """The same picture, as a PNG file."""
        return self._solver._core.draw(self._legs, self._is_chess, True)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __iter__(self) -> Iterator[Name]:
        (x, y), legs = self._legs
        yield self._solver._name((x, y), self._is_chess)
        for steps, times in legs:
            for _ in range(times):
                for dx, dy in steps:
                    x, y = x + dx, y + dy
                    yield self._solver._name((x, y), self._is_chess)

    def __getitem__(self, index: int) -> Name:
        """The square after so many moves, without walking there."""
        if not -self.moves - 1 <= operator.index(index) <= self.moves:
            raise IndexError(f"the route has the squares 0 to {self.moves}")
        left, ((x, y), legs) = operator.index(index) % (self.moves + 1), self._legs
        for steps, times in legs:
            made = min(left, len(steps) * times)
            rounds, rest = divmod(made, len(steps))
            for number, (dx, dy) in enumerate(steps):
                x, y = x + dx * (rounds + (number < rest)), y + dy * (rounds + (number < rest))
            left -= made
        return self._solver._name((x, y), self._is_chess)

    def __len__(self) -> int:
        return self.moves + 1

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        return self._legs == other._legs if isinstance(other, Route) else NotImplemented

    def __hash__(self) -> int:
        return hash((self._legs[0], self.legs))

    def __repr__(self) -> str:
        shown = " ".join(map(str, itertools.islice(self, SHOWN_SQUARES)))
        rest = f" ... {self[-1]}" if self.moves >= SHOWN_SQUARES else ""
        return f"<Route of {self.moves} move{'' if self.moves == 1 else 's'}: {shown}{rest}>"
