"""Pickling, other processes, threads, Ctrl-C and the command."""

import contextlib
import multiprocessing
import pickle
import signal
import subprocess
import sys
import sysconfig
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import minmoves
import numpy as np
import pytest

WALLS = np.eye(9, dtype=bool)[::-1]
QUERIES = [[0, 0, 8, 8], [0, 0, 1, 1]]


def test_solvers_results_and_limits_pickle():
    solver = minmoves.Solver(walls=WALLS)
    assert (
        pickle.loads(pickle.dumps(solver)).distance_map((0, 0)).tolist()
        == solver.distance_map((0, 0)).tolist()
    )
    for result in [
        solver.path((0, 0), (8, 8)),
        minmoves.solve("N2/3/3", reach="c1"),
        minmoves.verify("a1 b3 a1"),
    ]:
        assert pickle.loads(pickle.dumps(result)) == result
    with pytest.raises(
        minmoves.LimitReached, match=r"queries\[0\].*Raise max_moves"
    ) as caught:
        minmoves.distances(QUERIES, board=9, max_moves=2)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.at_least, copy.limit, str(copy)) == (6, "max_moves", str(caught.value))


def test_pickles_of_the_first_release_still_open():
    solver, route, solution = pickle.loads(
        (Path(__file__).parent / "stored-0.1.pickle").read_bytes()
    )
    assert solver.distance((0, 0), (8, 8)) == minmoves.distance(
        (0, 0), (8, 8), walls=WALLS
    )
    assert list(route) == ["a1", "b2", "c3"] and route.to_svg()
    assert solution.puzzle.verify(solution.line)


def test_every_option_of_a_first_pickle_is_kept():
    stored = pickle.loads(
        (Path(__file__).parent / "stored-options-0.1.pickle").read_bytes()
    )
    limits = {
        "max_memory": "64MiB",
        "timeout": 9,
        "max_moves": 2**70,
        "max_nodes": 10**9,
    }
    made = [
        minmoves.Solver(
            steps=[(1, 2)],
            board=(9, 5),
            walls="b2",
            row_col=True,
            one_based=True,
            **limits,
        ),
        minmoves.Solver("rook", walls=WALLS, method="bfs"),
        minmoves.Puzzle(
            "C2/3/2n",
            arrange="n2/3/2C",
            both_sides=True,
            define={"C": (1, 2)},
            **limits,
        ),
        minmoves.Puzzle("N2/2@/3", rules="safe", no_capture=True, method="bfs"),
    ]
    assert [one.__getstate__() for one in stored] == [
        one.__getstate__() for one in made
    ]


def test_a_pickle_from_a_later_version_is_refused():
    with pytest.raises(ValueError, match="later minmoves"):
        minmoves.Solver().__setstate__({"version": 99})


@pytest.mark.parametrize(
    "method", sorted({"fork", "spawn"} & set(multiprocessing.get_all_start_methods()))
)
def test_work_spreads_over_processes_even_after_threads_were_used(method):
    solver = minmoves.Solver(walls=WALLS)
    expected = solver.distances(QUERIES).tolist()
    with multiprocessing.get_context(method).Pool(2) as pool:
        answers = pool.map(solver.distances, [QUERIES] * 3)
    assert [part.tolist() for part in answers] == [expected] * 3


HELPMATE = "8/8/8/1K1p4/3P4/8/k2p4/2B2B2 b"


def helpmate_lengths():
    """The one call runs in a pool of its own, and the other on the caller's thread."""
    puzzle = minmoves.Puzzle(HELPMATE, helpmate=True)
    return puzzle.solve().moves, puzzle.why_unreachable()


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_a_forked_worker_solves_what_its_parent_has_solved():
    assert helpmate_lengths() == (9, None)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(helpmate_lengths).get(timeout=600) == (9, None)


