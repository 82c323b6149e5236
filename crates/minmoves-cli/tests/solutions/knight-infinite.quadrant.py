"""Folds the target into one quadrant, and leaves no margin behind the axes."""

import sys
from collections import deque

LEAPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def solve(to_x, to_y):
    queue, seen = deque([(0, 0, 0)]), {(0, 0)}
    while queue:
        x, y, moves = queue.popleft()
        if (x, y) == (abs(to_x), abs(to_y)):
            return moves
        for dx, dy in LEAPS:
            u, v = x + dx, y + dy
            if u >= 0 and v >= 0 and (u, v) not in seen:
                seen.add((u, v))
                queue.append((u, v, moves + 1))
    return -1


print(solve(*map(int, sys.stdin.read().split())))
