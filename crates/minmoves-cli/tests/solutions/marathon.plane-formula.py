"""Uses the formula for the plane in a corner too."""

import sys


def plane(dx, dy):
    x, y = max(abs(dx), abs(dy)), min(abs(dx), abs(dy))
    bound = max((x + 1) // 2, (x + y + 2) // 3)
    return {(1, 0): 3, (2, 2): 4}.get((x, y), bound + (bound + x + y) % 2)


_, _, x, y, to_x, to_y = map(int, sys.stdin.read().split())
print(plane(x - to_x, y - to_y))
