"""The methods that the page shows.

`methods.ts` follows each step for step, and a test compares the two.
"""

from collections import deque
from heapq import heappop, heappush

Square = tuple[int, int]

LEAPS = [(1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2)]
STRAIGHT = [(0, -1), (1, 0), (0, 1), (-1, 0)]
DIAGONAL = [(1, -1), (1, 1), (-1, 1), (-1, -1)]

# The board's side, or None for the infinite board.
side: int | None = 8
visits: list[Square] = []


def visit(square: Square) -> None:
    """Only keeps count, for the picture."""
    visits.append(square)


def is_on_board(x: int, y: int) -> bool:
    return side is None or (0 <= x < side and 0 <= y < side)


def leaps(square: Square) -> list[Square]:
    x, y = square
    return [(x + dx, y + dy) for dx, dy in LEAPS if is_on_board(x + dx, y + dy)]


def ray(square: Square, step: Square) -> list[Square]:
    """The squares from this one to the edge."""
    x, y = square[0] + step[0], square[1] + step[1]
    return [(x, y), *ray((x, y), step)] if is_on_board(x, y) else []


def fold(square: Square) -> Square:
    """Its mirror image in the quadrant."""
    return abs(square[0]), abs(square[1])


def at_least(square: Square, target: Square) -> int:
    """A leap covers at most 2 along one axis, and 3 along both together."""
    dx, dy = abs(square[0] - target[0]), abs(square[1] - target[1])
    return max((dx + 1) // 2, (dy + 1) // 2, (dx + dy + 2) // 3)


def depth_first(start: Square, target: Square, most: int) -> int:
    best = {target: most + 1}

    def walk(square: Square, moves: int) -> None:
        if moves < min(best[target], best.get(square, most + 1)):
            visit(square)
            best[square] = moves
            for near in leaps(square):
                walk(near, moves + 1)

    walk(start, 0)
    return best[target] if best[target] <= most else -1


def breadth_first(start: Square, target: Square) -> int:
    moves = {start: 0}
    queue = deque([start])
    while queue:
        square = queue.popleft()
        visit(square)
        if square == target:
            return moves[square]
        for near in leaps(square):
            if near not in moves:
                moves[near] = moves[square] + 1
                queue.append(near)
    return -1


def from_both_ends(start: Square, target: Square) -> int:
    ours, theirs = {start: 0}, {target: 0}
    layer, their_layer = [start], [target]
    while layer:
        next_layer = []
        for square in layer:
            visit(square)
            if square in theirs:
                return ours[square] + theirs[square]
            for near in leaps(square):
                if near not in ours:
                    ours[near] = ours[square] + 1
                    next_layer.append(near)
        ours, theirs = theirs, ours
        layer, their_layer = their_layer, next_layer
    return -1


def in_a_quadrant(target: Square) -> int:
    moves = {(0, 0): 0}
    queue = deque([(0, 0)])
    while True:
        square = queue.popleft()
        visit(square)
        if square == fold(target):
            return moves[square]
        for near in map(fold, leaps(square)):
            if near not in moves:
                moves[near] = moves[square] + 1
                queue.append(near)


def a_star(start: Square, target: Square) -> int:
    done = set()
    heap = [(0, 0, start)]
    while heap:
        total, left, square = heappop(heap)
        if square not in done:
            visit(square)
            done.add(square)
            moves = total - left
            if square == target:
                return moves
            for near in leaps(square):
                left = at_least(near, target)
                heappush(heap, (moves + 1 + left, left, near))
    return -1


def capture(rook: Square, bishop: Square, queen: Square) -> int:
    for piece, steps in (rook, STRAIGHT), (bishop, DIAGONAL):
        for step in steps:
            for square in ray(piece, step):
                visit(square)
                if square == queen:
                    return 1
                if square in (rook, bishop):
                    break
    return 2
