"""A route of any length, in little memory."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Iterator
from typing import Any, NamedTuple

from . import _core
from ._base_solver import BaseSolver
from ._types import Name, Pair

# Up to so many moves, an iterator names all the squares at once, which is quicker.
FEW_MOVES = 2**16
SHOWN_SQUARES = 12


class Leg(NamedTuple):
    """A pattern of `(dx, dy)` steps, and how often it repeats. `dy` grows downward."""

    steps: tuple[Pair, ...]
    times: int


class Route:
    """A shortest route. Its squares are written as the start was, lazily if many.

    >>> import minmoves
    >>> route = minmoves.path("a1", "c3", piece="king")
    >>> route.moves, list(route), route[-1]
    (2, ['a1', 'b2', 'c3'], 'c3')
    >>> minmoves.path((0, 0), (10**18, 0), board="inf", piece="wazir").legs
    (Leg(steps=((1, 0),), times=1000000000000000000),)
    """

    def __init__(self, solver: BaseSolver, legs: _core.Legs, is_chess: bool) -> None:
        # Pickles hold these three by name.
        self._solver = solver
        self._legs = legs
        self._is_chess = is_chess

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_legs": (self._legs.start, self._legs.patterns)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _legs=_core.Legs(*state["_legs"]))

    @property
    def moves(self) -> int:
        """The number of moves, which is one less than the number of squares."""
        return self._legs.moves

    @property
    def squares(self) -> list[Name]:
        """All its squares at once. Iterate over a very long route instead."""
        return list(self)

    @property
    def legs(self) -> tuple[Leg, ...]:
        """The route as repeated patterns."""
        return tuple(Leg(tuple(steps), times) for steps, times in self._legs.patterns)

    @property
    def broken_walls(self) -> list[Name]:
        """The walls on which its moves end, in order. See `breaks` of `Solver`."""
        expenses = self._solver._native.expenses(self._legs)
        return [self._name(end) for _, end, is_break, _ in expenses if is_break]

    @property
    def special_moves(self) -> list[tuple[Name, Name]]:
        """Both ends of each move that only the `special` piece can make, in order."""
        expenses = self._solver._native.expenses(self._legs)
        return [
            (self._name(start), self._name(end))
            for start, end, _, is_special in expenses
            if is_special
        ]

    def _name(self, square: Pair) -> Name:
        return self._solver._name(square, self._is_chess)

    def to_svg(self) -> str:
        """The numbered route on its board, as an SVG document."""
        return self._draw(is_png=False).decode()

    def to_png(self) -> bytes:
        """The same picture, as a PNG file."""
        return self._draw(is_png=True)

    def _draw(self, is_png: bool) -> bytes:
        return self._solver._native.draw(self._legs, self._is_chess, is_png)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __iter__(self) -> Iterator[Name]:
        if self._is_chess or self.moves > FEW_MOVES:
            return self._walk()
        return iter(self._solver._native.all_numbers(self._legs))

    def _walk(self) -> Iterator[Name]:
        x, y = self._legs.start
        yield self._name((x, y))
        for steps, times in self._legs.patterns:
            for _ in range(times):
                for dx, dy in steps:
                    x, y = x + dx, y + dy
                    yield self._name((x, y))

    def __getitem__(self, index: int) -> Name:
        """The square after so many moves, without walking there."""
        index = operator.index(index)
        squares = self.moves + 1
        if not -squares <= index < squares:
            raise IndexError(f"the route has the squares 0 to {self.moves}")
        moves_left = index % squares
        x, y = self._legs.start
        for steps, times in self._legs.patterns:
            moves_in_leg = min(moves_left, len(steps) * times)
            moves_left -= moves_in_leg
            # Every step is made in each whole round, and the first few once more.
            rounds, extra_steps = divmod(moves_in_leg, len(steps))
            for number, (dx, dy) in enumerate(steps):
                repeats = rounds + 1 if number < extra_steps else rounds
                x += dx * repeats
                y += dy * repeats
        return self._name((x, y))

    def __len__(self) -> int:
        return self.moves + 1

    def __bool__(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Route):
            return NotImplemented
        return self._legs == other._legs

    def __hash__(self) -> int:
        return hash(self._legs)

    def __repr__(self) -> str:
        shown = " ".join(map(str, itertools.islice(self, SHOWN_SQUARES)))
        rest = f" ... {self[-1]}" if self.moves >= SHOWN_SQUARES else ""
        unit = "move" if self.moves == 1 else "moves"
        return f"<Route of {self.moves} {unit}: {shown}{rest}>"
