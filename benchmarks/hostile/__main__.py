"""Sends hostile requests to `vouched serve` while another tenant resolves, and prints a table in Markdown. Linux only.

python -m benchmarks.hostile [WORD ...]

The service is killed, as a container would be, if it and its children hold more than 1 GB. Each request is sent again
and again for three seconds, by a tenant of its own. The other tenant is timed meanwhile, and idle between the cases.
With words, only the cases whose names hold one are run. The three that take minutes are run only then.
"""

import http.client
import json
import os
import select
import signal
import socket
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from itertools import chain, count
from pathlib import Path

import numpy as np

from benchmarks.hostile.cases import ANCHORED, GLOB, STATED, STATEMENT, UNBOUND, Case, every_case
from benchmarks.speed.systems import Bench, Client, Vouched
from benchmarks.speed.timing import milliseconds, row, table
from vouched.platform.postgres import EmbeddedPostgres

CAP_BYTES = 10**9
SECONDS = 3
_numbers = count()
Attack = Callable[[], tuple[int, float]]
"""Sends a request, and gives its status and seconds."""


class Cap:
    def __init__(self, pid: int) -> None:
        self._pid, self.peak = pid, 0
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        children: list[str] = []
        for tick in count():
            if not (process := Path(f"/proc/{self._pid}")).exists():
                return
            with suppress(OSError):
                if tick % 5 == 0:
                    started = [each for task in process.glob("task/*/children") for each in task.read_text().split()]
                    # Until it starts its own program, a child shows its parent's memory.
                    own = (process / "cmdline").read_bytes()
                    children = [each for each in started if Path(f"/proc/{each}/cmdline").read_bytes() != own]
                self.peak = max(self.peak, sum(map(resident, (self._pid, *children))))
                if self.peak > CAP_BYTES:
                    os.kill(self._pid, signal.SIGKILL)
            time.sleep(0.02)


def resident(pid: object) -> int:
    with suppress(OSError):
        return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    return 0


def while_asking(quiet: Client, work: Callable[[], object]) -> list[float]:
    """The times of the quiet tenant's questions, each a new one, for as long as `work` runs."""
    times = []
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(work)
        while not working.done():
            times.append(milliseconds(quiet.resolve, f"Who owns the service number {next(_numbers)}?"))
            time.sleep(0.01)
        working.result()
    return times


def hostile_tenant(vouched: Vouched, case: Case) -> Attack:
    client = vouched.new_tenant()
    anchors = [{"path": path, "start": 1, "end": 1, "content": content} for path, content in ANCHORED.items()]
    client.post("/v1/claims", {"project": "shop", "text": "It is one.", "anchors": [*anchors, {"path": GLOB}]})
    written = (client.post("/v1/claims", {"project": "shop", "text": STATEMENT, "page": f"{each}.md"}) for each in "bc")
    bound, unbound = (json.loads(each)["claim"]["id"] for each in written)
    links = {"project": "shop", "statements": True, "links": [{"claim": bound, "version": 1}]}
    if not json.loads(client.post("/v1/sync/mentions", links | {"files": [{"path": "b.py", "content": STATED}]}))[
        "anchored"
    ]:
        raise ValueError("The page's claim was not bound, so the checks would read nothing.")
    return partial(send_all, client, case, case.content.replace(UNBOUND.encode(), unbound.encode()))


def send(client: Client, case: Case, content: bytes) -> tuple[int, float]:
    connection, began = http.client.HTTPConnection("127.0.0.1", client.port, timeout=3600), time.perf_counter()
    connection.request(
        case.method, case.path, content, {"Authorization": f"Bearer {client.key}"} if case.has_key else {}
    )
    response = connection.getresponse()
    response.read()
    connection.close()
    return response.status, time.perf_counter() - began


def send_all(client: Client, case: Case, content: bytes) -> tuple[int, float]:
    with ThreadPoolExecutor(case.at_once) as pool:
        return min(pool.map(lambda _: send(client, case, content), range(case.at_once)))


