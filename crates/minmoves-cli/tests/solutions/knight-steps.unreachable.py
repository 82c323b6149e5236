"""Forgets that there may be no route."""

import sys
from collections import deque

LEAPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def solve(n, row, col, to_row, to_col):
    queue, seen = deque([(row, col, 0)]), {(row, col)}
    while queue:
        x, y, moves = queue.popleft()
        if (x, y) == (to_row, to_col):
            return moves
        for dx, dy in LEAPS:
            u, v = x + dx, y + dy
            if 0 <= u < n and 0 <= v < n and (u, v) not in seen:
                seen.add((u, v))
                queue.append((u, v, moves + 1))
    return moves


print(solve(*map(int, sys.stdin.read().split())))
