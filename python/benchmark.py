"""Times minmoves beside its peers, and checks that the answers agree.

`MINMOVES_MAPS` names a folder with Moving AI's `maze512-2-0.map`, for the last race.
"""

import os
import statistics
import timeit
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

import minmoves
import numpy as np
import scipy.sparse
import tcod.path
from numpy.typing import NDArray

Array = NDArray[Any]
Pair = tuple[int, int]
Work = Callable[[], Any]
SIDE = 1000
CENTRE = (SIDE // 2, SIDE // 2)
LEAPS = [(a * x, b * y) for x, y in [(1, 2), (2, 1)] for a in (1, -1) for b in (1, -1)]
STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


def race(title: str, ours: Work, peers: dict[str, Work]) -> None:
    def median_seconds(work: Work) -> float:
        return statistics.median(timeit.repeat(work, number=1, repeat=9))

    own = median_seconds(ours)
    print(f"{title}\n  {'minmoves':32}{own * 1e3:9.1f} ms")
    for name, peer in peers.items():
        if not np.array_equal(peer(), ours()):
            raise SystemExit(f"{name} gives other answers")
        seconds = median_seconds(peer)
        print(f"  {name:32}{seconds * 1e3:9.1f} ms {seconds / own:7.1f}x")


def graph_of(walls: Array, leaps: list[Pair]) -> Any:
    width = walls.shape[1]
    rows, columns = np.nonzero(~walls)
    is_open = np.pad(~walls, 2)
    sources, targets = [], []
    for down, right in leaps:
        legal = (rows * width + columns)[is_open[rows + down + 2, columns + right + 2]]
        sources.append(legal)
        targets.append(legal + down * width + right)
    ends = (
        np.concatenate(sources).astype(np.int32),
        np.concatenate(targets).astype(np.int32),
    )
    return scipy.sparse.csr_array(
        (np.ones(len(ends[0])), ends), shape=(walls.size, walls.size)
    )


def scipy_map(graph: Any) -> Array:
    found = scipy.sparse.csgraph.dijkstra(graph, indices=CENTRE[0] * SIDE + CENTRE[1])
    return np.where(np.isinf(found), -1, found).reshape(SIDE, SIDE)


def tcod_map(walls: Array) -> Array:
    edges = np.zeros((5, 5), int)
    for down, right in LEAPS:
        edges[2 + down, 2 + right] = 1
    found = tcod.path.maxarray(walls.shape, np.int32)
    found[CENTRE] = 0
    tcod.path.dijkstra2d(found, (~walls).astype(np.int8), edge_map=edges, out=found)
    return np.where(found == np.iinfo(np.int32).max, -1, found)


def numpy_formula(queries: Array) -> Array:
    """Exact on a square board with a side of 5 or more."""
    dx, dy = (
        np.abs(queries[:, 0] - queries[:, 2]),
        np.abs(queries[:, 1] - queries[:, 3]),
    )
    long, both = np.maximum(dx, dy), dx + dy
    moves: Array = np.maximum((long + 1) >> 1, (both + 2) // 3)
    # Each leap changes the square's colour.
    moves += (moves + both) & 1
    moves[(both == 1) | ((dx == 2) & (dy == 2))] += 2
    # A corner's diagonal neighbour takes 4 moves.
    near = np.flatnonzero((dx == 1) & (dy == 1))
    on_edge = queries[near] % (SIDE - 1) == 0
    moves[near[on_edge[:, :2].all(axis=1) | on_edge[:, 2:].all(axis=1)]] = 4
    return moves


def plain_search(grid: list[list[int]], start: Pair, target: Pair) -> int | None:
    height, width = len(grid), len(grid[0])
    queue, seen = deque([(*start, 0)]), {start}
    while queue:
        x, y, moves = queue.popleft()
        if (x, y) == target:
            return moves
        for dx, dy in STEPS:
            a, b = x + dx, y + dy
            is_open = 0 <= a < width and 0 <= b < height and not grid[b][a]
            if is_open and (a, b) not in seen:
                seen.add((a, b))
                queue.append((a, b, moves + 1))
    return None


def race_one_off_calls(random: np.random.Generator) -> None:
    walls = (random.random((1000, 5, 5)) < 0.2).astype(int)
    walls[:, 0, 0] = walls[:, 4, 4] = 0
    grids, ends = walls.tolist(), ((0, 0), (4, 4))
    race(
        "A wazir's distance on each of 1000 lists of 5x5 with 20% walls",
        lambda: [minmoves.distance(*ends, piece="wazir", walls=grid) for grid in grids],
        {"A plain search": lambda: [plain_search(grid, *ends) for grid in grids]},
    )


def scipy_routes(
    graph: Any, width: int, start: Pair, targets: list[Pair]
) -> list[list[Pair]]:
    first = start[1] * width + start[0]
    _, found = scipy.sparse.csgraph.breadth_first_order(graph, first)
    predecessors = found.tolist()
    routes = []
    for x, y in targets:
        node, route = y * width + x, []
        while node >= 0:
            route.append((node % width, node // width))
            node = predecessors[node]
        routes.append(route[::-1])
    return routes


def race_routes(random: np.random.Generator, file: Path) -> None:
    header_lines = 4
    rows = file.read_text("ascii").splitlines()[header_lines:]
    walls = np.array([list(row) for row in rows]) != "."
    chosen = random.choice(np.argwhere(~walls), 201).tolist()
    start, *targets = [(x, y) for y, x in chosen]
    graph = graph_of(walls, STEPS)

    def our_routes() -> list[list[Pair]]:
        # A new solver, so that no run has the map of the one before.
        solver = minmoves.Solver("wazir", walls=walls)
        return [list(solver.path(start, target) or []) for target in targets]

    def their_routes() -> list[list[Pair]]:
        return scipy_routes(graph, walls.shape[1], start, targets)

    # Routes may tie, so their lengths are compared.
    race(
        f"A wazir's 200 routes from one start on {file.stem}, as lists of squares",
        lambda: list(map(len, our_routes())),
        {"SciPy, its graph already built": lambda: list(map(len, their_routes()))},
    )


def main() -> None:
    random = np.random.default_rng(1)
    walls = random.random((SIDE, SIDE)) < 0.2
    walls[CENTRE] = False
    graph = graph_of(walls, LEAPS)
    race(
        "A knight's map of 1000x1000 with 20% walls",
        lambda: minmoves.distance_map(CENTRE, walls=walls),
        {
            "SciPy, its graph already built": lambda: scipy_map(graph),
            "tcod": lambda: tcod_map(walls),
        },
    )
    queries = random.integers(0, SIDE, (1_000_000, 4))
    race(
        "A million queries on the open 1000x1000 board",
        lambda: minmoves.distances(queries, board=SIDE),
        {"The closed form in NumPy": lambda: numpy_formula(queries)},
    )
    race_one_off_calls(random)
    if folder := os.environ.get("MINMOVES_MAPS"):
        race_routes(random, Path(folder, "maze512-2-0.map"))


if __name__ == "__main__":
    main()
