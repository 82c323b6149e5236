"""Puzzles in which only one side moves."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from . import _arguments, _core, _first_pickles, _notes, _options, _second_pickles
from ._arguments import piece_text, square_text, squares_text
from ._types import LimitOptions, Pair, Square, Squares
from ._verdict import Verdict

if TYPE_CHECKING:
    from typing_extensions import Unpack

    class Options(LimitOptions, total=False):
        capture: Square | None
        reach: Square | None
        stars: Squares | None
        visit: Squares | None
        arrange: str | None
        check: bool
        mate: bool
        stalemate: bool
        by: str | None
        diagram: str | None
        castle: bool
        helpmate: bool
        helpstalemate: bool
        selfmate: bool
        rules: str | None
        no_capture: bool
        both_sides: bool
        alternate: bool
        circe: bool
        promote: str | None
        define: Mapping[str, str | Pair] | None
        method: str


class Puzzle:
    """A position with one goal.

    With stars in the FEN and no goal, the goal is to collect them.

    Args:
        fen: Any rectangle, with `*` for a wall and `@` for a star.
        capture: Take the piece on this square, or "any" or "all" pieces.
        reach: Put a piece on this square.
        stars: Collect stars on these squares, in any order.
        visit: End moves on these squares, in this order.
        arrange, diagram: Bring the mover's pieces, or those of both colours, to this
            FEN placement.
        check, mate, stalemate, castle: As in chess.
        helpmate, helpstalemate: Let the other side mate, or stalemate, in one.
        selfmate: Leave the other side only moves that mate.
        by: With `reach`, the letters of the pieces that count.
        rules: "free", "safe", "guarded", "apart" or "series". By default "series" for
            castling and the goals that concern a king, otherwise "free".
        no_capture: Forbid taking pieces, though not stars.
        both_sides: With `arrange` or `diagram`, either colour may move.
        alternate: With `both_sides`, the colours take turns.
        circe: Return a captured piece to its home square, if that is empty.
        promote: The letters of what pawns may become. By default "QRBN".
        define: The pieces of more letters, as in `{"C": "camel"}`.
        method: "auto", "astar" for A* alone, or "bfs" to search without lower bounds.
        max_memory, timeout, max_moves, max_nodes: As for `Solver`.

    >>> maze = Puzzle("7k/8/5p1B/8/2r5/8/5r2/8", check=True, rules="safe")
    >>> print(maze.solve())
    Be3 Bxf2 Bb6 Bd8 Bxf6+
    >>> maze.verify("Bg7").reason
    "'Bg7' lets the other side capture: the king on h8 takes on g7"
    """

    def __init__(
        self,
        fen: str,
        *,
        capture: Square | None = None,
        reach: Square | None = None,
        stars: Squares | None = None,
        visit: Squares | None = None,
        arrange: str | None = None,
        check: bool = False,
        mate: bool = False,
        stalemate: bool = False,
        by: str | None = None,
        diagram: str | None = None,
        castle: bool = False,
        helpmate: bool = False,
        helpstalemate: bool = False,
        selfmate: bool = False,
        rules: str | None = None,
        no_capture: bool = False,
        both_sides: bool = False,
        alternate: bool = False,
        circe: bool = False,
        promote: str | None = None,
        define: Mapping[str, str | Pair] | None = None,
        method: str = "auto",
        max_memory: int | str | None = None,
        timeout: float | None = None,
        max_moves: int | None = None,
        max_nodes: int | None = None,
    ) -> None:
        _arguments.check_type("fen", fen, str, "text")
        options = _options.given(
            fen=fen,
            capture=None if capture is None else square_text("capture", capture),
            reach=None if reach is None else square_text("reach", reach),
            stars=None if stars is None else squares_text("stars", stars),
            visit=None if visit is None else _arguments.ordered_text("visit", visit),
            arrange=_options.text("arrange", arrange),
            check=_options.flag("check", bool(check)),
            mate=_options.flag("mate", bool(mate)),
            stalemate=_options.flag("stalemate", bool(stalemate)),
            by=_options.text("by", by),
            diagram=_options.text("diagram", diagram),
            castle=_options.flag("castle", castle),
            helpmate=_options.flag("helpmate", helpmate),
            helpstalemate=_options.flag("helpstalemate", helpstalemate),
            selfmate=_options.flag("selfmate", selfmate),
            define=_definitions(define),
            rules=_options.text("rules", rules),
            no_capture=_options.flag("no_capture", no_capture),
            both_sides=_options.flag("both_sides", both_sides),
            alternate=_options.flag("alternate", alternate),
            circe=_options.flag("circe", circe),
            promote=_options.text("promote", promote),
            method=_options.text("method", method),
        )
        options |= _options.limits(max_memory, timeout, max_moves, max_nodes)
        self.__setstate__({"version": _options.PICKLE_VERSION, "options": options})
        _notes.tell(self._native.notes())

    def __getstate__(self) -> dict[str, Any]:
        return self._state

    def __setstate__(self, state: dict[str, Any] | tuple[Any, ...]) -> None:
        if isinstance(state, tuple):
            state = _first_pickles.puzzle_state(state)
        _options.check_version(state)
        if state["version"] == 2:
            state = _second_pickles.puzzle_state(state)
        self._state = state
        self._native = _core.Puzzle(_options.pairs(state["options"]))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzle):
            return NotImplemented
        return self._state == other._state

    def __hash__(self) -> int:
        return hash(self.fen)

    def __repr__(self) -> str:
        return f"<Puzzle {self.fen}: {self._native.task()}, rules={self.rules!r}>"

    @property
    def fen(self) -> str:
        """The position, with its stars."""
        return self._native.fen()

    @property
    def rules(self) -> str:
        """The rules in force."""
        return self._native.rules()

    def why_unreachable(self) -> str | None:
        """The reason that there is no solution, or `None` if there is one."""
        return self._native.why_unreachable()

    def solve(self, *, count: bool = False) -> Solution | None:
        """One shortest solution, or `None` if there is proven to be none.

        `count` also counts them.
        """
        found = self._native.solve(count)
        return None if found is None else self._solution(*found)

    def solutions(self) -> Iterator[Solution]:
        """Every shortest solution, each found when it is asked for."""
        return map(self._solution, self._native.lines())

    def verify(self, line: str | Iterable[str] | Solution) -> Verdict[Solution]:
        """Judges a line in SAN or coordinates, such as "Nc3 Ne2"."""
        text = str(line) if isinstance(line, str | Solution) else " ".join(line)
        judgement = self._native.verify(text)
        if written := judgement["shorter"]:
            judgement["shorter"] = self._solution(written)
        return Verdict(**judgement)

    def to_svg(self) -> str:
        """The position, as an SVG document."""
        return self._native.draw(None, is_png=False).decode()

    def to_png(self) -> bytes:
        """The same picture, as a PNG file."""
        return self._native.draw(None, is_png=True)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def _solution(
        self, written: _core._Written, solutions: int | None = None
    ) -> Solution:
        moves = len(written["line"])
        return Solution(moves=moves, solutions=solutions, puzzle=self, **written)


def _definitions(define: Mapping[str, str | Pair] | None) -> list[str]:
    """Each as the command takes it, such as "C=camel"."""
    if define is None:
        return []
    if not isinstance(define, Mapping):
        raise TypeError("define must map letters to pieces, as in {'C': 'camel'}")
    return [
        f"{letter}={piece_text('piece', piece)}" for letter, piece in define.items()
    ]


@dataclass(frozen=True, kw_only=True)
class Solution:
    """A shortest line. It prints in SAN, and draws itself in a notebook."""

    moves: int
    line: list[str] = field(hash=False)
    """Each move as two squares and any promotion, such as "h7h8n"."""
    san: list[str] = field(hash=False)
    solutions: int | None
    """How many lines are as short, if they were counted."""
    puzzle: Puzzle = field(repr=False)
    reply: str | None = field(default=None, repr=False)
    """The other side's move that ends a helpmate, a helpstalemate or a selfmate."""
    reply_san: str | None = field(default=None, repr=False)

    def to_svg(self) -> str:
        """The position with numbered arrows, as an SVG document."""
        return self.puzzle._native.draw(" ".join(self.line), is_png=False).decode()

    def to_png(self) -> bytes:
        """The same picture, as a PNG file."""
        return self.puzzle._native.draw(" ".join(self.line), is_png=True)

    def to_pgn(self) -> str:
        """The line as a game of orthodox chess, with null moves for the idle side."""
        return self.puzzle._native.pgn(" ".join(self.line))

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __str__(self) -> str:
        return " ".join(self.san)


