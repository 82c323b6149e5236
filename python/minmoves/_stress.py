"""Tests a solution to a contest problem, as `minmoves stress` does.

The function is pickled, and the command tests a small file that loads it. So it runs in
other processes, and an endless loop or a crash cannot take a notebook with it.
"""

from __future__ import annotations

import contextlib
import functools
import inspect
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from . import _arguments, _options

# The command's exit status, also for a solution that cannot be run.
BAD_INPUT = 2

LOADER_NAME = "solution.py"
LOADER = """\
import pickle as _pickle
import sys as _sys

# Run as a program it does nothing, so it is the function that is tested.
if __name__ != "__main__":
    _sys.path[:] = {search_path!r}
    with open({stored!r}, "rb") as _file:
        _solution = _pickle.load(_file)
    {definition}
"""
# The harness looks for a class called Solution, or for a function of the file's own
# module. It has imported functools for the file.
AS_CLASS = "Solution = _solution"
AS_FUNCTION = "{name} = functools.partial(_solution); {name}.__module__ = __name__"


@dataclass(frozen=True, kw_only=True)
class StressResult:
    """How a solution did. It is true for a pass, and a notebook draws a failure.

    Attributes:
        passed: Whether no input made it fail.
        function: The name of the function that was tested. `None` for a whole program.
        slowest: The `seconds` of processor time and the `input` of the slowest test.
        tests, exhaustive: How many tests passed, and whether they hold every input
            there is, which proves it right. For a pass.
        reason: Such as "wrong answer", "crash", "time-out" or "state left over". This
            and the rest are for a failure.
        input, expected, got: The smallest failing input in the problem's format, and
            the two answers.
        call: That input as a call, such as "minKnightMoves(1, 1)".
        after: The earlier inputs that cause "state left over".
        stdout, stderr: The end of what it printed.
        only: "no route" or "start is target", if all failures are of that kind.
        also: The smallest failure of each further kind, which its `kind` names.
    """

    passed: bool
    function: str | None = None
    slowest: dict[str, Any] | None = field(default=None, compare=False)
    tests: int | None = None
    exhaustive: bool = False
    reason: str | None = None
    input: str | None = None
    expected: str | None = None
    got: str | None = None
    call: str | None = None
    after: tuple[str, ...] = ()
    stdout: str = ""
    stderr: str = ""
    only: str | None = None
    also: tuple[StressResult, ...] = ()
    kind: str | None = None
    _summary: str = field(default="", repr=False, compare=False)
    _svg: str | None = field(default=None, repr=False)

    def to_svg(self) -> str | None:
        """The failing input's board with the right route, as SVG. `None` for a pass."""
        return self._svg

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        parts = {
            "Called before": "".join(self.after),
            "Call": self.call or self.input,
            "Expected": self.expected,
            "Got": self.got,
            "It printed": self.stdout,
            "Its standard error": self.stderr,
        }
        lines = [f"{title}: {text.strip()}" for title, text in parts.items() if text]
        return "\n".join([self._summary, *lines, *map(str, self.also)])

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        import html

        return f"<pre>{html.escape(str(self))}</pre>{self._svg or ''}"

    def _repr_svg_(self) -> str | None:
        return self._svg


def stress(
    problem: str | int | os.PathLike[str],
    function: Callable[..., Any] | str | os.PathLike[str],
    *,
    piece: str | tuple[int, int] | None = None,
    time: float = 10,
    cases: int | None = None,
    seed: int = 0,
    test_timeout: float = 10,
    test_memory: int | str = "2GiB",
) -> StressResult:
    """Looks for the smallest input that a solution gets wrong.

    A solution is proven right if there is time to try every input.

    Args:
        problem: A name that `minmoves judge` lists, such as "knight-infinite" or 1197,
            or the path of a `.toml` file.
        function: A function, a `Solution` class, or the path of a source file.
        piece: Another piece for "knight-steps" or "knight-infinite".
        time: The seconds for which testing goes on after the chosen tests.
        cases: It stops after so many tests.
        seed: Picks the random inputs.
        test_timeout, test_memory: The most processor time and memory for one test.

    >>> stress("knight-infinite", lambda x, y: abs(x) + abs(y)).expected
    '3\\n'
    """
    options = _options.given(
        piece=None if piece is None else _arguments.piece_text("piece", piece),
        time=str(float(time)),
        cases=_options.number("cases", cases),
        seed=_options.number("seed", seed),
        test_timeout=str(float(test_timeout)),
        test_memory=str(test_memory),
    )
    # Windows cannot delete a file that a dying process still has open.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        if isinstance(function, str | os.PathLike):
            source = Path(function).absolute()
            if source.is_dir():
                raise ValueError(f"function: {source} is a folder; name one file")
        else:
            source = _write_loader(function, folder)
        if source.suffix == ".py":
            options["tool"] = sys.executable
        picture = folder / "picture.svg"
        named = os.fspath(problem) if isinstance(problem, os.PathLike) else str(problem)
        arguments = [named, str(source), "--json", "-o", str(picture)]
        for option, value in _options.pairs(options):
            arguments.append(f"--{option.replace('_', '-')}={value}")
        report = _run(arguments, folder)
        svg = picture.read_text("utf-8") if picture.exists() else None
    return _result(report, svg)


