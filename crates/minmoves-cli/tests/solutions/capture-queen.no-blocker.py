"""Lets the white pieces pass through each other."""

import sys

a, b, c, d, e, f = map(int, sys.stdin.read().split())
rook = a == e or b == f
bishop = abs(c - e) == abs(d - f)
print(1 if rook or bishop else 2)
