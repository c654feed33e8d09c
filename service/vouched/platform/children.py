"""A few child processes that run functions which may crash or overrun. Run as a module, this is such a child.

It imports only the standard library, so that a child starts fast and small.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import IO, Any, TypeVar, cast
from weakref import WeakSet

T = TypeVar("T")

CPU_SECONDS = 5.0
"""Of the child's own time, so that a busy machine does not change a result."""
WALL_SECONDS = 60
"""More than that, by the clock."""
MEMORY_BYTES = 256 * 2**20
_LARGE_BYTES = 80 * 2**20
_PLACES = 2
_INHERITED = ("PATH", "PYTHON", "LD_", "DYLD_", "SYSTEMROOT")

ON_BEHALF_OF: ContextVar[Hashable] = ContextVar("on_behalf_of", default=None)
"""The tenant whose work this is. Each gets one child at a time, so its slow files keep no one else waiting."""


class ChildFailed(Exception):
    """The message completes a sentence about the work, as in "it took too long"."""


class _Child:
    def __init__(self) -> None:
        environment = {name: value for name, value in os.environ.items() if name.startswith(_INHERITED)}
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
        )

    def ask(self, request: bytes) -> tuple[str, Any, bool]:
        requests, replies = cast(IO[bytes], self.process.stdin), cast(IO[bytes], self.process.stdout)
        try:
            requests.write(request)
            requests.flush()
            return cast(tuple[str, Any, bool], pickle.load(replies))
        except (OSError, EOFError, pickle.UnpicklingError):
            self.end()
            is_slow = sys.platform != "win32" and -self.process.returncode in (signal.SIGPROF, signal.SIGALRM)
            return "failed", "took too long" if is_slow else "crashed or ran out of memory", True

    def end(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:  # Closes its pipes, and reaps it.
            pass


class Children:
    """They start when first needed, and end with their parent, because their input closes."""

    def __init__(self, cpu_seconds: float | None = None) -> None:
        self._cpu_seconds = cpu_seconds
        self._idle: list[_Child] = []
        self._served: set[Hashable] = set()
        self._waiting: list[tuple[object, Hashable]] = []
        self._changed = threading.Condition()
        _pools.add(self)

    def run(self, function: Callable[..., T], *arguments: object) -> T:
        """What `function(*arguments)` returns or raises in a child. All of those must pickle."""
        request = pickle.dumps((function, arguments, self._cpu_seconds or CPU_SECONDS))
        with self._turn():
            child = self._take()
            outcome, value, is_spent = child.ask(request)
            if is_spent:
                child.end()
            else:
                self._idle.append(child)
        if outcome == "returned":
            return cast(T, value)
        raise ChildFailed(value) if outcome == "failed" else value

    def end_large(self) -> None:
        for child in [each for each in self._idle if _size(each.process.pid) > _LARGE_BYTES]:
            with suppress(ValueError):  # It has been taken meanwhile.
                self._idle.remove(child)
                child.end()

    def _take(self) -> _Child:
        """The one that was used last, whose caches are warm."""
        with suppress(IndexError):
            while (child := self._idle.pop()).process.poll() is not None:
                child.end()
            return child
        return _Child()

    @contextmanager
    def _turn(self) -> Iterator[None]:
        ticket = (object(), tenant := ON_BEHALF_OF.get())

        def is_next() -> bool:
            first = next((each for each in self._waiting if each[1] not in self._served), None)
            return first is ticket and len(self._served) < _PLACES

        with self._changed:
            self._waiting.append(ticket)
            self._changed.wait_for(is_next)
            self._waiting.remove(ticket)
            self._served.add(tenant)
            self._changed.notify_all()
        try:
            yield
        finally:
            with self._changed:
                self._served.remove(tenant)
                self._changed.notify_all()


_pools: WeakSet[Children] = WeakSet()


def end_large() -> None:
    """Ends the idle children that their last work left large."""
    for pool in list(_pools):
        pool.end_large()


def _serve() -> None:
    _limit_process()
    while True:
        try:
            function, arguments, seconds = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        _set_deadlines(seconds, int(seconds) + WALL_SECONDS)
        try:
            reply = pickle.dumps(("returned", function(*arguments), _is_spent()))
        except (MemoryError, RecursionError):
            reply = pickle.dumps(("failed", "ran out of memory", True))
        except Exception as error:  # noqa: BLE001 - The parent raises it.
            error.add_note("".join(traceback.format_tb(error.__traceback__)))
            reply = pickle.dumps(("raised", error, _is_spent()))
        _set_deadlines(0, 0)
        sys.stdout.buffer.write(reply)
        sys.stdout.buffer.flush()


def _limit_process() -> None:
    if sys.platform != "win32":
        import resource

        os.nice(5)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A core file would hold users' code.
        with suppress(ValueError, OSError):  # macOS does not limit memory.
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))


def _set_deadlines(cpu_seconds: float, wall_seconds: int) -> None:
    """Nothing handles their signals, so they end the process even inside native code."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)
        signal.alarm(wall_seconds)


def _is_spent() -> bool:
    """Whether its caches have grown so far that the next file might fail through no fault of its own."""
    return _size(os.getpid()) > MEMORY_BYTES // 2


def _size(pid: int) -> int:
    """Of its address space, which is what is limited. 0 where there is no /proc."""
    with suppress(OSError), open(f"/proc/{pid}/statm", "rb") as sizes:  # noqa: PTH123
        return int(sizes.read().split()[0]) * os.sysconf("SC_PAGE_SIZE")
    return 0


if __name__ == "__main__":
    _serve()