def pause_exports(client: Client) -> tuple[int, float]:
    head = f"GET /v1/export HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {client.key}\r\n\r\n"
    with ExitStack() as stack:
        connections = [stack.enter_context(socket.create_connection(("127.0.0.1", client.port))) for _ in range(10)]
        for connection in connections:
            connection.sendall(head.encode())
        time.sleep(2)
        return int(select.select(connections, [], [])[0][0].recv(12)[9:]), 2


def attacks(wanted: list[str]) -> Iterator[tuple[str, int, Callable[[Vouched], Attack]]]:
    """Each one's name, the status that it should get, and how to set it up."""

    def exporting(vouched: Vouched) -> Attack:
        client = vouched.new_tenant()
        client.capture([f"{number}".ljust(190_000) + "." for number in range(40)])
        return partial(pause_exports, client)

    cases = (each for each in every_case() if wanted or not each.only_if_named)
    listed = ((c.name, c.status, partial(hostile_tenant, case=c)) for c in cases)
    for each in chain([("Ten paused exports", 200, exporting)], listed):
        if not wanted or any(word in each[0] for word in wanted):
            yield each


class Report:
    def __init__(self) -> None:
        self.idle: list[float] = []
        self.loaded: dict[str, list[float]] = {}
        self.faults: list[str] = []
        table("Request", "Status", "Slowest, s", "Peak, MB", "Other's p95 before, ms", "Meanwhile", "Its slowest")

    def measure(self, name: str, expected: int, attack: Attack, quiet: Client, cap: Cap) -> None:
        self.idle += (before := while_asking(quiet, lambda: time.sleep(0.5)))
        replies, cap.peak, until = [], 0, time.monotonic() + SECONDS

        def repeat() -> None:
            while time.monotonic() < until:
                replies.append(attack())

        times = self.loaded[name] = while_asking(quiet, repeat)
        status, seconds = replies[0][0], max(seconds for _, seconds in replies)
        waits = (f"{each:.0f}" for each in (p95(before), p95(times), max(times)))
        row(name, status, f"{seconds:.2f}", cap.peak // 10**6, *waits)
        if status != expected:
            self.faults.append(f"{name}: got {status}, and should get {expected}")
        if status >= 400 and seconds >= 1:
            self.faults.append(f"{name}: refused after {seconds:.1f} s")

    def end(self) -> None:
        usual = p95(self.idle)
        ratios = {name: p95(times) / usual for name, times in self.loaded.items()}
        median, worst = np.percentile([*ratios.values()], [50, 100])
        print(f"\nThe other tenant's p95 is {usual:.1f} ms idle. Over {len(ratios)} cases, it was")
        print(f"{median:.1f} times that in the median case, and {worst:.1f} times in the worst.", flush=True)
        self.faults += [f"{name}: the other's p95 was {each:.1f} times" for name, each in ratios.items() if each > 3]
        sys.exit("\n".join(self.faults) or None)


def p95(times: list[float]) -> float:
    return float(np.percentile(times, 95))


def main(wanted: list[str]) -> None:
    report, waiting = Report(), attacks(wanted)
    with tempfile.TemporaryDirectory() as folder, (postgres := EmbeddedPostgres(Path(folder))).running():
        while first := next(waiting, None):
            with Bench(postgres, Path(folder), Path(folder)).vouched() as vouched:
                cap, quiet = Cap(vouched.pid), vouched.new_tenant()
                quiet.remember([{"text": f"Team {number} runs the service {number}."} for number in range(20)])
                while_asking(quiet, lambda: time.sleep(1))
                for name, expected, prepare in chain([first], waiting):
                    try:
                        attack = prepare(vouched)
                        vouched.settle()
                        report.measure(name, expected, attack, quiet, cap)
                    except (OSError, RuntimeError, http.client.HTTPException) as error:
                        row(name, repr(error)[:100], "", cap.peak // 10**6, "", "", "")
                        report.faults.append(f"{name}: the service died or refused the other tenant")
                        break
    report.end()


main(sys.argv[1:])
