"""Forgets the edges of the quarter plane."""

import sys


def plane(dx, dy):
    x, y = max(abs(dx), abs(dy)), min(abs(dx), abs(dy))
    bound = max((x + 1) // 2, (x + y + 2) // 3)
    return {(1, 0): 3, (2, 2): 4}.get((x, y), bound + (bound + x + y) % 2)


_, *numbers = map(int, sys.stdin.read().split())
for x, y in zip(numbers[::2], numbers[1::2], strict=True):
    print(plane(x - 1, y - 1))
