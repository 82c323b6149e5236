"""Knows only one of the two exceptions to the formula."""

import sys


def plane(dx, dy):
    x, y = max(abs(dx), abs(dy)), min(abs(dx), abs(dy))
    bound = max((x + 1) // 2, (x + y + 2) // 3)
    return {(1, 0): 3}.get((x, y), bound + (bound + x + y) % 2)


print(plane(*map(int, sys.stdin.read().split())))
