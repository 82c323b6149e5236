"""Ends a ray at any square that was seen before."""

import sys
from collections import deque

size, *words = sys.stdin.read().split()
n = int(size)
row, col, to_row, to_col = map(int, words[n:])
queue, moves = deque([(row, col)]), {(row, col): 0}
while queue:
    here = queue.popleft()
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        r, c = here[0] + dr, here[1] + dc
        while 0 <= r < n and 0 <= c < n and words[r][c] == "." and (r, c) not in moves:
            moves[r, c] = moves[here] + 1
            queue.append((r, c))
            r, c = r + dr, c + dc
print(moves.get((to_row, to_col), -1))
