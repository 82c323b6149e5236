"""Plain lists and the squares of routes take short cuts. Each has a slow twin here."""

import itertools
import pickle
import random

import minmoves
import numpy as np
import pytest


def small_and_random_masks():
    for cells in itertools.product([False, True], repeat=5):
        yield np.array([False, *cells]).reshape(2, 3)
    generator = np.random.default_rng(1)
    for width in [3, 7, 8, 9, 16, 17, 65]:
        for height in [1, 2, 3, 10, 11]:
            mask = generator.random((height, width)) < 0.3
            mask[0, 0] = False
            yield mask


@pytest.mark.parametrize("cells", [(0, 1), (False, True), "01", ".#"])
def test_a_list_is_read_as_its_array_is(cells):
    for mask in small_and_random_masks():
        expected = minmoves.distance_map((0, 0), walls=mask, piece="Q+N").tolist()
        rows = [[cells[wall] for wall in row] for row in mask.tolist()]
        forms = [rows]
        if isinstance(cells, str) and len(rows) > 1:
            forms.append(["".join(row) for row in rows])
        for walls in forms:
            found = minmoves.distance_map((0, 0), walls=walls, piece="Q+N")
            assert found.tolist() == expected


def test_a_list_is_read_anew_by_each_call():
    walls = [[0, 0, 0], [0, 0, 0]]
    assert minmoves.distance((0, 0), (2, 0), piece="wazir", walls=walls) == 2
    walls[0][1] = 1
    assert minmoves.distance((0, 0), (2, 0), piece="wazir", walls=walls) == 4


@pytest.mark.parametrize(
    ("walls", "target"),
    [
        (["..#", "..."], "#"),
        ([[".", ".", "#"], [".", ".", "."]], "#"),
        (["001", "000"], "1"),
        ([[0, 0, 1], [0, 0, 0]], "1"),
    ],
)
def test_the_cells_of_a_plain_list_can_be_marks(walls, target):
    assert minmoves.distance((0, 0), target, piece="wazir", walls=walls) == 2


@pytest.mark.parametrize("row", [[0, 0], [0, 0, 2], [0, 0, 256], [0, 0, "?"]])
def test_a_list_with_a_bad_row_is_refused(row):
    with pytest.raises(ValueError):
        minmoves.distance((0, 0), (1, 0), walls=[[0, 0, 0], row])


@pytest.mark.parametrize("counting", [{}, {"row_col": True, "one_based": True}])
def test_iterating_gives_the_squares_that_indexing_gives(counting):
    solver = minmoves.Solver(board=(60, 40), walls="5,5 6,7 20,21", **counting)
    generator = random.Random(1)
    for _ in range(30):
        route = solver.path((1, 1), (generator.randint(22, 39), 30))
        assert list(route) == [route[index] for index in range(len(route))]
        assert list(pickle.loads(pickle.dumps(route))) == route.squares


@pytest.mark.parametrize("moves", [2**16, 2**16 + 1])
def test_long_routes_give_all_their_squares(moves):
    wazir = minmoves.Solver("wazir", "inf")
    for y in range(2):
        route = wazir.path((0, y), (moves, y))
        assert list(route) == [(x, y) for x in range(moves + 1)]
