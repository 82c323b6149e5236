"""What is to be said of someone's route or line."""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

Shorter = TypeVar("Shorter")
VerdictName = Literal["shortest", "longer", "illegal", "unfinished"]


@dataclass(frozen=True, kw_only=True)
class Verdict(Generic[Shorter]):
    """True only for a route or line that is legal and shortest."""

    verdict: VerdictName
    moves: int | None = None
    """The proven minimum, for "shortest" and "longer"."""
    shorter: Shorter | None = None
    """A shortest route or solution, for "longer"."""
    bad_move: int | None = None
    """The first move that cannot be made, counting from 1, for "illegal"."""
    reason: str | None = None
    """What is wrong with that move."""

    def __bool__(self) -> bool:
        return self.verdict == "shortest"