UNDER_A_CAP = """
import resource, minmoves, numpy

in_use = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (in_use + 2**24, resource.RLIM_INFINITY))
print(minmoves.survey(board=30).diameter)
try:
    minmoves.histogram((0, 0), board=5000, walls="5,5")
except (ValueError, minmoves.LimitReached):
    print("refused")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_threads_and_searches_fit_in_what_ulimit_leaves(monkeypatch):
    monkeypatch.setenv("RAYON_NUM_THREADS", "200")
    command = [sys.executable, "-c", UNDER_A_CAP]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    expected = minmoves.Solver(board=30).distance((0, 0), (29, 29))
    assert done.stdout.split() == [str(expected), "refused"], done.stderr


def small_room():
    """A large board, with a corner of 4 by 4 that no knight can leave."""
    walls = np.zeros((100, 100), dtype=bool)
    walls[:6, :6] = True
    walls[:4, :4] = False
    return walls


NATIVE_SEARCHES = {"distance", "distances", "generate"}
ENDLESS = {
    "search": lambda: minmoves.distance(
        (0, 0), (99, 99), board=100, method="dfs", max_nodes=2**63
    ),
    "few long queries": lambda: minmoves.distances(
        [[0, 0, 99, 99]] * 4, board=100, method="dfs", max_nodes=2**63
    ),
    # The last one keeps the call from ending by itself.
    "many short queries": lambda: minmoves.distances(
        np.repeat([[0, 0, 3, 3], [9, 9, 99, 99]], [2_000_000, 1], axis=0),
        walls=small_room(),
        method="dfs",
        max_nodes=2**63,
    ),
    "composing": lambda: minmoves.generate("queen", 60, puzzles=4, max_nodes=2**63),
}


@contextlib.contextmanager
def another_thread(action):
    """Gives a function, after which `action` runs as soon as the GIL is given up.

    Python is told never to take the GIL from this thread, so nothing else lets it run.
    """
    gate = threading.Lock()

    def wait_and_act():
        with gate:
            action()

    other = threading.Thread(target=wait_and_act, daemon=True)
    usual_interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        gate.acquire()
        other.start()
        yield gate.release
        other.join()
    finally:
        sys.setswitchinterval(usual_interval)


@pytest.mark.parametrize("work", ENDLESS.values(), ids=ENDLESS)
def test_long_calls_let_other_threads_run_and_stop_on_ctrl_c(work):
    def on_entering_the_search(frame, event, function):
        # Until then, imports and NumPy may give up the GIL.
        if event == "c_call" and function.__name__ in NATIVE_SEARCHES:
            sys.setprofile(None)
            let_it_run()

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with another_thread(lambda: signal.raise_signal(signal.SIGINT)) as let_it_run:
            sys.setprofile(on_entering_the_search)
            with pytest.raises(KeyboardInterrupt):
                work()
    finally:
        sys.setprofile(None)
        signal.signal(signal.SIGINT, previous)
    assert minmoves.distance("a1", "h8", method="bfs") == 6


def lets_another_thread_run(steps):
    """Whether taking `steps` gives up the GIL. It may need many chances to wake."""
    has_run = []
    with another_thread(lambda: has_run.append(True)) as let_it_run:
        let_it_run()
        return any(has_run for _ in steps)


# A king has over 10^13 ways to go 30 ranks straight up.
LONG_WALK = {"fen": "/".join(["31"] * 30 + ["15K15"]), "reach": "p31"}
# Nobody could list all of either.
LAZY = {
    "routes": lambda: minmoves.paths((0, 0), (85, 85), board=86),
    "solutions": lambda: minmoves.Puzzle(**LONG_WALK).solutions(),
}


@pytest.mark.parametrize("start", LAZY.values(), ids=LAZY)
def test_lazy_iterators_release_the_gil(start):
    assert lets_another_thread_run(start())


def test_what_keeps_the_gil_is_found_out():
    assert not lets_another_thread_run(sum(range(10)) for _ in range(200_000))


def test_threads_may_share_a_lazy_iterator():
    knight = minmoves.Puzzle("8/8/8/8/8/8/8/N7", reach="h8")
    for iterator in [minmoves.paths("a1", "h8"), knight.solutions()]:
        with ThreadPoolExecutor(4) as pool:
            shares = list(pool.map(list, [iterator] * 4))
        found = [item for share in shares for item in share]
        assert len(found) == len(set(found)) == 108


def test_the_command_is_installed():
    for command in [
        [Path(sysconfig.get_path("scripts"), "minmoves")],
        [sys.executable, "-m", "minmoves"],
    ]:
        done = subprocess.run(
            [*command, "distance", "a1", "a2", "--piece", "bishop"],
            capture_output=True,
            text=True,
        )
        assert (done.returncode, done.stdout) == (
            1,
            "-1\n",
        ) and "wrong colour" in done.stderr
