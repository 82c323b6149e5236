"""Breadth-first search."""

import sys
from collections import deque

LEAPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def solve(to_x, to_y):
    queue, seen = deque([(0, 0, 0)]), {(0, 0)}
    while queue:
        x, y, moves = queue.popleft()
        if (x, y) == (to_x, to_y):
            return moves
        for dx, dy in LEAPS:
            u, v = x + dx, y + dy
            if (u, v) not in seen:
                seen.add((u, v))
                queue.append((u, v, moves + 1))
    return -1


print(solve(*map(int, sys.stdin.read().split())))