def _result(report: dict[str, Any], svg: str | None) -> StressResult:
    """The command's JSON, whose members are named as the result's fields are."""
    names = [one.name for one in fields(StressResult) if one.name in report]
    values = {name: report[name] for name in names}
    values["after"] = tuple(report.get("after", ()))
    for stream in ["stdout", "stderr"]:
        # On Windows, `print` ends a line with both.
        values[stream] = report.get(stream, "").replace("\r\n", "\n")
    values["also"] = tuple(_result(other, None) for other in report.get("also", ()))
    passed = report.get("status") == "passed"
    if "kind" in report:
        summary = f"Also ({report['kind']}): {report['reason']}"
    else:
        summary = "\n".join([_in_python(report["summary"]), *report["notes"]])
    return StressResult(passed=passed, **values, _summary=summary, _svg=svg)


def _write_loader(function: Callable[..., Any], folder: Path) -> Path:
    """Writes a source file that defines the function, and returns its path."""
    if not callable(function):
        wanted = "a function, a class or a file's path"
        raise _arguments.wrong_type("function", wanted, function)
    stored = folder / "solution.pickle"
    _store(function, stored)
    if inspect.isclass(function):
        definition = AS_CLASS
    else:
        name = getattr(function, "__name__", "")
        # A lambda is called "<lambda>".
        if not name.isidentifier():
            name = "function"
        definition = AS_FUNCTION.format(name=name)
    source = LOADER.format(
        search_path=[os.path.abspath(entry) for entry in sys.path],
        stored=str(stored),
        definition=definition,
    )
    loader = folder / LOADER_NAME
    loader.write_text(source, "utf-8")
    return loader


def _store(function: Callable[..., Any], path: Path) -> None:
    """Pickles a function with its code, as no other process can import a notebook."""
    import cloudpickle

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, value: Any) -> Any:
            # A function with a cache would only be named. It goes with an empty cache.
            if hasattr(value, "cache_parameters") and not isinstance(value, type):
                return _cached, (value.__wrapped__, value.cache_parameters())
            return super().reducer_override(value)

    with path.open("wb") as file:
        Pickler(file).dump(function)


def _cached(
    function: Callable[..., Any], parameters: dict[str, Any]
) -> Callable[..., Any]:
    cached: Callable[..., Any] = functools.lru_cache(**parameters)(function)
    return cached


def _run(arguments: list[str], folder: Path) -> dict[str, Any]:
    """Runs the command and returns its JSON, or raises its error."""
    with subprocess.Popen(
        [sys.executable, "-m", "minmoves", "stress", *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # The command reads what the solution prints as UTF-8, on Windows too.
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
    ) as process:
        try:
            output, errors = process.communicate()
        except BaseException:
            _stop(process)
            raise
    if not output or process.returncode == BAD_INPUT:
        message = errors.decode(errors="replace").removeprefix("error: ").strip()
        message = _in_python(message.replace(str(folder / LOADER_NAME), "function"))
        if process.returncode == BAD_INPUT:
            raise ValueError(message)
        raise RuntimeError(message)
    report: dict[str, Any] = json.loads(output)
    return report


def _stop(process: subprocess.Popen[bytes]) -> None:
    """Ends the command, and with it the solution's processes."""
    if sys.platform == "win32" and process.poll() is None:
        # There `terminate` kills at once, so the command could not end its children.
        whole_tree = ["taskkill", "/F", "/T", "/PID", str(process.pid)]
        with contextlib.suppress(OSError):
            subprocess.run(whole_tree, capture_output=True)
    # Elsewhere the command catches this signal, and ends its children first.
    process.terminate()


def _in_python(message: str) -> str:
    """A message of the command, with its options spelled as keywords."""
    for option in ["time", "cases", "test-timeout", "test-memory", "piece"]:
        message = message.replace(f"--{option}", option.replace("-", "_"))
    return message.replace("PROBLEM:", "problem:")