def solve(
    fen: str, *, count: bool = False, **options: Unpack[Options]
) -> Solution | None:
    """One shortest solution, or `None`. `count` also counts them.

    `Puzzle` lists the options.

    >>> solve("8/8/8/8/8/8/8/N7", reach="c1", count=True)
    Solution(moves=2, line=['a1b3', 'b3c1'], san=['Nb3', 'Nc1'], solutions=1)
    """
    return Puzzle(fen, **options).solve(count=count)


def generate(
    piece: str = "knight",
    moves: int | None = None,
    *,
    puzzles: int = 1,
    star_count: int | None = None,
    seed: int = 0,
    max_memory: int | str | None = None,
    timeout: float | None = None,
    max_moves: int | None = None,
    max_nodes: int | None = None,
) -> list[Puzzle]:
    """Composes chess mazes, or with `star_count` star levels, each with one solution.

    The piece is the knight, bishop, rook or queen. `moves` is the exact length: by
    default 5, or the number of stars. A seed gives the same puzzles on every machine.
    `Solver` lists the limits.

    >>> [maze.solve().moves for maze in generate("rook", 4, puzzles=2)]
    [4, 4]
    """
    options = _options.given(
        piece=_options.text("piece", piece),
        moves=_options.number("moves", moves),
        puzzles=_options.number("puzzles", puzzles),
        star_count=_options.number("star_count", star_count),
        seed=_options.number("seed", seed),
    )
    options |= _options.limits(max_memory, timeout, max_moves, max_nodes)
    fens = _core.generate(_options.pairs(options))
    if star_count:
        return [Puzzle(fen) for fen in fens]
    return [Puzzle(fen, check=True, rules="safe") for fen in fens]


def sheet_html(puzzles: Iterable[Puzzle], title: str = "Puzzles") -> str:
    """A printable sheet as one HTML file, with the answers on a page of their own.

    >>> "<h2>Answers</h2>" in sheet_html(generate(star_count=3))
    True
    """
    solved = []
    for puzzle in puzzles:
        _arguments.check_type("each of puzzles", puzzle, Puzzle, "a Puzzle")
        solution = puzzle.solve()
        if solution is None:
            raise ValueError(f"{puzzle!r} has no solution; leave it off the sheet")
        solved.append((puzzle._native, " ".join(solution.line)))
    return _core.sheet_html(title, solved)
